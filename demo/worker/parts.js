// What the cards show besides the evaluation. Each part is made for every view, in step with it.
// One that gives the same object as before is not sent to the page again.
import { accountFor } from '../../js/evaluate/conventions.js';
import { memo } from '../../js/evaluate/memo.js';
import { pack } from '../../js/format/matrix/packed.js';
import { parsePrinted } from '../../web/typed-text.js';
import { curve, curvePoint } from './curves.js';
import { disagreements } from './disagreements.js';
import { inSight } from './in-sight.js';
import { calibrationGap, surestMistakes } from './probabilities.js';
import { invalidRows, rowsBehind } from './rows.js';
import { sentencesBehind } from './sentences.js';

/** @import { Scene } from './types.js' */

export const PARTS = {
  /** @param {Scene} scene */
  matrix({ evaluation, view }) {
    const { matrix } = inSight(evaluation, view);
    return matrix ? memo(matrix, 'packed', [], () => pack(matrix)) : undefined;
  },

  /** @param {Scene} scene */
  async account({ dataset, evaluation, model, view, allSentences }) {
    const printed = parsePrinted(view.elsewhere ?? '');
    return (
      printed &&
      accountFor(
        printed,
        { ...dataset, sentences: await allSentences?.() },
        evaluation,
        model,
        view.group,
      )
    );
  },

  rows: rowsBehind,
  invalidRows,
  disagreements,
  sentences: sentencesBehind,
  curve,
  curvePoint,
  calibrationGap,
  surestMistakes,
};
