// Of the 3 true entities 2 are found, among 3 predicted. One of those starts with I, so strict IOB2 has 1 of 2.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../helpers/page.js';
import {
  choose,
  copyLink,
  paste,
  press,
  settled,
  TRUE,
  variants,
  workbench,
} from '../helpers/workbench.js';

const open = await workbench();

const CONLL = `<b>Ada</b> B-PER B-PER
King I-PER O
sang O O

in O O
Rome B-LOC B-LOC

Oslo B-LOC I-LOC
`;

const entityF1 = async (page) => Object.values(await variants(page))[0];

test('a kind of mistake opens its sentences, whose text stays text', async (t) => {
  const page = await open(t);
  await paste(page, TRUE, CONLL);
  await press(page, '1 Wrong boundary');
  const marked = await page.locator('f1-sentences mark').allTextContents();
  assert.deepEqual(
    marked.map((text) => text.split('PER')[0]),
    ['<b>Ada</b> King', '<b>Ada</b>'],
  );
  await assertAccessible(page);
});

test('the rule can be changed, is found from its number, and goes with a link', async (t) => {
  const page = await open(t);
  await paste(page, TRUE, CONLL);
  assert.equal(await entityF1(page), '0.6667');
  await page.getByPlaceholder('e.g. 0.727').fill('0.400');
  await settled(page);
  await page
    .locator('#elsewhere')
    .getByText(/strict/i)
    .first()
    .waitFor();
  await choose(page, 'Read tags', 'Strictly, as IOB2');
  const shared = await open(t, {}, await copyLink(page));
  assert.equal(await entityF1(shared), '0.4000');
  await shared.getByText(/strict IOB2/).waitFor();
});

test('each language has an example with mistakes to open', async (t) => {
  for (const [locale, example, missed, script] of [
    ['en', 'Entities', /Missed$/, /^[A-Z][a-z]/],
    ['zh-CN', '中文实体', /漏识别$/, /\p{sc=Han}/u],
  ]) {
    const page = await open(t, { locale });
    await page.getByText(/^(More|更多)$/).click();
    await press(page, example);
    await press(page, missed);
    assert.match(await page.locator('f1-sentences mark').first().textContent(), script);
  }
});

test('a column that changes within a sentence is not offered as groups', async (t) => {
  const page = await open(t);
  const sentence = 'Ada NNP B-PER B-PER\nsang VBD O O\nhere RB O B-LOC\n\n';
  await paste(page, TRUE, sentence.repeat(12));
  assert.equal((await variants(page)).entity, '0.6667');
  assert.equal(await page.locator('#groups').count(), 0);
});
