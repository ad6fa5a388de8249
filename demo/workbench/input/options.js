// The controls under Adjust, which overrule how the input was read.
import { html, nothing } from 'lit';
import { showLabel } from '../../../web/labels.js';
import { choicesOf } from '../../../web/segments.js';
import { menu } from '../controls.js';
import { WORDS as OPTIONS } from '../words/options.js';
import { WORDS } from '../words/reading.js';
import { columnControls } from './columns.js';
import { entityControls } from './entity-rule.js';
import { optionFields } from './option-fields.js';
import { withFreshOptions, withOptions } from './state.js';

/** @import { Context } from '../controls.js' */

const BINARY_FORMS = ['npy', 'parquet'];
const ENCODINGS = [
  'utf-8',
  'gbk',
  'big5',
  'shift_jis',
  'euc-kr',
  'windows-1252',
  'windows-1251',
  'utf-16le',
];

/** @param {Context} context */
export function readingControls(context) {
  const { store, results, language } = context;
  const words = WORDS[language];
  const { mode } = store.input;
  const canOrder = results.status === 'ready' && mode !== 'grid';
  return html`${mode === 'boxes' ? columnControls(context) : nothing}
    <div class="fields">
      ${positiveMenu(context)}
      ${canOrder ? menu(words.order, choicesOf(words.orders), results.order, (order) => results.look({ order })) : nothing}
      ${mode === 'boxes' ? html`${entityControls(context)}${optionFields(context)}${fileControls(context)}` : nothing}
    </div>`;
}

/** @param {Context} context */
function positiveMenu({ store, results, language }) {
  const { status, shown, loaded } = results;
  const positive = status === 'ready' ? shown?.evaluation.positive : undefined;
  if (positive === undefined) return nothing;
  const classes = shown?.matrix?.labels.filter((label) => label !== null) ?? [];
  /** @param {string} chosen */
  const choose = (chosen) => {
    results.set({ positive: chosen, threshold: undefined });
    // The reader's note on a bare matrix says which cell is TP.
    const isPastedMatrix = store.input.mode === 'boxes' && loaded?.reading?.kind === 'matrix';
    if (isPastedMatrix) store.set(withOptions(store.input, { positive: chosen }));
  };
  const choices = classes.map(
    (label) => /** @type {const} */ ([String(label), showLabel(label, language)]),
  );
  return menu(WORDS[language].positive, choices, String(positive), choose);
}

/** @param {Context} context */
function fileControls({ store, results, language }) {
  const words = WORDS[language];
  const { input } = store;
  if (!Object.values(input.boxes).some(({ files }) => files.length > 0)) return nothing;
  const { status, loaded, fault } = results;
  /** @type {{ sheets?: string[], sheet?: string | number }} */
  const { sheets = [], sheet = input.options.sheet } =
    (status === 'ready' ? loaded?.reading?.inputs.find((one) => one.sheets) : fault?.details) ?? {};
  const isBinary =
    sheets.length > 0 ||
    (status === 'ready' &&
      loaded?.reading?.inputs.every(({ form }) => BINARY_FORMS.includes(form)));
  const encodings = ENCODINGS.map((name) => /** @type {const} */ ([name, name.toUpperCase()]));
  const names = sheets.map((name) => /** @type {const} */ ([name, name]));
  return html`
    ${isBinary ? nothing : menu(words.encoding, encodings, input.options.encoding ?? 'utf-8', (encoding) => store.set(withOptions(input, { encoding })))}
    ${sheets.length > 1 ? menu(words.sheet, sheet ? names : [['', OPTIONS[language].guess], ...names], sheet ?? '', (name) => store.set(withFreshOptions(input, { sheet: name || undefined }))) : nothing}`;
}
