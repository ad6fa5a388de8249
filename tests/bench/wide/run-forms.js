// npm run bench:forms [-- PATTERN]: times the forms whose name matches, through the
// import in Node and Chromium, the command and the page.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/lib/run.js';
import { launchChromium } from '../../helpers/chromium.js';
import { startSite } from '../../helpers/site.js';
import { settled } from '../../helpers/workbench.js';
import { inChromium, inNode, inPython, pythonHas } from '../engines.js';
import { FORMS, filesOf } from './forms.js';
import { printRanking, SHOWN_SIZES, SIZES, timesOf } from './ranking.js';

const READ = new URL('read-files.js', import.meta.url);
const PEERS = new URL('../peers/wide_forms.py', import.meta.url);
const COMMAND = join(ROOT, 'js', 'cli', 'main.js');

const hasPython = pythonHas('polars, pandas, fastexcel');
const folder = mkdtempSync(join(tmpdir(), 'f1-forms-'));
const [browser, site] = await Promise.all([launchChromium(), startSite()]);

async function timeOnce(work) {
  const start = performance.now();
  await work();
  return { ours: { ms: performance.now() - start } };
}

/** From picking the files until the page says that it has read them all. */
async function onPage(paths, rows) {
  const page = await browser.newPage({ locale: 'en-US' });
  await page.goto(site.url);
  await settled(page);
  await page.getByRole('button', { name: 'Clear' }).click();
  await page.evaluate(
    (words) => {
      globalThis.shown = new Promise((resolve) => {
        const watch = (start) => {
          const isShown = document.querySelector('.reading p')?.textContent.includes(words);
          if (isShown) setTimeout(() => resolve(performance.now() - start));
          else requestAnimationFrame(() => watch(start));
        };
        addEventListener('change', (event) => watch(event.timeStamp), {
          capture: true,
          once: true,
        });
      });
    },
    `Read ${rows.toLocaleString('en-US')} rows`,
  );
  await page.locator('#yTrue-file').setInputFiles(paths);
  const timing = { ours: { ms: await page.evaluate('shown') } };
  await page.close();
  return timing;
}

async function timeForm(name) {
  const files = {};
  for (const rows of FORMS[name].sizes ?? SIZES) {
    files[rows] = filesOf(name, rows).map((bytes, side) => {
      const path = join(folder, `${rows}-${['true', 'pred'][side]}`);
      writeFileSync(path, bytes);
      return path;
    });
  }
  const races = inNode(READ, files);
  const chromium = await inChromium(READ, files, Object.values(files).flat());
  const [command, page] = [{}, {}];
  for (const rows of SHOWN_SIZES.filter((size) => size in files)) {
    if (hasPython) Object.assign(races[rows], inPython(PEERS, {}, name, rows, ...files[rows]));
    const args = [COMMAND, ...files[rows]];
    command[rows] = await timeOnce(() =>
      execFileSync(process.execPath, args, { env: {}, stdio: 'ignore' }),
    );
    page[rows] = await onPage(files[rows], rows);
  }
  return { name, races, others: [chromium, command, page].map(timesOf) };
}

try {
  const cases = [];
  for (const name of Object.keys(FORMS).filter((one) =>
    new RegExp(process.argv[2] ?? '').test(one),
  )) {
    console.error(name);
    cases.push(await timeForm(name));
  }
  printRanking(cases, ['Chromium', 'Command', 'Page']);
} finally {
  rmSync(folder, { recursive: true });
  site.stop();
  await browser.close();
}
