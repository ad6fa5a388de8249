// Written by `npm run build:js` from the sources in js/.
import {
  readSources
} from "./chunk-C63FCWC5.js";
import "./chunk-YDTVECKO.js";

// js/read/index.js
function read(sources, options) {
  return readSources(sources, options, true);
}
export {
  read
};
