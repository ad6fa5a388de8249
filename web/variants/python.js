// The scikit-learn call that gives a variant's number.
import { printable } from '../../js/errors.js';
import { WORDS } from '../words/scores.js';

/** @import { Label } from '../../js/index.js' */
/** @import { Language } from '../language.js' */
/** @import { Summary, VariantName } from '../summary.js' */

/** @param {Label} label */
const literal = (label) =>
  typeof label === 'string' ? printable(JSON.stringify(label)) : `${label}`;

/**
 * @param {VariantName} name
 * @param {Summary} summary
 * @param {Language} language
 */
export function pythonCall(name, summary, language) {
  const { beta, zeroDivision, isCounted, hasUnpredicted, report } = summary;
  const settings = [
    ...classArguments(name, summary),
    ...(isCounted ? [] : ['sample_weight=weights']),
    ...(zeroDivision === 0 ? [] : [`zero_division=${zeroDivision === 1 ? 1 : 'float("nan")'}`]),
  ];
  /** @param {string} callee */
  const call = (callee, more = '') => `${callee}(y_true, y_pred, ${more}${settings.join(', ')})`;
  const lines = [];
  if (report.samples) lines.push(`# ${WORDS[language].indicatorComment}`);
  if (hasUnpredicted) lines.push(`# ${WORDS[language].unpredictedComment}`);
  if (name === 'ofMacroAverages') {
    const formula =
      beta === 1 ? '2 * p * r / (p + r)' : `(1 + ${beta}**2) * p * r / (${beta}**2 * p + r)`;
    lines.push(
      `p = ${call('precision_score')}`,
      `r = ${call('recall_score')}`,
      `${formula} if p + r else 0`,
    );
  } else {
    lines.push(beta === 1 ? call('f1_score') : call('fbeta_score', `beta=${beta}, `));
  }
  return lines.join('\n');
}

/**
 * The seqeval call, where it has one.
 * @param {VariantName} name
 * @param {Summary} summary
 */
export function seqevalCall(name, { report, beta, zeroDivision, excluded }) {
  if (!('match' in report)) return undefined;
  const average = { entity: 'micro', macro: 'macro', weighted: 'weighted' }[String(name)];
  const isPlain = beta === 1 && zeroDivision === 0 && excluded.length === 0;
  const { scheme, match } = report;
  if (!average || !isPlain || match !== 'exact' || scheme === 'spans' || scheme === 'BMES')
    return undefined;
  const strict = scheme === 'lenient' ? '' : `, mode="strict", scheme=${scheme}`;
  return `f1_score(y_true, y_pred, average="${average}"${strict})`;
}

/**
 * @param {VariantName} name
 * @param {Summary} summary
 */
function classArguments(name, { report, classes, excluded, positive, hasUnpredicted }) {
  if (name === 'binary' && positive) {
    // A stand-in for missing predictions is a third label, which "binary" would refuse.
    const label = literal(positive.label);
    return hasUnpredicted ? [`labels=[${label}]`, 'average="micro"'] : [`pos_label=${label}`];
  }
  const isMacro = name === 'ofMacroAverages' || name === 'trueClasses';
  const average = `average="${isMacro ? 'macro' : name}"`;
  const isUnseen = report.classes.some(({ tp, fp, fn }) => tp + fp + fn === 0);
  const neverTrue = name === 'trueClasses' ? classes.filter(({ support }) => support === 0) : [];
  const left = new Set([...excluded, ...neverTrue.map(({ label }) => label)]);
  if (left.size === 0 && !hasUnpredicted && !isUnseen) return [average];
  const labels = classes.flatMap(({ label }, column) =>
    left.has(label) ? [] : [report.samples ? column : literal(label)],
  );
  return [average, `labels=[${labels.join(', ')}]`];
}
