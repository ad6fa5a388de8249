// The tables that only a tagger has.
import { MISTAKE_NAMES } from '../entities/words.js';
import { reportTable } from './report.js';
import { formatCount } from './text.js';

/** @import { ModelEvaluation } from '../evaluate/types.js' */
/** @import { Style } from './style.js' */
/** @import { Table } from './tables.js' */

/**
 * The kinds of mistake, and then the scores token by token.
 * @param {ModelEvaluation} model
 * @param {Style} style
 * @returns {Table[]}
 */
export function entityTables({ mistakes, tokens }, { digits }) {
  if (!mistakes) return [];
  const kinds = /** @type {(keyof typeof mistakes)[]} */ (Object.keys(MISTAKE_NAMES));
  const rows = kinds.map((kind) => [MISTAKE_NAMES[kind].en, formatCount(mistakes[kind])]);
  const tables = [{ header: ['mistake', 'entities'], groups: [rows] }];
  if (!tokens) return tables;
  const { header, groups } = reportTable(tokens, digits);
  return [...tables, { header: ['token by token', ...header.slice(1)], groups }];
}
