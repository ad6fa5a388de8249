/**
 * Groups in the order to show them. One without a score comes last.
 * @template {{ headline: { value: number | null } }} Group
 * @param {Group[]} groups
 */
export function worstFirst(groups) {
  /** @param {Group} group */
  const scoreOf = ({ headline: { value } }) => (value === null || Number.isNaN(value) ? 2 : value);
  return [...groups].sort((a, b) => scoreOf(a) - scoreOf(b));
}
