// The line that says how the input was read, and the controls that overrule it.
import { html, nothing } from 'lit';
import { quoteLabels, showLabel } from '../../web/labels.js';
import { showCount } from '../../web/numbers.js';
import { choicesOf } from '../../web/segments.js';
import { menu, splitNames, textField } from './controls.js';
import { WORDS } from './words/reading.js';

/** @import { Column, ReadOptions } from '../../js/read/types.js' */
/** @import { Context } from './controls.js' */

const MOST_COLUMNS = 200;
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
export function readingLine({ inputs, results, language }) {
  const words = WORDS[language];
  const { loaded, shown } = results;
  if (!loaded || !shown) return '';
  const { classes, positive } = shown.summary;
  const { reading } = loaded;
  const sentences = [];
  if (reading) {
    const forms = [...new Set(reading.inputs.map(({ form }) => words.forms[form]))];
    const isTwoLists =
      reading.inputs.length === 2 && reading.inputs.every(({ columns }) => columns.length === 1);
    const [used, all] = [reading.rowsUsed, reading.rowsRead].map(showCount);
    sentences.push(
      reading.kind === 'matrix'
        ? words.matrix(
            reading.inputs[0].form === 'outcomes'
              ? ''
              : words.axes[reading.axes ?? 'truth-in-rows'],
          )
        : words.rows(used, all, isTwoLists ? words.twoLists : forms.join(words.and)),
    );
    const columns = reading.inputs.flatMap((input) =>
      input.columns.length > 1 ? input.columns : [],
    );
    const roles = choicesOf(words.roles).flatMap(([role, name]) => {
      const taken = columns.filter((one) => one.role === role);
      if (taken.length === 0) return [];
      return taken.every((one) => one.name)
        ? words.role(name, quoteLabels([...new Set(taken.map((one) => one.name))], language))
        : words.role(name, words.positions(taken.map((one) => one.position)));
    });
    if (roles.length > 0) sentences.push(words.columns(roles));
  } else if (inputs.mode === 'link') {
    sentences.push(words.fromLink);
  }
  sentences.push(
    words.classes(
      showCount(classes.length),
      positive ? quoteLabels([positive.label], language) : '',
    ),
  );
  return sentences.join(words.gap);
}

/** @param {Context} context */
export function readingControls(context) {
  const { inputs, results, language } = context;
  const words = WORDS[language];
  const summary = results.status === 'ready' ? results.shown?.summary : undefined;
  const classes = summary?.classes.map(({ label }) => label) ?? [];
  return html`${inputs.mode === 'boxes' ? columnControls(context) : nothing}
    <div class="fields">
      ${
        summary?.positive
          ? menu(
              words.positive,
              classes.map((label) => [String(label), showLabel(label, language)]),
              String(summary.positive.label),
              (positive) => {
                results.look({ positive, scored: undefined, threshold: undefined });
                // The reader's note on a bare matrix says which cell is TP.
                if (results.loaded?.reading?.kind === 'matrix') inputs.choose({ positive });
              },
            )
          : nothing
      }
      ${summary ? menu(words.order, choicesOf(words.orders), results.order, (order) => results.look({ order })) : nothing}
      ${inputs.mode === 'boxes' ? optionControls(context) : nothing}
    </div>`;
}

/** @param {Context} context */
function optionControls({ inputs, results, language }) {
  const words = WORDS[language];
  const { options } = inputs;
  const reading = results.status === 'ready' ? results.loaded?.reading : undefined;
  const { sheets = [], sheet } = reading?.inputs.find((input) => input.sheets) ?? {};
  const hasFile = Object.values(inputs.boxes).some(({ held }) => held instanceof File);
  const mayHaveScores =
    !reading ||
    reading.inputs.some(({ columns }) => columns.length > 1) ||
    reading.kind === 'scores';
  /** @param {string} text */
  const takeNames = (text) => {
    results.view = { ...results.view, order: text ? 'given' : undefined };
    inputs.choose({ labels: text ? splitNames(text) : undefined });
  };
  /** @param {string} value */
  const toBoolean = (value) => (value ? value === 'true' : undefined);
  /** @type {(name: 'header' | 'multilabel', texts: Record<string, string>) => unknown} */
  const yesOrNo = (name, texts) =>
    menu(
      words[name],
      [['', words.guess], ...choicesOf(texts)],
      String(options[name] ?? ''),
      (value) => inputs.choose({ [name]: toBoolean(value) }),
    );
  return html`
    ${textField(words.labels, options.labels?.join(', ') ?? '', words.labelsExample, takeNames)}
    ${menu(words.layout, [['', words.guess], ...choicesOf(words.layouts)], options.matrix ?? '', (matrix) => inputs.choose({ matrix: matrix || undefined }))}
    ${menu(words.missing, choicesOf(words.missingRules), options.missing ?? 'wrong', (missing) => inputs.choose({ missing }))}
    ${yesOrNo('header', words.headerRules)}
    ${yesOrNo('multilabel', { true: words.several })}
    ${
      mayHaveScores
        ? html`${textField(words.scoredClass, String(options.positive ?? ''), words.guess, (text) => inputs.choose({ positive: text || undefined }))}
          ${textField(words.threshold, String(options.threshold ?? ''), words.guess, (text) => inputs.choose({ threshold: text ? Number(text) : undefined }))}`
        : nothing
    }
    ${
      hasFile
        ? menu(
            words.encoding,
            ENCODINGS.map((name) => [name, name.toUpperCase()]),
            options.encoding ?? 'utf-8',
            (encoding) => inputs.choose({ encoding }),
          )
        : nothing
    }
    ${
      sheets.length > 1
        ? menu(
            words.sheet,
            sheets.map((name) => [name, name]),
            sheet,
            (name) => inputs.choose({ sheet: name }),
          )
        : nothing
    }`;
}

/**
 * A menu of roles for each column.
 * @param {Context} context
 */
function columnControls({ inputs, results, language }) {
  const words = WORDS[language];
  const { columns } = inputs;
  // A lone column's role is its box's.
  const open = columns.filter((column) =>
    columns.some((one) => one !== column && one.input === column.input),
  );
  if (open.length === 0) return nothing;
  /** @type {(column: Column, role: Column['role']) => void} */
  const assign = (column, role) => {
    const isSingle = role === 'true' || role === 'count' || role === 'weight';
    const assigned = columns.map((one) => {
      if (one === column) return { ...one, role };
      return isSingle && one.role === role ? { ...one, role: null } : one;
    });
    results.view = {
      ...results.view,
      positive: undefined,
      selected: undefined,
      excluded: undefined,
    };
    inputs.assignColumns(assigned, optionsOf(assigned));
  };
  const confirm = () => {
    // Read as they stand, blanks are missing labels.
    const areBlanksAsked = /^unclear-(?:blanks|subtotals)$/.test(results.fault?.code ?? '');
    inputs.assignColumns(columns, {
      ...optionsOf(columns),
      ...(areBlanksAsked && { missing: 'wrong' }),
    });
  };
  return html`<fieldset class="fields columns"><legend>${words.columnRoles}</legend>
    ${open
      .slice(0, MOST_COLUMNS)
      .map((column) =>
        menu(
          column.name || words.column(column.position),
          [['', words.unused], ...choicesOf(words.roleNames)],
          column.role ?? '',
          (role) => assign(column, role || null),
        ),
      )}
    <button ?hidden=${results.status !== 'failed'} @click=${confirm}>${words.confirmRoles}</button>
  </fieldset>`;
}

/**
 * @param {Column[]} columns
 * @returns {ReadOptions}
 */
function optionsOf(columns) {
  /** @param {Column['role']} role */
  const all = (role) => columns.filter((one) => one.role === role);
  /** @param {Column['role']} role */
  const positions = (role) => all(role).map(({ position }) => position);
  // Until either has a column, both are left to the reader.
  const isChosen = all('pred').length + all('score').length > 0;
  /** These are looked up in both inputs, where positions may differ. @param {Column['role']} role */
  const either = (role) => all(role).map(({ name, position }) => name || position)[0] ?? false;
  return {
    true: positions('true')[0],
    pred: isChosen ? positions('pred') : undefined,
    score: isChosen ? positions('score') : undefined,
    count: either('count'),
    weight: either('weight'),
    id: either('id'),
  };
}
