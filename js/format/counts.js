// Counts and shares as a picture or a page shows them.

const COUNT = new Intl.NumberFormat('en-US', { maximumFractionDigits: 3 });
const SHORT = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 4 });

/**
 * A count of rows, or a sum of weights.
 * @param {number} count
 */
export const showCount = (count) => (Math.abs(count) < 1 ? SHORT : COUNT).format(count);

/**
 * A percentage that never rounds to all or nothing unless it is.
 * @param {number} share
 */
export function showShare(share) {
  if (share > 0 && share < 0.0005) return '<0.1%';
  if (share < 1 && share >= 0.9995) return '>99.9%';
  return `${Number((share * 100).toFixed(1))}%`;
}
