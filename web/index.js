// Importing this defines the custom elements. docs/embedding.md describes them.
export { FormulaElement } from './formula.js';
export * from './lesson/index.js';
export { MatrixElement } from './matrix.js';
export { PlotElement } from './plot.js';
export { decodeLink, encodeLink } from './share-link.js';
