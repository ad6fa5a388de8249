// Written by `npm run build:js`.
export * from './evaluate.cjs';
