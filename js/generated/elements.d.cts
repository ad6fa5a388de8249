// Written by `npm run build:js`.
declare const elements: typeof import('./elements.js', { with: { 'resolution-mode': 'import' } });
export = elements;
