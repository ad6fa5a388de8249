// Whether labels are the tags of entities, such as B-PER, or classes that only look like them.

const TAG = /^([BIESLUM])-(.+)$/s;

/**
 * Every label must be `O` or a tag. That still lets in `B-cell` beside `M-phase`, so there must
 * also be an `O`, or a type that has two positions.
 * @param {readonly unknown[]} labels Distinct labels.
 */
export function followsTagScheme(labels) {
  const types = [];
  for (const label of labels) {
    if (label === 'O') continue;
    const type = typeof label === 'string' && TAG.exec(label)?.[2];
    if (!type) return false;
    types.push(type);
  }
  return types.length > 0 && new Set(types).size < labels.length;
}
