import { html, nothing } from 'lit';
import { quoteLabels } from '../../web/labels.js';
import { showScore } from '../../web/numbers.js';
import { NAMES, VARIANTS } from '../../web/words/scores.js';
import { menu } from './controls.js';
import { noteList } from './messages.js';
import { WORDS } from './words/comparison.js';
import { wordMessage } from './words/messages.js';

/** @import { Compared } from '../worker/evaluator.js' */
/** @import { Context } from './controls.js' */

/** @param {number} value */
const signed = (value) => (value > 0 ? '+' : '') + showScore(value);

/** @param {Context} context */
export function comparisonCard({ results, language }) {
  const { comparison, loaded, view } = results;
  if (!loaded || loaded.names.length < 2) return nothing;
  const words = WORDS[language];
  const { names } = loaded;
  const title = html`<h2 id="comparison-title">${words.title}</h2>`;
  if (!comparison)
    return html`<section class="card" id="comparison">${title}<p class="muted">${words.working}</p></section>`;
  const { scores, pair, compared, isBinary, paired, refusal } = comparison;
  /** @param {Compared | keyof typeof VARIANTS.en} name */
  const nameOf = (name) =>
    name === 'accuracy' ? NAMES[language].accuracy : VARIANTS[language][name]('F1');
  const rows = [
    ...scores[0].variants.map(({ name }) => name),
    /** @type {const} */ ('accuracy'),
  ].map((name) => ({
    name,
    values: scores.map((one) =>
      name === 'accuracy'
        ? one.accuracy
        : (one.variants.find((variant) => variant.name === name)?.value ?? NaN),
    ),
  }));
  const models = names.map((name, i) => /** @type {const} */ ([i, name]));
  const metrics = /** @type {Compared[]} */ ([
    'binary',
    'macro',
    'weighted',
    'micro',
    'accuracy',
  ]).slice(isBinary ? 0 : 1);
  const [a, b] = pair.map((i) => quoteLabels([names[i]], language));

  return html`<section class="card ${results.isComparing ? 'stale' : ''}" id="comparison" aria-labelledby="comparison-title">
    <div class="card-head">${title}</div>
    <div class="halves">
      <div class="scrolls" tabindex="0" role="group" aria-label=${words.sideBySide}><table>
        <thead><tr><td></td>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${rows.map(
          ({ name, values }) =>
            html`<tr><th scope="row">${nameOf(name)}</th>${values.map(
              (value) =>
                html`<td>${value === Math.max(...values) && value > Math.min(...values) ? html`<b>${showScore(value)}</b>` : showScore(value)}</td>`,
            )}</tr>`,
        )}</tbody>
      </table></div>
      <div>${
        paired
          ? html`<div class="fields">
                ${menu(
                  words.by,
                  metrics.map((name) => [name, nameOf(name)]),
                  compared,
                  (value) => results.look({ compared: value }),
                )}
                ${
                  names.length > 2
                    ? html`${menu(words.first, models, pair[0], (i) => results.look({ pair: [i, pair[1]] }))}
                      ${menu(words.second, models, pair[1], (i) => results.look({ pair: [pair[0], i] }))}`
                    : nothing
                }
              </div>
              <div role="status">
                <p class="verdict">${verdict(paired.verdict.code, a, b, language)}</p>
                <p>${words.difference(a, b, signed(paired.difference), signed(paired.low), signed(paired.high))}</p>
                <p class="muted">${words.chance(paired.pValue, paired.verdict.details.test === 'mcnemar')}</p>
              </div>
              ${noteList(paired.notes, language)}`
          : html`<p class="muted">${refusal ? wordMessage(refusal, language) : words.unpaired}</p>`
      }
      <p class="small muted" ?hidden=${view.threshold === undefined}>${words.asGiven}</p></div>
    </div>
  </section>`;
}

/**
 * @param {string} code
 * @param {string} a
 * @param {string} b
 * @param {Context['language']} language
 */
function verdict(code, a, b, language) {
  const words = WORDS[language];
  if (code === 'a-better') return words.better(a, b);
  if (code === 'b-better') return words.better(b, a);
  return code === 'same-predictions' ? words.same : words.unclear;
}
