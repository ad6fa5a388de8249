// Each measurement gets a fresh process or page, so that no contender inherits another case's JIT state.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { chromiumPath, launchChromium } from '../helpers/chromium.js';

/** Calls `measure(argument)` of the module at `url` in a new Node process. */
export function inNode(url, argument) {
  const program = `const { measure } = await import(${JSON.stringify(url)});
    console.log(JSON.stringify(await measure(${JSON.stringify(argument)})));`;
  const flags = ['--max-old-space-size=8192', '--input-type=module', '--eval', program];
  return JSON.parse(execFileSync(process.execPath, flags, { encoding: 'utf8' }));
}

/** The same in a new Chromium page; nothing if Chromium is not installed. */
export async function inChromium(url, argument, files = []) {
  if (!chromiumPath) return undefined;
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(url)],
    bundle: true,
    globalName: 'suite',
    write: false,
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.setContent('<input type="file" multiple>');
    await page.locator('input').setInputFiles(files);
    await page.addScriptTag({ content: outputFiles[0].text });
    // A new browser keeps both cores busy for a moment.
    await page.waitForTimeout(2000);
    return await page.evaluate((given) => globalThis.suite.measure(given), argument);
  } finally {
    await browser.close();
  }
}

const python = process.env.PYTHON ?? 'python3';

export function pythonHas(module) {
  return spawnSync(python, ['-c', `import ${module}`]).status === 0;
}

/** Runs a script with a folder that holds each typed array as NAME.bin, and reads the JSON it prints. */
export function inPython(url, arrays, ...args) {
  const folder = mkdtempSync(join(tmpdir(), 'f1-bench-'));
  try {
    for (const [name, array] of Object.entries(arrays)) {
      writeFileSync(join(folder, `${name}.bin`), array);
    }
    const command = ['-B', fileURLToPath(url), folder, ...args.map(String)];
    return JSON.parse(execFileSync(python, command, { encoding: 'utf8' }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
