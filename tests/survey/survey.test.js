import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shareOf, survey, writtenCases } from './survey.js';

const results = await survey(writtenCases(0, 1000));

/** To replay with `npm run survey -- --show SEED`. */
const seedsOf = (outcome) =>
  results.filter((result) => result.outcome === outcome).map(({ seed }) => seed);

test('nine in ten hard inputs are read rightly with no question', () => {
  assert.ok(shareOf(results, 'right') >= 0.9, `Only ${shareOf(results, 'right')} are right.`);
});

test('at most one in 500 gives a wrong number', () => {
  assert.ok(shareOf(results, 'wrong') <= 0.002, `Wrong: the seeds ${seedsOf('wrong')}.`);
});

test('nearly every question has the right reading among its choices', () => {
  assert.ok(shareOf(results, 'misasked') <= 0.005, `Misasked: the seeds ${seedsOf('misasked')}.`);
});

test('none ends in an error that is not our own', () => {
  assert.deepEqual(seedsOf('crashed'), []);
});
