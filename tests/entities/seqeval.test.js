// Expected values come from scripts/make-entity-cases.py.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { entitiesOf, entityReport } from '../../js/index.js';
import { assertClose, readFixture } from '../helpers/assert.js';

const CASES = readFixture('entities.jsonl').map(({ scheme, yTrue, yPred, ...expected }) => ({
  scheme: scheme ?? undefined,
  sides: [yTrue, yPred].map((side) => side.map((tags) => tags.split(' '))),
  ...expected,
}));

const row = (name, { precision, recall, f1, support }) => [name, precision, recall, f1, support];
const rowsOf = (report) => [
  ...report.classes.map((one) => row(one.label, one)),
  ...['micro', 'macro', 'weighted'].map((average) => row(`${average} avg`, report[average])),
];

test('entitiesOf finds what seqeval finds, under every scheme', () => {
  for (const { scheme, sides, entities } of CASES) {
    const found = sides[0].map((tags) =>
      entitiesOf(tags, { scheme }).map(({ start, end, label }) => [start, end, label]),
    );
    assert.deepEqual(found, entities);
  }
});

test("tags give seqeval's report", () => {
  for (const { scheme, sides, rows } of CASES) {
    assertClose(rowsOf(entityReport(...sides, { scheme })), rows);
  }
});

test("the same entities as spans give seqeval's report, also against tags", () => {
  for (const { scheme, sides, rows } of CASES) {
    const spans = sides.map((side) => side.map((tags) => entitiesOf(tags, { scheme }).reverse()));
    assertClose(rowsOf(entityReport(...spans)), rows);
    assertClose(rowsOf(entityReport(spans[0], sides[1], { scheme })), rows);
  }
});

test("the same tags as ids, with ignored positions among them, give seqeval's report", () => {
  for (const { scheme, sides, rows } of CASES) {
    const names = [...new Set(sides.flat(2))];
    const withSubwords = (side, filler) =>
      side.map((tags) => [filler, ...tags.flatMap((tag) => [names.indexOf(tag), filler])]);
    const [yTrue, yPred] = [withSubwords(sides[0], -100), withSubwords(sides[1], 1)];
    const options = { scheme, names, ignore: -100 };
    assertClose(rowsOf(entityReport(yTrue, yPred, options)), rows);

    const lengths = yTrue.map((ids) => ids.length);
    const flat = [BigInt64Array.from(yTrue.flat(), BigInt), Float32Array.from(yPred.flat())];
    assertClose(rowsOf(entityReport(...flat, { ...options, lengths })), rows);
  }
});
