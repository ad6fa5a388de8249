import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { ConfusionMatrix } from '../../js/index.js';
import { decodeLink, encodeLink, MAX_LINK_LENGTH } from '../../web/share-link.js';

const SEED = { seed: 5, numRuns: 300 };
const linkOf = (json) => `#v1=${Buffer.from(json).toString('base64url')}`;

// Links like this one are in people's notes and slides. Never change it.
const VERSION_1 =
  '#v1=eyJtb2RlbHMiOlt7Im5hbWUiOiJBIiwibWF0cml4Ijp7InZlcnNpb24iOjEsImtpbmQiOiJjb3VudHMiLCJsYWJlbHMiOlsiY2F0Iiwi54uXIl0sImNlbGxzIjpbMCwzMCwxLDEwLDAsNDBdfX1dLCJ2aWV3Ijp7InBvc2l0aXZlIjoi54uXIiwic2hhcmVzIjoidHJ1ZSIsImJldGEiOjJ9fQ';

test('a version 1 link reads and writes as it always has', () => {
  const { models, view } = decodeLink(VERSION_1);
  assert.equal(models[0].name, 'A');
  assert.deepEqual(models[0].matrix.labels, ['cat', '狗']);
  assert.deepEqual(models[0].matrix.toArray(), [
    [30, 0],
    [10, 40],
  ]);
  assert.deepEqual(view, { positive: '狗', shares: 'true', beta: 2 });
  assert.equal(encodeLink({ models, view }), VERSION_1);
});

test('any matrix and view come back from their link', () => {
  const labelLists = [
    fc.string({ unit: 'grapheme' }),
    fc.integer(),
    fc.bigInt(2n ** 60n, 2n ** 62n),
  ].map((label) => fc.uniqueArray(label, { minLength: 1, maxLength: 6 }));
  const cell = fc.oneof(fc.constant(0), fc.nat(), fc.double({ min: 0, max: 1, noNaN: true }));
  const view = fc.record(
    {
      positive: fc.string(),
      excluded: fc.array(fc.string()),
      order: fc.constantFrom('given', 'name', 'size'),
      zeroDivision: fc.constantFrom('0', '1', 'nan'),
    },
    { requiredKeys: [], noNullPrototype: true },
  );
  const cells = fc.array(cell, { minLength: 36, maxLength: 36 });
  fc.assert(
    fc.property(fc.oneof(...labelLists), cells, view, (labels, cells, view) => {
      const rows = labels.map((_, i) => labels.map((_, j) => cells[6 * i + j]));
      const matrix = ConfusionMatrix.fromArray(rows, { labels });
      const link = encodeLink({ models: [{ matrix }], view });
      assert.match(link, /^#v1=[\w-]+$/);
      const back = decodeLink(link);
      assert.deepEqual(back.models[0].matrix.labels, labels);
      assert.deepEqual(back.models[0].matrix.toArray(), rows);
      assert.deepEqual(back.view, view);
    }),
    SEED,
  );
});

test('a link that is cut short or holds anything else is refused', () => {
  for (let length = 4; length < VERSION_1.length; length++) {
    assert.throws(() => decodeLink(VERSION_1.slice(0, length)), { code: 'bad-link' });
  }
  fc.assert(
    fc.property(fc.json(), (json) =>
      assert.throws(() => decodeLink(linkOf(json)), { code: 'bad-link' }),
    ),
    SEED,
  );
  for (const cells of ['[4,1]', '[0,-1]', '[0]', '[0.5,1]', '{"length":1e12}', '[0,1,-1,1]']) {
    const json = `{"models":[{"matrix":{"version":1,"kind":"counts","labels":[0,1],"cells":${cells}}}],"view":{}}`;
    assert.throws(() => decodeLink(linkOf(json)), { code: 'bad-link' }, cells);
  }
});

test('other fragments, later versions and unknown settings', () => {
  assert.equal(decodeLink('#matrix'), undefined);
  assert.throws(() => decodeLink('#v3=abc'), { code: 'newer-link' });
  const { models } = decodeLink(VERSION_1);
  assert.deepEqual(decodeLink(encodeLink({ models, view: { beta: -1, rows: [1] } })).view, {});
});

test('a link has a longest length, both ways', () => {
  const matrix = ConfusionMatrix.fromArray([[1]], { labels: ['x'.repeat(MAX_LINK_LENGTH)] });
  assert.throws(() => encodeLink({ models: [{ matrix }] }), { code: 'too-large' });
  assert.throws(() => decodeLink(`#v1=${'A'.repeat(MAX_LINK_LENGTH)}`), { code: 'too-large' });
});
