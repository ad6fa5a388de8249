import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ERRORS } from '../../demo/workbench/words/errors.js';
import { WORDS as OWN, wordChoice, wordMessage } from '../../demo/workbench/words/messages.js';
import { NOTES } from '../../demo/workbench/words/notes.js';
import { fault } from '../../js/read/messages.js';
import { CHOICES } from '../../js/read/wordings/choices.js';
import { ERRORS as READER_ERRORS } from '../../js/read/wordings/errors.js';
import { NOTES as READER_NOTES } from '../../js/read/wordings/notes.js';
import { ROOT } from '../../scripts/lib/run.js';

const CHINESE = /\p{Script=Han}/u;

const sourcesIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((path) => path.endsWith('.js') && !/^(generated|cli)\b/.test(path))
      .map((path) => join(ROOT, folder, path)),
  );

function assertBoth(en, zh, place) {
  assert.notEqual(en, undefined, `${place} lacks English.`);
  assert.equal(typeof zh, typeof en, `${place} lacks Chinese.`);
  if (typeof en === 'object') {
    assert.deepEqual(Object.keys(zh), Object.keys(en), place);
    for (const key of Object.keys(en)) assertBoth(en[key], zh[key], `${place}.${key}`);
  } else if (typeof en === 'string' && /[a-z]{2,} [a-z]{2,} [a-z]{2,}/.test(en)) {
    assert.match(zh, CHINESE, `${place} is not in Chinese.`);
  }
}

test('every text is there in both languages', async () => {
  let tables = 0;
  for (const path of sourcesIn('web', 'demo').filter((one) =>
    /[\\/]words(\.js$|[\\/])/.test(one.slice(ROOT.length)),
  )) {
    for (const [name, table] of Object.entries(await import(pathToFileURL(path)))) {
      if (!table?.en && !table?.zh) continue;
      assertBoth(table.en, table.zh, `${path}: ${name}`);
      tables++;
    }
  }
  assert.ok(tables > 10);
});

test('every code of a note or an error has Chinese words', () => {
  const codes = sourcesIn('js', 'web', 'demo').flatMap((path) =>
    [
      ...readFileSync(path, 'utf8').matchAll(
        /(?:F1Error\(|\bfault\(|\bnote\(|\bcode: )\s*'([a-z\d-]+)'|'(undefined-[a-z\d]+)'/g,
      ),
    ].map(([, code, zeroByZero]) => code ?? zeroByZero),
  );
  assert.ok(codes.includes('unequal-lengths') && codes.includes('predicted-only'));
  // The comparison card words the verdicts itself.
  const elsewhere = [
    ...Object.keys(CHOICES),
    'same-predictions',
    'no-clear-difference',
    'unexpected',
  ];
  const known = [...Object.keys({ ...ERRORS, ...NOTES, ...OWN.zh }), ...elsewhere];
  assert.deepEqual(
    [...new Set(codes)].filter((code) => !known.includes(code)),
    [],
  );
});

/** One value that passes for a column, a list of labels, of columns or of pairs, and a number. */
const likeColumn = (list) => Object.assign(list, { name: 'a', position: 1, toFixed: () => '1' });
const ANY_DETAIL = likeColumn([likeColumn([1, 2])]);

/** Details that answer to any name, and record which were asked for. */
function spy(reason) {
  const asked = new Set();
  const get = (_, name) => {
    if (name === 'reason') return reason;
    return ['lengths', 'input'].includes(name) ? undefined : asked.add(name) && ANY_DETAIL;
  };
  return { asked, details: new Proxy({}, { get }) };
}

test('each of the reader’s messages is worded in Chinese, from the details that it has', () => {
  for (const [code, wordings] of Object.entries({ ...READER_ERRORS, ...READER_NOTES })) {
    const byReason = typeof wordings === 'function' ? { any: wordings } : wordings;
    for (const [reason, english] of Object.entries(byReason)) {
      const [en, zh] = [spy(reason), spy(reason)];
      english(en.details);
      const text = wordMessage({ code, message: 'ENGLISH', details: zh.details }, 'zh');
      assert.match(text, CHINESE, `${code} ${reason}`);
      assert.doesNotMatch(text, /ENGLISH|undefined|\[object/, `${code} ${reason}`);
      assert.deepEqual(
        [...zh.asked].filter((name) => !en.asked.has(name)),
        [],
        `${code} ${reason}`,
      );
    }
  }
});

test('each answer to a question is worded in Chinese', () => {
  for (const code of Object.keys(CHOICES)) {
    const text = wordChoice({ code, details: spy().details }, 'zh');
    assert.match(text, CHINESE, code);
    assert.doesNotMatch(text, /undefined|\[object/, code);
  }
});

test('English messages name the page’s controls, not the library’s options', () => {
  assert.match(
    wordMessage(fault('needs-threshold', { low: -2, high: 3 }), 'en'),
    /cut them in “Cut scores at” \(under Adjust\)/,
  );
});
