// Written by `npm run build:js` from the sources in js/.
import {
  readSources
} from "./chunk-LAWP6J4V.js";
import "./chunk-TE6UNNQY.js";

// js/read/index.js
function read(sources, options) {
  return readSources(sources, options, true);
}
export {
  read
};
