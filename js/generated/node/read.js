// Written by `npm run build:js` from the sources in js/.
import {
  readSources
} from "./chunk-ZB5GFQ2K.js";
import "./chunk-FMKVOV5W.js";

// js/read/index.js
function read(sources, options) {
  return readSources(sources, options, true);
}
export {
  read
};
