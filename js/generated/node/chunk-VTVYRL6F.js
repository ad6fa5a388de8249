// Written by `npm run build:js` from the sources in js/.
import {
  AVERAGES,
  ConfusionMatrix,
  ELEMENT_TYPES,
  F1Error,
  INTERVAL_OPTIONS,
  METRICS,
  OUTCOME_LENGTH,
  alignRight,
  badOption,
  cellOf,
  checkAverage,
  checkBeta,
  checkChoice,
  checkLengths,
  checkListFits,
  checkOptions,
  checkQuestion,
  checkSameColumns,
  checkSameKind,
  checkedFlagFeed,
  compareLabels,
  confusionMatrix,
  displayWidth,
  formOf,
  formatCount,
  formatScore,
  gridFill,
  indexesOf,
  isList,
  noSampleSize,
  numberFeed,
  openWindow,
  outOfMemory,
  printable,
  putFirst,
  roughNotes,
  show,
  showAll,
  statistics,
  supports,
  tally,
  toColumn,
  toFlagGrid,
  toGrid,
  toLabel,
  toLabelList,
  tooLarge,
  typedFeed,
  weightFeed,
  windowTypeOf
} from "./chunk-QGPCUSRJ.js";

// js/verdict.js
var TEST_NAMES = { mcnemar: "McNemar\u2019s exact test", permutation: "paired permutation test" };
var shown = (value) => value === 0 || Math.abs(value) >= 1e-3 ? value.toFixed(4) : value.toPrecision(2);
function verdictOf({ difference, low, high, pValue }, disagreements, asked) {
  const { metric, average, level, test } = asked;
  const details = { ...asked, difference, low, high, pValue, disagreements };
  if (disagreements === 0) {
    return {
      code: "same-predictions",
      message: "The two models predict the same for every row.",
      details
    };
  }
  const name = `${average && average !== "binary" ? `${average} ` : ""}${metric === "f1" ? "F1" : metric}`;
  const p = pValue < 1e-4 ? "p < 0.0001" : `p = ${Number(pValue.toPrecision(3))}`;
  const percent = Number((level * 100).toPrecision(12));
  const facts = Number.isNaN(difference) ? `${name} is 0/0 for one of them` : `B \u2212 A in ${name} is ${shown(difference)} (${percent}% interval ${shown(low)} to ${shown(high)}; ${p}, ${TEST_NAMES[test]})`;
  if (!(pValue + level < 1)) {
    const message = `These rows do not show that either model is better: ${facts}.`;
    return { code: "no-clear-difference", message, details };
  }
  const [code, winner] = difference > 0 ? ["b-better", "B"] : ["a-better", "A"];
  return { code, message: `Model ${winner} is better: ${facts}.`, details };
}

// js/wasm/class-indexes.js
var isSmallInteger = (label) => typeof label === "number" && (label | 0) === label;
function lookupFeed(column, classes, indexes2) {
  const known = new Map(classes.map((label, i) => [label, indexes2[i] | 0]));
  return {
    type: Int32Array,
    fill(window, start, end) {
      for (let row = start; row < end; row++) {
        window[row - start] = known.get(column[row]) ?? known.get(toLabel(column[row], "label"));
      }
    }
  };
}
function openClassIndexes(wasm, column, classes, order, step) {
  const indexes2 = indexesOf(classes, order);
  const fitsNumberFeed = classes.every(isSmallInteger) && (windowTypeOf(column) || !Array.prototype.some.call(column, (value) => typeof value === "bigint"));
  if (!fitsNumberFeed) return openWindow(wasm, lookupFeed(column, classes, indexes2), step);
  const feed = numberFeed(column);
  const valuesOf = openWindow(wasm, feed, step);
  const ids = BigInt64Array.from(
    /** @type {number[]} */
    classes,
    BigInt
  );
  const table = [wasm.copyIn(ids), wasm.copyIn(indexes2), classes.length];
  const found = wasm.allocate(step * 4);
  return (start, end) => {
    const type = ELEMENT_TYPES.indexOf(feed.type);
    wasm.c.f1_class_indexes(valuesOf(start, end), type, end - start, ...table, found);
    return found;
  };
}

// js/wasm/joint.js
var FIELDS = (
  /** @type {const} */
  [
    "a",
    "b",
    "difference",
    "low",
    "high",
    "pValue",
    "disagreements"
  ]
);
var WINDOW_ROWS = 8192;
function compareJoint({ rows, open }, settings) {
  return statistics.run((wasm) => {
    const step = Math.min(rows, WINDOW_ROWS);
    const windows = open(wasm, step);
    const outcomes = wasm.allocate(settings.classCount * OUTCOME_LENGTH * 8);
    const result = wasm.allocate(FIELDS.length * 8);
    const joint = wasm.c.f1_joint_new();
    if (joint === 0) throw outOfMemory();
    try {
      for (let start = 0; start < rows; start += step) {
        const end = Math.min(start + step, rows);
        const [truth, a, b, counts = 0] = windows.map((window) => window(start, end));
        if (wasm.c.f1_joint_add(joint, truth, a, b, counts, end - start) !== 0) throw outOfMemory();
      }
      const status = wasm.c.f1_compare(
        joint,
        settings.classCount,
        settings.averagedCount,
        Number(settings.skipAbsent),
        METRICS.indexOf(settings.metric),
        settings.zeroDivision,
        AVERAGES.indexOf(settings.average),
        settings.level,
        settings.resamples,
        settings.seed,
        outcomes,
        result
      );
      if (status !== 0) throw outOfMemory();
      return {
        ...wasm.readFields(result, FIELDS),
        outcomes: wasm.copyOut(outcomes, settings.averagedCount * OUTCOME_LENGTH)
      };
    } finally {
      wasm.c.f1_joint_free(joint);
    }
  });
}

// js/compare.js
var MAX_RESAMPLES = 1e6;
var MAX_SEED = 2 ** 32 - 1;
function compareModels(yTrue, yPredA, yPredB, options) {
  const given = checkCompareOptions(options);
  const columns = Object.entries({ yTrue, yPredA, yPredB }).map(
    ([name, input]) => toColumn(input, name)
  );
  const [truth, a, b] = columns;
  const seen = putFirst(
    tally(truth, a, { predictedName: "yPredA" }).labels,
    tally(truth, b, { predictedName: "yPredB" }).labels
  ).sort(compareLabels);
  return compare(seen, given, (order) => ({
    rows: truth.length,
    open: (wasm, step) => columns.map((column) => openClassIndexes(wasm, column, seen, order, step))
  }));
}
function compareCounts(rows, options) {
  const given = checkCompareOptions(options);
  const { labels, truth, a, b, counts } = checkOptions(rows, [
    "labels",
    "truth",
    "a",
    "b",
    "counts"
  ]);
  const seen = toLabelList(labels, { allowNull: true });
  const length = truth?.length ?? 0;
  const columns = Object.entries({ truth, a, b }).map(
    ([name, list]) => checkWholeNumbers(name, list, length, seen.length - 1)
  );
  if (seen.includes(null) && Array.prototype.includes.call(truth, seen.indexOf(null))) {
    throw new F1Error(
      "missing-label",
      'truth has the label null, which stands for "no prediction". Leave those rows out.'
    );
  }
  checkTotal(
    counts == null ? length : sum(checkWholeNumbers("counts", counts, length, Number.MAX_SAFE_INTEGER))
  );
  return compare(seen.toSorted(compareLabels), given, (order) => {
    const places = indexesOf(seen, order);
    const feeds = columns.map((column) => ({
      type: Uint32Array,
      /** @type {(window: Uint32Array, start: number, end: number) => void} */
      fill(window, start, end) {
        for (let row = start; row < end; row++) window[row - start] = places[column[row]];
      }
    }));
    const all = counts == null ? feeds : [...feeds, weightFeed(counts)];
    return { rows: length, open: (wasm, step) => all.map((feed) => openWindow(wasm, feed, step)) };
  });
}
function sum(values) {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}
function checkTotal(total) {
  if (total === 0) throw new F1Error("no-rows", "There are no rows to compare. Give at least one.");
  if (total > Number.MAX_SAFE_INTEGER)
    throw tooLarge("rows", Number.MAX_SAFE_INTEGER, "Check the counts.");
}
function checkWholeNumbers(argument, list, length, most) {
  if (!isList(list)) {
    throw new F1Error("bad-input", `${argument} is ${show(list)}. Give an array.`, { argument });
  }
  if (list.length !== length) {
    const message = `truth has ${length} rows but ${argument} has ${list.length}. Give one value a row in each.`;
    throw new F1Error("unequal-lengths", message, { argument, lengths: [length, list.length] });
  }
  for (let position = 0; position < length; position++) {
    const value = list[position];
    if (isWhole(value, 0, most)) continue;
    if (argument === "counts" && value > 0 && value < most && typeof value === "number") {
      throw noSampleSize(`counts[${position}] is ${value}`);
    }
    const message = `${argument}[${position}] is ${show(value)}. Give a whole number from 0 to ${most}.`;
    throw new F1Error("bad-input", message, { argument, position, value });
  }
  return list;
}
var isWhole = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;
function checkCompareOptions(options) {
  if (Object(options).sampleWeight != null) throw noSampleSize("sampleWeight is given");
  const given = checkOptions(options, ["metric", ...INTERVAL_OPTIONS, "resamples", "seed"]);
  const { metric = "f1", resamples = 2e3, seed = 0 } = given;
  if (!isWhole(resamples, 1, Infinity))
    throw badOption("resamples", resamples, "a whole number, 1 or more");
  if (resamples > MAX_RESAMPLES)
    throw tooLarge("resamples", MAX_RESAMPLES, "A few thousand are enough.");
  if (!isWhole(seed, 0, MAX_SEED))
    throw badOption("seed", seed, `a whole number from 0 to ${MAX_SEED}`);
  return { ...given, metric, resamples, seed };
}
function compare(seen, options, inputOf) {
  const question = checkQuestion(seen, options.metric, options);
  const { classes, average } = question;
  if (average === "none") {
    throw badOption(
      "average",
      average,
      '"binary", "micro", "macro" or "weighted"; for one class of many, add labels: [class]'
    );
  }
  checkListFits(classes, seen);
  const order = putFirst(classes, seen);
  const isBinary = options.metric !== "accuracy" && (options.average ?? "binary") === "binary";
  const { outcomes, disagreements, ...result } = compareJoint(inputOf(order), {
    ...options,
    ...question,
    classCount: order.length,
    averagedCount: classes.length,
    // As in each model's own report, a class that only the other model predicts is none of its own.
    skipAbsent: options.labels == null && !isBinary
  });
  const isExact = question.metric === "recall" && average === "micro";
  const verdict = verdictOf(result, disagreements, {
    metric: options.metric,
    average: options.metric === "accuracy" ? null : options.average ?? "binary",
    level: question.level,
    test: isExact ? "mcnemar" : "permutation"
  });
  return { ...result, verdict, notes: roughNotes(classes, supports(outcomes), average) };
}

// js/input/scores.js
var MAX_SCORES = 1e8;
var MAX_WEIGHTED_SCORES = 5e7;
function copyScores(values, start, end, window, at) {
  for (let i = start; i < end; i++) {
    const value = values[i];
    if (typeof value === "number") window[at++] = value;
    else
      window[at++] = typeof value === "boolean" || typeof value === "bigint" ? Number(value) : NaN;
  }
}
function scoreFeed(grid) {
  const { flat, lists } = grid;
  if (lists) {
    const isNarrow = Array.prototype.every.call(lists, (row) => windowTypeOf(row) === Float32Array);
    return { type: isNarrow ? Float32Array : Float64Array, fill: gridFill(grid, copyScores) };
  }
  const type = windowTypeOf(flat);
  if (!type || typeof flat[0] !== "number")
    return { type: Float64Array, fill: gridFill(grid, copyScores) };
  return typedFeed(flat, type === Float32Array ? type : Float64Array);
}
function badScore(grid, index) {
  const { place, value, details } = cellOf(grid, index);
  const message = `${place} is ${show(value)}. Give each row a finite number, or leave the row out.`;
  return new F1Error("bad-score", message, details);
}
function positiveOf(classes, posLabel) {
  if (posLabel == null) {
    if ([0, -1].some((negative) => classes.every((label) => label === 1 || label === negative)))
      return 1;
    throw new F1Error(
      "needs-positive",
      `The classes are ${showAll(classes)}. Set posLabel to the one that a high score stands for.`,
      { option: "posLabel", classes }
    );
  }
  const positive = toLabel(posLabel, "posLabel");
  checkSameKind(positive, "posLabel", classes[0], "a class in the data");
  if (classes.length < 2 || classes.includes(positive)) return positive;
  throw new F1Error(
    "unknown-label",
    `posLabel is ${show(positive)}, but the classes are ${showAll(classes)}. Set posLabel to one of them.`,
    { option: "posLabel", value: positive, classes }
  );
}
function positiveColumn({ columnClasses }, posLabel) {
  return columnClasses.length === 1 ? 0 : columnClasses.indexOf(positiveOf(columnClasses, posLabel));
}
function inOwnType({ flat, lists }, { type }, threshold) {
  if (type !== Float32Array) return threshold;
  const own = (
    /** @type {Float32Array} */
    flat ?? lists[0]
  );
  return own.subarray(0, 1).map(() => threshold)[0];
}
function columnClassesOf(classes, columns, listed) {
  if (listed) {
    checkListFits(listed, classes);
    const named = new Set(listed);
    const unnamed = classes.filter((label) => !named.has(label));
    if (unnamed.length === 0) return listed;
    throw new F1Error(
      "unknown-label",
      `yTrue has ${showAll(unnamed)}, which labels lacks. Give a column of scores for every class.`,
      { option: "labels", classes: unnamed }
    );
  }
  if (typeof classes[0] !== "string" && classes.length === columns) return classes;
  if (classes[0] === 0 && classes.at(-1) === columns - 1) return indexes(columns);
  throw new F1Error(
    "needs-labels",
    `scores has ${columns} columns, and the classes are ${showAll(classes)}. Set labels to the class of each column, in order.`,
    { option: "labels", classes, columns }
  );
}
var indexes = (length) => Array.from({ length }, (_, i) => i);
function toColumnNames(labels, columns) {
  const listed = labels == null ? void 0 : toLabelList(labels);
  if (!listed || columns === 1 || listed.length === columns) return listed;
  const message = `labels names ${listed.length} classes, but scores has ${columns} columns. Name the class of each column.`;
  throw new F1Error("bad-option", message, { option: "labels" });
}
function toRankingInput(yTrue, scores, { labels, posLabel, sampleWeight }) {
  const grid = toGrid(scores, "scores");
  const { rows, columns } = grid;
  const weights = sampleWeight == null ? void 0 : toColumn(sampleWeight, "sampleWeight");
  const limit = weights ? MAX_WEIGHTED_SCORES : MAX_SCORES;
  if (rows * columns > limit) {
    throw tooLarge(
      weights ? "weighted scores" : "scores",
      limit,
      "Score a sample of the rows, or fewer columns at a time."
    );
  }
  const listed = toColumnNames(labels, columns);
  const feed = scoreFeed(grid);
  const shared = {
    rows,
    columns,
    scores: feed,
    inOwnType: inOwnType.bind(null, grid, feed),
    weights: weights && weightFeed(weights),
    badScore: badScore.bind(null, grid)
  };
  if (columns > 1 && formOf(yTrue) === "flags") {
    const flags = toFlagGrid(yTrue, "yTrue");
    checkLengths(flags.rows, "scores", rows, weights);
    checkSameColumns(flags, grid);
    if (weights) tally(new Uint8Array(rows), new Uint8Array(rows), { sampleWeight });
    const openFlags2 = (wasm, step) => {
      const flagsOf = openWindow(wasm, checkedFlagFeed(flags), step * columns);
      return (start, end) => flagsOf(start * columns, end * columns);
    };
    return { ...shared, classes: [], columnClasses: listed ?? indexes(columns), openFlags: openFlags2 };
  }
  const truth = toColumn(yTrue, "yTrue");
  checkLengths(truth.length, "scores", rows, weights);
  const { labels: classes } = tally(truth, truth, { sampleWeight });
  const columnClasses = columns > 1 ? columnClassesOf(classes, columns, listed) : [positiveOf(classes, posLabel ?? (listed?.length === 1 ? listed[0] : void 0))];
  const openFlags = (wasm, step) => {
    const columnsOf = openClassIndexes(wasm, truth, classes, columnClasses, step);
    const flags = wasm.allocate(step * columns);
    return (start, end) => {
      wasm.c.f1_one_hot(columnsOf(start, end), end - start, columns, flags);
      return flags;
    };
  };
  return { ...shared, classes, columnClasses, openFlags };
}

// js/wasm/ranking.js
var SUMMARY_FIELDS = (
  /** @type {const} */
  [
    "rocAuc",
    "averagePrecision",
    "support",
    "thresholdCount",
    "threshold",
    "fscore",
    "precision",
    "recall"
  ]
);
var RATES = (
  /** @type {const} */
  ["precision", "recall", "fpr", "fscore"]
);
var WINDOW_SCORES = 16384;
var FEWEST_ROWS = 16;
var WINDOW_POINTS = 2048;
var Ranking = class {
  #wasm;
  #pointer;
  /**
   * @param {Instance} wasm
   * @param {number} pointer
   */
  constructor(wasm, pointer) {
    this.#wasm = wasm;
    this.#pointer = pointer;
  }
  /**
   * @param {number} column
   * @param {number} [beta] Without it, no best threshold is sought.
   */
  summarize(column, beta = NaN) {
    return this.#wasm.scope((wasm) => {
      const result = wasm.allocate(SUMMARY_FIELDS.length * 8);
      if (wasm.c.f1_summarize_curve(this.#pointer, column, beta, result) !== 0) throw outOfMemory();
      return wasm.readFields(result, SUMMARY_FIELDS);
    });
  }
  /**
   * TP, FP, FN and TN.
   * @param {number} column
   * @param {number} threshold
   */
  outcomesAt(column, threshold) {
    const result = this.#wasm.allocate(OUTCOME_LENGTH * 8);
    this.#wasm.c.f1_outcomes_at(this.#pointer, column, threshold, result);
    return this.#wasm.copyOut(result, OUTCOME_LENGTH);
  }
  /**
   * Walks from the highest threshold down, a window at a time.
   * @param {number} column
   * @param {{ beta?: number, dropIntermediate?: boolean }} options
   * @param {(points: Points) => void} visit
   */
  walk(column, { beta = 1, dropIntermediate = false }, visit) {
    const wasm = this.#wasm;
    const [thresholds, rates] = [0, 1].map(() => wasm.allocate(WINDOW_POINTS * 8));
    const outcomes = wasm.allocate(WINDOW_POINTS * OUTCOME_LENGTH * 8);
    const view = (pointer, length) => new Float64Array(wasm.bytes.buffer, pointer, length);
    if (wasm.c.f1_ranking_start(this.#pointer, column) !== 0) throw outOfMemory();
    const next = dropIntermediate ? wasm.c.f1_ranking_next_corners : wasm.c.f1_ranking_next;
    for (; ; ) {
      const count = next(this.#pointer, WINDOW_POINTS, thresholds, outcomes);
      if (count === 0) return;
      visit({
        thresholds: view(thresholds, count),
        outcomes: view(outcomes, count * OUTCOME_LENGTH),
        rates(rate, zeroDivision) {
          wasm.c.f1_curve_rates(outcomes, count, RATES.indexOf(rate), beta, zeroDivision, rates);
          return view(rates, count);
        }
      });
    }
  }
};
function withRanking(input, { pooled = false }, work) {
  const { rows, columns, scores, weights } = input;
  return statistics.run((wasm) => {
    const step = Math.min(rows, Math.max(FEWEST_ROWS, Math.floor(WINDOW_SCORES / columns)));
    const scoresOf = openWindow(wasm, scores, step * columns);
    const weightsOf = weights && openWindow(wasm, weights, step);
    const flagsOf = input.openFlags(wasm, step);
    const type = ELEMENT_TYPES.indexOf(scores.type);
    const ranking = wasm.c.f1_ranking_new(type, weights ? 1 : 0, rows, columns, Number(pooled));
    if (ranking === 0) throw outOfMemory();
    try {
      for (let start = 0; start < rows; start += step) {
        const end = Math.min(start + step, rows);
        const added = wasm.c.f1_ranking_add(
          ranking,
          scoresOf(start * columns, end * columns),
          flagsOf(start, end),
          weightsOf?.(start, end) ?? 0,
          end - start
        );
        if (added < (end - start) * columns) throw input.badScore(start * columns + added);
      }
      return work(new Ranking(wasm, ranking));
    } finally {
      wasm.c.f1_ranking_free(ranking);
    }
  });
}
var averageArea = (areas, supports2) => statistics.run((wasm) => {
  const weights = supports2 ? wasm.copyIn(Float64Array.from(supports2)) : 0;
  return wasm.c.f1_average_area(wasm.copyIn(Float64Array.from(areas)), weights, areas.length);
});

// js/curve-areas.js
var AVERAGES2 = (
  /** @type {const} */
  ["macro", "weighted", "micro", "none", "binary"]
);
function rocAucScore(yTrue, scores, options) {
  return (
    /** @type {Score<A>} */
    areaOf("rocAuc", yTrue, scores, options)
  );
}
function averagePrecisionScore(yTrue, scores, options) {
  return (
    /** @type {Score<A>} */
    areaOf("averagePrecision", yTrue, scores, options)
  );
}
function areaOf(area, yTrue, scores, options) {
  const given = checkOptions(options, ["average", "labels", "posLabel", "sampleWeight"]);
  const { posLabel } = given;
  const average = checkChoice(
    "average",
    given.average ?? (posLabel == null ? "macro" : "binary"),
    AVERAGES2
  );
  const input = toRankingInput(yTrue, scores, given);
  const { columns, columnClasses } = input;
  if (columns === 1) return withRanking(input, {}, (ranking) => ranking.summarize(0)[area]);
  checkAverage(average, posLabel);
  if (average === "binary" || average === "micro") {
    const pooled = average === "micro";
    const column = pooled ? 0 : positiveColumn(input, posLabel);
    return withRanking(input, { pooled }, (ranking) => ranking.summarize(column)[area]);
  }
  const summaries = withRanking(
    input,
    {},
    (ranking) => columnClasses.map((_, column) => ranking.summarize(column))
  );
  const areas = summaries.map((summary) => summary[area]);
  if (average === "none") return areas;
  return averageArea(
    areas,
    average === "weighted" ? summaries.map(({ support }) => support) : void 0
  );
}

// js/format/tables.js
function csvCell(text) {
  const isFormula = /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]/.test(text) && !/^[+-]?\d+(\.\d+)?$/.test(text);
  const safe = printable(isFormula ? `'${text}` : text);
  return /[",;]|^ | $/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
function csvTable({ header, groups }) {
  return [header, ...groups.flat()].map((row) => `${row.map(csvCell).join(",")}
`).join("");
}
function markdownText(text) {
  return printable(text).replace(/[\\`*_[\]<>|&~$:@]|(?<=www)\./gi, "\\$&");
}
function markdownTable({ header, groups }) {
  const rule = header.map((_, column) => column === 0 ? ":--" : "--:");
  return [header.map(markdownText), rule, ...groups.flat().map((row) => row.map(markdownText))].map((row) => `| ${row.join(" | ")} |
`).join("");
}
var LATEX_WORDS = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "`": "\\textasciigrave{}",
  // After the \\ that ends a row, a bracket or a star would be read as its argument.
  "[": "{[}",
  "*": "{*}",
  "-": "-{}"
};
function latexText(text) {
  return printable(text).replace(
    /[\\~^<>|`[*#$%&_{}]|-(?=-)/g,
    (character) => LATEX_WORDS[character] ?? `\\${character}`
  );
}
function latexTable({ header, groups }) {
  const blocks = [[header], ...groups].map(
    (rows) => rows.map((row) => `${row.map(latexText).join(" & ")} \\\\
`).join("")
  );
  const columns = `l${"r".repeat(header.length - 1)}`;
  return `\\begin{tabular}{${columns}}
\\hline
${blocks.join("\\hline\n")}\\hline
\\end{tabular}
`;
}

// js/format/report.js
var WRITERS = { text: textTable, markdown: markdownTable, csv: csvTable, latex: latexTable };
var MAX_DIGITS = 17;
var NUMBER_WIDTH = 9;
var MAX_NAME_WIDTH = 200;
function formatReport(report, options) {
  const { format = "text", digits = 2 } = checkOptions(options, ["format", "digits"]);
  checkChoice("format", format, Object.keys(WRITERS));
  if (!Number.isInteger(digits) || digits < 0 || digits > MAX_DIGITS) {
    throw badOption("digits", digits, `a whole number from 0 to ${MAX_DIGITS}`);
  }
  if (!Array.isArray(report?.classes) || !report.micro || !report.macro || !report.weighted) {
    throw new F1Error(
      "bad-input",
      `report is ${show(report)} and no report. Give what classificationReport() or a matrix's report() returned.`
    );
  }
  return WRITERS[format](reportTable(report, digits));
}
function reportTable(report, digits) {
  const row = (name, { precision, recall, f1, support }) => [
    String(name),
    ...[precision, recall, f1].map((score) => formatScore(score, digits)),
    formatCount(support)
  ];
  const accuracy = ["accuracy", "", "", formatScore(report.accuracy, digits)];
  return {
    header: ["class", "precision", "recall", "f1-score", "support"],
    groups: [
      report.classes.map((one) => row(one.label, one)),
      [
        report.microIsAccuracy ? [...accuracy, formatCount(report.total)] : row("micro avg", report.micro),
        row("macro avg", report.macro),
        row("weighted avg", report.weighted),
        ...report.samples ? [row("samples avg", report.samples)] : []
      ]
    ]
  };
}
function textTable({ header, groups }) {
  const blocks = [[["", ...header.slice(1)]], ...groups].map(
    (rows) => rows.map((row) => row.map(printable))
  );
  const widths = header.map(() => NUMBER_WIDTH);
  for (const row of blocks.flat()) {
    for (const [column, cell] of row.entries()) {
      widths[column] = Math.min(Math.max(widths[column], displayWidth(cell)), MAX_NAME_WIDTH);
    }
  }
  const line = (row) => {
    const [name, ...numbers] = row.map((cell, column) => alignRight(cell, widths[column]));
    return `${name}  ${numbers.join(" ")}
`;
  };
  return blocks.map((rows) => rows.map(line).join("")).join("\n");
}

// js/thresholds.js
var OPTIONS = ["posLabel", "labels", "sampleWeight"];
var COUNTS = (
  /** @type {const} */
  ["tp", "fp", "fn", "tn"]
);
var RATES2 = (
  /** @type {const} */
  ["precision", "recall", "fpr", "fscore"]
);
function withPositiveColumn(yTrue, scores, options, work) {
  const input = toRankingInput(yTrue, scores, options);
  const column = positiveColumn(input, options.posLabel);
  return withRanking(input, {}, (ranking) => work(ranking, column));
}
function joined(parts) {
  const list = new Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) for (let i = 0; i < part.length; i++) list[at++] = part[i];
  return list;
}
var bestOf = ({ threshold, fscore, precision, recall }) => ({
  threshold,
  fscore,
  precision,
  recall
});
function rocCurve(yTrue, scores, options) {
  const given = checkOptions(options, [...OPTIONS, "dropIntermediate"]);
  const dropIntermediate = checkChoice("dropIntermediate", given.dropIntermediate ?? true, [
    true,
    false
  ]);
  const [fpr, tpr, thresholds] = [0, 0, Infinity].map((first) => [Float64Array.of(first)]);
  withPositiveColumn(
    yTrue,
    scores,
    given,
    (ranking, column) => ranking.walk(column, { dropIntermediate }, (points) => {
      thresholds.push(points.thresholds.slice());
      fpr.push(points.rates("fpr", NaN).slice());
      tpr.push(points.rates("recall", NaN).slice());
    })
  );
  for (const rates of [fpr, tpr]) if (Number.isNaN(rates[1][0])) rates[0][0] = NaN;
  return { fpr: joined(fpr), tpr: joined(tpr), thresholds: joined(thresholds) };
}
function precisionRecallCurve(yTrue, scores, options) {
  const [precision, recall, thresholds] = [[1], [0], []].map((first) => [Float64Array.from(first)]);
  withPositiveColumn(
    yTrue,
    scores,
    checkOptions(options, OPTIONS),
    (ranking, column) => ranking.walk(column, {}, (points) => {
      thresholds.push(points.thresholds.slice());
      precision.push(points.rates("precision", 0).slice());
      recall.push(points.rates("recall", 1).slice());
    })
  );
  return {
    precision: joined(precision).reverse(),
    recall: joined(recall).reverse(),
    thresholds: joined(thresholds).reverse()
  };
}
function bestThreshold(yTrue, scores, options) {
  const given = checkOptions(options, [...OPTIONS, "beta"]);
  const beta = checkBeta(given.beta ?? 1);
  return bestOf(
    withPositiveColumn(yTrue, scores, given, (ranking, column) => ranking.summarize(column, beta))
  );
}
function thresholdTable(yTrue, scores, options) {
  const given = checkOptions(options, [...OPTIONS, "beta"]);
  const beta = checkBeta(given.beta ?? 1);
  return withPositiveColumn(yTrue, scores, given, (ranking, column) => {
    const summary = ranking.summarize(column, beta);
    const { rocAuc, averagePrecision, thresholdCount } = summary;
    const lists = ["thresholds", ...COUNTS, ...RATES2].map((name) => [
      name,
      new Float64Array(thresholdCount)
    ]);
    const table = { ...Object.fromEntries(lists), rocAuc, averagePrecision, best: bestOf(summary) };
    let done = 0;
    ranking.walk(column, { beta }, ({ thresholds, outcomes, rates }) => {
      table.thresholds.set(thresholds, done);
      for (const rate of RATES2) table[rate].set(rates(rate, 0), done);
      for (const [field, name] of COUNTS.entries()) {
        const list = table[name];
        for (let i = 0; i < thresholds.length; i++)
          list[done + i] = outcomes[i * OUTCOME_LENGTH + field];
      }
      done += thresholds.length;
    });
    return table;
  });
}
function confusionMatrixAt(yTrue, scores, threshold, options) {
  const given = checkOptions(options, OPTIONS);
  if (typeof threshold !== "number" || Number.isNaN(threshold)) {
    const message = `threshold is ${show(threshold)}. Give a number.`;
    throw new F1Error("bad-input", message, { argument: "threshold", value: threshold });
  }
  const input = toRankingInput(yTrue, scores, given);
  const column = positiveColumn(input, given.posLabel);
  const outcomes = withRanking(
    input,
    {},
    (ranking) => ranking.outcomesAt(column, input.inOwnType(threshold))
  );
  const positive = input.columnClasses[column];
  const others = input.classes.filter((label) => label !== positive);
  const [yes, no] = (
    /** @type {LabelInput[]} */
    others.length === 1 ? [positive, others[0]] : [1, 0]
  );
  const weighted = confusionMatrix([yes, no, yes, no], [yes, yes, no, no], {
    sampleWeight: outcomes
  });
  return input.weights ? weighted : ConfusionMatrix.fromJSON({ ...weighted.toJSON(), kind: "counts" });
}

export {
  compareModels,
  compareCounts,
  rocAucScore,
  averagePrecisionScore,
  csvTable,
  markdownTable,
  latexTable,
  formatReport,
  rocCurve,
  precisionRecallCurve,
  bestThreshold,
  thresholdTable,
  confusionMatrixAt
};
