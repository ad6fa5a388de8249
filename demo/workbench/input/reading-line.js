// The line that says how the input was read.
import { quoteLabels } from '../../../web/labels.js';
import { showCount } from '../../../web/numbers.js';
import { choicesOf } from '../../../web/segments.js';
import { WORDS as ENTITIES } from '../words/entities.js';
import { WORDS } from '../words/reading.js';

/** @import { Context } from '../controls.js' */

/** @param {Context} context */
export function readingLine({ store, results, language }) {
  const words = WORDS[language];
  const { shown } = results;
  if (!shown) return '';
  const { models, positive, reading } = shown.evaluation;
  const { report, allClasses: { classes } = report } = models[shown.view.model ?? 0];
  const sentences = [];
  if (reading && store.input.mode === 'boxes') {
    const forms = [...new Set(reading.inputs.map(({ form }) => words.forms[form]))];
    const isTwoLists =
      reading.inputs.length === 2 && reading.inputs.every(({ columns }) => columns.length === 1);
    const [used, all] = [reading.rowsUsed, reading.rowsRead].map(showCount);
    sentences.push(
      reading.kind === 'matrix'
        ? words.matrix(
            reading.inputs[0].form === 'outcomes'
              ? ''
              : words.axes[reading.axes ?? 'truth-in-rows'],
          )
        : words.rows(used, all, isTwoLists ? words.twoLists : forms.join(words.and)),
    );
    const columns = reading.inputs.flatMap((input) =>
      input.columns.length > 1 ? input.columns : [],
    );
    const roles = choicesOf(words.roles).flatMap(([role, name]) => {
      const taken = columns.filter((one) => one.role === role);
      if (taken.length === 0) return [];
      return taken.every((one) => one.name)
        ? words.role(name, quoteLabels([...new Set(taken.map((one) => one.name))], language))
        : words.role(name, words.positions(taken.map((one) => one.position)));
    });
    if (roles.length > 0) sentences.push(words.columns(roles));
  } else if (store.input.mode === 'link') {
    const { threshold, lacks = [] } = results.loaded?.about ?? {};
    sentences.push(
      words.fromLink,
      ...(threshold === undefined ? [] : [words.linkCutAt(String(threshold))]),
      ...lacks.map((lack) => words.linkLacks[lack]),
    );
  }
  if ('sentences' in report) {
    const [count, total, types] = [report.sentences, report.total, classes.length].map(showCount);
    return [...sentences, ENTITIES[language].size(count, total, types)].join(words.gap);
  }
  sentences.push(
    words.classes(
      showCount(classes.length),
      positive === undefined ? '' : quoteLabels([positive], language),
    ),
  );
  return sentences.join(words.gap);
}
