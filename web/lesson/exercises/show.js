// An exercise and its working, as the screen and the worksheet both show them.
import { css, html, nothing } from 'lit';
import '../../matrix.js';
import { showFormula } from '../formulas.js';
import { dotKey, dots, lists } from '../parts.js';
import { fill, placesBeforeRounding, rich } from '../text.js';
import { EXERCISES } from '../words/exercises.js';
import { TERMS } from '../words/terms.js';

/** @import { Language } from '../../language.js' */
/** @import { Exercise } from './generate.js' */
/** @import { Question } from './solve.js' */

export const styles = css`
  .given f1-matrix { width: min(100%, 16rem); }
  .given .lists { --dot: 0.75rem; --region: var(--ink); border-spacing: 2px; }
  .given .lists td { line-height: 1; }
  .given .lists thead :is(th, td) { height: auto; padding: 0; background: none; font-size: 0.6875rem; text-align: center; }
  .given .key { --region: var(--ink); }
`;

/**
 * @param {Exercise} exercise
 * @param {Language} language
 */
export function showTask(exercise, language) {
  const task = EXERCISES[language].tasks[exercise.kind];
  return html`<p>${rich(fill(task, numbersOf(exercise)))}</p>`;
}

/**
 * The numbers that stand in the task's own words.
 * @param {Exercise} exercise
 * @returns {Record<string, number>}
 */
function numbersOf(exercise) {
  if (exercise.kind === 'rates') return { precision: exercise.precision, recall: exercise.recall };
  if (exercise.kind === 'story') {
    const [[tp, fn], [fp, tn]] = exercise.rows;
    return { tp, all: tp + fn + fp + tn, spam: tp + fn, flagged: tp + fp };
  }
  if (exercise.kind !== 'batches') return {};
  const [[[tpA, fnA], [fpA]], [[tpB, fnB], [fpB]]] = exercise.batches;
  return { tpA, fnA, fpA, tpB, fnB, fpB };
}

/**
 * The table or lists that go with the task, if any do.
 * @param {Exercise} exercise
 * @param {Language} language
 */
export function showGiven(exercise, language) {
  const terms = TERMS[language];
  if (exercise.kind === 'lists') {
    /** @param {number} label */
    const dot = (label) =>
      html`${dots(1, label === 0)}<span class="unseen">${terms.mail[label]}</span>`;
    return html`<div class="given stack tight">
      ${lists(terms, exercise.truth.map(dot), exercise.predicted.map(dot), { isNumbered: true })}
      <p class="row small muted">${dotKey(terms)}</p></div>`;
  }
  if (exercise.kind !== 'table' && exercise.kind !== 'classes') return nothing;
  const labels = exercise.kind === 'table' ? terms.mail : terms.animals;
  return html`<div class="given"><f1-matrix bare .matrix=${exercise.rows} .labels=${labels}></f1-matrix></div>`;
}

/**
 * A step that two answers share is written once, where it first comes.
 * @param {Question[]} questions
 */
export function showWorking(questions) {
  const steps = questions.flatMap(({ working }) => working);
  return [...new Map(steps.map((step) => [JSON.stringify(step), step])).values()].map((step) =>
    typeof step === 'string'
      ? html`<p>${rich(step)}</p>`
      : showFormula({ ...step, places: placesBeforeRounding(step.result) }),
  );
}
