import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const chromiumPath =
  process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');

export function launchChromium() {
  if (!chromiumPath) throw new Error('Put chromium on PATH, or set CHROMIUM to its path.');
  return chromium.launch({ executablePath: chromiumPath, args: ['--disable-quic'] });
}
