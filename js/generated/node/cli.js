#!/usr/bin/env node
// Written by `npm run build:js` from the sources in js/.
import {
  checkReadOptions,
  readSources,
  unquote
} from "./chunk-3ZNAYDHV.js";
import {
  F1Error,
  alignRight,
  averagePrecisionScore,
  badOption,
  checkChoice,
  compareCounts,
  csvTable,
  displayWidth,
  formatCount,
  formatReport,
  formatScore,
  latexTable,
  markdownTable,
  printable,
  rocAucScore,
  show,
  thresholdTable
} from "./chunk-DYPJPKKO.js";

// js/cli/main.js
import { createRequire } from "node:module";

// js/cli/analysis.js
function analyse({ models, notes: readNotes, reading, rows }) {
  const notes = [...readNotes];
  const labels = rows?.labels ?? models.flatMap(({ matrix }) => matrix?.labels ?? []);
  const isBinary = new Set(labels.filter((label) => label !== null)).size <= 2;
  const posLabel = isBinary && labels.includes(reading.positive ?? NaN) ? reading.positive ?? void 0 : void 0;
  const isWeighted = reading.inputs.some(
    ({ columns }) => columns.some(({ role }) => role === "weight")
  );
  const ifAllowed = (what, work) => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof F1Error)) throw error;
      notes.push({
        code: error.code,
        message: `No ${what}. ${error.message}`,
        details: error.details
      });
      return void 0;
    }
  };
  const analysed = models.map((model, i) => {
    const scores = rows?.scores[i];
    const intervals = isWeighted ? void 0 : ifAllowed("intervals", () => intervalsOf(model, posLabel));
    const rough = Object.values(intervals ?? {}).flatMap((interval) => interval.notes);
    notes.push(...rough.slice(-1));
    return {
      ...model,
      intervals,
      scores: rows && scores ? ifAllowed("AUC", () => areasOf(rows, scores, posLabel)) : void 0
    };
  });
  const comparisons = rows && !rows.sets && !isWeighted ? ifAllowed("comparison", () => compare(models, rows, posLabel)) ?? [] : [];
  return { models: analysed, comparisons, notes, reading };
}
function intervalsOf({ matrix }, posLabel) {
  if (!matrix) return void 0;
  const binary = posLabel !== void 0 && {
    precision: matrix.interval("precision", { posLabel }),
    recall: matrix.interval("recall", { posLabel }),
    f1: matrix.interval("f1", { posLabel })
  };
  return {
    ...binary,
    accuracy: matrix.interval("accuracy"),
    weightedF1: matrix.interval("f1", { average: "weighted" }),
    macroF1: matrix.interval("f1", { average: "macro" })
  };
}
function areasOf({ truth, labels, weights: sampleWeight }, { data, columns, labels: scored }, positive) {
  const indexOf = new Map(labels.map((label, index) => [label, index]));
  const codes = scored.map((label, column) => indexOf.get(label) ?? labels.length + column);
  const only = (kept) => {
    if (kept.length === columns) return data;
    const picked = data.slice(0, truth.length * kept.length);
    for (let at = 0; at < picked.length; at++) {
      picked[at] = data[Math.floor(at / kept.length) * columns + kept[at % kept.length]];
    }
    return picked;
  };
  if (columns > 2) {
    const present = new Set(truth);
    const kept = [...codes.keys()].filter((column) => present.has(codes[column]));
    const matrix = { data: only(kept), columns: kept.length };
    const options = { labels: kept.map((column) => codes[column]), sampleWeight };
    return [
      {
        rocAuc: rocAucScore(truth, matrix, options),
        averagePrecision: averagePrecisionScore(truth, matrix, options)
      }
    ];
  }
  const wanted = [...scored.keys()].filter(
    (column) => !scored.includes(positive ?? NaN) || scored[column] === positive
  );
  return wanted.map((column) => {
    const { rocAuc, averagePrecision, best } = thresholdTable(truth, only([column]), {
      posLabel: codes[column],
      sampleWeight
    });
    return { label: scored[column], rocAuc, averagePrecision, bestThreshold: best };
  });
}
function compare(models, { labels, truth, predictions, weights }, posLabel) {
  const none = labels.indexOf(null);
  const isDropped = none >= 0 && models.every(({ matrix }) => !matrix?.labels.includes(null));
  const f1 = posLabel === void 0 ? { average: (
    /** @type {const} */
    "macro"
  ) } : { posLabel };
  const resamples = labels.length > 500 ? 200 : void 0;
  return models.slice(1).flatMap(({ name }, i) => {
    const [a, b] = [predictions[0], predictions[i + 1]];
    const counts = isDropped ? Float64Array.from(
      truth,
      (_, row) => a[row] === none || b[row] === none ? 0 : weights?.[row] ?? 1
    ) : weights;
    return [
      { metric: (
        /** @type {const} */
        "f1"
      ), ...f1 },
      { metric: (
        /** @type {const} */
        "accuracy"
      ) }
    ].map((options) => ({
      modelA: models[0].name,
      modelB: name,
      ...options,
      ...compareCounts({ labels, truth, a, b, counts }, { ...options, resamples })
    }));
  });
}

// js/cli/arguments.js
import { parseArgs } from "node:util";
var HELP = `Usage: f1-metrics FILE [PREDICTIONS_FILE] [OPTIONS]

Prints the confusion matrix, precision, recall and F1 of a table, two lists or a finished matrix.
It reads CSV and its kin, JSON, JSON Lines, .npy, .xlsx, gzip, and printouts from Python and R.
A FILE of "-", or none, is standard input. A COL is a column's name, or its position from 1.

Columns
  --true COL           The true labels
  --pred COL           The predictions; repeat it to compare models
  --score COL          The scores; repeat it for one column a class
  --count COL          How many rows each row stands for (--no-count: one each)
  --weight COL         Sample weights (--no-weight: ignore sample_weight)
  --id COL             What two tables are joined on (--no-id: pair rows by position)

Labels
  --positive LABEL     The positive class, which a lone score column belongs to
  --threshold X        Predict the positive class where score >= X
  --labels A,B,C       The classes' order; it also names score columns and a bare matrix
  --missing wrong|drop What a row with no prediction is (default: wrong)
  --multilabel         Rows of 0/1, and cells such as a;b, are sets of labels

Form
  --matrix truth-in-rows|truth-in-columns
  --header, --no-header
  --separator CHAR     One character, or "tab"
  --sheet NAME         A workbook's sheet, by name or position
  --encoding NAME      Such as gbk or utf-16le (default: utf-8)

Output
  --format text|json|markdown|csv|latex
  --digits N           Decimal places (default: 4)
  --keep-rows          Keep rows for AUC and model comparison, however large the input
  -h, --help
  -v, --version

Exit status: 0 done, 1 input refused, 2 wrong usage.
`;
var FORMATS = (
  /** @type {const} */
  ["text", "json", "markdown", "csv", "latex"]
);
var WITH_VALUE = "true count weight id positive threshold labels missing matrix separator sheet encoding format digits";
var FLAGS = "multilabel header no-header no-count no-weight no-id keep-rows";
var allOfType = (names, type) => Object.fromEntries(names.split(" ").map((name) => [name, { type }]));
var OPTIONS = {
  ...allOfType(WITH_VALUE, "string"),
  ...allOfType(FLAGS, "boolean"),
  pred: { type: "string", multiple: true },
  score: { type: "string", multiple: true },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" }
};
var wrongUsage = (message) => new F1Error("bad-option", message);
function withNegativeValues(given) {
  const args = [];
  for (const arg of given) {
    if (/^-[\d.]/.test(arg) && /^--[a-z]+$/.test(args.at(-1) ?? ""))
      args.push(`${args.pop()}=${arg}`);
    else args.push(arg);
  }
  return args;
}
function parse(args) {
  try {
    return parseArgs({ args: withNegativeValues(args), options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw wrongUsage(`${/** @type {Error} */
    error.message.split(/\.\s/)[0]}.`);
  }
}
function numberOf(name, text) {
  if (text.trim() === "" || Number.isNaN(Number(text))) throw badOption(name, text, "a number");
  return Number(text);
}
function parseArguments(args) {
  const { values, positionals: files } = parse(args);
  const {
    help,
    version,
    format = "text",
    digits = "4",
    "keep-rows": keepRows,
    ...given
  } = (
    /** @type {Record<string, any>} */
    values
  );
  if (files.length > 2) throw wrongUsage(`There are ${files.length} files. Give one or two.`);
  if (files[0] === "-" && files[1] === "-")
    throw wrongUsage("Only one file can be standard input.");
  if (!/^(?:\d|1[0-7])$/.test(digits))
    throw badOption("digits", digits, "a whole number from 0 to 17");
  for (const name of ["header", "count", "weight", "id"]) {
    if (!given[`no-${name}`]) continue;
    if (name in given) throw wrongUsage(`Give either --${name} or --no-${name}.`);
    given[name] = false;
    delete given[`no-${name}`];
  }
  if ("threshold" in given) given.threshold = numberOf("threshold", given.threshold);
  if ("labels" in given) given.labels = (given.labels.match(/"[^"]*"|[^,]+/g) ?? []).map(unquote);
  if (/^(?:tab|\\t)$/.test(given.separator)) given.separator = "	";
  const options = checkReadOptions({ ...given, keepRows });
  const output = { format: checkChoice("format", format, FORMATS), digits: Number(digits) };
  return { files, options, output, help: Boolean(help), version: Boolean(version) };
}

// js/cli/files.js
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
var CHUNK_BYTES = 2 ** 19;
var FIRST_PROGRESS_MS = 500;
var PROGRESS_MS = 100;
var CAUSES = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied"
};
function unreadable(path, error) {
  const message = `Cannot read ${show(path)}: ${CAUSES[error.code] ?? error.code}.`;
  return new F1Error("unreadable-file", message);
}
function openFile(path) {
  if (path === "-") return process.stdin;
  try {
    const file = openSync(path, "r");
    const stats = fstatSync(file);
    return {
      size: stats.isFile() ? stats.size : void 0,
      async *[Symbol.asyncIterator]() {
        const buffer = new Uint8Array(CHUNK_BYTES);
        try {
          for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
            yield buffer.subarray(0, length);
          }
        } catch (error) {
          throw unreadable(path, error);
        } finally {
          closeSync(file);
        }
      }
    };
  } catch (error) {
    throw unreadable(path, error);
  }
}
function progressLine(terminal, now = Date.now) {
  let next = now() + FIRST_PROGRESS_MS;
  let isShown = false;
  return {
    /** @param {Progress} progress */
    update({ bytes, totalBytes }) {
      if (now() < next) return;
      next = now() + PROGRESS_MS;
      isShown = true;
      const share = totalBytes ? ` (${Math.floor(100 * bytes / totalBytes)}%)` : "";
      terminal.write(`\rRead ${Math.round(bytes / 1e6)} MB${share}\x1B[K`);
    },
    clear() {
      if (isShown) terminal.write("\r\x1B[K");
    }
  };
}

// js/cli/output.js
var MOST_MATRIX_CLASSES = 20;
var WIDEST_MATRIX = 160;
var MOST_CONFUSIONS = 15;
var WIDEST_CELL = 60;
var nameOf = (label) => label === null ? "(no prediction)" : String(label);
function textTable({ header, groups }) {
  const rows = [header, ...groups.flat()].map((row) => row.map(printable));
  const widths = header.map(
    (_, i) => Math.min(WIDEST_CELL, Math.max(...rows.map((row) => displayWidth(row[i]))))
  );
  return rows.map(
    (row) => `${row.map((cell, i) => alignRight(cell, widths[i])).join("  ").trimEnd()}
`
  ).join("");
}
var TABLES = { text: textTable, markdown: markdownTable, latex: latexTable, csv: csvTable };
function matrixTable(matrix) {
  const { labels } = matrix;
  const names = labels.map(nameOf);
  if (labels.length <= MOST_MATRIX_CLASSES && (labels.length < 4 || names.join("  ").length <= WIDEST_MATRIX)) {
    const rows2 = matrix.toArray().map((row, i) => [names[i], ...row.map(formatCount)]);
    return {
      header: ["true \\ predicted", ...names],
      groups: [rows2.filter((_, i) => labels[i] !== null)]
    };
  }
  const commonest = [];
  for (const cell of matrix.toJSON().cells) {
    if (cell[0] === cell[1] || cell[2] <= commonest[MOST_CONFUSIONS - 1]?.[2]) continue;
    commonest.splice(commonest.findLastIndex((other) => other[2] >= cell[2]) + 1, 0, cell);
    commonest.splice(MOST_CONFUSIONS);
  }
  const rows = commonest.map(([t, p, count]) => [names[t], names[p], formatCount(count)]);
  return { header: ["commonest confusions: true", "predicted", "rows"], groups: [rows] };
}
function figureTable({ report, intervals, scores = [] }, positive, digits) {
  const row = (name, value, interval) => {
    if (value === void 0) return [];
    const ends = interval ? [interval.low, interval.high].map((end) => formatScore(end, digits)) : [];
    return [[name, formatScore(value, digits), ...intervals ? [ends.join(" to ")] : []]];
  };
  const own = report.classes.length <= 2 ? report.classes.find(({ label }) => label === positive) : void 0;
  const rows = [
    row(`precision of ${positive}`, own?.precision, intervals?.precision),
    row(`recall of ${positive}`, own?.recall, intervals?.recall),
    row(`F1 of ${positive}`, own?.f1, intervals?.f1),
    row(report.samples ? "subset accuracy" : "accuracy", report.accuracy, intervals?.accuracy),
    row("macro F1", report.macro.f1, intervals?.macroF1),
    row("weighted F1", report.weighted.f1, intervals?.weightedF1),
    row("F1 of macro averages", report.f1OfMacroAverages),
    row("Hamming loss", report.samples && report.hammingLoss),
    row("balanced accuracy", report.balancedAccuracy),
    row("MCC", report.mcc),
    row("kappa", report.kappa),
    ...scores.flatMap(({ label, rocAuc, averagePrecision, bestThreshold: best }) => {
      const of = label === void 0 ? "(macro)" : `of ${label}`;
      return [
        row(`ROC AUC ${of}`, rocAuc),
        row(`average precision ${of}`, averagePrecision),
        row(`best F1 ${of}, at threshold ${best?.threshold}`, best?.fscore)
      ];
    })
  ];
  return {
    header: ["figure", "value", ...intervals ? ["95% interval"] : []],
    groups: [rows.flat()]
  };
}
function comparisonTable(comparisons, digits) {
  const rows = comparisons.map(
    ({ modelA, modelB, verdict, difference, low, high, pValue, metric }) => [
      `${modelB} - ${modelA}`,
      metric === "accuracy" ? metric : verdict.details.average === "macro" ? "macro F1" : "F1",
      formatScore(difference, digits),
      `${formatScore(low, digits)} to ${formatScore(high, digits)}`,
      pValue < 1e-4 ? "< 0.0001" : formatScore(pValue, 4),
      { "a-better": `${modelA} is better`, "b-better": `${modelB} is better` }[verdict.code] ?? verdict.code.replaceAll("-", " ")
    ]
  );
  return {
    header: ["comparison", "figure", "difference", "95% interval", "p", "verdict"],
    groups: [rows]
  };
}
function describe({ kind, inputs, rowsRead, rowsUsed, axes }) {
  const forms = [...new Set(inputs.map(({ form }) => form))].join(" and ");
  if (kind === "matrix") return `Read a matrix (${forms}), ${axes?.replaceAll("-", " ")}.`;
  const columns = inputs.flatMap(
    (input) => input.header || input.columns.length > 1 ? input.columns : []
  );
  const roles = ["true", "pred", "score", "count", "weight", "id"].flatMap((role) => {
    const names = [
      ...new Set(
        columns.filter((one) => one.role === role).map(({ name, position }) => name || `column ${position}`)
      )
    ];
    return names.length === 0 ? [] : `; ${role}: ${names.length > 4 ? `${names.length} columns` : names.join(", ")}`;
  });
  const used = rowsUsed === rowsRead ? "" : `, used ${rowsUsed}`;
  return printable(
    `Read ${rowsRead} row${rowsRead === 1 ? "" : "s"} (${forms})${used}${roles.join("")}.`
  );
}
var bigintsAsText = (_, value) => typeof value === "bigint" ? String(value) : value;
function render(analysis, { format, digits }) {
  if (format === "json") return { output: `${toJSON(analysis)}
`, remarks: "" };
  const { models, comparisons, notes, reading } = analysis;
  const isSeveral = models.length > 1;
  const write = TABLES[format === "csv" ? "text" : format];
  const blocks = models.flatMap((model) => [
    ...isSeveral ? [
      format === "text" || format === "csv" ? `== ${printable(model.name)} ==
` : write({ header: [model.name], groups: [] })
    ] : [],
    ...model.matrix && format !== "csv" ? [write(matrixTable(model.matrix))] : [],
    ...format === "csv" ? [] : [formatReport(model.report, { format, digits })],
    write(figureTable(model, reading.positive, digits))
  ]);
  if (comparisons.length > 0) blocks.push(write(comparisonTable(comparisons, digits)));
  const all = [
    ...notes,
    ...comparisons.flatMap((comparison) => comparison.notes),
    ...models.flatMap(
      ({ name, report }) => report.notes.map(
        (note) => isSeveral ? { ...note, message: `${name}: ${note.message}` } : note
      )
    )
  ];
  const lines = new Set(all.map(({ code, message }) => `Note: ${printable(message)} [${code}]
`));
  const remarks = [`${describe(reading)}
`, ...lines].join("");
  if (format !== "csv") return { output: blocks.join("\n"), remarks };
  return { output: csvOf(models, digits), remarks: [...blocks, remarks].join("\n") };
}
function toJSON({ models, ...rest }) {
  const texts = models.map(
    ({ name, matrix, ...more }) => `{"name":${JSON.stringify(name)},"matrix":${JSON.stringify(matrix)},${JSON.stringify(more, bigintsAsText).slice(1)}`
  );
  return `{"models":[${texts.join(",")}],${JSON.stringify(rest, bigintsAsText).slice(1)}`;
}
function csvOf(models, digits) {
  const reports = models.map(({ report }) => formatReport(report, { format: "csv", digits }));
  if (models.length === 1) return reports[0];
  const rows = reports.flatMap((report, i) => {
    const name = csvTable({ header: [models[i].name], groups: [] }).trimEnd();
    return report.trimEnd().split("\n").slice(1).map((row) => `${name},${row}
`);
  });
  return `model,${reports[0].split("\n", 1)[0]}
${rows.join("")}`;
}

// js/cli/main.js
var MOST_BYTES_KEPT = 5e8;
var LEAST_VALUES_KEPT = 4e6;
async function run(args) {
  const { files, options, output: style, help, version } = parseArguments(args);
  if (help) return { output: HELP, remarks: "" };
  if (version) {
    const manifest = createRequire(import.meta.url)("f1-metrics/package.json");
    return { output: `${manifest.version}
`, remarks: "" };
  }
  if (files.length === 0 && process.stdin.isTTY) throw wrongUsage("Give a file.");
  const sources = (files.length > 0 ? files : ["-"]).map(openFile);
  const bytes = sources.reduce((sum, { size = 0 }) => sum + size, 0);
  const keepRows = options.keepRows ?? Math.max(LEAST_VALUES_KEPT, bytes <= MOST_BYTES_KEPT ? bytes / 2 : 0);
  const progress = process.stderr.isTTY ? progressLine(process.stderr) : void 0;
  const [yTrue, yPred] = sources;
  const reading = readSources(
    { yTrue, yPred },
    { ...options, keepRows, onProgress: progress?.update },
    false
  );
  const result = await reading.finally(progress?.clear);
  for (const note of result.notes) {
    if (note.code === "rows-not-kept") note.message += " Add --keep-rows to keep them.";
  }
  return render(analyse(result), style);
}
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});
try {
  const { output, remarks } = await run(process.argv.slice(2));
  process.stdout.write(output);
  process.stderr.write(remarks && process.stderr.isTTY ? `
${remarks}` : remarks);
} catch (error) {
  if (!(error instanceof F1Error)) throw error;
  const isUsage = error.code === "bad-option";
  const hint = isUsage ? " See f1-metrics --help." : "";
  process.stderr.write(`f1-metrics: ${printable(error.message)}${hint} [${error.code}]
`);
  process.exitCode = isUsage ? 2 : 1;
  process.stdin.destroy();
}
