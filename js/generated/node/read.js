// Written by `npm run build:js` from the sources in js/.
import {
  readSources
} from "./chunk-UJQEWAOX.js";
import "./chunk-2DP2GWQU.js";

// js/read/index.js
function read(sources, options) {
  return readSources(sources, options, true);
}
export {
  read
};
