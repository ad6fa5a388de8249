// The chapters in order. An id names the chapter's link, its first widget and its words.
import { ConfusionMatrix } from '../../js/index.js';
import { f1Formula } from '../../web/lesson/formulas.js';
import { FILTER } from '../../web/lesson/matrix-widget.js';
import { BASICS } from './words/basics.js';
import { FURTHER } from './words/further.js';

/** @import { Exercise } from '../../web/lesson/exercises/generate.js' */
/** @typedef {keyof typeof CHAPTERS.en} ChapterId */

export const CHAPTERS = {
  en: { ...BASICS.en, ...FURTHER.en },
  zh: { ...BASICS.zh, ...FURTHER.zh },
};

export const CHAPTER_IDS = /** @type {ChapterId[]} */ (Object.keys(CHAPTERS.en));

/** By chapter. @type {Record<string, string>} */
export const SECOND_WIDGETS = { curves: 'calibration', entities: 'masks' };

/** What `?widget=` can show. */
export const WIDGET_IDS = [
  ...CHAPTER_IDS,
  ...Object.values(SECOND_WIDGETS),
  'exercises',
  'worksheet',
];

/** F1 straight from the filter's counts. */
export const SHORT_CUT = f1Formula('F1', ConfusionMatrix.fromArray(FILTER).report().classes[0]);

/**
 * The chapters that end in a sum to do by hand, and which of its questions they ask.
 * @type {Partial<Record<ChapterId, { exercise: Exercise, only: number[] }>>}
 */
export const SUMS = {
  'precision-recall': {
    exercise: {
      kind: 'story',
      rows: [
        [12, 8],
        [3, 27],
      ],
    },
    only: [0, 1],
  },
  f1: { exercise: { kind: 'rates', precision: 0.9, recall: 0.3 }, only: [0] },
  averages: {
    exercise: {
      kind: 'classes',
      rows: [
        [9, 1, 0],
        [0, 4, 0],
        [1, 1, 1],
      ],
    },
    only: [1, 2],
  },
};

/** For the other chapters, the index of the right choice. @type {Partial<Record<ChapterId, number>>} */
export const RIGHT_CHOICES = {
  outcomes: 1,
  accuracy: 2,
  threshold: 0,
  conventions: 1,
  sampling: 2,
  curves: 1,
  entities: 0,
};
