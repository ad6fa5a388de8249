#!/usr/bin/env node
import { createRequire } from 'node:module';

// `require` loads the same ES modules as `import`, but without a turn of the event loop for each
// file. Over two hundred files, that is a tenth of the time that a small input takes.
const { main } = createRequire(import.meta.url)('./command.js');
process.exitCode = await main(process.argv.slice(2));
