// Tests whose inputs stand in the source as they look: below an opening backtick, indented by four.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read } from '../../js/read/index.js';
import { cellsOf } from './helpers.js';

const unindented = (input) =>
  typeof input === 'string' && input.startsWith('\n    ')
    ? input.slice(5).replaceAll('\n    ', '\n')
    : input;

/** One input, or two in an array. */
export function readShown(input, options) {
  if (!Array.isArray(input)) return read(unindented(input), options);
  const [yTrue, yPred] = input.map(unindented);
  return read({ yTrue, yPred }, options);
}

/** `cells` are the first model's, each as `truth>prediction:count`. `notes` are codes that must be given. */
export function reads(name, input, cells, { notes = [], ...options } = {}) {
  test(name, async () => {
    const result = await readShown(input, options);
    assert.deepEqual(cellsOf(result.models[0]), cells.toSorted());
    const codes = result.notes.map(({ code }) => code);
    for (const code of notes) assert.ok(codes.includes(code), `${code} is not among: ${codes}`);
  });
}

export function refuses(name, input, code, options) {
  test(`${name} is refused`, () => assert.rejects(readShown(input, options), { code }));
}
