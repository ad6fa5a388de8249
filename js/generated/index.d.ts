// Written by `npm run build:js`.
export * from './index.cjs';
