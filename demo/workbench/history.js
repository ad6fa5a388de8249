// Each entry of the tab's history has its own input and view, so that Back, Forward and a reload
// show what that entry showed.
import { isShareLink } from '../../web/share-link.js';
import { EMPTY_BOX } from './input/state.js';

/** @import { Box, Input } from './input/state.js' */
/** @import { View } from '../worker/types.js' */

/** @typedef {{ input: Input, view?: View }} Snapshot */

/** Browsers limit how much an entry holds, and how often it is written. */
const MOST_CHARACTERS = 2_000_000;
const WRITE_AFTER_MS = 400;

export class PageHistory {
  /** Whole, with their files, until the page is left. @type {Map<number, Snapshot>} */
  #snapshots = new Map();
  #entry = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {() => void} onMove Called when the user comes to another entry. */
  constructor(onMove) {
    addEventListener('popstate', onMove);
    addEventListener('beforeunload', () => this.#write());
  }

  /**
   * Takes up the entry that the browser is at.
   * @returns {Snapshot | undefined} What it showed, unless it is new.
   */
  arrive() {
    clearTimeout(this.#timer);
    /** @type {{ entry?: number, snapshot?: Snapshot }} */
    const { entry = Math.random(), snapshot } = history.state ?? {};
    this.#entry = entry;
    history.replaceState({ entry, snapshot }, '');
    const known = this.#snapshots.get(entry) ?? snapshot;
    const isOtherLink = isShareLink(location.hash) && known?.input.link !== location.hash;
    return isOtherLink ? undefined : known;
  }

  /** @param {Snapshot} snapshot */
  keep(snapshot) {
    this.#snapshots.set(this.#entry, snapshot);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), WRITE_AFTER_MS);
  }

  /** Starts an entry with no link in its address. Back returns to what was kept last. */
  push() {
    this.#write();
    this.#entry = Math.random();
    history.pushState({ entry: this.#entry }, '', location.pathname + location.search);
  }

  #write() {
    clearTimeout(this.#timer);
    const snapshot = this.#snapshots.get(this.#entry);
    if (!snapshot) return;
    const { input, view } = snapshot;
    const boxes = { yTrue: storable(input.boxes.yTrue), yPred: storable(input.boxes.yPred) };
    const stored = { input: { ...input, boxes }, view };
    history.replaceState({ entry: this.#entry, snapshot: stored }, '');
  }
}

/**
 * @param {Box} box
 * @returns {Box}
 */
function storable(box) {
  if (box.files.length === 0 && box.text.length <= MOST_CHARACTERS) return box;
  return { ...EMPTY_BOX, lost: box.files.map(({ name }) => name) };
}
