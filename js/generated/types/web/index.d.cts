declare const elements: typeof import('./index.js', { with: { 'resolution-mode': 'import' } });
export = elements;
