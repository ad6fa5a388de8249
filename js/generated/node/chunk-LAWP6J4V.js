// Written by `npm run build:js` from the sources in js/.
import {
  ConfusionMatrix,
  EmbeddedModule,
  F1Error,
  badOption,
  checkChoice,
  checkOptions,
  classificationReport,
  compareLabels,
  displayWidth,
  outOfMemory,
  show,
  showAll,
  tooLarge
} from "./chunk-TE6UNNQY.js";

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
  npy: [1024 * MIB, "bytes in a .npy file", USE_CSV],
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

// js/read/input.js
var Input = class {
  #chunks;
  #held = new GrowingArray(Uint8Array);
  #isDrained = false;
  /** Bytes at the start that are no part of the data. */
  skipped = 0;
  /** @param {Chunks} chunks */
  constructor(chunks) {
    this.#chunks = chunks;
  }
  /**
   * The first bytes: fewer than `length` only if there are no more.
   * @param {number} length
   * @returns {Promise<Uint8Array>}
   */
  async peek(length) {
    const end = this.skipped + length;
    while (this.#held.length < end && !this.#isDrained) {
      const { done, value } = await this.#chunks.next();
      if (done) this.#isDrained = true;
      else this.#held.push(value);
    }
    return this.#held.values.subarray(this.skipped, end);
  }
  /** @param {string} magic One character a byte. */
  async startsWith(magic) {
    return String.fromCharCode(...await this.peek(magic.length)) === magic;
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
    yield this.#held.values.subarray(this.skipped);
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
  "unclear-header": (d) => `The first row looked like a header, but ${show(d.value)} comes again as a label. Turn the option "header" on or off.`,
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

// js/read/source.js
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

// js/read/text.js
var HEAD_BYTES = 2 ** 18;
var LEAST_LINES = 50;
var MOST_LINES = 300;
var LINE_END = /\r\n|\n|\r/;
var OPENING_FENCE = /^(?:[^"\r\n]*(?:\r\n|\n|\r(?!\n))){0,4}? *(?:```|~~~)[\w -]*(?:\r\n|\n|\r)/;
var CLOSING_FENCE = /^ *(?:```|~~~) *$/m;
var lineCount = (text) => text.split(LINE_END).length - 1;
async function openText(input, firstLine = 1) {
  if (await input.startsWith("\xEF\xBB\xBF")) input.skipped += 3;
  for (let size = HEAD_BYTES; ; size *= 4) {
    const bytes = await input.peek(size);
    const isWhole = bytes.length < size;
    const head = decoderFor()(bytes, !isWhole);
    const lines = head.split(LINE_END, MOST_LINES);
    if (!isWhole && lines.length < LEAST_LINES && size < limitOf("row")) continue;
    if (!isWhole && lines.length > 1) lines.pop();
    if (/\0[^\0]\0/.test(lines[0])) throw fault("bad-encoding", { encoding: "utf-8" });
    const fence = firstLine === 1 ? OPENING_FENCE.exec(head)?.[0] : void 0;
    if (fence) {
      const line = 1 + lineCount(fence);
      if (isWhole) return textOf(head.slice(fence.length).split(CLOSING_FENCE, 1)[0], line);
      input.skipped += toBytes(fence).length;
      return openText(input, line);
    }
    const whole = async (limit) => {
      const text = isWhole ? head : decoderFor()(await input.whole(limit));
      return firstLine > 1 ? text.split(CLOSING_FENCE, 1)[0] : text;
    };
    return { input, bytes, head, lines, isWhole, firstLine, whole };
  }
}
function textOf(text, firstLine) {
  async function* chunks() {
    yield toBytes(text);
  }
  return openText(new Input(chunks()), firstLine);
}

// js/read/cells.js
var NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
var MISSING_WORD = /^(?:(?:np\.|numpy\.|math\.|pd\.)?na[nt]?|#?n\/a|none|null|nil|undefined|\\n|-|\?|\.)$/i;
var SCALAR = /^(?:(?:np|numpy)\.\w+\((['"]?)(.*)\1\)|tensor\(([^,[]*)(?:,.*)?\))$/;
var INVISIBLE = /\x1b\[[\d;]{0,20}m|[\0\u200b\u200e\u200f\u2060\ufeff]/g;
var isEmpty = (cell) => cell === null || cell === void 0 || cell === "";
var isBlankRow = (row) => row.every(isEmpty);
var isMissingWord = (text) => MISSING_WORD.test(text);
var isInteger = (text) => /^(?:0|-?[1-9]\d*)$/.test(text);
var isNumber = (text) => NUMBER.test(text);
var isFraction = (text) => isNumber(text) && !Number.isInteger(Number(text));
var isBoolean = (text) => /^(?:true|false)$/i.test(text);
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
function wordsOf(name) {
  const text = spell(name).slice(0, LONGEST_NAME);
  const spaced = text.replace(/([a-z])(?=[A-Z\d])|(\d)(?=[a-zA-Z])/g, "$& ").toLowerCase().replace(/^(?:true|actual|pred(?:icted)?)(?=label|class)/, "$& ");
  return (spaced.match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}
function roleOf(name) {
  const words = wordsOf(name);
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
}
function subjectOf(name) {
  return wordsOf(name).replace(/真实|实际|标注|预测|标签|类别|结果|值/g, " ").split(" ").filter((word2) => word2 && !roleOf(word2) && !/^(?:ground|hat|test)$/.test(word2)).join(" ");
}
var mentionsPrediction = (name) => PREDICTION.test(wordsOf(name));
var isSideName = (name) => ["true", "pred"].includes(roleOf(name) ?? "");
function isScoreName(name) {
  const words = wordsOf(name);
  return PROBABILITY.test(words) || SCORE.test(words) || /^p(?: |$)|概率|置信|得分|分数/.test(words);
}
var isConfidenceName = (name) => CONFIDENCE.test(wordsOf(name)) || /置信/.test(name);
var isIdName = (name) => /(?:^| )id$|[^ -~]id$/.test(wordsOf(name));
function isIndexName(name) {
  const isWord2 = /^(?:index|idx|row|no|unnamed 0|序号|编号)$/.test(wordsOf(name));
  return isWord2 || name === "#" || isIdName(name);
}
function isCountName(name) {
  return /^(?:counts?(?: 1| star)?|row count|cnt|n|len|freq|frequency|数量|计数|频数|次数|个数)$/.test(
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
  const first = /^((?:y_)?[a-z]+|预测|真实|实际)[为:：=_. (]*(.+?)\)?$/i.exec(name);
  const last = /^(.+?)[_. (]+([a-z]+)\)?$/i.exec(name);
  for (const [word2, rest] of [
    [first?.[1], first?.[2]],
    [last?.[2], last?.[1]]
  ]) {
    const side = roleOf(word2);
    if (rest && (side === "true" || side === "pred")) return { side, rest };
  }
  return void 0;
}

// js/read/footer.js
var MOST_TOTALS = 6;
var FOOTER = /^(?:```|~~~|[([]?\d+ rows?(?: (?:[x×]|in set|affected|selected)\b.*|[)\]]| ×.*)?)$/;
function isFooter(row) {
  return /row|```|~~~/.test(String(row[0])) && isBlankRow(row.slice(1)) && FOOTER.test(spell(row[0]));
}
var isFigure = (cell) => Number.isFinite(toNumber(cell));
function totalsWord(row) {
  const words = row.filter((cell) => !isEmpty(cell) && toNumber(cell) === void 0);
  const isSure = /total|合计|总计/i.test(spell(words[0])) && spell(words[0]) !== spell(words[1]);
  const isWord2 = isTotalsWord(words[0]) || isRateName(words[0]) && isFigure(row[row.indexOf(words[0]) + 1]);
  return isWord2 && (words.length === 1 || isSure) ? words[0] : void 0;
}
function findFooter(rows) {
  const totals = [];
  let end = rows.length;
  for (; end > 0; end--) {
    const row = rows[end - 1];
    if (isBlankRow(row) || isFooter(row)) continue;
    const word2 = totalsWord(row);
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

// js/generated/scanner-wasm.js
var base64 = "AGFzbQEAAAABbQ9gA39/fwF/YAJ/fwF/YAF/AGABfwF/YAAAYAh/f39/f39/fwF/YAR/f39/AX9gBX9/f39/AGAHf39/f39/fwF/YAd/f39/f39/AGAGf39/f39/AX9gBX9/f39/AX9gA39/fwBgAn9/AGAAAX8CJwEDZW52H2Vtc2NyaXB0ZW5fbm90aWZ5X21lbW9yeV9ncm93dGgAAgMbGgQABQYHCAkKAQAACwAEDA0DAwADAgEBAQIOBAUBcAECAgUHAQGAAoCAAgYIAX8BQaCSEAsHjgIOBm1lbW9yeQIADWYxX3NjYW5fc3BsaXQAAw5mMV9zY2FubmVyX25ldwAEBm1hbGxvYwAUBGZyZWUAFQ9mMV9zY2FubmVyX3dhbnQABQ9mMV9zY2FubmVyX3JlYWQABhRmMV9zY2FubmVyX3NwZWxsaW5ncwAJE2YxX3NjYW5uZXJfc3BlbGxpbmcAChpmMV9zY2FubmVyX3NwZWxsaW5nX2xlbmd0aAALC19pbml0aWFsaXplAA4ZX19pbmRpcmVjdF9mdW5jdGlvbl90YWJsZQEAGV9lbXNjcmlwdGVuX3N0YWNrX3Jlc3RvcmUAGRxlbXNjcmlwdGVuX3N0YWNrX2dldF9jdXJyZW50ABoJBwEAQQELAQEMAQIK/aUBGjQBA38DQCAAQQR0IgEgAUGQCmoiAjYClAogASACNgKYCiAAQQFqIgBBwABHDQALQTAQERoLkggDB38HfAJ+AkAgACABTw0AA0ACQCAALQAAQSBrDgMAAgACCyAAQQFqIgAgAUcNAAsgASEACwJAIAAgAU8NAANAAkAgAUEBayIDLQAAQSBrDgMAAgACCyADIgEgAEsNAAsgACEBCwJAIAAgAUYEQAwBCwJAIAAtAAAiA0Eraw4DAAEAAQsgAEEBaiEAIANBLUYhCAsCQCAAIAFPBEAMAQsgACABIABraiEFAkACQCAALQAAIgNBMGsiB0H/AXFBCkkiBkUNAANAIBFC//+Pu7rWrfANVgRAQQAPCyARQgp+IAOtQv8Bg3xCMH0hESAFIABBAWoiAEcEQCAALQAAIgNBMGtB/wFxQQlLDQIMAQsLDAELAkAgA0H/AXFBLGsOAwACAAILIABBAWoiACABTw0BIAdB/wFxQQpJIAAtAABBMGtB/wFxQQpJciEGA0AgAC0AACIDQTBrQf8BcUEJSw0CIBFCCn4gA61C/wGDfEIwfSARIBFCgICQu7rWrfANVCIDGyERIAQgA2shBCAAQQFqIgAgAUkNAAsLIAUhAAsCQAJAAkAgACABTw0AIAAtAABBIHJB5QBHDQBBACEHAkAgASAAQQFqIgNGBEAMAQsCQCADLQAAIgVBK2sOAwABAAELIAVBLUYhCSAAQQJqIQMLIAEgA00NAiAGIAMtAABBMGtB/wFxQQpJcSEGQQAhBQJ/A0AgAyADLQAAIgBBMGtB/wFxQQlLDQEaIAMgBUGNAkoNARogBUEKbCAAakEwayEFIANBAWoiAyABRw0ACyABCyEAIAZFDQJBACAFayAFIAkbIARqIQQMAQsgBg0AQQAPC0EAIQcgACABRw0AIARBjwJrQeN7SQ0AIAICfAJAIBFC/////////w9WDQAgBEEWakEWSw0AIBG6QYAIIARBA3RrKwMAowwBC0KAgICAgICAECARIBFCgICAgICAgBBYG0L/D4MiErohCiARIBJ9uiELIARBAEoEQANAIApBFiAEIARBFk8bIgBBA3QrA4AIIgqiIAsgC0QAAAACAACgQaIiDCAMIAuhoSIMoSIOIAogCkQAAAACAACgQaIiDSANIAqhoSINoSIPoiAOIA2iIAwgDaIgCyAKoiILoSAMIA+ioKCgoCEKIAQgAGsiBEEASg0ACwsgBEEASARAA0AgCiALQRZBACAEayIAIABBFk8bIgBBA3QrA4AIIgogCyAKoyILoiIOoSAKIApEAAAAAgAAoEGiIgwgDCAKoaEiDKEiDyALIAtEAAAAAgAAoEGiIg0gDSALoaEiDaEiEKIgDCAQoiANIA+iIAwgDaIgDqGgoKChoCAKoyEKIAAgBGoiBEEASA0ACwsgCyAKoAsiC5ogCyAIGzkDAEEBIQcLIAcL8RcDBHsKfwN+IAAgAWpBCkGAAfwLACAAIAcoAgAiEWoiDf0AADAhCiAN/QAAICELIA39AAAQIQkgDf0AAAAhCCAHQgA3AggCQCAERQ0AIAEgEU0NACAHKAIEIQ0gCf0MCgoKCgoKCgoKCgoKCgoKCv0jIAn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAn9DCIiIiIiIiIiIiIiIiIiIiL9IyAJIAP9DyIJ/SP9UP1Q/WStQhCGIAj9DAoKCgoKCgoKCgoKCgoKCgr9IyAI/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAI/QwiIiIiIiIiIiIiIiIiIiIi/SMgCCAJ/SP9UP1Q/WSthCAL/QwKCgoKCgoKCgoKCgoKCgoK/SMgC/0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgC/0MIiIiIiIiIiIiIiIiIiIiIv0jIAsgCf0j/VD9UP1krUIghoQgCv0MCgoKCgoKCgoKCgoKCgoKCv0jIAr9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAr9DCIiIiIiIiIiIiIiIiIiIiL9IyAKIAn9I/1Q/VD9ZK1CMIaEIRZBA0ECIAIbIRUgESEQA0ACQAJAAkACQCASDgIBAAILQQAhDiAHQQA2AhAgByATNgIMIAcgDTYCBCAHIBE2AgAgByAHKAIIQQFqIg82AgggBCAPTQ0EIAEgEU0NBCAGIBNGDQQMAgsgBiATRw0BQQAPC0EDQQAgEkEDRhshDgwCCyAFIBNBDGxqIhQgBygCBDYCCCAUQQA2AgQgFCARNgIAIBZQBEADQCAAIBBBQGsiEGoiD/0AABAiCP0MCgoKCgoKCgoKCgoKCgoKCv0jIAj9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAj9DCIiIiIiIiIiIiIiIiIiIiL9IyAIIAn9I/1Q/VD9ZK1CEIYgD/0AAAAiCP0MCgoKCgoKCgoKCgoKCgoKCv0jIAj9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAj9DCIiIiIiIiIiIiIiIiIiIiL9IyAIIAn9I/1Q/VD9ZK2EIA/9AAAgIgj9DAoKCgoKCgoKCgoKCgoKCgr9IyAI/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAI/QwiIiIiIiIiIiIiIiIiIiIi/SMgCCAJ/SP9UP1Q/WStQiCGhCAP/QAAMCII/QwKCgoKCgoKCgoKCgoKCgoK/SMgCP0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgCP0MIiIiIiIiIiIiIiIiIiIiIv0jIAggCf0j/VD9UP1krUIwhoQiFlANAAsLIBNBAWohEyAWQgF9IBaDIRcCQCAAIBAgFnqnaiIOai0AAEEiRwRAIA0hDyAXIRYgDiEMDAELAkACQAJAIA4gESIMTQ0AA0AgACAMai0AAEEgRw0BIAxBAWoiDCAORw0ACwwBCyAMIA5GDQAgDSEPDAELIA0hDwNAIBchFgNAIBZQBEADQCAAIBBBQGsiEGoiDP0AABAiCP0MCgoKCgoKCgoKCgoKCgoKCv0jIAj9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAj9DCIiIiIiIiIiIiIiIiIiIiL9IyAIIAn9I/1Q/VD9ZK1CEIYgDP0AAAAiCP0MCgoKCgoKCgoKCgoKCgoKCv0jIAj9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAj9DCIiIiIiIiIiIiIiIiIiIiL9IyAIIAn9I/1Q/VD9ZK2EIAz9AAAgIgj9DAoKCgoKCgoKCgoKCgoKCgr9IyAI/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAI/QwiIiIiIiIiIiIiIiIiIiIi/SMgCCAJ/SP9UP1Q/WStQiCGhCAM/QAAMCII/QwKCgoKCgoKCgoKCgoKCgoK/SMgCP0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgCP0MIiIiIiIiIiIiIiIiIiIiIv0jIAggCf0j/VD9UP1krUIwhoQiFlANAAsLIBZCAX0gFoMhFyABIBAgFnqnaiIOTQRAIA8hDSAXIRYgFSESDAULIAAgDmoiEi0AACIMQSJHBEBBACEOAkACQAJAIAxBCmsOBAACAgECCyASQQFrLQAAQQ1HIA9qIQ8MBAtBASEOCyAOIA9qIQ8MAgsgEi0AAUEiRw0CIBdQBEADQCAAIBBBQGsiEGoiDP0AABAiCP0MCgoKCgoKCgoKCgoKCgoKCv0jIAj9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAj9DCIiIiIiIiIiIiIiIiIiIiL9IyAIIAn9I/1Q/VD9ZK1CEIYgDP0AAAAiCP0MCgoKCgoKCgoKCgoKCgoKCv0jIAj9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAj9DCIiIiIiIiIiIiIiIiIiIiL9IyAIIAn9I/1Q/VD9ZK2EIAz9AAAgIgj9DAoKCgoKCgoKCgoKCgoKCgr9IyAI/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAI/QwiIiIiIiIiIiIiIiIiIiIi/SMgCCAJ/SP9UP1Q/WStQiCGhCAM/QAAMCII/QwKCgoKCgoKCgoKCgoKCgoK/SMgCP0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgCP0MIiIiIiIiIiIiIiIiIiIiIv0jIAggCf0j/VD9UP1krUIwhoQiF1ANAAsLIBdCAX0gF4MhFgwACwALAAsDQCAXUARAA0AgACAQQUBrIhBqIgz9AAAQIgj9DAoKCgoKCgoKCgoKCgoKCgr9IyAI/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAI/QwiIiIiIiIiIiIiIiIiIiIi/SMgCCAJ/SP9UP1Q/WStQhCGIAz9AAAAIgj9DAoKCgoKCgoKCgoKCgoKCgr9IyAI/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAI/QwiIiIiIiIiIiIiIiIiIiIi/SMgCCAJ/SP9UP1Q/WSthCAM/QAAICII/QwKCgoKCgoKCgoKCgoKCgoK/SMgCP0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgCP0MIiIiIiIiIiIiIiIiIiIiIv0jIAggCf0j/VD9UP1krUIghoQgDP0AADAiCP0MCgoKCgoKCgoKCgoKCgoKCv0jIAj9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAj9DCIiIiIiIiIiIiIiIiIiIiL9IyAIIAn9I/1Q/VD9ZK1CMIaEIhdQDQALCyAXeiEYIBdCAX0gF4MiFiEXIAAgECAYp2oiDGotAABBIkYNAAsgDSAPRgRAIA0hDwwBCyAMIA5BAWoiDSAMIA1LGyENA0ACQCAMIA5BAWoiDk0EQCANIQ4MAQsgACAOai0AAEEgRg0BCwtBAyESIA8hDSAMIA5HDQELIBQgDDYCBCAMQQFqIREgAyAAIAxqIgwtAAAiDkYEQCAPIQ1BACESIA5BCkcNAQsCfiAWIA5BDUcNABogFiAMLQABQQpHDQAaIBZQBEADQCAAIBBBQGsiEGoiDf0AABAiCP0MCgoKCgoKCgoKCgoKCgoKCv0jIAj9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAj9DCIiIiIiIiIiIiIiIiIiIiL9IyAIIAn9I/1Q/VD9ZK1CEIYgDf0AAAAiCP0MCgoKCgoKCgoKCgoKCgoKCv0jIAj9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAj9DCIiIiIiIiIiIiIiIiIiIiL9IyAIIAn9I/1Q/VD9ZK2EIA39AAAgIgj9DAoKCgoKCgoKCgoKCgoKCgr9IyAI/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAI/QwiIiIiIiIiIiIiIiIiIiIi/SMgCCAJ/SP9UP1Q/WStQiCGhCAN/QAAMCII/QwKCgoKCgoKCgoKCgoKCgoK/SMgCP0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgCP0MIiIiIiIiIiIiIiIiIiIiIv0jIAggCf0j/VD9UP1krUIwhoQiFlANAAsLIBAgFnqnakEBaiERIBZCAX0gFoMLIRcgAkUEQEECIRIgDyENIBchFiABIBFJDQELIBEgASABIBFLGyERQQEhEiAPQQFqIQ0gFyEWDAALAAsgDgviAgEEf0EYEBIiBUUEQEEADwtBASACIAJBAU0bIgdBOBAYIQQgB0EEEBghBiAFQQA2AhQgBSAGNgIQIAUgBDYCDCAFQQA2AgggBSABNgIEIAVBADsBAiAFIAJFOgABIAUgADoAACAEQQAgBhtFBEAgBBAVIAYQFSAFEBVBAA8LIAUgBzYCCEEAIQFBACEAIAJBCE8EQCAHQXhxIQZBACECA0AgBCAAQThsaiADNgI0IAQgAEEBckE4bGogAzYCNCAEIABBAnJBOGxqIAM2AjQgBCAAQQNyQThsaiADNgI0IAQgAEEEckE4bGogAzYCNCAEIABBBXJBOGxqIAM2AjQgBCAAQQZyQThsaiADNgI0IAQgAEEHckE4bGogAzYCNCAAQQhqIQAgAkEIaiICIAZHDQALCyAHQQdxIgIEQANAIAQgAEE4bGogAzYCNCAAQQFqIQAgAUEBaiIBIAJHDQALCyAFC0wBAX8gACgCDCABQThsaiIBKAIARQRAIAAgACgCFCIFQQFqNgIUIAAoAhAgBUECdGogATYCAAsgASAENgIwIAEgAzYCBCABIAI2AgAL0UkDIn8CewR+IwBB8IABayIYJABBASEeIAAtAAFBAUYEQCAALQAAQQpGIR4LIAZBADYCCAJAIARFDQBBA0EAIAMbISBBA0ECIAMbISEgAUEBaiEiIAEgAmohIwNAIBEhByAeBEAgASAGKAIAIAIgAC0AACAAKAIIIAQgB2sgGEE0ahAHQQAhFCAYKALsgAEhDyAAKAIUIgcEQANAIAAoAhAgFEECdGooAgAiCyAAKAIMa0EObSEIQQAhCSAPBEAgC0EQaiESIBhBNGogCGohFUEAIRADQAJAIAsoAgQiCUUEQCALKAIAIQcgGCAS/QACCP0LAxAgGCAS/QACGP0LAyAgGCASKQIANwMIIA8gGEEIaiABIBUgGCgC6IABIgggEGxBAnRqIAggDyAQayAHIBFBAnRqIBBBAnRqEAggEGoiEEYEQCAPIQkMAgsgCygCBCEJCyALIBUgGCgC6IABIBBsQQJ0aiIIKAIAQQFqIgc2AgggCyAIKAIEIg02AgwgECARaiETIAEgB2ohCAJAAkACQCAJBEBBfyEMIAggASANaiAJIBNBA3RqEAINASALKAIMIQ0gCygCCCEHCyANIAdrIQoCQCALKAIcIhlFDQBBwAlBECAKIApBEE8bayIHKQAYIAgpAAiDISwgBykAECAIKQAAgyItIAqtfCErIApBEUkiFkUEQAJAIApBGUkNACAKQRlrIglBA3ZBAWoiDkEDcSEMQRghDUEQIQcgCUEYTwRAIAhBEGohFyAIQQhqIRogDkH8////A3EhG0EAIQ5BGCEJA0AgCSAXaikAACAJIBpqKQAAIAggCWopAAAgByAIaikAACArhUKV+Kn6l7fem55/fiIrQiCIhSArhUKV+Kn6l7fem55/fiIrQiCIhSArhUKV+Kn6l7fem55/fiIrQiCIhSArhUKV+Kn6l7fem55/fiIrQiCIICuFISsgCUEYaiEHIAlBIGoiDSEJIA5BBGoiDiAbRw0ACwtBACEJIAxFDQADQCAHIAhqKQAAICuFQpX4qfqXt96bnn9+IitCIIggK4UhKyANIgdBCGohDSAJQQFqIgkgDEcNAAsLIAggCmpBCGspAAAgK4VClfip+pe33puef34iK0IgiCArhSErCyALKAIUIAsoAiQgK0IgiCArhUKV+Kn6l7fem55/fiAsQiCIICyFQs/W077Sx6vZQn58QiCIp3FBAnRqKAIAIgxBf0YNACASKAIAIRcgFkUEQCAIIApqQQhrIRsgCkEZayIcQQN2QQFqIgdB/P///wNxIR0gB0EDcSEaA0AgFyAMQQV0aiIWKQMIICyFIBYpAwAgLYWEIBYoAhAgCnOthFAEQCAbKQAAIAsoAhggFigCFGoiDSAKakEIaykAAIUhKwJAIApBGUkNAEEYIQlBACEOQRAhByAcQRhPBEADQCAHIAhqKQAAIAcgDWopAACFICuEIAggCWopAAAgCSANaikAAIWEIAggCUEIaiIHaikAACAHIA1qKQAAhYQgCCAJQRBqIgdqKQAAIAcgDWopAACFhCErIAlBGGohByAJQSBqIQkgDkEEaiIOIB1HDQALC0EAIQ4gGkUNAANAIAcgCGopAAAgByANaikAAIUgK4QhKyAJIgdBCGohCSAOQQFqIg4gGkcNAAsLICtQDQQLIBYoAhwiDEF/Rw0ACwwBCwNAIBcgDEEFdGoiBykDCCAshSAHKQMAIC2FhCAHKAIQIApzrYRQDQIgBygCHCIMQX9HDQALCyALKAIAIBNBAnRqIBk2AgAgECEJIBIgCCAKEA1FDQEMAgsgCygCACATQQJ0aiAMNgIACyAPIQkLIAkhDyAQQQFqIhAgCUkNAQsLIAAoAhQhBwsgCSEPIBRBAWoiFCAHSQ0ACwsgBigCBCEHIA8EQCAFIBFBAnRqIQhBACENQQAhCSAPQQRPBEAgD0F8cSEQQQAhDgNAIAggCUECdGogByAJajYCACAIIAlBAXIiC0ECdGogByALajYCACAIIAlBAnIiC0ECdGogByALajYCACAIIAlBA3IiC0ECdGogByALajYCACAJQQRqIQkgDkEEaiIOIBBHDQALCyAPQQNxIhAEQANAIAggCUECdGogByAJajYCACAJQQFqIQkgDUEBaiINIBBHDQALCyAGKAIEIQcLIBhBNGogGCgC6IABIA9sQQJ0aigCACEIIAYgByAPajYCBCAGIAYoAgggD2oiBzYCCCAGIAhBAWo2AgALAkACQCAHIBFrQQRLBEAgByERDAELIAAtAAAhFiAjQQpBgAH8CwAgASAGKAIAIglqIgj9AAAQIir9DAoKCgoKCgoKCgoKCgoKCgr9IyAq/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAq/QwiIiIiIiIiIiIiIiIiIiIi/SMgKiAW/Q8iKv0j/VD9UP1krUIQhiAI/QAAACIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krYQgCP0AACAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK1CIIaEIAj9AAAwIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WStQjCGhCEsIAQgB0GAAmogBCAHa0GAAkkbIRogACgCDCETIAYoAgQhEAJAAkACQAJAIAAtAAFBAUYEQCAGKAIIIREgEyAJNgIIIAIgCU0NASARIBpPDQEgE0EQaiEOIAkhCgNAICxQBEADQCABIAlBQGsiCWoiB/0AABAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK1CEIYgB/0AAAAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK2EIAf9AAAgIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WStQiCGhCAH/QAAMCIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krUIwhoQiLFANAAsLICxCAX0gLIMhKwJAIAEgCSAseqdqIghqLQAAQSJHBEAgECESIAghBwwBCwJAAkACQCAKIgcgCE8NAANAIAEgB2otAABBIEcNASAHQQFqIgcgCEcNAAsMAQsgByAIRg0AIBAhEgwBCyAQIRIDQCArUARAA0AgASAJQUBrIglqIgf9AAAQIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WStQhCGIAf9AAAAIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WSthCAH/QAAICIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krUIghoQgB/0AADAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK1CMIaEIitQDQALCyACIAkgK3qnaiIITQRAICAhBwwICyArQgF9ICuDISsgASAIaiIHLQAAIgtBIkcEQEEAIQgCQAJAAkAgC0EKaw4EAAICAQILIAdBAWstAABBDUcgEmohEgwDC0EBIQgLIAggEmohEgwBCyAHLQABQSJHDQEgK1AEQANAIAEgCUFAayIJaiIH/QAAECIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krUIQhiAH/QAAACIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krYQgB/0AACAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK1CIIaEIAf9AAAwIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WStQjCGhCIrUA0ACwsgK0IBfSArgyErDAALAAsDQCArUARAA0AgASAJQUBrIglqIgf9AAAQIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WStQhCGIAf9AAAAIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WSthCAH/QAAICIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krUIghoQgB/0AADAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK1CMIaEIitQDQALCyAreiEsICtCAX0gK4MhKyABIAkgLKdqIgdqLQAAQSJGDQALIBAgEkYEQCAQIRIMAQsgByAIQQFqIgsgByALSxshCwNAAkAgByAIQQFqIghNBEAgCyEIDAELIAEgCGotAABBIEYNAQsLIAcgCEYNAEEDIQcMBQsgEyAHNgIMIAdBAWohCwJAAkACQCAWIAEgB2oiDy0AACIIRiAIQQpHcUUEQAJ+ICsgCEENRw0AGiArIA8tAAFBCkcNABogK1AEQANAIAEgCUFAayIJaiII/QAAECIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krUIQhiAI/QAAACIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krYQgCP0AACAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK1CIIaEIAj9AAAwIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WStQjCGhCIrUA0ACwsgCSAreqdqQQFqIQsgK0IBfSArgwshLCADRSACIAtJcQ0HIAsgAiACIAtLGyELIBJBAWohEiAWQQpHDQEMAgsgKyEsIBZBIEcNAQsCQCAKIgggB08NAANAIAEgCGotAABBIEcNASAIQQFqIgggB0cNAAsMAgsgByAIRg0BCyABIApqIRQCQAJAIBMoAgQiCAR/QX8hDCAUIA8gCCARQQN0ahACDQEgEygCCCEKIBMoAgwFIAcLIAprIQoCQCATKAIcIg1FDQBBwAlBECAKIApBEE8bayIHKQAYIBQpAAiDIS0gBykAECAUKQAAgyIuIAqtfCErIApBEUkiFUUEQEEYIQdBECEIIApBGEsEQANAIAggFGopAAAgK4VClfip+pe33puef34iK0IgiCArhSErIAciCEEIaiIHIApJDQALCyAKIBRqQQhrKQAAICuFQpX4qfqXt96bnn9+IitCIIggK4UhKwsgEygCFCATKAIkICtCIIggK4VClfip+pe33puef34gLUIgiCAthULP1tO+0ser2UJ+fEIgiKdxQQJ0aigCACIMQX9GDQAgCiAUakEIayEXIA4oAgAhGQNAIBkgDEEFdGoiDykDCCAthSAPKQMAIC6FhCAPKAIQIApzrYRQBEAgFQ0DIBcpAAAgEygCGCAPKAIUaiIbIApqQQhrKQAAhSErIApBGU8EQEEQIQdBGCEIA0AgByAUaikAACAHIBtqKQAAhSArhCErIAgiB0EIaiIIIApJDQALCyArUA0DCyAPKAIcIgxBf0cNAAsLIBMoAgAgEUECdGogDTYCACAOIBQgChANIgdFDQEgEygCCCEKDAcLIBMoAgAgEUECdGogDDYCAAsgBSARQQJ0aiAQNgIAIBFBAWohEQsgEyALNgIIIAIgC0sEQCASIRAgCyEKIBEgGkkNAQsLIAshCiASIRAMAgsCQAJAIAYoAggiESAaTw0AIAIgCU0NACATIAAoAggiF0E4bGpBLGshJCAJIhQhEiAQIQsDQEEAIQpBACEOQQAhCANAAn8CfwJAAkACQAJAAkACQCAIBEBBACEHIAhBAWsOAwEMAgwLICxQBEADQCABIAlBQGsiCWoiB/0AABAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK1CEIYgB/0AAAAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK2EIAf9AAAgIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WStQiCGhCAH/QAAMCIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krUIwhoQiLFANAAsLICxCAX0gLIMhKyABIAkgLHqnaiIIai0AACINQSJHBEAgCAwHCwJAIBIiByAITw0AA0AgASAHai0AAEEgRw0BIAdBAWoiByAIRw0ACwwFCyAHIAhGDQQgCyEMDAULIAogFCIHTQ0CA0ACQCABIAdqLQAAIghBI08EQCAIIBZGDQEMBAsgCEEhRg0DCyAHQQFqIgcgCkcNAAsMAgsgCCEHDAkLQQAhG0EAIQcCQCAOIBdGDQAgBiAONgIMIA4gACgCBEkhBwJAIA4gF00NACAkKAIAIgggCk8NAANAAkAgASAIai0AACIMQSNPBEAgDCAWRg0BQQIhBwwDCyAMQSFHDQBBAiEHDAILIAhBAWoiCCAKRw0ACwsgDiAXTw0AQQAhCCAXIA4iDWtBA3EiDARAA0AgEyANQThsaiIPIAo2AgggDyAKNgIMIA1BAWohDSAIQQFqIgggDEcNAAsLIA4gF2tBfEsNAANAIBMgDUE4bGoiCCAKNgJEIAggCjYCCCAIIAo2AgwgCCAKNgJ8IAggCjYCQCAIIAo2ArQBIAggCjYCeCAIIAo2ArABIA1BBGoiDSAXRw0ACwsgB0UhCAJAIAAoAhRFDQAgBw0AA0AgASAbQQJ0IiUgACgCEGooAgAiFSgCCCIHaiEMAkACQCAVKAIEIggEQEF/IQ8gDCABIBUoAgxqIAggEUEDdGoQAg0BIBUoAgghBwsgFSgCDCAHayENAkAgFSgCHCImRQ0AQcAJQRAgDSANQRBPG2siBykAGCAMKQAIgyEtIAcpABAgDCkAAIMiLiANrXwhKyANQRFJIhlFBEACQCANQRlJDQAgDUEZayIHQQN2QQFqIgpBA3EhD0EYIQ5BECEIIAdBGE8EQCAMQRBqIRwgDEEIaiEdIApB/P///wNxIR9BACEKQRghBwNAIAcgHGopAAAgByAdaikAACAHIAxqKQAAIAggDGopAAAgK4VClfip+pe33puef34iK0IgiIUgK4VClfip+pe33puef34iK0IgiIUgK4VClfip+pe33puef34iK0IgiIUgK4VClfip+pe33puef34iK0IgiCArhSErIAdBGGohCCAHQSBqIg4hByAKQQRqIgogH0cNAAsLQQAhByAPRQ0AA0AgCCAMaikAACArhUKV+Kn6l7fem55/fiIrQiCIICuFISsgDiIIQQhqIQ4gB0EBaiIHIA9HDQALCyAMIA1qQQhrKQAAICuFQpX4qfqXt96bnn9+IitCIIggK4UhKwsgFSgCFCAVKAIkICtCIIggK4VClfip+pe33puef34gLUIgiCAthULP1tO+0ser2UJ+fEIgiKdxQQJ0aigCACIPQX9GDQAgFSgCECEcIBlFBEAgDCANakEIayEfIA1BGWsiJ0EDdkEBaiIHQfz///8DcSEoIAdBA3EhHQNAIBwgD0EFdGoiGSkDCCAthSAZKQMAIC6FhCAZKAIQIA1zrYRQBEAgHykAACAVKAIYIBkoAhRqIg4gDWpBCGspAACFISsCQCANQRlJDQBBGCEHQQAhCkEQIQggJ0EYTwRAA0AgCCAMaikAACAIIA5qKQAAhSArhCAHIAxqKQAAIAcgDmopAACFhCAMIAdBCGoiCGopAAAgCCAOaikAAIWEIAwgB0EQaiIIaikAACAIIA5qKQAAhYQhKyAHQRhqIQggB0EgaiEHIApBBGoiCiAoRw0ACwtBACEKIB1FDQADQCAIIAxqKQAAIAggDmopAACFICuEISsgByIIQQhqIQcgCkEBaiIKIB1HDQALCyArUA0ECyAZKAIcIg9Bf0cNAAsMAQsDQCAcIA9BBXRqIgcpAwggLYUgBykDACAuhYQgBygCECANc62EUA0CIAcoAhwiD0F/Rw0ACwsgFSgCACARQQJ0aiAmNgIAIBVBEGogDCANEA0iB0UNASAGIAAoAhAgJWooAgAgE2tBOG02AhAMDAsgFSgCACARQQJ0aiAPNgIAC0EBIQggG0EBaiIbIAAoAhRJDQALQQAhBwsgCEUNCCAFIBFBAnRqIBA2AgAgEUEBaiERC0EAIQcgESAaTwRAIBIhFCALIRAMCAsgCyEQIBIhFCACIBJLDQUMBwsgCyEMA0AgKyEsA0AgLFAEQANAIAEgCUFAayIJaiIH/QAAECIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krUIQhiAH/QAAACIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krYQgB/0AACAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK1CIIaEIAf9AAAwIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WStQjCGhCIsUA0ACwsgLEIBfSAsgyErIAIgCSAseqdqIghNBEAgEiEHIAwhCyArISwgIQwFCyABIAhqIgctAAAiD0EiRwRAQQAhCAJAAkACQCAPQQprDgQAAgIBAgsgB0EBay0AAEENRyAMaiEMDAQLQQEhCAsgCCAMaiEMDAILIActAAFBIkcNAiArUARAA0AgASAJQUBrIglqIgf9AAAQIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WStQhCGIAf9AAAAIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WSthCAH/QAAICIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krUIghoQgB/0AADAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK1CMIaEIitQDQALCyArQgF9ICuDISwMAAsACwALA0AgK1AEQANAIAEgCUFAayIJaiIH/QAAECIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krUIQhiAH/QAAACIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krYQgB/0AACAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK1CIIaEIAf9AAAwIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WStQjCGhCIrUA0ACwsgK3ohLSArQgF9ICuDIiwhKyABIAkgLadqIgdqLQAAIg1BIkYNAAsCQCALIAxGDQAgByAIQQFqIgsgByALSxshCwNAAkAgByAIQQFqIghNBEAgCyEIDAELIAEgCGotAABBIEYNAQsLIAcgCEYEQCAMIQsMAQsgEiEHIAwhC0EDDAILIAcLIgpBAWohBwJAIA0gFkcNACANQQpGDQAgKyEsQQAMAQsCfiArIA1BDUcNABogKyAKICJqLQAAQQpHDQAaICtQBEADQCABIAlBQGsiCWoiB/0AABAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK1CEIYgB/0AAAAiKf0MCgoKCgoKCgoKCgoKCgoKCv0jICn9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QICn9DCIiIiIiIiIiIiIiIiIiIiL9IyApICr9I/1Q/VD9ZK2EIAf9AAAgIin9DAoKCgoKCgoKCgoKCgoKCgr9IyAp/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAp/QwiIiIiIiIiIiIiIiIiIiIi/SMgKSAq/SP9UP1Q/WStQiCGhCAH/QAAMCIp/QwKCgoKCgoKCgoKCgoKCgoK/SMgKf0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgKf0MIiIiIiIiIiIiIiIiIiIiIv0jICkgKv0j/VD9UP1krUIwhoQiK1ANAAsLIAkgK3qnakEBaiEHICtCAX0gK4MLISwCQCADDQAgAiAHTw0AQQIMAQsgByACIAIgB0sbIQcgC0EBaiELQQELIQggDiAXSQRAIBMgDkE4bGoiDCAKNgIMIAwgEjYCCAsgDkEBaiEOIAchEgwACwALAAsgCSEUQQAhBwsgBiARNgIIIAYgEDYCBCAGIBQ2AgAMAwsgCSEKC0EAIQcLIAZCADcCDCAGIBE2AgggBiAQNgIEIAYgCjYCAAsgBw0DIBEgGkkNAQsgBCARSw0BCwtBACEHCyAYQfCAAWokACAHC7MGAQt/IAYgAUEBazYCACAEIAAgASACIAMgBkEEahAMIgFJBEAgACAGIARBAnRqKAIAai0AAEENRiEHCwJAIAEgBCAHaiIKbiIBIAUgASAFSRsiC0UNACAAQQFqIQwgBigCACEJAkAgBEECTwRAIAcNASAEQQFrIgFBfnEhDSABQQFxIQ4gBiECA0AgCSAMaiEBIAAgAiAKQQJ0aiIPKAIAIglqLQAAIAEtAAAiAUEhSSABIANGcnJBCnMhAQJAIARBAkYEQEEBIQcMAQsgAkEEaiEQQQAhBUEBIQcDQCABIAAgAiAHQQJ0IhFqKAIAai0AACADc0H/AXFyIAAgECARaigCAGotAAAgA3NB/wFxciEBIAdBAmohByAFQQJqIgUgDUcNAAsLIA4EfyABIAAgAiAHQQJ0aigCAGotAAAgA3NyBSABCw0DIA8hAiAIQQFqIgggC0kNAAsMAgsgBwRAIAYhBwNAIAcgBEECdGohAiAHIApBAnRqIgcoAgAiASACKAIAIgJBf3NqIAAgAWotAAAgCSAMai0AACIFQSFJIAMgBUZyckEKc3IgACACai0AAEENc3INAyABIQkgCEEBaiIIIAtJDQALDAILIApBAnQhASAGIQcDQCAJIAxqIQIgACABIAdqIgcoAgAiCWotAAAgAi0AACICQSFJIAIgA0ZyckEKRw0CIAhBAWoiCCALSQ0ACwwBCyAEQQFrIgFBfnEhDSABQQFxIQ4gBiECA0AgCSAMaiEBIAAgAiAKQQJ0aiIPKAIAIglqLQAAIAEtAAAiAUEhSSABIANGcnJBCnMhAQJAIARBAkYEQEEBIQcMAQsgAkEEaiEQQQAhBUEBIQcDQCABIAAgAiAHQQJ0IhFqKAIAai0AACADc0H/AXFyIAAgECARaigCAGotAAAgA3NB/wFxciEBIAdBAmohByAFQQJqIgUgDUcNAAsLIA4EfyABIAAgAiAHQQJ0aigCAGotAAAgA3NyBSABCyAJIAIgBEECdGooAgAiAUF/c2ogACABai0AAEENc3JyDQEgDyECIAhBAWoiCCALSQ0ACwsgBiAINgK4gAEgBiAKNgK0gAEL1wcCA34RfyAERQRAQQAPCwJAIAAoAgxFDQAgAUEIayEUIAAoAgghFiAAKAIAIRUgACgCFCEXIAAoAgQhGCADQQJ0IRkDQEHACUEQIAIoAgQiDSACKAIAQQFqIgBrIgogCkEQTxtrIgMpABggACABaiIJKQAIgyEHIAMpABAgCSkAAIMiCCAKrXwhBiAKQRFJIhBFBEACQCAKQRlJDQAgCkEZayIAQQN2QQFqIgtBA3EhDkEYIQxBECEDIABBGE8EQCAJQRBqIREgCUEIaiESIAtB/P///wNxIRNBACELQRghAANAIAAgEWopAAAgACASaikAACAAIAlqKQAAIAMgCWopAAAgBoVClfip+pe33puef34iBkIgiIUgBoVClfip+pe33puef34iBkIgiIUgBoVClfip+pe33puef34iBkIgiIUgBoVClfip+pe33puef34iBkIgiCAGhSEGIABBGGohAyAAQSBqIgwhACALQQRqIgsgE0cNAAsLQQAhACAORQ0AA0AgAyAJaikAACAGhUKV+Kn6l7fem55/fiIGQiCIIAaFIQYgDCIDQQhqIQwgAEEBaiIAIA5HDQALCyANIBRqKQAAIAaFQpX4qfqXt96bnn9+IgZCIIggBoUhBgsgGCAXIAZCIIggBoVClfip+pe33puef34gB0IgiCAHhULP1tO+0ser2UJ+fEIgiKdxQQJ0aigCACIMQX9GDQECQCAQRQRAIA0gFGohESAKQRlrIhJBA3ZBAWoiAEH8////A3EhEyAAQQNxIRADQCAVIAxBBXRqIg4pAwggB4UgDikDACAIhYQgDigCECAKc62EUARAIBEpAAAgFiAOKAIUaiINIApqQQhrKQAAhSEGAkAgCkEZSQ0AQRghAEEAIQtBECEDIBJBGE8EQANAIAMgCWopAAAgAyANaikAAIUgBoQgACAJaikAACAAIA1qKQAAhYQgCSAAQQhqIgNqKQAAIAMgDWopAACFhCAJIABBEGoiA2opAAAgAyANaikAAIWEIQYgAEEYaiEDIABBIGohACALQQRqIgsgE0cNAAsLQQAhCyAQRQ0AA0AgAyAJaikAACADIA1qKQAAhSAGhCEGIAAiA0EIaiEAIAtBAWoiCyAQRw0ACwsgBlANAwsgDigCHCIMQX9HDQALDAMLA0AgFSAMQQV0aiIAKQMIIAeFIAApAwAgCIWEIAAoAhAgCnOthFANASAAKAIcIgxBf0cNAAsMAgsgBSAPQQJ0aiAMNgIAIAIgGWohAiAPQQFqIg8gBEcNAAsgBA8LIAUgD0ECdGpBfzYCACAPCxAAIAAoAgwgAUE4bGooAhwLIQAgACgCDCABQThsaiIAKAIYIAAoAhAgAkEFdGooAhRqCxkAIAAoAgwgAUE4bGooAhAgAkEFdGooAhAL4AYDAn4DfwJ7IAQhCCABQUBrIgcgAiABQYAgaiACIAFrQYAgSRsiCU0EQCAD/Q8hCwNAIAchAiAAIAFqIgP9AAAQIgr9DAoKCgoKCgoKCgoKCgoKCgr9IyAK/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAK/QwiIiIiIiIiIiIiIiIiIiIi/SMgCiAL/SP9UP1Q/WStQhCGIAP9AAAAIgr9DAoKCgoKCgoKCgoKCgoKCgr9IyAK/QwNDQ0NDQ0NDQ0NDQ0NDQ0N/SP9UCAK/QwiIiIiIiIiIiIiIiIiIiIi/SMgCiAL/SP9UP1Q/WSthCAD/QAAICIK/QwKCgoKCgoKCgoKCgoKCgoK/SMgCv0MDQ0NDQ0NDQ0NDQ0NDQ0NDf0j/VAgCv0MIiIiIiIiIiIiIiIiIiIiIv0jIAogC/0j/VD9UP1krUIghoQgA/0AADAiCv0MCgoKCgoKCgoKCgoKCgoKCv0jIAr9DA0NDQ0NDQ0NDQ0NDQ0NDQ39I/1QIAr9DCIiIiIiIiIiIiIiIiIiIiL9IyAKIAv9I/1Q/VD9ZK1CMIaEIgYhBSAIIQcDQCAHIAEgBUKAgICAgICAgIB/hHqnajYCACAHIAEgBUIBfSAFgyIFQoCAgICAgICAgH+EeqdqNgIEIAcgASAFQgF9IAWDIgVCgICAgICAgICAf4R6p2o2AgggByABIAVCAX0gBYMiBUKAgICAgICAgIB/hHqnajYCDCAHIAEgBUIBfSAFgyIFQoCAgICAgICAgH+EeqdqNgIQIAcgASAFQgF9IAWDIgVCgICAgICAgICAf4R6p2o2AhQgByABIAVCAX0gBYMiBUKAgICAgICAgIB/hHqnajYCGCAHIAEgBUIBfSAFgyIFQoCAgICAgICAgH+EeqdqNgIcIAcgASAFQgF9IAWDIgVCgICAgICAgICAf4R6p2o2AiAgByABIAVCAX0gBYMiBUKAgICAgICAgIB/hHqnajYCJCAHIAEgBUIBfSAFgyIFQoCAgICAgICAgH+EeqdqNgIoIAcgASAFQgF9IAWDIgVCgICAgICAgICAf4R6p2o2AiwgB0EwaiEHIAVCAX0gBYMiBUIAUg0ACyAIIAZ7p0ECdGohCCACIgFBQGsiByAJTQ0ACwsgCCAEa0ECdQuACAIKfwR+IAAoAiQgAkkEQEEEDwtBBSEEAkAgACgCDCIDIAAoAiBGDQAgACgCGCACaiIKQYCAgMAASw0AAkAgAyAAKAIQRw0AQQYhBCAAKAIAIANBAXRBwAAgAxsiBUEFdBAWIgNFDQEgACADNgIAIAAoAgQgBUEDQQAgBUGAgARJG3QiBkECdCIHEBYiA0UNASAHBEAgA0H/ASAH/AsACyAAIAZBAWsiBzYCFCAAIAM2AgQgACAFNgIQIAAoAgwiBUUNACAAKAIAIQZBACEEIAVBAUcEQCAFQX5xIQsDQCAGIARBBXRqIgggAyAIKAIYIAdxQQJ0aiIIKAIANgIcIAggBDYCACAGIARBAXIiCEEFdGoiCSADIAkoAhggB3FBAnRqIgkoAgA2AhwgCSAINgIAIARBAmohBCAMQQJqIgwgC0cNAAsLIAVBAXFFDQAgBiAEQQV0aiIFIAMgBSgCGCAHcUECdGoiAygCADYCHCADIAQ2AgALIAAoAhwgCk0EQCAAKAIIIApBAXRBgAJqIgMQFiIFRQRAQQYPCyAAIAM2AhwgACAFNgIIC0HYCUEQIAIgAkEQTxsiA2spAAAhDiABKQAIIQ9B0AkgA2spAAAgASkAAIMiECACrXwhDSACQRFPBEACQCACQRlJDQAgAkEZayIEQQN2QQFqIgZBA3EhB0EYIQVBECEDIARBGE8EQCABQRBqIQsgAUEIaiEIIAZB/P///wNxIQlBACEGQRghBANAIAQgC2opAAAgBCAIaikAACABIARqKQAAIAEgA2opAAAgDYVClfip+pe33puef34iDUIgiIUgDYVClfip+pe33puef34iDUIgiIUgDYVClfip+pe33puef34iDUIgiIUgDYVClfip+pe33puef34iDUIgiCANhSENIARBGGohAyAEQSBqIgUhBCAGQQRqIgYgCUcNAAsLIAdFDQBBACEEA0AgASADaikAACANhUKV+Kn6l7fem55/fiINQiCIIA2FIQ0gBSIDQQhqIQUgBEEBaiIEIAdHDQALCyABIAJqQQhrKQAAIA2FQpX4qfqXt96bnn9+Ig1CIIggDYUhDQsgACgCGCEDIAIEQCAAKAIIIANqIAEgAvwKAAALIAAgCjYCGEEAIQQgACgCACIFIAAoAgxBBXRqIgFBADYCHCABIA1CIIggDYVClfip+pe33puef34gDiAPgyINIA1CIIiFQs/W077Sx6vZQn58QiCIPgIYIAEgAzYCFCABIAI2AhAgASANNwMIIAEgEDcDACAAIAAoAgwiAUEBajYCDCAFIAFBBXRqIgIgACgCBCAAKAIUIAIoAhhxQQJ0aiIAKAIANgIcIAAgATYCAAsgBAsEABABC4cEAQJ/IAJBgARPBEAgAgRAIAAgASAC/AoAAAsPCyAAIAJqIQMCQCAAIAFzQQNxRQRAAkAgAEEDcUUEQCAAIQIMAQsgAkUEQCAAIQIMAQsgACECA0AgAiABLQAAOgAAIAFBAWohASACQQFqIgJBA3FFDQEgAiADSQ0ACwsgA0F8cSEAAkAgA0HAAEkNACACIABBQGoiBEsNAANAIAIgASgCADYCACACIAEoAgQ2AgQgAiABKAIINgIIIAIgASgCDDYCDCACIAEoAhA2AhAgAiABKAIUNgIUIAIgASgCGDYCGCACIAEoAhw2AhwgAiABKAIgNgIgIAIgASgCJDYCJCACIAEoAig2AiggAiABKAIsNgIsIAIgASgCMDYCMCACIAEoAjQ2AjQgAiABKAI4NgI4IAIgASgCPDYCPCABQUBrIQEgAkFAayICIARNDQALCyAAIAJNDQEDQCACIAEoAgA2AgAgAUEEaiEBIAJBBGoiAiAASQ0ACwwBCyADQQRJBEAgACECDAELIAJBBEkEQCAAIQIMAQsgA0EEayEEIAAhAgNAIAIgAS0AADoAACACIAEtAAE6AAEgAiABLQACOgACIAIgAS0AAzoAAyABQQRqIQEgAkEEaiICIARNDQALCyACIANJBEADQCACIAEtAAA6AAAgAUEBaiEBIAJBAWoiAiADRw0ACwsL1gIBAX8CQCABRQ0AIABBADoAACAAIAFqIgJBAWtBADoAACABQQNJDQAgAEEAOgACIABBADoAASACQQNrQQA6AAAgAkECa0EAOgAAIAFBB0kNACAAQQA6AAMgAkEEa0EAOgAAIAFBCUkNACAAQQAgAGtBA3EiAmoiAEEANgIAIAAgASACa0F8cSICaiIBQQRrQQA2AgAgAkEJSQ0AIABBADYCCCAAQQA2AgQgAUEIa0EANgIAIAFBDGtBADYCACACQRlJDQAgAEEANgIYIABBADYCFCAAQQA2AhAgAEEANgIMIAFBEGtBADYCACABQRRrQQA2AgAgAUEYa0EANgIAIAFBHGtBADYCACACIABBBHFBGHIiAmsiAUEgSQ0AIAAgAmohAANAIABCADcDGCAAQgA3AxAgAEIANwMIIABCADcDACAAQSBqIQAgAUEgayIBQR9LDQALCwubBAEHfwJ/QeAJKAIAIgIgAEEHakF4cSIDQQdqQXhxIgFqIQACQCABQQAgACACTRtFBEAgAD8AQRB0TQ0BIAA/AEEQdGtB//8DakEQdkAAQX9GBH9BAAVBABAAQQELDQELQYAKQTA2AgBBfwwBC0HgCSAANgIAIAILIgJBf0cEQCACIANqIgBBBGtBEDYCACAAQRBrIgRBEDYCAAJAAn9BkBIoAgAiAQR/IAEoAggFQQALIAJGBEAgAiACQQRrKAIAQX5xIgZrIgVBBGsoAgAhByABIAA2AgggBSAHQX5xIgFrIgAgACgCAGpBBGstAABBAXEEQCAAKAIEIgQgACgCCCIFNgIIIAUgBDYCBCAAIAMgBmogAWpBEGsiATYCAAwDCyACQRBrDAELIAJBEDYCACACIAA2AgggAiABNgIEIAJBEDYCDEGQEiACNgIAIAJBEGoLIgAgBCAAayIBNgIACyAAIAFBfHFqQQRrIAFBAXI2AgAgAAJ/IAAoAgBBCGsiAUH/AE0EQCABQQN2QQFrDAELIAFBHSABZyIDa3ZBBHMgA0ECdGtB7gBqIAFB/x9NDQAaQT8gAUEeIANrdkECcyADQQF0a0HHAGoiASABQT9PGwsiAUEEdCIDQZAKajYCBCAAIANBmApqIgMoAgA2AgggAyAANgIAIAAoAgggADYCBEGYEkGYEikDAEIBIAGthoQ3AwALIAJBf0cLjAQCB38CfkEIIQQCQAJAA0AgBCAEQQFrcQ0BIABBR0sNASAEQQggBEEISyIHGyEEQZgSKQMAIggCf0EIIABBA2pBfHEgAEEITRsiAEH/AE0EQCAAQQN2QQFrDAELIABBHSAAZyIBa3ZBBHMgAUECdGtB7gBqIABB/x9NDQAaQT8gAEEeIAFrdkECcyABQQF0a0HHAGoiASABQT9PGwsiAq2IIglCAFIEQANAIAkgCXoiCYghCAJ+IAIgCadqIgJBBHQiA0GYCmooAgAiASADQZAKaiIFRwRAIAEgBCAAEBMiAw0GIAEoAgQiAyABKAIIIgY2AgggBiADNgIEIAEgBTYCCCABIAUoAgQ2AgQgBSABNgIEIAEoAgQgATYCCCACQQFqIQIgCEIBiAwBC0GYEkGYEikDAEJ+IAKtiYM3AwAgCEIBhQsiCUIAUg0AC0GYEikDACEIC0E/IAh5p2shBQJAIAhQBEBBACEBDAELIAVBBHQiA0GYCmooAgAhASAIQoCAgIAEVA0AQeMAIQIgASADQZAKaiIGRg0AA0AgAkUNASABIAQgABATIgMNBCACQQFrIQIgASgCCCIBIAZHDQALCyAAIARBMGpBMCAHG2oQEQ0ACyABRQ0AIAEgBUEEdEGQCmoiAkYNAANAIAEgBCAAEBMiAw0CIAEoAggiASACRw0ACwtBACEDCyADC5kDAQR/IAEgAEEEaiIEakEBa0EAIAFrcSIFIAJqIAAgACgCACIBakEEa00EfyAAKAIEIgMgACgCCCIGNgIIIAYgAzYCBCAEIAVHBEAgACAAQQRrKAIAQX5xayIDIAUgBGsiBCADKAIAaiIFNgIAIAMgBUF8cWpBBGsgBTYCACAAIARqIgAgASAEayIBNgIACwJ/IAEgAkEYak8EQCAAIAJqIgQgASACa0EIayIBNgIIIARBCGoiBSABQXxxakEEayABQQFyNgIAIAQCfyAEKAIIQQhrIgFB/wBNBEAgAUEDdkEBawwBCyABZyEDIAFBHSADa3ZBBHMgA0ECdGtB7gBqIAFB/x9NDQAaQT8gAUEeIANrdkECcyADQQF0a0HHAGoiASABQT9PGwsiA0EEdCIBQZAKajYCDCAEIAFBmApqIgEoAgA2AhAgASAFNgIAIAQoAhAgBTYCBEGYEkGYEikDAEIBIAOthoQ3AwAgACACQQhqIgE2AgAgACABQXxxagwBCyAAIAFqC0EEayABNgIAIABBBGoFQQALCwYAIAAQEgvMAgEFfyAABEAgAEEEayIDKAIAIgQhASADIQIgAEEIaygCACIAIABBfnEiAEcEQCACIABrIgIoAgQiASACKAIIIgU2AgggBSABNgIEIAAgBGohAQsgAyAEaiIAKAIAIgMgACADakEEaygCAEcEQCAAKAIEIgQgACgCCCIANgIIIAAgBDYCBCABIANqIQELIAIgATYCACACIAFBfHFqQQRrIAFBAXI2AgAgAgJ/IAIoAgBBCGsiAEH/AE0EQCAAQQN2QQFrDAELIABnIQMgAEEdIANrdkEEcyADQQJ0a0HuAGogAEH/H00NABpBPyAAQR4gA2t2QQJzIANBAXRrQccAaiIAIABBP08bCyIBQQR0IgBBkApqNgIEIAIgAEGYCmoiACgCADYCCCAAIAI2AgAgAigCCCACNgIEQZgSQZgSKQMAQgEgAa2GhDcDAAsLdQEDfyAARQRAIAEQEg8LIAFFBEAgABAVQQAPCwJAIAFBR0sNACAAQQRrIgRBCCABQQNqQXxxIAFBCE0bIgJBCGoQFwRAIAAPCyACEBIiAUUNACABIAAgAiAEKAIAQQhrIgMgAiADSRsQDyAAEBUgASEDCyADC98EAQV/AkACfwJAIAAgACgCACIDaiIEKAIAIgYgBCAGaiIFQQRrKAIARwRAIAUgACABaiICQRBqTwRAIAQoAgQiBSAEKAIIIgQ2AgggBCAFNgIEIAIgAyAGaiABayIDNgIAIAIgA0F8cWpBBGsgA0EBcjYCACACAn8gAigCAEEIayIDQf8ATQRAIANBA3ZBAWsMAQsgA2chBCADQR0gBGt2QQRzIARBAnRrQe4AaiADQf8fTQ0AGkE/IANBHiAEa3ZBAnMgBEEBdGtBxwBqIgMgA0E/TxsLIgNBBHQiBEGQCmo2AgQgAiAEQZgKaiIEKAIANgIIIAQgAjYCACACKAIIIAI2AgRBmBJBmBIpAwBCASADrYaENwMAIAAgATYCAAwECyACIAVLDQEgBCgCBCIBIAQoAggiAjYCCCACIAE2AgQgACADIAZqIgE2AgAMAwsgAyABQRBqTwRAIAAgATYCACAAIAFBfHFqQQRrIAE2AgAgACABaiIAIAMgAWsiATYCACAAIAFBfHFqQQRrIAFBAXI2AgAgAAJ/IAAoAgBBCGsiAUH/AE0EQCABQQN2QQFrDAELIAFnIQIgAUEdIAJrdkEEcyACQQJ0a0HuAGogAUH/H00NABpBPyABQR4gAmt2QQJzIAJBAXRrQccAaiIBIAFBP08bCyIBQQR0IgJBkApqNgIEIAAgAkGYCmoiAigCADYCCCACIAA2AgAgACgCCCAANgIEQZgSQZgSKQMAQgEgAa2GhDcDAEEBDwtBASABIANNDQEaC0EACw8LIAAgAUF8cWpBBGsgATYCAEEBCxgAIAAgAWwiARASIgAEQCAAIAEQEAsgAAsGACAAJAALBAAjAAsL2wECAEGGCAvKAfA/AAAAAAAAJEAAAAAAAABZQAAAAAAAQI9AAAAAAACIw0AAAAAAAGr4QAAAAACAhC5BAAAAANASY0EAAAAAhNeXQQAAAABlzc1BAAAAIF+gAkIAAADodkg3QgAAAKKUGm1CAABA5ZwwokIAAJAexLzWQgAANCb1awxDAIDgN3nDQUMAoNiFVzR2QwDITmdtwatDAD2RYORY4UNAjLV4Ha8VRFDv4tbkGktEktVNBs/wgEQAAAAAAAAAAP////////////////////8AQeAJCwMgCQQ=";

// js/read/scanner.js
var module = new EmbeddedModule(base64);
var PADDING = 128;
var NUMBER2 = 2 ** 32 - 1;
var PLACE_LENGTH = 5;
var FIELD_LENGTH = 3;
var [OK, TOO_FEW_FIELDS, TOO_MANY_FIELDS, UNCLOSED_QUOTE, LONG_LABEL, MANY_LABELS] = [
  0,
  1,
  2,
  3,
  4,
  5
];
var BATCH_CELLS = 2 ** 17;
function split(bytes, { separator, isLast, line, mostRows }) {
  return module.run((wasm) => {
    const text = wasm.allocate(bytes.length + PADDING);
    wasm.bytes.set(bytes, text);
    const capacity = Math.min(bytes.length + 1, 2 ** 24);
    const output = wasm.allocate(capacity * FIELD_LENGTH * 4);
    const place = wasm.copyIn(Uint32Array.of(0, line, 0, 0, 0));
    const code = separator.charCodeAt(0);
    wasm.c.f1_scan_split(text, bytes.length, +isLast, code, mostRows, output, capacity, place);
    const [offset, nextLine, , count] = new Uint32Array(wasm.bytes.buffer, place, PLACE_LENGTH);
    const fields = new Uint32Array(wasm.bytes.buffer, output, count * FIELD_LENGTH);
    const decode = decoderFor();
    const all = decode(bytes.subarray(0, offset));
    const rows = [];
    for (let at = 0; at < fields.length; at += FIELD_LENGTH) {
      const [start, end, rowLine] = [fields[at], fields[at + 1], fields[at + 2]];
      if (rows.at(-1)?.line !== rowLine) rows.push({ cells: [], line: rowLine, offset: start });
      const isAscii = all.length === offset;
      const field = isAscii ? all.slice(start, end) : decode(bytes.subarray(start, end));
      rows[rows.length - 1].cells.push(unquote(field));
    }
    return { rows, offset, line: nextLine };
  });
}
var Scanner = class {
  #wasm = module.instantiate();
  #decode = decoderFor();
  #scanner;
  #wants;
  #width;
  #batchRows;
  /** Pointers. */
  #outputs;
  #lines;
  #place;
  #text = 0;
  /** @type {boolean[][]} Whether each spelling had quotes. */
  #quoted;
  capacity = 0;
  /** Bytes in the window that have not been read. */
  length = 0;
  /** @type {Cell[][]} */
  spellings;
  /**
   * @param {{ separator: string, leastWidth: number, width: number, line: number }} shape A width
   *   of 0 is a list.
   * @param {Want[]} wants
   */
  constructor({ separator, leastWidth, width, line }, wants) {
    const wasm = this.#wasm;
    const rows = Math.ceil(BATCH_CELLS / wants.length);
    const code = separator.charCodeAt(0);
    this.#scanner = wasm.c.f1_scanner_new(code, leastWidth, width, limitOf("label"));
    if (this.#scanner === 0) throw outOfMemory();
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
    this.#wants = wants;
    this.#width = width;
    this.spellings = wants.map(() => []);
    this.#quoted = wants.map(() => []);
  }
  /** The bytes that have not been read. */
  get window() {
    return this.#wasm.bytes.subarray(this.#text, this.#text + this.length);
  }
  /** The line on which the window starts. */
  get line() {
    return this.#words(this.#place, PLACE_LENGTH)[1];
  }
  /** @param {number} capacity */
  resize(capacity) {
    const text = this.#wasm.allocate(capacity + PADDING);
    this.#wasm.bytes.copyWithin(text, this.#text, this.#text + this.length);
    this.#text = text;
    this.capacity = capacity;
  }
  /** @param {Uint8Array} bytes No more than there is room for. */
  append(bytes) {
    this.#wasm.bytes.set(bytes, this.#text + this.length);
    this.length += bytes.length;
  }
  /**
   * Reads the whole rows before `end`, and takes them out of the window.
   * @param {number} end
   * @param {boolean} isLast Whether `end` also ends a row.
   * @returns {Generator<Batch>}
   */
  *read(end, isLast) {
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
      if (status !== OK) throw this.#refusal(status);
      rows = this.#words(this.#place, PLACE_LENGTH)[2];
      if (rows > 0) yield this.#batch(rows);
    }
    wasm.bytes.set(overwritten, text + end);
    const place = this.#words(this.#place, PLACE_LENGTH);
    wasm.bytes.copyWithin(text, text + place[0], text + this.length);
    this.length -= place[0];
    place[0] = 0;
  }
  /** A bare `NA` among quoted labels is a missing value, as R writes it. */
  settleMissing() {
    for (const [i, spellings] of this.spellings.entries()) {
      const texts = spellings.map(spell);
      const isLabel2 = texts.map((text, code) => this.#quoted[i][code] || !isMissingWord(text));
      const labels = this.#quoted[i].filter((_, code) => isLabel2[code] && texts[code] !== "");
      if (labels.length === 0 || labels.includes(false)) continue;
      for (const code of texts.keys()) if (!isLabel2[code]) spellings[code] = null;
    }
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
    const lines = this.#words(this.#lines, rows);
    const columns = this.#outputs.map((output, i) => {
      const spellings = this.#newSpellings(i);
      const codes = this.#words(output.codes, rows);
      if (!output.numbers) return codes;
      const numbers = new Float64Array(this.#wasm.bytes.buffer, output.numbers, rows);
      for (let row = 0; spellings.length > 0 && row < rows; row++) {
        if (codes[row] === NUMBER2) continue;
        numbers[row] = numberIn(spellings[codes[row]], this.#wants[i], lines[row]);
        spellings[codes[row]] = numbers[row];
      }
      return numbers;
    });
    return { lines, columns };
  }
  /** @param {number} i */
  #newSpellings(i) {
    const { c, bytes } = this.#wasm;
    const { index } = this.#wants[i];
    const spellings = this.spellings[i];
    const count = c.f1_scanner_spellings(this.#scanner, index);
    for (let code = spellings.length; code < count; code++) {
      const start = c.f1_scanner_spelling(this.#scanner, index, code);
      const end = start + c.f1_scanner_spelling_length(this.#scanner, index, code);
      const field = this.#decode(bytes.subarray(start, end));
      spellings.push(unquote(field));
      this.#quoted[i].push(/^\s*["']/.test(field));
    }
    return spellings;
  }
  /** @param {number} status */
  #refusal(status) {
    const [, line, , found, column] = this.#words(this.#place, PLACE_LENGTH);
    if (status === UNCLOSED_QUOTE) return fault("bad-row", { reason: "unclosed-quote", line });
    if (status === TOO_FEW_FIELDS || status === TOO_MANY_FIELDS) {
      const reason = status === TOO_FEW_FIELDS ? "too-few-fields" : "too-many-fields";
      return fault("bad-row", { reason, line, found, expected: this.#width });
    }
    if (status === LONG_LABEL) return pastLimit("label", { line });
    if (status !== MANY_LABELS) return outOfMemory();
    const isId = this.#wants.some(({ index, kind }) => index === column && kind === "id");
    return pastLimit(isId ? "ids" : "labels", { line });
  }
};

// js/read/scanned-table.js
var HEAD_ROWS = 1e3;
var MOST_BYTES_A_COUNT = 30;
var WINDOW_BYTES = 2 ** 19;
var TAIL_BYTES = 2048;
var [SPACE, LF, CR] = [32, 10, 13];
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
      const width = isList ? 0 : layout.names.length;
      const { leastWidth } = layout;
      const scanner = new Scanner(
        { separator, leastWidth, width, line: first?.line ?? line },
        wants
      );
      text.input.skipped += first?.offset ?? offset;
      async function* batches() {
        yield* readBody(scanner, text, separator);
        yield* isList ? readListEnd(scanner, separator) : readEnd(scanner, separator, layout, context);
        scanner.settleMissing();
      }
      return { spellings: scanner.spellings, batches: batches() };
    }
  };
}
function startOf(bytes, separator) {
  const end = bytes.indexOf(separator.charCodeAt(0), HEAD_ROWS * 8);
  return end < 0 ? bytes : bytes.subarray(0, end);
}
var unclosedQuote = (line) => fault("bad-row", { reason: "unclosed-quote", line });
function longRow(row, line) {
  const isOpen = row.subarray(0, limitOf("row")).some((byte) => byte === LF || byte === CR);
  return isOpen ? unclosedQuote(line) : pastLimit("row", { line });
}
function endOfContent(bytes, separator) {
  const code = separator.charCodeAt(0);
  let end = bytes.length;
  while (end > 0 && (bytes[end - 1] <= SPACE || bytes[end - 1] === code)) end--;
  return end;
}
async function* readBody(scanner, text, separator) {
  const endOfBody = () => Math.max(0, endOfContent(scanner.window, separator) - TAIL_BYTES);
  scanner.resize(WINDOW_BYTES);
  for await (const chunk of text.input.chunks()) {
    for (let at = 0; at < chunk.length; ) {
      const part2 = chunk.subarray(at, at + scanner.capacity - scanner.length);
      scanner.append(part2);
      at += part2.length;
      if (scanner.length < scanner.capacity) continue;
      yield* scanner.read(endOfBody(), false);
      if (scanner.length > limitOf("row")) yield* scanner.read(scanner.length, false);
      if (scanner.length > limitOf("row")) throw longRow(scanner.window, scanner.line);
      if (scanner.length > scanner.capacity / 2) scanner.resize(scanner.capacity * 2);
    }
  }
  yield* scanner.read(endOfBody(), false);
}
function lastRows(scanner, separator) {
  const { window, line } = scanner;
  let end = endOfContent(window, separator);
  while (end < window.length && window[end] !== LF && window[end] !== CR) end++;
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
function* readEnd(scanner, separator, layout, context) {
  const { rows, offsetOf } = lastRows(scanner, separator);
  const footer = findFooter(rows.map((row) => row.cells));
  yield* scanner.read(offsetOf(footer.end), true);
  const end = endOfData(footer, [...scanner.spellings, ...layout.sample]);
  yield* scanner.read(offsetOf(end) - offsetOf(footer.end), true);
  context.notes.push(...totalsNotes(footer, end, layout, (index) => rows[index].line));
}

// js/read/held-table.js
var BLOCK_CELLS = 2 ** 17;
var HEAD_CELLS = 5e4;
var SMALL_LABELS = 2 ** 16;
var MOST_CHARACTERS = 128 * 2 ** 20;
function copyKnownCodes(labels, known, codes, row) {
  for (; row < labels.length; row++) {
    const label = labels[row];
    if (label < 0 || label >= SMALL_LABELS || known[label] === 0) break;
    codes[row] = known[label] - 1;
  }
  return row;
}
var Codebook = class {
  /** @type {Cell[]} */
  spellings = [];
  /** @type {Map<Cell, number>} */
  #codes = /* @__PURE__ */ new Map();
  /** @type {Map<Cell, number>} */
  #listCodes = /* @__PURE__ */ new Map();
  /** For small whole numbers, the code plus 1: much faster than a Map. */
  #smallCodes = new Uint32Array(SMALL_LABELS);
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
    const small = this.#smallCodes;
    const isWhole = cells instanceof Int32Array;
    for (let row = 0; row < codes.length; row++) {
      if (isWhole) row = copyKnownCodes(cells, small, codes, row);
      if (row === codes.length) break;
      const cell = cells[row];
      if (typeof cell === "number" && (cell & SMALL_LABELS - 1) === cell) {
        small[cell] ||= this.#codeOf(cell, lines[row]) + 1;
        codes[row] = small[cell] - 1;
      } else {
        codes[row] = this.#codeOf(cell, lines[row]);
      }
    }
    return codes;
  }
  /** @type {(cell: Cell, line: number) => number} */
  #codeOf(cell, line) {
    const isObject = typeof cell === "object" && cell !== null;
    const codes = isObject ? this.#listCodes : this.#codes;
    const key = isObject ? keyOfList(cell, line) : cell;
    const known = codes.get(key);
    if (known !== void 0) return known;
    if (typeof key === "string") this.#characters += key.length;
    if (this.spellings.length === limitOf(this.#limit) || this.#characters > MOST_CHARACTERS) {
      throw pastLimit(this.#limit, { line });
    }
    if (typeof cell === "string" && cell.length > limitOf("label"))
      throw pastLimit("label", { line });
    codes.set(key, this.spellings.length);
    return this.spellings.push(cell) - 1;
  }
};
function keyOfList(cell, line) {
  if (Array.isArray(cell) && !cell.some((item) => item && typeof item === "object")) {
    return JSON.stringify(cell);
  }
  throw fault("bad-label", { reason: "nested", line });
}
function scanBlocks(blocks, wants) {
  const books = wants.map(
    ({ kind }) => kind === "number" ? void 0 : new Codebook(kind === "id" ? "ids" : "labels")
  );
  async function* batches() {
    for await (const { lines, column } of blocks) {
      const columns = wants.map((want, i) => {
        const cells = column(want.index);
        return books[i]?.encode(cells, lines) ?? toNumbers(cells, want, lines);
      });
      yield { lines, columns };
    }
  }
  return { spellings: books.map((book) => book?.spellings ?? []), batches: batches() };
}
function toNumbers(cells, want, lines) {
  if (cells instanceof Float64Array) return cells;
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
function columnTable(about, { names, length, width }, slice) {
  if (width > limitOf("columns")) throw pastLimit("columns");
  const firstRows = (count) => {
    const columns = Array.from({ length: width }, (_, index) => slice(index, 0, count));
    return Array.from({ length: count }, (_, row) => columns.map((column) => column[row]));
  };
  const headRows = Math.min(length, HEAD_ROWS, Math.max(20, Math.ceil(HEAD_CELLS / width)));
  const step = Math.max(64, Math.ceil(BLOCK_CELLS / width));
  function* blocks() {
    for (let start = 0; start < length; start += step) {
      const end = Math.min(start + step, length);
      yield { lines: countFrom(start + 1, end - start), column: (i) => slice(i, start, end) };
    }
  }
  return {
    about,
    names,
    head: firstRows(headRows),
    isWhole: headRows === length,
    isList: width === 1,
    all: async (most) => length > most ? [] : firstRows(length),
    scan: (_, wants) => scanBlocks(blocks(), wants)
  };
}
function listTable(about, lists) {
  const names = lists.some(({ name }) => name) ? lists.map(({ name }) => name) : [];
  const shape = { names, length: lists[0].cells.length, width: lists.length };
  return columnTable(about, shape, (index, start, end) => lists[index].cells.slice(start, end));
}
function rowTable(about, rows, lineOf, context) {
  const isList = rows.every((row) => row.length <= 1);
  return {
    about,
    head: rows.slice(0, HEAD_ROWS),
    isWhole: rows.length <= HEAD_ROWS,
    isList,
    all: async (most) => rows.length > most ? [] : rows,
    scan(layout, wants) {
      const footer = findFooter(rows);
      const end = isList ? rows.findLastIndex((row) => !isBlankRow(row)) + 1 : endOfData(footer, rows.slice(layout.start, footer.end));
      context.notes.push(...totalsNotes(footer, end, layout, lineOf));
      const kept = countFrom(layout.start, Math.max(0, end - layout.start)).filter(
        (index) => isList || !isBlankRow(rows[index])
      );
      const expected = layout.names.length;
      for (const index of isList ? [] : kept) {
        const found = rows[index].length;
        if (found >= layout.leastWidth && isBlankRow(rows[index].slice(expected))) continue;
        const reason = found < expected ? "too-few-fields" : "too-many-fields";
        throw fault("bad-row", { reason, line: lineOf(index), found, expected });
      }
      const column = (index) => Array.from(kept, (row) => rows[row][index]);
      return scanBlocks(kept.length > 0 ? [{ lines: kept.map(lineOf), column }] : [], wants);
    }
  };
}

// js/read/layout.js
var MOST_TITLES = 30;
var MOST_WORDS = 6;
function commonestWidth(rows) {
  const counts = /* @__PURE__ */ new Map();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
var filledIn = (row) => row.filter((cell) => !isEmpty(cell));
var isWord = (cell) => typeof cell === "string" && !isNumber(spell(cell)) && !isMissingWord(cell) && cell !== "";
function isName(cell, options) {
  if (!isWord(cell)) return false;
  const { true: truth, pred, score, count, weight, id } = options;
  if ([truth, pred, score, count, weight, id].flat().includes(
    /** @type {string} */
    cell
  ))
    return true;
  const words = wordsOf(cell);
  const isClass = roleOf(cell) === "weak" && /\d$| [a-z]$/.test(words);
  return isKnownName(cell) && words.split(" ").length <= MOST_WORDS && !isClass;
}
function cellsBesides(rows, row) {
  const names = row.filter((cell) => roleOf(cell) && !isBoolean(String(cell)));
  const canRepeat = new Set(names).size > 1 && names.some(isSideName);
  const isRepeat = (other) => row.every((cell, i) => cell === other[i]);
  return new Set((canRepeat ? rows.filter((other) => !isRepeat(other)) : rows).flat());
}
function looksLikeHeader(row, below, isPair) {
  const names = filledIn(row);
  const columns = row.map((_, i) => below.map((cells) => spell(cells[i])).filter(Boolean));
  if (below.length === 0 || new Set(names).size < names.length) return false;
  const isIndexed = isEmpty(row[0]) && new Set(columns[0]).size === below.length;
  if (names.every((name, i) => name === String(i))) {
    if (isEmpty(row[0])) return isIndexed;
    return columns.every((column) => !column.every(isInteger)) && !below.flat().includes("0");
  }
  const seen = new Set(columns.flat().map(loosely));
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
    const others = names.length > 0 ? cellsBesides(below(at), head[at]) : /* @__PURE__ */ new Set();
    return new Set(names.filter((name) => !others.has(name))).size;
  };
  const isTitle = (at) => {
    const cells = filledIn(head[at]);
    const isShort = cells.length < 2 || head[at].length < width - 1 || head[at].length > width;
    const isIndexed = head[at].length === width && cells.length === 1 && head[at][0] === "" && width === 2;
    if (!isShort || isIndexed || below(at).length === 0 || !cells.some(isWord)) return false;
    const others = new Set(below(at).flat());
    return !cells.some((cell) => others.has(cell));
  };
  const first = top.find((at) => !isTitle(at)) ?? top[0] ?? 0;
  if (options.header === false || top.length === 0) return { at: first, header: "none" };
  const named2 = top.find((at) => namesIn(at) >= 2);
  if (named2 !== void 0) return { at: named2, header: "known" };
  const once = top.find(
    (at) => at <= first && namesIn(at) === 1 && (at === first || head[at].length === width - 1)
  );
  if (options.header || once !== void 0) return { at: once ?? first, header: "known" };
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
  const used = (row) => row.findLastIndex((cell) => !isEmpty(cell)) + 1;
  const leastWidth = Math.max(
    used(names),
    Math.min(names.length, commonestWidth(sample.map((row) => row.slice(0, used(row)))))
  );
  const titles = head.slice(0, at).filter((row) => !isBlankRow(row)).length + Number(isDouble);
  if (titles > 0)
    context.notes.push(note("skipped-rows", { reason: "title", rows: titles, input }));
  return { input, start, names, header, leastWidth, sample };
}
var nameOf = (cell) => typeof cell === "string" ? cell.trim().replace(/^'(.*)'$/, "$1") : spell(cell);
function listTop(tables, side, { options, notes }) {
  const lists = tables.map(({ head }) => head.flat().filter((cell) => !isEmpty(cell)));
  const [first, ...rest] = lists[side];
  const blanks = tables[side].head.findIndex((row) => !isBlankRow(row));
  if (options.header !== void 0) return { blanks, header: options.header ? "known" : "none" };
  const seen = new Set(lists.flatMap((list2) => list2.slice(1).map((cell) => loosely(spell(cell)))));
  const isNew = (cell) => !seen.has(loosely(spell(cell)));
  if (isName(first, options) && isNew(first) && !/^true$/i.test(String(first))) {
    return { blanks, header: "known" };
  }
  const isLong = rest.length > 3 * seen.size;
  const isAboveNumbers = rest.length > 0 && rest.every((cell) => !isWord(cell));
  const areBothNew = lists.every(([cell]) => isWord(cell) && isNew(cell));
  const isRaggedPair = tables.every(({ isWhole }) => isWhole) && lists[side].length === (lists[1 - side]?.length ?? 0) + 1;
  const isCapital = (cell) => /^\p{Lu}/u.test(spell(cell));
  const standsOut = first === "x" || isCapital(first) && !rest.some(isCapital);
  const isHeader2 = isNew(first) && (isWord(first) ? isAboveNumbers && (areBothNew || side === 0 || isRaggedPair) || isLong && areBothNew && (lists[0][0] !== lists[1]?.[0] || standsOut) : first === "0" && isLong && rest.every(isWord));
  const isByLine = tables.every((table) => table.isByLine);
  if (!isHeader2 && areBothNew && isByLine && side === 0 && rest.length > seen.size) {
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

// js/read/margins.js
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

// js/read/matrix.js
var MOST_TITLES2 = 12;
var filledIn2 = (row) => row.filter((cell) => !isEmpty(cell));
function countIn(cell, separator) {
  if (cell === "0" || isEmpty(cell) || cell === "." || cell === "-" || cell === "\u2013") return 0;
  const isShared = typeof cell === "string" && /(?:%|[TF][PN])\)$/.test(cell);
  return toCount(isShared ? cell.split("(")[0] : cell, separator);
}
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
function sidesIn(cells) {
  const words = cells.map(wordsOf).join(" ").replace("y hat", "yhat").replace("y test", "ytest");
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
function namedAt(rows, at, nameColumn, separator) {
  const isCaption = (row) => filledIn2(row).length === 1 && !isNumber(spell(filledIn2(row)[0]));
  const rowAxis = rows[at + 1] && isCaption(rows[at + 1]) ? rows[at + 1] : void 0;
  const below = rows.slice(at + (rowAxis ? 2 : 1));
  const body = below.slice(0, below.findLastIndex((row) => !isCaption(row)) + 1);
  const width = body.reduce((most2, row) => Math.max(most2, row.length), 0);
  const size = width - nameColumn - 1;
  if (size < 1 || rows[at].length < size || body.some((row) => row.length <= size))
    return void 0;
  const corner = rows[at].slice(0, -size);
  const margin = filledIn2(body.flatMap((row) => row.slice(0, -size - 1)));
  const allRows = body.map((row) => spell(row[row.length - size - 1]));
  const allColumns = rows[at].slice(-size).map(spell);
  if (corner.some((cell) => isNumber(spell(cell))) || !margin.every(isKnownName)) return void 0;
  if (new Set(allRows).size < allRows.length) return void 0;
  const cells = body.map((row) => row.slice(-size));
  const { keptRows, keptColumns, totals } = withoutMargins(
    allRows,
    allColumns,
    (i, j) => countIn(cells[i][j], separator)
  );
  if (keptRows.length * keptColumns.length === 0) return void 0;
  const byRow = withoutSide(keptRows.map((i) => allRows[i]));
  const byColumn = withoutSide(keptColumns.map((j) => allColumns[j]));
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
  const inCorner = sidesIn(corner);
  const above = sidesIn(rows[at - 1] ?? []);
  const isCornerOfColumns = rowAxis || margin.length > 0 || corner.some((cell) => /→|->/.test(spell(cell)));
  const [first, second] = inCorner.length === 1 && isCornerOfColumns ? [void 0, inCorner[0]] : inCorner;
  const rowSide = byRow.side ?? sidesIn([...rowAxis ?? [], ...margin])[0] ?? first;
  const columnSide = byColumn.side ?? second ?? (above.length === 1 ? above[0] : void 0);
  const areAxesSure = (rowAxis || above.length > 0 || byRow.side) && (rowSide || columnSide);
  const isMatched = matched === least || matched >= 2 && matched * 2 >= most;
  if (areAxesSure ? matched === 0 : !isMatched || least < 2 || most > 2 * least) return void 0;
  const counts = countsIn(
    keptRows.map((i) => keptColumns.map((j) => cells[i][j])),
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
  const firsts = body.map(([first]) => spell(first));
  const hasRowNames = body[0].length === size + 1 && !firsts.some(isNumber) && new Set(firsts).size === size;
  let counts = countsIn(hasRowNames ? body.map((row) => row.slice(1)) : body, separator);
  if (counts?.[0].length !== size) return void 0;
  const above = (rows[start - 1] ?? []).map(spell);
  const isTitle = filledIn2(above).length < 2 || /matrix|矩阵|[:：]$/i.test(above.join(" "));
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
    end = Math.max(end, row.findLastIndex((cell) => !isEmpty(cell)) + 1);
  }
  if (filled.length > 40 + 4 * end) return void 0;
  const rows = filled.map((row) => row.slice(start, end));
  for (let at = 0; at < Math.min(MOST_TITLES2, rows.length - 1); at++) {
    const grid = namedAt(rows, at, 0, separator) ?? namedAt(rows, at, 1, separator);
    if (grid) return grid;
    const cells = filledIn2(rows[at]);
    const isData = rows[at].length === end && isNumber(spell(rows[at].at(-1)));
    const isHeader2 = cells.length === end && cells.filter(isSideName).length > 1;
    if (cells.length > 1 && (isData || isHeader2)) break;
  }
  return bare(rows, isStated, separator);
}

// js/read/forms/aligned.js
var SHORTENED = /only showing top|reached (?:getOption|'max')|\d more (?:rows?|items?|variables?)\b|\d shown\)/;
var MOST_MATRIX_LINES = 2100;
function checkNotShortened(lines, rows) {
  const isDots = (cell) => /^(?:\.{2,3}|…|⋮|·)$/.test(cell);
  const hasGap = rows.some(
    (row, i) => i === 0 ? row.some((cell) => cell !== ".." && isDots(cell)) : row.length > 0 && row.every(isDots)
  );
  if (hasGap || lines.slice(-6).some((line) => SHORTENED.test(line))) throw fault("shortened");
}
var byWords = (line) => (line.match(/"[^"]*"(?!\S)|\S+/g) ?? []).map(unquote);
var byWideGaps = (line) => line.trim().split(/\s{2,}|\t/).filter(Boolean).map(unquote);
function isNamedHeader(line) {
  const roles = /[,;|\t]/.test(line) ? [] : byWords(line.slice(0, 2e3)).map(roleOf);
  return new Set(roles.filter(Boolean)).size > 1 && !/\b(?:vs|versus|and|of|against)\b/i.test(line);
}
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
  for (let i = spans.length - 1; i >= 0; i--) {
    const isWhole = (i === 0 || cut(header, spans[i])) && body.some((line) => cut(line, spans[i]));
    const next = spans[i + 1]?.[0] - spans[i][1] === 1 ? i + 1 : i - 1;
    if (isWhole || next < 0) continue;
    const [left, right] = [Math.min(i, next), Math.max(i, next)];
    spans.splice(left, 2, [spans[left][0], spans[right][1]]);
  }
  return slots.map((line) => spans.map((span) => unquote(cut(line, span))));
}
function byRowNames([header = "", ...body]) {
  const rows = body.map(byWords);
  const names = rows.map((row) => row.splice(0, row.length - rows.length));
  const corner = byWords(header);
  const columns = names.toReversed().map(({ length }) => corner.splice(-length).join(" "));
  return [
    [corner.join(" "), ...columns.reverse()],
    ...rows.map((row, i) => [names[i].join(" "), ...row])
  ];
}
var SPLITTERS = [
  (lines) => lines.map(byWords),
  (lines) => lines.map(byWideGaps),
  (lines) => byGutters(lines),
  (lines) => byGutters(lines, true)
];
function isEven([header, ...body]) {
  const width = body.at(-1)?.length ?? header?.length;
  return width > 1 && (header.length === width || header.length === width - 1 && width > 2) && body.every((row, i) => row.length === width || i === 0 && row.length === 1);
}
function isTableSide(lines) {
  if (lines.length < 2) return false;
  const rows = lines.map(byWords);
  const [header, ...body] = rows;
  const hasIndex = new Set(body.map(([first]) => first)).size === body.length;
  const width = commonestWidth(body);
  if (rows.every((row) => row.length === width && row.map(spell).every(isNumber))) return width > 1;
  if (header.length > 1 && header.every(isKnownName)) return width > 1;
  const isNumbered = body.every(([first]) => /\d/.test(first));
  const isPadded = /^\s/.test(lines[0]) || lines.some((line) => /\S {2}/.test(line));
  return width > 1 && hasIndex && isNumbered && (body.length > 5 || isPadded);
}
var withoutOrnaments = (line) => /^# A tibble|^={3}[= ]*$|^-{3}[- ]*$|^# Groups|^\s*(?:<\w+>\s*)+$/.test(line) ? "" : line.replace(/\[,\d+\]|\[\d+,\]|^#(?= \w)/g, (mark) => " ".repeat(mark.length));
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
  const given = (await text.whole("text")).split(LINE_END);
  const lines = given.map((line) => withoutOrnaments(line).trimEnd());
  const tableOf = (rows2, indexes2) => rowTable({ form: "aligned" }, rows2, (row) => text.firstLine + indexes2[row], context);
  if (!context.isPair && lines.length < MOST_MATRIX_LINES) {
    const matrix = matrixIn(lines);
    if (matrix) return tableOf(matrix, []);
  }
  const indexes = [...lines.keys()].filter((i) => lines[i] && !isFooter([lines[i]]));
  const header = indexes.slice(0, 12).findIndex((i) => isNamedHeader(lines[i]));
  const kept = indexes.slice(Math.max(0, header));
  const table = kept.map((i) => lines[i]);
  checkNotShortened(given, table.map(byWords));
  if (isWrapped(table)) throw fault("shortened");
  const names = byWideGaps(table[0] ?? "");
  const words = byWords(table[0] ?? "").filter(isKnownName);
  const isPhrased = header >= 0 && new Set(words).size < words.length || names.filter(isSideName).length > 1 && names.some((name) => /^[a-z]+ [a-z]+$/i.test(name) && isSideName(name)) && isTidy([names]) && isEven(table.map(byWideGaps));
  for (const [i, splitter] of SPLITTERS.entries()) {
    if (i === 0 && isPhrased) continue;
    const rows2 = splitter(table);
    if (rows2[0]?.length === 1 && rows2.at(-1)?.length === 2 && table[0][0] === " ")
      rows2[0].unshift("");
    if (!isEven(rows2) || i > 1 && !isTidy(rows2)) continue;
    const hasIndexName = rows2.length > 2 && rows2[1].slice(1).every((cell) => cell === "");
    return tableOf(hasIndexName ? rows2.with(1, []) : rows2, kept);
  }
  const rows = table.map(byWords);
  return context.isPair || commonestWidth(rows) < 2 ? void 0 : tableOf(rows, kept);
}
function isWrapped(lines) {
  const [header = "", first = ""] = lines;
  const index = `${first.split(" ", 1)[0]} `;
  const isAgain = (line, i) => i > 2 && line.startsWith(index) && lines[i - 1][0] === " ";
  return header.endsWith("\\") || header[0] === " " && /^\d+ $/.test(index) && lines.some(isAgain);
}
function isTidy([header]) {
  const isJoined = (name) => isNamedHeader(name) && /_|^(?!.* (?:class|label)s?$)/i.test(name);
  return header.some(isKnownName) && !header.some(isJoined);
}
function matrixIn(lines) {
  const paragraphs = lines.join("\n").split(/\n{2,}/, 8);
  for (const paragraph of paragraphs) {
    const [top, ...rest] = paragraph.split("\n").filter(Boolean);
    for (const splitter of top ? [...SPLITTERS, byRowNames] : []) {
      for (const rows of [splitter([top, ...rest]), [[top.trim()], ...splitter(rest)]]) {
        if (findMatrix(rows)?.isNamed) return rows;
      }
    }
  }
  return void 0;
}

// js/read/forms/values.js
var DEEPEST_FIELD = 3;
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function fieldsOf(values, parent = { name: "", get: (record) => record }, depth = 0) {
  const sample = values.slice(0, HEAD_ROWS).filter((value) => value !== null && value !== void 0);
  const isScores = sample.every(Array.isArray) && holdsScores(sample);
  if (!isScores && !(sample.length > 0 && sample.every(isRecord) && depth < DEEPEST_FIELD)) {
    return [parent];
  }
  const children = /* @__PURE__ */ new Map();
  for (const [key, value] of sample.flatMap((record) => Object.entries(record))) {
    if (!children.get(key)?.push(value)) children.set(key, [value]);
  }
  if (children.size > limitOf("columns")) throw pastLimit("columns");
  return [...children].flatMap(([key, cells]) => {
    const step = isScores ? `[${key}]` : `${parent.name && "."}${key}`;
    const get = depth === 0 ? (record) => record?.[key] : (record) => (
      /** @type {any} */
      parent.get(record)?.[key]
    );
    return fieldsOf(cells, { name: parent.name + step, get }, depth + 1);
  });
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
    ({ name, cells }) => fieldsOf(cells, { name, get: (cell) => cell }).map((field) => ({
      name: field.name,
      cells: field.name === name ? cells : cells.map(field.get)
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
      (index, start, end) => value.slice(start, end).map(fields[index].get)
    );
  }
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
  const headed = (rows) => rowTable({ form }, rows, (index) => index, context);
  const { columns, data, labels, cells, version } = record;
  if (isGrid(data) && Array.isArray(columns)) return headed([columns, ...data]);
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
      const index = [...new Set(values.flatMap(Object.keys))];
      const rows2 = index.map((key) => [key, ...values.map((column) => column[key])]);
      return headed([["", ...Object.keys(record)], ...rows2]);
    }
    const fields = fieldsOf(values);
    const rows = entries.map(([id, row]) => [id, ...fields.map(({ get }) => get(row))]);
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

// js/read/forms/list.js
var WIDE_SEPARATORS = /[，、；]/g;
var SAMPLE_LENGTH = 4e3;
var NUMBERED = /^ {0,9}(\d{1,9})(?:[.)][ \t](?=.{0,9}\S)(?! *\d+\.(?: |$))|[.、](?=\p{L}{2}|\p{Lo}))/u;
function separatorOf(given) {
  const lines = given.map(
    (line) => line.slice(0, SAMPLE_LENGTH).replace(/"[^"]*"/g, '""').replace(/[\u3000\u00a0]/g, " ").trim()
  ).filter(Boolean);
  const body = lines.slice(0, -1);
  const isWrapped2 = (separator) => {
    const counts = body.map((line) => line.split(separator).length);
    const isNumbers = lines.every((line) => line.split(separator).every(isNumberOrGap));
    const isDecimals = lines.length > 1 && lines.every((line) => /^-?\d+(?:,\d+)?$/.test(line));
    return !isDecimals && lines[0].includes(separator) && (body.every((line) => line.endsWith(separator)) || counts.every((count) => count >= (isNumbers ? 2 : 8)));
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
    const items = lines.filter((line) => line.trim()).map((line) => NUMBERED.exec(line));
    const isCounting = items.length > 1 && items.every((item, i) => Number(item?.[1]) === i + 1);
    return isCounting ? items.map((item) => item?.input.slice(item[0].length)) : void 0;
  };
  const cells = isPair && labelsIn(text.lines.slice(0, 9)) && labelsIn((await text.whole("text")).split(LINE_END));
  return cells ? listTable({ form: "list" }, [{ name: "", cells }]) : void 0;
}
async function twoLines(text, context) {
  const filled = text.lines.filter((line) => line.trim());
  if (context.isPair || context.options.matrix || filled.length > 8) return void 0;
  if (filled.length < 2 && text.isWhole) return void 0;
  const lines = (await text.whole("text")).split(LINE_END).filter((line) => line.trim());
  const all = lines.map((line) => splitList(line).map(unquote));
  const rows = all.length > 2 && all[0][0] === "" && all[0][1] === "0" ? all.slice(1) : all;
  if (rows.length < 2 || !rows.every((row) => row.length > 2)) return void 0;
  const firsts = rows.map(([first]) => first);
  const sideNames = rows.flatMap((row) => row.slice(1, SAMPLE_LENGTH).filter(isSideName));
  const isNamed = ["true", "pred"].every((side) => firsts.some((name) => roleOf(name) === side)) && new Set(firsts).size === rows.length && !firsts.some((name) => /^false$/i.test(name)) && (sideNames.every(isBoolean) || new Set(sideNames).size < sideNames.length) && !firsts.some(
    (name) => /\s/.test(name) && /^(?:actual|true|predicted) (?!label|class)/i.test(name)
  );
  if (isNamed) {
    return tableOfLists(
      rows.map(([name, ...cells]) => ({ name, cells })),
      "list"
    );
  }
  const [truth, predicted] = rows.map((row) => row.map(spell));
  const labels = new Set(truth);
  const isLabels = truth.every(isNumber) || truth.slice(1).some((label) => !isNumber(label));
  const isShared = predicted?.some((label) => labels.has(label)) || labels.size < truth.length;
  if (all.length > 2 || !isLabels || !isShared) return void 0;
  return tableOfLists(
    rows.map((cells) => ({ name: "", cells })),
    "list"
  );
}

// js/read/forms/delimited.js
var SEPARATORS = ["	", ";", ",", "|"];
var TRIAL_ROWS = 100;
var LONGEST_TRIAL = 1e4;
function trial({ bytes, head, isWhole }, separator) {
  const how = { separator, isLast: isWhole, line: 1, mostRows: TRIAL_ROWS };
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
    return !hasIndex;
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

// js/read/forms/json.js
var AWKWARD = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity|-?\d[\d.e+-]*/gi;
var BLOCK_BYTES = 2 ** 16;
function parse(text) {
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
function checkNesting(text) {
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
  if (second && parse(first) !== void 0) return void 0;
  if (second && /^\[\d[^\]]*\][^,\]]/.test(first)) return void 0;
  const whole = await text.whole("json");
  checkNesting(whole);
  const value = parse(whole);
  return value === void 0 ? void 0 : tableOfValue(value, "json", context);
}
async function jsonLines(text) {
  const [first, second] = text.lines.filter((line) => line.trim());
  const isEscaped = /\\u[\da-f]{4}/.test(text.head) && second && typeof parse(first) === "string";
  if (isEscaped) {
    const lines2 = (await text.whole("json")).trimEnd().split("\n");
    const cells = lines2.map((line) => line.trim() ? parse(line) : null);
    if (!cells.includes(void 0)) return listTable({ form: "json-lines" }, [{ name: "", cells }]);
  }
  if (!second || !first.trimStart().startsWith("{") || !isRecord(parse(first))) return void 0;
  const lines = text.head.split("\n", HEAD_ROWS + 1);
  const isWhole = text.isWhole && lines.length <= HEAD_ROWS;
  const { records } = recordsOf((isWhole ? lines : lines.slice(0, -1)).join("\n"), text.firstLine);
  const fields = fieldsOf(records);
  const head = records.map((record) => fields.map(({ get }) => get(record)));
  async function* blocks() {
    let line = text.firstLine;
    for await (const part2 of wholeLines(text, () => line)) {
      const block = recordsOf(part2, line);
      line = block.nextLine;
      if (block.records.length === 0) continue;
      yield { lines: block.lines, column: (index) => block.records.map(fields[index].get) };
    }
  }
  return {
    about: { form: "json-lines" },
    names: fields.map(({ name }) => name),
    head,
    isWhole,
    all: async () => [],
    scan: (_, wants) => scanBlocks(blocks(), wants)
  };
}
async function* wholeLines(text, currentLine) {
  const decode = decoderFor();
  let carried = "";
  for await (const chunk of text.input.chunks()) {
    for (let at = 0; at < chunk.length; at += BLOCK_BYTES) {
      const bytes = chunk.subarray(at, at + BLOCK_BYTES);
      const part2 = decode(bytes, true);
      const end = part2.lastIndexOf("\n");
      if (end >= 0) yield carried + part2.slice(0, end);
      carried = end < 0 ? carried + part2 : part2.slice(end + 1);
      if (carried.length > limitOf("row")) throw pastLimit("row", { line: currentLine() });
    }
  }
  yield carried + decode();
}
function recordsOf(text, firstLine) {
  const texts = text.split("\n");
  const nextLine = firstLine + texts.length;
  const allLines = countFrom(firstLine, texts.length);
  const together = parse(`[${texts.join()}]`);
  if (Array.isArray(together) && together.length === texts.length && together.every(isRecord)) {
    return { records: together, lines: allLines, nextLine };
  }
  const lines = allLines.filter((line) => !/^(?:```)?$/.test(texts[line - firstLine].trim()));
  const records = Array.from(lines, (line) => {
    const record = parse(texts[line - firstLine]);
    if (isRecord(record)) return record;
    throw fault("bad-row", { reason: "json", line });
  });
  return { records, lines, nextLine };
}

// js/read/forms/npy.js
var damaged = () => fault("bad-file", { reason: "damaged", form: ".npy" });
var as = (type) => (bytes) => new type(bytes.buffer);
var as64Bits = (isSigned) => (bytes) => {
  const halves = new Int32Array(bytes.buffer);
  const small = new Int32Array(halves.length / 2);
  let misfits = 0;
  for (let i = 0; i < small.length; i++) {
    small[i] = halves[2 * i];
    misfits |= isSigned ? halves[2 * i + 1] ^ small[i] >> 31 : halves[2 * i + 1] | small[i] >> 31;
  }
  return misfits ? as(isSigned ? BigInt64Array : BigUint64Array)(bytes) : small;
};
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
  i8: as64Bits(true),
  u8: as64Bits(false),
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
  const header = String.fromCharCode(...bytes.subarray(10, Math.min(end, 4096)));
  const type = /'descr': *(?:'([^']*)'|\[)/.exec(header);
  const shape = /'shape': *\(([\d, L]*)\)/.exec(header)?.[1];
  if (!type || shape === void 0) throw damaged();
  return {
    type: type[1] ?? "record",
    shape: (shape.match(/\d+/g) ?? []).map(Number),
    isByColumn: /'fortran_order': *True/.test(header),
    data: bytes.subarray(end)
  };
}
async function npy(input, { options, isPair }) {
  const { type, shape, isByColumn, data } = headerOf(await input.whole("npy"));
  const [, order, kind, digits] = /^([<>|=]?)([biufUS])([1-9]\d*)$/.exec(type) ?? [];
  const isText = kind === "U" || kind === "S";
  const read = isText ? asText(kind, Number(digits), options.encoding) : NUMBERS[kind + digits];
  if (!read) throw fault("bad-file", { reason: "npy-type", type });
  if (shape.includes(0)) throw fault("no-rows", { reason: "empty" });
  const isOneRow = shape.length === 2 && options.multilabel;
  const [rows = 1, columns = 1, ...more] = isOneRow ? shape : shape.filter((size2) => size2 !== 1);
  if (more.length > 0) throw fault("bad-file", { reason: "shape" });
  const size = Number(digits) * (kind === "U" ? 4 : 1);
  if (data.length < rows * columns * size) throw damaged();
  const isTurned = !isPair && rows === 2 && columns > 2;
  const [length, width] = isTurned ? [columns, rows] : [rows, columns];
  const isContiguous = width === 1 || isByColumn !== isTurned;
  const items = (start, end) => {
    const bytes = data.slice(start * size, end * size);
    const unit = kind === "U" ? 4 : size;
    for (let at = 0; order === ">" && kind !== "S" && at < bytes.length; at += unit) {
      bytes.subarray(at, at + unit).reverse();
    }
    return read(bytes);
  };
  let block;
  const table = columnTable({ form: "npy" }, { names: [], length, width }, (index, start, end) => {
    if (isContiguous) return items(index * length + start, index * length + end);
    if (block?.start !== start || block.end !== end) {
      block = { start, end, cells: items(start * width, end * width) };
    }
    const { cells } = block;
    const column = kind === "f" ? new Float64Array(end - start) : new Array(end - start);
    for (let row = 0; row < column.length; row++) column[row] = cells[row * width + index];
    return column;
  });
  return { ...table, isFloat32: type.endsWith("f4") };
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

// js/read/literal.js
var GAP = /(?:\s|#(?=\s)[^\r\n]*){0,1000}/y;
var WORD = /[^\s,，、;:=()[\]{}】]+(?::(?=[^\s'"[{])[^\s,，、;=()[\]{}]+){0,9}/y;
var CLOSERS = { "[": "]", "(": ")", "{": "}", "\u3010": "\u3011" };
var QUOTES = { '"': '"', "'": "'", "\u2018": "\u2019", "\u201C": "\u201D" };
var WRAPPER = /^(?:\w+\.){0,2}(?:\w*(?:array|tensor|factor|index)|matrix|structure|list|set|frozenset|tuple|series|categorical|dataframe|constant|u?int\d*|float\d*|str_?|bytes_|bool_?|from)$/i;
var ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|(.))/gis;
var MOST_REPEATED = 1e7;
var LiteralParser = class {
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
    if (!["c", "rep", "data.frame"].includes(word2) && !WRAPPER.test(word2)) {
      this.at = start;
      throw this.unexpected();
    }
    const { items, named: named2 } = this.#group(depth);
    if (named2.has("labels") || named2.has("nrow") || named2.has("ncol")) throw this.unexpected();
    if (word2 === "c") return [...items, ...named2.values()].flat();
    if (word2 === "rep") {
      const [values, ...rest] = items;
      const times = String([...rest, ...named2.values()]);
      if (!/^\d+$/.test(times) || rest.length === 0 && !named2.has("times")) {
        this.at = start;
        throw this.unexpected();
      }
      return this.#repeat([values].flat(), Number(times));
    }
    if (word2 === "data.frame" || word2 === "list" && named2.size > 0)
      return Object.fromEntries(named2);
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
  #string() {
    const text = this.#text;
    const start = this.at;
    const quote = QUOTES[text[start]];
    let end = start + 1;
    while (end < text.length && text[end] !== quote) end += text[end] === "\\" ? 2 : 1;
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
var PROMPT = /^(?:>>>|>|In ?\[\d*\]:|Out ?\[\d*\]:)/;
var PREFIX = String.raw`(?:(?:\w+Array)? ?\(\d+\) (?=\[)|<tf\.Tensor: [^\n]{0,80}numpy=|<\w+Array>\s{0,2}|new )?`;
var OPENING = String.raw`(?=[[({]|【(?=[^】\n]{1,99}[,，、])|[a-zA-Z][\w.]{0,30}\((?:[[({'"\d\s-]|[A-Z]{1,5},|(?:c|list|rep)\(|\w{1,30} ?=))`;
var NAME = String.raw`[\p{L}_][\p{L}\p{N}_. ]{0,40}`;
var LINE_START = String.raw`^[ \t]{0,40}(?:(?:>>>|>|In ?\[\d*\]:|Out ?\[\d*\]:) ?)?(?:(?:const|let|var) )?`;
var STATEMENT = new RegExp(
  String.raw`${LINE_START}(?:(${NAME})(?:=|<-|:|：)\s{0,40})??${PREFIX}${OPENING}|${LINE_START}(${NAME})(?:=|<-|:|：)`,
  "gmu"
);
var LINE_REST = /[ \t]*(?:[;,>][ \t]*)?(?:\.(?:tolist|numpy|astype|to|cpu|long|float)\([^()\r\n]*\))?(?:(?:#|\/\/|%)[^\r\n]*)?(?:\r\n|\n|\r|$)|[ \t]*(?:[;,][ \t]*)?(?=[[(]|array|tensor)/y;
async function printout(text, context) {
  const lines = text.lines.map((line) => line.slice(0, 200)).filter((line) => line.trim());
  const isSeries = lines[1]?.startsWith("Series: ");
  if (lines[0]?.startsWith("shape: (") && !isSeries) return void 0;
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
  const isCode = /^(?:#|\/\/|import |from |library\()/.test(text) || PROMPT.test(text);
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

// js/read/forms/ruled.js
var BAR = /(?<!\\)\||[│┃┆║]/;
var TYPE = /^(?:[iuf]\d+|str|bool|cat|enum|null|date\w*(?:\[.*\])?|time\w*|list\[.*\]|u?int\d*|\w*int(?:eger)?|varchar(?:\[\])?|double|float|boolean|decimal.*)$/;
var isRule = (line) => /^[\s|:+=\u2500-\u257f-]+$/.test(line) && /[=─━═-]/.test(line);
function barCells(line) {
  const cells = line.trim().split(BAR);
  if (cells[0] === "") cells.shift();
  if (cells.at(-1) === "" && BAR.test(line.trimStart()[0])) cells.pop();
  const hasMarkup = /[*`\\]/.test(line);
  return cells.map(
    (cell) => hasMarkup ? unquote(cell).replace(/^(\*\*|`)(.+)\1$/, "$2").replace(/\\([|_*])/g, "$1") : unquote(cell)
  );
}
function latexCells(line) {
  const bare2 = line.replace(/\\multicolumn\{(\d)\}\{[^{}]*\}/g, (_, span) => "&".repeat(Math.max(0, span - 1))).replace(/\\(?:multirow\{\w*\}\{[^{}]*\}|c(?:line|midrule)\{[\d-]*\}|[a-z]+|\\)|[{}$]/gi, "");
  return bare2.split(/(?<!\\)&/).map((cell) => cell.replace(/\\(.)/g, "$1").trim());
}
async function ruled(text, context) {
  const top = text.lines.slice(0, 12).map((line) => line.slice(0, 4e3));
  const isLatex = top.filter((line) => /&[^&]*\\\\/.test(line)).length > 1;
  const isBoxed = top.filter((line) => /^\s*[|│┃║]/.test(line)).length > 1;
  const rule = top.findIndex((line) => isRule(line) && /[=─━═-]{2}|\|/.test(line));
  const hasBars = isBoxed || rule > 0 && BAR.test(top[rule - 1]) && /[|+]/.test(top[rule]);
  const isUnderlined = rule > 0 && /^ *-+(?: +-+)+ *$/.test(top[rule]) && !top[rule - 1].includes(",");
  if (!isLatex && !hasBars && !isUnderlined) return void 0;
  const lines = (await text.whole("text")).split(LINE_END);
  const starts = [...(top[rule] ?? "").matchAll(/-+/g)].map(({ index }) => index);
  const underlinedCells = (line) => {
    const cells = byWideGaps(line);
    return cells.length === starts.length ? cells : starts.map((at, i) => line.slice(at, starts[i + 1]).trim());
  };
  const isRow = (line) => isLatex ? line.includes("&") : !hasBars || BAR.test(line);
  let indexes = [...lines.keys()].filter(
    (i) => isRow(lines[i]) && !(isRule(lines[i]) && (i === rule || /[=─━═-]{3}/.test(lines[i])))
  );
  const cellsOf = isLatex ? latexCells : hasBars ? barCells : underlinedCells;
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
  return rowTable({ form: "ruled" }, rows, (row) => text.firstLine + indexes[row], context);
}

// js/read/forms/vectors.js
var R_INDEX = /^ *\[(\d+)\] (?!\* ?\d|\+ ?\[)/;
var R_LEVELS = /^(?:\d+ )?Levels: /;
var SERIES_FOOTER = /^(?:(?:Name|Freq|Length): .*, )?dtype: \S+$/;
function rWords(line) {
  return (line.match(/"[^"\\]*(?:\\.[^"\\]*)*"?|\S+/g) ?? []).map(
    (word2) => word2 === "NA" && line.includes('"') ? null : unquote(word2.replaceAll('\\"', '""'))
  );
}
function byWidth(lines) {
  for (let width = 2; width < 200; width++) {
    const pattern = new RegExp(`.{1,${width}}`, "g");
    const rows = lines.map((line) => `${line.trimEnd()} `.match(pattern) ?? []);
    if (rows.flat().every((cell) => cell[0] !== " " && cell.endsWith(" "))) {
      return rows.map((row) => row.map((cell) => cell.trim()));
    }
  }
  return void 0;
}
function rCells(lines) {
  const starts = lines.map(({ text: text2 }) => Number(R_INDEX.exec(text2)?.[1]));
  const texts = lines.map(({ text: text2 }) => text2.replace(R_INDEX, ""));
  const firstMisfit = (rows2) => rows2.findIndex((row, i) => starts[i + 1] - starts[i] !== row.length && i < rows2.length - 1);
  let rows = texts.map(rWords);
  const isPadded = texts.some((text2) => /\S {2}/.test(text2)) || firstMisfit(rows) >= 0;
  if (isPadded && !texts[0].includes('"')) {
    const fixed = byWidth(texts);
    if (fixed && firstMisfit(fixed) < 0 && fixed[0].length > 1) rows = fixed;
  }
  const misfit = starts[0] === 1 ? firstMisfit(rows) + 1 || -1 : 0;
  if (misfit < 0) return rows.flat();
  const { line, text } = lines[misfit];
  throw fault("bad-row", { reason: "unexpected", line, value: text.trim().split(" ")[0] });
}
async function rVector(text) {
  const top = text.lines.filter((line) => line.trim() && !line.startsWith(">"));
  const isIndexed = R_INDEX.test(top[0] ?? "");
  if (!isIndexed && !(text.isWhole && /^(?:\d+ )?Levels: /m.test(text.head))) return void 0;
  const lines = (await text.whole("text")).split(LINE_END);
  checkNotShortened(lines, []);
  if (!isIndexed) {
    const body = lines.filter((line) => line.trim() && !line.startsWith(">"));
    const end = body.findIndex((line) => R_LEVELS.test(line));
    const cells = body.slice(0, end).flatMap((line, i) => {
      if (i % 2 === 0) return [];
      const ends = [...body[i - 1].matchAll(/\S+/g)].map((name) => name.index + name[0].length);
      const words = rWords(line);
      return words.length === ends.length ? words : ends.map((at, k) => line.slice(ends[k - 1], at));
    });
    return listTable({ form: "printout" }, [{ name: "", cells }]);
  }
  const vectors = [];
  for (const [i, line] of lines.entries()) {
    const index = R_INDEX.exec(line)?.[1];
    if (!index) continue;
    const name = lines[i - 1]?.startsWith(">") ? lines[i - 1].slice(1).trim() : "";
    if (index === "1" || vectors.length === 0)
      vectors.push({ name: roleOf(name) ? name : "", lines: [] });
    vectors.at(-1)?.lines.push({ text: line, line: text.firstLine + i });
  }
  const lists = vectors.map(({ name, lines: lines2 }) => ({ name, cells: rCells(lines2) }));
  return tableOfLists(lists, "printout");
}
async function series(text, context) {
  const isIndexed = text.lines.slice(1, 40).every((line) => /^\S+ {3}/.test(line));
  const hasFooter = /^(?:Name: .{0,200})?(?:Length: \d+, )?dtype: \S+\s*$/m.test(text.head);
  if (/^\s*[<[]/.test(text.head)) return void 0;
  if (!hasFooter && (text.isWhole || !isIndexed || text.lines.length < 40)) return void 0;
  const lines = (await text.whole("text")).split(LINE_END).map((line) => line.trimEnd());
  const lists = [];
  let start = 0;
  for (const [end, footer] of lines.entries()) {
    if (footer.length > 300 || !SERIES_FOOTER.test(footer)) continue;
    const name = /^Name: (.*), dtype/.exec(footer)?.[1] ?? "";
    const body = lines.slice(start, end).filter((line) => line && !/^(?:>>>|Categories \(|In ?\[|Out ?\[)/.test(line));
    start = end + 1;
    const length = /Length: (\d+)/.exec(footer)?.[1];
    const isCut = body.length < Number(length) || body.some((line) => /^\.{2,3}$/.test(line.trim()));
    if (length && isCut) throw fault("shortened");
    if (body.length === 0) continue;
    if (!context.isPair && body[0].split(/\s+/).filter(roleOf).length > 1) {
      return countedPairs(body, text.firstLine, context);
    }
    const rows = body.filter((line, i) => i > 0 || /\S {2}/.test(line));
    const cells = rows.map(
      (line) => line.slice(Math.max(0, line.search(/ {3}|\t/) + 1 || line.indexOf(" ") + 1 || line.length))
    );
    lists.push({ name, cells });
  }
  return lists.length > 0 ? tableOfLists(lists, "printout") : void 0;
}
function countedPairs([header, ...body], firstLine, context) {
  const width = body.reduce((most, line) => Math.max(most, line.length), header.length + 2);
  const rows = byGutters([`${header.padEnd(width - 1)}n`, ...body]);
  for (let i = 2; i < rows.length; i++) rows[i][0] ||= rows[i - 1][0];
  return rowTable({ form: "printout" }, rows, (row) => firstLine + row, context);
}

// js/read/forms/xlsx.js
var END_OF_DIRECTORY = 101010256;
var DIRECTORY_ENTRY = 33639248;
var damaged2 = () => fault("bad-file", { reason: "damaged", form: ".xlsx" });
function checkDirectory(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = bytes.length - 22;
  while (end >= 0 && view.getUint32(end, true) !== END_OF_DIRECTORY) end--;
  if (end < 0) throw damaged2();
  let size = 0;
  let isWorkbook = false;
  let at = view.getUint32(end + 16, true);
  while (at + 46 < end && view.getUint32(at, true) === DIRECTORY_ENTRY) {
    size += view.getUint32(at + 24, true);
    isWorkbook ||= String.fromCharCode(...bytes.subarray(at + 46, at + 49)) === "xl/";
    at += [28, 30, 32].reduce((sum, field) => sum + view.getUint16(at + field, true), 46);
  }
  if (!isWorkbook) throw fault("bad-file", { reason: "unsupported", form: "zip" });
  if (size > limitOf("workbook")) throw pastLimit("workbook");
}
async function xlsx(input, context) {
  const bytes = await input.whole("workbook");
  checkDirectory(bytes);
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const parseNumber = (text) => /^-?\d{16,}$/.test(text) ? text : +text;
  const all = await readWorkbook(bytes.slice().buffer, { parseNumber }).catch(() => {
    throw damaged2();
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
  return rowTable({ form: "xlsx", sheet: chosen.sheet, sheets }, rows, (row) => row + 1, context);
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
  outcomes,
  jsonLines,
  json,
  rVector,
  series,
  printout,
  ruled,
  numbered,
  twoLines,
  delimited,
  aligned,
  ragged
];
async function recognise(given, isText, context) {
  const isPacked = await given.startsWith("\x8B");
  let input = isPacked ? new Input(gunzipped(given.chunks())) : given;
  for (const [magic, form] of BINARY_FORMS) {
    if (await input.startsWith(magic)) return form(input, context);
  }
  for (const [magic, form] of isText ? [] : Object.entries(NOT_READ)) {
    if (await input.startsWith(magic)) throw fault("bad-file", { reason: "unsupported", form });
  }
  const { encoding, separator } = context.options;
  if (encoding !== void 0 && !isText) input = new Input(asUtf8(input.chunks(), encoding));
  const text = await openText(input);
  if (text.isWhole && text.head.trim() === "") throw fault("no-rows", { reason: "empty" });
  for (const form of separator ? [delimited] : TEXT_FORMS) {
    const table = await form(text, context);
    if (table) return table;
  }
  return list(text, context);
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

// js/read/sets.js
var SET_SEPARATORS = /[;,|，、；]/;
function itemsOf(cell, isMultilabel) {
  if (typeof cell !== "string") return Array.isArray(cell) ? cell : void 0;
  const items = listIn(cell.trim());
  if (items || !isMultilabel) return items;
  return cell.split(/^[\d ]+$/.test(cell) ? " " : SET_SEPARATORS).filter((item) => item.trim());
}
function readSets(sides, { multilabel, labels }) {
  if (multilabel === false) return void 0;
  const lists = sides.map((cells) => cells.map((cell) => itemsOf(cell, multilabel)));
  const areLists = lists.map(
    (side, i) => side.some(Boolean) && side.every(
      (items, code) => items || isEmpty(sides[i][code]) || Array.isArray(sides[i].find(Array.isArray))
    )
  );
  const found = lists.flat().filter((items) => items !== void 0);
  const isVector = found.every((items) => items.length === 1);
  if (!multilabel && (!areLists.some(Boolean) || isVector)) return void 0;
  if (found.some((items) => items.some((item) => item && typeof item === "object"))) {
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

// js/read/classes.js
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

// js/read/models.js
var MOST_IN_A_NOTE2 = 20;
function buildModels({ truth, models, always = [] }, classes, how, context) {
  const { options, notes } = context;
  const isDropped = options.missing === "drop";
  const counted = (model, pairs) => {
    const isCounted = (pair) => truth[pair[0]] != null && (!isDropped || model.classes[pair[1]] != null);
    return pairs.every(isCounted) ? pairs : pairs.filter(isCounted);
  };
  const listed2 = [...new Set(options.labels?.map((label) => classes.ofOption(label)))];
  const used = models.map((model) => {
    const pairs = counted(model, model.pairs);
    const sides = [truth, model.classes].map((meanings, side) => {
      const isUsed = new Uint8Array(meanings.length);
      for (const pair of pairs) isUsed[pair[side]] = 1;
      return new Set(
        meanings.flatMap(
          (meaning, code) => isUsed[code] || how.keepsEmpty ? meaning ?? [] : []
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
        rows: model.pairs.reduce((sum, pair) => sum + pair[2], 0)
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
  const cells = pairs.map((pair) => [rows[pair[0]], columns[pair[1]], pair[2]]);
  const all = cells.some((cell) => cell[1] === none) ? [...labels, null] : labels;
  const matrix = ConfusionMatrix.fromJSON({
    version: 1,
    kind,
    labels: all,
    cells,
    textLabels: true
  });
  return { matrix, report: matrix.report() };
};
var multilabelModel = (sides, pairs, labels, classes) => {
  const sets = sides.map((meanings) => meanings.map((names) => setOf(names, classes)));
  const [yTrue, yPred] = sets.map((side, i) => pairs.map((pair) => side[pair[i]]));
  if (labels.length === 0) throw fault("no-rows", { reason: "empty" });
  const sampleWeight = pairs.map((pair) => pair[2]);
  const given = { labels: labels.filter((label) => label !== null), sampleWeight };
  return { matrix: null, report: classificationReport(yTrue, yPred, given) };
};
var setOf = (names, classes) => new Set([names ?? []].flat().flatMap((name) => classes.labelOf(name) ?? []));
function noteMissing(truth, { name, classes, pairs, input }, isFirst, { options, notes, isPair }) {
  let [noTruth, noPrediction, headers] = [0, 0, 0];
  for (const pair of pairs) {
    if (truth[pair[0]] === void 0) headers += pair[2];
    else if (truth[pair[0]] === null) noTruth += pair[2];
    else if (classes[pair[1]] == null) noPrediction += pair[2];
  }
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
  const grid = findMatrix(rows, { isStated: Boolean(options.matrix), ...table.about });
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
  const [truth, predicted] = isTurned ? [columnNames, rowNames] : [rowNames, columnNames];
  const pairs = counts.flatMap(
    (row, i) => row.flatMap((count, j) => count > 0 ? [
      /** @type {Pair} */
      [i, j, count]
    ] : [])
  );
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
  const isWhole = pairs.every(([, , count]) => Number.isInteger(count));
  const { models, positive } = buildModels(
    codes,
    classes,
    { kind: isWhole ? "counts" : "weights", keepsEmpty: true },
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

// js/read/profile.js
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

// js/read/score-columns.js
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

// js/read/coders.js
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
function cutAt(scores, cut, code, range) {
  const codes = new Uint32Array(scores.length);
  let { low, high } = range;
  for (let row = 0; row < codes.length; row++) {
    const score = scores[row];
    codes[row] = Number(score >= cut) * code + Number(score < cut) * BELOW_CUT;
    if (score < low) low = score;
    if (score > high) high = score;
  }
  Object.assign(range, { low, high });
  return codes;
}
function highest(columns) {
  const best = Float64Array.from(columns[0]);
  const codes = new Uint32Array(best.length).fill(FIRST_COLUMN);
  for (let column = 1; column < columns.length; column++) {
    const scores = columns[column];
    for (let row = 0; row < best.length; row++) {
      if (scores[row] > best[row]) codes[row] = FIRST_COLUMN + column;
      else if (scores[row] === best[row] && columns.length === 2) codes[row] = TIE;
      best[row] = Math.max(best[row], scores[row]);
    }
  }
  return codes.map((code, row) => Number.isNaN(best[row]) ? NO_SCORE : code);
}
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

// js/read/meaning.js
var LEAST_ROWS_OF_IDS = 20;
function rowsByCode(pairs, side, size, isCounted) {
  const rows = new Float64Array(size);
  for (const pair of pairs) if (!isCounted || isCounted(pair)) rows[pair[side]] += pair[2];
  return rows;
}
function interpret(tally2, plan, { tables, layouts }, context) {
  const { options } = context;
  const sides = [plan.truth, ...plan.models];
  const spellings = tally2.coders.map((coder) => coder.spellings);
  const pairs = tally2.pairs.map(({ rows, weights }) => plan.count && weights || rows);
  const headerCode = repeatedHeader(tally2, sides, layouts);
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
  for (const [code, error] of tally2.badWeights) if (truth[code] != null) throw error;
  if (classes.trueClasses.length === 0 && !found)
    throw fault("no-rows", { reason: "all-left-out", rows: tally2.rows });
  const models = plan.models.map((side, i) => {
    const [coder, own] = [tally2.coders[i + 1], texts[i + 1]];
    const rows = rowsByCode(pairs[i], 1, own.length, (pair) => truth[pair[0]] != null);
    const meanings = side.scores ? predictionsFrom(side.scores, coder, pairs[i], classes, context) : own.map((text, code) => meaningOf(text, (one) => classes.ofPrediction(one, rows[code])));
    if (side.bits && side.columns.some(({ role }) => role === "score")) {
      checkRange(coder, side.columns[0], context);
      context.notes.push(
        note("cut-scores", { reason: "each", threshold: options.threshold ?? 0.5 })
      );
    }
    if (!side.scores && !found && !options.labels) {
      checkAreLabels(plan.truth.columns[0], truth, meanings, tally2.rows);
      checkAreLabels(side.columns[0], meanings, truth, tally2.rows);
    }
    const name = side.name || (i === 0 ? "model" : `model ${i + 1}`);
    const weights = tally2.pairs[i].weights ?? pairs[i];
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
  const isRepeat = codes[0] >= 0 && sides[0].name !== sides[1].name && pairs[0].rows.every(([t, p]) => t === codes[0] === (p === beside));
  const side = sides.find(
    ({ columns: [{ side: side2 }] }, i) => codes[i] >= 0 && layouts[side2].header === "guessed"
  );
  if (side && !isRepeat)
    throw fault("unclear-header", { value: side.name, input: side.columns[0].input });
  return isRepeat ? codes[0] : -1;
}
function checkNotCut(texts, rows, { about: { form } }, { input }) {
  const isPrinted = ["aligned", "ruled", "printout"].includes(form);
  const isCut = texts.some((text, code) => {
    if (typeof text !== "string" || !/(?:\.\.\.|…)$|^\.\.\. \d+ more/.test(text)) return false;
    const isGap = /^(?:\.\.\.|…)/.test(text) && rows[code] === 1 && ["list", "delimited"].includes(form);
    return isGap || isPrinted && text.length > 3;
  });
  if (isCut) throw fault("shortened", { input });
  const value = form === "list" && texts.find((text) => /', +'|^\[[^\]]*$|^[a-z.]+\([^)]*$/.test(String(text)));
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
  const meanings = [null, null, null, ...names];
  const { threshold, positive } = options;
  const isCut = set.columns.length === 1 || threshold !== void 0;
  const rowsWhere = (test) => pairs.reduce((sum, [, code, rows]) => sum + (test(code) ? rows : 0), 0);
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

// js/read/bit-columns.js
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

// js/read/id-columns.js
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

// js/read/label-columns.js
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
  const [scores] = scoreSets;
  if (weak.length === 0 && scores?.isNamed && truth.isNumeric) {
    const numbers = scores.columns.at(-1)?.cells.map((cell) => toNumber(cell) ?? NaN) ?? [];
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

// js/read/roles.js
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
  return { truth: { name: truth.name, columns: [truth] }, models, spareScores, count, weight, ids };
}
function swapIfNamedSo(inputs, { options, notes }) {
  const [first, second] = inputs.map((columns) => new Set(columns.map(({ proposed }) => proposed)));
  const isSwapped = options.true === void 0 && options.pred === void 0 && first.has("pred") && !first.has("true") && !first.has("weak") && second?.has("true") && !second.has("pred");
  if (isSwapped) notes.push(note("swapped-inputs"));
  return isSwapped ? inputs.toReversed() : inputs;
}
function findCount(sides, all, { notes }) {
  const rest = all.filter((one) => !one.role && !one.isIndex && one.size > 0);
  const numbers = rest.filter(
    ({ cells, proposed }) => !proposed && cells.filter((cell) => toCount(cell) !== void 0).length * 2 > cells.length
  );
  const named2 = numbers.find(({ name }) => isCountName(name));
  if (numbers.length === 0) return void 0;
  const pairs = new Set(
    sides[0].cells.map((_, row) => sides.map(({ cells }) => spell(cells[row])).join("\n"))
  );
  if (pairs.size < sides[0].cells.length) {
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

// js/read/rows.js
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

// js/read/pair-counter.js
var ROWS_A_COUNT = 2 ** 20;
var FEW_CLASSES = 32;
var PairCounter = class {
  #truth = new GrowingArray(Uint32Array);
  #predicted = new GrowingArray(Uint32Array);
  #weights = new GrowingArray(Float64Array);
  #rows = new ConfusionMatrix();
  #weighted = new ConfusionMatrix();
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
    return { rows: pairsOf(this.#rows), weights: isWeighted ? pairsOf(this.#weighted) : void 0 };
  }
  #flush() {
    if (this.#truth.length === 0) return;
    this.#count(this.#truth.values, this.#predicted.values, this.#weights.values);
    this.#truth.length = this.#predicted.length = this.#weights.length = 0;
  }
  /** @type {(truth: Uint32Array, predicted: Uint32Array, sampleWeight?: Float64Array) => void} */
  #count(truth, predicted, sampleWeight) {
    this.#rows.update(truth, predicted);
    if (sampleWeight?.length) this.#weighted.update(truth, predicted, { sampleWeight });
  }
};
function pairsOf(matrix) {
  const { labels, cells } = matrix.toJSON();
  for (const cell of cells) {
    cell[0] = Number(labels[cell[0]]);
    cell[1] = Number(labels[cell[1]]);
  }
  return cells;
}

// js/read/pairing.js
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

// js/read/row-keeper.js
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

// js/read/weigher.js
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

// js/read/tally.js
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
async function tally(tables, layouts, plan, mostKept2, context) {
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

// js/read/read-table.js
var totalOf = (pairs) => pairs.reduce((sum, pair) => sum + pair[2], 0);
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
  const counted = await tally(tables, layouts, plan, mostKept(plan, context), context);
  if (counted.rows === 0) throw fault("no-rows", { reason: "empty" });
  const { count, weight } = plan;
  const { rows: pairs, weights = pairs } = counted.pairs[0];
  if (count && !options.count && plan.models.length === 1 && pairs.length < counted.rows) {
    throw fault("unclear-count", { column: count.column });
  }
  const { coded, classes, isMultilabel } = interpret(counted, plan, { tables, layouts }, context);
  const kind = weight || !weights.every((pair) => Number.isInteger(pair[2])) ? "weights" : "counts";
  const { models, labels, positive } = buildModels(coded, classes, { kind, isMultilabel }, context);
  const { kept } = counted;
  const held = kept && {
    kept,
    ...finishRows(kept, coded, { classes, labels, isMultilabel }, context)
  };
  const [first] = plan.models;
  const isFloat32 = Boolean(tables[first.columns[0].side].isFloat32);
  if (!isMultilabel) attachScores(held, plan, { classes, isFloat32 }, context);
  const isUsed = (pair) => coded.truth[pair[0]] != null && (options.missing !== "drop" || coded.models[0].classes[pair[1]] != null);
  const rowsUsed = pairs.reduce((sum, pair) => sum + (isUsed(pair) ? pair[2] : 0), 0);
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
