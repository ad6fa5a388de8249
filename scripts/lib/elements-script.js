import { join } from 'node:path';
import { standaloneScript, toAscii } from './browser-bundle.js';
import { GENERATED } from './run.js';

export const ELEMENTS_FILE = join(GENERATED, 'elements.bundle.js');

/** The custom elements for a plain script tag. It is ASCII, so the page's encoding does not matter. */
export const elementsScript = async () =>
  toAscii(await standaloneScript('web/standalone.js', { globalName: 'f1Metrics' }));
