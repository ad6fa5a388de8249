// The tables of the input, as Adjust shows them: at most one for each box.
import { BOXES } from './state.js';

/** @import { Column, InputReading } from '../../../js/read/types.js' */
/** @import { Fault } from '../../worker/fault.js' */
/** @import { BoxName } from '../../worker/types.js' */

/** @typedef {{ box: BoxName, columns: Column[], preview: string[][] }} Table */

/**
 * The first run stands for all, since a role that is given by name holds for each.
 * @param {Pick<InputReading, 'input' | 'columns' | 'preview'>[]} inputs
 * @returns {Table[]}
 */
export function tablesOf(inputs) {
  const roles = inputs[0]?.columns.map(({ role }) => role) ?? [];
  const holdsBoth = roles.includes('true') && (roles.includes('pred') || roles.includes('score'));
  return inputs.slice(0, holdsBoth ? 1 : 2).map(({ input, columns, preview }, i) => {
    const box = BOXES.find((name) => name === input) ?? BOXES[i];
    return { box, columns: columns.map((column) => ({ ...column, input: box })), preview };
  });
}

/** @param {Fault | undefined} fault */
export function tablesOfFault(fault) {
  /** @type {{ columns?: Column[], previews?: Record<string, string[][]> }} */
  const { columns, previews = {} } = fault?.details ?? {};
  const all = Array.isArray(columns) ? columns : [];
  const inputs = [...new Set(all.map(({ input }) => input))].map((input) => ({
    input,
    columns: all.filter((column) => column.input === input),
    preview: previews[input] ?? [],
  }));
  return tablesOf(inputs);
}
