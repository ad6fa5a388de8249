// An evaluation as tables. A view chooses their order and their markup, and none of their content.
import { changeTables, rankingTables } from './comparison-tables.js';
import { entityTables } from './entity-tables.js';
import { groupsSideBySide, groupTables } from './group-table.js';
import { classTable, figureTable, matrixTables } from './model-tables.js';
import { scoreTables } from './score-tables.js';

/** @import { Evaluation } from '../evaluate/types.js' */
/** @import { Style } from './style.js' */
/** @import { Table } from './tables.js' */

/**
 * @typedef {object} Section
 * @property {string} name The model's.
 * @property {Table[]} matrix None for multi-label data.
 * @property {Table} classes
 * @property {Table} figures
 * @property {Table[]} more What only some inputs have.
 */

/**
 * @param {Evaluation} evaluation
 * @param {Style} style
 * @returns {{ ranking: Table[], differences: Table[], sections: Section[] }} The first two are
 *   empty for one model.
 */
export function outlineOf(evaluation, style) {
  const rankings = rankingTables(evaluation, style);
  return {
    ranking: [...rankings.slice(0, 1), ...groupsSideBySide(evaluation.models, style)],
    differences: [...rankings.slice(1), ...changeTables(evaluation, style)],
    sections: evaluation.models.map((model) => ({
      name: model.name,
      matrix: model.matrix ? matrixTables(model.matrix, style) : [],
      classes: classTable(model, style),
      figures: figureTable(model, style),
      more: [
        ...groupTables(model, style),
        ...entityTables(model, style),
        ...scoreTables(model, style, evaluation.reading),
      ],
    })),
  };
}
