// Written by `npm run build:js` from the sources in js/.
import {
  CELL_LENGTH,
  CellLog,
  EmbeddedModule,
  F1Error,
  badOption,
  checkChoice,
  checkOptions,
  classificationReport,
  compareLabels,
  displayWidth,
  forEachCell,
  matrixOfPart,
  mergeCells,
  outOfMemory,
  show,
  showAll,
  tally,
  tooLarge
} from "./chunk-DYPJPKKO.js";

// js/read/growing-array.js
var GrowingArray = class {
  #type;
  #store;
  length = 0;
  /** @param {new (length: number) => T} type */
  constructor(type) {
    this.#type = type;
    this.#store = new type(0);
  }
  /** @param {ArrayLike<number>} values */
  push(values) {
    const length = this.length + values.length;
    if (length > this.#store.length) {
      const larger = new this.#type(Math.max(length, this.#store.length * 2));
      larger.set(this.values);
      this.#store = larger;
    }
    this.#store.set(values, this.length);
    this.length = length;
  }
  /** A view, not a copy. */
  get values() {
    return (
      /** @type {T} */
      this.#store.subarray(0, this.length)
    );
  }
};

// js/read/limits.js
var HEAD_ROWS = 1e3;
var HEAD_CELLS = 5e4;
var headRowsOf = (length, width) => Math.min(length, HEAD_ROWS, Math.max(20, Math.ceil(HEAD_CELLS / width)));
var MIB = 2 ** 20;
var NOT_LABELS = "Check that the column holds labels, not ids or free text.";
var USE_CSV = "Save the rows as CSV or JSON Lines, which may be of any size.";
var LIMITS = {
  label: [32768, "bytes in a label", NOT_LABELS],
  labels: [1e6, "different labels (or 128 MiB of them) in a column", NOT_LABELS],
  ids: [5e6, "rows (or 128 MiB of ids) to join", "Put both sides in one table."],
  row: [16 * MIB, "bytes in a row", "Check the line ends, and leave out the longest column."],
  columns: [1e5, "columns", "Give each example a row of its own."],
  json: [256 * MIB, "bytes of JSON", USE_CSV],
  nesting: [100, "levels of nesting", "Give a list of labels, or of flat records."],
  text: [64 * MIB, "bytes in a printout or a matrix", USE_CSV],
  npy: [1024 * MIB, "bytes in a .npy file that is big-endian or stored by column", USE_CSV],
  sheet: [3e5, "rows in a sheet", USE_CSV],
  workbook: [512 * MIB, "bytes in an unpacked workbook", USE_CSV]
};
var limitOf = (name) => LIMITS[name][0];
function pastLimit(reason, place) {
  const [limit, what, mend] = LIMITS[reason];
  const error = tooLarge(what, limit, mend);
  if (place?.line) error.message = `Line ${place.line}: ${error.message}`;
  Object.assign(error.details, { reason }, place);
  return error;
}

// js/read/bytes/input.js
var Input = class {
  #chunks;
  /** @type {Uint8Array} The first chunk as it is, or a copy of all so far. */
  #held = new Uint8Array();
  #copies = new GrowingArray(Uint8Array);
  #isDrained = false;
  /** Bytes at the start that are no part of the data. */
  skipped = 0;
  /** @param {Chunks} chunks */
  constructor(chunks) {
    this.#chunks = chunks;
  }
  /**
   * The first bytes, until the next call: fewer than `length` only if there are no more.
   * @param {number} length
   * @returns {Promise<Uint8Array>}
   */
  async peek(length) {
    const end = this.skipped + length;
    while (this.#held.length < end && !this.#isDrained) {
      if (this.#copies.length === 0) this.#copy(this.#held);
      const { done, value } = await this.#chunks.next();
      if (done) this.#isDrained = true;
      else if (this.#held.length === 0) this.#held = value;
      else this.#copy(value);
    }
    return this.#held.subarray(this.skipped, end);
  }
  /** @param {Uint8Array} bytes */
  #copy(bytes) {
    this.#copies.push(bytes);
    this.#held = this.#copies.values;
  }
  /** The first few bytes, one character each. */
  async magic() {
    return String.fromCharCode(...await this.peek(16));
  }
  /** @param {Limit} limit */
  async whole(limit) {
    const bytes = await this.peek(limitOf(limit) + 1);
    if (bytes.length > limitOf(limit)) throw pastLimit(limit);
    return bytes;
  }
  /**
   * Everything, once.
   * @returns {Chunks}
   */
  async *chunks() {
    yield this.#held.subarray(this.skipped);
    yield* this.#chunks;
  }
};

// js/read/messages.js
var MOST_COLUMNS_LISTED = 30;
var some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
var named = ({ name, position }) => `column ${position}${name ? ` (${show(name)})` : ""}`;
function listed(columns) {
  const shown = columns.slice(0, MOST_COLUMNS_LISTED).map((column, i) => {
    const isNext = i > 0 && column.input !== columns[i - 1].input;
    return `${isNext ? "and in the predictions " : ""}${named(column)}`;
  });
  return `There are: ${shown.join(", ")}${columns.length > shown.length ? ", \u2026" : ""}.`;
}
var PICK = 'Give a name or a position in the options "true" and "pred".';
var ERRORS = {
  "bad-source": (d) => `The source is ${d.found}. Give text, bytes, a Blob or a stream.`,
  "bad-encoding": (d) => `The bytes are not ${d.encoding} text. Name their encoding in the option "encoding", such as gbk, utf-16le or windows-1252.`,
  "bad-file": {
    damaged: (d) => `This ${d.form} file is damaged or cut short. Save it again.`,
    unsupported: (d) => `This is ${d.form} data, which is not read. Save the labels as CSV.`,
    "npy-type": (d) => `The array's type is ${show(d.type)}. Save numbers, booleans or text, such as array.astype(str).`,
    shape: () => "The data has more than two dimensions. Flatten it to one label a row.",
    "no-table": () => "This holds no list of labels and no table."
  },
  "bad-row": {
    "too-few-fields": (d) => `Line ${d.line} has ${some(d.found, "field")}, not ${d.expected}.`,
    "too-many-fields": (d) => `Line ${d.line} has ${some(d.found, "field")}, not ${d.expected}. Put quotes around a cell that holds the separator.`,
    "unclosed-quote": (d) => `A quote in the row that starts on line ${d.line} is never closed.`,
    "unclosed-bracket": (d) => `The bracket on line ${d.line} is never closed.`,
    unexpected: (d) => `Line ${d.line} has ${show(d.value)}, which is not part of a list. Give the values themselves.`,
    json: (d) => `Line ${d.line} is not one whole JSON record.`,
    "not-a-number": (d) => `Line ${d.line} has ${show(d.value)} where a number belongs.`,
    weight: (d) => `Line ${d.line} needs a weight: a finite number, 0 or more.`,
    count: (d) => `Line ${d.line} has the count ${show(d.value)}. Give a number, 0 or more, without a thousands mark.`
  },
  "bad-label": {
    nested: () => "A label is an object or a nested list. Give text, a number or a list of those.",
    piece: (d) => `${show(d.value)} looks like a piece of a list, not a label. Give the whole list, with nothing around it.`,
    repeated: (d) => `A list holds ${show(d.value)} twice, so it is no set of labels. Flatten the lists to one label a row, or set the option "multilabel".`
  },
  "bad-matrix": {
    shape: () => 'The option "matrix" is set, but this is no matrix of counts.',
    outcomes: (d) => `Give each of TP, FP, FN and TN once, as a number; check ${d.outcome}.`,
    labels: (d) => `The option "labels" names ${d.found} classes; the matrix has ${d.expected}.`,
    cell: (d) => `The matrix has ${show(d.value)} where a count belongs.`,
    names: (d) => `The matrix's rows (${showAll(d.rowLabels)}) and columns (${showAll(d.columnLabels)}) are named differently. Give both the same class names, or say where the truth is in the option "matrix" to pair them in order.`,
    several: () => "This holds several confusion matrices. Give one at a time.",
    report: () => "This is a finished report, which no longer says which class was taken for which. Give the labels or the confusion matrix."
  },
  shortened: () => "This printout is shortened, so some of it is missing. Print it all: .tolist() in NumPy and torch, .to_csv() in pandas, .write_csv() in polars, write.csv() in R, JSON.stringify() in JavaScript.",
  "no-rows": {
    empty: () => "There are no rows.",
    "all-left-out": (d) => `Of ${some(d.rows, "row")}, none is left: each lacks a label or counts for 0.`,
    "no-match": (d) => `No ${show(d.name)} is in both tables.`
  },
  "one-list": () => "This is one list. Give both the true labels and the predictions.",
  "unequal-lengths": (d) => `The sides differ in length: ${some(d.yTrue, "true label")} against ${some(d.yPred, "prediction")}. Each row needs both.`,
  "unclear-columns": (d) => `Which columns hold the true labels and the predictions? ${listed(d.columns)} ${PICK}`,
  "unknown-column": (d) => `The option "${d.option}" is ${show(d.value)}, which is not exactly one free column. ${listed(d.columns)}`,
  "unknown-sheet": (d) => `There is no sheet ${show(d.value)}. There are: ${showAll(d.sheets)}.`,
  "unknown-label": (d) => `The option "${d.option}" has ${show(d.value)}, which is none of the classes: ${showAll(d.labels)}.`,
  "unclear-count": (d) => `Does ${named(d.column)} say how many rows each row stands for? If so, name it in the option "count"; if not, turn "count" off.`,
  "unclear-blanks": (d) => `The blanks in ${named(d.column)} look like merged cells, which stand for the label above them. Write the label in every row, or set the option "missing" if those labels are missing.`,
  "unclear-subtotals": (d) => `The rows with no label in ${named(d.column)} add up the others, so they look like subtotals. Remove them, or set the option "missing" if those labels are missing.`,
  "unclear-header": {
    again: (d) => `The first row looked like a header, but ${show(d.value)} comes again as a label. Turn the option "header" on or off.`,
    zero: () => 'Both lists start with a 0 that is unlike the other labels, and pandas writes 0 above a column with no name. Turn the option "header" on or off.'
  },
  "unclear-order": (d) => `Both tables have the column ${show(d.name)}, in different orders. Name it in the option "id" to join on it, or turn "id" off to pair rows by position.`,
  "duplicate-id": (d) => `Line ${d.line} has the id ${show(d.value)}, which is empty or came before, so the tables cannot be joined. Turn the option "id" off to pair rows by position.`,
  "not-labels": {
    ids: (d) => `In ${named(d.column)}, ${d.rows} rows have ${d.distinct} different values: these are ids or free text, not labels. ${PICK}`,
    scores: (d) => `In ${named(d.column)}, values such as ${d.value} look like scores, not labels. Name scores in the option "score", and labels in "true" and "pred".`
  },
  "needs-multilabel": () => 'Each row has several values. If they are sets of labels, set the option "multilabel"; otherwise give one label a row, such as the argmax.',
  "needs-threshold": (d) => `The scores run from ${d.low} to ${d.high}, so they are not probabilities. Say where to cut them in the option "threshold" (0 for logits).`,
  "unclear-classes": {
    "which-class": (d) => `Which class do the scores belong to? Name one of ${showAll(d.labels)} in the option "positive".`,
    "many-classes": (d) => `One score a row cannot choose among ${showAll(d.labels)}. Give predictions, or a score for each class.`,
    "which-columns": (d) => `The ${d.count} score columns do not say which of ${showAll(d.labels)} each belongs to. List their classes in the option "labels".`,
    confidence: (d) => `No value in ${named(d.column)} is below 0.5, so it looks like the confidence in whichever class was predicted. Name the predictions in the option "pred", or this column in the option "score".`,
    threshold: () => 'The option "threshold" cuts the score of one class. Name that column in the option "score".'
  }
};
var NOTES = {
  "coded-differently": (d) => `The two sides look differently coded: the truth has ${showAll(d.trueLabels)}, and the predictions ${showAll(d.predictedLabels)}. The scores mean little until they match.`,
  "normalized-matrix": (d) => `Each ${d.side} class adds up to the same ${d.total}, so the classes' sizes are lost. Only ${d.side === "true" ? "recall" : "precision"} is sure; the rest takes the classes as equally large.`,
  "maybe-multilabel": (d) => `${show(d.value)} counts as one class. If it is a set of labels, set the option "multilabel".`,
  "swapped-inputs": () => "By their names, the first input holds the predictions and the second the truth. They were read that way.",
  "guessed-columns": (d) => `Read ${named(d.truth)} as the truth and ${named(d.prediction)} as the prediction. The options "true" and "pred" change that.`,
  "guessed-header": (d) => `Read the first row (${showAll(d.names)}) as a header. Turn the option "header" off if it is data.`,
  "maybe-header": (d) => `Counted the first line (${show(d.value)}) as a label, though it never comes again. Turn the option "header" on if it is a name.`,
  "guessed-axes": {
    square: () => 'Read the rows as the true classes. The option "matrix" changes that.',
    binary: (d) => `Read the rows as the true classes, and the bottom right cell (${d.tp}) as TP, as scikit-learn does: F1 is ${d.f1.toFixed(4)}. If TP is the top left cell (${d.otherTp}), as in many textbooks, F1 is ${d.otherF1.toFixed(4)}. The options "matrix" and "positive" change that.`
  },
  "cut-scores": {
    half: (d) => `Predicted ${show(d.label)} where its score is above 0.5, in ${some(d.rows, "row")}. The option "threshold" changes that.`,
    threshold: (d) => `Predicted ${show(d.label)} where its score is ${d.threshold} or more, in ${some(d.rows, "row")}.`,
    highest: (d) => `Predicted the class with the highest score in ${some(d.rows, "row")}.`,
    each: (d) => `Predicted each label whose score passes ${d.threshold}.`
  },
  "missing-truth": (d) => `Left out ${some(d.rows, "row")} with no true label.`,
  "missing-prediction": {
    wrong: (d) => `Counted ${some(d.rows, "row")} with no prediction in ${show(d.model)} as wrong. Set the option "missing" to drop to leave such rows out.`,
    drop: (d) => `Left out ${some(d.rows, "row")} with no prediction in ${show(d.model)}.`
  },
  "merged-spellings": (d) => `In ${some(d.rows, "row")}, predictions that differ from a class only by letter case or a final period count as that class: ${showAll(d.spellings)}.`,
  "similar-labels": (d) => `${showAll(d.labels)} differ only by letter case or a final period, and count as different classes.`,
  "missing-word-as-class": (d) => `Counted ${showAll(d.labels)} as a class, in ${some(d.rows, "cell")}. Leave a cell empty if its value is missing.`,
  "unlisted-classes": (d) => `The option "labels" sets the order only: ${showAll(d.labels)} follow those listed, and count too.`,
  joined: (d) => `Joined the tables on ${show(d.name)}: ${some(d.rows, "row")} in both, ${d.onlyTrue} only in the truth, ${d.onlyPredicted} only in the predictions.`,
  counted: (d) => `Read ${named(d.column)} as counts: ${some(d.rows, "row")} stand for ${d.total}.`,
  weighted: (d) => `Weighted ${some(d.rows, "row")} by ${named(d.column)}.`,
  "count-not-used": (d) => `Each row counts once. If ${named(d.column)} holds counts, name it in the option "count".`,
  "skipped-column": (d) => `Left out ${named(d.column)}, which shares no labels with the truth. The option "pred" can name it.`,
  "skipped-rows": {
    title: (d) => `Skipped ${some(d.rows, "row")} above the table.`,
    totals: (d) => `Left out ${some(d.rows, "row")} of totals (${show(d.value)}).`,
    other: (d) => `Left out ${some(d.rows, "line")} without both a true label and a prediction.`,
    header: (d) => `Left out ${some(d.rows, "row")} in which the header comes again.`
  },
  "picked-sheet": (d) => `Read the sheet ${show(d.sheet)}, of ${showAll(d.sheets)}. The option "sheet" changes that.`,
  "scores-left-out": {
    "unclear-classes": (d) => `Left out the scores in ${named(d.column)}: their class is unclear. The options "positive" and "labels" can name it.`,
    missing: (d) => `Left out the scores in ${named(d.column)}: some are missing or infinite.`,
    disagree: (d) => `Left out the scores in ${named(d.column)}: they do not rise with the predicted class. Name them in the option "score" to use them.`
  },
  "unused-option": (d) => `The option "${d.option}" does not apply to this input.`,
  "rows-not-kept": (d) => `The input has more than ${d.limit} values, so single rows were not kept. Curves and model comparison need them.`
};
function word(wordings, code, details) {
  const wording = wordings[code];
  return (typeof wording === "function" ? wording : wording[String(details.reason)])(details);
}
function fault(code, details = {}) {
  return new F1Error(code, word(ERRORS, code, details), details);
}
function note(code, details = {}) {
  return { code, message: word(NOTES, code, details), details };
}
function inOrder(notes) {
  const codes = Object.keys(NOTES);
  const distinct = new Map(notes.map((one) => [`${one.details.input}${one.message}`, one]));
  return [...distinct.values()].sort((a, b) => codes.indexOf(a.code) - codes.indexOf(b.code));
}
function blame(error, input) {
  if (error instanceof F1Error && !error.code.endsWith("-option")) error.details.input ??= input;
  return error;
}

// js/read/bytes/source.js
var CHUNK_BYTES = 2 ** 20;
var BUSY_MS = 40;
var toBytes = (text) => new TextEncoder().encode(text);
function sizeOf(source) {
  return typeof source === "string" ? source.length : source?.byteLength ?? source?.size;
}
function isSource(value) {
  return typeof value === "string" || value?.byteLength >= 0 || [value?.stream, value?.getReader, value?.[Symbol.asyncIterator]].some(
    (method) => typeof method === "function"
  );
}
async function* chunksOfStream(stream) {
  const reader = stream.getReader();
  try {
    for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value;
  } finally {
    reader.cancel().catch(() => {
    });
  }
}
function partsOf(source) {
  if (typeof source?.stream === "function") return chunksOfStream(source.stream());
  if (typeof source?.getReader === "function") return chunksOfStream(source);
  return source?.[Symbol.asyncIterator] ? source : [source];
}
async function* chunksOf(source, advance, signal) {
  let half = "";
  for await (const given of untilAborted(partsOf(source), signal)) {
    const part2 = typeof given === "string" ? given : viewOf(given);
    for (let at = 0; at < part2.length; at += CHUNK_BYTES) {
      await advance(Math.min(CHUNK_BYTES, part2.length - at));
      if (typeof part2 !== "string") {
        yield part2.subarray(at, at + CHUNK_BYTES);
        continue;
      }
      const text = half + part2.slice(at, at + CHUNK_BYTES);
      half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
      yield toBytes(half ? text.slice(0, -1) : text);
    }
  }
}
async function* untilAborted(parts, signal) {
  const iterator = (parts[Symbol.asyncIterator] ?? parts[Symbol.iterator]).call(parts);
  let stop = () => {
  };
  const onAbort = () => stop();
  signal?.addEventListener("abort", onAbort);
  try {
    for (; ; ) {
      signal?.throwIfAborted();
      const { done, value } = await new Promise((resolve, reject) => {
        stop = () => reject(signal?.reason);
        Promise.resolve(iterator.next()).then(resolve, reject);
      });
      if (done) return;
      yield value;
    }
  } finally {
    signal?.removeEventListener("abort", onAbort);
    iterator.return?.().catch(() => {
    });
  }
}
function viewOf(part2) {
  if (!(part2?.byteLength >= 0) || part2.BYTES_PER_ELEMENT > 1) {
    throw fault("bad-source", { found: show(part2) });
  }
  return new Uint8Array(part2.buffer ?? part2, part2.byteOffset, part2.byteLength);
}
function pacer({ signal, onProgress }, totalBytes) {
  let bytes = 0;
  let rested = Date.now();
  return async (more) => {
    bytes += more;
    if (more > 0) onProgress?.({ bytes, totalBytes });
    if ((signal || onProgress) && Date.now() - rested > BUSY_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      rested = Date.now();
    }
    signal?.throwIfAborted();
  };
}
async function* gunzipped(chunks) {
  let sourceError;
  const packed = new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next().catch((error) => {
        sourceError = error;
        throw error;
      });
      if (done) controller.close();
      else controller.enqueue(new Uint8Array(value));
    }
  });
  try {
    yield* chunksOfStream(packed.pipeThrough(new DecompressionStream("gzip")));
  } catch {
    throw sourceError ?? fault("bad-file", { reason: "damaged", form: "gzip" });
  }
}
function decoderFor(encoding = "utf-8") {
  let decoder;
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch {
    throw badOption("encoding", encoding, "the name of an encoding, such as gbk or utf-16le");
  }
  return (bytes, isPart = false) => {
    try {
      return decoder.decode(bytes, { stream: isPart });
    } catch {
      throw fault("bad-encoding", { encoding });
    }
  };
}
async function* asUtf8(chunks, encoding) {
  const decode = decoderFor(encoding);
  for await (const chunk of chunks) yield toBytes(decode(chunk, true));
  yield toBytes(decode());
}

// js/read/bytes/text.js
var HEAD_BYTES = 2 ** 15;
var WHOLE_BYTES = 2 ** 18;
var LEAST_LINES = 50;
var MOST_LINES = 300;
var LINE_END = /\r\n|\n|\r/;
var OPENING_FENCE = /^(?:[^"\r\n]*(?:\r\n|\n|\r(?!\n))){0,4}? *(?:```|~~~)[\w -]*(?:\r\n|\n|\r)/;
var CLOSING_FENCE = /^ *(?:```|~~~) *$/m;
var lineCount = (text) => text.split(LINE_END).length - 1;
async function openText(input, firstLine = 1) {
  if ((await input.magic()).startsWith("\xEF\xBB\xBF")) input.skipped += 3;
  for (let size = HEAD_BYTES; ; size *= 2) {
    const bytes = await input.peek(Math.max(size, WHOLE_BYTES));
    const isWhole = bytes.length < Math.max(size, WHOLE_BYTES);
    const head = decoderFor()(isWhole ? bytes : bytes.subarray(0, size), !isWhole);
    const lines = head.split(LINE_END, MOST_LINES);
    const wanted = size < WHOLE_BYTES ? MOST_LINES : LEAST_LINES;
    const isOneValue = lines.length === 1 && size >= WHOLE_BYTES && /^\s*[[{]/.test(head);
    if (!isWhole && lines.length < wanted && size < limitOf("row") && !isOneValue) continue;
    if (!isWhole && lines.length > 1) lines.pop();
    if (/\0[^\0]\0/.test(lines[0])) throw fault("bad-encoding", { encoding: "utf-8" });
    const fence = firstLine === 1 ? OPENING_FENCE.exec(head)?.[0] : void 0;
    if (fence) {
      const line = 1 + lineCount(fence);
      if (isWhole) return textOf(head.slice(fence.length).split(CLOSING_FENCE, 1)[0], line);
      input.skipped += toBytes(fence).length;
      return openText(input, line);
    }
    let text = isWhole ? head : void 0;
    const whole = async (limit) => {
      const all = await input.whole(limit);
      text ??= decoderFor()(all);
      return firstLine > 1 ? text.split(CLOSING_FENCE, 1)[0] : text;
    };
    return { input, bytes: new Uint8Array(bytes), head, lines, isWhole, firstLine, whole };
  }
}
function textOf(text, firstLine) {
  return openText(new Input(chunksOf(text, async () => {
  })), firstLine);
}

// js/read/cells.js
var NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
var MISSING_WORD = /^(?:(?:np\.|numpy\.|math\.|pd\.)?na[nt]?|#?n\/a|none|null|nil|undefined|\\n|-|\?|\.)$/i;
var SCALAR = /^(?:(?:np|numpy)\.\w+\((['"]?)(.*)\1\)|tensor\(([^,[]*)(?:,.*)?\))$/;
var INVISIBLE = /\x1b\[[\d;]{0,20}m|[\0\u200b\u200e\u200f\u2060\ufeff]/g;
var isEmpty = (cell) => cell === null || cell === void 0 || cell === "";
var isBlankRow = (row) => row.every(isEmpty);
function joined(rows) {
  const cells = new Array(rows.reduce((sum, row) => sum + row.length, 0));
  let at = 0;
  for (const row of rows) for (let i = 0; i < row.length; i++) cells[at++] = row[i];
  return cells;
}
function usedWidth(row) {
  let width = row.length;
  while (width > 0 && isEmpty(row[width - 1])) width--;
  return width;
}
var filledIn = (row) => row.filter((cell) => !isEmpty(cell));
var isMissingWord = (text) => MISSING_WORD.test(text);
var isInteger = (text) => /^(?:0|-?[1-9]\d*)$/.test(text);
var isNumber = (text) => NUMBER.test(text);
var isFraction = (text) => isNumber(text) && !Number.isInteger(Number(text));
var isBoolean = (text) => /^(?:true|false)$/i.test(text);
function checkLabel(cell, lineOf) {
  if (typeof cell === "string" && cell.length > limitOf("label")) {
    throw pastLimit("label", { line: lineOf() });
  }
  if (Array.isArray(cell) ? cell.some(isObject) : isObject(cell)) {
    throw fault("bad-label", { reason: "nested", line: lineOf() });
  }
}
var isObject = (cell) => typeof cell === "object" && cell !== null;
function unquote(field) {
  const text = field.trim();
  const isQuoted = text.length > 1 && text[0] === '"' && text.endsWith('"');
  return isQuoted ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}
function spell(cell) {
  if (typeof cell === "number") {
    if (Number.isNaN(cell)) return "";
    return String(Math.abs(cell) >= 1e21 && Number.isFinite(cell) ? BigInt(cell) : cell);
  }
  if (typeof cell === "object" || cell === void 0) {
    return Array.isArray(cell) ? `[${cell.map((item) => spell(flat(item)))}]` : cell ? "{\u2026}" : "";
  }
  let text = String(cell).trim();
  if (/^\w*$/.test(text) && !/^\d+e/i.test(text)) return text;
  if (/[^ -~]| {2}/.test(text)) text = plain(text);
  const scalar = SCALAR.exec(text) ?? /^(?:np\.(True|False)_|'([^']*)'|="(.*)")$/.exec(text);
  if (scalar) text = (scalar[3] ?? scalar[2] ?? scalar[1]).trim();
  if (text === "<NA>") return "";
  const number = /^[+-]?\d+,\d+(?:e[+-]?\d+)?$/i.test(text) ? withPoint(text) : text;
  if (!isNumber(number) || /^[+-]?0\d/.test(number)) return text;
  if (/e/i.test(number)) return /[.+-]/.test(number) && +number < 1e21 ? spell(+number) : text;
  const whole = /^\+?(-?\d+)(?:\.0*)?$/.exec(number);
  return whole ? whole[1].replace(/^-0$/, "0") : number;
}
var flat = (item) => Array.isArray(item) ? {} : item;
var withPoint = (text) => /^-?0,|,00?$|,\d{4}|e/i.test(text) ? text.replace(",", ".") : text;
function plain(text) {
  const folded = (/\p{M}{32}/u.test(text) ? text : text.normalize("NFC")).replace(INVISIBLE, "").replace(/\s+/g, " ").replace(/[０-９Ａ-Ｚａ-ｚ＿－．＋]/g, (wide) => wide.normalize("NFKC")).trim();
  return folded.replace(/^−(?=\d)/, "-");
}
function loosely(text) {
  const bare2 = text.length > 1 ? text.replace(/[.。]$/, "") : text;
  return bare2.length === 1 ? bare2 : bare2.toLowerCase();
}
function asDigit(text) {
  return isBoolean(loosely(text)) ? String(Number(loosely(text) === "true")) : text;
}
function toNumber(cell) {
  if (typeof cell === "number") return cell;
  const text = asDigit(spell(cell)).replace(/^\[([^,]+)\]$/, "$1").replace(",", ".");
  if (isNumber(text)) return Number(text);
  if (text === "" || isMissingWord(text)) return NaN;
  if (/^[+-]?inf(?:inity)?$/i.test(text)) return text[0] === "-" ? -Infinity : Infinity;
  const percent = text.slice(0, -1).trim();
  return text.endsWith("%") && isNumber(percent) ? Number(percent) / 100 : void 0;
}
function numberIn(cell, { name, isOptional }, line) {
  const number = toNumber(cell);
  if (number !== void 0 || isOptional || cell === name) return number ?? NaN;
  throw fault("bad-row", { reason: "not-a-number", line, value: spell(cell) });
}
function toCount(cell, separator) {
  const text = typeof cell === "string" ? cell.trim() : "";
  if (typeof cell === "boolean" || isBoolean(text)) return void 0;
  if (separator === ";" && /^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return void 0;
  const isGrouped = /^[1-9]\d{0,2}(?:(?:[,' \u00a0\u202f]\d{3})+|(?:\.\d{3}){2,})$/.test(text);
  const count = isGrouped ? Number(text.replace(/\D/g, "")) : toNumber(cell);
  return count !== void 0 && count >= 0 && count < Infinity ? count : void 0;
}

// js/read/names.js
var anyWord = (words) => new RegExp(`(?:^| )(?:${words.replaceAll(" ", "|")})(?: |$)`);
var TRUTH = anyWord(
  "y?true truths? groundtruth gt actuals? gold golden obs observed expected targets? ref references? ytest"
);
var PREDICTION = anyWord("y?preds? predict predicts predicted predictions? yhat \u0177 scored");
var WEAK = anyWord("labels? class classes category y tags?");
var PROBABILITY = anyWord("y?probs? y?probas? probability probabilities logits? softmax");
var SCORE = anyWord("scores? conf confidence decision");
var CONFIDENCE = anyWord("conf confidence max top");
var REMARK = anyWord(
  "correct ok wrong error match time ms latency date rank len length num count"
);
var LONGEST_NAME = 80;
var SHORT_NAME = 12;
var MOST_REMEMBERED = 500;
function remembering(work) {
  const known = /* @__PURE__ */ new Map();
  return (name) => {
    if (typeof name !== "string" || name.length > SHORT_NAME) return work(name);
    if (known.size === MOST_REMEMBERED) known.clear();
    if (!known.has(name)) known.set(name, work(name));
    return (
      /** @type {T} */
      known.get(name)
    );
  };
}
var wordsOf = remembering((name) => {
  const spaced = spell(name).slice(0, LONGEST_NAME).replace(/([a-z])(?=[A-Z\d])|(\d)(?=[a-zA-Z])/g, "$& ").toLowerCase().replace(/^(?:true|actual|pred(?:icted)?)(?=label|class)/, "$& ");
  return (spaced.match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
});
var roleOf = remembering((name) => {
  const words = wordsOf(name);
  if (/^(?:count of|计数项) /.test(words)) return void 0;
  if (PROBABILITY.test(words) || /概率|置信/.test(words)) return "score";
  if (PREDICTION.test(words) || /\by hat\b|预测|預測/.test(words)) {
    return REMARK.test(words) || /正确/.test(words) ? void 0 : "pred";
  }
  if (TRUTH.test(words) || /^y (?:test|val|valid)$|^(?:y )?real(?: (?:labels?|class|values?|y))?$|真实|实际|标注|真值|标准答案|真實|實際/.test(
    words
  )) {
    return "true";
  }
  if (isScoreName(name)) return "score";
  return WEAK.test(words) || /标签|类别|標籤/.test(words) ? "weak" : void 0;
});
function subjectOf(name) {
  return wordsOf(name).replace(/真实|实际|标注|预测|标签|类别|结果|值/g, " ").split(" ").filter((word2) => word2 && !roleOf(word2) && !/^(?:ground|hat|test)$/.test(word2)).join(" ");
}
var mentionsPrediction = (name) => PREDICTION.test(wordsOf(name));
var isSideName = (name) => ["true", "pred"].includes(roleOf(name) ?? "");
function sidesAmong(names) {
  const roles = names.map(roleOf);
  const places = (
    /** @type {const} */
    ["true", "pred"].map(
      (role) => roles.indexOf(roles.includes(role) ? role : "weak")
    )
  );
  return places.includes(-1) || places[0] === places[1] ? void 0 : places;
}
function isScoreName(name) {
  const words = wordsOf(name);
  return PROBABILITY.test(words) || SCORE.test(words) || /^p(?: |$)|概率|置信|得分|分数/.test(words);
}
var isConfidenceName = (name) => CONFIDENCE.test(wordsOf(name)) || /置信/.test(name);
var isIdName = (name) => /(?:^| )id$|[^ -~]id$/.test(wordsOf(name));
function isIndexName(name) {
  const isWord2 = /^(?:index|idx|row|no|unnamed 0|序号|编号)$/.test(wordsOf(name));
  return isWord2 || name === "#" || isIdName(name) && !isCountName(name);
}
function isCountName(name) {
  return /^(?:counts?(?: 1| star)?|row count|cnt|n|len|freq|frequency|数量|计数|频数|次数|个数|(?:count of|计数项) .*)$/.test(
    wordsOf(name)
  );
}
var isWeightName = (name) => /^sample ?weights?$/.test(wordsOf(name));
var isKnownName = (name) => Boolean(roleOf(name)) || isIndexName(name);
function isTotalsWord(cell) {
  return /^(?:(?:grand |sub|row |column )?totals?|sum|all|overall|average|mean|accuracy|准确率|合计|总计|总和|总数|小计|汇总|平均)$/.test(
    wordsOf(cell)
  );
}
function isRateName(cell) {
  return /^(?:precision|recall|f ?1(?: score)?|support|accuracy|sensitivity|specificity|class error|error rate|召回率|精确率|准确率)$/.test(
    wordsOf(cell)
  );
}
function splitSide(name) {
  if (name.length > LONGEST_NAME) return void 0;
  const first = /^((?:y_|ground )?[a-z]+|预测|真实|实际)[为:：=_. (]*(.+?)\)?$/i.exec(name);
  const last = /^(.+?)[_. (（]+((?:ground )?[a-z]+|预测|真实|实际)值?[)）]?$/i.exec(name);
  for (const [word2, rest] of [
    // In `True (predicted)`, the first word is the class.
    /^true$/i.test(first?.[1] ?? "") && isSideName(last?.[2]) ? [] : [first?.[1], first?.[2]],
    [last?.[2], last?.[1]]
  ]) {
    const side = roleOf(word2);
    if (rest && (side === "true" || side === "pred")) return { side, rest };
  }
  return void 0;
}

// js/read/columns/header.js
var MOST_TITLES = 30;
var MOST_NAMES = 50;
var MOST_WORDS = 6;
function commonestWidth(rows) {
  const counts = /* @__PURE__ */ new Map();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
var isWord = (cell) => typeof cell === "string" && !isNumber(spell(cell)) && !isMissingWord(cell) && cell !== "";
var isWholeFloat = (cell) => typeof cell === "string" && /^-?\d+\.0$/.test(cell);
function isName(cell, options) {
  if (!isWord(cell)) return false;
  const { true: truth, pred, score, count, weight, id } = options;
  if ([truth, pred, score, count, weight, id].flat().includes(
    /** @type {string} */
    cell
  ))
    return true;
  const words = wordsOf(cell);
  const isClass = words === "no" || roleOf(cell) === "weak" && /\d$| [a-z]$/.test(words);
  return isKnownName(cell) && words.split(" ").length <= MOST_WORDS && !isClass;
}
function comesAgain(cell, row, rows) {
  const having = rows.filter((other) => other.includes(cell));
  const names = having.length > 0 ? row.filter((one) => roleOf(one) && !isBoolean(String(one))) : [];
  const canRepeat = new Set(names).size > 1 && names.some(isSideName);
  return having.some((other) => !canRepeat || row.some((one, i) => one !== other[i]));
}
function looksLikeHeader(row, below, isPair) {
  const names = filledIn(row);
  const columns = row.map((_, i) => below.map((cells) => spell(cells[i])).filter(Boolean));
  if (below.length === 0 || new Set(names).size < names.length) return false;
  const isIndexed = isEmpty(row[0]) && new Set(columns[0]).size === below.length;
  if (names.every((name, i) => name === String(i))) {
    if (isEmpty(row[0])) return isIndexed;
    const isUnlike = (column, i) => !column.every(isInteger) || below.every((cells) => isWholeFloat(cells[i]));
    return columns.every(isUnlike) && !below.flat().includes("0");
  }
  const isShare = (text) => Number(text) >= 0 && Number(text) <= 1;
  const shares = columns.slice(Number(isIndexed));
  const classes = names.map(spell);
  if (classes.length > 1 && classes.every(isInteger) && !classes.every(isShare)) {
    return shares.every((column) => column.every(isShare) && column.some(isFraction));
  }
  if (isIndexed && row.length === 2 && row[1] === "x" && columns[0][0] === "1") return true;
  const seen = new Set(joined(columns).map(loosely));
  const words = names.filter(isWord);
  if (words.length < names.length || words.some((name) => seen.has(loosely(spell(name)))))
    return false;
  const isShared = seen.size < columns.reduce((sum, column) => sum + new Set(column).size, 0);
  const isAboveNumbers = columns.some(
    (column, i) => isWord(row[i]) && column.length > 0 && column.every(isNumber)
  );
  return isShared || isIndexed && columns[0].every(isInteger) || isAboveNumbers || isPair && columns.some((column) => new Set(column).size * 3 < column.length);
}
function findTop(head, { options, isPair }) {
  const filled = [...head.keys()].filter((i) => !isBlankRow(head[i]));
  const top = filled.slice(0, MOST_TITLES);
  const below = (at) => filled.filter((i) => i > at).map((i) => head[i]);
  const width = commonestWidth(filled.map((i) => head[i]));
  const namesIn = (at) => {
    const names = head[at].filter((cell) => isName(cell, options));
    const rows = names.length > 0 ? filled.filter((i) => i !== at).map((i) => head[i]) : [];
    let count = 0;
    for (const name of new Set(names.slice(0, MOST_NAMES)))
      if (count < 2 && !comesAgain(name, head[at], rows)) count++;
    return count;
  };
  const isTitle = (at) => {
    const cells = filledIn(head[at]);
    const isShort = cells.length < 2 || head[at].length < width - 1 || head[at].length > width;
    const isIndexed = head[at].length === width && cells.length === 1 && head[at][0] === "" && width === 2;
    if (!isShort || isIndexed || below(at).length === 0 || !cells.some(isWord)) return false;
    const others = new Set(joined(below(at)));
    return !cells.some((cell) => others.has(cell));
  };
  const first = top.find((at) => !isTitle(at)) ?? top[0] ?? 0;
  if (options.header === false || top.length === 0) return { at: first, header: "none" };
  const repeatsIn = (at, counts) => head[at].slice(0, MOST_NAMES).filter((cell, i) => counts(cell) && filled.some((row) => row > at && head[row][i] === cell)).length;
  const named2 = top.find((at) => namesIn(at) >= 2);
  if (named2 !== void 0) {
    const data = top.filter((at) => at < named2 && repeatsIn(at, (cell) => !isEmpty(cell)) >= 2);
    const isPlain = head[named2].some((cell) => isSideName(cell) && subjectOf(spell(cell)) === "");
    if (data.length <= Number(isPlain)) return { at: named2, header: "known" };
  }
  const once = top.find(
    (at) => at <= first && namesIn(at) === 1 && (at === first || head[at].length === width - 1) && repeatsIn(at, (cell) => isWord(cell) && !isName(cell, options)) < Math.max(1, width / 2)
  );
  if (options.header || once !== void 0) return { at: once ?? first, header: "known" };
  const sides = head[first].filter((cell) => isName(cell, options) && !isBoolean(String(cell)));
  if (["true", "pred"].every((side) => sides.some((cell) => roleOf(cell) === side))) {
    throw fault("unclear-header", { reason: "again", value: spell(sides[0]) });
  }
  const pad = Array(Math.max(0, width - head[first].length)).fill("");
  const isHeader2 = looksLikeHeader([...pad, ...head[first]], below(first), isPair);
  return { at: first, header: isHeader2 ? "guessed" : "none" };
}
function isSecondHeader([row = [], ...below], header, { options }) {
  const cells = filledIn(row);
  const isRule2 = cells.every((cell) => /^[-=:]{3,}$/.test(spell(cell)));
  const sides = row.filter(
    (cell, i) => isName(cell, options) && roleOf(cell) === roleOf(header[i])
  );
  const isNames = new Set(sides.filter(isSideName).map(roleOf)).size > 1;
  return cells.length > 1 && below.length > 0 && (isRule2 || isNames && !below.some((other) => other.some((cell) => sides.includes(cell))));
}

// js/read/matrix/axes.js
function sidesIn(cells) {
  const words = cells.filter((cell) => !isCountName(cell)).map(wordsOf).join(" ").replace("y hat", "yhat").replace("y test", "ytest");
  const roles = words.split(/ |(?=预测|真实|实际)/).map(roleOf);
  return [...new Set(roles.filter((role) => role === "true" || role === "pred"))];
}
function withoutSide(names) {
  const parts = names.map(splitSide);
  const side = parts[0]?.side;
  const isShared = side && parts.every((part2) => part2?.side === side);
  return isShared ? { side, names: parts.map((part2) => spell(part2?.rest)) } : { side: void 0, names };
}
function axesOf(rowSide, columnSide) {
  if (rowSide === columnSide) return void 0;
  return rowSide === "true" || columnSide === "pred" ? "truth-in-rows" : "truth-in-columns";
}
function sidesInCorner(cells, areRowsNamed) {
  const text = cells.map(spell).join(" ");
  const parts = /^label_prediction$/i.test(text) ? text.split("_") : text.split(/[\\/|]/);
  const [first, second] = parts.map((part2) => sidesIn([part2])[0]);
  const sides = parts.length === 2 && first !== second ? [first, second] : sidesIn(cells);
  const [across, down] = [/→|->/, /↓/].map((arrow) => text.search(arrow));
  if (sides.length === 1) return areRowsNamed || across >= 0 ? [void 0, sides[0]] : sides;
  const isTurned = across >= 0 && (down >= 0 ? across < down : parts.length === 2 && across < parts[0].length);
  return isTurned ? sides.toReversed() : sides;
}
function withoutCaption(axis, other) {
  if (axis.side || !other.side) return axis;
  const names = axis.names.map(
    (name) => name.slice(0, 200).replace(/^[^:：]+[:：] ?| ?[(（][^()（）]+[)）]$/, "")
  );
  const isShorter = names.every((name, i) => name !== axis.names[i]);
  return isShorter && names.some((name) => other.names.includes(name)) ? { ...axis, names } : axis;
}

// js/read/matrix/margins.js
var LEAST_TOTAL = 10;
function endsInSum(numbers) {
  const sum = numbers.slice(0, -1).reduce((total, count) => total + count, 0);
  return Math.abs(sum - numbers[numbers.length - 1]) <= 1e-6 * sum;
}
var hasMargins = (counts) => counts.every(endsInSum) && counts[0].every((_, j) => endsInSum(counts.map((row) => row[j])));
var classIn = (name) => loosely(asDigit(splitSide(name)?.rest ?? name));
function withoutMargins(rowNames, columnNames, countAt) {
  const names = [rowNames, columnNames];
  const keys = names.map((axis) => axis.map(classIn));
  const sets = keys.map((axis) => new Set(axis));
  const isPaired = (axis, index) => sets[1 - axis].has(keys[axis][index]);
  const lineAt = (axis, index, across) => across.map((other) => (axis ? countAt(other, index) : countAt(index, other)) ?? NaN);
  const paired = keys.map(
    (own, axis) => [...own.keys()].filter((i) => isPaired(axis, i) && !isRateName(own[i]))
  );
  const isCounts = paired[0].every((i) => !lineAt(0, i, paired[1]).some((count) => count % 1));
  const kept = names.map(
    (own, axis) => [...own.keys()].filter((i) => {
      const isNamedSo = isRateName(own[i]) || own[i].includes("%");
      if (isNamedSo !== isPaired(axis, i)) return !isNamedSo;
      if (!isCounts) return !(isNamedSo && isTotalsWord(own[i]));
      return !lineAt(axis, i, paired[1 - axis]).some((count) => count % 1);
    })
  );
  const lasts = kept.map((own) => own.at(-1) ?? 0);
  const words = lasts.map((i, axis) => keys[axis][i] ?? "");
  const addsUp = words.map((word2, axis) => {
    const isWord2 = isTotalsWord(word2);
    if (isNumber(word2) || !isWord2 && kept[axis].length < 3) return false;
    const lines = kept[1 - axis].map((i) => lineAt(1 - axis, i, kept[axis]));
    const filled = lines.filter((line, i) => i < 2 || i < lines.length - 1 || line.at(-1) !== 0);
    const total = filled.reduce((sum, line) => sum + line[line.length - 1], 0);
    return filled.every(endsInSum) && (isWord2 || total >= LEAST_TOTAL);
  });
  const areTotals = words.map(
    (word2, axis) => isTotalsWord(word2) && /total|计/.test(word2) || (isPaired(axis, lasts[axis]) ? addsUp.every(Boolean) : isTotalsWord(word2) || addsUp[axis])
  );
  const [keptRows, keptColumns] = kept.map(
    (own, axis) => areTotals[axis] ? own.slice(0, -1) : own
  );
  const leftOut = [keptRows, keptColumns].flatMap((own, axis) => {
    const isKept = new Set(own);
    return names[axis].filter((_, i) => !isKept.has(i));
  });
  return { keptRows, keptColumns, totals: leftOut[0] === "" ? "\u03A3" : leftOut[0] };
}

// js/read/matrix/find.js
var MOST_TITLES2 = 12;
var MISSING = "<NA>";
var nameIn = (cell) => /^(?:<NA>|\((?:blank|空白)\))$/.test(String(cell)) ? MISSING : spell(cell);
var mayBeMatrix = (rows, columns) => rows <= 40 + 4 * columns;
function countIn(cell, separator) {
  if (cell === "0" || isEmpty(cell) || cell === "." || cell === "-" || cell === "\u2013") return 0;
  const isShared = typeof cell === "string" && /(?:%|[TF][PN])\)$/.test(cell);
  return toCount(isShared ? cell.split("(")[0] : cell, separator);
}
var isHole = (cell) => /^(?:NaN|NA|null)$/i.test(String(cell));
function countsIn(rows, separator) {
  const counts = [];
  for (const row of rows) {
    const numbers = row.map((cell) => countIn(cell, separator));
    if (numbers.includes(void 0)) return void 0;
    counts.push(
      /** @type {number[]} */
      numbers
    );
  }
  return counts;
}
function namedAt(rows, at, nameColumn, separator) {
  const isCaption = (row) => filledIn(row).length === 1 && !isNumber(spell(filledIn(row)[0]));
  const rowAxis = rows[at + 1] && isCaption(rows[at + 1]) ? rows[at + 1] : void 0;
  const below = rows.slice(at + (rowAxis ? 2 : 1));
  const body = below.slice(0, below.findLastIndex((row) => !isCaption(row)) + 1);
  const width = body.reduce((most2, row) => Math.max(most2, row.length), 0);
  const size = width - nameColumn - 1;
  if (size < 1 || rows[at].length < size || body.some((row) => row.length <= size))
    return void 0;
  const corner = rows[at].slice(0, -size);
  const margin = filledIn(body.flatMap((row) => row.slice(0, -size - 1)));
  const allRows = body.map((row) => nameIn(row[row.length - size - 1]));
  const allColumns = rows[at].slice(-size).map(nameIn);
  const above = sidesIn(rows[at - 1] ?? []);
  const captions = margin.filter((cell) => !isKnownName(cell) && !isTotalsWord(cell));
  const mayHaveCaption = above.length === 1 && corner.length === 2 && isBlankRow(corner);
  const isCaptioned = captions.length <= Number(mayHaveCaption);
  if ([...corner, ...captions].some((cell) => isNumber(spell(cell))) || !isCaptioned)
    return void 0;
  if (new Set(allRows).size < allRows.length) return void 0;
  const cells = body.map((row) => row.slice(-size));
  const { keptRows, keptColumns, totals } = withoutMargins(
    allRows,
    allColumns,
    (i, j) => countIn(cells[i][j], separator)
  );
  if (keptRows.length * keptColumns.length === 0) return void 0;
  const down = withoutSide(keptRows.map((i) => allRows[i]));
  const across = withoutSide(keptColumns.map((j) => allColumns[j]));
  const [byRow, byColumn] = [withoutCaption(down, across), withoutCaption(across, down)];
  const [rowKeys, columnKeys] = [byRow, byColumn].map(
    ({ names }) => new Set(names.map((name) => loosely(asDigit(name))))
  );
  const matched = [...rowKeys].filter((key) => columnKeys.has(key)).length;
  const [least, most] = [rowKeys.size, columnKeys.size].sort((a, b) => a - b);
  const isStray = (name) => name === "" || isSideName(name) && !rowKeys.has(loosely(asDigit(name))) && asDigit(name) === name;
  if (byColumn.names.some(isStray) || new Set(byColumn.names).size < byColumn.names.length)
    return void 0;
  const wordsAbove = new Set(rows[at - 1]?.flatMap((cell) => spell(cell).split(" ").map(loosely)));
  const isBelowNames = [...rowKeys].filter((key) => wordsAbove.has(key)).length > matched;
  if (isBelowNames) return void 0;
  const [first, second] = sidesInCorner(corner, Boolean(rowAxis) || margin.length > 0);
  const rowSide = byRow.side ?? sidesIn([...rowAxis ?? [], ...margin])[0] ?? first;
  const columnSide = byColumn.side ?? second ?? (above.length === 1 ? above[0] : void 0);
  const areAxesSure = (rowAxis || above.length > 0 || byRow.side) && (rowSide || columnSide);
  const isMatched = matched === least || matched >= 2 && matched * 2 >= most;
  const isCrosstab = (first ?? second) && byColumn.names.every((name) => allRows.includes(name));
  const isLopsided = (least < 2 || most > 2 * least) && !isCrosstab;
  if (areAxesSure ? matched === 0 : !isMatched || isLopsided) return void 0;
  const counts = countsIn(
    keptRows.map(
      (i) => keptColumns.map((j) => areAxesSure && isHole(cells[i][j]) ? 0 : cells[i][j])
    ),
    separator
  );
  if (!counts) return void 0;
  const isSmall = counts.every((row) => row.every((count) => count <= 1));
  if (!areAxesSure && least < most && isSmall && allRows.every(isNumber)) return void 0;
  const axes = axesOf(rowSide, columnSide);
  return {
    counts,
    rowNames: byRow.names,
    columnNames: byColumn.names,
    isNamed: true,
    axes,
    totals
  };
}
function bare(rows, isStated, separator) {
  const isNumbers = (row) => row.length > 1 && row.slice(1).every((cell) => toCount(cell) !== void 0);
  const start = rows.findIndex(isNumbers);
  const body = rows.slice(start);
  const size = body.length;
  if (start < 0 || size < 2 || !body.every((row) => isNumbers(row) && row.length === body[0].length))
    return void 0;
  const isRow = (row) => row.length === body[0].length && row.every((cell) => isNumber(spell(cell)));
  const firstRow = rows.findIndex(isRow);
  const isBelowHeader = rows.slice(0, firstRow).some(sidesAmong);
  if (firstRow >= 0 && firstRow < start - Number(!isBelowHeader)) return void 0;
  if (firstRow >= 0 && firstRow < start && new Set(rows[firstRow]).size < size) return void 0;
  const firsts = body.map(([first]) => spell(first));
  const hasRowNames = body[0].length === size + 1 && !firsts.some(isNumber) && new Set(firsts).size === size;
  let counts = countsIn(hasRowNames ? body.map((row) => row.slice(1)) : body, separator);
  if (counts?.[0].length !== size) return void 0;
  const above = (rows[start - 1] ?? []).map(spell);
  const isTitle = filledIn(above).length < 2 || /matrix|矩阵|[:：]$/i.test(above.join(" "));
  const byColumn = withoutSide(isTitle ? [] : above);
  const isColumn2 = (name) => name === "" || isKnownName(name) || size > 2 && isCountName(name);
  const isHeader2 = !isTitle && (hasRowNames || !byColumn.side && above.some(isColumn2));
  const isBits = size === 2 && counts.flat().every((count) => count === 0 || count === 1);
  if (isHeader2 || !isTitle && above.length !== size || isBits && !isStated) return void 0;
  const byRow = withoutSide(hasRowNames ? firsts : []);
  const names = hasRowNames ? byRow.names : isTitle ? void 0 : byColumn.names;
  const hasTotals = size > 2 && hasMargins(counts) && (!names || isTotalsWord(names.at(-1)));
  if (hasTotals) counts = counts.slice(0, -1).map((row) => row.slice(0, -1));
  const kept = names?.slice(0, counts.length);
  const totals = hasTotals ? String(body[size - 1].at(-1)) : void 0;
  const axes = axesOf(byRow.side, byColumn.side);
  return { counts, rowNames: kept, columnNames: kept, isNamed: false, axes, totals };
}
function findMatrix(given, { isStated = false, separator } = {}) {
  const filled = given.filter((row) => !isBlankRow(row));
  let [start, end] = [Infinity, 0];
  for (const row of filled) {
    start = Math.min(
      start,
      row.findIndex((cell) => !isEmpty(cell))
    );
    end = Math.max(end, usedWidth(row));
  }
  if (!mayBeMatrix(filled.length, end)) return void 0;
  const rows = filled.map((row) => row.slice(start, end));
  for (let at = 0; at < Math.min(MOST_TITLES2, rows.length - 1); at++) {
    const grid = namedAt(rows, at, 0, separator) ?? namedAt(rows, at, 1, separator);
    if (grid) return grid;
    const cells = filledIn(rows[at]);
    const isData = rows[at].length === end && isNumber(spell(rows[at].at(-1)));
    const isHeader2 = cells.length >= Math.max(Math.min(3, end), end - 1) && (cells.filter(isSideName).length > 1 || sidesAmong(cells));
    if (cells.length > 1 && (isData || isHeader2)) break;
  }
  return bare(rows, isStated, separator);
}

// js/generated/scanner-wasm.js
var base64 = "AGFzbQEAAAABbA9gAn9/AX9gA39/fwF/YAF/AX9gBn9/f39/fwF/YAF/AGAFf39/f38Bf2AAAGADf39/AGAIf39/f39/f38Bf2ACf38BfmAGf398f39/AGAEf39/fwBgBX9/f39/AGAHf39/f39/fwF/YAABfwInAQNlbnYfZW1zY3JpcHRlbl9ub3RpZnlfbWVtb3J5X2dyb3d0aAAEAzEwBgADAwMDBwEBCAkCBQUDAAACCgsCAQEABQIEDA0AAQEBAQEGAAICAQIEAAAAAAQOBAUBcAEJCQUHAQGAAoCAAgYIAX8BQaCTEAsH1AISBm1lbW9yeQIAGV9faW5kaXJlY3RfZnVuY3Rpb25fdGFibGUBAA1mMV9zY2FuX3NwbGl0AAoNZjFfY3V0X3Njb3JlcwATD2YxX3BpY2tfaGlnaGVzdAAUD2YxX3NjYW5uZXJfbmVzdAAZDmYxX3NjYW5uZXJfbmV3ABoGbWFsbG9jACkPZjFfc2Nhbm5lcl9mcmVlABsEZnJlZQAqD2YxX3NjYW5uZXJfd2FudAAcD2YxX3NjYW5uZXJfcmVhZAAdFGYxX3NjYW5uZXJfc3BlbGxpbmdzAB4TZjFfc2Nhbm5lcl9zcGVsbGluZwAfGmYxX3NjYW5uZXJfc3BlbGxpbmdfbGVuZ3RoACALX2luaXRpYWxpemUAJBlfZW1zY3JpcHRlbl9zdGFja19yZXN0b3JlAC8cZW1zY3JpcHRlbl9zdGFja19nZXRfY3VycmVudAAwCQ4BAEEBCwgEBQYNDhARAQwBBAr9lAEwNAEDfwNAIABBBHQiASABQZALaiICNgKUCyABIAI2ApgLIABBAWoiAEHAAEcNAAtBMBAmGgvoAQEIfyAAKAIAIgQoAiAEQCABQQN0IQkDQCAAKAIEIgYgBCgCHCAFQQJ0aigCACICKAIIIgNqIQcCQAJAIAIoAgQiCARAQX8hAyAHIAYgAigCDGogCCAJahAIDQEgAigCCCEDCyACQRhqIgYgByACKAIMIANrIggQISIDQX9HDQAgAigCACABQQJ0aiACKAIkNgIAIAYgByAIECMiAkUNASAAKAIYIAQoAhwgBUECdGooAgAgBCgCGGtBxABtNgIQIAIPCyACKAIAIAFBAnRqIAM2AgALIAVBAWoiBSAEKAIgSQ0ACwtBAAviAgEJfyAERQRAQQAPCyAAQRhqIQogACgCACAFQQJ0aiINIARBAnRqIQ4DQAJAAkAgACgCBCIIDQAgACgCJEUEQEEAIQgMAQsgCiABIAIgAyAGbEECdGogAyANIAZBAnRqIA5BAUECQQMgACgCOCIGQRFJGyAGQQlJGxEDACANa0ECdSIGIARGDQEgACgCBCEICyAAIAIgAyAGbEECdGoiCSgCAEEBaiIHNgIIIAAgCSgCBCIJNgIMIAUgBmohCyABIAdqIQwCQAJAAkAgCARAQX8hByAMIAEgCWogCCALQQN0ahAIDQEgACgCDCEJIAAoAgghBwsgCiAMIAkgB2siCBAhIgdBf0YNAQsgACgCACALQQJ0aiAHNgIAIABBADYCFAwBCyAAKAIAIAtBAnRqIAAoAiQ2AgAgACAKIAwgCBAjIgc2AhQgB0UNACAGIQQMAQsgBkEBaiIGIARJDQELCyAEC7QBAgR/AX4CQCAEIAVPDQAgACgCFCEGIAAoAgAhByAAKAIEIQggA0ECdCEJA0AgAigCBCACKAIAQQFqIgNrIgBBCEsNASAEIAhBmAggAGspAAAgASADaikAAIMiCkKT++eyhte/9FZ+QiCIpyAGdkECdGooAgAiAzYCACADQX9GDQEgByADQQV0aiIDKQMAIApSDQEgAygCECAARw0BIAIgCWohAiAEQQRqIgQgBUkNAAsLIAQL3QECBH8CfgJAIAQgBU8NACAAKAIUIQYgACgCACEHIAAoAgQhCCADQQJ0IQkDQCACKAIEIAIoAgBBAWoiA2siAEEQSw0BIAQgCEGgCCAAaykAACABIANqIgMpAAiDIgpCz9bTvtLHq9lCfkGYCCAAaykAACADKQAAgyILQpP757KG17/0Vn58QiCIpyAGdkECdGooAgAiAzYCACADQX9GDQEgByADQQV0aiIDKQMAIAtSDQEgAykDCCAKUg0BIAMoAhAgAEcNASACIAlqIQIgBEEEaiIEIAVJDQALCyAEC7AEAgN+CX8CQCAEIAVPDQAgACgCFCEOIAAoAgAhDyAAKAIEIRAgA0ECdCERA0BBmAhBECACKAIEIgsgAigCAEEBaiIDayIKIApBEE8bIglrKQAAIAEgA2oiDCkAAIMhB0GgCCAJaykAACAMKQAIgyIIIQYgBCAQIApBEUkiDQR+IAYFQSAhA0EQIQkgCkEgSwRAA0AgCSAMaiIJKQAIQrnLk+fR7ZGsv39+IAkpAAAgBoUiBkKAgICA0IKfpf8AfnwgBkKV+Kn6l7fem55/fkIgiHwhBiADIglBEGoiAyAKSQ0ACwsgASALaiIDQQhrKQAAQrnLk+fR7ZGsv39+IANBEGspAAAgBoUiBkKAgICA0IKfpf8AfnwgBkKV+Kn6l7fem55/fkIgiHwiBkIgiCAGhQtCz9bTvtLHq9lCfiAHQpP757KG17/0Vn58QiCIpyAOdkECdGooAgAiAzYCACADQX9GDQEgDyADQQV0aiIDKQMAIAdSDQEgAykDCCAIUg0BIAMoAhAgCkcNASANRQRAIAEgC2oiCUEIaykAACAAKAIIIAMoAhRqIgsgCmoiA0EIaykAAIUgCUEQaykAACADQRBrKQAAhYQhBiAKQSFPBEBBECEDQSAhCQNAIAMgDGoiDSkAACADIAtqIgMpAACFIAaEIA0pAAggAykACIWEIQYgCSIDQRBqIgkgCkkNAAsLIAZCAFINAgsgAiARaiECIARBBGoiBCAFSQ0ACwsgBAvpAQIEfwJ7IAAoAhgiBCgCCCEDIAQoAgQhBSABBEAgACgCFCADQQJ0aiEGQQAhAwJAIAFBBE8EQCABQXxxIQMgBf0RIQj9DAAAAAABAAAAAgAAAAMAAAAhB0EAIQADQCAGIABBAnRqIAcgCP2uAf0LAgAgB/0MBAAAAAQAAAAEAAAABAAAAP2uASEHIABBBGoiACADRw0ACyABIANGDQELA0AgBiADQQJ0aiADIAVqNgIAIANBAWoiAyABRw0ACwsgBCgCBCEFIAQoAgghAwsgBCACNgIAIAQgASADajYCCCAEIAEgBWo2AgQL5wQDA3wEfwN+AkACQCAAIAAtAAAiCEEtRmoiBkEBakF/cyABaiIHQRhLDQAgBi0AAUEuRw0AIAYtAABBMGsiCUH/AXFBCkkNAQsgACABIAIQCQ8LAkBBmAogB2spAAAgBikAEkKw4MCBg4aMmDCFgyILQvbs2bPnzp279gB8QYgKIAdrKQAAIAYpAAJCsODAgYOGjJgwhYMiCkL27Nmz586du/YAfEGQCiAHaykAACAGKQAKQrDgwIGDhoyYMIWDIgxC9uzZs+fOnbv2AHyEhCAKhCAMhCALhEKAgYKEiJCgwIB/g1AEQCAMQoEUfkIIiEL/gfyH8J/A/wCDQoGAkAN+QhCIQv//g4Dw/z+DQoGAgICA4gl+QiCIIgwgCa1C/wGDQoDC1y9+IApCgRR+QgiIQv+B/Ifwn8D/AINCgYCQA35CEIhC//+DgPD/P4NCgYCAgIDiCX5CIIh8QoDC1y9+fCIKQv/P28P0AlYgCiALQoEUfkIIiEL/gfyH8J/A/wCDQoGAkAN+QhCIQv//g4Dw/z+DQoGAgICA4gl+QiCIIguEUHINAQsgACABIAIQCQ8LIAIgC7pEOoww4o55RT6iIAxCD4O6oCIFIApC8P//////////AIO6IgSgRLyJ2Jey0pw8oiIDIAUgBCADRACA4Dd5w0FDoiIFoSADIANEAAAAAgAAoEGiIgQgBCADoaEiA6EiBEQAAAAAAIBPQaIgBEQAAAA4ecNBQ6IgA0QAAAA4ecNBQ6IgBaEgA0QAAAAAAIBPQaKhoKGgoES8idiXstKcPKKgIgOaIAMgCEEtRhs5AwBBAQuPCAMHfwd8An4CQCAAIAFPDQADQAJAIAAtAABBIGsOAwACAAILIABBAWoiACABRw0ACyABIQALAkAgACABTw0AA0ACQCABQQFrIgMtAABBIGsOAwACAAILIAMiASAASw0ACyAAIQELAkAgACABRgRADAELAkAgAC0AACIDQStrDgMAAQABCyAAQQFqIQAgA0EtRiEICwJAIAAgAU8EQAwBCyAAIAEgAGtqIQUCQAJAIAAtAAAiA0EwayIHQf8BcUEKSSIGRQ0AA0AgEUL//4+7utat8A1WBEBBAA8LIBFCCn4gA61C/wGDfEIwfSERIAUgAEEBaiIARwRAIAAtAAAiA0Ewa0H/AXFBCUsNAgwBCwsMAQsCQCADQf8BcUEsaw4DAAIAAgsgAEEBaiIAIAFPDQEgB0H/AXFBCkkgAC0AAEEwa0H/AXFBCklyIQYDQCAALQAAIgNBMGtB/wFxQQlLDQIgEUIKfiADrUL/AYN8QjB9IBEgEUKAgJC7utat8A1UIgMbIREgBCADayEEIABBAWoiACABSQ0ACwsgBSEACwJAAkACQCAAIAFPDQAgAC0AAEEgckHlAEcNAEEAIQcCQCABIABBAWoiA0YEQAwBCwJAIAMtAAAiBUEraw4DAAEAAQsgBUEtRiEJIABBAmohAwsgASADTQ0CIAYgAy0AAEEwa0H/AXFBCklxIQZBACEFAn8DQCADIAMtAAAiAEEwa0H/AXFBCUsNARogAyAFQY0CSg0BGiAFQQpsIABqQTBrIQUgA0EBaiIDIAFHDQALIAELIQAgBkUNAkEAIAVrIAUgCRsgBGohBAwBCyAGDQBBAA8LQQAhByAAIAFHIARBjwJrQeN7SXINACACAnwgBEEWakEWSyARQv////////8PVnJFBEAgEbpBsAggBEEDdGsrAwCjDAELQoCAgICAgIAQIBEgEUKAgICAgICAEFgbQv8PgyISuiEKIBEgEn26IQsgBEEASgRAA0AgCkEWIAQgBEEWTxsiAEEDdCsDsAgiCqIgCyALRAAAAAIAAKBBoiIMIAwgC6GhIgyhIg4gCiAKRAAAAAIAAKBBoiINIA0gCqGhIg2hIg+iIA4gDaIgDCANoiALIAqiIguhIAwgD6KgoKCgIQogBCAAayIEQQBKDQALCyAEQQBIBEADQCAKIAtBFkEAIARrIgAgAEEWTxsiAEEDdCsDsAgiCiALIAqjIguiIg6hIAogCkQAAAACAACgQaIiDCAMIAqhoSIMoSIPIAsgC0QAAAACAACgQaIiDSANIAuhoSINoSIQoiAMIBCiIA0gD6IgDCANoiAOoaCgoKGgIAqjIQogACAEaiIEQQBIDQALCyALIAqgCyILmiALIAgbOQMAQQEhBwsgBwv+BgIDfgp/IAAgAWpBCkGAAfwLACAHKAIEIQ0gACAHKAIAIhBqIAMQCyEIIAdCADcCCAJAIARFIAEgEE1yDQBBA0ECIAIbIRQgECEPA0ACQAJAAkAgDEEBRwRAIAxFBEAgBiASRgRAQQAPCyAFIBJBDGxqIhMgBygCBDYCCCATQQA2AgQgEyAQNgIAIAhQBEADQCAAIA9BQGsiD2ogAxALIghQDQALCyASQQFqIRIgCEIBfSAIgyEJIAAgDyAIeqdqIgtqLQAAQSJHBEAgDSEOIAkhCCALIREMBQsgECEMAkAgCyAQTQ0AA0AgACAMai0AAEEgRw0BIAxBAWoiDCALRw0ACwwDCyALIAxGDQIgDSEODAMLQQNBACAMQQNGGw8LQQAhDCAHQQA2AhAgByASNgIMIAcgDTYCBCAHIBA2AgAgByAHKAIIQQFqIg42AgggBCAOTQ0EIAEgEEsNAwwECyANIQ4DQCAJIQgDQCAIUARAA0AgACAPQUBrIg9qIAMQCyIIUA0ACwsgCEIBfSAIgyEJIAEgDyAIeqdqIgtNBEAgDiENIAkhCCAUIQwMBQsgACALaiIMLQAAIhFBIkcEQEEAIQsCQAJAAkAgEUEKaw4EAAICAQILIAxBAWstAABBDUcgDmohDgwEC0EBIQsLIAsgDmohDgwCCyAMLQABQSJHDQIgCVAEQANAIAAgD0FAayIPaiADEAsiCVANAAsLIAlCAX0gCYMhCAwACwALAAsDQCAJUARAA0AgACAPQUBrIg9qIAMQCyIJUA0ACwsgCXohCiAJQgF9IAmDIgghCSAAIA8gCqdqIhFqLQAAQSJGDQALIA0gDkYEQCANIQ4MAQsgESALQQFqIg0gDSARSRshDQNAAkAgESALQQFqIgtNBEAgDSELDAELIAAgC2otAABBIEYNAQsLQQMhDCAOIQ0gCyARRw0BCyATIBE2AgQgEUEBaiEQIAMgACARaiIRLQAAIgtGBEBBACEMIA4hDSALQQpHDQELAn4gCCALQQ1HDQAaIAggES0AAUEKRw0AGiAIUARAA0AgACAPQUBrIg9qIAMQCyIIUA0ACwsgDyAIeqdqQQFqIRAgCEIBfSAIgwshCSACRQRAQQIhDCAOIQ0gCSEIIAEgEEkNAQsgECABIAEgEEsbIRBBASEMIA5BAWohDSAJIQgMAAsAC0EAC/ACAQJ7IAD9AAAQIgL9DCIiIiIiIiIiIiIiIiIiIiL9IyAC/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SMgAiAB/Q8iA/0jIAL9DAoKCgoKCgoKCgoKCgoKCgr9I/1Q/VD9UP1krUIQhiAA/QAAACIC/QwiIiIiIiIiIiIiIiIiIiIi/SMgAv0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0jIAIgA/0jIAL9DAoKCgoKCgoKCgoKCgoKCgr9I/1Q/VD9UP1krYQgAP0AACAiAv0MIiIiIiIiIiIiIiIiIiIiIv0jIAL9DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyACIAP9IyAC/QwKCgoKCgoKCgoKCgoKCgoK/SP9UP1Q/VD9ZK1CIIaEIAD9AAAwIgL9DCIiIiIiIiIiIiIiIiIiIiL9IyAC/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SMgAiAD/SMgAv0MCgoKCgoKCgoKCgoKCgoKCv0j/VD9UP1Q/WStQjCGhAuGBwIVfwR7IwBBsIACayIGJABBASECIAAoAhAhCCAAKAIYIQoCQAJAAkAgACgCACIMKAIAQQFrDgIBAAILIAwoAgxBCkYhAgwBCyAKKAIAIgRBAWohASAMKAIMIQsgACgCBCEHIARBEWoiAyAAKAIIIgVNBEAgBCAHav0AAAAhFiAL/Q8hFwNAIBb9DCAgICAgICAgICAgICAgICD9KCEYIAEgB2oiAf0AAA8hFiABIBcgAf0AAAAiGSAYIBn9DCAgICAgICAgICAgICAgICD9I/1O/VL9CwAAIAMiAUEQaiIDIAVNDQALCyABIAVPDQADQAJAIAEgB2oiAy0AAEEgRw0AIANBAWstAABBIUkNACADIAs6AAALIAFBAWoiASAFRw0ACwsCQAJAIAooAggiAyAITw0AIAIEQCAGQRBqIQ4DQCAAKAIAIgcoAgQhASAHKAIMIQ0gACgCBCEFIAAoAhgiCygCCCEPIAAoAhAhECAAKAIIIQQgBiALKAIAIgJBAWs2AgwgAkGAwAAgBCACayIEIARBgMAATxsiCWogCUE/cWshEUEEIQkgBEHAAE8EQEEFQQQgAiAFakGAAiAEIARBgAJPGxAlGyEJC0EAIQQgBiABIAUgAiARIA1B/wFxIg0gDiAJEQUAIAZBDGoiAmtBAnVBAWsiCUkEfyAFIAFBAnQgAmooAgBqLQAAQQ1GBUEACyABaiICNgKogAIgBiAFIAZBDGogCSACbiIFIBAgD2siBCAEIAVLGyANIAEgAhAPIgE2AqyAAiAHKAIgBEBBACECA0AgBygCHCACQQJ0aigCACIFIAAoAgQgBkEMaiAFIAcoAhhrQRFtaiAGKAKogAIgASALKAIIEAMhASACQQFqIgIgBygCIEkNAAsgBigCqIACIQILIAAgASAGQQxqIAEgAmxBAnRqKAIAQQFqEAcCQCAKKAIIIgEgA2tBBEsEQCABIQMMAQsgACESIAggAUGAAmogCCABa0GAAkkbIgEhEyAMKAIAQQJGBH8gEiATEBAFIBIgExARCyICDQQgCigCCCIDIAFJDQMLIAMgCEkNAAsMAQsDQCAAIRQgCCADQYACaiAIIANrQYACSRsiASEVIAwoAgBBAkYEfyAUIBUQEAUgFCAVEBELIgINAiAKKAIIIgMgAUkNASADIAhJDQALC0EAIQILIAZBsIACaiQAIAILrwQCAn4CeyABIAJJBEAgA/0PIQgDQCAAIAFqIgP9AAAQIgf9DCIiIiIiIiIiIiIiIiIiIiL9IyAH/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SMgByAI/SMgB/0MCgoKCgoKCgoKCgoKCgoKCv0j/VD9UP1Q/WStQhCGIAP9AAAAIgf9DCIiIiIiIiIiIiIiIiIiIiL9IyAH/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SMgByAI/SMgB/0MCgoKCgoKCgoKCgoKCgoKCv0j/VD9UP1Q/WSthCAD/QAAICIH/QwiIiIiIiIiIiIiIiIiIiIi/SMgB/0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0jIAcgCP0jIAf9DAoKCgoKCgoKCgoKCgoKCgr9I/1Q/VD9UP1krUIghoQgA/0AADAiB/0MIiIiIiIiIiIiIiIiIiIiIv0jIAf9DA0NDQ0NDQ0NDQ0NDQ0NDQ39IyAHIAj9IyAH/QwKCgoKCgoKCgoKCgoKCgoK/SP9UP1Q/VD9ZK1CMIaEIgYhBSAEIQMDQCADIAEgBXqnajYCACADIAEgBUIBfSAFgyIFeqdqNgIEIAMgASAFQgF9IAWDIgV6p2o2AgggAyABIAVCAX0gBYMiBXqnajYCDCADIAEgBUIBfSAFgyIFeqdqNgIQIAMgASAFQgF9IAWDIgV6p2o2AhQgA0EYaiEDIAVCAX0gBYMiBUIAUg0ACyAEIAZ7p0ECdGohBCABQUBrIgEgAkkNAAsLIAQLwQUCBX4FewJAIAEgAk8NACAD/Q8hCkIBIQcDQCAFIAAgAWoiA/0AABAiC/0MIiIiIiIiIiIiIiIiIiIiIv0j/WStQhCGIAP9AAAAIgz9DCIiIiIiIiIiIiIiIiIiIiL9I/1krYQgA/0AACAiDf0MIiIiIiIiIiIiIiIiIiIiIv0j/WStQiCGhCAD/QAAMCIO/QwiIiIiIiIiIiIiIiIiIiIi/SP9ZK1CMIaEIgWFIgZCAYYgBoUiBkIChiAGhSIGQgSGIAaFIgZCCIYgBoUiBkIQhiAGhSIGQiCGIAaFIgYgBSAHIAUgDP0MCgoKCgoKCgoKCgoKCgoKCv0jIAz9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1Q/WStIAv9DAoKCgoKCgoKCgoKCgoKCgr9IyAL/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UP1krUIQhoQgDf0MCgoKCgoKCgoKCgoKCgoKCv0jIA39DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1Q/WStQiCGhCAO/QwKCgoKCgoKCgoKCgoKCgoK/SMgDv0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VD9ZK1CMIaEIgcgDCAK/SP9ZK0gCyAK/SP9ZK1CEIaEIA0gCv0j/WStQiCGhCAOIAr9I/1krUIwhoSEIgiEIglCAYaEQn+FgyAHhINCAFINASAIIAZCf4WDIgghBSAEIQMDQCADIAEgBXqnajYCACADIAEgBUIBfSAFgyIFeqdqNgIEIAMgASAFQgF9IAWDIgV6p2o2AgggAyABIAVCAX0gBYMiBXqnajYCDCADIAEgBUIBfSAFgyIFeqdqNgIQIAMgASAFQgF9IAWDIgV6p2o2AhQgA0EYaiEDIAVCAX0gBYMiBUIAUg0ACyAJQj+IIQcgBkI/iCEFIAQgCHunQQJ0aiEEIAFBQGsiASACSQ0ACwsgBAvYAwEFf0EBIQcgBEEBSwRAA0AgASAHQQJ0aiEJQQAhBgJAIAJFDQAgBUECdCEIA0AgACAJKAIAai0AACADRw0BIAggCWohCSAGQQFqIgYgAkcNAAsgAiEGCyAGIQIgB0EBaiIGIQcgBCAGRw0ACwsCQCACRQRAQQAhBgwBC0ENQQogBCAFSRshCQJAIAQgBUcEQEEAIQYgBEECdCEKA0AgCSAAIAEgCmooAgAiBGoiBy0AAEcNAyAHLQABQQpHDQMCQCAAIAEoAgBBAWoiB2otAAAiCEEjTyADIAhHcQ0AIAQgB00NBANAAkAgACAHai0AACIIQSNPBEAgAyAIRg0BDAMLIAhBIUYNAgsgB0EBaiIHIARHDQALDAQLIAEgBUECdGohASAGQQFqIgYgAkcNAAsMAQsgASgCACEFQQAhBiAEQQJ0IQgDQCAFIQQgCSAAIAEgCGoiASgCACIFai0AAEcNAgJAIAAgBEEBaiIHai0AACIEQSNPIAMgBEdxDQAgBSAHTQ0DA0ACQCAAIAdqLQAAIgRBIk0EQCAEQSFHDQEMAwsgAyAERw0CCyAHQQFqIgcgBUcNAAsMAwsgBkEBaiIGIAJHDQALCyACIQYLIAYgAiACIAZLGwuUCAIRfwJ+IwBBgBBrIg4kACAALQAMIRAgACgCACIFKAIYIQ8gACgCGCEHIAUoAgwhCyAAKAIIIgwgACgCBCIGakEKQYAB/AsAIAcoAgQhBSAGIAcoAgAiBGogC0H/AXEQCyEUIAAoAhQgBygCCCIAQQJ0aiERAkAgBCAMTwRADAELIAAgAU8NACAGQQFqIRIgC0H/AXEhCiAEIQsDQCARIAlBAnRqIAU2AgAgFFAEQANAIAYgBEFAayIEaiAKEAsiFFANAAsLIBRCAX0gFIMhEwJAIAYgBCAUeqdqIgJqLQAAIg1BIkcEQCAFIQAgAiEDDAELAkACQAJAIAsiAyACTw0AA0AgAyAGai0AAEEgRw0BIANBAWoiAyACRw0ACwwBCyACIANGDQAgBSEADAELIAUhAANAIBNQBEADQCAGIARBQGsiBGogChALIhNQDQALCyAMIAQgE3qnaiICTQRAQQNBACAQQQFxGyECDAULIBNCAX0gE4MhEyACIAZqIgMtAAAiCEEiRwRAQQAhAgJAAkACQCAIQQprDgQAAgIBAgsgA0EBay0AAEENRyAAaiEADAMLQQEhAgsgACACaiEADAELIAMtAAFBIkcNASATUARAA0AgBiAEQUBrIgRqIAoQCyITUA0ACwsgE0IBfSATgyETDAALAAsDQCATUARAA0AgBiAEQUBrIgRqIAoQCyITUA0ACwsgE3ohFCATQgF9IBODIRMgBiAEIBSnaiIDai0AACINQSJGDQALIAAgBUYEQCAFIQAMAQsgAyACQQFqIgUgAyAFSxshBQNAAkAgAyACQQFqIgJNBEAgBSECDAELIAIgBmotAABBIEYNAQsLIAIgA0YNAEEDIQIMAgsgA0EBaiEIAkACQAJAAkAgCiANRiANQQpHcUUEQAJ+IBMgDUENRw0AGiATIAMgEmotAABBCkcNABogE1AEQANAIAYgBEFAayIEaiAKEAsiE1ANAAsLIAQgE3qnakEBaiEIIBNCAX0gE4MLIRQgEEEBcSAIIAxNcg0BQQAhAgwGCyAHIAA2AgQgByAINgIAIBMhFCAKQSBHDQIMAQsgByAAQQFqIgA2AgQgByAIIAwgCCAMSRsiCDYCACAKQQpGDQELAkAgCyICIANPDQADQCACIAZqLQAAQSBHDQEgAkEBaiICIANHDQALDAILIAIgA0YNAQsgDiAJQQN0aiIFIAM2AgQgBSALQQFrNgIAIAlBAWohCQtBACECIAggDE8NASAAIQUgCCELIAcoAgggCWogAUkNAAsLIAcgDyAGIA5BAiAJIAcoAggQAyIAIAcoAghqNgIIIAAgCUcEQCAHIA8oAgg2AgAgByARIABBAnRqKAIANgIEIA8oAhQhAgsgDkGAEGokACACC+QJAhh/A34gAC0ADCEGIAAoAgAiFCgCDCECIAAoAhghDCAAKAIIIg4gACgCBCIHakEKQYAB/AsAIAwoAgQhESAMKAIAIQQCQCABIAwoAggiD00EQCAEIRAMAQsgBCAOTwRAIAQhEAwBC0EDQQIgBkEBcSIWGyEXIAdBAWohGCAAKAIAKAIYIhUgFCgCBCITQcQAbGpBOGshGSAEIAdqIAJB/wFxIgoQCyEbIAQiECELIBEhBgNAQQAhCUEAIQhBACEDA0ACfwJ/AkACQAJAAkACQAJAIAMEQCADQQFrDgMBCwILCyAbUARAA0AgByAEQUBrIgRqIAoQCyIbUA0ACwsgG0IBfSAbgyEaIAcgBCAbeqdqIgJqLQAAIgNBIkcEQCACDAcLAkAgCyIDIAJPDQADQCADIAdqLQAAQSBHDQEgA0EBaiIDIAJHDQALDAULIAIgA0YNBCAGIQUMBQsgCSAQIgJNDQIDQAJAIAIgB2otAAAiBUEjTwRAIAUgCkYNAQwECyAFQSFGDQMLIAJBAWoiAiAJRw0ACwwCCyADIRIMCAsCQCAIIBNGDQAgDCAINgIMIAggFCgCCEkhAwJAIAggE00NACAZKAIAIgIgCU8NAANAAkAgAiAHai0AACIFQSNPBEAgBSAKRg0BQQIhAwwDCyAFQSFHDQBBAiEDDAILIAJBAWoiAiAJRw0ACwsgCCATSQRAA0AgFSAIQcQAbGoiAiAJNgIIIAIgCTYCDCAIQQFqIgggE0cNAAsLIANFDQAgAyESDAgLIAAgDxACIgIEQCACIRIMCAsgACgCFCAPQQJ0aiARNgIAIA9BAWohDwsgASAPTQRAIAshECAGIREMBwsgBiERIAshECALIA5JDQUMBgsgBiEFA0AgGiEbA0AgG1AEQANAIAcgBEFAayIEaiAKEAsiG1ANAAsLIBtCAX0gG4MhGiAOIAQgG3qnaiICTQRAIAshAiAFIQYgGiEbIBcMBQsgAiAHaiIDLQAAIg1BIkcEQEEAIQICQAJAAkAgDUEKaw4EAAICAQILIANBAWstAABBDUcgBWohBQwEC0EBIQILIAIgBWohBQwCCyADLQABQSJHDQIgGlAEQANAIAcgBEFAayIEaiAKEAsiGlANAAsLIBpCAX0gGoMhGwwACwALAAsDQCAaUARAA0AgByAEQUBrIgRqIAoQCyIaUA0ACwsgGnohHCAaQgF9IBqDIhshGiAHIAQgHKdqIg1qLQAAIgNBIkYNAAsCQCAFIAZGDQAgDSACQQFqIgYgBiANSRshBgNAAkAgDSACQQFqIgJNBEAgBiECDAELIAIgB2otAABBIEYNAQsLIAIgDUYEQCAFIQYMAQsgCyECIAUhBkEDDAILIA0LIglBAWohAiADQQpGIAMgCkdyRQRAIBohG0EADAELAn4gGiADQQ1HDQAaIBogCSAYai0AAEEKRw0AGiAaUARAA0AgByAEQUBrIgRqIAoQCyIaUA0ACwsgBCAaeqdqQQFqIQIgGkIBfSAagwshG0ECIAIgDk0gFnJFDQAaIAIgDiACIA5JGyECIAZBAWohBkEBCyEDIAggE0kEQCAVIAhBxABsaiIFIAk2AgwgBSALNgIICyAIQQFqIQggAiELDAALAAsACyAMIA82AgggDCARNgIEIAwgEDYCACASC40EAg5/AXwjAEGAQGoiByQAAkAgACgCCCAAKAIYIgQoAgAiAmsgACgCACIFKAIEIAUoAhAiDGwiCG4iASAAKAIQIAQoAghrIgMgASADSRsiAQRAQYAIIAEgAUGACE8bIQMgDEEERiENA0BBACEJIAAgAyAFKAIgBH8DQCAEIAUoAhwgCUECdGooAgAiBiAFKAIYa0HEAG0iAjYCECAEKAIAIAIgDGxqIQECQAJAIAYoAgQiCkUNACAFKAIAQQZHDQAgBCgCCCICIAIgA2oiC08NASAAKAIEIAFqIQEgBigCACEGA0AgCiACQQN0aiABKwAAIg+9p767IA8gDRs5AwAgBiACQQJ0akF/NgIAIAEgCGohASACQQFqIgIgC0cNAAsMAQsgACgCACICKAIEIAIoAhAiCmwhC0EAIQIDQCAHIAJBA3RqIg4gASAKajYCBCAOIAFBAWs2AgAgASALaiEBIAJBAWoiAiADRw0ACyAGIAAoAgQgB0ECIAMgACgCGCICKAIIEAMiASADRg0AIAIgAigCBCABajYCBCAGKAIUIgENBQsgCUEBaiIJIAUoAiBJDQALIAQoAgAFIAILIAMgCGxqEAdBgAggACgCCCAEKAIAIgJrIAhuIgEgACgCECAEKAIIayIDIAEgA0kbIgEgAUGACE8bIQMgAQ0ACwtBACEBCyAHQYBAayQAIAELeQIDfAF/IAUrAwghByAFKwMAIQggAQRAA0AgBCAJQQJ0aiADQQAgACAJQQN0aisDACIGIAJmG0ECQQAgAiAGZBtyNgIAIAYgByAGIAdkGyEHIAYgCCAGIAhjGyEIIAlBAWoiCSABRw0ACwsgBSAHOQMIIAUgCDkDAAulAgICfAZ/AkAgAUUNACACQQJJBEADQCADIAZBAnRqQQNBACAAIAZBA3RqKwMAIgQgBGEbNgIAIAZBAWoiBiABRw0ACwwBCyACQQJGBEADQCADIAdBAnRqQQBBAUEEQQMgACAHQQN0aiICIAFBA3RqKwMAIgQgAisDACIFZBsgBCAFYRsgBSAFYiAEIARichs2AgAgB0EBaiIHIAFHDQAMAgsACwNAIAAgB0EDdGoiCisDACIEIARiIQhBASEGQQAhCQNAIAogASAGbEEDdGorAwAiBSAEIAQgBWMiCxshBCAGIAkgCxshCSAIIAUgBWJyIQggBkEBaiIGIAJHDQALIAMgB0ECdGpBACAJQQNqIAhBAXEbNgIAIAdBAWoiByABRw0ACwsLuQUBDH8jAEEgayIDJAAgACgCGCEFIAAoAgAiBygCACEEIAAoAgQiCCAAKAIIakEAQYAB/AsAIAMgCDYCDCAAKAIIIQEgA0EANgIUIAMgASAIajYCECAHKAIYIQEgA0EAOgAfIANBADsAHSADQSBBCiAEQQRHIgobOgAcIAMgATYCGAJAAkAgBSgCCCAAKAIQTw0AQQpBLCAKGyELIAUoAgAhBgNAIAYgACgCCE8NASAHKAIgIgEEQCAHKAIcIQJBACEEA0AgAiAEQQJ0aigCAEIANwIIIARBAWoiBCABRw0ACwsCQCAGIAhqIgEtAAAiAkEgTQRAIAMtABwhCQNAIAEhBAJAIAJB/wFxIgFBIEYgASAJRnINAEEAIQYgAUEJaw4FAAMDAwADCyAEQQFqIQEgBC0AASICQSFJDQALCyACQfsARwRAQQAhBiABIQQMAQtBASEGIANBDGogASAHKAIYEBYiBC0AACICQSBLDQAgAy0AHCEMA0AgBCEBAkAgAkH/AXEiCUEgRiAJIAxGcg0AIAlBCWsOBQACAgIAAgsgAUEBaiEEIAEtAAEiAkEhSQ0ACwsCQCALIAJB/wFxRg0AAkAgAygCECAETQRAIAAtAAwNAiADKAIURQ0BDAILIAMoAhQNAQsgAyAENgIUCyADKAIUIQICQAJAIAYgCnJFBEAgAiAEIAIbIQIMAQsgAkUNAQtBBCEBIAIgAygCEEkNAyAALQAMQQJ0QQRxIQEMAwsCQCAGRQRAIAUoAgQhAgwBCyAAIAUoAggQAiIBDQMgACgCFCEBIAUgBSgCCCICQQFqNgIIIAEgAkECdGogBSgCBCICNgIACyADKAIQIQEgBSACQQFqNgIEIAUgBCAIayABIARLaiIGNgIAIAUoAgggACgCEEkNAAsLQQAhAQsgA0EgaiQAIAELiw4CC38BeyMAQSBrIggkACABQQFqIQUgAS0AAEECaiEKAkAgAS0AASIDQSBLBEAgASEEDAELA0AgASEEIAUhAQJAIANB/wFxIgdBIEYNACAHIAAtABBGDQAgB0EJaw4FAAICAgACCyABQQFqIQUgASEEIAEtAAEiA0EhSQ0ACwsCfyAKQf8BcSIBIANB/wFxRwRAIAJBGGohCSABQf0ARyELQQAhBwNAAn8CQAJAAkACfwJ/AkAgC0UEQCADQf8BcUEiRwRAIAAoAghFBEAgACAFNgIICyAAKAIEIQUMBgsgBUEBaiIFIQEDQCABIgNBEGohASAD/QAAACIO/QwgICAgICAgICAgICAgICAg/SYgDv0MIiIiIiIiIiIiIiIiIiIiIv0jIA79DFxcXFxcXFxcXFxcXFxcXFz9I/1Q/VD9ZCIERQ0ACyADIARoaiIBLQAAQSJGBEAgAUEBaiEDIAkgBSABIAVrECEMBAsDQCABIgNBEGohASAD/QAAACIO/QwgICAgICAgICAgICAgICAg/SYgDv0MIiIiIiIiIiIiIiIiIiIiIv0jIA79DFxcXFxcXFxcXFxcXFxcXFz9I/1Q/VD9ZCIERQ0ACwNAAkAgAyAEaGoiAS0AACIDQdwARwRAIANBIkYNASAAKAIIDQQgACABNgIIDAQLIAEtAAFBH00EQCAAKAIIDQQgACABQQFqNgIIDAQFIAFBAmohAQNAIAH9AAAAIQ4gASIDQRBqIQEgDv0MICAgICAgICAgICAgICAgIP0mIA79DCIiIiIiIiIiIiIiIiIiIiL9IyAO/QxcXFxcXFxcXFxcXFxcXFxc/SP9UP1Q/WQiBEUNAAsMAgsACwsgAUEBagwCCyAIQQA7ARggCEIANwMQIAj9DAAAAAAAAAAAAAAAAAAAAAD9CwQAQQohAyAHIQEDQCAIIAMiBEEBayIDaiIMIAEgAUEKbiIGQQpsa0EwcjoAACABQQlLIQ0gBiEBIA0NAAsgCSAMQQsgBGsQISEGDAMLIAAoAgQLIQMgCSAFIANBAWsQFwshBgJAAkAgAy0AACIEQSBNBEADQCADIQECQCAEQf8BcSIDQSBGDQAgAyAALQAQRg0AIANBCWsOBQADAwMAAwsgAUEBaiEDIAEtAAEiBEEhSQ0ACwsgBEE6Rg0BIAMhAQsgACgCCEUEQCAAIAE2AggLIAAoAgQhBQwBCyADQQFqIQEgAy0AASIDQSBNBEADQCABIQUCQCADQf8BcSIBQSBGDQAgASAALQAQRg0AIAFBCWsOBQADAwMAAwsgBUEBaiEBIAUtAAEiA0EhSQ0ACwsgASEFCyAGQX9HDQELQQAMAQsgACgCDCACKAIQQcQAbGogBkHEAGxqCyEGAkACQAJAAkAgBS0AACIBQSJGBEAgBUEBaiEBA0AgASIDQRBqIQEgA/0AAAAiDv0MICAgICAgICAgICAgICAgIP0mIA79DCIiIiIiIiIiIiIiIiIiIiL9IyAO/QxcXFxcXFxcXFxcXFxcXFxc/SP9UP1Q/WQiBEUNAAsDQAJAIAMgBGhqIgEtAAAiA0HcAEcEQCADQSJGDQEgACgCCA0EIAAgATYCCAwECyABLQABQR9NBEAgACgCCA0EIAAgAUEBajYCCAwEBSABQQJqIQEDQCAB/QAAACEOIAEiA0EQaiEBIA79DCAgICAgICAgICAgICAgICD9JiAO/QwiIiIiIiIiIiIiIiIiIiIi/SMgDv0MXFxcXFxcXFxcXFxcXFxcXP0j/VD9UP1kIgRFDQALDAILAAsLIAFBAWohAwwCCyAFIQMgAUHfAXFB2wBHBEADQAJAAkAgAUH/AXEiAUEtTwRAAkAgAUHbAGsOAwMCAwALIAFB+wBrDgMCAQIBCyABQStHDQELIAMtAAEhASADQQFqIQMMAQsLIAMgBUcNAiAAKAIIDQEgACADNgIIDAELAkAgBkUNACAGKAIQRQ0AIAAgBSAGEBYhAwwDCyAAIAUQGCEDDAELIAAoAgQhAwsgBkUNAQsgBiADIAAoAgAiAWs2AgwgBiAFIAFrNgIICwJAAkAgAy0AACIEQSBNBEADQCADIQECQCAEQf8BcSIDQSBGDQAgAyAALQAQRg0AIANBCWsOBQADAwMAAwsgAUEBaiEDIAEtAAEiBEEhSQ0ACwsgBEEsRg0BIAMhAQsgAUEBaiAEQf8BcSAKQf8BcUYNAxogACgCCEUEQCAAIAE2AggLIAAoAgQMAwsgA0EBaiEFAkAgAy0AASIDQSFPDQADQCAFIQECQCADQf8BcSIEQSBGDQAgBCAALQAQRg0AIARBCWsOBQACAgIAAgsgAUEBaiEFIAEtAAEiA0EhSQ0ACwsgB0EBaiEHDAALAAsgBEECagshASAIQSBqJAAgAQulBAEIfyMAQYAJayIJJAAgCSEHAkAgASACTw0AA0AgAUEBaiEEAn8gAS0AACIDQdwARwRAIAcgAzoAACAFQQFqIQUgBAwBC0GgCiEDIAQtAAAiCEH1AEcEQANAIAMiBC0AACIGBEAgA0ECaiEDIAYgCEcNAQsLIAcgBCABIAYbLQABOgAAIAVBAWohBSABQQJqDAELIAFBAmohBEEAIQNBACEGA0AgAyAEai0AACIIQQZ2QQlsIAhqQQ9xIAYiCEEEdHIhBiADQQFqIgNBBEcNAAsgAUEGaiEEAkAgCEHA////AHFBgBtHDQAgBC0AAEHcAEcNACABQQhqIQhBACEDQQAhBANAIAMgCGotAAAiCkEGdkEJbCAKakEPcSAEQQR0ciEEIANBAWoiA0EERw0ACyAGQQp0QYD4P3EgBEH/B3FyQYCABGohBiABQQxqIQQLIAdBgP8DIAZB//8DSyIBIAZB/wBLIgcgBkH/D0siCGpqIgN2QQAgAxsgBiADQQZsdnI6AAAgBUEBaiEFIAQgA0UNABogBSAIaiAHaiABaiEHA0AgBSAJaiAGIANBAWsiA0EGbHZBP3FBgAFyOgAAIAVBAWoiBSAHRw0ACyAHIQUgBAshASAFIAlqIQcgASACTw0BIAVBgAhIDQALCyAH/QwAAAAAAAAAAAAAAAAAAAAA/QsAAEF/IQMgASACRgRAIAAgCSAFECEhAwsgCUGACWokACADC6IEAgV/AXsDQCABIQIgAS0AACIEIQMCQAJAIARBH00EQANAAkAgAiEFAkAgA0H/AXEiAkEgRg0AIAIgAC0AEEYNACACQQlrDgUAAQEBAAELIAVBAWohAiAFLQABIgNBIUkNAQwDCwsgASAFRw0BIAAoAghFBEAgACABNgIICyAAKAIEDwsgAUEBaiEBIARBIkcNAQNAIAEiAkEQaiEBIAL9AAAAIgf9DCAgICAgICAgICAgICAgICD9JiAH/QwiIiIiIiIiIiIiIiIiIiIi/SMgB/0MXFxcXFxcXFxcXFxcXFxcXP0j/VD9UP1kIgNFDQALAkADQAJAIAIgA2hqIgEtAAAiAkHcAEcEQCACQSJGDQEgACgCCA0DIAAgATYCCAwDCyABLQABQR9NBEAgACgCCA0DIAAgAUEBajYCCAwDBSABQQJqIQEDQCAB/QAAACEHIAEiAkEQaiEBIAf9DCAgICAgICAgICAgICAgICD9JiAH/QwiIiIiIiIiIiIiIiIiIiIi/SMgB/0MXFxcXFxcXFxcXFxcXFxcXP0j/VD9UP1kIgNFDQALDAILAAsLIAFBAWohAQwCCyAAKAIEIQEMAQsgBCECA0ACQCACQf8BcSICQSBGDQAgAiAALQAQRg0AIAJBCWsOBQACAgIAAgsgAS0AASECIAFBAWohASACQSFJDQALCyAGIARBIHIiAkH7AEZqIAJB/QBGayIGDQALIAELMAAgACgCGCABQcQAbGoiACgCEEUEQCAAIAI2AhALIABCfzcCPCAAQRhqIAMgBBAjC3kDA38BfgF7QSQQJyIBRQRAQQAPCyAAKAIEIgJBxAAQLiEDIAJBBBAuIQIgACkCECEEIAD9AAIAIQUgAUEANgIgIAEgAjYCHCABIAM2AhggASAENwIQIAEgBf0LAgAgA0UgAkVyRQRAIAEPCyABQQA2AgQgARAbQQALVgECfyAABEAgACgCBARAA0AgACgCGCABQcQAbGoiAigCGBAqIAIoAhwQKiACKAIgECogAUEBaiIBIAAoAgRJDQALCyAAKAIYECogACgCHBAqIAAQKgsLVwEBfyAAKAIYIAFBxABsaiIBKAIARQRAIAAgACgCICIFQQFqNgIgIAAoAhwgBUECdGogATYCAAsgASAENgI8IAEgAzYCBCABIAI2AgAgASAAKAIUNgJAC48BAQF/IwBBIGsiByQAIAdBADoAEyAHQQA7ABEgByADOgAQIAcgAjYCDCAHIAY2AhwgByAENgIUIAcgBTYCGCAHIAE2AgggByAANgIEIAZBADYCCAJ/IAAoAgAiAEECTQRAIAdBBGoQDAwBCyAAQQRNBEAgB0EEahAVDAELIAdBBGoQEgshBiAHQSBqJAAgBgsRACAAKAIYIAFBxABsaigCJAsiACAAKAIYIAFBxABsaiIAKAIgIAAoAhggAkEFdGooAhRqCxoAIAAoAhggAUHEAGxqKAIYIAJBBXRqKAIQC8kBAgJ/An4gACgCDEUEQEF/DwsgAkERTwRAIAAgASACECIPC0F/IQMCQCAAKAIEQdAKIAJrKQAAIAEpAAiDIgVCz9bTvtLHq9lCfkHICiACaykAACABKQAAgyIGQpP757KG17/0Vn58QiCIpyAAKAIUdkECdGooAgAiAUF/Rg0AIAAoAgAhBANAAkAgBCABQQV0aiIAKQMAIAZSDQAgACkDCCAFUg0AIAEhAyAAKAIQIAJGDQILQX8hAyAAKAIcIgFBf0cNAAsLIAMLyQMCCH8FfiABKQAAIQwgASkACCINIQsgAkEhTwRAQRAhA0EgIQQDQCABIANqIgMpAAhCucuT59Htkay/f34gAykAACALhSILQoCAgIDQgp+l/wB+fCALQpX4qfqXt96bnn9+QiCIfCELIAQiA0EQaiIEIAJJDQALC0F/IQMCQCAAKAIEIAEgAmoiBEEIaykAACIOQrnLk+fR7ZGsv39+IARBEGspAAAiDyALhSILQoCAgIDQgp+l/wB+fCALQpX4qfqXt96bnn9+QiCIfCILQiCIIAuFQs/W077Sx6vZQn4gDEKT++eyhte/9FZ+fEIgiKcgACgCFHZBAnRqKAIAIgZBf0YNACAAKAIAIQcgAkEhSSEIA0ACQCAHIAZBBXRqIgUpAwAgDFINACAFKQMIIA1SDQAgBSgCECACRw0AIAAoAgggBSgCFGoiCSACaiIDQQhrKQAAIA6FIANBEGspAAAgD4WEIQsgCEUEQEEQIQNBICEEA0AgASADaiIKKQAAIAMgCWoiAykAAIUgC4QgCikACCADKQAIhYQhCyAEIgNBEGoiBCACSQ0ACwsgBiEDIAtQDQILQX8hAyAFKAIcIgZBf0cNAAsLIAML9wUCB38EfiAAKAIoIAJJBEBBBQ8LQQYhBAJAIAAoAgwiAyAAKAIkRg0AIAAoAhggAmoiBUGAgIDAAEsNAAJAIAMgACgCEEcNAEEHIQQgACgCACADQQF0QcAAIAMbIgNBBXQQLSIGRQ0BIAAgBjYCACAAKAIEIANBBUEBIANBgSBJG3QiCEECdCIHEC0iBkUNASAHBEAgBkH/ASAH/AsACyAAIAY2AgQgACADNgIQIABBICAIrXqnayIDNgIUIAAoAgwiB0UNACAAKAIAIQhBACEEA0AgCCAEQQV0aiIJIAYgCSgCGCADdkECdGoiCSgCADYCHCAJIAQ2AgAgBEEBaiIEIAdHDQALCyAAKAIcIAVNBEAgACgCCCAFQQF0QYACaiIEEC0iA0UEQEEHDwsgACAENgIcIAAgAzYCCAtBECEEQcgKQRAgAiACQRBPGyIDaykAACEMIAEpAAAhDUHQCiADaykAACABKQAIgyILIQogAkERTwRAQSAhAyACQSBLBEADQCABIARqIgQpAAhCucuT59Htkay/f34gBCkAACAKhSIKQoCAgIDQgp+l/wB+fCAKQpX4qfqXt96bnn9+QiCIfCEKIAMiBEEQaiIDIAJJDQALCyABIAJqIgRBCGspAABCucuT59Htkay/f34gBEEQaykAACAKhSIKQoCAgIDQgp+l/wB+fCAKQpX4qfqXt96bnn9+QiCIfCIKQiCIIAqFIQoLIAAoAhghAyACBEAgACgCCCADaiABIAL8CgAACyAAIAU2AhggACgCICACSQRAIAAgAjYCIAtBACEEIAAoAgAiBSAAKAIMQQV0aiIBQQA2AhwgASAKQs/W077Sx6vZQn4gDCANgyIKQpP757KG17/0Vn58QiCIPgIYIAEgAzYCFCABIAI2AhAgASALNwMIIAEgCjcDACAAIAAoAgwiAUEBajYCDCAFIAFBBXRqIgIgACgCBCACKAIYIAAoAhR2QQJ0aiIAKAIANgIcIAAgATYCAAsgBAsEABABC8YBAQF/IAFBAEchAgJAAkACQCAAQQNxRSABRXINAANAIAAtAABBIkYNAiABQQFrIgFBAEchAiAAQQFqIgBBA3FFDQEgAQ0ACwsgAkUNASAALQAAQSJGIAFBBElyRQRAA0BBgIKECCAAKAIAQaLEiJECcyICayACckGAgYKEeHFBgIGChHhHDQIgAEEEaiEAIAFBBGsiAUEDSw0ACwsgAUUNAQsDQCAALQAAQSJGBEAgAA8LIABBAWohACABQQFrIgENAAsLQQALmwQBB38Cf0HgCigCACICIABBB2pBeHEiA0EHakF4cSIBaiEAAkAgAUEAIAAgAk0bRQRAIAA/AEEQdE0NASAAPwBBEHRrQf//A2pBEHZAAEF/RgR/QQAFQQAQAEEBCw0BC0GAC0EwNgIAQX8MAQtB4AogADYCACACCyICQX9HBEAgAiADaiIAQQRrQRA2AgAgAEEQayIEQRA2AgACQAJ/QZATKAIAIgEEfyABKAIIBUEACyACRgRAIAIgAkEEaygCAEF+cSIGayIFQQRrKAIAIQcgASAANgIIIAUgB0F+cSIBayIAIAAoAgBqQQRrLQAAQQFxBEAgACgCBCIEIAAoAggiBTYCCCAFIAQ2AgQgACADIAZqIAFqQRBrIgE2AgAMAwsgAkEQawwBCyACQRA2AgAgAiAANgIIIAIgATYCBCACQRA2AgxBkBMgAjYCACACQRBqCyIAIAQgAGsiATYCAAsgACABQXxxakEEayABQQFyNgIAIAACfyAAKAIAQQhrIgFB/wBNBEAgAUEDdkEBawwBCyABQR0gAWciA2t2QQRzIANBAnRrQe4AaiABQf8fTQ0AGkE/IAFBHiADa3ZBAnMgA0EBdGtBxwBqIgEgAUE/TxsLIgFBBHQiA0GQC2o2AgQgACADQZgLaiIDKAIANgIIIAMgADYCACAAKAIIIAA2AgRBmBNBmBMpAwBCASABrYaENwMACyACQX9HC4oEAgd/An5BCCEEAkACQANAIAQgBEEBa3EgAEFHS3INASAEQQggBEEISyIHGyEEQZgTKQMAIggCf0EIIABBA2pBfHEgAEEITRsiAEH/AE0EQCAAQQN2QQFrDAELIABBHSAAZyIBa3ZBBHMgAUECdGtB7gBqIABB/x9NDQAaQT8gAEEeIAFrdkECcyABQQF0a0HHAGoiASABQT9PGwsiAq2IIglQRQRAA0AgCSAJeiIJiCEIAn4gAiAJp2oiAkEEdCIDQZgLaigCACIBIANBkAtqIgVHBEAgASAEIAAQKCIDDQYgASgCBCIDIAEoAggiBjYCCCAGIAM2AgQgASAFNgIIIAEgBSgCBDYCBCAFIAE2AgQgASgCBCABNgIIIAJBAWohAiAIQgGIDAELQZgTQZgTKQMAQn4gAq2JgzcDACAIQgGFCyIJQgBSDQALQZgTKQMAIQgLQT8gCHmnayEFAkAgCFAEQEEAIQEMAQsgBUEEdCIDQZgLaigCACEBIAhCgICAgARUDQBB4wAhAiABIANBkAtqIgZGDQADQCACRQ0BIAEgBCAAECgiAw0EIAJBAWshAiABKAIIIgEgBkcNAAsLIAAgBEEwakEwIAcbahAmDQALIAFFDQAgASAFQQR0QZALaiICRg0AA0AgASAEIAAQKCIDDQIgASgCCCIBIAJHDQALC0EAIQMLIAMLmQMBBH8gASAAQQRqIgRqQQFrQQAgAWtxIgUgAmogACAAKAIAIgFqQQRrTQR/IAAoAgQiAyAAKAIIIgY2AgggBiADNgIEIAQgBUcEQCAAIABBBGsoAgBBfnFrIgMgBSAEayIEIAMoAgBqIgU2AgAgAyAFQXxxakEEayAFNgIAIAAgBGoiACABIARrIgE2AgALAn8gASACQRhqTwRAIAAgAmoiBCABIAJrQQhrIgE2AgggBEEIaiIFIAFBfHFqQQRrIAFBAXI2AgAgBAJ/IAQoAghBCGsiAUH/AE0EQCABQQN2QQFrDAELIAFnIQMgAUEdIANrdkEEcyADQQJ0a0HuAGogAUH/H00NABpBPyABQR4gA2t2QQJzIANBAXRrQccAaiIBIAFBP08bCyIDQQR0IgFBkAtqNgIMIAQgAUGYC2oiASgCADYCECABIAU2AgAgBCgCECAFNgIEQZgTQZgTKQMAQgEgA62GhDcDACAAIAJBCGoiATYCACAAIAFBfHFqDAELIAAgAWoLQQRrIAE2AgAgAEEEagVBAAsLBgAgABAnC8wCAQV/IAAEQCAAQQRrIgMoAgAiBCEBIAMhAiAAQQhrKAIAIgAgAEF+cSIARwRAIAIgAGsiAigCBCIBIAIoAggiBTYCCCAFIAE2AgQgACAEaiEBCyADIARqIgAoAgAiAyAAIANqQQRrKAIARwRAIAAoAgQiBCAAKAIIIgA2AgggACAENgIEIAEgA2ohAQsgAiABNgIAIAIgAUF8cWpBBGsgAUEBcjYCACACAn8gAigCAEEIayIAQf8ATQRAIABBA3ZBAWsMAQsgAGchAyAAQR0gA2t2QQRzIANBAnRrQe4AaiAAQf8fTQ0AGkE/IABBHiADa3ZBAnMgA0EBdGtBxwBqIgAgAEE/TxsLIgFBBHQiAEGQC2o2AgQgAiAAQZgLaiIAKAIANgIIIAAgAjYCACACKAIIIAI2AgRBmBNBmBMpAwBCASABrYaENwMACwt+AQN/IABFBEAgARAnDwsgAUUEQCAAECpBAA8LAkAgAUFHSw0AIABBBGsiBEEIIAFBA2pBfHEgAUEITRsiA0EIahAsBEAgAA8LIAMQJyIBRQ0AIAMgBCgCAEEIayICIAIgA0sbIgIEQCABIAAgAvwKAAALIAAQKiABIQILIAIL3wQBBX8CQAJ/AkAgACAAKAIAIgNqIgQoAgAiBiAEIAZqIgVBBGsoAgBHBEAgBSAAIAFqIgJBEGpPBEAgBCgCBCIFIAQoAggiBDYCCCAEIAU2AgQgAiADIAZqIAFrIgM2AgAgAiADQXxxakEEayADQQFyNgIAIAICfyACKAIAQQhrIgNB/wBNBEAgA0EDdkEBawwBCyADZyEEIANBHSAEa3ZBBHMgBEECdGtB7gBqIANB/x9NDQAaQT8gA0EeIARrdkECcyAEQQF0a0HHAGoiAyADQT9PGwsiA0EEdCIEQZALajYCBCACIARBmAtqIgQoAgA2AgggBCACNgIAIAIoAgggAjYCBEGYE0GYEykDAEIBIAOthoQ3AwAgACABNgIADAQLIAIgBUsNASAEKAIEIgEgBCgCCCICNgIIIAIgATYCBCAAIAMgBmoiATYCAAwDCyADIAFBEGpPBEAgACABNgIAIAAgAUF8cWpBBGsgATYCACAAIAFqIgAgAyABayIBNgIAIAAgAUF8cWpBBGsgAUEBcjYCACAAAn8gACgCAEEIayIBQf8ATQRAIAFBA3ZBAWsMAQsgAWchAiABQR0gAmt2QQRzIAJBAnRrQe4AaiABQf8fTQ0AGkE/IAFBHiACa3ZBAnMgAkEBdGtBxwBqIgEgAUE/TxsLIgFBBHQiAkGQC2o2AgQgACACQZgLaiICKAIANgIIIAIgADYCACAAKAIIIAA2AgRBmBNBmBMpAwBCASABrYaENwMAQQEPC0EBIAEgA00NARoLQQALDwsgACABQXxxakEEayABNgIAQQELCAAgACABECsLIAAgACABbCIAECciAUEAIAAbBEAgAUEAIAD8CwALIAELBgAgACQACwQAIwALC68CBABBgAgLGP///////////////////////////////wBBtggL0gHwPwAAAAAAACRAAAAAAAAAWUAAAAAAAECPQAAAAAAAiMNAAAAAAABq+EAAAAAAgIQuQQAAAADQEmNBAAAAAITXl0EAAAAAZc3NQQAAACBfoAJCAAAA6HZIN0IAAACilBptQgAAQOWcMKJCAACQHsS81kIAADQm9WsMQwCA4Dd5w0FDAKDYhVc0dkMAyE5nbcGrQwA9kWDkWOFDQIy1eB2vFURQ7+LW5BpLRJLVTQbP8IBEAAAAAAAAAAD///////////////////////////////8AQaAKCyhiCGYMbgpyDXQJAAAAAAAA////////////////////////////////AEHgCgsDoAkE";

// js/read/tables/scanner.js
var scanning = new EmbeddedModule(base64);
var PADDING = 128;
var NUMBER2 = 2 ** 32 - 1;
var PLACE_LENGTH = 5;
var FORMS = (
  /** @type {const} */
  [
    "table",
    "aligned",
    "list",
    "json-lines",
    "json-array",
    "items",
    "floats"
  ]
);
var STATUSES = (
  /** @type {const} */
  [
    "ok",
    "too-few-fields",
    "too-many-fields",
    "unclosed-quote",
    "json",
    "long-label",
    "many-labels"
  ]
);
var BATCH_CELLS = 2 ** 16;
var WINDOW_BYTES = 2 ** 20;
var Scanner = class {
  #wasm = scanning.borrow();
  #shape;
  #wants;
  #cellOf;
  #batchRows;
  /** Pointers. */
  #scanner;
  #outputs;
  #lines;
  #place;
  #text = 0;
  #capacity = 0;
  /** Bytes in the window that have not been read. */
  #length = 0;
  /** @type {Cell[][]} */
  spellings;
  /**
   * @param {Shape} shape
   * @param {Want[]} wants
   * @param {CellReader} cellOf
   */
  constructor(shape, wants, cellOf) {
    const wasm = this.#wasm;
    const { form, width, line, leastWidth = width, separator = "\n", itemSize = 0, keys } = shape;
    const longest = limitOf(shape.separator ? "label" : "row");
    const fields = [FORMS.indexOf(form), width, leastWidth, separator.charCodeAt(0), itemSize];
    this.#scanner = wasm.c.f1_scanner_new(wasm.copyIn(Uint32Array.of(...fields, longest)));
    if (this.#scanner === 0) throw outOfMemory();
    for (const [i, [parent, key]] of (keys ?? []).entries()) {
      const bytes = toBytes(key + " ".repeat(PADDING));
      const status = wasm.scope(
        () => wasm.c.f1_scanner_nest(
          this.#scanner,
          parent,
          i + 1,
          wasm.copyIn(bytes),
          bytes.length - PADDING
        )
      );
      if (status !== 0) throw outOfMemory();
    }
    const rows = Math.max(256, Math.ceil(BATCH_CELLS / Math.max(1, wants.length)));
    this.#outputs = wants.map(({ index, kind }) => {
      const codes = wasm.allocate(rows * 4);
      const numbers = kind === "number" ? wasm.allocate(rows * 8) : 0;
      const most = limitOf(kind === "id" ? "ids" : "labels");
      wasm.c.f1_scanner_want(this.#scanner, index, codes, numbers, most);
      return { codes, numbers };
    });
    this.#lines = wasm.allocate(rows * 4);
    this.#place = wasm.copyIn(Uint32Array.of(0, line, 0, 0, 0));
    this.#batchRows = rows;
    this.#shape = shape;
    this.#wants = wants;
    this.#cellOf = cellOf;
    this.spellings = wants.map(() => []);
  }
  /** The bytes that have not been read. */
  get window() {
    return this.#wasm.bytes.subarray(this.#text, this.#text + this.#length);
  }
  /** The line on which the window starts. */
  get line() {
    return this.#words(this.#place, PLACE_LENGTH)[1];
  }
  /**
   * Takes in a chunk, and reads whenever the window is full. What is left waits for `read`.
   * @param {Uint8Array} chunk
   * @param {(window: Uint8Array) => number} [endOf] Keeps the last bytes of a window waiting too.
   * @returns {Generator<Batch>}
   */
  *push(chunk, endOf = ({ length }) => length) {
    for (let at = 0; at < chunk.length; ) {
      if (this.#length === this.#capacity) yield* this.#makeRoom(endOf);
      const part2 = chunk.subarray(at, at + this.#capacity - this.#length);
      this.#wasm.bytes.set(part2, this.#text + this.#length);
      this.#length += part2.length;
      at += part2.length;
    }
  }
  /**
   * Reads the whole rows before `end`, and takes them out of the window.
   * @param {number} end
   * @param {boolean} isLast Whether `end` also ends a row.
   * @returns {Generator<Batch>}
   */
  *read(end, isLast) {
    if (end === 0) return;
    const wasm = this.#wasm;
    const text = this.#text;
    const overwritten = wasm.bytes.slice(text + end, text + end + PADDING);
    const most = this.#batchRows;
    for (let rows = most; rows === most; ) {
      const status = wasm.c.f1_scanner_read(
        this.#scanner,
        text,
        end,
        +isLast,
        most,
        this.#lines,
        this.#place
      );
      if (status !== 0) throw this.#refusal(STATUSES[status]);
      rows = this.#words(this.#place, PLACE_LENGTH)[2];
      if (rows > 0) yield this.#batch(rows);
    }
    wasm.bytes.set(overwritten, text + end);
    const place = this.#words(this.#place, PLACE_LENGTH);
    wasm.bytes.copyWithin(text, text + place[0], text + this.#length);
    this.#length -= place[0];
    place[0] = 0;
  }
  /**
   * Reads a whole input, and closes.
   * @param {Uint8Array} bytes
   */
  *readAll(bytes) {
    try {
      yield* this.push(bytes);
      yield* this.read(this.#length, true);
    } finally {
      this.close();
    }
  }
  /** Lets the next scanner have its memory. One that is never closed is collected. */
  close() {
    this.#wasm.c.f1_scanner_free(this.#scanner);
    scanning.giveBack(this.#wasm);
  }
  /** @param {(window: Uint8Array) => number} endOf */
  *#makeRoom(endOf) {
    yield* this.read(endOf(this.window), false);
    if (this.#length > limitOf("row")) yield* this.read(this.#length, false);
    if (this.#length > limitOf("row")) {
      throw longRow(this.#shape.separator ? this.window : new Uint8Array(), this.line);
    }
    if (this.#length < this.#capacity / 2) return;
    this.#capacity = this.#capacity * 2 || WINDOW_BYTES;
    const text = this.#wasm.allocate(this.#capacity + PADDING);
    this.#wasm.bytes.copyWithin(text, this.#text, this.#text + this.#length);
    this.#text = text;
  }
  /** @type {(pointer: number, length: number) => Uint32Array} */
  #words(pointer, length) {
    return new Uint32Array(this.#wasm.bytes.buffer, pointer, length);
  }
  /**
   * @param {number} rows
   * @returns {Batch}
   */
  #batch(rows) {
    const { c, bytes } = this.#wasm;
    const lines = this.#words(this.#lines, rows);
    const columns = this.#outputs.map((output, i) => {
      const want = this.#wants[i];
      const spellings = this.spellings[i];
      const codes = this.#words(output.codes, rows);
      const count = c.f1_scanner_spellings(this.#scanner, want.index);
      const lineOf = () => lines[codes.indexOf(spellings.length)];
      for (let code = spellings.length; code < count; code++) {
        const start = c.f1_scanner_spelling(this.#scanner, want.index, code);
        const end = start + c.f1_scanner_spelling_length(this.#scanner, want.index, code);
        spellings.push(this.#cellOf(bytes.subarray(start, end), lineOf, i));
      }
      if (!output.numbers) return codes;
      const numbers = new Float64Array(bytes.buffer, output.numbers, rows);
      for (let row = 0; count > 0 && row < rows; row++) {
        if (codes[row] === NUMBER2) continue;
        numbers[row] = numberIn(spellings[codes[row]], want, lines[row]);
        spellings[codes[row]] = numbers[row];
      }
      return numbers;
    });
    return { lines, columns };
  }
  /** @param {typeof STATUSES[number] | undefined} reason */
  #refusal(reason) {
    const [, line, , found, column] = this.#words(this.#place, PLACE_LENGTH);
    if (reason === void 0) return outOfMemory();
    if (reason === "long-label") return pastLimit("label", { line });
    if (reason === "many-labels") {
      const isId = this.#wants.some(({ index, kind }) => index === column && kind === "id");
      return pastLimit(isId ? "ids" : "labels", { line });
    }
    const fields = reason.endsWith("fields") && { found, expected: this.#shape.width };
    return fault("bad-row", { reason, line, ...fields });
  }
};
var unclosedQuote = (line) => fault("bad-row", { reason: "unclosed-quote", line });
function longRow(row, line) {
  const isOpen = row.subarray(0, limitOf("row")).some(isLineEnd);
  return isOpen ? unclosedQuote(line) : pastLimit("row", { line });
}
var isLineEnd = (byte) => byte === 10 || byte === 13;
function endOfContent(bytes, separator = " ") {
  const code = separator.charCodeAt(0);
  let end = bytes.length;
  while (end > 0 && (bytes[end - 1] <= 32 || bytes[end - 1] === code)) end--;
  return end;
}
var TAIL_BYTES = 2048;
function scanText(scanner, chunks, readEnd, separator) {
  const batches = textBatches(scanner, chunks, readEnd, separator);
  return { spellings: scanner.spellings, batches };
}
async function* textBatches(scanner, chunks, readEnd, separator) {
  const endOfBody = (window) => Math.max(0, endOfContent(window, separator) - TAIL_BYTES);
  try {
    for await (const chunk of chunks) yield* scanner.push(chunk, endOfBody);
    yield* scanner.read(endOfBody(scanner.window), false);
    yield* readEnd();
  } finally {
    scanner.close();
  }
}

// js/read/tables/fold.js
var MOST_FOLDED_CELLS = 200;
var LINES_A_STEP = 64;
var ANY_LINES = new RegExp(`(?:[^\\n]*\\n){${LINES_A_STEP}}`, "y");
function foldLines(text, firstLine, plain2) {
  const { lines, numbers, runs } = { lines: [], numbers: [], runs: /* @__PURE__ */ new Map() };
  let line = firstLine;
  const add = (more) => {
    for (const one of more) {
      lines.push(one);
      numbers.push(line++);
    }
  };
  let plainLines;
  let at = 0;
  for (ANY_LINES.lastIndex = 0; plain2 && ANY_LINES.test(text); ANY_LINES.lastIndex = at) {
    add(text.slice(at, ANY_LINES.lastIndex).split(LINE_END).slice(0, -1));
    at = ANY_LINES.lastIndex;
    if (lines.length < HEAD_ROWS + LINES_A_STEP) continue;
    plainLines ??= new RegExp(`(?:${plain2.pattern}\\r?\\n){${LINES_A_STEP}}`, "y");
    const ends = [];
    for (plainLines.lastIndex = at; plainLines.test(text); ) ends.push(plainLines.lastIndex);
    if (ends.length < 2) continue;
    const run = { ...plain2, text: text.slice(at, ends.at(-2)), line };
    runs.set(lines.length, run);
    add(run.text.split(LINE_END, 1));
    line = run.line + (ends.length - 1) * LINES_A_STEP;
    at += run.text.length;
  }
  add(text.slice(at).split(LINE_END));
  return { lines, numbers, runs };
}
function plainWords(width, gap = " +") {
  const word2 = '[^\\s\\0- "[]+';
  return {
    pattern: ` *(?![#<\xB7\u2026\u22EE=]|\\.\\.|--)${Array(width).fill(word2).join(gap)} *`,
    shape: { form: "aligned", separator: "	", width }
  };
}
function cellsIn({ text, shape, line }, index, read = (spellings) => spellings) {
  const decode = decoderFor();
  const want = (
    /** @type {const} */
    { index, name: "", kind: "id" }
  );
  const scanner = new Scanner({ ...shape, line }, [want], (bytes) => decode(bytes).trim());
  const batches = Array.from(scanner.readAll(toBytes(text)), ({ columns }) => columns[0].slice());
  const values = read(
    /** @type {string[]} */
    scanner.spellings[0]
  );
  if (!values) return void 0;
  const cells = new Array(batches.reduce((sum, codes) => sum + codes.length, 0));
  let at = 0;
  for (const codes of batches)
    for (let i = 0; i < codes.length; i++) cells[at++] = values[codes[i]];
  return cells;
}

// js/read/tables/footer.js
var MOST_TOTALS = 16;
var FIGURE_NAME = /^(?:[TF][PN]|[Tt]otal \w+|(?:正确|错误)个?[数率])$/;
var FOOTER = /^(?:```|~~~|[([]?\d+ rows?(?: (?:[x×]|in set|affected|selected)\b.*|[)\]]| ×.*)?)$/;
function isFooter(row) {
  return /row|```|~~~/.test(String(row[0])) && isBlankRow(row.slice(1)) && FOOTER.test(spell(row[0]));
}
var isFigure = (cell) => Number.isFinite(toNumber(cell));
function totalsWord(row) {
  const words = row.filter((cell) => !isEmpty(cell) && toNumber(cell) === void 0);
  const isSure = /total|合计|总计/i.test(spell(words[0])) && spell(words[0]) !== spell(words[1]);
  const isWord2 = isTotalsWord(words[0]) || isRateName(words[0]) && isFigure(row[row.indexOf(words[0]) + 1]) || FIGURE_NAME.test(String(figureName(row)));
  return isWord2 && (words.length === 1 || isSure) ? words[0] : void 0;
}
function figureName(row) {
  const [name, figure, ...rest] = filledIn(row);
  return rest.length === 0 && toNumber(name) === void 0 && isFigure(figure) ? name : void 0;
}
function startOfSummary(rows) {
  let start = rows.length;
  for (let at = rows.length - 1; at >= Math.max(0, rows.length - 2 * MOST_TOTALS); at--) {
    if (isBlankRow(rows[at])) start = at;
    else if (figureName(rows[at]) === void 0) return start;
  }
  return rows.length;
}
function findFooter(rows) {
  const totals = [];
  const summary = startOfSummary(rows);
  let end = rows.length;
  for (; end > 0; end--) {
    const row = rows[end - 1];
    if (isBlankRow(row) || isFooter(row)) continue;
    const word2 = totalsWord(row) ?? (end > summary ? figureName(row) : void 0);
    if (word2 === void 0 || totals.length === MOST_TOTALS) break;
    totals.unshift({ index: end - 1, word: word2 });
  }
  return { end, totals };
}
function endOfData({ end, totals }, others) {
  const data = totals.findLast(({ word: word2 }) => others.some((cells) => cells.includes(word2)));
  return data ? data.index + 1 : end;
}
function totalsNotes({ totals }, end, { input }, lineOf) {
  const left = totals.filter(({ index: index2 }) => index2 >= end);
  if (left.length === 0) return [];
  const [{ word: word2, index }] = left;
  const details = { rows: left.length, value: spell(word2), input, line: lineOf(index) };
  return [note("skipped-rows", { reason: "totals", ...details })];
}

// js/read/tables/codebook.js
var SLOTS = 2 ** 10;
var MOST_CHARACTERS = 128 * 2 ** 20;
function glanceAt(cell) {
  if (typeof cell !== "string") return typeof cell === "number" ? cell : Number(cell === true);
  const last = cell.length - 1;
  return last < 0 ? 0 : cell.charCodeAt(last) + 31 * cell.charCodeAt(last >> 1) + 67 * last;
}
var Codebook = class {
  /** @type {Cell[]} */
  spellings = [];
  /** @type {Map<Cell, number>} */
  #codes = /* @__PURE__ */ new Map();
  /** @type {Map<Cell, number>} */
  #listCodes = /* @__PURE__ */ new Map();
  /** A code by `glanceAt`, which is much faster than a Map. */
  #guesses = new Uint32Array(SLOTS);
  #limit;
  #characters = 0;
  /** @param {'labels' | 'ids'} limit */
  constructor(limit) {
    this.#limit = limit;
  }
  /**
   * @param {ArrayLike<Cell>} cells
   * @param {Uint32Array} lines
   */
  encode(cells, lines) {
    const codes = new Uint32Array(cells.length);
    const { spellings } = this;
    const guesses = this.#guesses;
    let line = 0;
    const lineOf = () => line;
    for (let row = 0; row < codes.length; row++) {
      const cell = cells[row];
      const slot = glanceAt(cell) & SLOTS - 1;
      if (spellings.length === 0 || spellings[guesses[slot]] !== cell) {
        line = lines[row];
        guesses[slot] = this.#codes.get(cell) ?? this.codeOf(cell, lineOf);
      }
      codes[row] = guesses[slot];
    }
    return codes;
  }
  /** @type {(cell: Cell, lineOf: () => number) => number} */
  codeOf(cell, lineOf) {
    checkLabel(cell, lineOf);
    const codes = isObject(cell) ? this.#listCodes : this.#codes;
    const key = isObject(cell) ? JSON.stringify(cell) : cell;
    const known = codes.get(key);
    if (known !== void 0) return known;
    if (typeof key === "string") this.#characters += key.length;
    if (this.spellings.length === limitOf(this.#limit) || this.#characters > MOST_CHARACTERS) {
      throw pastLimit(this.#limit, { line: lineOf() });
    }
    codes.set(key, this.spellings.length);
    return this.spellings.push(cell) - 1;
  }
};

// js/read/tables/held-table.js
var BLOCK_CELLS = 2 ** 15;
function scanBlocks(blocks, wants) {
  const books = wants.map(
    ({ kind }) => kind === "number" ? void 0 : new Codebook(kind === "id" ? "ids" : "labels")
  );
  const batches = blockBatches(blocks, wants, books);
  return { spellings: books.map((book) => book?.spellings ?? []), batches };
}
async function* blockBatches(blocks, wants, books) {
  for (const block of blocks) {
    if ("text" in block) {
      yield* scanRun(block, wants, books);
      continue;
    }
    const { lines, column } = block;
    const columns = wants.map((want, i) => {
      const cells = column(want.index);
      return books[i]?.encode(cells, lines) ?? toNumbers(cells, want, lines);
    });
    yield { lines, columns };
  }
}
function* scanRun({ text, shape, line, margin = 0 }, wants, books) {
  const decode = decoderFor();
  const scanner = new Scanner(
    { ...shape, line },
    wants.map((want) => ({ ...want, index: want.index + margin })),
    (bytes, lineOf, i) => {
      const cell = decode(bytes).trim();
      return books[i]?.codeOf(cell, lineOf) ?? cell;
    }
  );
  for (const batch of scanner.readAll(toBytes(text))) {
    for (const [i, codes] of batch.columns.entries()) {
      const inBook = (
        /** @type {number[]} */
        scanner.spellings[i]
      );
      for (let row = 0; books[i] && row < codes.length; row++) codes[row] = inBook[codes[row]];
    }
    yield batch;
  }
}
function toNumbers(cells, want, lines) {
  const numbers = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++)
    numbers[row] = numberIn(cells[row], want, lines[row]);
  return numbers;
}
function countFrom(first, length) {
  const numbers = new Uint32Array(length);
  for (let i = 0; i < length; i++) numbers[i] = first + i;
  return numbers;
}
function* blocksOf(length, width, slice) {
  const step = Math.max(64, Math.ceil(BLOCK_CELLS / width));
  for (let start = 0; start < length; start += step) {
    const end = Math.min(start + step, length);
    yield { lines: countFrom(start + 1, end - start), column: (i) => slice(i, start, end) };
  }
}
function columnTable(about, { names, length, width }, slice) {
  if (width > limitOf("columns")) throw pastLimit("columns");
  const firstRows = (count) => {
    const columns = Array.from({ length: width }, (_, index) => slice(index, 0, count));
    return (columns[0] ?? Array(count).fill(null)).map(
      (_, row) => columns.map((column) => column[row])
    );
  };
  const headRows = headRowsOf(length, width);
  return {
    about,
    names,
    head: firstRows(headRows),
    isWhole: headRows === length,
    isList: width === 1,
    all: async (most) => length > most ? [] : firstRows(length),
    scan: (_, wants) => scanBlocks(blocksOf(length, width, slice), wants)
  };
}
function listTable(about, lists) {
  const names = lists.some(({ name }) => name) ? lists.map(({ name }) => name) : [];
  const shape = { names, length: lists[0].cells.length, width: lists.length };
  return columnTable(about, shape, (index, start, end) => lists[index].cells.slice(start, end));
}
function rowTable(about, rows, lineOf, context, runAt = () => void 0) {
  const isList = rows.every((row) => row.length <= 1);
  const cellsBefore = ({ end, totals }, start) => rows.slice(start, totals.length > 0 ? end : start).flatMap((row, i) => {
    const run = runAt(start + i);
    return run ? row.map((_, index) => cellsIn(run, index + (run.margin ?? 0)) ?? []) : [row];
  });
  return {
    about,
    head: rows.slice(0, HEAD_ROWS),
    isWhole: rows.length <= HEAD_ROWS,
    isList,
    all: async (most) => rows.length > most ? [] : rows,
    scan(layout, wants) {
      const footer = findFooter(rows);
      const end = isList ? rows.findLastIndex((row) => !isBlankRow(row)) + 1 : endOfData(footer, cellsBefore(footer, layout.start));
      context.notes.push(...totalsNotes(footer, end, layout, lineOf));
      const expected = layout.names.length;
      const parts = [];
      for (let index = layout.start; index < end; index++) {
        const row = rows[index];
        if (!isList && isBlankRow(row)) continue;
        const found = row.length;
        const isLong = found > expected && !isBlankRow(row.slice(expected));
        if (!isList && (found < layout.leastWidth || isLong)) {
          const reason = found < expected ? "too-few-fields" : "too-many-fields";
          throw fault("bad-row", { reason, line: lineOf(index), found, expected });
        }
        const [run, last] = [runAt(index), parts.at(-1)];
        if (run || !Array.isArray(last)) parts.push(run ?? [index]);
        else last.push(index);
      }
      const blocks = parts.map(
        (part2) => Array.isArray(part2) ? {
          lines: new Uint32Array(part2.map(lineOf)),
          column: (i) => part2.map((row) => rows[row][i])
        } : part2
      );
      return scanBlocks(blocks, wants);
    }
  };
}

// js/read/tables/split.js
var FIELD_LENGTH = 3;
function split(bytes, { separator, isLast, line, mostRows }) {
  return scanning.run((wasm) => {
    const text = wasm.allocate(bytes.length + PADDING);
    wasm.bytes.set(bytes, text);
    const capacity = Math.min(bytes.length + 1, 2 ** 24);
    const output = wasm.allocate(capacity * FIELD_LENGTH * 4);
    const place = wasm.copyIn(Uint32Array.of(0, line, 0, 0, 0));
    const code = separator.charCodeAt(0);
    wasm.c.f1_scan_split(text, bytes.length, +isLast, code, mostRows, output, capacity, place);
    const [offset, nextLine, , count] = new Uint32Array(wasm.bytes.buffer, place, 4);
    const fields = new Uint32Array(wasm.bytes.buffer, output, count * FIELD_LENGTH);
    const decode = decoderFor();
    const all = decode(bytes.subarray(0, offset));
    const isAscii = all.length === offset;
    const rows = [];
    for (let at = 0; at < fields.length; at += FIELD_LENGTH) {
      const [start, end, rowLine] = [fields[at], fields[at + 1], fields[at + 2]];
      if (rows.at(-1)?.line !== rowLine) rows.push({ cells: [], line: rowLine, offset: start });
      const field = isAscii ? all.slice(start, end) : decode(bytes.subarray(start, end));
      rows[rows.length - 1].cells.push(unquote(field));
    }
    return { rows, offset, line: nextLine };
  });
}

// js/read/tables/scanned-table.js
var MOST_BYTES_A_COUNT = 30;
function scannedTable(text, separator, isList, context) {
  const isInline = isList && separator !== "\n";
  const how = { separator, isLast: text.isWhole, line: text.firstLine, mostRows: HEAD_ROWS };
  const bytes = isInline ? startOf(text.bytes, separator) : text.bytes;
  const { rows, offset, line } = split(bytes, { ...how, isLast: how.isLast || isInline });
  const cells = rows.map((row) => row.cells);
  const isWhole = text.isWhole && offset === text.bytes.length;
  if (!isWhole && rows.length < 2 && !isInline) {
    throw text.isWhole ? unclosedQuote(line) : longRow(text.bytes.subarray(offset), line);
  }
  return {
    about: isList ? { form: "list" } : { form: "delimited", separator },
    head: isInline ? cells.flat().flatMap((cell) => cell === "" ? [] : [[cell]]) : cells,
    names: isInline ? [] : void 0,
    isWhole,
    isList,
    async all(mostRows) {
      const size = Math.min(limitOf("text"), mostRows ** 2 * MOST_BYTES_A_COUNT);
      const all = await text.input.peek(size);
      const found = all.length < size && split(all, { ...how, isLast: true, mostRows });
      return found && found.offset === all.length ? found.rows.map((row) => row.cells) : [];
    },
    scan(layout, wants) {
      const first = isInline ? { offset: 0, line: text.firstLine } : rows[layout.start];
      const decode = decoderFor();
      const quoted = wants.map(() => []);
      const scanner = new Scanner(
        {
          form: isList ? "list" : "table",
          separator,
          width: layout.names.length,
          leastWidth: layout.leastWidth,
          line: first?.line ?? line
        },
        wants,
        (spelling, _, want) => {
          const field = decode(spelling);
          quoted[want].push(/^\s*["']/.test(field));
          return unquote(field);
        }
      );
      text.input.skipped += first?.offset ?? offset;
      const readEnd = () => settling(
        isList ? readListEnd(scanner, separator) : readTableEnd(scanner, separator, layout, context),
        scanner.spellings,
        quoted
      );
      return scanText(scanner, text.input.chunks(), readEnd, separator);
    }
  };
}
function startOf(bytes, separator) {
  const end = bytes.indexOf(separator.charCodeAt(0), HEAD_ROWS * 8);
  return end < 0 ? bytes : bytes.subarray(0, end);
}
function* settling(last, spellings, quoted) {
  yield* last;
  for (const [i, cells] of spellings.entries()) settleMissing(cells, quoted[i]);
}
function settleMissing(spellings, quoted) {
  if (!quoted.includes(true)) return;
  const texts = spellings.map(spell);
  const isLabel2 = texts.map((text, code) => quoted[code] || !isMissingWord(text));
  const labels = quoted.filter((_, code) => isLabel2[code] && texts[code] !== "");
  if (labels.length === 0 || labels.includes(false)) return;
  for (const code of texts.keys()) if (!isLabel2[code]) spellings[code] = null;
}
function lastRows(scanner, separator) {
  const { window, line } = scanner;
  let end = endOfContent(window, separator);
  while (end < window.length && !isLineEnd(window[end])) end++;
  const how = { separator, isLast: true, line, mostRows: end };
  const { rows, offset, line: nextLine } = split(window.slice(0, end), how);
  if (offset < end) throw unclosedQuote(nextLine);
  return { rows, offsetOf: (index) => rows[index]?.offset ?? end };
}
function* readListEnd(scanner, separator) {
  const { rows, offsetOf } = lastRows(scanner, separator);
  const hasFence = rows.length > 0 && isFooter(rows[rows.length - 1].cells);
  const end = offsetOf(rows.length - Number(hasFence));
  yield* scanner.read(endOfContent(scanner.window.subarray(0, end), separator), true);
}
function* readTableEnd(scanner, separator, layout, context) {
  const { rows, offsetOf } = lastRows(scanner, separator);
  const footer = findFooter(rows.map((row) => row.cells));
  yield* scanner.read(offsetOf(footer.end), true);
  const end = endOfData(footer, [...scanner.spellings, ...layout.sample]);
  yield* scanner.read(offsetOf(end) - offsetOf(footer.end), true);
  context.notes.push(...totalsNotes(footer, end, layout, (index) => rows[index].line));
}

// js/read/tables/spaced.js
var TRIAL_ROWS = 50;
var TRIAL_COLUMNS = 8;
var TRIAL_LENGTH = 60;
var byWords = (line) => line.includes('"') ? (line.match(/"[^"]*"(?!\S)|\S+/g) ?? []).map(unquote) : line.match(/\S+/g) ?? [];
var byWideGaps = (line) => line.trim().split(/\s{2,}|\t/).filter(Boolean).map(unquote);
function byGutters(lines, isByWidth = false) {
  const slots = lines.map(
    (line) => [...line].flatMap((one) => isByWidth && displayWidth(one) > 1 ? [one, ""] : [one])
  );
  const isUsed = [];
  for (const line of slots) for (const [at, one] of line.entries()) isUsed[at] ||= one !== " ";
  const spans = [];
  for (const [at, used] of isUsed.entries()) {
    if (used && isUsed[at - 1]) spans[spans.length - 1][1]++;
    else if (used) spans.push([at, at + 1]);
  }
  if (lines.length === 0 || spans.length * lines.length > 4 * lines.join("").length) return [];
  const cut = (line, [start, end]) => line.slice(start, end).join("").trim();
  const [header, ...body] = slots;
  const isHeaded = spans.map((span) => cut(header, span) !== "");
  const isFilled = spans.map((span) => body.some((line) => cut(line, span)));
  const sampleAt = (from) => {
    const near = spans.slice(from, from + TRIAL_COLUMNS);
    return body.filter((line, row) => row < TRIAL_ROWS || from === 0 && cut(line, spans[0])).slice(0, 2 * TRIAL_ROWS).map((line) => near.map(([at, end]) => cut(line, [at, Math.min(end, at + TRIAL_LENGTH)])));
  };
  for (let i = spans.length - 1; i >= 0; i--) {
    if (isHeaded[i] && isFilled[i]) continue;
    const isClose = spans[i + 1]?.[0] - spans[i][1] === 1;
    const left = isClose && (!isFilled[i] || areFirstWords(sampleAt(i), i > 0 || !cut(body[0], spans[0]))) ? i : i - 1;
    if (left < 0) continue;
    spans.splice(left, 2, [spans[left][0], spans[left + 1][1]]);
    for (const flags of [isHeaded, isFilled]) flags.splice(left, 2, flags[left] || flags[left + 1]);
  }
  return slots.map((line) => spans.map((span) => unquote(cut(line, span))));
}
function areFirstWords(rows, otherwise) {
  const others = new Set(rows.flatMap((row) => row.slice(2)));
  const halved = rows.filter(([first]) => first !== "");
  const lead = halved.filter(([first, rest]) => others.has(`${first} ${rest}`)).length - halved.filter(([, rest]) => others.has(rest)).length;
  if (lead !== 0) return lead > 0;
  return otherwise && !halved.some(([first]) => /^\d\d:\d\d/.test(first));
}
function byLevels([top = "", names = "", ...body]) {
  const start = top.search(/\S/);
  let words = byWords(names).length;
  if (body.length === 0 || names.length >= start || words < 2) return void 0;
  const [header, ...rows] = byGutters([names.padEnd(start) + top.slice(start), ...body]);
  let last = -1;
  while (header && words > 0 && last < header.length - 1) words -= byWords(header[++last]).length;
  if (last < 1 || words !== 0) return void 0;
  for (let i = 1; i < rows.length; i++) {
    for (let level = 0; level < last && rows[i][level] === ""; level++)
      rows[i][level] = rows[i - 1][level];
  }
  return [header, [], ...rows];
}
function byRowNames([header = "", ...body]) {
  const axis = /\d$/.test(body[0] ?? "0") ? [] : [body.splice(0, 1)];
  const rows = body.map(byWords);
  const names = rows.map((row) => row.splice(0, row.length - rows.length));
  const corner = byWords(header);
  const columns = names.toReversed().map(({ length }) => corner.splice(-length).join(" "));
  if (axis.length > 0 && !names.every((name) => columns.includes(name.join(" ")))) return [];
  return [
    [corner.join(" "), ...columns.reverse()],
    ...axis,
    ...rows.map((row, i) => [names[i].join(" "), ...row])
  ];
}

// js/read/forms/best-split.js
var NAME = /\S+(?: (?:labels?|class|values?|truth)(?!\S))?/gi;
function isNamedHeader(line) {
  const roles = /[,;|\t]/.test(line) ? [] : byWords(line.slice(0, 2e3)).map(roleOf);
  return new Set(roles.filter(Boolean)).size > 1 && !/\b(?:vs|versus|and|of|against)\b/i.test(line);
}
var SPLITTERS = [
  (lines) => lines.map(byWords),
  (lines) => lines.map(byWideGaps),
  (lines) => byGutters(lines),
  (lines) => byGutters(lines, true),
  (lines) => lines.map((line, i) => i > 0 ? byWords(line) : line.match(NAME) ?? [])
];
function isEven([header, ...body]) {
  const width = body.at(-1)?.length ?? header?.length;
  return width > 1 && (header.length === width || header.length === width - 1 && width > 2) && body.every((row, i) => row.length === width || i === 0 && row.length === 1);
}
var isPlainTable = (rows) => sharedIn(rows) !== void 0 && isEven(rows) && !findMatrix(rows);
function hasPhrases(lines, isNamed) {
  const names = byWideGaps(lines[0] ?? "");
  const words = byWords(lines[0] ?? "").filter(isKnownName);
  return isNamed && new Set(words).size < words.length || names.filter(isSideName).length > 1 && names.some((name) => /^[a-z]+ [a-z]+$/i.test(name) && isSideName(name)) && isTidy([names]) && isEven(lines.map(byWideGaps));
}
function bestSplit(lines, splitters) {
  let best;
  for (const splitter of splitters) {
    let rows = splitter(lines);
    if (rows[0]?.length === 1 && rows.at(-1)?.length === 2 && lines[0][0] === " ")
      rows = rows.with(0, ["", ...rows[0]]);
    if (!isEven(rows) || SPLITTERS.indexOf(splitter) > 1 && !isTidy(rows)) continue;
    if (hasWordsForIds(rows)) continue;
    const hasIndexName = rows.length > 2 && rows[1].slice(1).every((cell) => cell === "");
    if (hasIndexName && lines[1].length >= lines[0].length) continue;
    if (hasIndexName) rows = rows.with(1, []);
    const share = sharedIn(rows) ?? (best || isNamedHeader(lines[0]) ? 0 : 1);
    if (!best || share > best.share) best = { rows, share };
    if (best.share > 0.5) break;
  }
  return best?.rows;
}
function hasWordsForIds([header, ...body]) {
  if (!isIdName(header[0]) || body.at(-1)?.length !== header.length + 1) return false;
  const ids = body.slice(0, TRIAL_ROWS).map((row) => row[1]);
  return new Set(ids).size < ids.length && !ids.some((id) => /\d/.test(id));
}
function sharedIn(rows) {
  const [header = [], ...body] = rows.slice(0, TRIAL_ROWS).filter((row) => row.length > 0);
  const places = sidesAmong(header);
  if (!places || body.length === 0 || header.filter(isBoolean).length > 1) return void 0;
  const [truth, predicted] = places.map((at) => body.map((row) => row.at(at - header.length)));
  return predicted.filter((label) => truth.includes(label)).length / predicted.length;
}
function arePairedPhrases(lines) {
  const rows = lines.slice(0, TRIAL_ROWS).map(byWideGaps);
  const isPhrase = (cell) => /\p{L}/u.test(cell) && cell.includes(" ");
  return rows.every((row) => row.length === 2) && rows.some(([a, b]) => a === b && isPhrase(a));
}
function isPhrasedSeries(lines) {
  const rows = lines.every((line) => /^\S+ {3}/.test(line)) ? lines.map(byWideGaps) : [[]];
  return rows.every((row) => row.length === 2 && !byWords(row[1]).slice(1).some(isFraction));
}
function isTidy([header]) {
  const isJoined = (name) => isNamedHeader(name) && /_|^(?!.* (?:class|label)s?$)/i.test(name);
  return header.some(isKnownName) && !header.some(isJoined);
}

// js/read/forms/shortened.js
var SHORTENED = /only showing top|reached (?:getOption|'max')|\d more (?:rows?|items?|variables?)\b|\d shown\)/;
function checkNotShortened(lines, rows) {
  const isDots = (cell) => /^(?:\.{2,3}|…|⋮|·)$/.test(cell);
  const hasGap = rows.some(
    (row, i) => i === 0 ? row.some((cell) => cell !== ".." && isDots(cell)) : row.length > 0 && row.every(isDots)
  );
  const isDataTable = lines.some(
    (line, i) => line.trim() === "---" && /^ *\d+: /.test(lines[i + 1])
  );
  if (hasGap || isDataTable || lines.slice(-6).some((line) => SHORTENED.test(line)))
    throw fault("shortened");
}
function isWrapped(lines, given) {
  if (given.filter((line) => /^ +\[,\d+\]/.test(line)).length > 1) return true;
  const [header = "", ...body] = lines;
  if (header.endsWith("\\")) return true;
  if (header[0] !== " " || !/^\d+ /.test(body[0])) return false;
  const indexes = body.map((line) => line.split(" ", 1)[0]);
  const again = indexes.indexOf(indexes[0], 1);
  const block = indexes.slice(0, Math.max(0, again - 1));
  return again > 1 && indexes[again - 1] === "" && /^ {2}/.test(body[again - 1]) && block.every((index, i) => index === indexes[again + i]);
}

// js/read/forms/aligned.js
var TIBBLE_TYPES = /^\s*(?:<\w+>\s*)+$/;
var MOST_MATRIX_LINES = 2100;
function isTableSide(lines) {
  if (lines.length < 2) return false;
  const rows = lines.map(byWords);
  const [header, ...body] = rows;
  const hasIndex = new Set(body.map(([first]) => first)).size === body.length;
  const width = commonestWidth(body);
  if (rows.every((row) => row.length === width && row.map(spell).every(isNumber))) return width > 1;
  if (header.length > 1 && header.every(isKnownName)) return width > 1;
  const [firsts, lasts] = [0, -1].map((at) => rows.map((row) => row.at(at) ?? ""));
  const isKeyed = firsts.every((word2) => /\w\.[a-z]\w{1,3}$|\w\/\w/i.test(word2) && hasIndex) || lasts.every((word2) => /^(?:O|[BIES]-[\w-]+)$/.test(word2) || word2 === "-X-") || new Set(firsts).size > Math.max(8, rows.length / 2, 3 * new Set(lasts).size);
  if (isKeyed && width > 1 && rows.every((row) => row.length === width)) return true;
  const isNumbered = body.every(([first]) => /\d/.test(first));
  const isPadded = /^\s/.test(lines[0]) || lines.some((line) => /\S {2}/.test(line));
  return width > 1 && hasIndex && isNumbered && (body.length > 5 || isPadded);
}
var ORNAMENT = /^\w+ =$|^# A tibble|^={3}[= ]*$|^-{3}[- ]*$|^# Groups|^>>> |^In ?\[\d*\]:|^Out ?\[\d*\]: *$|^> [a-z][\w.]*(?:\(.*)?$/i;
var withoutOrnaments = (line) => ORNAMENT.test(line) || TIBBLE_TYPES.test(line) ? "" : line.replace(/\[,\d+\]|\[\d+,\]|^#(?= \w)/g, (mark) => " ".repeat(mark.length));
function withFirstIndent(given, lines) {
  const at = lines.findIndex(Boolean);
  const rows = given.slice(at + 1, at + TRIAL_ROWS).filter((line) => line.trim() && !isFooter([line]));
  if (at < 0 || rows.length < 2 || given[at][0] === " ") return lines;
  for (const widthOf of [(line) => line.length, displayWidth]) {
    const width = widthOf(rows[1]);
    const isBlock = rows.slice(1).every((line) => widthOf(line) === width && !line.endsWith(" "));
    const lost = width - widthOf(given[at]);
    if (isBlock && lost > 0 && widthOf(rows[0]) <= width)
      return lines.with(at, " ".repeat(lost) + lines[at]);
  }
  return lines;
}
async function aligned(text, context) {
  const filled = text.lines.map(withoutOrnaments).filter((line) => line.trim() && !isFooter([line]));
  if (!filled.some((line) => /\S\s+\S/.test(line.slice(0, 2e3).replace(/\s+/g, " "))))
    return void 0;
  if (filled.some((line) => /^\.{2,3}\s+\.{2,3}(?:\s|$)/.test(line))) throw fault("shortened");
  if (context.isPair ? !isTableSide(filled) : filled.length < 2 && !isNamedHeader(filled[0])) {
    return void 0;
  }
  const isSingleSpaced = filled.every((line) => !/^\s|\s\s|\t/.test(line) && line[0] !== "#");
  if (!text.isWhole && isSingleSpaced && filled[0] === text.lines[0]) {
    return scannedTable(text, " ", false, context);
  }
  const whole = await text.whole("text");
  const width = byWords(filled[filled.length - 1]).length;
  const plain2 = width > 1 && width <= MOST_FOLDED_CELLS ? plainWords(width) : void 0;
  const folded = foldLines(whole, text.firstLine, plain2);
  const table = tableIn(folded, context);
  return table || folded.runs.size === 0 ? table : tableIn(foldLines(whole, text.firstLine), context);
}
function tableIn({ lines: given, numbers, runs }, context) {
  const plainLines = given.map((line) => withoutOrnaments(line).trimEnd());
  const lines = withFirstIndent(given, plainLines);
  const tableOf2 = (rows2, indexes2) => rowTable(
    { form: "aligned" },
    rows2,
    (row) => numbers[indexes2[row]],
    context,
    (row) => runs.get(indexes2[row])
  );
  const indexes = [...lines.keys()].filter((i) => lines[i] && !isFooter([lines[i]]));
  const header = indexes.slice(0, 12).findIndex((i) => isNamedHeader(lines[i]));
  const kept = indexes.slice(Math.max(0, header));
  const table = kept.map((i) => lines[i]);
  const split2 = table.map(byWords);
  const top = indexes.slice(Math.max(0, header - Number(/^\S/.test(table[0]))));
  const leveled = runs.size === 0 ? byLevels(top.map((i) => lines[i])) : void 0;
  const isAggregate = leveled && byWords(lines[top[0]]).length === 1 && !isSideName(lines[top[0]]);
  const isShort = numbers[numbers.length - 1] < MOST_MATRIX_LINES;
  if (!context.isPair && isShort && !isAggregate && !isPlainTable(split2)) {
    const matrix = matrixIn(plainLines.filter((_, i) => !TIBBLE_TYPES.test(given[i])));
    if (matrix) return tableOf2(matrix, []);
  }
  checkNotShortened(given, split2);
  if (isWrapped(table, given)) throw fault("shortened");
  if (isAggregate && isIndexName(leveled[0].at(-1))) leveled[0].splice(-1, 1, "");
  if (leveled) return tableOf2(leveled, top);
  const isPhrased = hasPhrases(table, header >= 0) || (context.isPair ? isPhrasedSeries : arePairedPhrases)(table);
  const splitters = SPLITTERS.slice(Number(isPhrased), runs.size > 0 ? 1 : void 0);
  const isTable = !context.isPair && runs.size === 0 && commonestWidth(split2) > 1;
  const rows = bestSplit(table, splitters) ?? (isTable && split2);
  return rows ? tableOf2(rows, kept) : void 0;
}
function matrixIn(lines) {
  const paragraphs = lines.join("\n").split(/\n{2,}/, 8);
  for (const paragraph of paragraphs) {
    const [top, ...rest] = paragraph.split("\n").filter(Boolean);
    const width = Math.max(0, ...rest.map((line) => byWords(line).length));
    if (!top || !mayBeMatrix(rest.length, width + 2)) continue;
    for (const splitter of [...SPLITTERS, byRowNames]) {
      for (const rows of [splitter([top, ...rest]), [[top.trim()], ...splitter(rest)]]) {
        if (findMatrix(rows)?.isNamed) return rows;
      }
    }
  }
  return void 0;
}

// js/read/forms/list.js
var WIDE_SEPARATORS = /[，、；]/g;
var SAMPLE_LENGTH = 4e3;
var BULLET = /^ {0,9}[-*•][ \t](?=[^\s*•-]|-\d)/;
var NUMBERED = /^ {0,9}(\d{1,9})(?:[.)][ \t](?=.{0,9}\S)(?! *\d+\.(?: |$))|[.、](?=\p{L}{2}|\p{Lo}))/u;
function separatorOf(given) {
  const lines = given.map(
    (line) => line.slice(0, SAMPLE_LENGTH).replace(/"[^"]*"/g, '""').replace(/[\u3000\u00a0]/g, " ").trim()
  ).filter(Boolean);
  const body = lines.slice(0, -1);
  const isWrapped2 = (separator) => {
    if (!lines[0].includes(separator)) return false;
    const counts = body.map((line) => line.split(separator).length);
    const isNumbers = lines.every((line) => line.split(separator).every(isNumberOrGap));
    const isDecimals = lines.length > 1 && lines.every((line) => /^-?\d+(?:,\d+)?$/.test(line));
    return !isDecimals && (body.every((line) => line.endsWith(separator)) || counts.every((count) => count >= (isNumbers ? 2 : 8)));
  };
  return lines.length > 0 && ["	", ";", ",", "|", " "].find(isWrapped2) || "\n";
}
var isNumberOrGap = (text) => text.trim() === "" || isNumber(text.trim());
function splitList(given) {
  const text = given.trim();
  const lines = text.replace(WIDE_SEPARATORS, ",").split(LINE_END);
  const separator = separatorOf(lines);
  if (separator === "\n") return text === "" ? [] : text.split(LINE_END);
  return lines.flatMap((line) => {
    if (separator === " ") return line.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
    const cells = [""];
    for (const [i, part2] of line.split('"').entries()) {
      const [first, ...rest] = i % 2 ? [`"${part2}"`] : part2.split(separator);
      cells[cells.length - 1] += first;
      for (const cell of rest) cells.push(cell);
    }
    return cells.at(-1)?.trim() ? cells : cells.slice(0, -1);
  });
}
async function list(text, context) {
  const { multilabel, separator: given } = context.options;
  const lines = text.lines.map(
    (line) => line.slice(0, SAMPLE_LENGTH).replace(WIDE_SEPARATORS, ",")
  );
  const named2 = lines.length > 1 && /^[\p{L}_ ]+$/u.test(lines[0]) && isSideName(lines[0]);
  const found = multilabel ? "\n" : separatorOf(lines.slice(Number(named2 && lines[1] !== "")));
  const separator = given ?? found;
  if (separator === "\n")
    return { ...scannedTable(text, separator, true, context), isByLine: true };
  const start = text.head.slice(0, SAMPLE_LENGTH);
  const firstCell = start.trimStart().split(/[\s,;|，、]/, 1)[0];
  const hasName = isSideName(firstCell) && start.split(firstCell).length === 2 && /_|[^ -~]/.test(firstCell);
  if (named2 || hasName || separator === " " && /'|\u3000|\u00a0/.test(start)) {
    const whole = (await text.whole("text")).trimStart();
    const name = named2 ? lines[0].trim() : hasName ? firstCell : "";
    const cells = splitList(whole.slice(name ? name.length + 1 : 0)).map(unquote);
    return listTable({ form: "list" }, [{ name, cells }]);
  }
  if (separator === "," && text.head.search(WIDE_SEPARATORS) >= 0) {
    const plain2 = (await text.whole("text")).replace(WIDE_SEPARATORS, ",");
    return scannedTable(await textOf(plain2, text.firstLine), separator, true, context);
  }
  return scannedTable(text, separator, true, context);
}
async function numbered(text, { isPair }) {
  const labelsIn = (lines) => {
    const filled = lines.filter((line) => line.trim());
    if (filled.length > 1 && filled.every((line) => BULLET.test(line)))
      return filled.map((line) => line.replace(BULLET, ""));
    const items = filled.map((line) => NUMBERED.exec(line));
    const isCounting = items.length > 1 && items.every((item, i) => Number(item?.[1]) === i + 1);
    return isCounting ? items.map((item) => item?.input.slice(item[0].length)) : void 0;
  };
  const cells = isPair && labelsIn(text.lines.slice(0, 9)) && labelsIn((await text.whole("text")).split(LINE_END));
  return cells ? listTable({ form: "list" }, [{ name: "", cells }]) : void 0;
}

// js/read/forms/delimited.js
var SEPARATORS = ["	", ";", ",", "|"];
var TRIAL_ROWS2 = 100;
var LONGEST_TRIAL = 1e4;
function trial({ bytes, head, isWhole }, separator) {
  const how = { separator, isLast: isWhole, line: 1, mostRows: TRIAL_ROWS2 };
  const all = head.includes(separator) ? split(bytes, how).rows : [];
  const rows = all.map(({ cells }) => cells).filter((cells) => !isBlankRow(cells));
  const width = commonestWidth(rows.filter((cells) => cells.length > 1));
  const share = rows.filter((cells) => cells.length === width).length / (rows.length || 1);
  const isNamed = rows.slice(0, 20).some((cells) => isHeader(cells, rows));
  return { separator, rows, width, share, isNamed };
}
function isHeader(cells, rows) {
  const names = cells.filter((cell) => isKnownName(cell) && !/^true$/i.test(cell));
  const isFitting = rows.length === 1 || rows.some((row) => row !== cells && row.length > 1);
  const isClass = (name) => rows.some((row) => row[0] !== cells[0] && row.includes(name));
  return cells.length > 1 && names.some((name) => !isClass(name)) && new Set(names).size === names.length && isFitting;
}
function bestTrial(text) {
  const score = (one) => one.share + Number(one.isNamed);
  return SEPARATORS.map((separator) => trial(text, separator)).reduce(
    (best, one) => score(one) > score(best) ? one : best
  );
}
function isOneSide({ rows, width, share, separator, isNamed }, { options }) {
  if (rows.length === 1) return !isNamed || !rows[0].every(isKnownName);
  if (isNamed) return false;
  const isNumbers = rows.every((cells) => cells.every((cell) => isNumber(spell(cell))));
  const firsts = new Set(rows.map(([first]) => first));
  const hasIndex = firsts.size === rows.length && (rows.length > 3 || !isNumbers);
  const isBits = rows.every((cells) => cells.every((cell) => /^[01]$/.test(spell(cell))));
  if (rows.length > 2 && share < 1 && rows.slice(1).every((cells) => cells.length === width)) {
    return new Set(rows.slice(1).map(([first]) => first)).size < rows.length - 1 || isNumbers && rows.length < 4;
  }
  if (share < 1 || rows.slice(0, -1).every((cells) => cells.at(-1) === "")) return true;
  if (hasIndex || options.multilabel && isBits) return false;
  const isDecimals = rows.every(([a, b]) => /^-?\d+,\d+(?:e[+-]?\d+)?$/i.test(`${a},${b}`));
  if (separator === "," && width === 2 && isDecimals && !isBits) return true;
  return !isNumbers && separator !== "	";
}
async function delimited(text, context) {
  const stated = /^"?sep=(.)"?[^\w\r\n]*(?:\r\n|\n|\r)/i.exec(text.head);
  if (stated && stated[1] <= "~") {
    text.input.skipped += toBytes(stated[0]).length;
    const rest = await openText(text.input, text.firstLine + 1);
    return scannedTable(rest, context.options.separator ?? stated[1], false, context);
  }
  if (/^ *\[(?:,1|1,)\] /m.test(text.head.slice(0, LONGEST_TRIAL))) return void 0;
  if (context.isPair && text.lines[0].length > LONGEST_TRIAL && !text.lines[1]) return void 0;
  const given = context.options.separator;
  const best = given ? trial(text, given) : bestTrial(text);
  if (context.isPair && best.width > 1 && isOneSide(best, context)) return void 0;
  if (given) return scannedTable(text, given, false, context);
  const isSpaced = text.lines.slice(0, 5).some(isNamedHeader);
  const isSure = best.isNamed && best.rows.some((cells) => cells.filter(isSideName).length > 1);
  if (isSure || (best.isNamed || best.share >= 0.5) && (!isSpaced || best.share === 1)) {
    return scannedTable(text, best.separator, false, context);
  }
  const filled = text.lines.filter((line) => line.trim());
  const wide = filled.filter((line) => line.search(WIDE_SEPARATORS) >= 0);
  if (wide.length > Math.max(1, filled.length / 2) && !isSpaced) {
    const plain2 = (await text.whole("text")).replace(WIDE_SEPARATORS, ",");
    return delimited(await textOf(plain2, text.firstLine), context);
  }
  return void 0;
}
function ragged(text, context) {
  const { width, separator } = bestTrial(text);
  return context.isPair || width < 2 ? void 0 : scannedTable(text, separator, false, context);
}

// js/read/forms/json-text.js
var AWKWARD = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity|-?\d[\d.e+-]*/gi;
function parseJson(text) {
  try {
    if (!hasLongInteger(text)) return JSON.parse(text);
  } catch {
    if (!/NaN|Infinity/.test(text)) return void 0;
  }
  try {
    return JSON.parse(
      text.replace(AWKWARD, (token) => {
        if (token === "NaN") return "null";
        return /^-?(?:\d{16,}|Infinity)$/.test(token) ? `"${token}"` : token;
      })
    );
  } catch {
    return void 0;
  }
}
function hasLongInteger(text) {
  const isDigit = (at) => (text.charCodeAt(at) ^ 48) < 10;
  for (let at = 0; at < text.length; at += 16) {
    if (!isDigit(at)) continue;
    let start = at;
    while (isDigit(start - 1)) start--;
    let end = at;
    while (isDigit(end)) end++;
    if (end - start >= 16 && text[start - 1] !== "." && text[start - 1] !== '"') return true;
    at = Math.max(at, end - end % 16);
  }
  return false;
}

// js/read/forms/values.js
var DEEPEST_FIELD = 3;
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function fieldsOf(values, parent = { name: "", path: [] }) {
  const sample = values.slice(0, HEAD_ROWS).filter((value) => value !== null && value !== void 0);
  const isScores = sample.every(Array.isArray) && holdsScores(sample);
  const isNested = sample.length > 0 && sample.every(isRecord);
  if (!isScores && !(isNested && parent.path.length < DEEPEST_FIELD)) return [parent];
  const children = /* @__PURE__ */ new Map();
  for (
    const record of
    /** @type {Record<string, Cell>[]} */
    sample
  ) {
    for (const key of Object.keys(record)) {
      if (!children.get(key)?.push(record[key])) children.set(key, [record[key]]);
    }
  }
  if (children.size > limitOf("columns")) throw pastLimit("columns");
  return [...children].flatMap(([key, cells]) => {
    const step = isScores ? `[${key}]` : `${parent.name && "."}${key}`;
    return fieldsOf(cells, { name: parent.name + step, path: [...parent.path, key] });
  });
}
function valueAt(record, { path }) {
  let value = record;
  for (const key of path) value = typeof value === "object" ? value?.[key] : void 0;
  return value;
}
function holdsScores(rows) {
  const isNumbers = (row) => row.length === rows[0].length && row.every((cell) => toNumber(cell) !== void 0);
  return rows.every(isNumbers) && rows.some((row) => row.some((cell) => isFraction(spell(cell))));
}
function tableOfLists(lists, form) {
  const sides = lists.filter(({ name }) => isSideName(name));
  const main = sides.length >= 2 ? sides : lists;
  const truth = main.find(({ name }) => roleOf(name) === "true") ?? main[0];
  const { length } = truth.cells;
  const other = main.find(({ cells }) => cells.length !== length);
  if (other) throw fault("unequal-lengths", { yTrue: length, yPred: other.cells.length });
  const columns = lists.filter(({ cells }) => cells.length === length).flatMap(
    ({ name, cells }) => fieldsOf(cells, { name, path: [] }).map((field) => ({
      name: field.name,
      cells: field.name === name ? cells : cells.map((cell) => valueAt(cell, field))
    }))
  );
  if (columns.length === 0) throw fault("no-rows", { reason: "empty" });
  return listTable({ form }, columns);
}
function tableOfValue(value, form, context) {
  if (isRecord(value)) return tableOfRecord(value, form, context);
  if (!Array.isArray(value)) throw fault("bad-file", { reason: "no-table" });
  if (value.length === 0) throw fault("no-rows", { reason: "empty" });
  if (value.every(isRecord)) {
    const fields = fieldsOf(value);
    const shape = { names: fields.map(({ name }) => name), length: value.length };
    return columnTable(
      { form },
      { ...shape, width: fields.length },
      (index, start, end) => value.slice(start, end).map((record) => valueAt(record, fields[index]))
    );
  }
  checkNotMatrices(value, context);
  const isNested = value.every(Array.isArray);
  if (isNested && value.length === 1 && !context.options.multilabel) {
    return tableOfValue(value[0], form, context);
  }
  const sample = isNested ? value.slice(0, HEAD_ROWS) : [];
  const isBits = sample.every(
    (row) => row.length === value[0].length && row.length > 1 && row.every((cell) => /^[01]$/.test(asDigit(spell(cell))))
  );
  if (!isNested || context.isPair && !isBits && !holdsScores(sample)) {
    return listTable({ form }, [{ name: "", cells: value }]);
  }
  if (!context.isPair && value.length === 2 && value.some((row) => row.length > 2)) {
    return tableOfLists(
      value.map((cells) => ({ name: "", cells })),
      form
    );
  }
  return rowTable({ form }, value, (index) => index + 1, context);
}
function tableOfRecord(record, form, context) {
  const headed = (rows) => rowTable({ form }, rows, (index2) => index2, context);
  const { columns, index, data, labels, cells, version } = record;
  if (isGrid(data) && Array.isArray(columns)) {
    const isMatrix = Array.isArray(index) && index.length <= 2 * columns.length;
    const names = isMatrix && columns.slice(0, 9).some((name) => index.includes(name)) && index;
    return headed(
      names ? [["", ...columns], ...data.map((row, i) => [names[i], ...row])] : [columns, ...data]
    );
  }
  if (version === 1 && Array.isArray(labels) && isGrid(cells)) {
    const pairs = cells.map(([t, p, n]) => [labels[Number(t)], labels[Number(p)], n]);
    return headed([["true", "predicted", "count"], ...pairs]);
  }
  const entries = Object.entries(record);
  const values = Object.values(record);
  const lists = entries.flatMap(([name, cells2]) => Array.isArray(cells2) ? [{ name, cells: cells2 }] : []);
  const sideCount = lists.filter(({ name }) => isSideName(name)).length;
  const records = lists.filter(({ cells: cells2 }) => cells2.length > 0 && cells2.every(isRecord));
  if (records.length === 1 && sideCount < 2) return tableOfValue(records[0].cells, form, context);
  const square = lists.find(({ cells: cells2 }) => isGrid(cells2) && cells2[0].length === cells2.length);
  if (square && sideCount === 0 && lists.length <= 2 && !context.isPair) {
    const names = lists.find(
      (list2) => list2 !== square && list2.cells.length === square.cells.length
    );
    return headed([...names ? [names.cells] : [], .../** @type {Cell[][]} */
    square.cells]);
  }
  const isById = context.isPair && entries.length > 2 && !entries.some(([key]) => roleOf(key));
  const isOneRow = entries.some(([name]) => roleOf(name) === "pred") && !lists.some(({ name }) => roleOf(name));
  if (lists.length > 0 && !isById && !isOneRow) return tableOfLists(lists, form);
  if (values.length > 0 && values.every(isRecord)) {
    if (entries.some(([name]) => roleOf(name)) && !Object.keys(values[0]).some(roleOf)) {
      const keys = [...new Set(values.flatMap(Object.keys))];
      const rows2 = keys.map((key) => [key, ...values.map((column) => column[key])]);
      return headed([["", ...Object.keys(record)], ...rows2]);
    }
    const fields = fieldsOf(values);
    const rows = entries.map(([id, row]) => [id, ...fields.map((field) => valueAt(row, field))]);
    return headed([["id", ...fields.map(({ name }) => name)], ...rows]);
  }
  if (entries.some(([name]) => isSideName(name))) return tableOfValue([record], form, context);
  if (context.isPair) return headed([["id", "label"], ...entries]);
  const inner = values.filter(isRecord).filter((one) => Object.values(one).some(Array.isArray));
  if (inner.length === 1) return tableOfRecord(inner[0], form, context);
  throw fault("bad-file", { reason: "no-table" });
}
function isGrid(value) {
  return Array.isArray(value) && value.length > 0 && value.every(Array.isArray);
}
function isSquare(value) {
  return isGrid(value) && value.length > 1 && value.every(
    (row) => row.length === value.length && row.every((cell) => toCount(cell) !== void 0)
  );
}
function checkNotMatrices(values, { isPair, options }) {
  if (!isPair && !options.multilabel && values.length > 1 && values.every(isSquare)) {
    throw fault("bad-matrix", { reason: "several" });
  }
}

// js/read/forms/json.js
function checkNesting(text) {
  const few = limitOf("nesting") / 2;
  if (["[", "{"].every((opener) => text.split(opener, few).length < few)) return;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 34) {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === "\\") at++;
    } else if ((code | 32) === 125) {
      depth--;
    } else if ((code | 32) === 123 && ++depth > limitOf("nesting")) {
      throw pastLimit("nesting");
    }
  }
}
async function json(text, context) {
  if (!/^\s*(?:\{\s*"|\[\s*(?:["[{\]\d-]|true|false|null|NaN))/.test(text.head)) return void 0;
  const [first, second] = text.lines.filter((line) => line.trim());
  if (second && parseJson(first) !== void 0) return void 0;
  if (second && /^\[\d[^\]]*\][^,\]]/.test(first)) return void 0;
  const whole = await text.whole("json");
  checkNesting(whole);
  const value = parseJson(whole);
  return value === void 0 ? void 0 : tableOfValue(value, "json", context);
}
async function jsonStrings(text) {
  const [first, second] = text.lines.filter((line) => line.trim());
  if (!second || !first.trimStart().startsWith('"') || !/\\u[\da-f]{4}/.test(text.head))
    return void 0;
  if (parseJson(first) === void 0) return void 0;
  const lines = (await text.whole("json")).trimEnd().split("\n");
  const cells = lines.map((line) => line.trim() ? parseJson(line) : null);
  if (cells.includes(void 0)) return void 0;
  return listTable({ form: "json-lines" }, [{ name: "", cells }]);
}

// js/read/forms/logged.js
var KEY = /(?<![\p{L}\d_])((?:model |ground )?[\p{L}_][\p{L}\d_]{0,30}(?: (?:label|class|value))?) ?[:=：]/iu;
var ORNAMENTS = [/(?:[,;|，；(→]|->| -)$/, /[✓✔✅✗✘❌]\ufe0f?$/, / \(\d+\.\d+%?\)$/];
var RECORDS = /^[^{]{0,80}\[\s{0,40}(?:\{|Row\()/;
var TRIAL_LINES = 20;
var LONGEST_TRIAL2 = 2e3;
function recordIn(line) {
  const [, ...parts] = line.split(KEY);
  const keys = parts.filter((_, i) => i % 2 === 0);
  if (!keys.some((key) => roleOf(key) === "pred") || !sidesAmong(keys)) return void 0;
  return new Map(keys.map((key, i) => [key, valueIn(parts[2 * i + 1])]));
}
function valueIn(text) {
  let value = text.trim();
  for (const ornament of ORNAMENTS) {
    const start = Math.max(0, value.length - 20);
    value = value.slice(0, start) + value.slice(start).replace(ornament, "").trimEnd();
  }
  const closer = /[)}\]]{1,3}$/.exec(value)?.index;
  return unquote(/[({[]/.test(value) ? value : value.slice(0, closer));
}
async function logged(text, context) {
  const top = text.lines.slice(0, TRIAL_LINES).map((line) => line.slice(0, LONGEST_TRIAL2));
  const marked = context.isPair ? [] : top.filter((line) => /[:=：]/.test(line) && recordIn(line));
  if (marked.length < 2 || RECORDS.test(text.head)) return void 0;
  const isHeader2 = (line) => !/[:=：]/.test(line) && line.split(/[,;\t|]/).filter(isSideName).length > 1;
  if (top.some(isHeader2)) return void 0;
  const names = [...recordIn(marked[0])?.keys() ?? []];
  const indexes = [];
  let others = 0;
  const rows = (await text.whole("text")).split(LINE_END).flatMap((line, i) => {
    const record = recordIn(line);
    if (record) indexes.push(i);
    else if (line.trim()) others++;
    return record ? [names.map((name) => record.get(name))] : [];
  });
  if (others > 0) context.notes.push(note("skipped-rows", { reason: "other", rows: others }));
  const table = rowTable(
    { form: "printout" },
    rows,
    (row) => text.firstLine + indexes[row],
    context
  );
  return { ...table, names };
}
function sideIn(line) {
  const [before, name, value] = /[:=：]/.test(line) ? line.split(KEY) : [];
  const isOne = isSideName(name) && /^[\s*-]*$/.test(before) && !/^\s*(?:[[({]|[\w.]+\()/.test(value);
  return isOne ? { name, cell: valueIn(line.slice(line.search(/[:=：]/) + 1)) } : void 0;
}
async function takingTurns(text, context) {
  const top = context.isPair ? [] : text.lines.slice(0, TRIAL_LINES);
  const names = top.flatMap((line) => sideIn(line.slice(0, LONGEST_TRIAL2))?.name ?? []);
  const isTwice = names.length > 3 && names[0] === names[2] && names[1] === names[3];
  if (!isTwice || roleOf(names[0]) === roleOf(names[1])) return void 0;
  const isCounted = top.some((line) => /[:=]/.test(line) && isCountName(line.split(/[:=]/, 1)[0]));
  if (isCounted) return void 0;
  const lines = (await text.whole("text")).split(LINE_END);
  const rows = [];
  const numbers = [];
  let others = 0;
  const lacking = () => fault("bad-row", { reason: "too-few-fields", line: numbers.at(-1), found: 1, expected: 2 });
  for (const [i, line] of lines.entries()) {
    const { name = "", cell = "" } = sideIn(line) ?? {};
    const turn = names.indexOf(name);
    if (turn !== 0 && turn !== 1) {
      if (line.trim()) others++;
      continue;
    }
    const isOpen = rows.at(-1)?.length === 1;
    if (!isOpen) numbers.push(text.firstLine + i);
    if (isOpen !== (turn === 1)) throw lacking();
    if (isOpen) rows[rows.length - 1].push(cell);
    else rows.push([cell]);
  }
  if (rows.at(-1)?.length === 1) throw lacking();
  if (others > 0) context.notes.push(note("skipped-rows", { reason: "other", rows: others }));
  const table = rowTable({ form: "printout" }, rows, (row) => numbers[row], context);
  return { ...table, names: names.slice(0, 2) };
}

// js/read/forms/npy.js
var LONGEST_HEADER = 4096;
var damaged = () => fault("bad-file", { reason: "damaged", form: ".npy" });
var as = (type) => (bytes) => new type(bytes.buffer);
var as64Bits = (type) => (bytes) => Array.from(
  new type(bytes.buffer),
  (big) => Number.isSafeInteger(Number(big)) ? Number(big) : big
);
function halfFloat(bits) {
  const exponent = bits >> 10 & 31;
  const fraction = (bits & 1023) / 1024;
  if (exponent === 31 && fraction > 0) return NaN;
  const size = exponent === 31 ? Infinity : (fraction + Math.sign(exponent)) * 2 ** ((exponent || 1) - 15);
  return bits >> 15 ? -size : size;
}
var NUMBERS = {
  b1: as(Uint8Array),
  i1: as(Int8Array),
  u1: as(Uint8Array),
  i2: as(Int16Array),
  u2: as(Uint16Array),
  i4: as(Int32Array),
  u4: as(Uint32Array),
  i8: as64Bits(BigInt64Array),
  u8: as64Bits(BigUint64Array),
  f2: (bytes) => Float32Array.from(new Uint16Array(bytes.buffer), halfFloat),
  f4: as(Float32Array),
  f8: as(Float64Array)
};
var asText = (kind, width, encoding) => (bytes) => {
  const units = kind === "U" ? new Uint32Array(bytes.buffer) : bytes;
  const decode = decoderFor(encoding);
  return Array.from({ length: units.length / width }, (_, i) => {
    const start = i * width;
    let end = start + width;
    while (end > start && units[end - 1] === 0) end--;
    if (kind === "S") return decode(bytes.subarray(start, end));
    let text = "";
    for (let at = start; at < end; at++) {
      if (units[at] > 1114111) throw damaged();
      text += String.fromCodePoint(units[at]);
    }
    return text;
  });
};
function headerOf(bytes) {
  if (bytes.length < 12) throw damaged();
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const end = bytes[6] === 1 ? 10 + view.getUint16(8, true) : 12 + view.getUint32(8, true);
  const header = String.fromCharCode(...bytes.subarray(10, end));
  const type = /'descr': *(?:'([^']*)'|\[)/.exec(header);
  const shape = /'shape': *\(([\d, L]*)\)/.exec(header)?.[1];
  if (!type || shape === void 0) throw damaged();
  return {
    type: type[1] ?? "record",
    shape: (shape.match(/\d+/g) ?? []).map(Number),
    isByColumn: /'fortran_order': *True/.test(header),
    end
  };
}
async function npy(input, { options, isPair }) {
  const { type, shape, isByColumn, end } = headerOf(await input.peek(LONGEST_HEADER));
  input.skipped += end;
  const [, order, kind, digits] = /^([<>|=]?)([biufUS])([1-9]\d*)$/.exec(type) ?? [];
  const isText = kind === "U" || kind === "S";
  const read = isText ? asText(kind, Number(digits), options.encoding) : NUMBERS[kind + digits];
  if (!read) throw fault("bad-file", { reason: "npy-type", type });
  if (shape.includes(0)) throw fault("no-rows", { reason: "empty" });
  const isOneRow = shape.length === 2 && options.multilabel;
  const [rows = 1, columns = 1, ...more] = isOneRow ? shape : shape.filter((size2) => size2 !== 1);
  if (more.length > 0) throw fault("bad-file", { reason: "shape" });
  const size = Number(digits) * (kind === "U" ? 4 : 1);
  const isTurned = !isPair && rows === 2 && columns > 2;
  const [length, width] = isTurned ? [columns, rows] : [rows, columns];
  if (width > limitOf("columns")) throw pastLimit("columns");
  const rowSize = width * size;
  if (rowSize > limitOf("row")) throw pastLimit("row");
  const swapped = order === ">" && kind !== "S" ? kind === "U" ? 4 : size : 1;
  const isTransposed = width > 1 && isByColumn !== isTurned;
  const held = swapped > 1 || isTransposed ? inRowOrder(await input.whole("npy"), { length, width, size, swapped, isTransposed }) : void 0;
  const firstRows = async (count) => {
    if (count * rowSize > limitOf("npy")) throw pastLimit("npy");
    const bytes = (held ?? await input.peek(count * rowSize)).subarray(0, count * rowSize);
    if (bytes.length < count * rowSize) throw damaged();
    const cells = Array.from(read(new Uint8Array(bytes)));
    return Array.from({ length: count }, (_, row) => cells.slice(row * width, (row + 1) * width));
  };
  const headRows = headRowsOf(length, width);
  return {
    about: { form: "npy" },
    names: [],
    head: await firstRows(headRows),
    isWhole: headRows === length,
    isList: width === 1,
    isFloat32: type.endsWith("f4"),
    all: async (most) => length > most ? [] : firstRows(length),
    scan(_, wants) {
      const form = kind === "f" && size > 2 ? "floats" : "items";
      const scanner = new Scanner(
        { form, width, itemSize: size, line: 1 },
        wants,
        (item) => read(item.slice())[0]
      );
      const batches = itemBatches(scanner, held ? [held] : input.chunks(), length * rowSize);
      return { spellings: scanner.spellings, batches };
    }
  };
}
async function* itemBatches(scanner, chunks, byteLength) {
  let left = byteLength;
  for await (const chunk of chunks) {
    yield* scanner.push(chunk.subarray(0, left));
    left = Math.max(0, left - chunk.length);
  }
  if (left > 0) throw damaged();
  yield* scanner.readAll(new Uint8Array());
}
function inRowOrder(data, { length, width, size, swapped, isTransposed }) {
  if (data.length < length * width * size) throw damaged();
  const ordered = new Uint8Array(length * width * size);
  for (let row = 0, to = 0; row < length; row++) {
    for (let column = 0; column < width; column++) {
      const from = size * (isTransposed ? column * length + row : row * width + column);
      for (let i = 0; i < size; i++) ordered[to++] = data[from + (i ^ swapped - 1)];
    }
  }
  return ordered;
}

// js/read/forms/outcomes.js
var LONGEST = 1e3;
var NAMES = {
  TP: "true[ _-]?positives?|\u771F\u9633\u6027|\u771F\u6B63\u4F8B",
  FP: "false[ _-]?positives?|\u5047\u9633\u6027|\u5047\u6B63\u4F8B",
  FN: "false[ _-]?negatives?|\u5047\u9634\u6027|\u5047[\u8D1F\u53CD]\u4F8B",
  TN: "true[ _-]?negatives?|\u771F\u9634\u6027|\u771F[\u8D1F\u53CD]\u4F8B"
};
function outcomes({ head }, context) {
  if (head.length > LONGEST || context.isPair) return void 0;
  let text = head.normalize("NFKC").toUpperCase();
  if (!/[TF][PN]|POSITIVE|[真假]/.test(text)) return void 0;
  for (const [name, words] of Object.entries(NAMES)) {
    text = text.replace(new RegExp(`(?:${words})(?: ?\\(${name}\\))?`, "gi"), ` ${name} `);
  }
  const names = text.match(/\b[TF][PN]\b/g) ?? [];
  const isLabelled = /[TF][PN]["' ]*[=:]/.test(text);
  const number = isLabelled ? /-?(?:\d+(?:,\d+)*(?:\.\d+)?|\.\d+)(?:E[+-]?\d+)?%?/g : /-?(?:\d+(?:\.\d+)?|\.\d+)(?:E[+-]?\d+)?%?/g;
  const values = text.match(number) ?? [];
  const isRows = !isLabelled && text.split(/[\s,;|]+/).some(isSideName);
  const isOutcomes = names.length <= 5 && new Set(names).size >= 3 && !isRows;
  if (!isOutcomes || values.length === 0 || values.length > names.length && !isLabelled) {
    return void 0;
  }
  const countOf = (outcome) => {
    const value = values.length === names.length ? values[names.indexOf(outcome)] : text.split(new RegExp(`\\b${outcome}\\b["' ]*[=:]`))[1]?.match(number)?.[0];
    const count = names.length === 4 && values.length >= 4 ? toCount(value) : void 0;
    if (count === void 0) throw fault("bad-matrix", { reason: "outcomes", outcome });
    return count;
  };
  const lacking = Object.keys(NAMES).find((name) => !names.includes(name));
  if (lacking) countOf(lacking);
  const rows = [
    ["true\\predicted", 0, 1],
    [0, countOf("TN"), countOf("FP")],
    [1, countOf("FN"), countOf("TP")]
  ];
  return rowTable({ form: "outcomes" }, rows, () => 1, context);
}

// js/read/forms/pasted.js
var TOP_LINES = 6;
var TRIAL_LENGTH2 = 300;
var OUTPUT_MARK = /^#[#>](?: |$)/;
var PROMPT = /^(?:>{1,3}|In ?\[\d* ?\]:|(?:julia|scala|mysql|sqlite)>|\w{1,30}=[#>])(?: |$)/;
var LAST_PROMPT = /^(?:>>>|In ?\[\d* ?\]:|(?:julia|scala|mysql|sqlite)>|\w{1,30}=[#>])$/;
var FIRST_PROMPTS = /^(?:(?:>>>|In ?\[\d*\]:) .{0,200}\r?\n){0,9}(?:Out ?\[\d*\]: ?(?:\r?\n)?)?/;
var MATLAB_NAME = /^\w{1,60} =$/;
var SIZE = /^ *(?:\d+-element .*:|\d+[×x]\d+ [\w ]+ (?:array|vector))$/;
var MATLAB_BLOCK = /^ *Columns? \d+(?: through \d+)?$/;
var DECLARED = /^([ \t]{0,40})(?:(?:final|static|const|private|public) ){0,3}[A-Za-z][\w:.]{0,30}(?:(?:\[\]|<[\w:]{1,30}>) (\w{1,60})| (\w{1,60})\[\d{0,9}\]) ?=/gm;
var CODE = /^[\w\t :.<>[\]!=]*[{[]/;
var TYPED = /(^|= ?)(?:new ?[\w<>]{0,40}(?:\[\])? ?|\[(?:\d{0,9}|\.{3})\]\w{1,20})\{/gm;
var withoutMarks = (text) => text.split(LINE_END).map((line) => OUTPUT_MARK.test(line) ? line.slice(3) : line.trim() && `> ${line}`).join("\n");
function flushLeft(given) {
  const isKept = given.includes("\xA0") && (!given.includes(" ") || /^\u00a0|[ \u00a0]\u00a0|\u00a0 /m.test(given));
  const text = isKept ? given.replaceAll("\xA0", " ") : given;
  if (/^ ?\S/m.test(text)) return text;
  const indents = text.match(/^ {0,40}(?=[^\r\n])/gm) ?? [];
  const indent = indents.reduce((least, { length }) => Math.min(least, length), 40);
  return text.replace(new RegExp(`^ {${indent}}`, "gm"), "");
}
var withoutTypes = (text) => text.replace(/^(\w{1,60}) :=/gm, "$1 =").replace(DECLARED, "$1$2$3 =").replace(TYPED, "$1{").replace(/(^|= ?)(?:Any|Bool|U?Int\d{0,3}|Float\d\d|String|vec!)\[/gm, "$1[");
function withoutLastPrompt(text) {
  const filled = text.trimEnd();
  const start = Math.max(filled.lastIndexOf("\n"), filled.lastIndexOf("\r")) + 1;
  const last = filled.slice(start);
  const startsWithPrompt = PROMPT.test(filled) && filled[0] === last[0] && /^>+ +[a-z]/i.test(filled);
  const isPrompt = LAST_PROMPT.test(last) || /^>>?$/.test(last) && (startsWithPrompt || /^[ [] ?[ \w]/.test(filled));
  return start > 0 && isPrompt ? filled.slice(0, start) : text;
}
function valuesOfVector(text, firstLine) {
  const lines = text.split(LINE_END).map((line) => line.trimEnd());
  const isAround = (line) => line === "" || [PROMPT, MATLAB_NAME, SIZE, MATLAB_BLOCK].some((one) => one.test(line));
  const values = lines.filter((line) => !isAround(line)).map((line) => line.replace(/\{'([^'{]*)' *\}/g, '"$1"'));
  const isWrapped2 = lines.some((line) => MATLAB_BLOCK.test(line));
  const skipped = Math.max(
    0,
    lines.findIndex((line) => !isAround(line))
  );
  return textOf(values.join(isWrapped2 ? " " : "\n"), firstLine + skipped);
}
async function asPasted(text, { isPair }) {
  const filled = text.lines.filter((line) => line.trim());
  const top = filled.slice(0, TOP_LINES).map((line) => line.slice(0, TRIAL_LENGTH2).trimEnd());
  const output = top.find((line) => !PROMPT.test(line)) ?? "";
  const marked = filled.filter((line) => OUTPUT_MARK.test(line));
  const isMarked = marked.length > 0 && marked.length >= filled.length / (marked[0][1] === ">" ? 2 : 1);
  const isVector = isPair && (MATLAB_NAME.test(output) || SIZE.test(output));
  const [code = ""] = CODE.exec(top.find((line) => !line.startsWith("//")) ?? "") ?? [];
  const isTyped = code !== "" && withoutTypes(code) !== code;
  if (!text.isWhole && !isMarked && !isVector && !isTyped && !top[0]?.startsWith(">>> "))
    return text;
  const given = await text.whole("text");
  let plain2 = withoutLastPrompt(isMarked ? withoutMarks(given) : flushLeft(given));
  if (isTyped) plain2 = withoutTypes(plain2);
  if (isVector) return valuesOfVector(plain2, text.firstLine);
  return plain2 === given ? text : textOf(plain2, text.firstLine);
}
async function belowPrompts(text) {
  const [prompts] = FIRST_PROMPTS.exec(text.head) ?? [];
  if (!prompts) return void 0;
  const whole = await text.whole("text");
  return textOf(whole.slice(prompts.length), text.firstLine + lineCount(prompts));
}

// js/read/forms/turned.js
var MOST_LISTS = 8;
function namedRows(all) {
  const isNumbered = all.length > 2 && isEmpty(all[0][0]) && String(all[0][1]) === "0";
  const rows = isNumbered ? all.slice(1) : all;
  if (all.length > MOST_LISTS || rows.length < 2 || !rows.every((row) => row.length > 2))
    return void 0;
  const firsts = rows.map(([first]) => spell(first));
  const sideNames = rows.flatMap(
    (row) => row.slice(1, SAMPLE_LENGTH).filter(isSideName).map(spell)
  );
  const isNamed = ["true", "pred"].every((side) => firsts.some((name) => roleOf(name) === side)) && new Set(firsts).size === rows.length && // A crosstab gives the name of its rows' axis a row with nothing else.
  !rows.some((row) => isBlankRow(row.slice(1))) && !firsts.some((name) => /^false$/i.test(name)) && (sideNames.every(isBoolean) || new Set(sideNames).size < sideNames.length) && !firsts.some(
    (name) => /\s/.test(name) && /^(?:actual|true|predicted) (?!label|class)/i.test(name)
  );
  return isNamed ? rows.map((row, i) => ({ name: firsts[i], cells: row.slice(1) })) : void 0;
}
async function twoLines(text, context) {
  const filled = text.lines.filter((line) => line.trim());
  if (context.isPair || context.options.matrix || filled.length > MOST_LISTS) return void 0;
  if (filled.length < 2 && text.isWhole) return void 0;
  const lines = (await text.whole("text")).split(LINE_END).filter((line) => line.trim());
  let all = lines.map((line) => splitList(line).map(unquote));
  if (all.length > 2 && /^ *0 +1 /.test(lines[0]) && all[1].length !== all[0].length + 1)
    all = lines.map(byWideGaps);
  const named2 = namedRows(all);
  if (named2) return tableOfLists(named2, "list");
  if (all.length !== 2 || !all.every((row) => row.length > 2)) return void 0;
  const [truth, predicted] = all.map((row) => row.map(spell));
  const labels = new Set(truth);
  const isLabels = truth.every(isNumber) || truth.slice(1).some((label) => !isNumber(label));
  const isShared = predicted.some((label) => labels.has(label)) || labels.size < truth.length;
  if (!isLabels || !isShared) return void 0;
  return tableOfLists(
    all.map((cells) => ({ name: "", cells })),
    "list"
  );
}
function tableEitherWay(about, rows, lineOf, context, runAt) {
  const lists = !context.isPair && !context.options.matrix && namedRows(rows);
  return lists && !findMatrix(rows) ? { ...tableOfLists(lists, about.form), about } : rowTable(about, rows, lineOf, context, runAt);
}

// js/read/forms/ruled.js
var BAR = /(?<!\\)\||[│┃┆║]/;
var TYPE = /^(?:[iuf]\d+|str|bool|cat|list\[.*|enum.*|"?null"?|date.*|time.*|u?int\d*|\w*int(?:eger)?|varchar|double|float|boolean|decimal.*|uuid|json|blob|struct.*|map.*)(?:\[\d*\])*$/i;
var isRule = (line) => /^[\s|:+=\u2500-\u257f-]+$/.test(line) && /[=─━═╌-]/.test(line);
function barCells(line, isBoxed = true) {
  const cells = line.trim().split(/[\\│┃┆║]/.test(line) ? BAR : "|");
  if (isBoxed && cells[0] === "") {
    cells.shift();
    if (cells.at(-1) === "") cells.pop();
  }
  const hasMarkup = /[*`\\]/.test(line);
  return cells.map(
    (cell) => hasMarkup ? unquote(cell).replace(/^(\*\*|`)(.+)\1$/, "$2").replace(/\\([|_*])/g, "$1") : unquote(cell)
  );
}
function plainRow(sample) {
  const width = barCells(sample).length;
  if (width < 2 || width > MOST_FOLDED_CELLS) return void 0;
  return {
    pattern: `(?=[| .-]*[\\w\\xc0-\\u1fff\\u3040-\\ud7ff])\\|${'[^|\\r\\n"*`\\\\\u2502\u2503\u2506\u2551]*\\|'.repeat(width)}`,
    shape: { form: "table", separator: "|", width: width + 2 },
    margin: 1
  };
}
function latexCells(line) {
  const bare2 = line.replace(/\\multicolumn\{(\d)\}\{[^{}]*\}/g, (_, span) => "&".repeat(Math.max(0, span - 1))).replace(/\\(?:multirow\{\w*\}\{[^{}]*\}|c(?:line|midrule)\{[\d-]*\}|[a-z]+|\\)|[{}$]/gi, "");
  return bare2.split(/(?<!\\)&/).map((cell) => cell.replace(/\\(.)/g, "$1").trim());
}
async function ruled(text, context) {
  const top = text.lines.slice(0, 12).map((line) => line.slice(0, 4e3));
  const isLatex = top.filter((line) => /&[^&]*\\\\/.test(line)).length > 1;
  const isBoxed = top.filter((line) => /^\s*[|│┃║]/.test(line) && BAR.test(line.trimStart().slice(1))).length > 1;
  const rule = top.findIndex((line) => isRule(line) && /[=─━═-]{2}|\|/.test(line));
  const hasBars = isBoxed || rule > 0 && BAR.test(top[rule - 1]) && /[|+]/.test(top[rule]);
  const isUnderlined = rule > 0 && (/^ *-+(?: +-+)+ *$/.test(top[rule]) || context.isPair && /^-{4,} *$/.test(top[rule])) && !top[rule - 1].includes(",");
  if (!isLatex && !hasBars && !isUnderlined) return void 0;
  if (hasBars && text.isWhole && top.some((line) => /\| {1,20}[\d,]{1,20} {2,20}\d[\d, ]*\|/.test(line))) {
    const spaced = text.head.split(LINE_END).filter((line) => !isRule(line));
    return aligned(await textOf(spaced.join("\n").replaceAll("|", " "), text.firstLine), context);
  }
  const plain2 = hasBars && !isLatex ? plainRow(text.lines.at(-1) ?? "") : void 0;
  const { lines, numbers, runs } = foldLines(await text.whole("text"), text.firstLine, plain2);
  const starts = [...(top[rule] ?? "").matchAll(/-+/g)].map(({ index }) => index);
  const underlinedCells = (line) => {
    const cells = byWideGaps(line);
    if (cells.length === starts.length - 1 && (line === top[rule - 1] || line.search(/\S/) >= starts[1]))
      cells.unshift("");
    return cells.length === starts.length ? cells : starts.map((at, i) => line.slice(at, starts[i + 1]).trim());
  };
  const isRow = (line) => isLatex ? line.includes("&") : hasBars ? BAR.test(line) : !isFooter([line]);
  let indexes = [...lines.keys()].filter(
    (i) => isRow(lines[i]) && !(isRule(lines[i]) && (i === rule || /[=─━═-]{3}/.test(lines[i])))
  );
  const isOpen = /^-+\+/.test(top[rule] ?? "");
  const betweenBars = (line) => barCells(line, !isOpen);
  const cellsOf = isLatex ? latexCells : hasBars ? betweenBars : underlinedCells;
  const rowAt = (index) => cellsOf(lines[index]);
  if (/[│┆]/.test(lines[indexes[0]] ?? "")) {
    const isTypes = indexes.length > 1 && rowAt(indexes[1]).every((cell) => TYPE.test(cell));
    const isAboveRule = isRule(lines[indexes[1] + 1] ?? "");
    if (isTypes && isAboveRule) indexes = indexes.toSpliced(1, 1);
    indexes = indexes.filter((i) => !/^│ \d+ rows? /.test(lines[i]));
  }
  const rows = indexes.map(rowAt);
  checkNotShortened(lines, rows);
  if (rows.length === 0) throw fault("no-rows", { reason: "empty" });
  return tableEitherWay(
    { form: "ruled" },
    rows,
    (row) => numbers[indexes[row]],
    context,
    (row) => runs.get(indexes[row])
  );
}

// js/read/forms/polars.js
var TOP_LINES2 = 12;
var TYPE2 = /^(?:[iuf]\d+|str|bool|cat|enum|null|binary|object|date|time|[a-z]+\[.*)$/;
var SHAPE = /shape: \([\d_]+, [\d_]+\)\s*$/;
var withoutBorders = (line) => line.trim().replace(/^[|│]|[|│]$/g, "");
async function polars(text, context) {
  const top = text.lines.slice(0, TOP_LINES2).map((line) => line.slice(0, 4e3));
  const shape = top.findIndex((line) => SHAPE.test(line));
  const dashes = top.findIndex((line) => /^[|│ ]*---(?:[|┆ ]+---)*[|│ ]*$/.test(line));
  const at = dashes < 0 && shape >= 0 ? shape + 1 : dashes;
  if (at < 1 || at + 1 >= top.length) return void 0;
  const bar = dashes < 0 ? "	" : /[|┆]/.exec(withoutBorders(top[at]))?.[0];
  const isBoxed = /^ *[|│]/.test(top[at]);
  const cellsOf = (line) => {
    const inner = isBoxed ? withoutBorders(line) : line;
    return bar ? inner.split(bar).map(unquote) : byWideGaps(inner);
  };
  const isSure = shape >= 0 || isRule(top[at + 2] ?? "");
  if (!isSure || !cellsOf(top[at + 1] ?? "").every((cell) => TYPE2.test(cell))) return void 0;
  const lines = (await text.whole("text")).split(LINE_END);
  const isRow = (line) => !(isRule(line) && /[=─═╌-]{3}/.test(line)) && (isBoxed ? /^ *[|│]/.test(line) : line.trim() !== "");
  const indexes = [...lines.keys()].filter((i) => i > shape && i !== at + 1 && isRow(lines[i]));
  const rows = indexes.map((i) => cellsOf(lines[i]));
  checkNotShortened(lines, rows);
  return rowTable({ form: "ruled" }, rows, (row) => text.firstLine + indexes[row], context);
}

// js/read/literal.js
var GAP = /(?:\s|#(?=\s)[^\r\n]*){0,1000}/y;
var WORD = /[^\s,，、;:=()[\]{}】]+(?::(?=[^\s'"[{])[^\s,，、;=()[\]{}]+){0,9}/y;
var CLOSERS = { "[": "]", "(": ")", "{": "}", "\u3010": "\u3011" };
var QUOTES = { '"': '"', "'": "'", "\u2018": "\u2019", "\u201C": "\u201D" };
var WRAPPER = /^(?:\w+\.){0,2}(?:\w*(?:array|tensor|factor|index)|(?:dense)?matrix|structure|list|set|frozenset|tuple|series|categorical|dataframe|constant|u?int\d*|float\d*|str_?|bytes_|bool_?|from|column)$/i;
var SPREAD = /^(?:\w+\.){0,2}(?:List|Array|Vector|Seq|Row|asList|listOf|arrayOf|of)$/;
var ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|(.))/gis;
var FLAT = { "]": /[^[\]]{2000}[^[\]]*\]/y, ")": /[^()]{2000}[^()]*\)/y };
var SIMPLE = /^(?:[\w.]{1,30}\()?(?:[\p{L}\d_.+-]+|'[^'\\]*'|"[^"\\]*")\)?$/u;
var MOST_REPEATED = 1e7;
var isApostrophe = (text, at) => /^\p{L}['’]\p{Ll}$/u.test(text.slice(at - 1, at + 2));
var LiteralParser = class _LiteralParser {
  #text;
  #firstLine;
  /** How many values repetition has made. */
  #made = 0;
  at = 0;
  /**
   * @param {string} text
   * @param {number} [firstLine]
   */
  constructor(text, firstLine = 1) {
    this.#text = text;
    this.#firstLine = firstLine;
  }
  /**
   * A value, or lists that are repeated and joined, as in `[0] * 90 + [1] * 10`.
   * @returns {Cell}
   */
  expression(depth = 0) {
    let value = this.#repeated(depth);
    if (Array.isArray(value) && this.#match(/ *\+ *(?=\[)/y)) {
      const parts = [value];
      let { length } = value;
      do {
        const part2 = (
          /** @type {Cell[]} */
          this.#repeated(depth)
        );
        length += part2.length;
        if (length > MOST_REPEATED) throw pastLimit("text");
        parts.push(part2);
      } while (this.#match(/ *\+ *(?=\[)/y));
      value = parts.flat();
    }
    return value;
  }
  /** An error about what stands at the parser's place. */
  unexpected() {
    const value = this.#text.slice(this.at, this.at + 30).split(/[\r\n]/)[0];
    return fault("bad-row", { reason: "unexpected", line: this.#lineOf(this.at), value });
  }
  /** @param {number} depth */
  #repeated(depth) {
    const value = this.#value(depth);
    const times = Array.isArray(value) && this.#match(/ *\* *\d+/y);
    if (!times) return value;
    if (depth > 1) throw this.unexpected();
    return this.#repeat(value, Number(times.split("*")[1]));
  }
  /** @type {(values: Cell[], times: number) => Cell[]} */
  #repeat(values, times) {
    const length = values.length * times;
    this.#made += length;
    if (!(this.#made <= MOST_REPEATED)) throw pastLimit("text");
    return Array.from({ length }, (_, i) => values[i % values.length]);
  }
  /**
   * @param {number} depth
   * @returns {Cell}
   */
  #value(depth) {
    if (depth > limitOf("nesting")) throw pastLimit("nesting");
    const first = this.#text[this.at];
    const number = first >= "0" && first <= "9" && this.#match(/\d+(?=[\s,\]])/y);
    if (number) return number;
    if (first in CLOSERS) {
      const { items: items2, named: named3 } = this.#group(depth);
      return named3.size > 0 && items2.length === 0 ? Object.fromEntries(named3) : items2;
    }
    if (first in QUOTES) return this.#string();
    if (this.#match(/[bur](?=['"])/y)) return this.#string();
    const start = this.at;
    const word2 = this.#match(WORD);
    if (!word2) throw this.unexpected();
    if (/^(?:\.{3}|…|⋯)/.test(word2)) throw fault("shortened");
    if (this.#text[this.at] !== "(") return word2.replace(/^(-?\d+)L$/, "$1");
    if (!["c", "rep", "data.frame"].includes(word2) && !WRAPPER.test(word2) && !SPREAD.test(word2)) {
      this.at = start;
      throw this.unexpected();
    }
    const { items, named: named2 } = this.#group(depth);
    if (named2.has("labels") || named2.has("nrow") || named2.has("ncol")) throw this.unexpected();
    if (word2 === "c") {
      const all = named2.size > 0 ? [...items, ...named2.values()] : items;
      return all.some(Array.isArray) ? all.flat() : all;
    }
    if (word2 === "rep") {
      const [values, ...rest] = items;
      const times = String([...rest, ...named2.values()]);
      if (!/^\d+$/.test(times) || rest.length === 0 && !named2.has("times")) {
        this.at = start;
        throw this.unexpected();
      }
      return this.#repeat([values].flat(), Number(times));
    }
    if (word2 === "data.frame" || /^(?:list|Row)$/.test(word2) && named2.size > 0)
      return Object.fromEntries(named2);
    if (SPREAD.test(word2) && !Array.isArray(items[0])) return items;
    const levels = word2 === "structure" && (named2.get("levels") ?? named2.get(".Label"));
    if (levels) return [items[0]].flat().map((code) => [levels].flat()[Number(code) - 1] ?? null);
    return items.length > 0 ? items[0] : named2.get("numpy") ?? named2.get("data") ?? [];
  }
  /**
   * What stands between two brackets.
   * @param {number} depth
   */
  #group(depth) {
    const start = this.at++;
    const closer = CLOSERS[this.#text[start]];
    const items = new Items();
    const named2 = /* @__PURE__ */ new Map();
    const flat2 = this.#flatList(closer);
    if (flat2) return { items: flat2, named: named2 };
    for (; ; ) {
      const next = this.#skipGap();
      if (next === void 0) {
        throw fault("bad-row", { reason: "unclosed-bracket", line: this.#lineOf(start) });
      }
      if (next === closer || ",\uFF0C\u3001;".includes(next)) {
        this.at++;
        if (next === closer) return { items: items.finish(), named: named2 };
        items.separate(next, named2.size > 0);
        continue;
      }
      const from = this.at;
      const value = this.expression(depth + 1);
      const to = this.at;
      if (closer !== "]" && this.#match(/ *[:=]/y)) {
        this.#skipGap();
        named2.set(String(value), this.expression(depth + 1));
      } else {
        const isBare = typeof value === "string" && to - from === value.length;
        if (isBare && /^(?:for|\d+:\d+)$/.test(value)) {
          this.at = from;
          throw this.unexpected();
        }
        items.add(value, isBare);
      }
    }
  }
  /**
   * A long list repeats a few labels. The scanner finds those, and only they are parsed.
   * @param {string} closer
   */
  #flatList(closer) {
    const start = this.at;
    const text = closer === "]" || closer === ")" ? this.#match(FLAT[closer]).slice(0, -1).trim() : "";
    const separator = text.includes(",") ? "," : " ";
    const isFlat = text !== "" && !(separator === "," && /[^,\r\n][\r\n]/.test(text));
    const parse = (spellings) => {
      if (!spellings.every((spelling) => SIMPLE.test(spelling))) return void 0;
      const parser = new _LiteralParser(`{${spellings.join()}}`);
      const values = (
        /** @type {Cell[]} */
        parser.expression()
      );
      return values.length === spellings.length ? values : void 0;
    };
    try {
      const shape = (
        /** @type {const} */
        { form: "list", separator, width: 1 }
      );
      const cells = isFlat && cellsIn({ text, shape, line: 1 }, 0, parse);
      if (cells) return cells;
    } catch {
    }
    this.at = start;
    return void 0;
  }
  #string() {
    const text = this.#text;
    const start = this.at;
    const quote = QUOTES[text[start]];
    let end = start + 1;
    while (end < text.length && (text[end] !== quote || isApostrophe(text, end)))
      end += text[end] === "\\" ? 2 : 1;
    if (end >= text.length) {
      throw fault("bad-row", { reason: "unclosed-quote", line: this.#lineOf(start) });
    }
    this.at = end + 1;
    const body = text.slice(start + 1, end);
    if (!body.includes("\\")) return body;
    return body.replace(ESCAPE, (_, byte, unit, other) => {
      if (!other) return String.fromCharCode(Number.parseInt(byte ?? unit, 16));
      return "\n	\r"["ntr".indexOf(other)] ?? other;
    });
  }
  #skipGap() {
    while (this.#text[this.at] === " ") this.at++;
    while (/[\s#]/.test(this.#text[this.at] ?? "") && this.#match(GAP)) ;
    return (
      /** @type {string | undefined} */
      this.#text[this.at]
    );
  }
  /** @param {RegExp} pattern A sticky one. */
  #match(pattern) {
    const start = this.at;
    pattern.lastIndex = start;
    if (pattern.test(this.#text)) this.at = pattern.lastIndex;
    return this.#text.slice(start, this.at);
  }
  /** @param {number} at */
  #lineOf(at) {
    return this.#firstLine + lineCount(this.#text.slice(0, at));
  }
};
var Items = class {
  /** @type {Cell[]} */
  #values = [];
  /** @type {boolean[]} */
  #isBare = [];
  /** @type {boolean[]} Whether a comma came before it. */
  #follows = [];
  /** @type {Cell[][]} Rows that a semicolon has ended. */
  #rows = [];
  #isOpen = true;
  #hasCommas = false;
  /** @type {(value: Cell, isBare: boolean) => void} */
  add(value, isBare) {
    this.#values.push(value);
    this.#isBare.push(isBare);
    this.#follows.push(this.#isOpen);
    this.#isOpen = false;
  }
  /** @type {(separator: string, hasKeywords: boolean) => void} */
  separate(separator, hasKeywords) {
    if (separator === ";") {
      this.#rows.push(this.#row());
    } else {
      if (this.#isOpen && !hasKeywords) this.add(null, false);
      this.#hasCommas = true;
    }
    this.#isOpen = true;
  }
  /** @returns {Cell[]} */
  finish() {
    const row = this.#row();
    return this.#rows.length === 0 ? row : [...this.#rows, ...row.length > 0 ? [row] : []];
  }
  #row() {
    const [values, isBare, follows] = [this.#values, this.#isBare, this.#follows];
    [this.#values, this.#isBare, this.#follows] = [[], [], []];
    const hasQuoted = values.some((value, i) => !isBare[i] && value !== null);
    const row = [];
    for (const [i, value] of values.entries()) {
      const isWordOfLast = this.#hasCommas && !follows[i] && isBare[i] && isBare[i - 1];
      if (isWordOfLast && Number.isNaN(Number(values[i - 1]) + Number(value))) {
        row[row.length - 1] += ` ${value}`;
      } else {
        row.push(hasQuoted && isBare[i] && isMissingWord(String(value)) ? null : value);
      }
    }
    return row;
  }
};
function listIn(text) {
  if (!/^(?:[[{]|\((?:['"\d)])|(?:set|array|tensor|list|c)\()/.test(text)) return void 0;
  const parser = new LiteralParser(text);
  try {
    const value = parser.expression();
    return parser.at === text.length && Array.isArray(value) ? value : void 0;
  } catch {
    return void 0;
  }
}

// js/read/forms/printout.js
var PROMPT2 = /^(?:>>>|>|In ?\[\d*\]:|Out ?\[\d*\]:)/;
var PREFIX = String.raw`(?:(?:\w+Array)? ?\(\d+\) (?=\[)|<tf\.Tensor: [^\n]{0,80}numpy=|<\w+Array>\s{0,2}|new )?`;
var OPENING = String.raw`(?=[[({]|【(?=[^】\n]{1,99}[,，、])|[a-zA-Z][\w.]{0,30}\((?:[[({'"\d\s-]|$|[A-Z]{1,5},|(?:c|list|rep)\(|\w{1,30} ?=))`;
var NAME2 = String.raw`[\p{L}_][\p{L}\p{N}_. ]{0,40}`;
var LINE_START = String.raw`^[ \t]{0,40}(?:(?:>>>|>|In ?\[\d*\]:|Out ?\[\d*\]:) ?)?(?:(?:const|let|var) )?`;
var STATEMENT = new RegExp(
  String.raw`${LINE_START}(?:(${NAME2})(?:=|<-|:|：)\s{0,40})??${PREFIX}${OPENING}|${LINE_START}(${NAME2})(?:=|<-|:|：)`,
  "gmu"
);
var LINE_REST = /[ \t]*(?:[;,>][ \t]*)?(?:\.(?:tolist|numpy|astype|to|cpu|long|float)\([^()\r\n]*\))?(?:(?:#|\/\/|%)[^\r\n]*)?(?:\r\n|\n|\r|$)|[ \t]*(?:[;,][ \t]*)?(?=[[(]|array|tensor)/y;
async function printout(text, context) {
  const lines = text.lines.map((line) => line.slice(0, 200)).filter((line) => line.trim());
  const isSeries = lines[1]?.startsWith("Series: ");
  const isFrame = lines.slice(0, 4).some((line) => SHAPE.test(line));
  if (isFrame || lines[0]?.startsWith("shape: (") && !isSeries) return void 0;
  const starts = lines.slice(0, 12).map((line) => statementAt(line, 0));
  const isNamed = starts.some((start, i) => start && isSideName(start.name) && isOwnLine(lines, i));
  const first = starts.findIndex((start) => start?.isLiteral);
  if (!isNamed && (first < 0 || !lines.slice(0, first).every(isPreamble))) return void 0;
  const whole = await text.whole("text");
  const isCode = isNamed || Boolean(starts[first]?.name);
  const values = valuesIn(whole, text.firstLine, isCode)?.slice(Number(isSeries));
  if (!values) return void 0;
  if (values.length === 1 && !isSideName(values[0].name)) {
    return tableOfValue(values[0].value, "printout", context);
  }
  if (values.length > 2 && values.every(({ name }) => !name) && !isNamed) {
    const rows = values.map(({ value }) => value);
    return tableOfValue(rows, "printout", context);
  }
  const lists = values.flatMap(
    ({ name, value }) => Array.isArray(value) ? [{ name, cells: value }] : []
  );
  if (!isNamed)
    checkNotMatrices(
      lists.map(({ cells }) => cells),
      context
    );
  if (lists.length === 0 || context.isPair && lists.length > 1 && !lists[0].name) {
    const rows = values.map(({ value }) => value);
    return tableOfValue(rows.length === 1 ? rows[0] : rows, "printout", context);
  }
  return tableOfLists(lists, "printout");
}
function isOwnLine(lines, index) {
  const { name, isLiteral } = statementAt(lines[index], 0) ?? {};
  const others = lines.filter((_, i) => i !== index).map((line) => statementAt(line, 0)?.name);
  if (others.includes(name)) return false;
  return Boolean(isLiteral) || lines.length === 1 || others.filter(isSideName).length === new Set(others.filter(isSideName)).size && others.some(isSideName);
}
function isPreamble(line) {
  const text = line.trim();
  const isCode = /^(?:#|\/\/|import |from |library\()/.test(text) || PROMPT2.test(text);
  return isCode || /[:：]$|numpy=$|^<\w+>$|^confusion matrix/i.test(text) || /^\w+$/.test(text) && isSideName(text);
}
function statementAt(text, from) {
  STATEMENT.lastIndex = from;
  const match = STATEMENT.exec(text);
  if (!match) return void 0;
  const name = (match[1] ?? match[2] ?? "").trim();
  return { name, start: match.index, end: STATEMENT.lastIndex, isLiteral: !match[2] };
}
function valuesIn(text, firstLine, isCode) {
  const parser = new LiteralParser(text, firstLine);
  const values = [];
  for (let next = statementAt(text, 0); next; ) {
    const { start, end, isLiteral } = next;
    const between = text.slice(parser.at, start).split(LINE_END).filter(Boolean);
    const name = next.name || (/\w+(?=\W*$)/.exec(between.at(-1)?.slice(-60) ?? "")?.[0] ?? "");
    if (!isCode && values.length > 0 && !between.every(isFiller)) return void 0;
    const isCall = isLiteral && /^[\w.]+\([a-z_]\w*[,)]/.test(text.slice(end, end + 80));
    if (!isLiteral || isCall) {
      next = statementAt(text, end + 1);
      const cells = isCall ? [] : splitList(text.slice(end, next?.start)).map(unquote);
      if (roleOf(name) && !isCall) values.push({ name, value: cells });
      parser.at = isCall ? end : next?.start ?? text.length;
      continue;
    }
    parser.at = end;
    try {
      values.push({ name: next.name || (roleOf(name) ? name : ""), value: parser.expression() });
    } catch (error) {
      if (!isCode || isSideName(name) || values.length < 2) throw error;
      break;
    }
    for (; ; ) {
      LINE_REST.lastIndex = parser.at;
      if (!LINE_REST.test(text)) {
        if (isCode) throw parser.unexpected();
        return void 0;
      }
      parser.at = LINE_REST.lastIndex;
      if (parser.at === text.length || /[\r\n]/.test(text[parser.at - 1])) break;
      if (values.length > 1 && !isCode) return void 0;
      values.push({ name: "", value: parser.expression() });
    }
    next = statementAt(text, parser.at);
  }
  if (!isCode && !text.slice(parser.at).split(LINE_END).every(isFiller)) return void 0;
  if (values.length === 0) throw fault("bad-file", { reason: "no-table" });
  return values;
}
var isFiller = (line) => line.trim() === "" || isPreamble(line) || /^(?:Length:|Categories \()/.test(line);

// js/read/forms/r-vector.js
var R_INDEX = /^ *\[(\d+)\] (?!\* ?\d|\+ ?\[)/;
var R_LEVELS = /^(?:\d+ )?Levels: /;
var R_ROW = /^ *\[\d+,\] +("[^"]*"|\S+) *$/;
function rWords(line) {
  if (/^[^\s"]+(?: [^\s"]+){0,200}$/.test(line)) return line.split(" ");
  return (line.match(/"[^"\\]*(?:\\.[^"\\]*)*"?|\S+/g) ?? []).map(
    (word2) => word2 === "NA" && line.includes('"') ? null : unquote(word2.replaceAll('\\"', '""'))
  );
}
function byWidth(lines) {
  for (let width = 2; width < 200; width++) {
    const pattern = new RegExp(`.{1,${width}}`, "g");
    const cut = (line) => `${line.trimEnd()} `.match(pattern) ?? [];
    const isCell = (cell) => cell[0] !== " " && cell.endsWith(" ");
    if (lines.every((line) => cut(line).every(isCell))) {
      return lines.map((line) => cut(line).map((cell) => cell.trim()));
    }
  }
  return void 0;
}
function rCells(lines) {
  const starts = lines.map(({ start: start2 }) => start2);
  const texts = lines.map(({ text }) => text);
  const firstMisfit = (rows2) => rows2.findIndex((row, i) => starts[i + 1] - starts[i] !== row.length && i < rows2.length - 1);
  let rows = texts.map(rWords);
  const isPadded = texts.some((text) => /\S {2}/.test(text)) || firstMisfit(rows) >= 0;
  const isFactor = rows[0].some(
    (word2) => !/^(?:[-\d.e+]+|TRUE|FALSE|NA|NaN|-?Inf)$/.test(String(word2))
  );
  if (isPadded && isFactor && !texts[0].includes('"')) {
    const fixed = byWidth(texts);
    if (fixed && firstMisfit(fixed) < 0 && fixed[0].length > 1) rows = fixed;
  }
  const misfit = starts[0] === 1 ? firstMisfit(rows) + 1 || -1 : 0;
  if (misfit < 0) return joined(rows);
  const { line, start } = lines[misfit];
  throw fault("bad-row", { reason: "unexpected", line, value: `[${start}]` });
}
var isOutput = (line) => line.trim() !== "" && !line.startsWith(">");
var endsIn = (line) => [...line.matchAll(/\S+/g)].map((word2) => word2.index + word2[0].length);
function hasNumbersAbove([above = "", below = "", next = "1"]) {
  const [names, values] = [above, below].map((line) => rWords(line.slice(0, 2e3).trim()));
  const isSpaced = names.length > 5 && [above, below].every((line) => line.endsWith(" "));
  return names.length > 1 && /^[\d ]+$/.test(next) && new Set(names).size === names.length && names.every((name) => isInteger(String(name)) && Number(name) > 0) && (isSpaced || !values.every((value) => isInteger(String(value)))) && values.length === names.length && above.trimEnd().length === displayWidth(below.trimEnd());
}
function namedCells(lines) {
  const end = lines.findIndex((line) => R_LEVELS.test(line));
  return (end < 0 ? lines : lines.slice(0, end)).flatMap((line, i) => {
    if (i % 2 === 0) return [];
    const ends = endsIn(lines[i - 1]);
    const words = rWords(line);
    return words.length === ends.length ? words : ends.map((at, k) => line.slice(ends[k - 1], at));
  });
}
async function rColumn(text) {
  const [header = "", first = ""] = text.lines.filter(isOutput);
  if (!/^ *\S+ *$/.test(header) || !R_ROW.test(first)) return void 0;
  const lines = (await text.whole("text")).split(LINE_END).filter(isOutput);
  checkNotShortened(lines, []);
  const values = lines.slice(1).map((line) => R_ROW.exec(line)?.[1]);
  if (values.includes(void 0)) return void 0;
  return listTable({ form: "printout" }, [{ name: "", cells: rWords(values.join(" ")) }]);
}
async function rVector(text, { isPair }) {
  const top = text.lines.filter((line) => isOutput(line) && !line.startsWith("$"));
  const isIndexed = R_INDEX.test(top[0] ?? "");
  const hasLevels = text.isWhole && text.head.includes("Levels: ") && /^(?:\d+ )?Levels: /m.test(text.head);
  if (!isIndexed && !hasLevels && !(isPair && hasNumbersAbove(top))) return void 0;
  const lines = (await text.whole("text")).split(LINE_END);
  checkNotShortened(lines, []);
  if (!isIndexed) {
    return listTable({ form: "printout" }, [
      { name: "", cells: namedCells(lines.filter(isOutput)) }
    ]);
  }
  const vectors = [];
  for (const [i, line] of lines.entries()) {
    const [prefix, index] = R_INDEX.exec(line) ?? [];
    if (!prefix) continue;
    const name = /^[>$]/.test(lines[i - 1] ?? "") ? lines[i - 1].slice(1).trim() : "";
    if (index === "1" || vectors.length === 0)
      vectors.push({ name: roleOf(name) ? name : "", lines: [] });
    vectors.at(-1)?.lines.push({
      start: Number(index),
      text: line.slice(prefix.length),
      line: text.firstLine + i
    });
  }
  const lists = vectors.map(({ name, lines: lines2 }) => ({ name, cells: rCells(lines2) }));
  return tableOfLists(lists, "printout");
}

// js/read/forms/records.js
var LEAST_HEAD_RECORDS = 50;
var BYTES_A_STEP = 2 ** 13;
var notARecord = (line) => fault("bad-row", { reason: "json", line });
function startOf2(bytes) {
  let end = 0;
  for (let line = 0; line < HEAD_ROWS; line++) end = bytes.indexOf(10, end) + 1 || bytes.length;
  return bytes.subarray(0, end);
}
function jsonLines(text) {
  const [first, second] = text.lines.filter((line) => line.trim());
  if (!second || !text.head.includes("\n") || !first.trimStart().startsWith("{") || !isRecord(parseJson(first)))
    return void 0;
  const head = text.isWhole ? text.head : decoderFor()(startOf2(text.bytes), true);
  const all = head.split("\n", HEAD_ROWS + 1);
  const isWhole = text.isWhole && all.length <= HEAD_ROWS;
  const records = (isWhole ? all : all.slice(0, -1)).flatMap((line, i) => {
    if (/^(?:```)?$/.test(line.trim())) return [];
    const record = parseJson(line);
    if (isRecord(record)) return [record];
    throw notARecord(text.firstLine + i);
  });
  return { ...recordTable(text, "json-lines", records), isWhole };
}
async function jsonArray(text) {
  const opening = /^\s*\[(?=\s*\{\s*")/.exec(text.head)?.[0];
  if (!opening || text.isWhole) return void 0;
  const start = toBytes(opening).length;
  for (let size = text.bytes.length; size <= 4 * limitOf("row"); size *= 4) {
    const bytes = (await text.input.peek(size)).subarray(start);
    const end = endOfRecords(bytes);
    const records = end > 0 && parseJson(`[${decoderFor()(bytes.subarray(0, end - 1))}]`);
    if (Array.isArray(records) && records.length >= LEAST_HEAD_RECORDS) {
      text.input.skipped += start;
      return recordTable(text, "json-array", records);
    }
    if (records === void 0 || start + bytes.length < size) break;
  }
  return void 0;
}
function endOfRecords(bytes) {
  const scanner = new Scanner({ form: "json-array", width: 1, line: 0 }, [], () => void 0);
  let end = 0;
  try {
    for (let at = 0; at < bytes.length && scanner.line < HEAD_ROWS; ) {
      const part2 = bytes.subarray(at, at + BYTES_A_STEP + scanner.window.length);
      Array.from(scanner.push(part2));
      Array.from(scanner.read(scanner.window.length, false));
      at += part2.length;
      end = at - scanner.window.length;
    }
  } catch {
    return 0;
  } finally {
    scanner.close();
  }
  return end;
}
function columnsFor(fields) {
  const keys = [];
  const indexes = fields.map(() => 0);
  const parents = [{ depth: 0, members: [...fields.keys()] }];
  for (const [parent, { depth, members }] of parents.entries()) {
    const children = /* @__PURE__ */ new Map();
    for (const member of members) {
      const key = fields[member].path[depth];
      if (key === void 0) indexes[member] = parent;
      else if (!children.get(key)?.push(member)) children.set(key, [member]);
    }
    for (const [key, below] of children) {
      keys.push([parent, key]);
      parents.push({ depth: depth + 1, members: below });
    }
  }
  return { keys, indexes };
}
function recordTable(text, form, records) {
  const isArray = form === "json-array";
  const fields = fieldsOf(records);
  const decode = decoderFor();
  return {
    about: { form: isArray ? "json" : form },
    names: fields.map(({ name }) => name),
    head: records.map((record) => fields.map((field) => valueAt(record, field))),
    isWhole: false,
    isList: isArray && fields.length === 1,
    all: async () => [],
    scan(_, wants) {
      const { keys, indexes } = columnsFor(wants.map(({ index }) => fields[index]));
      const scanner = new Scanner(
        { form, width: keys.length + 1, keys, line: isArray ? 1 : text.firstLine },
        wants.map((want, i) => ({ ...want, index: indexes[i] })),
        (bytes, lineOf, want) => {
          if (bytes.length === 0) return void 0;
          const cell = parseJson(decode(bytes));
          if (cell === void 0) throw notARecord(lineOf());
          if (wants[want].kind !== "number") checkLabel(cell, lineOf);
          return cell;
        }
      );
      const readEnd = () => readLastRecords(scanner, isArray, text.firstLine);
      return scanText(scanner, text.input.chunks(), readEnd);
    }
  };
}
function* readLastRecords(scanner, isArray, line) {
  const { window } = scanner;
  let end = endOfContent(window, "`");
  const isClosed = String.fromCharCode(window[end - 1]) === "]";
  if (isArray && isClosed) end = endOfContent(window.subarray(0, end - 1));
  yield* scanner.read(end, true);
  if (isArray && !isClosed) throw fault("bad-row", { reason: "unclosed-bracket", line });
}

// js/read/forms/reported.js
var HEADER = /precision {1,9}recall {1,9}f1-score {1,9}support/;
function reported({ head, isWhole, firstLine }, context) {
  const [, report, ...more] = isWhole && !context.isPair && head.includes("[[") ? head.split(HEADER) : [];
  if (report === void 0) return void 0;
  const parser = new LiteralParser(head, firstLine);
  parser.at = head.indexOf("[[");
  const counts = parser.expression();
  if (more.length > 0 || head.includes("[[", parser.at))
    throw fault("bad-matrix", { reason: "several" });
  if (!isSquare(counts)) return void 0;
  const lines = report.trim().split(LINE_END, counts.length);
  const rows = lines.map((line) => line.trim().split(/\s+/));
  const names = rows.map((words) => words.slice(0, -4).join(" "));
  const isBorneOut = counts.every(
    (row, i) => row.map(Number).reduce((a, b) => a + b) === Number(rows[i]?.at(-1))
  );
  const named2 = [["true\\predicted", ...names], ...counts.map((row, i) => [names[i], ...row])];
  return rowTable({ form: "printout" }, isBorneOut ? named2 : counts, () => firstLine, context);
}

// js/read/forms/series.js
var ROW = plainWords(2, " {3,}");
var SERIES_ROW = { ...ROW, pattern: `(?![ >])${ROW.pattern}` };
var SERIES_FOOTER = /^(?:(?:Name|Freq|Length): .*, )?dtype: \S+$/;
var afterIndex = (line) => line.slice(line.search(/ {3}|\t/) + 1 || line.indexOf(" ") + 1 || line.length).trim();
async function series(text, context) {
  const isIndexed = text.lines.slice(1, 40).every((line) => /^\S+ {3}/.test(line));
  const hasFooter = text.head.includes("dtype: ") && /^(?:Name: .{0,200})?(?:Length: \d+, )?dtype: \S+\s*$/m.test(text.head);
  if (/^\s*[<[]/.test(text.head)) return void 0;
  if (!hasFooter && (text.isWhole || !isIndexed || text.lines.length < 40)) return void 0;
  const whole = await text.whole("text");
  if (!whole.includes("dtype: ")) return void 0;
  const folded = foldLines(whole, text.firstLine, SERIES_ROW);
  const lines = folded.lines.map((line) => line.trimEnd());
  const lists = [];
  let start = 0;
  for (const [end, footer] of lines.entries()) {
    if (footer.length > 300 || !SERIES_FOOTER.test(footer)) continue;
    const name = /^Name: (.*), dtype/.exec(footer)?.[1] ?? "";
    const indexes = Array.from({ length: end - start }, (_, i) => start + i).filter(
      (i) => lines[i] && !/^(?:>>>|Categories \(|In ?\[|Out ?\[)/.test(lines[i])
    );
    const body = indexes.map((i) => lines[i]);
    const length = /Length: (\d+)/.exec(footer)?.[1];
    const hidden = folded.numbers[end] - folded.numbers[start] - (end - start);
    const isCut = body.length + hidden < Number(length) || body.some((line) => /^\.{2,3}$/.test(line.trim()));
    start = end + 1;
    if (length && isCut) throw fault("shortened");
    if (body.length === 0) continue;
    if (!context.isPair && body[0].split(/\s+/).filter(roleOf).length > 1) {
      return countedPairs(body, text.firstLine, context);
    }
    const parts = [[]];
    for (const i of indexes.slice(/\S {2}/.test(body[0]) ? 0 : 1)) {
      const run = folded.runs.get(i);
      if (run) parts.push(cellsIn(run, 1) ?? [], []);
      else parts[parts.length - 1].push(afterIndex(lines[i]));
    }
    const cells = joined(parts);
    lists.push({ name, cells });
  }
  return lists.length > 0 ? tableOfLists(lists, "printout") : void 0;
}
function countedPairs([header, ...body], firstLine, context) {
  const width = body.reduce((most, line) => Math.max(most, line.length), header.length + 2);
  const rows = byLevels([`${" ".repeat(width - 1)}n`, header, ...body]) ?? [];
  return rowTable({ form: "printout" }, rows, (row) => firstLine + Math.max(0, row - 1), context);
}

// js/read/forms/weka.js
var HEADER_END = "<-- classified as";
function weka({ head, isWhole }, context) {
  if (!isWhole || context.isPair || !head.includes(HEADER_END)) return void 0;
  const [, below, ...more] = head.split(HEADER_END);
  if (more.length > 0) throw fault("bad-matrix", { reason: "several" });
  const lines = below.trimStart().split(LINE_END);
  const end = lines.findIndex((line) => !/\| {0,9}[a-z]+ = /.test(line));
  const rows = lines.slice(0, end < 0 ? void 0 : end).map((line) => [
    line.slice(line.indexOf(" = ") + 3),
    ...line.slice(0, line.indexOf("|")).trim().split(/\s+/)
  ]);
  if (rows.length === 0) return void 0;
  if (rows.some((row) => row.length !== rows.length + 1)) throw fault("shortened");
  const header = ["true\\predicted", ...rows.map(([name]) => name)];
  return rowTable({ form: "printout" }, [header, ...rows], () => 1, context);
}

// js/read/forms/xlsx.js
var END_OF_DIRECTORY = 101010256;
var DIRECTORY_ENTRY = 33639248;
var DEFLATED = 8;
var LOCAL_HEADER = 30;
var LARGE_ENTRY = 2 ** 17;
var damaged2 = () => fault("bad-file", { reason: "damaged", form: ".xlsx" });
function directoryOf(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = bytes.length - 22;
  while (end >= 0 && view.getUint32(end, true) !== END_OF_DIRECTORY) end--;
  if (end < 0) throw damaged2();
  const start = view.getUint32(end + 16, true);
  const entries = [];
  for (let at = start; at + 46 < end && view.getUint32(at, true) === DIRECTORY_ENTRY; ) {
    const name = String.fromCharCode(
      ...bytes.subarray(at + 46, at + 46 + view.getUint16(at + 28, true))
    );
    entries.push({ at, size: view.getUint32(at + 24, true), name });
    at += [28, 30, 32].reduce((sum, field) => sum + view.getUint16(at + field, true), 46);
  }
  if (!entries.some(({ name }) => name.startsWith("xl/")))
    throw fault("bad-file", { reason: "unsupported", form: "zip" });
  if (entries.reduce((sum, { size }) => sum + size, 0) > limitOf("workbook"))
    throw pastLimit("workbook");
  return { view, start, end, entries };
}
function withoutEmptyRows(xml) {
  const filled = xml.replace(/<c r=[^<>]*\/>/g, "").replace(/<row r=[^<>]*(?:\/>|><\/row>)/g, "");
  const [, lastRow] = /^<row r="(\d+)/.exec(filled.slice(filled.lastIndexOf("<row r="))) ?? [];
  if (Number(lastRow) > limitOf("sheet")) throw pastLimit("sheet");
  return filled;
}
async function withLargeEntriesStored(bytes, { view, start, end, entries }) {
  const parts = [bytes];
  let length = bytes.length;
  for (const { at, size, name } of entries) {
    const isPacked = view.getUint16(at + 10, true) === DEFLATED;
    if (size < LARGE_ENTRY || !isPacked || !/^xl\/(?:worksheets\/|shared|styles).*\.xml$/i.test(name))
      continue;
    const local = view.getUint32(at + 42, true);
    const data = local + LOCAL_HEADER + view.getUint16(local + 26, true) + view.getUint16(local + 28, true);
    const packed = new Blob([bytes.subarray(data, data + view.getUint32(at + 20, true))]);
    const unpacked = new Input(
      chunksOfStream(packed.stream().pipeThrough(new DecompressionStream("deflate-raw")))
    );
    const xml = decoderFor()(await unpacked.peek(size));
    const stored = new Blob([new Uint8Array(LOCAL_HEADER), withoutEmptyRows(xml)]);
    view.setUint16(at + 10, 0, true);
    view.setUint32(at + 20, stored.size - LOCAL_HEADER, true);
    view.setUint32(at + 42, length, true);
    parts.push(stored);
    length += stored.size;
  }
  view.setUint32(end + 16, length, true);
  return new Blob([...parts, bytes.subarray(start)]);
}
async function xlsx(input, context) {
  const bytes = new Uint8Array(await input.whole("workbook"));
  const directory = directoryOf(bytes);
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const parseNumber = (text) => /^-?\d{16,}$/.test(text) ? text : +text;
  const all = await withLargeEntriesStored(bytes, directory).then((zip) => readWorkbook(zip, { parseNumber })).catch((error) => {
    throw error?.code === "too-large" ? error : damaged2();
  });
  const sheets = all.map(({ sheet }) => sheet);
  const wanted = context.options.sheet;
  const filled = all.filter(({ data }) => !data.every(isBlankRow));
  const chosen = wanted === void 0 ? filled.find(({ data }) => data.slice(0, 20).some((row) => row.some(isSideName))) ?? filled[0] : all.find(({ sheet }) => sheet === wanted) ?? all[Number(wanted) - 1];
  if (!chosen) {
    throw wanted === void 0 ? fault("no-rows", { reason: "empty" }) : fault("unknown-sheet", { value: wanted, sheets });
  }
  let rows = chosen.data.map(
    (row) => row.map(
      (cell) => cell instanceof Date ? String(cell.toJSON()).replace(/T00:00:00.000Z/, "") : cell
    )
  );
  const used = (rows[0] ?? []).flatMap((_, i) => rows.every((row) => isEmpty(row[i])) ? [] : [i]);
  if (used.length === 1) rows = rows.map((row) => [row[used[0]]]);
  return tableEitherWay(
    { form: "xlsx", sheet: chosen.sheet, sheets },
    rows,
    (row) => row + 1,
    context
  );
}

// js/read/forms/index.js
var BINARY_FORMS = (
  /** @type {const} */
  [
    ["\x93NUMPY", npy],
    ["PK", xlsx]
  ]
);
var NOT_READ = {
  PAR1: "Parquet",
  ARROW1: "Arrow",
  "\xD0\xCF\xE0": ".xls",
  "\x89HDF": "HDF5",
  "\x89PNG": "PNG",
  "\xFF\xD8\xFF": "JPEG",
  "%PDF-": "PDF",
  "\x80": "pickle",
  "\x80": "pickle",
  "(\xB5/\xFD": "Zstandard",
  "SQLite format 3\0": "SQLite"
};
var TEXT_FORMS = [
  weka,
  reported,
  outcomes,
  jsonStrings,
  jsonLines,
  jsonArray,
  json,
  logged,
  takingTurns,
  rVector,
  rColumn,
  series,
  printout,
  polars,
  ruled,
  numbered,
  twoLines,
  delimited,
  aligned,
  ragged
];
async function recognise(given, isText, context) {
  const isPacked = (await given.magic()).startsWith("\x8B");
  let input = isPacked ? new Input(gunzipped(given.chunks())) : given;
  const start = await input.magic();
  for (const [magic, form] of BINARY_FORMS) {
    if (start.startsWith(magic)) return form(input, context);
  }
  for (const [magic, form] of isText ? [] : Object.entries(NOT_READ)) {
    if (start.startsWith(magic)) throw fault("bad-file", { reason: "unsupported", form });
  }
  const { encoding, separator } = context.options;
  if (encoding !== void 0 && !isText) input = new Input(asUtf8(input.chunks(), encoding));
  const opened = await openText(input);
  const text = separator ? opened : await asPasted(opened, context);
  if (text.isWhole && text.head.trim() === "") throw fault("no-rows", { reason: "empty" });
  if (/^\s{0,99}<(?:table|html|!doctype html)[\s>]/i.test(text.head)) {
    throw fault("bad-file", { reason: "unsupported", form: "HTML" });
  }
  const table = await tableOf(text, context);
  const below = table ? void 0 : await belowPrompts(text);
  return table ?? (below && await tableOf(below, context)) ?? list(below ?? text, context);
}
async function tableOf(text, context) {
  for (const form of context.options.separator ? [delimited] : TEXT_FORMS) {
    const table = await form(text, context);
    if (table) return table;
  }
  return void 0;
}

// js/read/options.js
var isColumn = (value) => typeof value === "string" && value !== "" || Number.isInteger(value) && Number(value) > 0;
var isLabel = (value) => ["string", "number", "bigint", "boolean"].includes(typeof value) && value !== "";
var COLUMN = "a column's name or its position from 1";
var COLUMNS = [(value) => [value].flat().every(isColumn), `${COLUMN}, or an array of those`];
var COLUMN_OR_NONE = [(value) => value === false || isColumn(value), `${COLUMN}, or false`];
var FLAG = [(value) => typeof value === "boolean", "true or false"];
var RULES = {
  true: [isColumn, COLUMN],
  pred: COLUMNS,
  score: COLUMNS,
  count: COLUMN_OR_NONE,
  weight: COLUMN_OR_NONE,
  id: COLUMN_OR_NONE,
  positive: [isLabel, "a class"],
  threshold: [Number.isFinite, "a finite number"],
  labels: [
    (value) => Array.isArray(value) && value.length > 0 && value.every(isLabel) && new Set(value).size === value.length,
    "a list of different classes"
  ],
  missing: ["wrong", "drop"],
  multilabel: FLAG,
  matrix: ["truth-in-rows", "truth-in-columns"],
  header: FLAG,
  separator: [
    (value) => typeof value === "string" && /^[\t !#-/:-@[-`{-~]$/.test(value),
    "a tab, a space or one ASCII mark other than a quote"
  ],
  sheet: [isColumn, "a sheet's name or its position from 1"],
  encoding: [(value) => Boolean(decoderFor(value)), ""],
  keepRows: [
    (value) => typeof value === "boolean" || typeof value === "number" && value >= 0,
    "true, false or the most values to keep"
  ],
  onProgress: [(value) => typeof value === "function", "a function"],
  signal: [(value) => typeof value?.throwIfAborted === "function", "an AbortSignal"]
};
function checkReadOptions(given) {
  const options = checkOptions(given, Object.keys(RULES));
  for (const [name, value] of Object.entries(options)) {
    const rule = RULES[
      /** @type {keyof ReadOptions} */
      name
    ];
    if (value === void 0) continue;
    if (typeof rule[0] === "string") checkChoice(name, value, rule);
    else if (!rule[0](value)) throw badOption(name, value, rule[1]);
  }
  return options;
}

// js/read/counts/pairs.js
var pairCount = (pairs) => pairs.length / CELL_LENGTH;
var codesOf = (pairs) => new Uint32Array(pairs.buffer, pairs.byteOffset, pairs.length * 2);
function totalOf(pairs) {
  let total = 0;
  for (let at = 1; at < pairs.length; at += CELL_LENGTH) total += pairs[at];
  return total;
}
function areWhole(pairs) {
  for (let at = 1; at < pairs.length; at += CELL_LENGTH) if (pairs[at] % 1) return false;
  return true;
}
var margins = /* @__PURE__ */ new WeakMap();
function rowsByCode(pairs, side, size) {
  const sides = margins.get(pairs) ?? [];
  if (sides[side]?.length === size) return sides[side];
  const codes = codesOf(pairs);
  const rows = new Float64Array(size);
  margins.set(pairs, Object.assign(sides, { [side]: rows }));
  for (let at = 0; at < pairs.length; at += CELL_LENGTH)
    rows[codes[2 * at + side]] += pairs[at + 1];
  return rows;
}
function countedPairs2(pairs, truth, predicted) {
  if (![truth, predicted].some((side) => side?.some((meaning) => meaning == null))) return pairs;
  const kept = new CellLog();
  kept.reserve(pairCount(pairs));
  forEachCell(pairs, (row, column, count) => {
    if (truth[row] != null && (!predicted || predicted[column] != null))
      kept.add(row, column, count);
  });
  return kept.cells;
}
function recoded(pairs, rows, columns) {
  const copy = pairs.slice();
  const codes = codesOf(copy);
  for (let at = 0; at < codes.length; at += 2 * CELL_LENGTH) {
    codes[at] = rows[codes[at]];
    codes[at + 1] = columns[codes[at + 1]];
  }
  return copy;
}

// js/read/matrix/near-matrix.js
function nearMatrix(given, axes) {
  const [header = [], ...body] = given.filter((row) => !isBlankRow(row));
  const columnNames = filledIn(header).map(spell);
  const size = columnNames.length;
  if (size < 2 || body.length !== size || body.some((row) => row.length !== size + 1))
    return void 0;
  const rowNames = body.map(([name]) => spell(name));
  if (rowNames.some(isNumber) || new Set(rowNames).size < size) return void 0;
  const cells = body.map((row) => row.slice(1));
  const [value, ...more] = cells.flat().filter((cell) => toCount(cell) === void 0);
  if (value !== void 0) {
    const isMatched = more.length < size && rowNames.every((name, i) => name === columnNames[i]);
    if (isMatched) throw fault("bad-matrix", { reason: "cell", value: spell(value) });
    return void 0;
  }
  const counts = cells.map((row) => row.map((cell) => toCount(cell) ?? 0));
  if (axes) {
    const names = axes === "truth-in-rows" ? rowNames : columnNames;
    return { counts, rowNames: names, columnNames: names, isNamed: true };
  }
  const isLabels = counts.every((row) => row.every((count) => count <= size));
  if (isLabels || columnNames.some(isKnownName)) return void 0;
  throw fault("bad-matrix", {
    reason: "names",
    rowLabels: rowNames.slice(0, 3),
    columnLabels: columnNames.slice(0, 3)
  });
}

// js/read/sets.js
var SET_SEPARATORS = /[;,|，、；]/;
function itemsOf(cell, isMultilabel) {
  if (typeof cell !== "string") return Array.isArray(cell) ? cell : void 0;
  const items = listIn(cell.trim());
  if (items || !isMultilabel) return items;
  return cell.split(/^[\d ]+$/.test(cell) ? " " : SET_SEPARATORS).filter((item) => item.trim());
}
function phraseIn(cell) {
  const phrase = typeof cell === "string" && /^[[{]([^'",;，、[\]{}()]+)[\]}]$/.exec(cell)?.[1];
  return phrase && /\p{L}/u.test(phrase) ? [phrase] : void 0;
}
function readSets(sides, { multilabel, labels }) {
  if (multilabel === false) return void 0;
  const hasCommas = sides.some(
    (cells) => cells.some((cell) => typeof cell === "string" && /^[[{][^'"]*,/.test(cell))
  );
  const lists = sides.map(
    (cells) => cells.map((cell) => hasCommas && phraseIn(cell) || itemsOf(cell, multilabel))
  );
  const areLists = lists.map(
    (side, i) => side.some(Boolean) && side.every(
      (items, code) => items || isEmpty(sides[i][code]) || Array.isArray(sides[i].find(Array.isArray))
    )
  );
  const found = lists.flat().filter((items) => items !== void 0);
  const isVector = found.every((items) => items.length === 1);
  if (!multilabel && (!areLists.some(Boolean) || isVector)) return void 0;
  if (found.some((items) => items.some(isObject))) {
    throw fault("bad-label", { reason: "nested" });
  }
  const width = found[0]?.length ?? 0;
  const isBits = width > 1 && found.every(
    (items) => items.length === width && items.every((item) => /^[01]$/.test(asDigit(spell(item))))
  );
  const hasPlainSide = lists.some((side, i) => !side.some(Boolean) && !sides[i].every(isEmpty));
  if (!multilabel && (isBits || hasPlainSide)) throw fault("needs-multilabel");
  const all = isBits ? namesOfBits(width, labels) : [];
  const sets = lists.map(
    (side, i) => side.map((items, code) => {
      const cell = sides[i][code];
      if (!items) return spell(cell) === "" ? null : [spell(cell)];
      const texts = items.map(spell);
      if (isBits) return all.filter((_, column) => asDigit(texts[column]) === "1");
      const distinct = [...new Set(texts)];
      if (distinct.length < texts.length && !multilabel) {
        const value = texts.find((text, at) => text !== distinct[at]);
        throw fault("bad-label", { reason: "repeated", value });
      }
      return distinct;
    })
  );
  return { sets, all };
}
function namesOfBits(width, labels) {
  return labels?.length === width ? labels.map(spell) : Array.from({ length: width }, (_, i) => String(i));
}
function singleLabels(cells) {
  const lists = cells.map((cell) => itemsOf(cell));
  const isVector = lists.every((items, code) => items?.length === 1 || isEmpty(cells[code]));
  return cells.map((cell, code) => spell(isVector ? lists[code]?.[0] : cell));
}

// js/read/meaning/classes.js
var MOST_IN_A_NOTE = 20;
var Classes = class {
  /** @type {Set<string>} */
  #truths = /* @__PURE__ */ new Set();
  /** @type {Set<string>} */
  #predicted = /* @__PURE__ */ new Set();
  /** @type {Map<string, string[]>} The true classes, by their loose spelling. */
  #byLoose = /* @__PURE__ */ new Map();
  /** @type {Map<string, number>} Rows, by spelling. */
  #merged = /* @__PURE__ */ new Map();
  /** @type {Map<string, number>} */
  #missingWords = /* @__PURE__ */ new Map();
  #isNumeric;
  #isBinary;
  #isText = false;
  /** @param {[text: string, rows: number][]} truths From `spell`. */
  constructor(truths) {
    const texts = truths.map(([text]) => text).filter((text) => text && !isMissingWord(text));
    this.#isBinary = texts.length > 0 && texts.every((text) => /^[01]$/.test(asDigit(text)));
    this.#isNumeric = this.#isBinary || texts.length > 0 && texts.every(isNumber);
    for (const [text, rows] of truths) {
      const name = this.ofTruth(text);
      if (name === null) continue;
      this.#noteWord(name, rows);
      if (this.#truths.has(name)) continue;
      this.#truths.add(name);
      this.#isText ||= !isInteger(name);
      const key = loosely(name);
      if (!this.#byLoose.get(key)?.push(name)) this.#byLoose.set(key, [name]);
    }
  }
  get trueClasses() {
    return [...this.#truths];
  }
  /**
   * @param {string} text
   * @returns {string | null} `null` if it is missing.
   */
  ofTruth(text) {
    if (text === "" || this.#isNumeric && isMissingWord(text)) return null;
    return this.#isBinary ? asDigit(text) : text;
  }
  /**
   * @param {string} text
   * @param {number} rows How many counted rows have it.
   */
  ofPrediction(text, rows) {
    const own = this.ofTruth(text);
    if (own === null) return null;
    const name = this.#nearest(own);
    if (rows === 0) return name;
    if (name !== own) this.#merged.set(text, (this.#merged.get(text) ?? 0) + rows);
    this.#noteWord(name, rows);
    this.#predicted.add(name);
    return name;
  }
  /** @param {unknown} label As an option gives it. */
  ofOption(label) {
    const text = spell(label);
    return this.#nearest(this.#isBinary ? asDigit(text) : text);
  }
  /**
   * Settles whether the labels are numbers or text.
   * @param {Iterable<string>} names Classes besides the true ones.
   */
  include(names) {
    for (const name of names) this.#isText ||= !isInteger(name);
  }
  /**
   * @param {string | null} name
   * @returns {Label}
   */
  labelOf(name) {
    if (name === null || this.#isText || !isInteger(name)) return name;
    return Number.isSafeInteger(Number(name)) ? Number(name) : BigInt(name);
  }
  /** @param {Iterable<string>} names */
  labelsOf(names) {
    return Array.from(names, (name) => this.labelOf(name)).sort(compareLabels);
  }
  /** @returns {Note[]} */
  notes() {
    const notes = [];
    const sum = (rows) => [...rows.values()].reduce((a, b) => a + b, 0);
    if (this.#merged.size > 0) {
      const spellings = [...this.#merged.keys()].slice(0, MOST_IN_A_NOTE);
      notes.push(note("merged-spellings", { spellings, rows: sum(this.#merged) }));
    }
    const similar = [...this.#byLoose.values()].filter((names) => names.length > 1).flat();
    if (similar.length > 0)
      notes.push(note("similar-labels", { labels: similar.slice(0, MOST_IN_A_NOTE) }));
    if (this.#missingWords.size > 0) {
      const labels = [...this.#missingWords.keys()];
      notes.push(note("missing-word-as-class", { labels, rows: sum(this.#missingWords) }));
    }
    const isClass = (part2) => this.#truths.has(part2.trim()) || this.#predicted.has(part2.trim());
    const value = this.trueClasses.find(
      (name) => SET_SEPARATORS.test(name) && name.split(SET_SEPARATORS).some(isClass)
    );
    if (value) notes.push(note("maybe-multilabel", { value }));
    return notes;
  }
  /** @param {string} name */
  #nearest(name) {
    if (this.#truths.has(name)) return name;
    const near = this.#byLoose.get(loosely(name));
    return near?.length === 1 ? near[0] : name;
  }
  /** @type {(name: string, rows: number) => void} */
  #noteWord(name, rows) {
    if (/\w/.test(name) && isMissingWord(name)) {
      this.#missingWords.set(name, (this.#missingWords.get(name) ?? 0) + rows);
    }
  }
};

// js/read/meaning/models.js
var MOST_IN_A_NOTE2 = 20;
function buildModels({ truth, models, always = [] }, classes, how, context) {
  const { options, notes } = context;
  const isDropped = options.missing === "drop";
  const counted = (model, pairs) => countedPairs2(pairs, truth, isDropped ? model.classes : void 0);
  const listed2 = [...new Set(options.labels?.map((label) => classes.ofOption(label)))];
  const used = models.map((model) => {
    const pairs = counted(model, model.pairs);
    const sides = [truth, model.classes].map((meanings, side) => {
      const rows = rowsByCode(pairs, side, meanings.length);
      return new Set(
        meanings.flatMap(
          (meaning, code) => rows[code] > 0 || how.keepsEmpty ? meaning ?? [] : []
        )
      );
    });
    return { sides, names: /* @__PURE__ */ new Set([...always, ...sides[0], ...sides[1]]) };
  });
  const all = new Set(used.flatMap(({ names }) => [...names]));
  classes.include([...all, ...listed2]);
  const ordered = (names) => {
    const first = new Set(listed2);
    const others = classes.labelsOf([...names].filter((name) => !first.has(name)));
    return [...listed2.map((name) => classes.labelOf(name)), ...others];
  };
  const labels = ordered(all);
  const unlisted = labels.slice(listed2.length);
  if (listed2.length > 0 && unlisted.length > 0) {
    notes.push(note("unlisted-classes", { labels: unlisted.slice(0, MOST_IN_A_NOTE2) }));
  }
  const built = models.map((model, i) => {
    const pairs = counted(model, model.weights);
    if (pairs.length === 0) {
      throw fault("no-rows", {
        reason: "all-left-out",
        rows: totalOf(model.pairs)
      });
    }
    noteMissing(truth, model, i === 0, context);
    const [trueNames, predictedNames] = used[i].sides;
    if (areCodedDifferently(trueNames, predictedNames)) {
      const [trueLabels, predictedLabels] = used[i].sides.map(
        (names) => classes.labelsOf(names).slice(0, MOST_IN_A_NOTE2)
      );
      notes.push(note("coded-differently", { trueLabels, predictedLabels, model: model.name }));
    }
    const build = how.isMultilabel ? multilabelModel : matrixModel;
    const sides = [truth, model.classes];
    return { name: model.name, ...build(sides, pairs, ordered(used[i].names), classes, how.kind) };
  });
  notes.push(...classes.notes());
  return { models: built, labels, positive: positiveOf(all, labels, classes, context) };
}
var matrixModel = (sides, pairs, labels, classes, kind) => {
  const indexOf = new Map(labels.map((label, index) => [label, index]));
  const none = labels.length;
  const [rows, columns] = sides.map(
    (meanings) => meanings.map(
      (name) => indexOf.get(classes.labelOf(
        /** @type {string | null} */
        name ?? null
      )) ?? none
    )
  );
  const hasNone = rowsByCode(pairs, 1, columns.length).some(
    (count, code) => count > 0 && columns[code] === none
  );
  const cells = recoded(pairs, rows, columns);
  const matrix = matrixOfPart({ kind, labels: hasNone ? [...labels, null] : labels, cells });
  return { matrix, report: matrix.report() };
};
var multilabelModel = (sides, pairs, labels, classes) => {
  const sets = sides.map((meanings) => meanings.map((names) => setOf(names, classes)));
  if (labels.length === 0) throw fault("no-rows", { reason: "empty" });
  const [yTrue, yPred] = [[], []];
  const sampleWeight = [];
  forEachCell(pairs, (truth, predicted, count) => {
    yTrue.push(sets[0][truth]);
    yPred.push(sets[1][predicted]);
    sampleWeight.push(count);
  });
  const given = { labels: labels.filter((label) => label !== null), sampleWeight };
  return { matrix: null, report: classificationReport(yTrue, yPred, given) };
};
var setOf = (names, classes) => new Set([names ?? []].flat().flatMap((name) => classes.labelOf(name) ?? []));
function noteMissing(truth, { name, classes, pairs, input }, isFirst, { options, notes, isPair }) {
  let [noTruth, noPrediction, headers] = [0, 0, 0];
  rowsByCode(pairs, 0, truth.length).forEach((rows, code) => {
    if (truth[code] === void 0) headers += rows;
    else if (truth[code] === null) noTruth += rows;
  });
  rowsByCode(countedPairs2(pairs, truth), 1, classes.length).forEach((rows, code) => {
    if (classes[code] == null) noPrediction += rows;
  });
  if (isFirst && headers > 0) notes.push(note("skipped-rows", { reason: "header", rows: headers }));
  if (isFirst && noTruth > 0)
    notes.push(note("missing-truth", { rows: noTruth, input: isPair ? "yTrue" : input }));
  if (noPrediction > 0) {
    const reason = options.missing ?? "wrong";
    notes.push(note("missing-prediction", { reason, rows: noPrediction, model: name, input }));
  }
}
function areCodedDifferently(truth, predicted) {
  if (predicted.size === 0 || truth.size === 0) return false;
  const shared = [...predicted].filter((name) => truth.has(name)).length;
  if (shared === 0) return true;
  if (shared === truth.size || shared === predicted.size) return false;
  if (![...truth, ...predicted].every(isInteger) || truth.size !== predicted.size) return false;
  const isShifted = [1, -1].some(
    (step) => [...truth].every((name) => predicted.has(String(Number(name) + step)))
  );
  return isShifted || truth.size === 2;
}
function positiveOf(names, labels, classes, { options: { positive } }) {
  if (positive === void 0) {
    const isUsual = [0, -1].some(
      (negative) => labels.every((label2) => label2 === negative || label2 === 1)
    );
    return isUsual ? 1 : void 0;
  }
  const label = classes.labelOf(classes.ofOption(positive));
  if (!labels.includes(label) && names.size > 1) {
    throw fault("unknown-label", {
      option: "positive",
      value: positive,
      labels: labels.slice(0, MOST_IN_A_NOTE2)
    });
  }
  return label;
}

// js/read/read-matrix.js
var MOST_EXTRA_ROWS = 40;
async function gridOf(table, { options }) {
  const isByColumn = [options.true, options.pred, options.score].some((one) => one !== void 0);
  const isRuledOut = table.isList || table.names?.length || isByColumn || options.multilabel;
  if (isRuledOut && !options.matrix && table.about.form !== "outcomes") return void 0;
  const width = commonestWidth(table.head.filter((row) => !isBlankRow(row)));
  const most = width + MOST_EXTRA_ROWS;
  const rows = table.isWhole ? table.head : table.head.length > most ? [] : await table.all(most);
  const grid = findMatrix(rows, { isStated: Boolean(options.matrix), ...table.about }) ?? nearMatrix(rows, options.matrix);
  const isReport = rows.slice(0, 5).some((row) => /^precision recall f 1 score support$/.test(wordsOf(row.map(spell).join(" "))));
  if (isReport) throw fault("bad-matrix", { reason: "report" });
  if (options.matrix && !grid) throw fault("bad-matrix", { reason: "shape" });
  return grid;
}
function commonSum(counts) {
  const sums = counts.map((row) => row.reduce((sum, count) => sum + count, 0));
  const isShares = counts.some((row) => !row.every(Number.isInteger));
  return isShares ? [1, 100].find((total) => sums.every((sum) => Math.abs(sum / total - 1) < 0.025)) : void 0;
}
async function readMatrix(table, input, context) {
  const grid = await gridOf(table, context);
  if (!grid) return void 0;
  const { options, notes } = context;
  const size = grid.counts.length;
  const listed2 = options.labels?.map(spell);
  if (!grid.rowNames && listed2 && listed2.length !== size) {
    throw fault("bad-matrix", { reason: "labels", found: listed2.length, expected: size });
  }
  const numbered2 = listed2 ?? grid.counts.map((_, i) => String(i));
  const { rowNames = numbered2, columnNames = numbered2 } = grid;
  const stated = table.about.form === "outcomes" ? void 0 : options.matrix;
  const axes = stated ?? grid.axes ?? "truth-in-rows";
  const turned = columnNames.map((_, j) => grid.counts.map((row) => row[j]));
  const isTurned = axes === "truth-in-columns";
  const [counts, byPrediction] = isTurned ? [turned, grid.counts] : [grid.counts, turned];
  const [truth, predicted] = (isTurned ? [columnNames, rowNames] : [rowNames, columnNames]).map(
    (names) => names.map((name) => name === MISSING ? "" : name)
  );
  const log = new CellLog();
  for (const [i, row] of counts.entries()) {
    for (let j = 0; j < row.length; j++) if (row[j] > 0) log.add(i, j, row[j]);
  }
  const pairs = log.cells;
  const classes = new Classes(truth.map((text) => [text, 1]));
  const codes = {
    truth: truth.map((text) => classes.ofTruth(text)),
    models: [
      {
        name: "model",
        pairs,
        weights: pairs,
        classes: predicted.map(
          (text, j) => classes.ofPrediction(
            text,
            byPrediction[j].reduce((a, b) => a + b, 0)
          )
        )
      }
    ]
  };
  const { models, positive } = buildModels(
    codes,
    classes,
    { kind: areWhole(pairs) ? "counts" : "weights", keepsEmpty: true },
    context
  );
  if (!stated && !grid.axes) {
    const [other, last] = models[0].report.classes;
    const isBinary = size === 2 && !grid.rowNames && !listed2 && options.positive === void 0;
    const binary = isBinary && {
      reason: "binary",
      tp: last.tp,
      f1: last.f1,
      otherTp: other.tp,
      otherF1: other.f1
    };
    notes.push(note("guessed-axes", { input, ...binary || { reason: "square" } }));
  }
  for (const [side, total] of [
    ["true", commonSum(counts)],
    ["predicted", commonSum(byPrediction)]
  ]) {
    if (total && size > 1) notes.push(note("normalized-matrix", { side, total, input }));
  }
  if (grid.totals)
    notes.push(note("skipped-rows", { reason: "totals", rows: 1, value: grid.totals, input }));
  const inputs = [{ input, ...table.about, header: Boolean(grid.rowNames), columns: [] }];
  return {
    models,
    reading: { kind: "matrix", inputs, rowsRead: size, rowsUsed: size, axes, positive }
  };
}

// js/read/columns/layout.js
var RARE_CLASS = 10;
function tableLayout({ head, isWhole }, input, context) {
  const { at, header } = findTop(head, context);
  const isDouble = header === "known" && isSecondHeader(head.slice(at + 1), head[at], context);
  const start = header === "none" ? at : at + 1 + Number(isDouble);
  let rows = head.slice(start);
  if (isWhole) {
    const footer = findFooter(rows);
    rows = rows.slice(0, endOfData(footer, rows.slice(0, footer.end)));
  }
  const sample = rows.filter((row) => !isBlankRow(row));
  const width = commonestWidth(sample);
  let names = header === "none" ? Array(width).fill("") : head[at].map(nameOf);
  const hasIndex = width === names.length + 1 && sample.some((row) => !isEmpty(row[width - 1])) && new Set(sample.map(([first]) => first)).size === sample.length;
  if (hasIndex) names = ["", ...names];
  const leastWidth = Math.max(
    usedWidth(names),
    Math.min(names.length, commonestWidth(sample.map((row) => ({ length: usedWidth(row) }))))
  );
  const titles = head.slice(0, at).filter((row) => !isBlankRow(row)).length + Number(isDouble);
  if (titles > 0)
    context.notes.push(note("skipped-rows", { reason: "title", rows: titles, input }));
  return { input, start, names, header, leastWidth, sample };
}
var nameOf = (cell) => typeof cell === "string" ? cell.trim().replace(/^'(.*)'$/, "$1") : spell(cell);
function listTop(tables, side, { options, notes }) {
  const lists = tables.map(({ head }) => filledIn(joined(head)));
  const [first, ...rest] = lists[side];
  const blanks = tables[side].head.findIndex((row) => !isBlankRow(row));
  if (options.header !== void 0) return { blanks, header: options.header ? "known" : "none" };
  const seen = new Set(
    [...new Set(joined(lists.map((list2) => list2.slice(1))))].map((cell) => loosely(spell(cell)))
  );
  const isNew = (cell) => !seen.has(loosely(spell(cell)));
  if (isName(first, options) && isNew(first) && !/^true$/i.test(String(first))) {
    return { blanks, header: "known" };
  }
  if (first === "0" && rest.length > 1 && rest.every(isWholeFloat))
    return { blanks, header: "guessed" };
  const isLong = rest.length > 3 * seen.size;
  const isAboveNumbers = rest.length > 0 && rest.every((cell) => !isWord(cell));
  const areBothNew = lists.every(([cell]) => isWord(cell) && isNew(cell));
  const areBothZero = isNew(first) && lists.every(([cell]) => cell === "0");
  const isRaggedPair = tables.every(({ isWhole }) => isWhole) && lists[side].length === (lists[1 - side]?.length ?? 0) + 1;
  const isCapital = (cell) => /^\p{Lu}/u.test(spell(cell));
  const standsOut = first === "x" || isCapital(first) && !rest.some(isCapital);
  const isHeader2 = isNew(first) && (isWord(first) ? isAboveNumbers && (areBothNew || side === 0 || isRaggedPair) || isLong && areBothNew && (lists[0][0] !== lists[1]?.[0] || standsOut) : first === "0" && (isLong || areBothZero) && rest.some(isWord) && !rest.map(spell).some(isNumber));
  const isByLine = tables.every((table) => table.isByLine);
  if (!isHeader2 && isByLine && side === 0) {
    if (areBothZero && seen.size > 1 && rest.length >= RARE_CLASS * seen.size)
      throw fault("unclear-header", { reason: "zero" });
    if (areBothNew && rest.length > seen.size || areBothZero && isLong)
      notes.push(note("maybe-header", { value: spell(first) }));
  }
  return { blanks, header: isHeader2 ? "guessed" : "none" };
}
function areBlanksPadding(tables, blanks) {
  if (tables.length < 2 || blanks[0] === blanks[1]) return true;
  const ends = tables.map(({ head }) => head.findLastIndex((row) => !isBlankRow(row)));
  const [left, right] = tables.map(({ head }) => head.length);
  return tables.every(({ isWhole }) => isWhole) && ends[0] - blanks[0] === ends[1] - blanks[1] && left !== right;
}
function findLayouts(tables, inputs, context) {
  const tops = tables.map(
    (table, side) => table.isList && !table.names ? listTop(tables, side, context) : { blanks: 0, header: "none" }
  );
  const isPadded = areBlanksPadding(
    tables,
    tops.map(({ blanks }) => blanks)
  );
  return tables.map((table, side) => {
    const input = inputs[side];
    const { head, names, isList } = table;
    if (names) {
      const header2 = names.length > 0 ? "known" : "none";
      const all = names.length > 0 ? names : Array(head[0]?.length ?? 1).fill("");
      return { input, start: 0, names: all, header: header2, leastWidth: all.length, sample: head };
    }
    const { blanks } = tops[side];
    const header = (
      /** @type {Layout['header']} */
      tops[side].header
    );
    const start = header === "none" ? Math.max(0, blanks * Number(isPadded)) : blanks + 1;
    const name = header === "none" ? "" : nameOf(head[blanks]?.[0]);
    const layout = isList ? { input, start, names: [name], header, leastWidth: 1, sample: head.slice(start) } : tableLayout(table, input, context);
    if (layout.header === "guessed") {
      context.notes.push(note("guessed-header", { names: layout.names.filter(Boolean), input }));
    }
    return layout;
  });
}

// js/read/columns/profile.js
var keyOf = (cell) => loosely(asDigit(spell(cell)));
var Profile = class {
  /** @type {Column['role']} */
  role = null;
  /**
   * How often each label occurs, spelled loosely.
   * @type {Map<string, number>}
   */
  labels = /* @__PURE__ */ new Map();
  size = 0;
  /**
   * @param {Layout} layout
   * @param {number} side 0 for the first input, 1 for the second.
   * @param {number} index
   * @param {ReadOptions} options
   */
  constructor({ input, names, sample }, side, index, { multilabel }) {
    this.input = input;
    this.side = side;
    this.index = index;
    this.name = names[index];
    this.proposed = roleOf(this.name);
    this.subject = subjectOf(this.name);
    this.cells = sample.map((row) => row[index]);
    const cells = /* @__PURE__ */ new Map();
    for (const cell of this.cells) cells.set(cell, (cells.get(cell) ?? 0) + 1);
    let [numbers, fractions] = [0, 0];
    for (const [cell, count] of cells) {
      for (const item of itemsOf(cell, multilabel) ?? [cell]) {
        const key = keyOf(item);
        if (key === "" || isMissingWord(key)) continue;
        this.labels.set(key, (this.labels.get(key) ?? 0) + count);
        this.size += count;
        const number = toNumber(key);
        if (number !== void 0) numbers += count;
        if (number !== void 0 && (key.endsWith("%") || number % 1)) fractions++;
      }
    }
    this.isNumeric = numbers > 0 && numbers >= 0.9 * this.size;
    this.hasFractions = this.isNumeric && fractions > 0;
    this.isBits = this.size > 0 && this.size <= this.cells.length && [...this.labels.keys()].every((key) => /^[01]$/.test(key));
    this.isUnique = cells.size === this.cells.length;
    const first = Number(this.cells[0]);
    const isCounting = this.cells.length > 2 && first <= 1 && this.cells.every((cell, i) => Number(cell) === first + i);
    if (isCounting && names.length > 2 && this.cells.length > 3 && /^obs$/i.test(this.name)) {
      this.proposed = void 0;
    }
    const isUnnamed = this.name === "" && names.some(Boolean) && this.isUnique;
    this.isIndex = names.length > 1 && !this.proposed && (isIndexName(this.name) || index === 0 && (isUnnamed || isCounting && (names.length > 2 || this.cells.length > 5)));
  }
  /** @returns {Column} */
  get column() {
    return { input: this.input, name: this.name, position: this.index + 1, role: this.role };
  }
  /**
   * The share of this column's values that the other has too.
   * @param {Profile} other
   */
  shareIn(other) {
    let count = 0;
    for (const [label, rows] of this.labels) if (other.labels.has(label)) count += rows;
    return count / (this.size || 1);
  }
  /**
   * Whether both hold labels of one task.
   * @param {Profile} other
   * @param {boolean} [isLenient] One may lack most classes, as a poor model does.
   */
  shares(other, isLenient = !this.isNumeric) {
    const shares = [this.shareIn(other), other.shareIn(this)];
    return this !== other && (isLenient ? Math.max : Math.min)(...shares) >= 0.5;
  }
  /**
   * Whether it holds fractions that the truth lacks.
   * @param {Profile} [truth]
   */
  isScoreBeside(truth) {
    if (!this.hasFractions) return false;
    const fractions = [...this.labels.keys()].filter((key) => !isInteger(key));
    return fractions.filter((key) => truth?.labels.has(key)).length * 2 < fractions.length;
  }
  /**
   * Whether it says the same as the other in other words, as a class's name does of its id.
   * @param {Profile} other
   */
  mirrors(other) {
    const pairs = new Set(
      this.cells.map((cell, row) => `${spell(cell)}
${spell(other.cells[row])}`)
    );
    return [this, other].every(({ cells }) => new Set(cells.map(spell)).size === pairs.size);
  }
};

// js/read/columns/bit-columns.js
function findBits(first, second, { options, isPair }) {
  const rest = (one) => spell(splitSide(one.name)?.rest ?? one.name);
  const predicted = second.filter(
    (one) => (one.isBits || one.hasFractions) && (isPair || splitSide(one.name)?.side === "pred")
  );
  const wanted = new Set(predicted.map(rest));
  const truth = first.filter(
    (one) => one.isBits && (isPair || !predicted.includes(one) && wanted.has(rest(one)))
  );
  const isWide = truth.length > 1 && predicted.length > 1;
  if (!options.multilabel) {
    const isAllBits = isPair ? truth.length === first.length && (predicted.length > 1 || !truth[0]?.name) : truth.length === predicted.length && new Set(truth.map(rest)).size > 1;
    const isNamedSo = isPair && truth.some(({ proposed, name }) => proposed && !splitSide(name));
    if (truth.length > 1 && isAllBits && !isNamedSo && options.pred === void 0)
      throw fault("needs-multilabel");
    return void 0;
  }
  if (!isWide) return void 0;
  const isByName = truth.every((one) => one.name && wanted.has(rest(one)));
  const names = truth[0].name ? truth.map(rest) : predicted[0].name ? predicted.map(rest) : namesOfBits(truth.length, options.labels);
  const columns = isByName ? names.map((name) => (
    /** @type {Profile} */
    predicted.find((one) => rest(one) === name)
  )) : predicted;
  if (columns.length !== truth.length || new Set(names).size < names.length || !isByName && truth[0].name && predicted[0].name) {
    throw fault("unclear-columns", {
      columns: [.../* @__PURE__ */ new Set([...first, ...second])].map(({ column }) => column)
    });
  }
  for (const one of truth) one.role = "true";
  for (const one of columns) one.role = one.hasFractions ? "score" : "pred";
  return {
    truth: { name: "", columns: truth, bits: names },
    models: [{ name: "", columns, bits: names }]
  };
}

// js/read/columns/count-column.js
function spareColumns(sides, all) {
  const spare = all.filter((one) => !one.role && one.size > 0);
  const rest = spare.filter(({ isIndex }) => !isIndex);
  const areCopies = rest.every(
    ({ cells }) => cells.every((cell, row) => cell === rest[0].cells[row])
  );
  if (rest.length > 0) return areCopies ? rest.slice(0, 1) : rest;
  const keys = sides.map(({ cells }) => cells);
  const isGrouped = keys.some((cells) => cells.length > 3 && runsIn(cells) === new Set(cells).size);
  return spare.filter(
    ({ index, cells, isUnique }) => sides.every((side) => side.index < index) && (!isUnique || isGrouped && cells.some((cell, row) => Number(cell) < Number(cells[row - 1])))
  );
}
function hasRepeatedRow(columns) {
  const rows = columns[0].map((_, row) => columns.map((cells) => spell(cells[row])).join("\n"));
  return new Set(rows).size < rows.length;
}
var runsIn = (cells) => cells.filter((cell, row) => row === 0 || cell !== cells[row - 1]).length;
function checkNotMerged(sides, isCounted) {
  const [{ cells, column, input }, ...others] = sides.toSorted((a, b) => a.index - b.index);
  const filled = filledIn(cells);
  const blanks = cells.length - filled.length;
  if (blanks === 0 || isEmpty(cells[0])) return;
  let [above] = cells;
  const filledDown = cells.map((cell) => {
    if (!isEmpty(cell)) above = cell;
    return above;
  });
  const isMerged = isCounted ? runsIn(filled) === filled.length && !hasRepeatedRow([filledDown, ...others.map((side) => side.cells)]) : blanks > filled.length && new Set(filled).size === filled.length;
  if (isMerged) throw fault("unclear-blanks", { column, input });
}
function findCount(sides, all, { notes }) {
  const rest = spareColumns(sides, all);
  const numbers = rest.filter(
    ({ cells, proposed }) => !proposed && cells.filter((cell) => toCount(cell) !== void 0).length * 2 > cells.length
  );
  const named2 = numbers.find(({ name }) => isCountName(name));
  if (numbers.length === 0) return void 0;
  if (hasRepeatedRow(sides.map(({ cells }) => cells))) {
    if (named2) notes.push(note("count-not-used", { column: named2.column, input: named2.input }));
    return void 0;
  }
  const isLength = named2?.name === "len" && all.some(({ isIndex }) => isIndex);
  if (named2 && rest.length === 1 && !isLength) return named2;
  const [only] = rest.length === 1 ? numbers : [];
  const isWhole = only?.cells.every((cell) => Number.isInteger(toCount(cell) ?? 0));
  const isShare = /prop|share|perc|pct|frac|weight|比例|占比/i.test(only?.name ?? "");
  const doubtful = named2 ?? (isWhole || isShare ? only : void 0);
  if (doubtful) throw fault("unclear-count", { column: doubtful.column });
  return void 0;
}
function checkNoSubtotals(sides, count) {
  const isBlank = (cell) => spell(cell) === "" || isMissingWord(spell(cell));
  const blanks = count.cells.map((_, row) => sides.map(({ cells }) => isBlank(cells[row])));
  const countsWhere = (test) => count.cells.filter((_, row) => test(blanks[row])).map((cell) => toCount(cell) ?? 0);
  const sum = (counts) => counts.reduce((a, b) => a + b, 0);
  const total = sum(countsWhere((blank) => !blank.includes(true)));
  for (const side of sides.keys()) {
    const counts = countsWhere((blank) => blank.every((is, i) => is === (i === side)));
    const isSummed = [total, 2 * total].includes(sum(counts));
    if (counts.length > 1 && total >= LEAST_TOTAL && isSummed)
      throw fault("unclear-subtotals", { column: sides[side].column, input: count.input });
  }
}
function checkNotGrouped(sides, all) {
  const count = all.find(
    ({ name, role }) => role === "count" || !role && (isCountName(name) || name === "0")
  );
  checkNotMerged(sides, Boolean(count));
  if (count) checkNoSubtotals(sides, count);
}

// js/read/columns/id-columns.js
function findIds([first, second]) {
  const isKey = (one) => !one.role && !one.proposed && !one.hasFractions && one.labels.size > 0.8 * one.cells.length;
  const [left, right] = [first, second].map(
    (columns) => columns.length > 1 ? columns.filter(isKey) : []
  );
  const isLabels = (one) => first.every((other) => other.isIndex !== (other === one));
  const pairs = left.flatMap((one) => {
    const twin = right.find(({ name }) => wordsOf(name) === wordsOf(one.name));
    const alike = right.find(
      (other) => isIdName(one.name) && isIdName(other.name) && other.shares(one)
    );
    return twin || alike ? [
      /** @type {Profile[]} */
      [one, twin ?? alike]
    ] : [];
  });
  const ids = pairs.find(([one]) => isIdName(one.name));
  for (const profile of ids ?? []) profile.role = "id";
  const [key] = left;
  const renamed = right.filter((other) => key?.shareIn(other) > (other.isNumeric ? 0.99 : 0.1)).map((other) => [key, other]);
  const shuffled = (pairs.length > 0 ? pairs : renamed).find(
    ([one, twin]) => one.cells.length > 2 && !isLabels(one) && (one.name !== "" || !one.isNumeric || one.shareIn(twin) === 1 && twin.shareIn(one) === 1) && (one.isIndex || one.shareIn(twin) > 0 || one.cells.length > 100) && (one.name !== "" || one.shares(twin)) && one.cells.some(
      (cell, row) => row < twin.cells.length && spell(cell) !== spell(twin.cells[row])
    )
  );
  if (!ids && shuffled) throw fault("unclear-order", { name: shuffled[0].name || "1" });
  return ids;
}

// js/read/columns/score-columns.js
var LONGEST_NAME2 = 120;
var slug = (text) => keyOf(text).replace(/(?!^-\d)[^\p{L}\p{N}]/gu, "");
var isAffix = (affix) => affix === "" || isScoreName(affix) || ["pred", "weak"].includes(roleOf(affix) ?? "");
function classInName(name, slugs) {
  if (name === "" || name.length > LONGEST_NAME2) return void 0;
  const cuts = [...name.matchAll(/(?<=[^a-z\d])|(?=[^a-z\d])|(?<=[a-z])(?=\d)/g)].map(
    ({ index }) => index
  );
  const closer = /[)\]]$/.test(name) ? name.length - 1 : name.length;
  const spans = [
    [0, name.length],
    ...cuts.map((cut) => [cut, closer]),
    ...cuts.toReversed().map((cut) => [0, cut])
  ];
  for (const [start, end] of spans) {
    const [before, header, after] = [name.slice(0, start), name.slice(start, end), name.slice(end)];
    const isTrimmed = header === name || /^(?:-\d+|[\p{L}\p{N}](?:.*[\p{L}\p{N}+])?)$/u.test(header);
    const isDash = /^-\d/.test(header) && /[a-z]$/i.test(before);
    if (isTrimmed && !isDash && slugs.has(slug(header)) && isAffix(before || after))
      return { before, after, header };
  }
  return void 0;
}
var numbersOf = ({ cells }) => cells.map((cell) => toNumber(cell) ?? NaN);
function addUpToOne(columns) {
  const numbers = columns.map(numbersOf);
  return numbers[0].every(
    (_, row) => !(Math.abs(numbers.reduce((sum, column) => sum + column[row], 0) - 1) > 0.03)
  );
}
function findScoreSets(truth, given, pool, { options, isPair }) {
  const isGiven = given.length > 0;
  const slugs = new Set([...truth.labels.keys(), ...(options.labels ?? []).map(spell)].map(slug));
  const numeric = pool.filter((one) => one.isNumeric && one.proposed !== "true");
  const isOneHot = isPair && numeric.length > 1 && numeric.length === pool.length && addUpToOne(numeric);
  const isCandidate = (one) => isOneHot || one.isScoreBeside(truth) || one.proposed === "score" && (truth.labels.size <= 2 || !one.shares(truth));
  let left = isGiven ? given : numeric.filter(isCandidate);
  const family = isGiven ? given : numeric.filter((one) => isCandidate(one) || one.isBits);
  const sets = [];
  const add = (columns, name, headers) => {
    const isNamed = isGiven || Boolean(headers) || isScoreName(name) || roleOf(name) === "pred";
    const isProbability = columns.every(
      (one) => numbersOf(one).every((score) => !(score < 0 || score > 1))
    );
    sets.push({ name, columns, headers, isNamed, isGiven, isProbability });
    left = left.filter((one) => !columns.includes(one));
  };
  for (const one of [...left]) {
    const found = left.includes(one) && classInName(one.name, slugs);
    if (!found) continue;
    const { before, after } = found;
    const headerOf2 = ({ name }) => name.slice(before.length, name.length - after.length);
    let columns = family.filter(
      (other) => other.name.startsWith(before) && other.name.endsWith(after) && headerOf2(other) !== ""
    );
    columns = columns.filter(
      (other) => isGiven || isCandidate(other) || slugs.has(slug(headerOf2(other))) || !other.labels.has("1")
    );
    if (before + after === "" && !isGiven) {
      const matched = columns.filter(({ name }) => slugs.has(slug(name)));
      const wider = columns.filter(
        (other) => matched.includes(other) || other.hasFractions && !other.proposed
      );
      columns = addUpToOne(matched) || !addUpToOne(wider) ? matched : wider;
    }
    add(columns, columns.length > 1 ? wordsOf(before + after) : one.name, columns.map(headerOf2));
  }
  const unnamed = family.filter((one) => one.name === "" && isPair);
  const whole = left.length > 0 && unnamed.length > left.length ? unnamed : left;
  const isOneSet = whole.length > 1 && (addUpToOne(whole) || isPair && whole.every(({ name }) => name === "") || whole.every(({ name }) => /\[\d+\]$/.test(name)) || truth.labels.size > 2 && whole.length >= truth.labels.size && (isGiven || whole.every(({ name }) => isScoreName(name))));
  if (isOneSet) add(whole, "");
  const named2 = left.filter((one) => isGiven || isScoreName(one.name) || one.proposed === "pred");
  const isLone = sets.length === 0 && named2.length === 0 && left.length === 1;
  for (const one of isLone ? left : named2) add([one], one.name);
  return sets;
}
function isSeparated(scores, isMarked) {
  let [lowestMarked, highestOther] = [Infinity, -Infinity];
  for (let row = 0; row < scores.length; row++) {
    const marked = isMarked(row);
    if (marked && scores[row] < lowestMarked) lowestMarked = scores[row];
    if (marked === false && scores[row] > highestOther) highestOther = scores[row];
  }
  return highestOther <= lowestMarked;
}
function columnToCut({ columns, headers }, { positive, labels }) {
  if (columns.length === 1) return 0;
  const names = (headers ?? labels)?.map((name) => slug(spell(name)));
  const index = names ? names.indexOf(slug(spell(positive ?? 1))) : keyOf(positive) === "0" ? 0 : 1;
  if (columns.length > 2 || index < 0) throw fault("unclear-classes", { reason: "threshold" });
  return index;
}
function classesOfScores({ columns, headers }, classes, options) {
  const truths = classes.trueClasses;
  const listed2 = options.labels?.map((label) => classes.ofOption(label));
  const positive = options.positive === void 0 ? void 0 : classes.ofOption(options.positive);
  const known = [.../* @__PURE__ */ new Set([...truths, ...listed2 ?? []])];
  const bySlug = new Map(known.map((text) => [slug(text), text]));
  const classOf = (header) => known.includes(spell(header)) ? spell(header) : bySlug.get(slug(header)) ?? spell(header);
  const usual = [
    ["0", "1"],
    ["-1", "1"]
  ].find((pair) => truths.every((text) => pair.includes(text)));
  const labels = classes.labelsOf(truths);
  const unclear = (reason) => fault("unclear-classes", { reason, labels, count: columns.length });
  const otherThan = (own) => [...truths, ...listed2 ?? [], ...usual ?? []].find((text) => text !== own) ?? `not ${own}`;
  if (columns.length === 1) {
    const { name } = columns[0];
    const header = classInName(name, /* @__PURE__ */ new Set([...bySlug.keys(), ...usual ?? []]))?.header;
    const isNegative = /\b(?:neg|negative|no|not)\b|负/.test(wordsOf(name));
    const fallback = listed2?.length === 2 ? listed2[1] : isNegative ? void 0 : usual?.[1];
    const own = header === void 0 ? positive ?? fallback : classOf(header);
    if (truths.length > 2) return unclear("many-classes");
    if (own === void 0) return unclear("which-class");
    if (truths.length === 2 && !truths.includes(own)) {
      return fault("unknown-label", { option: "positive", value: own, labels });
    }
    return [own, otherThan(own)];
  }
  const count = columns.length;
  const named2 = headers?.map(classOf);
  const isNumbered = truths.every((text) => isInteger(text) && +text >= 0 && +text < count);
  const choices = [
    named2,
    listed2?.length === count ? listed2 : void 0,
    !headers && isNumbered ? columns.map((_, i) => String(i)) : void 0,
    !headers && count === 2 ? usual ?? (positive === void 0 ? void 0 : [otherThan(positive), positive]) : void 0
  ];
  const covers = (choice) => {
    const distinct = new Set(choice);
    return distinct.size === count && truths.every((text) => distinct.has(text));
  };
  return choices.find(covers) ?? unclear("which-columns");
}

// js/read/columns/label-columns.js
function proposeByNeighbours(pool, predPool) {
  const expected = pool.find(({ name }) => /\bexpected\b/.test(wordsOf(name)));
  const isOpen = !predPool.some(({ proposed }) => proposed === "pred");
  for (const one of predPool) {
    const isActual = expected && /\bactual\b/.test(wordsOf(one.name)) && (expected.subject === one.subject || expected.shares(one));
    const hasNamesake = isOpen && !one.proposed && mentionsPrediction(one.name) && pool.some((other) => other !== one && other.subject === one.subject);
    if (isActual || hasNamesake) one.proposed = "pred";
  }
}
function findTruth(pool, predGiven, predPool, { isPair }) {
  if (isPair && pool.length === 1) return pool[0];
  proposeByNeighbours(pool, predPool);
  const named2 = predGiven.length > 0 ? predGiven : predPool.filter((one) => one.proposed === "pred" && !one.hasFractions);
  const anchors = named2.length > 0 ? named2 : predPool;
  const isAnchored = named2.length > 0 || isPair;
  const proposing = (role) => pool.filter(({ proposed }) => proposed === role);
  const sharing = (columns, isLenient = true) => columns.filter(
    (one) => anchors.some(
      (other) => one.shares(other, isLenient || !one.isNumeric) && !other.isScoreBeside(one)
    )
  );
  const plain2 = (columns) => columns.filter((one) => !one.hasFractions);
  const isNamesake = (one) => one.subject !== "" && (named2.length > 0 || anchors.length === 1) && anchors.some((other) => other !== one && other.subject === one.subject);
  const unnamed = proposing(void 0);
  const strays = sharing(plain2(unnamed), false);
  const lone = plain2(unnamed).length === 1 && (isPair || pool.some((one) => one.hasFractions)) && named2.length === 0;
  const tiers = [
    sharing(proposing("true")).filter((one) => one.subject === "" || isNamesake(one)),
    // Whether `gold_member` is the truth or a feature, `label` beside it leaves open.
    sharing([...proposing("true"), ...named2.length > 0 ? proposing("weak") : []]),
    sharing(proposing("weak")),
    isAnchored ? sharing(plain2(unnamed)).filter(isNamesake) : [],
    isAnchored ? strays.filter((one) => !one.isNumeric) : [],
    plain2(proposing("true")),
    isAnchored ? strays : [],
    plain2(proposing("weak")),
    strays,
    lone ? plain2(unnamed) : [],
    pool.length === 2 && !isAnchored ? sharing(unnamed) : [],
    proposing("true")
  ];
  const [truth, ...others] = tiers.find((tier) => tier.length > 0) ?? [];
  const isFirstOfTwo = others.length === 1 && !isAnchored && truth.proposed !== "true" && truth.shares(others[0], true);
  return isFirstOfTwo || others.every((other) => other.mirrors(truth)) ? truth : void 0;
}
function findPredictions(truth, pool, scoreSets, { isPair, notes }) {
  const isScore = (one) => scoreSets.some(
    ({ columns, isNamed }) => columns.includes(one) && (isNamed || columns.length > 1)
  );
  const labels = pool.filter(
    (one) => !one.isScoreBeside(truth) && (one.proposed === "pred" ? !scoreSets.some(({ columns }) => columns.length > 1 && columns.includes(one)) : !isScore(one))
  );
  const named2 = labels.filter(({ proposed }) => proposed === "pred");
  if (named2.length > 0) {
    const kept = named2.filter((one) => one.shareIn(truth) > 0);
    for (const one of kept.length > 0 ? named2 : []) {
      if (!kept.includes(one))
        notes.push(note("skipped-column", { column: one.column, input: one.input }));
    }
    return kept.length > 0 ? kept : named2;
  }
  const isAlone = labels.length === 1 && scoreSets.length === 0;
  const sharing = labels.filter(
    (one) => one.shares(truth, one.proposed === "weak" || isAlone || !one.isNumeric)
  );
  const weak = sharing.filter(({ proposed }) => proposed === "weak");
  const notTruth = sharing.filter(({ proposed }) => proposed !== "true");
  const found = [weak, notTruth, isPair || isAlone ? sharing : []].find((tier) => tier.length > 0) ?? [];
  const isCopy = weak.length === 1 && weak[0].cells.every((cell, row) => cell === truth.cells[row]);
  if (isCopy && !isPair && notTruth.length > 1) return void 0;
  const [scores] = scoreSets;
  const numbers = scores?.columns.at(-1)?.cells.map((cell) => toNumber(cell) ?? NaN) ?? [];
  const isConfidence = scores?.columns.length === 1 && numbers.every((one) => !(one < 0.5 || one > 1));
  const chosen = labels.filter(
    (one) => wordsOf(one.name) === "label" && (isPair || !one.mirrors(truth))
  );
  if (isConfidence && !scores.isGiven && found.length === 0 && chosen.length === 1) return chosen;
  if (weak.length === 0 && scores?.isNamed && truth.isNumeric) {
    const following = found.filter(
      (one) => scores.columns.length <= 2 && isSeparated(numbers, (row) => keyOf(one.cells[row]) === "1")
    );
    return following.length === 1 ? following : [];
  }
  if (found.length > 0) return found.length === 1 ? found : void 0;
  if (scoreSets.length > 0) return [];
  const left = isPair && labels.length === 1 ? labels : labels.filter(({ proposed }) => proposed === "weak");
  return left.length === 1 && (isPair || truth.proposed === "true") ? left : void 0;
}

// js/read/columns/roles.js
var describe = (all) => all.map((profile) => profile.column);
function pick(pool, option, value) {
  const byName = typeof value === "string" ? pool.filter(({ name }) => name === value) : [];
  const loose = pool.filter(
    ({ name }) => name && name.toLowerCase() === String(value).trim().toLowerCase() && typeof value === "string"
  );
  const byPosition2 = pool.filter(({ index }) => String(index + 1) === String(value));
  const found = [byName, loose, byPosition2].find((list2) => list2.length > 0) ?? [];
  const [profile] = found;
  const isTwice = found.length > 1 && found[1].side === profile.side;
  if (!profile || isTwice || profile.role) {
    throw fault("unknown-column", { option, value, columns: describe(pool) });
  }
  profile.role = option;
  return profile;
}
var idsOf = (inputs, id) => id === void 0 ? findIds(inputs) : inputs.map((columns) => pick(columns, "id", id));
function assignRoles(inputs, context) {
  const { options } = context;
  const all = inputs.flat();
  const [first, second = first] = swapIfNamedSo(inputs, context);
  const truthGiven = options.true === void 0 ? void 0 : pick(first, "true", options.true);
  const predGiven = [options.pred ?? []].flat().map((one) => pick(second, "pred", one));
  const scoresGiven = [options.score ?? []].flat().map((one) => pick(second, "score", one));
  const countGiven = options.count ? pick(all, "count", options.count) : void 0;
  const weight = options.weight ? pick(all, "weight", options.weight) : all.find(({ name, role }) => isWeightName(name) && !role && options.weight !== false);
  if (weight) weight.role = "weight";
  const ids = context.isPair && options.id !== false ? idsOf(inputs, options.id) : void 0;
  const free = (columns) => columns.filter(
    (one) => !one.role && !one.isIndex && (one.size > 0 || one.proposed || columns.length === 1) && !isWeightName(one.name)
  );
  const unclear = () => fault("unclear-columns", { columns: describe(all) });
  const bits = !truthGiven && findBits(free(first), free(second), context);
  if (bits) return { ...bits, spareScores: [], count: countGiven, weight, ids };
  const labelled = (columns) => free(columns).filter(({ name }) => !isCountName(name) || columns.length === 1);
  const truth = truthGiven ?? findTruth(labelled(first), predGiven, labelled(second), context);
  if (!truth) throw unclear();
  truth.role = "true";
  const scoreSets = options.score !== void 0 && scoresGiven.length === 0 ? [] : findScoreSets(truth, scoresGiven, labelled(second), context);
  const isCut = scoreSets.length > 0 && options.threshold !== void 0;
  const predictions = options.pred !== void 0 || isCut ? predGiven : findPredictions(truth, labelled(second), scoreSets, context);
  if (!predictions || predictions.length + scoreSets.length === 0) throw unclear();
  for (const profile of predictions) profile.role = "pred";
  let models = predictions.map((profile) => ({ name: profile.name, columns: [profile] }));
  let spareScores = scoreSets.filter(({ columns }) => !columns.some(({ role }) => role === "pred"));
  if (models.length === 0) {
    const usable = scoreSets.filter(({ isProbability }) => isProbability);
    const sets = usable.length > 0 && scoresGiven.length === 0 ? usable : scoreSets;
    models = sets.map((scores) => ({ name: scores.name, columns: scores.columns, scores }));
    for (const profile of models.flatMap(({ columns }) => columns)) profile.role = "score";
    spareScores = [];
  }
  const [prediction] = models[0].columns;
  const isNamed = (one, role) => one.proposed === role || one.proposed === "weak" && [truth, prediction].some(({ proposed }) => proposed && proposed !== "weak");
  const isTruthSure = truthGiven || isNamed(truth, "true") || context.isPair && free(first).length === 0;
  const isPredictionSure = predGiven.length + scoresGiven.length > 0 || isNamed(prediction, "pred") || prediction.proposed === "score" || context.isPair && free(second).length === 0;
  if (!isTruthSure || !isPredictionSure) {
    context.notes.push(
      note("guessed-columns", { truth: truth.column, prediction: prediction.column })
    );
  }
  const isOpen = !countGiven && options.count !== false && !weight && !context.isPair && predictions.length > 0;
  const count = isOpen ? findCount([truth, ...predictions], all, context) : countGiven;
  if (count) count.role = "count";
  if (!context.isPair && predictions.length > 0 && options.missing === void 0)
    checkNotGrouped([truth, ...predictions], all);
  return { truth: { name: truth.name, columns: [truth] }, models, spareScores, count, weight, ids };
}
function swapIfNamedSo(inputs, { options, notes }) {
  const [first, second] = inputs.map((columns) => new Set(columns.map(({ proposed }) => proposed)));
  const isSwapped = options.true === void 0 && options.pred === void 0 && first.has("pred") && !first.has("true") && !first.has("weak") && second?.has("true") && !second.has("pred");
  if (isSwapped) notes.push(note("swapped-inputs"));
  return isSwapped ? inputs.toReversed() : inputs;
}

// js/read/counts/coders.js
var [NO_SCORE, TIE, BELOW_CUT, FIRST_COLUMN] = [0, 1, 2, 3];
function coderFor({ scores, bits }, spellings, options, isFloat32) {
  const range = { low: Infinity, high: -Infinity };
  const given = options.threshold;
  const cut = given === void 0 ? 0.5 + Number.EPSILON / 2 : isFloat32 ? Math.fround(given) : given;
  if (bits) {
    const book = new Codebook("labels");
    return {
      range,
      spellings: book.spellings,
      encode: (columns, lines) => book.encode(setsOf(columns, bits, cut, range), lines)
    };
  }
  if (!scores) return { range, spellings, encode: ([codes]) => (
    /** @type {Uint32Array} */
    codes
  ) };
  if (scores.columns.length > 1 && given === void 0)
    return { range, spellings: [], encode: highest };
  const index = columnToCut(scores, options);
  return {
    range,
    spellings: [],
    encode: (columns) => cutAt(columns[index], cut, FIRST_COLUMN + index, range)
  };
}
function codesOf2(columns, predict) {
  const rows = columns[0].length;
  return scanning.run((wasm) => {
    const scores = wasm.allocate(rows * columns.length * 8);
    const codes = wasm.allocate(rows * 4);
    const all = new Float64Array(wasm.bytes.buffer, scores, rows * columns.length);
    for (const [i, column] of columns.entries()) all.set(column, i * rows);
    predict(wasm, scores, rows, codes);
    return new Uint32Array(wasm.bytes.buffer, codes, rows).slice();
  });
}
var cutAt = (column, cut, code, range) => codesOf2([column], (wasm, scores, rows, codes) => {
  const ends = wasm.copyIn(Float64Array.of(range.low, range.high));
  wasm.c.f1_cut_scores(scores, rows, cut, code, codes, ends);
  Object.assign(range, wasm.readFields(ends, ["low", "high"]));
});
var highest = (columns) => codesOf2(
  columns,
  (wasm, scores, rows, codes) => wasm.c.f1_pick_highest(scores, rows, columns.length, codes)
);
function setsOf(columns, labels, cut, range) {
  const sets = Array.from(columns[0], () => []);
  for (const [i, column] of columns.entries()) {
    for (let row = 0; row < sets.length; row++) {
      const value = column[row];
      if (value === 0 && cut > 0) continue;
      if (Number.isNaN(value)) sets[row] = null;
      else if (value >= cut) sets[row]?.push(labels[i]);
      if (value < range.low) range.low = value;
      if (value > range.high) range.high = value;
    }
  }
  return sets;
}

// js/read/counts/pair-counter.js
var ROWS_A_COUNT = 2 ** 20;
var FEW_CLASSES = 32;
var PairCounter = class {
  #truth = new GrowingArray(Uint32Array);
  #predicted = new GrowingArray(Uint32Array);
  #weights = new GrowingArray(Float64Array);
  #rows = new CellLog();
  #weighted = new CellLog();
  /** @type {(truth: Uint32Array, predicted: Uint32Array, weights: Float64Array | undefined, classCount: number) => void} */
  add(truth, predicted, weights, classCount) {
    if (classCount <= FEW_CLASSES) return this.#count(truth, predicted, weights);
    this.#truth.push(truth);
    this.#predicted.push(predicted);
    this.#weights.push(weights ?? []);
    if (this.#truth.length >= ROWS_A_COUNT) this.#flush();
  }
  /** @param {boolean} isWeighted */
  finish(isWeighted) {
    this.#flush();
    const weights = isWeighted ? mergeCells(this.#weighted.cells) : void 0;
    return { rows: mergeCells(this.#rows.cells), weights };
  }
  #flush() {
    if (this.#truth.length === 0) return;
    this.#count(this.#truth.values, this.#predicted.values, this.#weights.values);
    this.#truth.length = this.#predicted.length = this.#weights.length = 0;
  }
  /** @type {(truth: Uint32Array, predicted: Uint32Array, sampleWeight?: Float64Array) => void} */
  #count(truth, predicted, sampleWeight) {
    countInto(this.#rows, truth, predicted);
    if (sampleWeight?.length) countInto(this.#weighted, truth, predicted, sampleWeight);
  }
};
function countInto(log, truth, predicted, sampleWeight) {
  const counting = { sampleWeight, keepCells: true, allowWeightless: true };
  const { labels, cells } = tally(truth, predicted, counting);
  const codes = (
    /** @type {number[]} */
    labels
  );
  log.reserve(pairCount(cells));
  forEachCell(cells, (row, column, count) => log.add(codes[row], codes[column], count));
}

// js/read/counts/pairing.js
async function* batchesOf({ batches, input }) {
  try {
    yield* batches;
  } catch (error) {
    throw blame(error, input);
  }
}
var part = ({ lines, columns }, start, end) => ({
  lines: lines.subarray(start, end),
  columns: columns.map((column) => column.subarray(start, end))
});
async function* byPosition(scans) {
  const sources = scans.map(batchesOf);
  const lengths = [0, 0];
  const next = async (side) => {
    const { value } = await sources[side].next();
    lengths[side] += value?.lines.length ?? 0;
    return (
      /** @type {Batch | undefined} */
      value
    );
  };
  let [left, right] = [await next(0), await next(1)];
  while (left && right) {
    const rows = Math.min(left.lines.length, right.lines.length);
    const { lines, columns } = part(left, 0, rows);
    yield { lines, columns: [...columns, ...part(right, 0, rows).columns] };
    left = rows < left.lines.length ? part(left, rows) : await next(0);
    right = rows < right.lines.length ? part(right, rows) : await next(1);
  }
  while (left) left = await next(0);
  while (right) right = await next(1);
  const [yTrue, yPred] = lengths;
  if (yTrue !== yPred) throw fault("unequal-lengths", { yTrue, yPred });
}
async function gather(scan) {
  const lines = new GrowingArray(Uint32Array);
  const columns = scan.wants.map(
    ({ kind }) => kind === "number" ? new GrowingArray(Float64Array) : new GrowingArray(Uint32Array)
  );
  for await (const batch of batchesOf(scan)) {
    lines.push(batch.lines);
    for (const [i, column] of columns.entries()) column.push(batch.columns[i]);
    if (lines.length > limitOf("ids")) throw blame(pastLimit("ids"), scan.input);
  }
  const at = scan.wants.findIndex(({ kind }) => kind === "id");
  const texts = scan.spellings[at].map(spell);
  const ids = Array.from(columns[at].values, (code) => texts[code]);
  return {
    lines: lines.values,
    columns: columns.map(({ values }) => values),
    ids,
    input: scan.input
  };
}
function rowsById({ ids, lines, input }) {
  const rows = /* @__PURE__ */ new Map();
  for (const [row, id] of ids.entries()) {
    if (id === "" || rows.set(id, row).size <= row) {
      throw fault("duplicate-id", { value: id, line: lines[row], input });
    }
  }
  return rows;
}
async function* byId(scans, name, { notes }) {
  const [left, right] = [await gather(scans[0]), await gather(scans[1])];
  const { length } = left.ids;
  let matches = Int32Array.from(left.ids.keys());
  if (length !== right.ids.length || left.ids.some((id, row) => id !== right.ids[row])) {
    rowsById(left);
    const rows2 = rowsById(right);
    matches = matches.map((row) => rows2.get(left.ids[row]) ?? -1);
  }
  const rows = matches.filter((match) => match >= 0).length;
  if (rows === 0) throw fault("no-rows", { reason: "no-match", name });
  const onlyPredicted = right.ids.length - rows;
  notes.push(note("joined", { name, rows, onlyTrue: length - rows, onlyPredicted }));
  if (onlyPredicted > 0)
    notes.push(note("missing-truth", { rows: onlyPredicted, input: right.input }));
  const matched = right.columns.map((column, i) => {
    const isNumbers = column instanceof Float64Array;
    const missing = isNumbers ? NaN : scans[1].spellings[i].push(null) - 1;
    const values = isNumbers ? new Float64Array(length) : new Uint32Array(length);
    for (let row = 0; row < length; row++)
      values[row] = matches[row] < 0 ? missing : column[matches[row]];
    return values;
  });
  yield { lines: left.lines, columns: [...left.columns, ...matched] };
}

// js/read/counts/row-keeper.js
var RowKeeper = class {
  #lines = new GrowingArray(Uint32Array);
  #weights = new GrowingArray(Float64Array);
  #codes;
  #scores;
  /**
   * @param {number} sideCount
   * @param {ScoreSet[]} sets
   */
  constructor(sideCount, sets) {
    this.#codes = Array.from({ length: sideCount }, () => new GrowingArray(Uint32Array));
    this.#scores = new Map(sets.map((set) => [set, new GrowingArray(Float64Array)]));
  }
  /** @type {(lines: Uint32Array, codes: Uint32Array[], weights: Float64Array | undefined, valuesOf: (profile: Profile) => ArrayLike<number>) => void} */
  add(lines, codes, weights, valuesOf) {
    this.#lines.push(lines);
    this.#weights.push(weights ?? []);
    for (const [side, kept] of this.#codes.entries()) kept.push(codes[side]);
    for (const [{ columns }, kept] of this.#scores) {
      const width = columns.length;
      const rows = new Float64Array(lines.length * width);
      for (const [i, scores] of columns.map(valuesOf).entries()) {
        for (let row = 0; row < lines.length; row++) rows[row * width + i] = scores[row];
      }
      kept.push(rows);
    }
  }
  /** @returns {Kept} */
  finish() {
    return {
      lines: this.#lines.values,
      codes: this.#codes.map(({ values }) => values),
      weights: this.#weights.length > 0 ? this.#weights.values : void 0,
      scores: new Map([...this.#scores].map(([set, { values }]) => [set, values]))
    };
  }
};

// js/read/counts/weigher.js
var Weigher = class {
  /** @type {Map<number, Error>} */
  faults = /* @__PURE__ */ new Map();
  /** @type {number[]} */
  #counts = [];
  #spellings;
  #separator;
  #input;
  /**
   * @param {Cell[] | undefined} spellings The count column's.
   * @param {string | undefined} separator
   * @param {string | undefined} input
   */
  constructor(spellings, separator, input) {
    this.#spellings = spellings ?? [];
    this.#separator = separator;
    this.#input = input;
  }
  /** @type {(counts: ArrayLike<number> | undefined, weights: ArrayLike<number> | undefined, truth: Uint32Array, lines: Uint32Array) => Float64Array} */
  weigh(counts, weights, truth, lines) {
    for (const cell of this.#spellings.slice(this.#counts.length)) {
      this.#counts.push(toCount(cell, this.#separator) ?? NaN);
    }
    const result = new Float64Array(lines.length);
    for (let row = 0; row < result.length; row++) {
      const count = counts ? this.#counts[counts[row]] : 1;
      const product = count * (weights ? weights[row] : 1);
      if (product >= 0 && product < Infinity) result[row] = product;
      else if (!this.faults.has(truth[row]) && this.faults.size < 100) {
        const isCount = counts && Number.isNaN(count);
        const cause = isCount ? { reason: "count", value: spell(this.#spellings[counts[row]]) } : { reason: "weight" };
        this.faults.set(
          truth[row],
          fault("bad-row", { ...cause, line: lines[row], input: this.#input })
        );
      }
    }
    return result;
  }
};

// js/read/counts/tally.js
function startScan(tables, layouts, { truth, models, count, weight, ids }, spareScores, context) {
  const wanted = /* @__PURE__ */ new Map();
  for (const profile of spareScores.flatMap(({ columns }) => columns)) {
    wanted.set(profile, { kind: "number", isOptional: true });
  }
  for (const { columns, scores, bits } of [truth, ...models]) {
    for (const profile of columns)
      wanted.set(profile, { kind: scores || bits ? "number" : "label" });
  }
  if (count) wanted.set(count, { kind: "label" });
  if (weight) wanted.set(weight, { kind: "number" });
  for (const profile of ids ?? []) wanted.set(profile, { kind: "id" });
  const sides = truth.columns[0].side === 0 ? [...tables.keys()] : [1, 0];
  const inputs = sides.map((side) => [...wanted].filter(([profile]) => profile.side === side));
  const scans = sides.map((side, i) => {
    const wants = inputs[i].map(([{ index, name }, want]) => ({ index, name, ...want }));
    return { ...tables[side].scan(layouts[side], wants), wants, input: layouts[side].input };
  });
  const batches = ids ? byId(scans, ids[0].name, context) : scans.length > 1 ? byPosition(scans) : batchesOf(scans[0]);
  const places = new Map(inputs.flat().map(([profile], i) => [profile, i]));
  const spellings = scans.flatMap((scan) => scan.spellings);
  const placeOf = (profile) => places.get(profile) ?? -1;
  return {
    batches,
    placeOf,
    spellingsOf: (profile) => spellings[placeOf(profile)]
  };
}
async function tally2(tables, layouts, plan, mostKept2, context) {
  const { truth, models, count, weight } = plan;
  const spareScores = mostKept2 > 0 ? plan.spareScores : [];
  const { batches, placeOf, spellingsOf } = startScan(tables, layouts, plan, spareScores, context);
  const sides = [truth, ...models];
  const coders = sides.map((side, i) => {
    const [first] = side.columns;
    const isScores = side.columns.some(({ role }) => role === "score");
    const options = isScores && i > 0 ? context.options : {};
    return coderFor(side, spellingsOf(first), options, Boolean(tables[first.side].isFloat32));
  });
  const counters = models.map(() => new PairCounter());
  const sets = [...models.flatMap(({ scores }) => scores ?? []), ...spareScores];
  const valuesARow = sets.reduce((sum, { columns }) => sum + columns.length, sides.length);
  let keeper = mostKept2 > 0 ? new RowKeeper(sides.length, sets) : void 0;
  const weigher = new Weigher(
    count && spellingsOf(count),
    tables[count?.side ?? 0].about.separator,
    (count ?? weight)?.input
  );
  let rows = 0;
  for await (const { lines, columns } of batches) {
    const valuesOf = (profile) => columns[placeOf(profile)];
    const codes = sides.map((side, i) => coders[i].encode(side.columns.map(valuesOf), lines));
    const weights = count || weight ? weigher.weigh(count && valuesOf(count), weight && valuesOf(weight), codes[0], lines) : void 0;
    for (const [i, counter] of counters.entries()) {
      counter.add(
        codes[0],
        codes[i + 1],
        weights,
        Math.max(coders[0].spellings.length, coders[i + 1].spellings.length)
      );
    }
    rows += lines.length;
    if (keeper && rows * valuesARow > mostKept2) {
      keeper = void 0;
      context.notes.push(note("rows-not-kept", { limit: mostKept2 }));
    }
    keeper?.add(lines, codes, weights, valuesOf);
  }
  const pairs = counters.map((counter) => counter.finish(Boolean(count || weight)));
  return { rows, coders, pairs, badWeights: weigher.faults, kept: keeper?.finish() };
}

// js/read/meaning/interpret.js
var LEAST_ROWS_OF_IDS = 20;
function interpret(tally3, plan, { tables, layouts }, context) {
  const { options } = context;
  const sides = [plan.truth, ...plan.models];
  const spellings = tally3.coders.map((coder) => coder.spellings);
  const pairs = tally3.pairs.map(({ rows, weights }) => plan.count && weights || rows);
  const headerCode = repeatedHeader(tally3, sides, layouts);
  const cells = spellings.map(
    (side, i) => headerCode < 0 ? side : side.map((cell) => cell === sides[i].columns[0].name ? null : cell)
  );
  const found = readSets(cells, options);
  if (found && plan.models.some(({ scores }) => scores)) throw fault("needs-multilabel");
  const texts = found?.sets ?? cells.map(singleLabels);
  const trueRows = rowsByCode(pairs[0], 0, texts[0].length);
  const always = plan.truth.bits ?? found?.all ?? [];
  const truths = texts[0].flatMap(
    (text, code) => trueRows[code] > 0 ? [text ?? []].flat().map((one) => (
      /** @type {[string, number]} */
      [one, trueRows[code]]
    )) : []
  );
  const classes = new Classes([
    ...truths,
    ...always.map((text) => (
      /** @type {[string, number]} */
      [text, 0]
    ))
  ]);
  const meaningOf = (text, classOf) => Array.isArray(text) ? text.flatMap((one) => classOf(one) ?? []) : text === null ? null : classOf(text);
  const truth = texts[0].map(
    (text, code) => code === headerCode ? void 0 : meaningOf(text, (one) => classes.ofTruth(one))
  );
  for (const [code, error] of tally3.badWeights) if (truth[code] != null) throw error;
  if (classes.trueClasses.length === 0 && !found)
    throw fault("no-rows", { reason: "all-left-out", rows: tally3.rows });
  const models = plan.models.map((side, i) => {
    const [coder, own] = [tally3.coders[i + 1], texts[i + 1]];
    const rows = rowsByCode(countedPairs2(pairs[i], truth), 1, own.length);
    const meanings = side.scores ? predictionsFrom(side.scores, coder, pairs[i], classes, context) : own.map((text, code) => meaningOf(text, (one) => classes.ofPrediction(one, rows[code])));
    if (side.bits && side.columns.some(({ role }) => role === "score")) {
      checkRange(coder, side.columns[0], context);
      context.notes.push(
        note("cut-scores", { reason: "each", threshold: options.threshold ?? 0.5 })
      );
    }
    if (!side.scores && !found && !options.labels) {
      checkAreLabels(plan.truth.columns[0], truth, meanings, tally3.rows);
      checkAreLabels(side.columns[0], meanings, truth, tally3.rows);
    }
    const name = side.name || (i === 0 ? "model" : `model ${i + 1}`);
    const weights = tally3.pairs[i].weights ?? pairs[i];
    return { name, classes: meanings, pairs: pairs[i], weights, input: side.columns[0].input };
  });
  for (const [i, { columns }] of sides.entries()) {
    const rows = rowsByCode(pairs[Math.max(0, i - 1)], Math.sign(i), texts[i].length);
    checkNotCut(texts[i], rows, tables[columns[0].side], columns[0]);
  }
  return { coded: { truth, models, always }, classes, isMultilabel: Boolean(found) };
}
function repeatedHeader({ coders, pairs }, sides, layouts) {
  const codes = sides.map(
    ({ columns: [{ name }] }, i) => name && !isNumber(name) ? coders[i].spellings.indexOf(name) : -1
  );
  const beside = sides[1].scores ? NO_SCORE : codes[1];
  let isRepeat = codes[0] >= 0 && sides[0].name !== sides[1].name;
  if (isRepeat) {
    forEachCell(pairs[0].rows, (truth, predicted) => {
      isRepeat &&= truth === codes[0] === (predicted === beside);
    });
  }
  const side = sides.find(
    ({ columns: [{ side: side2 }] }, i) => codes[i] >= 0 && layouts[side2].header === "guessed"
  );
  if (side && !isRepeat)
    throw fault("unclear-header", {
      reason: "again",
      value: side.name,
      input: side.columns[0].input
    });
  return isRepeat ? codes[0] : -1;
}
function checkNotCut(texts, rows, { about: { form } }, { input }) {
  const isPrinted = ["aligned", "ruled", "printout"].includes(form);
  const isCut = texts.some((text, code) => {
    if (typeof text !== "string" || !/(?:\.\.\.|…|⋮)$|^\.\.\. \d+ more/.test(text)) return false;
    const isGap = /^(?:\.\.\.|…|⋮)/.test(text) && rows[code] === 1 && ["list", "delimited"].includes(form);
    return isGap || isPrinted && text.length > 3;
  });
  if (isCut) throw fault("shortened", { input });
  const value = form === "list" && texts.find((text) => /', +'|^\[[^\]]*$|^[A-Za-z.]+\([^)]*$|^[^{]*\{[^}]*$/.test(String(text)));
  if (value) throw fault("bad-label", { reason: "piece", value, input });
}
function checkAreLabels({ column, input }, own, other, rows) {
  const others = new Set(other);
  const names = [...new Set(own)].filter((name) => typeof name === "string");
  const strays = names.filter((name) => !others.has(name));
  const fractions = strays.filter(isFraction);
  const isScores = fractions.length > 0 && fractions.length * 2 > names.filter(isFraction).length && names.every(isNumber);
  if (isScores)
    throw fault("not-labels", { reason: "scores", column, input, value: spell(fractions[0]) });
  if (rows >= LEAST_ROWS_OF_IDS && names.length > 0.9 * rows && strays.length * 2 > names.length) {
    throw fault("not-labels", { reason: "ids", column, input, rows, distinct: names.length });
  }
}
function checkRange({ range: { low, high } }, { input }, { options }) {
  if (options.threshold === void 0 && (low < 0 || high > 1)) {
    throw fault("needs-threshold", { low, high, input });
  }
}
function predictionsFrom(set, coder, pairs, classes, context) {
  const { options, notes } = context;
  const { input } = set.columns[0];
  const names = classesOfScores(set, classes, options);
  if (names instanceof Error) throw names;
  checkRange(coder, set.columns[0], context);
  const isConfidence = set.columns.length === 1 && isConfidenceName(set.name) && coder.range.low >= 0.5;
  if (isConfidence && !set.isGiven && options.threshold === void 0) {
    throw fault("unclear-classes", { reason: "confidence", column: set.columns[0].column, input });
  }
  const meanings = [null, null, null, ...names];
  const { threshold, positive } = options;
  const isCut = set.columns.length === 1 || threshold !== void 0;
  const rowsWhere = (test) => rowsByCode(pairs, 1, meanings.length).reduce(
    (sum, rows, code) => sum + (test(code) ? rows : 0),
    0
  );
  if (isCut) {
    const index = columnToCut(set, options);
    meanings[BELOW_CUT] = names[1 - index];
    const details = {
      label: classes.labelOf(names[index]),
      rows: rowsWhere((code) => code >= FIRST_COLUMN),
      input
    };
    notes.push(
      note("cut-scores", {
        reason: threshold === void 0 ? "half" : "threshold",
        threshold: threshold ?? 0.5,
        ...details
      })
    );
  } else {
    meanings[TIE] = names[Number(names[0] === classes.ofOption(positive ?? 1))];
    notes.push(
      note("cut-scores", {
        reason: "highest",
        rows: rowsWhere((code) => code !== NO_SCORE),
        input
      })
    );
  }
  return meanings;
}

// js/read/meaning/rows.js
function finishRows(kept, { truth, models }, { classes, labels, isMultilabel }, { options }) {
  const meanings = [truth, ...models.map((model) => model.classes)];
  const isDropped = options.missing === "drop";
  const [trueCodes, ...predictedCodes] = kept.codes;
  const places = new Uint32Array(trueCodes.length);
  let length = 0;
  for (let row = 0; row < places.length; row++) {
    if (truth[trueCodes[row]] == null) continue;
    if (isDropped && predictedCodes.every((codes2, i) => meanings[i + 1][codes2[row]] == null))
      continue;
    places[length++] = row;
  }
  const picked = places.subarray(0, length);
  const indexOf = new Map(labels.map((label, index) => [label, index]));
  const sets = [];
  const codeOf = (meaning) => isMultilabel ? sets.push(setOf(meaning, classes)) - 1 : indexOf.get(classes.labelOf(
    /** @type {string | null} */
    meaning ?? null
  )) ?? labels.length;
  const [codes, ...predictions] = kept.codes.map((scanned, side) => {
    const final = Int32Array.from(meanings[side], codeOf);
    const result = new Int32Array(length);
    for (let row = 0; row < length; row++) result[row] = final[scanned[picked[row]]];
    return result;
  });
  const hasNull = !isMultilabel && predictions.some((side) => side.includes(labels.length));
  const rows = {
    length,
    labels: hasNull ? [...labels, null] : labels,
    truth: codes,
    predictions,
    scores: models.map(() => null),
    lines: pick2(kept.lines, picked)
  };
  if (isMultilabel) rows.sets = sets;
  if (kept.weights) rows.weights = pick2(kept.weights, picked);
  return { rows, picked };
}
function pick2(values, picked, width = 1) {
  const result = (
    /** @type {T} */
    values.slice(0, picked.length * width)
  );
  for (let row = 0; result.length < values.length && row < picked.length; row++) {
    for (let i = 0; i < width; i++) result[row * width + i] = values[picked[row] * width + i];
  }
  return result;
}
function attachScores(held, { models, spareScores }, { classes, isFloat32 }, context) {
  for (const set of [...models.flatMap(({ scores }) => scores ?? []), ...spareScores]) {
    const [{ column, input }] = set.columns;
    const leaveOut = (reason) => set.isNamed && context.notes.push(note("scores-left-out", { reason, column, input }));
    const names = classesOfScores(set, classes, context.options);
    if (names instanceof Error) leaveOut("unclear-classes");
    const all = held?.kept.scores.get(set);
    if (names instanceof Error || !held || !all) continue;
    const { rows, picked } = held;
    const columns = set.columns.length;
    const data = pick2(all, picked, columns);
    if (!areFinite(data)) {
      leaveOut("missing");
      continue;
    }
    const labels = names.slice(0, columns).map((name) => classes.labelOf(name));
    const scores = { data: isFloat32 ? new Float32Array(data) : data, columns, labels };
    const own = models.findIndex((model2) => model2.scores === set);
    const free = [...models.keys()].filter((i) => !rows.scores[i]);
    const isOnly = models.length === 1 || set.isGiven && models.length === spareScores.length;
    const fits = (i) => agreement(scores, rows.predictions[i], rows.labels, set);
    const model = own >= 0 ? own : free.find((i) => fits(i) === "exact") ?? (isOnly ? free.find((i) => set.isGiven || set.isNamed && fits(i)) : void 0);
    if (model === void 0) {
      if (free.length > 0) leaveOut("disagree");
      continue;
    }
    rows.scores[model] = scores;
    for (const profile of set.columns) profile.role = "score";
  }
}
function areFinite(numbers) {
  let zero = 0;
  for (let i = 0; i < numbers.length; i++) zero += numbers[i] * 0;
  return zero === 0;
}
function agreement({ data, columns, labels: own }, predictions, labels, set) {
  const codes = own.map((label) => labels.indexOf(label));
  const none = labels.indexOf(null);
  if (columns > 1) {
    const columnOf = new Map(codes.map((code, column) => [code, column]));
    let agreeing = 0;
    for (const [row, code] of predictions.entries()) {
      const chosen = data[row * columns + (columnOf.get(code) ?? 0)];
      let isTop = true;
      for (let at = row * columns; at < (row + 1) * columns && isTop; at++)
        isTop = data[at] <= chosen;
      agreeing += Number(isTop || code === none);
    }
    return agreeing === predictions.length ? "exact" : agreeing * 2 > predictions.length ? "roughly" : void 0;
  }
  const isMarked = (row) => predictions[row] === none ? void 0 : predictions[row] === codes[0];
  const [sums, counts] = [
    [0, 0],
    [0, 0]
  ];
  let [low, high] = [Infinity, -Infinity];
  for (let row = 0; row < data.length; row++) {
    const side = Number(predictions[row] === codes[0]);
    sums[side] += data[row];
    counts[side]++;
    low = Math.min(low, data[row]);
    high = Math.max(high, data[row]);
  }
  const isConfidence = low >= 0.5 && high <= 1 || low >= 50 && high <= 100 || isConfidenceName(set.name);
  if (isSeparated(data, isMarked) && (counts[1] > 0 || !isConfidence) && (set.isNamed || low >= 0 && high <= 1 && !counts.includes(0)))
    return "exact";
  return !isConfidence && sums[1] / counts[1] > sums[0] / counts[0] ? "roughly" : void 0;
}

// js/read/read-table.js
async function readTables(tables, inputs, context) {
  const { options } = context;
  const layouts = findLayouts(tables, inputs, context);
  const profiles = layouts.map((layout, side) => {
    const { input, names, sample } = layout;
    if (sample.length === 0 && tables[side].isWhole)
      throw fault("no-rows", { reason: "empty", input });
    if (names.length > limitOf("columns")) throw pastLimit("columns");
    if (names.length === 1 && !context.isPair) throw fault("one-list", { input });
    return names.map((_, index) => new Profile(layout, side, index, options));
  });
  try {
    return await readColumns(tables, layouts, profiles, context);
  } catch (error) {
    if (error instanceof F1Error)
      error.details.columns ??= profiles.flat().map(({ column }) => column);
    throw error;
  }
}
async function readColumns(tables, layouts, profiles, context) {
  const { options, notes } = context;
  const plan = assignRoles(profiles, context);
  const counted = await tally2(tables, layouts, plan, mostKept(plan, context), context);
  if (counted.rows === 0) throw fault("no-rows", { reason: "empty" });
  const { count, weight } = plan;
  const { rows: pairs, weights = pairs } = counted.pairs[0];
  if (count && !options.count && plan.models.length === 1 && pairCount(pairs) < counted.rows) {
    throw fault("unclear-count", { column: count.column });
  }
  const { coded, classes, isMultilabel } = interpret(counted, plan, { tables, layouts }, context);
  const kind = weight || !counted.pairs.every((one) => areWhole(one.weights ?? one.rows)) ? "weights" : "counts";
  const { models, labels, positive } = buildModels(coded, classes, { kind, isMultilabel }, context);
  const { kept } = counted;
  const held = kept && {
    kept,
    ...finishRows(kept, coded, { classes, labels, isMultilabel }, context)
  };
  const [first] = plan.models;
  const isFloat32 = Boolean(tables[first.columns[0].side].isFloat32);
  if (!isMultilabel) attachScores(held, plan, { classes, isFloat32 }, context);
  const dropping = options.missing === "drop" ? coded.models[0].classes : void 0;
  const rowsUsed = totalOf(countedPairs2(pairs, coded.truth, dropping));
  if (count)
    notes.push(
      note("counted", {
        column: count.column,
        rows: counted.rows,
        total: totalOf(weights),
        input: count.input
      })
    );
  if (weight)
    notes.push(note("weighted", { column: weight.column, rows: rowsUsed, input: weight.input }));
  const reading = {
    kind: isMultilabel ? "multilabel" : first.scores ? "scores" : count ? "counted-pairs" : "labels",
    inputs: layouts.map(({ input, header }, side) => ({
      input,
      ...tables[side].about,
      header: header !== "none",
      columns: profiles[side].map(({ column }) => column)
    })),
    rowsRead: counted.rows,
    rowsUsed,
    positive: isMultilabel ? void 0 : positive
  };
  const lone = [first.scores, ...plan.spareScores.filter(({ isNamed }) => isNamed)].find(
    (set) => set?.columns.length === 1
  );
  const names = lone && classesOfScores(lone, classes, options);
  if (Array.isArray(names) && !isMultilabel) reading.positive ??= classes.labelOf(names[0]);
  if (first.scores && (first.columns.length === 1 || options.threshold !== void 0)) {
    reading.threshold = options.threshold ?? 0.5;
  }
  return { models, reading, ...held && { rows: held.rows } };
}
function mostKept({ models, spareScores }, { options: { keepRows = false }, keepsPlainRows }) {
  const isPlain = models.length === 1 && !models[0].scores && spareScores.length === 0;
  if (isPlain && !keepsPlainRows) return 0;
  return keepRows === true ? Infinity : Number(keepRows);
}

// js/read/read-sources.js
var PLACES = { yTrue: "In the true labels", yPred: "In the predictions" };
function listSources(sources) {
  if (isSource(sources)) return [["yTrue", sources]];
  if (Object(sources) !== sources || Array.isArray(sources)) {
    throw fault("bad-source", { found: show(sources) });
  }
  checkOptions(sources, Object.keys(PLACES));
  const both = [
    ["yTrue", sources.yTrue],
    ["yPred", sources.yPred]
  ];
  const given = both.filter(
    ([, source]) => source != null && !(typeof source === "string" && !/\S/.test(source))
  );
  if (given.length === 0) throw fault("no-rows", { reason: "empty" });
  return given;
}
function sayWhere(about) {
  const place = PLACES[
    /** @type {InputName} */
    about.details.input
  ];
  if (place) about.message = `${place}: ${about.message}`;
}
function unusedOptions(options, { kind, inputs, threshold }) {
  const isMatrix = kind === "matrix";
  const isUnused = {
    count: isMatrix,
    weight: isMatrix,
    id: inputs.length === 1,
    matrix: !isMatrix || inputs[0].form === "outcomes",
    threshold: threshold === void 0 && !inputs.some(
      ({ columns }) => kind === "multilabel" && columns.some(({ role }) => role === "score")
    ),
    sheet: !inputs.some(({ sheet }) => sheet)
  };
  return Object.entries(options).flatMap(
    ([name, value]) => value !== void 0 && value !== false && isUnused[
      /** @type {keyof ReadOptions} */
      name
    ] ? [name] : []
  );
}
async function readSources(sources, given, keepsPlainRows) {
  const options = checkReadOptions(given);
  const listed2 = listSources(sources);
  const inputs = listed2.map(([input]) => input);
  const context = { options, isPair: listed2.length === 2, keepsPlainRows, notes: [] };
  const totalBytes = listed2.reduce((sum, [, source]) => sum + (sizeOf(source) ?? NaN), 0);
  const advance = pacer(options, Number.isNaN(totalBytes) ? void 0 : totalBytes);
  const streams = listed2.map(([, source]) => chunksOf(source, advance, options.signal));
  try {
    await advance(0);
    const tables = [];
    for (const [side, [input, source]] of listed2.entries()) {
      const table = await recognise(
        new Input(streams[side]),
        typeof source === "string",
        context
      ).catch((error) => {
        throw blame(error, input);
      });
      const { sheet, sheets = [] } = table.about;
      if (sheets.length > 1 && !options.sheet)
        context.notes.push(note("picked-sheet", { sheet, sheets, input }));
      tables.push(table);
    }
    const matrix = context.isPair ? void 0 : await readMatrix(tables[0], inputs[0], context);
    const { models, ...rest } = matrix ?? await readTables(tables, inputs, context);
    await advance(0);
    const unused = unusedOptions(options, rest.reading).map(
      (option) => note("unused-option", { option })
    );
    const notes = inOrder([...context.notes, ...unused]);
    if (context.isPair) notes.forEach(sayWhere);
    return { models, notes, ...rest };
  } catch (error) {
    if (error instanceof F1Error && context.isPair) sayWhere(error);
    throw context.isPair ? error : blame(error, inputs[0]);
  } finally {
    for (const stream of streams) stream.return(void 0).catch(() => {
    });
  }
}

export {
  unquote,
  checkReadOptions,
  readSources
};
