// Lists of any form, each after its name: `Actual: cat, dog`.
import { allLines, textOf } from '../bytes/text.js';
import { isSideName, roleOf } from '../names.js';
import { soleGrid } from '../tables/grids.js';
import { tableOfLists } from './lists.js';

/** @import { Text } from '../bytes/text.js' */
/** @import { Cell, Context, Grid, Table } from '../stages.js' */

const CAPTION = /^[ \t]{0,40}([\p{L}_][\p{L}\p{N}_. ]{0,40}?) *(?:=|<-|:|：) */u;
/** A list in brackets is a statement of code. R's `[1] a b` is not. */
const OPENING = /^\s*(?:\[(?!1\] [^*+])|[({<]|[\w.]{1,30}\()/;

/** @param {string[]} lines */
function captionsIn(lines) {
  return lines.flatMap((line, index) => {
    const [caption, name] = CAPTION.exec(line) ?? [];
    const isFooter = line.includes('dtype: ');
    return caption && !isFooter && roleOf(name)
      ? [{ name, index, rest: line.slice(caption.length) }]
      : [];
  });
}

/**
 * @param {Text} text
 * @param {Context} context
 * @param {(text: Text, context: Context) => Promise<Grid[]>} gridsOf
 * @returns {Promise<Grid[]>}
 */
export async function captioned(text, context, gridsOf) {
  const [first, ...later] = captionsIn(text.top);
  if (!first || OPENING.test(first.rest || (text.top[first.index + 1] ?? ''))) return [];
  const isInBrackets = text.top.slice(0, first.index).some((line) => /[[({]\s*$/.test(line));
  if (isInBrackets || later.some(({ name }) => name === first.name)) return [];
  const lines = await allLines(text);
  const captions = captionsIn(lines);
  const names = captions.map(({ name }) => name);
  const isAlone = first.index === 0 && (context.isPair || text.top.length === 1);
  const areSides = names.some(isSideName) && (isAlone || new Set(names.map(roleOf)).size > 1);
  if (!areSides || new Set(names).size < names.length) return [];

  const lists = [];
  for (const [i, { name, index, rest }] of captions.entries()) {
    const below = lines.slice(index + 1, captions[i + 1]?.index);
    // After a list along its line, `Accuracy: 0.9` is a remark.
    const end = rest ? below.findIndex((line) => CAPTION.test(line)) : -1;
    const body = [rest, ...(end < 0 ? below : below.slice(0, end))]
      .join('\n')
      .replace(/^\s*\n/, '');
    const section = await textOf(body, text.firstLine + index + Number(!rest));
    const grids = await gridsOf(section, { ...context, isPair: true });
    const isByLine = (/** @type {Grid} */ grid) => Number(grid.options.form === 'lines');
    const [list] = grids
      .filter(({ isList }) => isList)
      .sort((a, b) => isByLine(a) - isByLine(b) || a.evidence.uncut - b.evidence.uncut);
    if (!list) return [];
    lists.push({ name, cells: await cellsOf(list) });
  }
  return [soleGrid(tableOfLists(lists, 'printout'))];
}

/** @param {Table} list */
async function cellsOf(list) {
  const layout = { start: 0, names: [''], leastWidth: 1, sample: [] };
  const { spellings, batches } = list.scan({ ...layout, input: 'yTrue', header: 'none' }, [
    { index: 0, name: '', kind: 'id' },
  ]);
  /** @type {number[]} */
  const codes = [];
  for await (const { columns } of batches) for (const code of columns[0]) codes.push(code);
  return codes.map((code) => /** @type {Cell} */ (spellings[0][code]));
}
