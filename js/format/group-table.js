// A model's groups, worst first.
import { worstFirst } from '../evaluate/groups-order.js';
import { findFigure } from '../evaluate/model.js';
import { figureName } from '../evaluate/names.js';
import { formatCount, formatInterval, formatScore } from './text.js';

/** @import { GroupEvaluation, ModelEvaluation } from '../evaluate/types.js' */
/** @import { Style } from './style.js' */
/** @import { Table } from './tables.js' */

/** JSON and CSV have them all. */
const MOST_GROUPS_SHOWN = 50;
const MOST_MODELS_SIDE_BY_SIDE = 6;

/**
 * @param {ModelEvaluation} model
 * @param {Style} style
 * @returns {Table[]} None without groups.
 */
export function groupTables({ groups, acrossGroups, report, figures }, { digits }) {
  if (!groups || !acrossGroups) return [];
  const shown = worstFirst(groups).slice(0, MOST_GROUPS_SHOWN);
  const [{ headline }] = shown;
  const pooled = {
    report,
    figures,
    headline: figures.find(({ id }) => id === headline.id) ?? headline,
  };
  const others = ['macroF1', 'trueClassesF1', 'accuracy']
    .filter((id) => id !== headline.id && (id !== 'trueClassesF1' || headline.id === 'macroF1'))
    .flatMap((id) => shown.flatMap((group) => group.figures).find((one) => one.id === id) ?? []);

  /** @type {(name: string, part: Pick<GroupEvaluation, 'report' | 'figures' | 'headline'>) => string[]} */
  const row = (name, part) => [
    name,
    formatCount(part.report.total),
    formatScore(part.headline.value, digits),
    formatInterval(part.headline, digits),
    ...others.map(({ id }) => formatScore(findFigure(part, id)?.value ?? null, digits)),
  ];
  /** @type {(name: string, statistic: 'mean' | 'sd') => string[]} */
  const across = (name, statistic) => [
    name,
    '',
    formatScore((acrossGroups.headline ?? acrossGroups)[statistic], digits),
    '',
    ...others.map(({ id, beta }) =>
      id === 'macroF1' && beta === undefined ? formatScore(acrossGroups[statistic], digits) : '',
    ),
  ];
  return [
    {
      header: [
        groupTitle(groups.length),
        'mistakes' in report ? 'entities' : 'rows',
        figureName(headline),
        '95% interval',
        ...others.map((one) => figureName(one)),
      ],
      groups: [
        shown.map((group) => row(group.isWorse ? `${group.name} (worse)` : group.name, group)),
        [
          row('all rows pooled', pooled),
          across('mean of groups', 'mean'),
          across('SD of groups', 'sd'),
        ],
      ],
      plotted: [...shown, pooled].map((part) => part.headline),
    },
  ];
}

/**
 * The groups of several models in one table, in the order of the last model's, worst first.
 * @param {ModelEvaluation[]} models
 * @param {Style} style
 * @returns {Table[]} None for one model, or for more than fit side by side.
 */
export function groupsSideBySide(models, { digits }) {
  const { groups } = models[models.length - 1];
  if (!groups || models.length < 2 || models.length > MOST_MODELS_SIDE_BY_SIDE) return [];
  const shown = worstFirst(groups).slice(0, MOST_GROUPS_SHOWN);
  const rows = shown.map(({ name }) => [
    name,
    ...models.map((model) => {
      const own = model.groups?.find((group) => group.name === name);
      return own ? formatScore(own.headline.value, digits) : '';
    }),
  ]);
  const title = `${figureName(shown[0].headline)} by ${groupTitle(groups.length)}`;
  return [{ header: [title, ...models.map(({ name }) => name)], groups: [rows] }];
}

/** @param {number} count */
const groupTitle = (count) =>
  count > MOST_GROUPS_SHOWN ? `group (worst ${MOST_GROUPS_SHOWN} of ${count})` : 'group';
