// Runs in Node and in the browser.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const SLOW_MS = 400;

/**
 * The median milliseconds and the result of each contender. They take turns, so that a noisy moment
 * hits them all. The first round warms up; slow contenders stop after three more.
 */
export async function race(contenders, { rounds = 31, calls = 1 } = {}) {
  const entries = Object.entries(contenders).map(([name, work]) => ({ name, work, times: [] }));
  for (let round = 0; round <= rounds; round++) {
    for (const entry of entries) {
      if (round > 3 && entry.times[1] * calls > SLOW_MS) continue;
      const start = performance.now();
      for (let call = 0; call < calls; call++) entry.value = entry.work();
      entry.value = await entry.value;
      entry.times.push((performance.now() - start) / calls);
    }
  }
  return Object.fromEntries(
    entries.map(({ name, times, value }) => [name, { ms: median(times.slice(1)), value }]),
  );
}
