// The entry of elements.bundle.js. A page with a plain script tag finds all this in `f1Metrics`.
export * from '../js/index.js';
export * from './index.js';
