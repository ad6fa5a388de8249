// Whether labels are the tags of entities, such as B-PER, or classes that only look like them.

const PREFIXED = /^(?<letter>[BIESLUM])(?:[-_](?<type>.+))?$/s;
const SUFFIXED = /^(?<type>.+)-(?<letter>[BIESLUM])$/s;

/** The type of a bare letter, as in word segmentation. seqeval calls it the same. */
const UNNAMED_TYPE = '_';

/**
 * The letter and the type of `B-PER`, `B_PER`, `PER-B` or a bare `B`. `O` has neither.
 * @param {unknown} label
 */
export function parseTag(label) {
  if (typeof label !== 'string') return undefined;
  const groups = (PREFIXED.exec(label) ?? SUFFIXED.exec(label))?.groups;
  return groups && { letter: groups.letter, type: groups.type ?? UNNAMED_TYPE };
}

/**
 * Every label must be `O` or a tag. That still lets in `B-cell` beside `M-phase`, and `B` beside
 * `M`. So a named type must stand beside an `O`, or have both a `B-` and an `I-`, as no two
 * blood types, cell types or diagnoses do. `B-` and `E-` count only among several types, since
 * `B-class` and `E-class` are cars.
 * @param {readonly unknown[]} labels Distinct labels.
 */
export function followsTagScheme(labels) {
  /** @type {Map<string, string>} */
  const lettersOf = new Map();
  for (const label of labels) {
    if (label === 'O') continue;
    const tag = parseTag(label);
    if (!tag) return false;
    lettersOf.set(tag.type, (lettersOf.get(tag.type) ?? '') + tag.letter);
  }
  const hasOutside = labels.includes('O');
  return [...lettersOf].some(([type, letters]) => {
    if (type === UNNAMED_TYPE) return isBareScheme(letters, hasOutside);
    const has = (/** @type {string} */ letter) =>
      labels.includes(`${letter}-${type}`) || labels.includes(`${letter}_${type}`);
    return hasOutside || (has('B') && (has('I') || (has('E') && lettersOf.size > 1)));
  });
}

const BARE_SCHEMES = ['BIO', 'BEMS', 'BEMOS', 'BEIS', 'BEIOS', 'BILOU'];

/**
 * Bare letters name many things, so only a whole scheme counts.
 * @type {(letters: string, hasOutside: boolean) => boolean}
 */
const isBareScheme = (letters, hasOutside) =>
  BARE_SCHEMES.includes([...letters, ...(hasOutside ? 'O' : '')].sort().join(''));
