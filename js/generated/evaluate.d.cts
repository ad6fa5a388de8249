// Written by `npm run build:js`.
export declare const a = 1;

export { }
