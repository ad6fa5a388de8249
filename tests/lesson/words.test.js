import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { CHAPTER_IDS, CHAPTERS, RIGHT_CHOICES, SUMS } from '../../demo/learn/course.js';
import { ENTITIES } from '../../web/lesson/words/beyond-rows.js';

const tables = [];
for (const path of ['../../web/lesson/words/', '../../demo/learn/words/']) {
  const folder = new URL(path, import.meta.url);
  for (const file of readdirSync(folder)) {
    tables.push(...Object.entries(await import(new URL(file, folder))));
  }
}

/** Every text in a table, by its path. */
const textsOf = (value, path) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => textsOf(inner, `${path}.${key}`))
    : [[path, value]];
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const HAN = /\p{Script=Han}/u;
const WITHOUT_WORDS = /^(scikit-learn|F1|AUC|\d+%|\d\/\d|、)$/;

test('every text is there in both languages, with the same values in it', () => {
  assert.ok(tables.length >= 12);
  for (const [name, { en, zh }] of tables) {
    const [english, chinese] = [new Map(textsOf(en, name)), new Map(textsOf(zh, name))];
    assert.deepEqual([...chinese.keys()], [...english.keys()]);
    for (const [path, text] of english) {
      const other = chinese.get(path);
      assert.ok(text && other, `${path} is missing`);
      assert.ok(!HAN.test(text), `${path} is not English`);
      assert.ok(HAN.test(other) || WITHOUT_WORDS.test(other), `${path} is not Chinese`);
      assert.deepEqual(placeholders(other), placeholders(text), path);
    }
  }
});

test('the chapters keep their links, and each ends in a question', () => {
  const links =
    'outcomes accuracy precision-recall threshold f1 averages conventions sampling curves entities';
  assert.deepEqual(CHAPTER_IDS, links.split(' '));
  for (const id of CHAPTER_IDS) {
    assert.ok(SUMS[id] ?? CHAPTERS.en[id].quiz.choices[RIGHT_CHOICES[id]], id);
  }
});

test('the sentences of both languages have six tokens, as their entities expect', () => {
  for (const sentence of [...ENTITIES.en.sentences, ...ENTITIES.zh.sentences]) {
    assert.equal(sentence.split(' ').length, 6, sentence);
  }
});
