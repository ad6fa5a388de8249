// What the entity functions take and give. Nothing here exists at run time.

/** @import { Averages, ClassReport, Note } from '../types.js' */

/**
 * A strict reading of tags, under which a malformed entity is none.
 * @typedef {'IOB2' | 'IOE2' | 'IOBES' | 'BILOU' | 'BMES'} Scheme
 */

/**
 * What a prediction must share with a true entity to be right.
 * - `'exact'`: its type, its start and its end.
 * - `'overlap'`: its type and any position.
 * - `'boundary'`: its start and its end.
 * @typedef {'exact' | 'overlap' | 'boundary'} Match
 */

/**
 * @typedef {object} Entity
 * @property {string} label Its type, such as `'PER'`.
 * @property {number} start
 * @property {number} end Exclusive.
 */

/**
 * @typedef {{ start: number, end: number, label: string | number }
 *   | { start: number, end: number, entity_group: string }
 *   | readonly (string | number)[]} Span
 */

/**
 * Tags such as `'B-PER'`, or their ids.
 * @typedef {ArrayLike<string | number | bigint>} Tags
 */

/**
 * A list for each sentence, of tags or of spans; the tags of all sentences in one list, with
 * `lengths`; or a tensor of sentences × tokens.
 * @typedef {ArrayLike<Tags | ArrayLike<Span>> | Tags | import('../types.js').Tensor} Sentences
 */

/**
 * @typedef {object} TagOptions
 * @property {Scheme} [scheme] Default: tags are read leniently, as seqeval and conlleval do.
 * @property {readonly string[] | Record<number, string>} [names] The tag of each id.
 * @property {number | bigint | string} [ignore] Positions with this true id or tag are left out.
 */

/**
 * Each true and each predicted entity is right, or else in exactly one of these.
 * @typedef {object} Mistakes
 * @property {number} wrongType The span is right, but not the type.
 * @property {number} wrongBoundary The type is right and the spans overlap.
 * @property {number} both The spans overlap, but neither they nor the types are the same.
 * @property {number} missed A true entity for which no prediction is left.
 * @property {number} spurious A prediction for which no true entity is left.
 */

/**
 * @typedef {object} EntityFacts
 * @property {number} sentences
 * @property {Scheme | 'lenient' | 'spans'} scheme How tags were read; `'spans'` if there were none.
 * @property {Match} match
 * @property {Mistakes} mistakes
 */

/**
 * @typedef {object} EntityScores
 * @property {number} total The true entities.
 * @property {number} [beta] The beta of each `fbeta`, if one was given.
 * @property {ClassReport[]} classes One for each type. `tn` and `specificity` are NaN.
 * @property {Averages} micro What papers report as entity F1.
 * @property {Averages} macro
 * @property {Averages} weighted
 * @property {number} f1OfMacroAverages
 * @property {Note[]} notes
 */

/** @typedef {'accuracy' | 'balancedAccuracy' | 'mcc' | 'kappa' | 'samples' | 'hammingLoss' | 'microIsAccuracy'} Absent */

/**
 * It has no accuracy, since entities have no true negatives.
 * @typedef {EntityFacts & EntityScores & { [Name in Absent]?: undefined }} EntityReport
 */

export {};
