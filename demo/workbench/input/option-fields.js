// The options that Adjust offers, each with its control and the data that calls for it.
import { listField, menuField, numberField, pairsField, wordField } from './fields.js';

/** @import { Context } from '../controls.js' */
/** @import { Field, OptionName } from './fields.js' */

/** @typedef {ReturnType<typeof factsOf>} Facts */

const TEXT_FORMS = ['list', 'delimited', 'aligned', 'ruled', 'conll'];

/** @type {Record<OptionName, [Field, isCalledFor?: (facts: Facts) => boolean]>} */
const FIELDS = {
  labels: [listField, ({ kind }) => kind !== 'entities'],
  classes: [listField, ({ hasStrayAnswers }) => hasStrayAnswers],
  rename: [pairsField, ({ hasManyLabels }) => hasManyLabels],
  recode: [pairsField],
  ignore: [
    wordField,
    ({ hasManyLabels, kind, codes }) =>
      hasManyLabels || kind === 'masks' || codes.includes('unlisted-truth'),
  ],
  missing: [menuField],
  multilabel: [menuField, ({ kind }) => kind === 'multilabel'],
  flatten: [menuField, ({ kind }) => kind === 'multilabel'],
  positive: [wordField, ({ scores }) => scores === 1],
  threshold: [
    numberField,
    ({ scores, kind }) => scores === 1 || (scores > 1 && kind === 'multilabel'),
  ],
  logits: [menuField, ({ scores }) => scores > 0],
  confidence: [menuField, ({ scores, hasPredictions }) => scores === 1 && hasPredictions],
  matrix: [menuField, ({ mayBeMatrix }) => mayBeMatrix],
  header: [menuField, ({ isText, forms }) => isText || forms.includes('xlsx')],
  separator: [menuField, ({ isText }) => isText],
  skip: [numberField, ({ kind, codes }) => !kind || codes.includes('skipped-rows')],
  quotes: [menuField],
  transpose: [menuField, ({ kind }) => !kind],
  records: [wordField],
};

/**
 * An option is also offered while it is set, and whenever a note or an error names it.
 * @param {Context} context
 */
export function optionFields(context) {
  const facts = factsOf(context);
  return Object.entries(FIELDS).map(([key, [field, isCalledFor]]) => {
    const name = /** @type {OptionName} */ (key);
    const isOffered =
      name in context.store.input.options ||
      facts.messages.some(({ message }) => message.includes(`"${name}"`)) ||
      isCalledFor?.(facts);
    return isOffered ? field(context, name) : '';
  });
}

/**
 * An input that could not be read has no `kind`, and may be anything.
 * @param {Context} context
 */
function factsOf({ store: { tables }, results: { status, shown, loaded, fault } }) {
  const { reading, models = [], notes = [] } = (status === 'ready' && shown?.evaluation) || {};
  const { kind, inputs = [], rowsRead = 0 } = reading ?? {};
  const messages = fault ? [fault] : notes;
  const forms = inputs.map(({ form }) => form);
  const roles = tables.flatMap(({ columns }) => columns.map(({ role }) => role));
  const hasLabels = kind !== undefined && !['matrix', 'outcomes', 'entities'].includes(kind);
  const isStray = (/** @type {{ support: number }} */ { support }) => support === 0;
  return {
    kind,
    forms,
    messages,
    codes: messages.map(({ code }) => code),
    isText: !kind || forms.some((form) => TEXT_FORMS.includes(form)),
    mayBeMatrix: !kind || kind === 'matrix' || (inputs.length === 1 && rowsRead <= roles.length),
    scores: roles.filter((role) => role === 'score').length,
    hasPredictions: roles.includes('pred'),
    hasManyLabels: hasLabels && Number(loaded?.labels?.length) > 2,
    hasStrayAnswers:
      hasLabels &&
      models.some(({ invalid, report }) => invalid.rows || report.classes.some(isStray)),
  };
}
