// Entities that come as spans rather than as tags.
import { F1Error, show } from '../errors.js';
import { ENTITY_LENGTH, wordsAt } from '../wasm/entities.js';

/** @import { Side } from './sides.js' */
/** @import { Tagset } from './tagset.js' */

/**
 * The start, end and type of a span in any of its forms, unchecked. spaCy calls the type `label`,
 * Hugging Face's pipelines `entity_group`, and Label Studio lists it under `labels`. Stanza and
 * doccano have their own names for the ends.
 * @param {any} span
 * @returns {readonly any[]}
 */
export function partsOf(span) {
  if (Array.isArray(span)) return span;
  const { label, entity_group: group, type, labels } = span ?? {};
  const start = span?.start ?? span?.start_char ?? span?.start_offset;
  const end = span?.end ?? span?.end_char ?? span?.end_offset;
  return [start, end, label ?? group ?? type ?? (labels?.length === 1 ? labels[0] : undefined)];
}

/** @param {unknown} value Whether it is meant as a span, be it a sound one or not. */
export function isSpan(value) {
  if (typeof value !== 'object' || value === null) return false;
  const [start, end, type] = partsOf(value);
  const hasType = Array.isArray(value) ? typeof type === 'string' : type != null;
  return typeof start === 'number' && typeof end === 'number' && hasType;
}

/** @param {unknown} value */
const isPosition = (value) => typeof value === 'number' && value >>> 0 === value;

/**
 * What is wrong with the parts of a span, if anything.
 * @param {readonly any[]} parts
 */
export function faultOfSpan([start, end, type]) {
  if (!isPosition(start) || !isPosition(end)) return 'position';
  if (end <= start) return end < start ? 'backwards' : 'empty';
  return typeof type === 'string' || Number.isInteger(type) ? undefined : 'type';
}

/** @type {Record<string, (parts: readonly any[]) => string>} */
const FAULTS = {
  position: ([start, end]) =>
    `has the start ${show(start)} and the end ${show(end)}. Give { start, end, label } or [start, end, label], with whole numbers from 0`,
  backwards: ([start, end]) => `ends at ${end}, before it starts at ${start}`,
  empty: ([start]) =>
    `starts and ends at ${start}, so it is empty. The end is exclusive: add 1 to inclusive ends`,
  type: ([, , type]) => `has the label ${show(type)}. Give the entity's type, such as "PER"`,
};

/**
 * @param {ArrayLike<ArrayLike<unknown>>} sentences
 * @param {string} argument
 * @param {Tagset} tagset
 * @returns {Pick<Side, 'holds' | 'copy'>}
 */
export function spanSide(sentences, argument, tagset) {
  /** @type {Side['copy']} */
  const copy = (wasm, { first, end, size }) => {
    const pointer = wasm.allocate(size * ENTITY_LENGTH * 4);
    const words = wordsAt(wasm, pointer, size * ENTITY_LENGTH);
    for (let sentence = first, at = 0; sentence < end; sentence++) {
      const spans = sentences[sentence];
      for (let position = 0; position < spans.length; position++) {
        const parts = partsOf(spans[position]);
        const reason = faultOfSpan(parts);
        if (reason) {
          const message = `${argument}[${sentence}][${position}] ${FAULTS[reason](parts)}.`;
          const [start, end] = parts;
          throw new F1Error('bad-span', message, {
            argument,
            sentence,
            position,
            reason,
            start,
            end,
          });
        }
        words[at++] = sentence - first;
        words[at++] = parts[0];
        words[at++] = parts[1];
        words[at++] = tagset.numberOf(String(tagset.nameOf(parts[2])));
      }
    }
    return pointer;
  };
  return { holds: 'spans', copy };
}
