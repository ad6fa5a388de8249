// One script is both the page and, started again from a blob, its worker.

// Data, then texts, then code: with like beside like, the script gzips 3 KB smaller.
import '../js/generated/scanner-wasm.js';
import './workbench/breast-cancer.js';
import '../web/words/curves.js';
import '../web/words/scores.js';
import './workbench/words/comparison.js';
import './workbench/words/elsewhere.js';
import './workbench/words/input.js';
import './workbench/words/results.js';
import './workbench/words/messages.js';
import '../js/read/messages.js';

// The worker runs no further than this.
import './worker/serve.js';

import '../web/matrix.js';
import '../web/variants.js';
import '../web/classes.js';
import '../web/curves.js';
import './workbench/page.js';
