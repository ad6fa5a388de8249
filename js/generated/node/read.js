// Written by `npm run build:js` from the sources in js/.
import {
  readSources
} from "./chunk-3ZNAYDHV.js";
import "./chunk-DYPJPKKO.js";

// js/read/index.js
function read(sources, options) {
  return readSources(sources, options, true);
}
export {
  read
};
