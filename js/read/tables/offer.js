// A table as a candidate: with its evidence, and the options that select it.

/** @import { Grid, Table } from '../stages.js' */

/**
 * The table of a format that can be read in only one way.
 * @param {Table} table
 * @returns {Grid}
 */
export function soleGrid(table) {
  const evidence = { isMarked: true, regularity: 1, uncut: 0, unread: 0 };
  return { ...table, evidence, options: {}, notes: [] };
}
