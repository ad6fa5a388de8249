// What the page can ask of its worker. Every method takes and gives plain data.
import { compareCounts, F1Error, formatReport } from '../../js/index.js';
import { findLabel } from '../../web/labels.js';
import { encodeLink } from '../../web/share-link.js';
import { positiveOf, summarise } from '../../web/summary.js';
import { conventionsOf, matching, parsePrinted } from './conventions.js';
import { loadDataset, matrixModel } from './dataset.js';
import { faultOf } from './fault.js';
import { linesOf } from './lines.js';
import { ScoredClass } from './scores.js';

/** @import { Label } from '../../js/index.js' */
/** @import { Progress } from '../../js/read/types.js' */
/** @import { View } from '../../web/share-link.js' */
/** @import { Dataset, Input, Model } from './dataset.js' */

/**
 * A view, and what only rows allow: `scored` is the class whose curves are shown, `threshold` is
 * where the user has cut its scores, and `pair` and `compared` choose a comparison.
 * @typedef {View & { scored?: string, threshold?: number, pair?: number[], compared?: Compared }} Question
 */

/** @typedef {'binary' | 'micro' | 'macro' | 'weighted' | 'accuracy'} Compared */

const MOST_ROWS_SHOWN = 100;
/** A resample costs as much as the classes are many, and nobody has asked for this comparison. */
const MANY_CLASSES = 2000;
const FEW_RESAMPLES = 400;
/** The forms in which a row is a line that is worth showing. */
const ROW_A_LINE = ['delimited', 'aligned', 'ruled', 'json-lines'];

export class Evaluator {
  #onProgress;
  /** @type {Input | undefined} */
  #input;
  /** @type {Dataset} */
  #data = { models: [], notes: [] };
  /** @type {Map<string, { key: string, value: any }>} */
  #kept = new Map();
  /** What the page has been sent already. @type {{ matrix?: unknown, table?: unknown }} */
  #sent = {};

  /** @param {(progress: Progress) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** @param {Input} input */
  async load(input) {
    this.#data = { models: [], notes: [] };
    this.#kept.clear();
    this.#sent = {};
    this.#input = input;
    this.#data = await loadDataset(input, this.#onProgress);
    const { models, notes, reading, rows, allRows, view } = this.#data;
    const hasRows = allRows !== undefined && !rows?.sets;
    const { source } = models[0];
    const isBinary = source.labels.filter((label) => label !== null).length <= 2;
    const positive = isBinary ? positiveOf(source.report(), reading?.positive) : undefined;
    return { names: models.map(({ name }) => name), notes, reading, view, hasRows, positive };
  }

  /**
   * Everything on the page for one view. A matrix or a table that has not changed is left out.
   * @param {Question} question
   */
  evaluate(question) {
    const { source, packed, isCounted } = this.#model(question);
    const summary = summarise(source, question, isCounted);
    const scored = this.#scored(question);
    const threshold =
      question.threshold ?? this.#data.reading?.threshold ?? scored?.usualThreshold ?? 0;
    const sent = this.#sent;
    this.#sent = { matrix: packed, table: scored };
    return {
      summary,
      ...(packed && packed !== sent.matrix && { matrix: packed }),
      ...(scored && scored !== sent.table && { table: scored.drawn }),
      curves: scored && {
        threshold,
        label: scored.label,
        other: scored.other,
        choices: this.#data.rows?.scores[question.model ?? 0]?.labels ?? [],
        point: scored.pointAt(threshold),
      },
    };
  }

  /**
   * Every model's scores, and the paired difference of two where the rows allow it.
   * @param {Question} question
   */
  compare(question) {
    const { models, rows } = this.#data;
    const summaries = models.map(({ source }) =>
      summarise(source, { ...question, beta: 1 }, false),
    );
    const scores = summaries.map(({ variants, report }) => ({
      variants,
      accuracy: report.accuracy,
    }));
    const isBinary = summaries.every(({ positive }) => positive);
    const wanted = question.compared ?? 'binary';
    const compared = wanted === 'binary' && !isBinary ? 'macro' : wanted;
    const [a, b] = question.pair ?? [0, 1];
    const choice = {
      scores,
      isBinary,
      compared,
      pair: [a, b],
      paired: undefined,
      refusal: undefined,
    };
    if (!rows || rows.sets || !models[0].isCounted) return choice;

    const { labels, truth, predictions, weights } = rows;
    const unpredicted = labels.indexOf(null);
    // With missing predictions dropped, the pairs are the rows that both models answer.
    const counts =
      unpredicted >= 0 && models.every(({ source }) => !source.labels.includes(null))
        ? Float64Array.from(truth, (_, row) =>
            predictions[a][row] === unpredicted || predictions[b][row] === unpredicted
              ? 0
              : (weights?.[row] ?? 1),
          )
        : weights;
    const { positive, zeroDivision } = summaries[a];
    const excluded = new Set([a, b].flatMap((model) => summaries[model].excluded));
    const kept = labels.filter((label) => label !== null && !excluded.has(label));
    const options =
      compared === 'accuracy'
        ? { metric: compared }
        : {
            average: compared === 'binary' ? 'micro' : compared,
            labels:
              compared === 'binary'
                ? [positive?.label ?? null]
                : excluded.size > 0
                  ? kept
                  : undefined,
            zeroDivision,
            resamples: labels.length > MANY_CLASSES ? FEW_RESAMPLES : undefined,
          };
    const table = { labels, truth, a: predictions[a], b: predictions[b], counts };
    try {
      return { ...choice, paired: compareCounts(table, options) };
    } catch (error) {
      if (!(error instanceof F1Error)) throw error;
      return { ...choice, refusal: faultOf(error) };
    }
  }

  /**
   * The first rows that a cell counts.
   * @param {Question} question
   * @param {{ truth: Label, predicted: Label }} cell
   */
  async rowsBehind(question, cell) {
    const { allRows, reading } = this.#data;
    const rows = await allRows?.();
    const input = this.#input;
    if (!rows || !reading || !input || !('sources' in input)) return { rows: [], total: 0 };
    const scored = this.#scored(question);
    const cut = scored?.other === undefined ? undefined : question.threshold;
    const predictions = rows.predictions[question.model ?? 0];
    const truth = rows.labels.indexOf(cell.truth);
    const found = [];
    let total = 0;
    for (let row = 0; row < rows.length; row++) {
      if (rows.truth[row] !== truth) continue;
      const predicted =
        cut === undefined ? rows.labels[predictions[row]] : scored?.predictionAt(row, cut);
      if (predicted === cell.predicted && total++ < MOST_ROWS_SHOWN) found.push(row);
    }
    const [{ form, input: box }] = reading.inputs;
    const source = ROW_A_LINE.includes(form) ? input.sources[box] : undefined;
    const numbers = found.map((row) => rows.lines[row]);
    const lines = source ? await linesOf(source, numbers, input.options.encoding) : undefined;
    return {
      total,
      rows: found.map((row, i) => ({
        line: numbers[i],
        text: lines?.get(numbers[i]),
        score: scored?.scores[row],
      })),
    };
  }

  /**
   * @param {Question} question
   * @param {string} text A number from another tool.
   */
  account(question, text) {
    const printed = parsePrinted(text);
    const key = [question.model, question.threshold, question.scored];
    const conventions = () => conventionsOf(this.#model(question).source);
    return printed && matching(this.#keep('conventions', key, conventions), printed);
  }

  /**
   * @param {Question} question
   * @param {'csv' | 'markdown' | 'latex' | 'json'} format
   */
  exportReport(question, format) {
    const { name, source, matrix = null, isCounted } = this.#model(question);
    const { report, variants } = summarise(source, question, isCounted);
    if (format !== 'json') return formatReport(report, { format, digits: 4 });
    const whole = { models: [{ name, matrix, report, variants }], notes: this.#data.notes };
    return `${JSON.stringify(whole, (_, value) => (typeof value === 'bigint' ? String(value) : value), 2)}\n`;
  }

  /** @param {Question} question */
  link(question) {
    const models = this.#data.models.flatMap((model, index) => {
      const { name, matrix } = index === (question.model ?? 0) ? this.#model(question) : model;
      return matrix ? [{ name, matrix }] : [];
    });
    return encodeLink({ models, view: question });
  }

  /**
   * The model in sight, with its predictions made anew if the user has moved the threshold.
   * @param {Question} question
   * @returns {Model}
   */
  #model(question) {
    const model = this.#data.models[question.model ?? 0];
    const scored = this.#scored(question);
    if (question.threshold === undefined || scored?.other === undefined) return model;
    return matrixModel(model.name, scored.matrixAt(question.threshold, model.isCounted));
  }

  /** @param {Question} question */
  #scored({ model = 0, scored, positive, beta = 1 }) {
    const { rows } = this.#data;
    const scores = rows?.scores[model];
    if (!rows || !scores || rows.sets) return undefined;
    const label = findLabel(scores.labels, scored ?? positive) ?? scores.labels[0];
    return this.#keep(
      'scored',
      [model, label, beta],
      () => new ScoredClass(rows, scores, label, beta),
    );
  }

  /**
   * The last result of some work, for as long as its key stays the same.
   * @template T
   * @param {string} name
   * @param {unknown[]} parts
   * @param {() => T} work
   * @returns {T}
   */
  #keep(name, parts, work) {
    const key = parts.join('\0');
    if (this.#kept.get(name)?.key !== key) this.#kept.set(name, { key, value: work() });
    return this.#kept.get(name)?.value;
  }
}
