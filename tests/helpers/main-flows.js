// The workbench's main flows, for the browsers that Playwright does not drive. A driver has only
// to open, reload, type, and run a function in the page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

const WORKBOOK = readFileSync(new URL('../fixtures/five-rows.xlsx', import.meta.url));
const PATIENCE_MS = 20_000;

/** These run in the page. */
function textsIn(host, inner) {
  const root = document.querySelector('#results[aria-busy=false]') && document.querySelector(host);
  const parts = inner ? (root?.shadowRoot.querySelectorAll(inner) ?? []) : [root];
  return Array.from(parts, (one) => one?.value || one?.textContent).join(' ');
}

function pressButton(name) {
  const buttons = [...document.querySelectorAll('button:not([hidden])')];
  buttons.find((button) => button.textContent.trim() === name).click();
}

function dropFile(name, bytes) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
  const event = new Event('drop', { bubbles: true });
  document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
}

export async function runMainFlows(url, { open, reload, run, type }) {
  async function shows(pattern, host, inner = '') {
    for (const start = Date.now(); ; await sleep(50)) {
      const text = await run(textsIn, host, inner);
      if (pattern.test(text)) return text;
      if (Date.now() - start > PATIENCE_MS) assert.match(text, pattern);
    }
  }
  const showsCells = (cells) => shows(new RegExp(`^${cells}$`), '#matrix f1-matrix', '.face b');
  const press = (name) => run(pressButton, name);
  const drop = (name, bytes) => run(dropFile, name, [...bytes]);

  await open(`${url}?lang=en`);
  await showsCells('30 20 10 40');

  await press('Clear');
  await type('#yTrue', 'a a a a b');
  await type('#yPred', 'a b b b b');
  await shows(/^0.4000 0.4000 0.4000 0.4000 0.6250$/, 'f1-variants', '.figures b');
  // A driver may answer before the old page has gone, and it must not pass for the new one.
  await run(() => document.querySelector('#results').setAttribute('aria-busy', 'true'));
  await reload();
  await showsCells('1 0 3 1');

  await drop('counts.csv.gz', gzipSync('true,pred,size\n1,1,30\n1,0,20\n0,1,10\n0,0,40\n'));
  await shows(/Each row counts once/, '.choices');
  await press('Each row counts once');
  await showsCells('1 1 1 1');
  await drop('labels.xlsx', WORKBOOK);
  await showsCells('1 0 3 1');

  await press('Two real models');
  await shows(/AUC/, 'f1-curves', 'h3');
  await shows(/“pred_size” is better/, '#comparison');
  await press('Copy a link');
  const link = await shows(/#v2=/, '.share');
  await run(() => history.back());
  await showsCells('1 0 3 1');
  await open(link);
  await shows(/pred_size.*\+0\.0737/s, '#comparison');
}
