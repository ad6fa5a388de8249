import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

/** Runs `setUp` and then `work` in a new process, and gives the megabytes that `work` added at its peak. */
function peakMegabytes(setUp, work) {
  const program = `
    import * as f1 from '${new URL('../../js/index.js', import.meta.url)}';
    import { randomLabels } from '${new URL('../helpers/random.js', import.meta.url)}';
    ${setUp};
    const before = process.memoryUsage.rss();
    ${work};
    console.log((process.resourceUsage().maxRSS * 1024 - before) / 1e6);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', program]));
}

test('a million calls in one synchronous loop, failing ones among them, leave memory flat', () => {
  const setUp = `
    const [good, bad] = [Float64Array.of(0, 1, 2, 1), Float64Array.of(0, 1, 2, 0.5)];
    const loop = (calls) => {
      let refused = 0;
      for (let call = 0; call < calls; call++) {
        try {
          f1.f1Score(good, call % 10 ? good : bad, { average: 'macro' });
          if (call % 100 === 1) f1.confusionMatrix(['a'], ['b']).report();
        } catch {
          refused++;
        }
      }
      if (refused !== calls / 10) throw new Error(refused + ' calls were refused');
    };
    loop(200_000)`;
  const growth = peakMegabytes(setUp, 'loop(1_000_000)');
  assert.ok(growth < 16, `${growth} MB`);
});

test('50,000 classes over 1M rows take under 64 MB', () => {
  const jobs = [
    [0.8, 'f1.confusionMatrix(yTrue, yPred).report()'],
    [0, 'f1.confusionMatrix(yTrue, yPred).report()'],
    [0, 'f1.classificationReport(yTrue, yPred)'],
  ];
  for (const [right, work] of jobs) {
    const setUp = `const { yTrue, yPred } = randomLabels({ rows: 1e6, classes: 50_000, right: ${right} })`;
    const growth = peakMegabytes(setUp, work);
    assert.ok(growth < 64, `${work}: ${growth} MB`);
  }
});
