// Written by `npm run build:js`.
export * from './read.cjs';
