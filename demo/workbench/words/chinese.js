// The library's errors and notes in Chinese, which a page in English does not load.
export { ERRORS } from './errors.js';
export { NOTES } from './notes.js';
