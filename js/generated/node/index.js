// Written by `npm run build:js` from the sources in js/.

// js/errors.js
var F1Error = class extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {Record<string, unknown>} [details]
   */
  constructor(code, message, details = {}) {
    super(message);
    this.name = "F1Error";
    this.code = code;
    this.details = details;
  }
};
var LONGEST_SHOWN = 60;
var MOST_LISTED = 8;
var UNPRINTABLE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;
function printable(text) {
  return text.replace(
    UNPRINTABLE,
    (character) => character < " " ? JSON.stringify(character).slice(1, -1) : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
function show(value) {
  if (typeof value === "string") {
    const cut = value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}\u2026` : value;
    return printable(JSON.stringify(cut));
  }
  if (Object(value) !== value) return printable(String(value));
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  const name = /^(Object|Array|Function)$/.test(kind) ? kind.toLowerCase() : kind;
  return `${/^[aeio]/i.test(name) ? "an" : "a"} ${name}`;
}
function showAll(values) {
  const shown = values.slice(0, MOST_LISTED).map(show).join(", ");
  return values.length > MOST_LISTED ? `${shown} and ${values.length - MOST_LISTED} more` : shown;
}
function tooLarge(what, limit, mend) {
  const shown = limit > 1e16 ? limit : limit.toLocaleString("en-US");
  return new F1Error("too-large", `More than ${shown} ${what}, which is the limit. ${mend}`, {
    what,
    limit
  });
}
function outOfMemory() {
  return new F1Error(
    "out-of-memory",
    "WebAssembly ran out of memory. Check that the labels are classes rather than row ids, or work in smaller batches."
  );
}

// js/input/labels.js
var MAX_CLASSES = 5e6;
function tooManyClasses() {
  return tooLarge("classes", MAX_CLASSES, "Check that these are labels rather than row ids.");
}
function placeOf(argument, position) {
  return position === void 0 ? argument : `${argument}[${position}]`;
}
function toLabel(value, argument, position) {
  if (typeof value === "string") return value;
  if (typeof value === "boolean" || typeof value === "bigint" || Number.isInteger(value)) {
    const number = Number(value) + 0;
    return Number.isSafeInteger(number) ? number : BigInt(
      /** @type {number} */
      value
    );
  }
  const [code, mend] = whyNoLabel(value);
  const message = `${placeOf(argument, position)} is ${show(value)}, ${mend}`;
  throw new F1Error(code, message, { argument, position, value });
}
function whyNoLabel(value) {
  if (value === null || value === void 0 || Number.isNaN(value)) {
    return ["missing-label", "which is no label. Leave the row out, or give it a class."];
  }
  if (Number.isFinite(value)) {
    return [
      "looks-like-scores",
      "and labels are whole numbers. These look like scores: turn them into classes first, with a threshold or argmax."
    ];
  }
  return ["bad-label", "but a label is a whole number, a string or a boolean."];
}
function checkSameKind(label, place, other, otherPlace) {
  if (label === null || other === null || other === void 0) return;
  if (typeof label === "string" === (typeof other === "string")) return;
  throw new F1Error(
    "mixed-labels",
    `${place} is ${show(label)}, but ${otherPlace} is ${show(other)}: text never equals a number. Make all labels text (String) or all numbers (Number).`,
    { place, value: label, otherPlace, other }
  );
}
function toLabelList(list, { allowNull = false } = {}) {
  if (!isList(list) || list.length === 0) {
    const found = isList(list) ? "empty" : show(list);
    throw new F1Error("bad-option", `labels is ${found}. Give an array of one class or more.`, {
      option: "labels"
    });
  }
  if (list.length > MAX_CLASSES) throw tooManyClasses();
  const labels = /* @__PURE__ */ new Set();
  let first = -1;
  for (let i = 0; i < list.length; i++) {
    const label = allowNull && list[i] === null ? null : toLabel(list[i], "labels", i);
    if (first < 0 && label !== null) first = i;
    if (typeof label !== typeof list[first]) {
      checkSameKind(label, placeOf("labels", i), list[first], placeOf("labels", first));
    }
    if (labels.has(label)) {
      throw new F1Error(
        "bad-option",
        `labels[${i}] repeats ${show(label)}. List each class once.`,
        {
          option: "labels"
        }
      );
    }
    labels.add(label);
  }
  return [...labels];
}
function isList(value) {
  return Array.isArray(value) || ArrayBuffer.isView(value) && "length" in value;
}
function compareLabels(left, right) {
  if (left === right) return 0;
  if (left === null || right === null) return left === null ? 1 : -1;
  if (typeof left !== "string" || typeof right !== "string") return left < right ? -1 : 1;
  let i = 0;
  while (left.charCodeAt(i) === right.charCodeAt(i)) i++;
  return (left.codePointAt(i) ?? -1) - (right.codePointAt(i) ?? -1);
}

// js/input/options.js
var OTHER_NAMES = /* @__PURE__ */ new Map([
  ["positive", "posLabel"],
  ["weight", "sampleWeight"],
  ["weights", "sampleWeight"],
  ["avg", "average"],
  ["classes", "labels"],
  ["normalise", "normalize"]
]);
var plain = (name) => name.toLowerCase().replace(/[_-]/g, "");
function checkOptions(options, known) {
  if (options === void 0) return {};
  if (typeof options !== "object" || options === null || Symbol.iterator in options) {
    throw new F1Error(
      "bad-option",
      `The options are ${show(options)}. Give an object, with any of: ${known.join(", ")}.`
    );
  }
  for (const name in options) {
    if (!known.includes(name)) throw unknownOption(name, known);
  }
  return options;
}
function unknownOption(name, known) {
  const given = plain(name);
  const likely = known.find(
    (option) => [given, `${given}s`].includes(plain(option)) || given === `${plain(option)}s` || option === OTHER_NAMES.get(given)
  );
  const hint = likely ? `: did you mean ${likely}?` : ".";
  return new F1Error(
    "unknown-option",
    `Unknown option ${show(name)}${hint} The options here are ${known.join(", ")}.`,
    { option: name, likely, known }
  );
}
function badOption(option, value, wanted) {
  return new F1Error("bad-option", `${option} is ${show(value)}. Give ${wanted}.`, {
    option,
    value
  });
}
function checkChoice(option, value, choices) {
  const choice = (
    /** @type {T} */
    value
  );
  if (choices.includes(choice)) return choice;
  throw badOption(option, value, `one of ${showAll(choices)}`);
}
function checkZeroDivision(value = 0) {
  return checkChoice("zeroDivision", value, [0, 1, Number.NaN]);
}

// js/wasm/metrics.js
import { base64 } from "../metrics-wasm.js";

// js/wasm/module.js
var MOST_BYTES_KEPT = 64 * 2 ** 20;
var Instance = class {
  #memory;
  #bytes;
  /** @type {number[]} */
  #borrowed = [];
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const refreshView = () => {
      this.#bytes = new Uint8Array(this.#memory.buffer);
    };
    const { exports } = new WebAssembly.Instance(module, {
      env: { emscripten_notify_memory_growth: refreshView }
    });
    this.c = /** @type {Functions} */
    exports;
    this.#memory = /** @type {WebAssembly.Memory} */
    exports.memory;
    this.#bytes = new Uint8Array(this.#memory.buffer);
    this.c._initialize();
  }
  /** The whole memory. Any C call that allocates may replace it, and so empty older views. */
  get bytes() {
    return this.#bytes;
  }
  /**
   * Memory that lasts until the enclosing `scope` ends.
   * @param {number} byteLength
   */
  allocate(byteLength) {
    const pointer = byteLength < 2 ** 31 ? this.c.malloc(byteLength || 1) : 0;
    if (pointer === 0) throw outOfMemory();
    this.#borrowed.push(pointer);
    return pointer;
  }
  /**
   * Allocates a copy of an array.
   * @param {ArrayBufferView} array
   */
  copyIn(array) {
    const pointer = this.allocate(array.byteLength);
    this.#bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), pointer);
    return pointer;
  }
  /**
   * A JavaScript-owned copy of doubles in memory.
   * @param {number} pointer
   * @param {number} length
   */
  copyOut(pointer, length) {
    return new Float64Array(this.#bytes.buffer, pointer, length).slice();
  }
  /**
   * Runs `work`, then frees what it allocated.
   * @template T
   * @param {(wasm: Instance) => T} work
   */
  scope(work) {
    const outer = this.#borrowed.length;
    try {
      return work(this);
    } finally {
      while (this.#borrowed.length > outer) this.c.free(this.#borrowed.pop() ?? 0);
    }
  }
};
var EmbeddedModule = class {
  #base64;
  /** @type {WebAssembly.Module | undefined} */
  #module;
  /** @type {Instance | undefined} */
  #shared;
  /** @param {string} base64 */
  constructor(base642) {
    this.#base64 = base642;
  }
  /** An instance of the caller's own, for state that outlives a call. */
  instantiate() {
    this.#module ??= new WebAssembly.Module(decode(this.#base64));
    try {
      return new Instance(this.#module);
    } catch (error) {
      throw error instanceof RangeError ? outOfMemory() : error;
    }
  }
  /**
   * Runs `work` on the shared instance, and frees what it allocated.
   * @template T
   * @param {(wasm: Instance) => T} work
   */
  run(work) {
    this.#shared ??= this.instantiate();
    const instance = this.#shared;
    try {
      return instance.scope(work);
    } finally {
      if (instance.bytes.length > MOST_BYTES_KEPT) this.#shared = void 0;
    }
  }
};
function decode(base642) {
  const binary = atob(base642);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

// js/wasm/metrics.js
var metrics = /* @__PURE__ */ new EmbeddedModule(base64);
var OUTCOME_LENGTH = 4;
var CELL_LENGTH = 2;
var NO_CLASS = 4294967295;
var METRICS = (
  /** @type {const} */
  ["precision", "recall", "specificity", "fbeta", "jaccard"]
);
var AVERAGES = ["micro", "macro", "weighted"];
var KAPPA_WEIGHTS = [void 0, "linear", "quadratic"];
var SHARES = (
  /** @type {const} */
  ["true", "pred", "all"]
);
function withOutcomes(outcomes, work) {
  return metrics.run((wasm) => work(wasm, wasm.copyIn(outcomes), outcomes.length / OUTCOME_LENGTH));
}
function withCells(cells, work) {
  return metrics.run((wasm) => work(wasm, wasm.copyIn(cells), cells.length / CELL_LENGTH));
}
function score(name, outcomes, ...rest) {
  return withOutcomes(outcomes, (wasm, pointer, count) => wasm.c[name](pointer, count, ...rest));
}
function scoreEach(name, outcomes, ...rest) {
  return withOutcomes(outcomes, (wasm, pointer, count) => {
    const results = wasm.allocate(count * 8);
    wasm.c[name](pointer, count, ...rest, results);
    const view = new Float64Array(wasm.bytes.buffer, results, count);
    const scores = new Array(count);
    for (let i = 0; i < count; i++) scores[i] = view[i];
    return scores;
  });
}
var classScores = (outcomes, metric, { beta = 1, zeroDivision }) => scoreEach("f1_class_scores", outcomes, METRICS.indexOf(metric), beta, zeroDivision);
var averageScore = (outcomes, metric, average, { beta = 1, zeroDivision }) => score(
  "f1_average_score",
  outcomes,
  METRICS.indexOf(metric),
  beta,
  zeroDivision,
  AVERAGES.indexOf(average)
);
var f1OfMacroAverages = (outcomes, zeroDivision) => score("f1_of_macro_averages", outcomes, zeroDivision);
var supports = (outcomes) => scoreEach("f1_support", outcomes);
var totalSupport = (outcomes) => score("f1_support", outcomes, 0);
var accuracy = (outcomes) => score("f1_accuracy", outcomes);
var hamming = (outcomes) => score("f1_hamming_loss", outcomes);
var balancedAccuracy = (outcomes, adjusted) => score("f1_balanced_accuracy", outcomes, Number(adjusted));
var matthews = (outcomes, zeroDivision) => score("f1_matthews", outcomes, zeroDivision);
var kappa = (outcomes, cells = new Float64Array(), weights = void 0) => withCells(
  cells,
  (_, pointer, count) => score("f1_kappa", outcomes, pointer, count, KAPPA_WEIGHTS.indexOf(weights))
);
var pickClasses = (outcomes, indexes) => withOutcomes(outcomes, (wasm, pointer, count) => {
  const picked = wasm.allocate(indexes.length * OUTCOME_LENGTH * 8);
  wasm.c.f1_pick_classes(pointer, count, wasm.copyIn(indexes), indexes.length, picked);
  return wasm.copyOut(picked, indexes.length * OUTCOME_LENGTH);
});
var outcomesOfCells = (cells, classCount) => withCells(cells, (wasm, pointer, count) => {
  const outcomes = wasm.allocate(classCount * OUTCOME_LENGTH * 8);
  wasm.c.f1_outcomes_of_cells(pointer, count, outcomes, classCount);
  return wasm.copyOut(outcomes, classCount * OUTCOME_LENGTH);
});
var mergeCells = (cells, newIndex) => withCells(cells, (wasm, pointer, count) => {
  const kept = newIndex ? wasm.c.f1_rename_cells(pointer, count, wasm.copyIn(newIndex)) : count;
  const countPointer = wasm.copyIn(Uint32Array.of(kept));
  if (wasm.c.f1_merge_cells(pointer, countPointer) !== 0) throw outOfMemory();
  const [merged] = new Uint32Array(wasm.bytes.buffer, countPointer, 1);
  return wasm.copyOut(pointer, merged * CELL_LENGTH);
});
var cellShares = (cells, outcomes, share) => withCells(cells, (wasm, pointer, count) => {
  wasm.c.f1_cell_shares(pointer, count, wasm.copyIn(outcomes), SHARES.indexOf(share));
  return wasm.copyOut(pointer, cells.length);
});

// js/wasm/counter.js
var ELEMENT_TYPES = (
  /** @type {const} */
  [
    Int8Array,
    Uint8Array,
    Int16Array,
    Uint16Array,
    Int32Array,
    Uint32Array,
    BigInt64Array,
    BigUint64Array,
    Float32Array,
    Float64Array
  ]
);
var FAULTS = (
  /** @type {const} */
  ["yTrue", "yPred", "sampleWeight", "classes"]
);
var WINDOW_BYTES = 65536;
function countFeeds({ truth, predicted, weights }, rowCount, keepCells) {
  return metrics.run((wasm) => {
    const feeds = weights ? [truth, predicted, weights] : [truth, predicted];
    const widest = Math.max(truth.type.BYTES_PER_ELEMENT, predicted.type.BYTES_PER_ELEMENT);
    const step = Math.min(rowCount, WINDOW_BYTES / widest);
    const pointers = feeds.map(({ type }) => wasm.allocate(step * type.BYTES_PER_ELEMENT));
    const truthType = ELEMENT_TYPES.indexOf(truth.type);
    const predictedType = ELEMENT_TYPES.indexOf(predicted.type);
    const counter = wasm.c.f1_counter_new(Number(keepCells), Math.min(rowCount, 2 ** 31));
    if (counter === 0) throw outOfMemory();
    try {
      let windows = [];
      for (let start = 0; start < rowCount; start += step) {
        if (!windows[0]?.length) {
          const buffer = (
            /** @type {ArrayBuffer} */
            wasm.bytes.buffer
          );
          windows = feeds.map(({ type }, i) => new type(buffer, pointers[i], step));
        }
        const end = Math.min(start + step, rowCount);
        for (let i = 0; i < feeds.length; i++) {
          if (feeds[i].fill(windows[i], start, end) === false)
            return { fault: FAULTS[i], row: start };
        }
        const status = wasm.c.f1_counter_add(
          counter,
          pointers[0],
          truthType,
          pointers[1],
          predictedType,
          pointers[2] ?? 0,
          end - start
        );
        if (status > FAULTS.length) throw outOfMemory();
        if (status > 0) {
          return { fault: FAULTS[status - 1], row: Number(wasm.c.f1_counter_rows(counter)) };
        }
      }
      return readCounts(wasm, counter);
    } finally {
      wasm.c.f1_counter_free(counter);
    }
  });
}
function readCounts(wasm, counter) {
  const fieldCount = 5;
  const counts = wasm.allocate(fieldCount * 4);
  const status = wasm.c.f1_counter_read(counter, counts);
  if (status > FAULTS.length) throw outOfMemory();
  if (status > 0) return { fault: FAULTS[status - 1], row: 0 };
  const { buffer } = wasm.bytes;
  const fields = new Uint32Array(buffer, counts, fieldCount);
  const classCount = fields[0];
  const ids = new BigInt64Array(buffer, fields[1], classCount);
  const labels = [];
  for (let i = 0; i < classCount; i++) {
    const label = Number(ids[i]);
    labels.push(Number.isSafeInteger(label) ? label : ids[i]);
  }
  return {
    labels,
    outcomes: wasm.copyOut(fields[2], classCount * OUTCOME_LENGTH),
    cells: wasm.copyOut(fields[4], fields[3] * CELL_LENGTH)
  };
}

// js/input/columns.js
var WINDOW_TYPES = new Map([
  ...ELEMENT_TYPES.map((type) => (
    /** @type {const} */
    [String(type.name), type]
  )),
  ["Uint8ClampedArray", Uint8Array],
  ["Float16Array", Float32Array]
]);
function windowTypeOf(column) {
  return WINDOW_TYPES.get(
    /** @type {Int8Array} */
    column[Symbol.toStringTag]
  );
}
function toColumn(input, argument) {
  if (isList(input)) return isList(input[0]) ? unwrapRows(input, argument) : input;
  const { data, columns } = Object(input);
  if (isList(data) && columns === 1) return data;
  throw new F1Error(
    "bad-input",
    `${argument} is ${show(input)}. Give an array or a typed array, with one value a row.`,
    { argument }
  );
}
function unwrapRows(rows, argument) {
  return Array.from(rows, (row, position) => {
    if (isList(row) && row.length === 1) return row[0];
    const found = isList(row) ? `has ${row.length} values` : `is ${show(row)}`;
    throw new F1Error(
      "bad-input",
      `${placeOf(argument, position)} ${found}, where a row of one value is needed. Turn one-hot rows or class scores into labels first, with argmax.`,
      { argument, position }
    );
  });
}
function typedFeed(column, type) {
  const array = (
    /** @type {Int8Array} */
    column
  );
  return {
    type,
    fill: (window, start, end) => window.set(end - start === array.length ? array : array.subarray(start, end))
  };
}
function copySmallIntegers(column, window, start, end) {
  for (let row = start; row < end; row++) {
    const value = column[row];
    if (typeof value === "number" && (value | 0) === value) window[row - start] = value;
    else if (typeof value === "boolean") window[row - start] = Number(value);
    else return false;
  }
  return true;
}
function numberFeed(column) {
  const type = windowTypeOf(column);
  return type ? typedFeed(column, type) : { type: Int32Array, fill: copySmallIntegers.bind(null, column) };
}
function copyWeights(column, window, start, end) {
  for (let row = start; row < end; row++) {
    const value = column[row];
    if (typeof value === "number") window[row - start] = value;
    else if (typeof value === "boolean" || typeof value === "bigint")
      window[row - start] = Number(value);
    else window[row - start] = NaN;
  }
}
function weightFeed(column) {
  return windowTypeOf(column) && typeof column[0] === "number" ? typedFeed(column, Float64Array) : { type: Float64Array, fill: copyWeights.bind(null, column) };
}
function codedFeeds(yTrue, yPred) {
  const labels = [];
  const codes = /* @__PURE__ */ new Map();
  let truthCodes;
  const enter = (value, argument, row) => {
    const label = toLabel(value, argument, row);
    if (typeof label !== typeof yTrue[0]) {
      checkSameKind(label, placeOf(argument, row), yTrue[0], "yTrue[0]");
    }
    if (labels.length === MAX_CLASSES && !codes.has(label)) throw tooManyClasses();
    const code = (label === value ? void 0 : codes.get(label)) ?? labels.push(label) - 1;
    codes.set(label, code);
    if (label !== value) codes.set(value, code);
    return code;
  };
  const fillTruth = (window, start, end) => {
    truthCodes = window;
    for (let row = start; row < end; row++) {
      const value = yTrue[row];
      window[row - start] = codes.get(value) ?? enter(value, "yTrue", row);
    }
  };
  const fillPredicted = (window, start, end) => {
    for (let row = start; row < end; row++) {
      const value = yPred[row];
      window[row - start] = value === yTrue[row] ? truthCodes[row - start] : codes.get(value) ?? enter(value, "yPred", row);
    }
  };
  return {
    truth: { type: Int32Array, fill: fillTruth },
    predicted: { type: Int32Array, fill: fillPredicted },
    labels
  };
}

// js/tally.js
var MAX_TOTAL_WEIGHT = 1e300;
function tally(yTrue, yPred, { sampleWeight, keepCells = false, allowWeightless = false }) {
  const columns = {
    yTrue: toColumn(yTrue, "yTrue"),
    yPred: toColumn(yPred, "yPred"),
    sampleWeight: sampleWeight == null ? void 0 : toColumn(sampleWeight, "sampleWeight")
  };
  checkLengths(columns);
  const isText = typeof columns.yTrue[0] === "string";
  const counted = (isText ? null : tallyNumbers(columns, keepCells)) ?? tallyCoded(columns, keepCells);
  if (columns.sampleWeight) {
    const total = totalSupport(counted.outcomes);
    checkTotalWeight(total);
    if (total === 0 && !allowWeightless) {
      throw new F1Error("bad-weight", "Every sampleWeight is 0. Give at least one row a weight.");
    }
  }
  return counted;
}
function checkTotalWeight(total) {
  if (!(total <= MAX_TOTAL_WEIGHT)) {
    throw tooLarge("in total weight", MAX_TOTAL_WEIGHT, "Scale the weights down.");
  }
}
function checkLengths({ yTrue, yPred, sampleWeight = yTrue }) {
  if (yPred.length !== yTrue.length || sampleWeight.length !== yTrue.length) {
    const [argument, { length }] = yPred.length === yTrue.length ? ["sampleWeight", sampleWeight] : ["yPred", yPred];
    throw new F1Error(
      "unequal-lengths",
      `yTrue has ${yTrue.length} rows but ${argument} has ${length}. Give one value a row in each.`,
      { argument, lengths: [yTrue.length, length] }
    );
  }
  if (yTrue.length === 0) {
    throw new F1Error("no-rows", "yTrue and yPred are empty. Give at least one row.");
  }
}
function tallyNumbers(columns, keepCells) {
  const { yTrue, yPred, sampleWeight } = columns;
  const feeds = {
    truth: numberFeed(yTrue),
    predicted: numberFeed(yPred),
    weights: sampleWeight && weightFeed(sampleWeight)
  };
  const counted = countFeeds(feeds, yTrue.length, keepCells);
  if (!("fault" in counted)) return counted;
  if (counted.fault === "yTrue" || counted.fault === "yPred") return null;
  throw refusalError(counted, columns);
}
function tallyCoded(columns, keepCells) {
  const { yTrue, yPred, sampleWeight } = columns;
  const { truth, predicted, labels } = codedFeeds(yTrue, yPred);
  const weights = sampleWeight && weightFeed(sampleWeight);
  const counted = countFeeds({ truth, predicted, weights }, yTrue.length, keepCells);
  if ("fault" in counted) throw refusalError(counted, columns);
  const unsorted = { ...counted, labels };
  const sorted = [...labels].sort(compareLabels);
  return {
    labels: sorted,
    outcomes: outcomesFor(unsorted, sorted),
    cells: keepCells ? cellsFor(unsorted, sorted) : counted.cells
  };
}
function refusalError({ fault, row }, { sampleWeight }) {
  if (fault === "classes") return tooManyClasses();
  const value = sampleWeight?.[row];
  return new F1Error(
    "bad-weight",
    `sampleWeight[${row}] is ${show(value)}. Give each row a finite number, 0 or more.`,
    { argument: "sampleWeight", position: row, value }
  );
}
function indexesOf(wanted, labels) {
  const indexOf = /* @__PURE__ */ new Map();
  for (let i = 0; i < labels.length; i++) indexOf.set(labels[i], i);
  const indexes = new Uint32Array(wanted.length);
  for (let i = 0; i < wanted.length; i++) indexes[i] = indexOf.get(wanted[i]) ?? NO_CLASS;
  return indexes;
}
function checkListFits(wanted, labels) {
  const position = wanted.findIndex((label) => label !== null);
  const known = labels.find((label) => label !== null);
  checkSameKind(
    wanted[position] ?? null,
    placeOf("labels", position),
    known,
    "a class in the data"
  );
}
function outcomesFor({ labels, outcomes }, wanted) {
  checkListFits(wanted, labels);
  return pickClasses(outcomes, indexesOf(wanted, labels));
}
function cellsFor({ labels, cells }, wanted) {
  checkListFits(wanted, labels);
  return mergeCells(cells, indexesOf(labels, wanted));
}

// js/class-scores.js
var AVERAGES2 = (
  /** @type {const} */
  ["binary", "micro", "macro", "weighted", "samples", "none"]
);
var OPTIONS = ["average", "labels", "posLabel", "sampleWeight", "zeroDivision"];
var BETA_OPTIONS = [...OPTIONS, "beta"];
function precisionScore(yTrue, yPred, options) {
  return scoreLabels("precision", yTrue, yPred, options);
}
function recallScore(yTrue, yPred, options) {
  return scoreLabels("recall", yTrue, yPred, options);
}
function specificityScore(yTrue, yPred, options) {
  return scoreLabels("specificity", yTrue, yPred, options);
}
function f1Score(yTrue, yPred, options) {
  return scoreLabels("fbeta", yTrue, yPred, options);
}
function fbetaScore(yTrue, yPred, options) {
  const given = checkOptions(options, BETA_OPTIONS);
  return prepare(yTrue, yPred, given, checkBeta(given.beta), "binary").score("fbeta");
}
function jaccardScore(yTrue, yPred, options) {
  return scoreLabels("jaccard", yTrue, yPred, options);
}
function precisionRecallFscoreSupport(yTrue, yPred, options) {
  const given = checkOptions(options, BETA_OPTIONS);
  const { score: score2, support } = prepare(yTrue, yPred, given, checkBeta(given.beta ?? 1), "none");
  return {
    precision: score2("precision"),
    recall: score2("recall"),
    fscore: score2("fbeta"),
    support: (
      /** @type {A extends 'none' ? number[] : null} */
      support()
    )
  };
}
function multilabelConfusionMatrix(yTrue, yPred, options) {
  const given = checkOptions(options, ["labels", "sampleWeight"]);
  const { outcomes } = prepare(yTrue, yPred, given, 1, "none");
  return Array.from({ length: outcomes.length / OUTCOME_LENGTH }, (_, i) => {
    const [tp, fp, fn, tn] = outcomes.subarray(i * OUTCOME_LENGTH);
    return [
      [tn, fp],
      [fn, tp]
    ];
  });
}
function scoreLabels(metric, yTrue, yPred, options) {
  return prepare(yTrue, yPred, checkOptions(options, OPTIONS), 1, "binary").score(metric);
}
function prepare(yTrue, yPred, options, beta, defaultAverage) {
  const { average: givenAverage = defaultAverage, labels, posLabel, sampleWeight } = options;
  const average = checkAverage(givenAverage, posLabel);
  const settings = { beta, zeroDivision: checkZeroDivision(options.zeroDivision) };
  const listed = labels == null ? void 0 : toLabelList(labels);
  const counted = tally(yTrue, yPred, { sampleWeight });
  const wanted = average === "binary" ? [positiveClass(counted.labels, posLabel)] : listed;
  const outcomes = wanted ? outcomesFor(counted, wanted) : counted.outcomes;
  return {
    outcomes,
    support: () => average === "none" ? supports(outcomes) : null,
    /** @param {Metric} metric */
    score: (metric) => (
      /** @type {Score<A>} */
      average === "none" ? classScores(outcomes, metric, settings) : (
        // The micro average of one class is that class's score.
        averageScore(outcomes, metric, average === "binary" ? "micro" : average, settings)
      )
    )
  };
}
function checkAverage(value, posLabel) {
  const average = checkChoice("average", value, AVERAGES2);
  if (average === "samples") {
    throw badOption("average", average, '"micro", "macro" or "weighted" for one label a row');
  }
  if (posLabel != null && average !== "binary") {
    throw new F1Error(
      "bad-option",
      `posLabel is ${show(posLabel)}, but average ${show(average)} would ignore it. Leave it out, or score that class alone with labels: [${show(posLabel)}].`,
      { option: "posLabel", value: posLabel }
    );
  }
  return average;
}
function checkBeta(beta) {
  if (typeof beta === "number" && beta >= 0) return beta;
  throw badOption("beta", beta, "a number, 0 or more: 2 favours recall, 0.5 precision");
}
function positiveClass(classes, posLabel) {
  if (classes.length > 2) {
    throw new F1Error(
      "not-binary",
      `average is "binary", but there are ${classes.length} classes: ${showAll(classes)}. Set average to "macro", "micro", "weighted" or "none".`,
      { classCount: classes.length }
    );
  }
  const positive = toLabel(posLabel ?? 1, "posLabel");
  if (posLabel != null) checkSameKind(positive, "posLabel", classes[0], "a class in the data");
  const mayBeAbsent = classes.length < 2 && (posLabel != null || typeof classes[0] !== "string");
  if (mayBeAbsent || classes.includes(positive)) return positive;
  throw new F1Error(
    "unknown-label",
    `posLabel is ${show(positive)}${posLabel == null ? " by default" : ""}, but the classes are ${showAll(classes)}. Set posLabel to the positive class, or choose another average.`,
    { option: "posLabel", value: positive, classes }
  );
}

// js/cell-log.js
var FEWEST_CELLS = 256;
var WORTH_MERGING = 8192;
function forEachCell(cells, visit) {
  const indexes = new Uint32Array(cells.buffer, cells.byteOffset, cells.length * 2);
  for (let at = 0; at < cells.length; at += CELL_LENGTH) {
    visit(indexes[2 * at], indexes[2 * at + 1], cells[at + 1]);
  }
}
var CellLog = class {
  /** @type {Cells} */
  #doubles;
  #indexes;
  #length;
  /** @param {Cells} [cells] The first cells; the log keeps the array. */
  constructor(cells = new Float64Array()) {
    this.#doubles = cells;
    this.#indexes = new Uint32Array(cells.buffer);
    this.#length = cells.length;
  }
  /** The same position may occur more than once. */
  get cells() {
    return this.#doubles.subarray(0, this.#length);
  }
  /**
   * Makes sure that this many calls of `add` cannot fail.
   * @param {number} cellCount
   */
  reserve(cellCount) {
    const needed = cellCount * CELL_LENGTH;
    if (this.#length + needed <= this.#doubles.length) return;
    const kept = this.#length < WORTH_MERGING ? this.cells : mergeCells(this.cells);
    this.#doubles = new Float64Array(2 * kept.length + needed + FEWEST_CELLS);
    this.#doubles.set(kept);
    this.#indexes = new Uint32Array(this.#doubles.buffer);
    this.#length = kept.length;
  }
  /**
   * @param {number} trueIndex
   * @param {number} predIndex
   * @param {number} count
   */
  add(trueIndex, predIndex, count) {
    this.reserve(1);
    const at = this.#length;
    this.#indexes[2 * at] = trueIndex;
    this.#indexes[2 * at + 1] = predIndex;
    this.#doubles[at + 1] = count;
    this.#length += CELL_LENGTH;
  }
};

// js/matrix-forms.js
var JSON_VERSION = 1;
var badMatrix = (message) => new F1Error("bad-matrix", message);
var PartBuilder = class {
  #log = new CellLog();
  #hasShares = false;
  /**
   * @param {number} trueIndex
   * @param {number} predIndex
   * @param {unknown} value
   * @param {() => string} place
   */
  add(trueIndex, predIndex, value, place) {
    const count = typeof value === "bigint" ? Number(value) : value;
    if (typeof count !== "number" || !(count >= 0 && count < Infinity)) {
      throw badMatrix(
        `${place()} is ${show(value)}. Give a count or a share: a number, 0 or more.`
      );
    }
    this.#hasShares ||= !Number.isInteger(count);
    if (count > 0) this.#log.add(trueIndex, predIndex, count);
  }
  /**
   * @param {Label[]} labels
   * @returns {Part}
   */
  finish(labels) {
    return { kind: this.#hasShares ? "weights" : "counts", labels, cells: this.#log.cells };
  }
};
function partOfArray(rows, labels) {
  if (!isList(rows) || rows.length === 0) {
    const found = isList(rows) ? "empty" : show(rows);
    throw badMatrix(`rows is ${found}. Give an array of rows, one for each true class.`);
  }
  const size = rows.length;
  const classes = labels == null ? Array.from(rows, (_, i) => i) : toLabelList(labels, { allowNull: true });
  if (classes.length !== size) {
    throw badMatrix(`labels names ${classes.length} classes, but the matrix has ${size} rows.`);
  }
  const builder = new PartBuilder();
  for (let i = 0; i < size; i++) {
    const row = rows[i];
    if (!isList(row) || row.length !== size) {
      const found = isList(row) ? `has ${row.length} cells` : `is ${show(row)}`;
      throw badMatrix(
        `rows[${i}] ${found}. The matrix must be square: give each row ${size} cells.`
      );
    }
    for (let j = 0; j < size; j++) builder.add(i, j, row[j], () => `rows[${i}][${j}]`);
  }
  return checkNoNullTruth(builder.finish(classes));
}
function partOfCounts(counts) {
  const names = (
    /** @type {const} */
    ["tn", "fp", "fn", "tp"]
  );
  const given = checkOptions(counts, names);
  const builder = new PartBuilder();
  for (const [cell, name] of names.entries()) {
    builder.add(cell >> 1, cell & 1, given[name], () => name);
  }
  return builder.finish([0, 1]);
}
function checkNoNullTruth(part) {
  forEachCell(part.cells, (trueIndex) => {
    if (part.labels[trueIndex] !== null) return;
    throw badMatrix('The label null stands for "no prediction", so it cannot have true rows.');
  });
  return part;
}
function spellsLargeNumbers(labels) {
  const texts = Array.from(labels).filter((label) => typeof label === "string");
  return texts.length > 0 && texts.every((text) => /^-?[1-9]\d*$/.test(text) && !Number.isSafeInteger(Number(text)));
}
function partToJSON({ kind, labels, cells }) {
  const json = {
    version: JSON_VERSION,
    kind,
    labels: labels.map((label) => typeof label === "bigint" ? String(label) : label),
    cells: []
  };
  forEachCell(
    cells,
    (trueIndex, predIndex, count) => json.cells.push([trueIndex, predIndex, count])
  );
  if (spellsLargeNumbers(labels)) json.textLabels = true;
  return json;
}
function partOfJSON(value) {
  if (typeof value !== "object" || value === null) {
    throw badMatrix(
      `The matrix is ${show(value)}. Give what toJSON returned; JSON.parse text first.`
    );
  }
  const { version, kind, labels, cells, textLabels } = (
    /** @type {Record<string, unknown>} */
    value
  );
  if (version !== JSON_VERSION) {
    throw badMatrix(
      `The matrix's version is ${show(version)}; this release reads ${JSON_VERSION}.`
    );
  }
  if (kind !== "counts" && kind !== "weights") {
    throw badMatrix(`The matrix's kind is ${show(kind)}, but must be "counts" or "weights".`);
  }
  if (!Array.isArray(labels) || !Array.isArray(cells)) {
    throw badMatrix("The matrix needs the arrays labels and cells, as toJSON writes them.");
  }
  const exact = textLabels !== true && spellsLargeNumbers(labels) ? labels.map((label) => typeof label === "string" ? BigInt(label) : label) : labels;
  const classes = exact.length === 0 ? [] : toLabelList(exact, { allowNull: true });
  const isClass = (index) => Number.isInteger(index) && index >= 0 && index < classes.length;
  const builder = new PartBuilder();
  for (const [i, cell] of cells.entries()) {
    if (!Array.isArray(cell) || cell.length !== 3 || !isClass(cell[0]) || !isClass(cell[1])) {
      throw badMatrix(
        `cells[${i}] must be [trueIndex, predIndex, count], with indexes below ${classes.length}.`
      );
    }
    builder.add(cell[0], cell[1], cell[2], () => `The count of cells[${i}]`);
  }
  const part = builder.finish(classes);
  if (kind === "counts" && part.kind !== kind) {
    throw badMatrix('The kind is "counts", but a cell is not a whole number. Use "weights".');
  }
  return checkNoNullTruth({ ...part, kind });
}

// js/report-notes.js
var ZERO_BY_ZERO = (
  /** @type {const} */
  [
    ["precision", "undefined-precision", "Precision", "never predicted"],
    ["recall", "undefined-recall", "Recall", "never the true class"],
    ["specificity", "undefined-specificity", "Specificity", "the true class of every row"],
    ["fbeta", "undefined-f1", "F1", "in no row at all"]
  ]
);
function reportNotes(facts) {
  return [predictedOnly, undefinedScores, classesLeftOut, undefinedAgreement].flatMap(
    (notesOn) => notesOn(facts)
  );
}
var undefinedScores = ({ classes, outcomes, zeroDivision }) => ZERO_BY_ZERO.flatMap(([metric, code, name, reason]) => {
  const scores = classScores(outcomes, metric, { zeroDivision: NaN });
  const labels = classes.filter((_, i) => Number.isNaN(scores[i])).map(({ label }) => label);
  if (labels.length === 0) return [];
  const effect = Number.isNaN(zeroDivision) ? "is left out" : `counts as ${zeroDivision}`;
  const message = `${name} is 0/0 for ${showAll(labels)} (${reason}) and ${effect}.`;
  return [{ code, message, details: { labels, zeroDivision } }];
});
var predictedOnly = ({ counted, classes, zeroDivision }) => {
  const isOnlyPredicted = ({ support, fp }) => support === 0 && fp > 0;
  const labels = classes.filter(isOnlyPredicted).map(({ label }) => label);
  if (labels.length === 0) return [];
  const others = classes.filter((one) => !isOnlyPredicted(one)).map(({ label }) => label);
  const macroF1 = averageScore(outcomesFor(counted, others), "fbeta", "macro", { zeroDivision });
  const [verb, each, them] = labels.length > 1 ? ["are", "Each", "them"] : ["is", "It", "it"];
  const without = Number.isNaN(macroF1) ? "" : `; without ${them}, macro F1 is ${macroF1.toFixed(4)}`;
  const message = `${showAll(labels)} ${verb} predicted but never true. ${each} counts in the macro mean with an F1 of 0${without}.`;
  return [{ code: "predicted-only", message, details: { labels, macroF1 } }];
};
var classesLeftOut = ({ leftOut }) => {
  const labels = leftOut.filter((label) => label !== null);
  if (labels.length === 0) return [];
  const message = `The averages leave out ${showAll(labels)}, so micro F1 need not equal accuracy. Accuracy, MCC and kappa take every row.`;
  return [{ code: "classes-left-out", message, details: { labels } }];
};
var undefinedAgreement = ({ counted }) => {
  const notes = [];
  if (Number.isNaN(matthews(counted.outcomes, NaN))) {
    const message = "MCC is 0/0 (one side has a single class) and counts as 0.";
    notes.push({ code: "undefined-mcc", message, details: {} });
  }
  if (Number.isNaN(kappa(counted.outcomes))) {
    const message = "Kappa is 0/0 (both sides have one and the same class) and has no value.";
    notes.push({ code: "undefined-kappa", message, details: {} });
  }
  return notes;
};

// js/report.js
function classificationReport(yTrue, yPred, options) {
  const given = checkOptions(options, ["labels", "sampleWeight", "zeroDivision"]);
  return buildReport(tally(yTrue, yPred, given), given);
}
function buildReport(counted, options) {
  const zeroDivision = checkZeroDivision(options.zeroDivision);
  const listed = options.labels == null ? counted.labels : toLabelList(options.labels, { allowNull: true });
  const labels = listed.filter((label) => label !== null);
  if (labels.length === 0) throw badOption("labels", null, "at least one class");
  const takesAll = listed === counted.labels && labels.length === listed.length;
  const outcomes = takesAll ? counted.outcomes : outcomesFor(counted, labels);
  const averaged = new Set(takesAll ? [] : (
    /** @type {Label[]} */
    labels
  ));
  const leftOut = takesAll ? [] : counted.labels.filter((label) => !averaged.has(label));
  const averages = (average) => ({
    precision: averageScore(outcomes, "precision", average, { zeroDivision }),
    recall: averageScore(outcomes, "recall", average, { zeroDivision }),
    f1: averageScore(outcomes, "fbeta", average, { zeroDivision }),
    support: totalSupport(outcomes)
  });
  const classes = classReports(labels, outcomes, zeroDivision);
  return {
    total: totalSupport(counted.outcomes),
    accuracy: accuracy(counted.outcomes),
    balancedAccuracy: balancedAccuracy(counted.outcomes, false),
    mcc: matthews(counted.outcomes, 0),
    kappa: kappa(counted.outcomes),
    classes,
    micro: averages("micro"),
    macro: averages("macro"),
    weighted: averages("weighted"),
    f1OfMacroAverages: f1OfMacroAverages(outcomes, zeroDivision),
    microIsAccuracy: leftOut.length === 0,
    notes: reportNotes({ counted, classes, outcomes, leftOut, zeroDivision })
  };
}
function classReports(labels, outcomes, zeroDivision) {
  const support = supports(outcomes);
  const precision = classScores(outcomes, "precision", { zeroDivision });
  const recall = classScores(outcomes, "recall", { zeroDivision });
  const specificity = classScores(outcomes, "specificity", { zeroDivision });
  const f1 = classScores(outcomes, "fbeta", { zeroDivision });
  return labels.map((label, i) => ({
    label,
    tp: outcomes[i * OUTCOME_LENGTH],
    fp: outcomes[i * OUTCOME_LENGTH + 1],
    fn: outcomes[i * OUTCOME_LENGTH + 2],
    tn: outcomes[i * OUTCOME_LENGTH + 3],
    support: support[i],
    precision: precision[i],
    recall: recall[i],
    specificity: specificity[i],
    f1: f1[i]
  }));
}

// js/confusion-matrix.js
var MAX_DENSE_CLASSES = 1e4;
var ConfusionMatrix = class _ConfusionMatrix {
  /**
   * The index of each class in the log, in order of arrival.
   * @type {Map<Label, number>}
   */
  #indexOf = /* @__PURE__ */ new Map();
  /** @type {Set<Label>} */
  #listed = /* @__PURE__ */ new Set();
  #log = new CellLog();
  /** @type {MatrixJSON['kind']} */
  #kind = "counts";
  #total = 0;
  /**
   * The counts in the order of `labels`, until the next change.
   * @type {Tally | undefined}
   */
  #settled;
  /**
   * An empty matrix.
   * @param {{ labels?: ArrayLike<LabelInput> }} [options] `labels` come first, in this order, even
   *   if no row has them.
   */
  constructor(options) {
    const { labels } = checkOptions(options, ["labels"]);
    if (labels == null) return;
    const listed = toLabelList(labels);
    this.#absorb({ kind: "counts", labels: listed, cells: new Float64Array() }, listed);
  }
  /**
   * From a finished square table, with truth in rows.
   *
   * @example
   * ConfusionMatrix.fromArray([[5, 1], [2, 4]], { labels: ['cat', 'dog'] }).report().accuracy; // 0.75
   * @param {ArrayLike<ArrayLike<number | bigint>>} rows Counts, or shares of all rows.
   * @param {{ labels?: ArrayLike<LabelInput | null> }} [options] `labels` default to 0, 1, 2, …
   */
  static fromArray(rows, options) {
    const { labels } = checkOptions(options, ["labels"]);
    const part = partOfArray(rows, labels);
    return new _ConfusionMatrix().#absorb(part, labels == null ? [] : part.labels);
  }
  /**
   * From the four outcomes of a binary task, as counts or shares. Class 1 is the positive one.
   *
   * @example
   * ConfusionMatrix.fromCounts({ tp: 30, fp: 10, fn: 20, tn: 40 }).report().classes[1].f1; // 0.6667
   * @param {{ tp: number, fp: number, fn: number, tn: number }} counts
   */
  static fromCounts(counts) {
    return new _ConfusionMatrix().#absorb(partOfCounts(counts), []);
  }
  /**
   * From what `toJSON` returned, in this release or an earlier one.
   * @param {unknown} value
   */
  static fromJSON(value) {
    const part = partOfJSON(value);
    const isSorted = part.labels.every(
      (label, i) => i === 0 || compareLabels(part.labels[i - 1], label) < 0
    );
    return new _ConfusionMatrix().#absorb(part, isSorted ? [] : part.labels);
  }
  /**
   * The classes: the listed ones in their order, then any others seen, sorted.
   * @returns {Label[]}
   */
  get labels() {
    const others = [...this.#indexOf.keys()].filter((label) => !this.#listed.has(label));
    return [...this.#listed].concat(others.sort(compareLabels));
  }
  /**
   * Adds a batch of rows. It may bring new classes. A batch that is refused changes nothing.
   * @param {Labels} yTrue The true label of each row.
   * @param {Labels} yPred The predicted label of each row.
   * @param {{ sampleWeight?: Weights }} [options]
   */
  update(yTrue, yPred, options) {
    const { sampleWeight } = checkOptions(options, ["sampleWeight"]);
    const counting = { sampleWeight, keepCells: true, allowWeightless: true };
    const kind = sampleWeight == null ? "counts" : "weights";
    return this.#absorb({ ...tally(yTrue, yPred, counting), kind }, []);
  }
  /**
   * Adds another matrix's rows to this one, pairing classes by label. The other stays as it is.
   * @param {ConfusionMatrix} other
   */
  merge(other) {
    if (!(other instanceof _ConfusionMatrix)) {
      throw new F1Error(
        "bad-input",
        `merge was given ${show(other)}. Give a ConfusionMatrix; ConfusionMatrix.fromJSON revives a stored one.`
      );
    }
    return this.#absorb({ ...other.#settle(), kind: other.#kind }, [...other.#listed]);
  }
  /**
   * The matrix as nested arrays, with truth in rows.
   * @param {{ labels?: ArrayLike<LabelInput | null>, normalize?: 'true' | 'pred' | 'all' }} [options]
   *   `labels` picks and orders the rows and columns. `normalize` gives shares of each row, of each
   *   column or of everything, taken before `labels` cuts any class away.
   * @returns {number[][]}
   */
  toArray(options) {
    const { labels, normalize } = checkOptions(options, ["labels", "normalize"]);
    const wanted = labels == null ? void 0 : toLabelList(labels, { allowNull: true });
    const size = wanted?.length ?? this.#indexOf.size;
    if (size > MAX_DENSE_CLASSES) {
      const mend = "Pick some with labels, or read the non-zero cells from toJSON().";
      throw tooLarge("classes as nested arrays", MAX_DENSE_CLASSES, mend);
    }
    const settled = this.#settle();
    let { cells } = settled;
    if (normalize != null) {
      cells = cellShares(cells, settled.outcomes, checkChoice("normalize", normalize, SHARES));
    }
    if (wanted) cells = cellsFor({ labels: settled.labels, cells }, wanted);
    const rows = Array.from({ length: size }, () => new Array(size).fill(0));
    forEachCell(cells, (trueIndex, predIndex, count) => {
      rows[trueIndex][predIndex] = count;
    });
    return rows;
  }
  /**
   * Every score of this matrix, averaged over all of `labels` unless the option picks some.
   * @param {ReportOptions} [options]
   * @returns {Report}
   */
  report(options) {
    const given = checkOptions(options, ["labels", "zeroDivision"]);
    if (this.#total === 0) {
      throw new F1Error("no-rows", "The matrix is empty. Add rows that weigh more than 0 first.");
    }
    return buildReport(this.#settle(), given);
  }
  /**
   * The non-zero cells, in a form to store or send. `JSON.stringify` calls it.
   * @returns {MatrixJSON}
   */
  toJSON() {
    return partToJSON({ ...this.#settle(), kind: this.#kind });
  }
  /**
   * @param {Part & Partial<Tally>} part With `outcomes`, it is merged and in order already.
   * @param {Label[]} listed
   */
  #absorb({ kind, labels, cells, outcomes }, listed) {
    const [first, second] = this.#indexOf.keys();
    checkSameKind(labels[0] ?? labels[1] ?? null, "A new label", first ?? second, "an earlier one");
    const newLabels = labels.filter((label) => !this.#indexOf.has(label));
    if (this.#indexOf.size + newLabels.length > MAX_CLASSES) throw tooManyClasses();
    const newKind = kind === "weights" ? kind : this.#kind;
    let total = this.#total;
    for (let at = 1; at < cells.length; at += CELL_LENGTH) total += cells[at];
    checkTotal(total, newKind);
    const isFirst = this.#indexOf.size === 0;
    if (!isFirst) this.#log.reserve(cells.length / CELL_LENGTH);
    for (const label of newLabels) this.#indexOf.set(label, this.#indexOf.size);
    for (const label of listed) this.#listed.add(label);
    if (isFirst) {
      this.#log = new CellLog(cells);
    } else {
      const indexes = labels.map((label) => (
        /** @type {number} */
        this.#indexOf.get(label)
      ));
      forEachCell(
        cells,
        (row, column, count) => this.#log.add(indexes[row], indexes[column], count)
      );
    }
    this.#kind = newKind;
    this.#total = total;
    this.#settled = isFirst && outcomes ? { labels, cells, outcomes } : void 0;
    return this;
  }
  /** @returns {Tally} */
  #settle() {
    if (this.#settled) return this.#settled;
    const { labels } = this;
    const cells = cellsFor({ labels: [...this.#indexOf.keys()], cells: this.#log.cells }, labels);
    this.#settled = { labels, cells, outcomes: outcomesOfCells(cells, labels.length) };
    this.#log = new CellLog(cells);
    this.#indexOf = new Map(labels.map((label, index) => [label, index]));
    return this.#settled;
  }
};
function checkTotal(total, kind) {
  if (kind === "counts" && total > Number.MAX_SAFE_INTEGER) {
    throw tooLarge("rows", Number.MAX_SAFE_INTEGER, "Give the cells as shares instead.");
  }
  checkTotalWeight(total);
}
function confusionMatrix(yTrue, yPred, options) {
  const { labels, sampleWeight } = checkOptions(options, ["labels", "sampleWeight"]);
  return new ConfusionMatrix({ labels }).update(yTrue, yPred, { sampleWeight });
}

// js/format/tables.js
function csvCell(text) {
  const isFormula = /^\s*[=+\-@＝＋－＠]/.test(text) && !/^[+-]?\d+(\.\d+)?$/.test(text);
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

// js/format/text.js
var WIDE = /[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;
function displayWidth(text) {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text) {
    if (/[\p{Mn}\p{Me}\p{Cf}]/u.test(character)) continue;
    width += WIDE.test(character) || /\p{Emoji_Presentation}/u.test(character) ? 2 : 1;
  }
  return width;
}
function alignRight(text, width) {
  return " ".repeat(Math.max(0, width - displayWidth(text))) + text;
}
function formatScore(value, digits) {
  if (value === null || Number.isNaN(value)) return "nan";
  const isTie = Math.abs(value * 2 ** (digits + 1)) % 2 === 1;
  const cut = value.toFixed(digits + 1).replace(/\.?5$/, "");
  return isTie && /[02468]$/.test(cut) ? cut : value.toFixed(digits);
}
function formatCount(count) {
  return String(Number.isInteger(count) ? count : Number(count.toPrecision(12)));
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
    ...[precision, recall, f1].map((score2) => formatScore(score2, digits)),
    formatCount(support)
  ];
  const accuracy2 = ["accuracy", "", "", formatScore(report.accuracy, digits)];
  return {
    header: ["class", "precision", "recall", "f1-score", "support"],
    groups: [
      report.classes.map((one) => row(one.label, one)),
      [
        report.microIsAccuracy ? [...accuracy2, formatCount(report.total)] : row("micro avg", report.micro),
        row("macro avg", report.macro),
        row("weighted avg", report.weighted)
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

// js/matrix-scores.js
function outcomesOf(yTrue, yPred, options) {
  return tally(yTrue, yPred, checkOptions(options, ["sampleWeight"])).outcomes;
}
function accuracyScore(yTrue, yPred, options) {
  return accuracy(outcomesOf(yTrue, yPred, options));
}
function hammingLoss(yTrue, yPred, options) {
  return hamming(outcomesOf(yTrue, yPred, options));
}
function matthewsCorrcoef(yTrue, yPred, options) {
  return matthews(outcomesOf(yTrue, yPred, options), 0);
}
function balancedAccuracyScore(yTrue, yPred, options) {
  const { sampleWeight, adjusted = false } = checkOptions(options, ["sampleWeight", "adjusted"]);
  checkChoice("adjusted", adjusted, [true, false]);
  return balancedAccuracy(tally(yTrue, yPred, { sampleWeight }).outcomes, adjusted);
}
function cohenKappaScore(yTrue, yPred, options) {
  const given = checkOptions(options, ["labels", "weights", "sampleWeight"]);
  const weights = given.weights == null ? void 0 : checkChoice(
    "weights",
    given.weights,
    /** @type {const} */
    ["linear", "quadratic"]
  );
  const listed = given.labels == null ? void 0 : toLabelList(given.labels);
  const keepCells = Boolean(listed ?? weights);
  const counted = tally(yTrue, yPred, { sampleWeight: given.sampleWeight, keepCells });
  if (listed) {
    const cells = cellsFor(counted, listed);
    return kappa(outcomesOfCells(cells, listed.length), cells, weights);
  }
  if (weights) checkEvenScale(counted.labels);
  return kappa(counted.outcomes, counted.cells, weights);
}
function checkEvenScale(classes) {
  const [first] = classes;
  if (typeof first === "number" && classes.at(-1) === first + classes.length - 1) return;
  throw new F1Error(
    "needs-labels",
    `Weighted kappa needs the order of the classes ${showAll(classes)}. Set labels to every step of the scale, lowest first.`,
    { classes }
  );
}
export {
  ConfusionMatrix,
  F1Error,
  accuracyScore,
  balancedAccuracyScore,
  classificationReport,
  cohenKappaScore,
  confusionMatrix,
  f1Score,
  fbetaScore,
  formatReport,
  hammingLoss,
  jaccardScore,
  matthewsCorrcoef,
  multilabelConfusionMatrix,
  precisionRecallFscoreSupport,
  precisionScore,
  recallScore,
  specificityScore
};
