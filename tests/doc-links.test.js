// Every relative link in the manual leads to a file, and its anchor to a heading there.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../scripts/lib/run.js';

const proseOf = (path) => readFileSync(join(ROOT, path), 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them from the headings. */
const anchorsOf = (path) =>
  [...proseOf(path).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function isDead(page, link) {
  const [file, anchor] = decodeURI(link).split('#');
  const path = file ? join(dirname(page), file) : page;
  if (!existsSync(join(ROOT, path))) return true;
  return anchor !== undefined && path.endsWith('.md') && !anchorsOf(path).includes(anchor);
}

test('the links between the pages of the manual are alive', () => {
  const pages = ['.', 'docs']
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => join(folder, name)))
    .filter((path) => path.endsWith('.md'));
  const links = pages.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(([, link]) => [page, link]),
  );
  assert.ok(links.length > 0);
  assert.deepEqual(
    links.filter(([page, link]) => isDead(page, link)),
    [],
  );
});
