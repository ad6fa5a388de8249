// A tagger's kinds of mistake, and the sentences behind one of them or behind a cell of the matrix.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { MISTAKE_NAMES } from '../../../js/entities/words.js';
import { quoteLabels } from '../../../web/labels.js';
import { showCount } from '../../../web/numbers.js';
import '../../../web/sentences.js';
import { WORDS as MATRIX } from '../../../web/words/matrix.js';
import { ruleMenus } from '../input/entity-rule.js';
import { WORDS } from '../words/entities.js';
import { WORDS as RESULTS } from '../words/results.js';

/** @import { Mistakes } from '../../../js/entities/types.js' */
/** @import { Language } from '../../../web/language.js' */
/** @import { Opened } from '../../worker/types.js' */
/** @import { Card, CardContext } from './card.js' */

const PAGE = 10;
const KINDS = /** @type {(keyof Mistakes)[]} */ (Object.keys(MISTAKE_NAMES));

/** @type {Card} */
export const entitiesCard = {
  id: 'entities',
  showsIf: ({ model }) => model.mistakes,
  title: ({ language }) => WORDS[language].title,
  controls: (context) =>
    context.store.input.mode === 'boxes'
      ? html`<div class="rule">${ruleMenus(context)}</div>`
      : nothing,

  body(context) {
    const { shown, results, language } = context;
    const canOpen = results.loaded?.hasSentences ?? false;
    return html`<div class="kinds">${KINDS.map((kind) => kindButton(kind, canOpen, context))}</div>
      <p class="hint start" ?hidden=${!canOpen || shown.sentences !== undefined}>${WORDS[language].openHint}</p>
      <div aria-live="polite">${sentenceList(context)}</div>`;
  },
};

/** @type {(kind: keyof Mistakes, language: Language) => string} */
const titleOf = (kind, language) =>
  MISTAKE_NAMES[kind][language].replace(/^./, (first) => first.toUpperCase());

/** @type {(kind: keyof Mistakes, canOpen: boolean, context: CardContext) => unknown} */
function kindButton(kind, canOpen, context) {
  const { model, results, language } = context;
  const counts = /** @type {Mistakes} */ (model.mistakes);
  const share = counts[kind] / Math.max(1, ...Object.values(counts));
  const isOpen = results.view.opened?.kind === kind;
  return html`<button aria-pressed=${isOpen} ?disabled=${!canOpen || counts[kind] === 0} .style=${`--share: ${share}`}
    @click=${() => (isOpen ? results.look({ opened: undefined }) : open(context, { kind }))}>
    <b>${showCount(counts[kind])}</b> <span>${titleOf(kind, language)}</span></button>`;
}

/** Whether the sentences that come next were asked for by a press, and so should be brought into sight. */
let isAwaited = false;

/** @type {(context: CardContext, what: Omit<Opened, 'most'>) => void} */
function open({ results }, what) {
  isAwaited = true;
  results.look({ opened: { ...what, most: PAGE } });
}

/** @param {CardContext} context */
function sentenceList(context) {
  const { shown, results, language } = context;
  if (!shown.sentences) return nothing;
  const words = WORDS[language];
  const { opened, total, sentences } = shown.sentences;
  if (isAwaited && shown.view.opened === results.view.opened) {
    isAwaited = false;
    requestAnimationFrame(() =>
      document.querySelector('#entities .rows')?.scrollIntoView({ block: 'nearest' }),
    );
  }
  const captioned = () =>
    sentences.map((one) => {
      const place = words.place(
        showCount(one.sentence + 1),
        one.line ? showCount(one.line) : undefined,
      );
      const verdict =
        one.verdict === 'correct' ? words.right : MISTAKE_NAMES[one.verdict][language];
      return { ...one, caption: opened.cell ? `${place} · ${verdict}` : place };
    });
  const close = () => {
    const opener = opened.cell ? '#matrix f1-matrix' : '#entities [aria-pressed=true]';
    /** @type {HTMLElement | null} */ (document.querySelector(opener))?.focus();
    results.look({ opened: undefined });
  };
  return html`<div class="rows">
    <div class="card-head">
      <h3>${headingOf(opened, context)} <span class="muted">${words.count(showCount(sentences.length), showCount(total))}</span></h3>
      <button class="link small" @click=${close}>${RESULTS[language].close}</button>
    </div>
    <f1-sentences .sentences=${guard([sentences, language], captioned)}></f1-sentences>
    <button class="link" ?hidden=${sentences.length === total}
      @click=${() => results.look({ opened: { ...opened, most: opened.most + 5 * PAGE } })}>${words.more}</button>
  </div>`;
}

/** @type {(opened: Opened, context: CardContext) => string} */
function headingOf({ kind = 'missed', cell }, { shown, language }) {
  if (!cell) return titleOf(kind, language);
  const [truth, predicted] = [cell.truth, cell.predicted].map((label) =>
    label === shown.matrix?.labels.at(-1) ? WORDS[language].none : quoteLabels([label], language),
  );
  return MATRIX[language].cell(truth, predicted);
}

/**
 * The matrix of types. Its last class stands for no entity, and so is named in the page's language.
 * @param {CardContext} context
 * @param {NonNullable<CardContext['shown']['matrix']>} matrix
 */
export function typeMatrix(context, matrix) {
  const { results, language } = context;
  const words = WORDS[language];
  const labels = matrix.labels.with(-1, words.none);
  /** @param {CustomEvent} event */
  const openCell = ({ detail }) => {
    const [truth, predicted] = [detail.truth, detail.predicted].map(
      (label) => matrix.labels[labels.indexOf(label)],
    );
    open(context, { cell: { truth, predicted } });
  };
  return html`<f1-matrix .matrix=${guard([matrix, language], () => ({ ...matrix, labels }))} unpickable
      .order=${results.order} .shares=${results.view.shares ?? 'all'} .openable=${results.loaded?.hasSentences}
      @f1-cell=${openCell}></f1-matrix>
    <p class="hint">${words.matrixHint}</p>`;
}
