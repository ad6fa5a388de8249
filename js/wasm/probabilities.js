import { base64 } from '../generated/probabilities-wasm.js';
import { EmbeddedModule } from './module.js';

export const probabilities = /* @__PURE__ */ new EmbeddedModule(base64);
