// A CSV file holds one table: the report. Several models or groups share it, in leading columns.
import { classTable } from '../model-tables.js';
import { csvTable } from '../tables.js';

/** @import { View } from '../evaluation.js' */

/** @type {View} */
export function write({ models }, style) {
  const [hasModels, hasGroups] = [models.length > 1, models[0].groups !== undefined];
  /** @type {(model: string, group: string) => string[]} */
  const keys = (model, group) => [...(hasModels ? [model] : []), ...(hasGroups ? [group] : [])];
  const groups = models.flatMap((model) =>
    [model, ...(model.groups ?? [])].map((part) =>
      classTable(part, style)
        .groups.flat()
        .map((row) => [...keys(model.name, part === model ? '' : part.name), ...row]),
    ),
  );
  const header = [...keys('model', 'group'), ...classTable(models[0], style).header];
  return csvTable({ header, groups });
}
