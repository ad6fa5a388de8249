// One script is both the page and, started again from a blob, its worker.
if (typeof document === 'undefined') import('./worker/serve.js');
else import('./workbench/page.js');
