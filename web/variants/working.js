// Each variant's formula, with the counts at hand filled in.

import { html } from 'lit';
import { fOfCounts, fOfRates } from '../f-notation.js';
import '../formula.js';
import { showCount, showScore } from '../numbers.js';
import { fScoreOf } from '../summary.js';
import { WORDS } from '../words/scores.js';

/** @import { ClassReport } from '../../js/index.js' */
/** @import { Language } from '../language.js' */
/** @import { Summary, Variant } from '../summary.js' */

const MOST_TERMS = 4;

/**
 * @param {ClassReport[]} classes
 * @param {(one: ClassReport) => string} term
 * @param {number} most
 */
function sumOf(classes, term, most) {
  if (classes.length <= most) return classes.map(term).join(' + ');
  return [...classes.slice(0, most - 2).map(term), '…', term(classes[classes.length - 1])].join(
    ' + ',
  );
}

/**
 * @param {Variant} variant
 * @param {Summary} summary
 * @param {Language} language
 */
export function working({ name, value }, { report, positive, beta, f, zeroDivision }, language) {
  const words = WORDS[language];
  const scored = report.classes.filter((one) => !Number.isNaN(fScoreOf(one)));
  /** @param {ClassReport} one */
  const score = (one) => showScore(fScoreOf(one), 3);
  /** @type {(key: 'tp' | 'fp' | 'fn' | 'support', classes: ClassReport[]) => number} */
  const total = (key, classes) => classes.reduce((sum, one) => sum + one[key], 0);
  /** @param {ClassReport[]} classes */
  const counts = (classes) => ({
    symbols: fOfCounts(beta),
    values: {
      TP: total('tp', classes),
      FP: total('fp', classes),
      FN: total('fn', classes),
      β: beta,
    },
  });
  const ofClass = `[${f}_k]`;
  /** @param {ClassReport[]} classes */
  const mean = (classes) => ({
    symbols: `{Σ ${ofClass}}/{[${words.classCount}]}`,
    filled: `{${sumOf(classes, score, MOST_TERMS)}}/{${showCount(classes.length)}}`,
    remark: words.macroTerms,
  });

  /** @type {Record<Variant['name'], () => { symbols: string, values?: Record<string, number | string>, filled?: string, remark?: string }>} */
  const parts = {
    binary: () => counts(positive ? [positive] : []),
    micro: () => ({ ...counts(report.classes), remark: words.pooled }),
    entity: () => parts.micro(),
    macro: () => mean(scored),
    trueClasses: () => mean(scored.filter(({ support }) => support > 0)),
    weighted: () => ({
      symbols: `{Σ n_k × ${ofClass}}/{Σ n_k}`,
      filled: `{${sumOf(scored, (one) => `${showCount(one.support)} × ${score(one)}`, MOST_TERMS - 1)}}/{${showCount(total('support', scored))}}`,
      remark: words.weightedTerms,
    }),
    ofMacroAverages: () => ({
      symbols: fOfRates(beta),
      values: { P: showScore(report.macro.precision), R: showScore(report.macro.recall), β: beta },
      remark: words.otherMacro,
    }),
    samples: () => ({
      symbols: `{Σ [${f}_${words.row}]}/{[${words.rowCount}]}`,
      // Rows that are left out as 0/0 are not in the total.
      filled: Number.isNaN(zeroDivision)
        ? ''
        : `{${showCount(value * report.total)}}/{${showCount(report.total)}}`,
    }),
  };
  const { symbols, values, filled = '', remark } = parts[name]();
  return html`<f1-formula .symbols=${symbols} .values=${values} .filled=${filled} .result=${value}></f1-formula>
    <p class="small muted" ?hidden=${!remark}>${remark}</p>`;
}
