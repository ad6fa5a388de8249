// Written by `npm run build:js` from the sources in js/.
import {
  readSources
} from "./chunk-GMXQRODI.js";
import "./chunk-XEJJRJVJ.js";

// js/read/index.js
function read(sources, options) {
  return readSources(sources, options, true);
}
export {
  read
};
