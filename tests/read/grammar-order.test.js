import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GRAMMARS } from '../../js/read/forms/text.js';
import { survey, writtenCases } from '../survey/survey.js';

test('the order of the grammars changes no result', async () => {
  const cases = [...writtenCases(0, 200)];
  const results = async () => (await survey(cases)).map(({ outcome, found }) => [outcome, found]);
  const expected = await results();
  for (const reorder of [(list) => list.reverse(), (list) => list.push(...list.splice(0, 3))]) {
    Object.values(GRAMMARS).forEach(reorder);
    assert.deepEqual(await results(), expected);
  }
});
