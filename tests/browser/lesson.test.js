// The lesson, worked through as a student would. The figures are done by hand.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  answer,
  browser,
  button,
  openHosted,
  openWidget,
  results,
  says,
  sharedBy,
  single,
} from '../helpers/lesson.js';
import { assertAccessible, openPage } from '../helpers/page.js';

const cell = (page, truth, predicted) => page.getByLabel(`True ${truth}, predicted ${predicted}`);
const values = (inputs) => inputs.evaluateAll((all) => all.map((input) => input.value));
const litCells = (page) => page.locator('.lit .tag').allTextContents();

test('four outcomes: dots follow counts and shares, and the table turns round', async (t) => {
  const page = await openWidget(t, 'outcomes');
  const picture = () =>
    page
      .locator('td.tint')
      .evaluateAll((cells) =>
        cells
          .map((td) => `${td.querySelector('b').textContent} ${td.querySelectorAll('.dot').length}`)
          .join(', '),
      );
  assert.equal(await picture(), 'TP 30, FN 20, FP 10, TN 40');
  await button(page, 'scikit-learn').click();
  assert.equal(await picture(), 'TN 40, FP 10, FN 20, TP 30');
  await button(page, 'Turned').click();
  assert.equal(await picture(), 'TP 30, FP 10, FN 20, TN 40');
  await button(page, 'Shares').click();
  assert.deepEqual(await values(page.locator('input')), ['0.3', '0.2', '0.1', '0.4']);

  await cell(page, 'spam', 'spam').fill('');
  await cell(page, 'spam', 'spam').pressSequentially('0.05');
  assert.match(await page.getByText('Shares should add up').innerText(), /0\.75/);
  await cell(page, 'normal', 'normal').fill('0.65');
  assert.equal(await picture(), 'TP 5, FP 10, FN 20, TN 65');
  await button(page, 'Counts').click();
  assert.deepEqual(await sharedBy(page), {
    rows: [
      [5, 20],
      [10, 65],
    ],
    view: { positive: 'spam' },
  });

  await cell(page, 'spam', 'spam').fill('7');
  await button(page, 'Shares').click();
  await button(page, 'Counts').click();
  assert.deepEqual(await values(page.locator('input')), ['7', '20', '10', '65']);
  await cell(page, 'normal', 'normal').fill('9000000000');
  assert.equal(await picture(), 'TP 0, FP 0, FN 0, TN 100');
});

test('a mistyped or empty matrix shows no old numbers, and can be started again', async (t) => {
  for (const name of ['outcomes', 'precision-recall', 'averages']) {
    const page = await openWidget(t, name);
    const cells = page.locator('f1-matrix input');
    const start = await values(cells);
    await cells.first().fill('3o');
    assert.match(await says(page), /Mend it/);
    assert.equal(await cells.first().inputValue(), '3o');
    assert.equal(await page.locator('f1-formula, .bars, .dot, a').count(), 0);
    await button(page, 'Start again').click();
    assert.deepEqual(await values(cells), start);
    for (const one of await cells.all()) await one.fill('0');
    assert.match(await says(page), /empty/);
  }
});

test('accuracy: 0.7, and 0.9 for a filter that always says yes', async (t) => {
  const page = await openWidget(t, 'accuracy');
  assert.deepEqual(await results(page), ['0.7', '0.5']);
  await page.getByRole('slider').fill('90');
  assert.deepEqual(await results(page), ['0.62', '0.9']);
  assert.match(await says(page), /lazy filter leads/);
  assert.deepEqual((await sharedBy(page)).rows, [
    [90, 0],
    [10, 0],
  ]);
});

test('precision 0.75 and recall 0.6 light up their cells', async (t) => {
  const page = await openWidget(t, 'precision-recall');
  assert.deepEqual(await results(page), ['0.75', '0.6']);
  assert.deepEqual(await litCells(page), ['TP', 'FP']);
  await button(page, 'Recall').click();
  assert.deepEqual(await litCells(page), ['TP', 'FN']);
  await cell(page, 'normal', 'spam').fill('0');
  assert.deepEqual(await results(page), ['1', '0.6']);
  await cell(page, 'spam', 'spam').fill('0');
  assert.deepEqual(await results(page), ['—', '0']);
});

test('the threshold moves by mouse, keys and touch', async (t) => {
  const page = await openWidget(t, 'threshold', { hasTouch: true });
  assert.deepEqual(await results(page), ['0.727', '0.8']);
  const { x, y, width } = await page.locator('.track').boundingBox();
  await page.mouse.move(x + width / 2, y - 15);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.81, y + 40, { steps: 3 });
  await page.mouse.up();
  // An email that scores exactly the threshold is flagged.
  assert.deepEqual(await results(page), ['1', '0.4']);
  await page.keyboard.press('ArrowRight');
  assert.deepEqual(await results(page), ['1', '0.3']);
  await page.keyboard.press('End');
  assert.match(await says(page), /0\/0/);
  await page.touchscreen.tap(x + width * 0.25, y + 40);
  assert.deepEqual(await results(page), ['0.625', '1']);
});

test('F1 against the plain mean, and F-beta', async (t) => {
  const page = await openWidget(t, 'f1');
  const [precision, recall, beta] = await page.getByRole('slider').all();
  assert.deepEqual(await results(page), ['0.675', '0.667']);
  await beta.press('ArrowRight');
  assert.deepEqual(await results(page), ['0.675', '0.625']);
  await button(page, 'Start again').click();
  await precision.fill('1');
  await recall.fill('0.02');
  assert.deepEqual(await results(page), ['0.51', '0.039']);
  await precision.fill('0');
  await recall.fill('0');
  assert.match(await says(page), /0\/0.*counts as 0/);

  // The band from 0.4 up holds (0.95, 0.05) for the plain mean alone, and (0.05, 0.6) for neither.
  const bandsAt = (p, r) =>
    page.locator('f1-plot').evaluateAll(
      (plots, [p, r]) =>
        plots.map(({ shadowRoot }) => {
          const { x, y, width, height } = shadowRoot.querySelector('rect').getBBox();
          const point = new DOMPoint(x + p * width, y + (1 - r) * height);
          return [...shadowRoot.querySelectorAll('polygon')].filter((band) =>
            band.isPointInFill(point),
          ).length;
        }),
      [p, r],
    );
  assert.deepEqual(await bandsAt(0.95, 0.05), [2, 0]);
  assert.deepEqual(await bandsAt(0.05, 0.6), [1, 0]);
  assert.deepEqual(await bandsAt(0.9, 0.4), [3, 2]);
  const plane = await page.locator('f1-plot rect').last().boundingBox();
  await page.mouse.click(plane.x + plane.width * 0.9, plane.y + plane.height * 0.7);
  assert.deepEqual(await results(page), ['0.6', '0.45']);
});

test('micro, macro and weighted, step by step, as one class grows rare', async (t) => {
  const page = await openWidget(t, 'averages');
  const bars = () => page.locator('.bars b').allTextContents();
  assert.deepEqual(await bars(), ['0.758', '0.758', '0.754', '0.754']);
  await page.getByRole('button', { name: /^fox TP 24 FN 16 FP 9 TN 71$/ }).click();
  assert.equal(await page.locator('f1-matrix .in-tn').count(), 4);
  assert.deepEqual(await results(page), []);
  await button(page, 'Next step').click();
  assert.deepEqual(await results(page), ['91', '29', '29']);
  await button(page, 'Next step').click();
  assert.match(await says(page), /both 29.*accuracy, 0\.758/);
  await button(page, 'Macro F1').click();
  assert.deepEqual(await results(page), ['0.814', '0.790', '0.658', '0.754']);

  await page.getByRole('slider').fill('5');
  assert.deepEqual(await results(page), ['0.886', '0.865', '0.353', '0.701']);
  assert.deepEqual(await bars(), ['0.824', '0.824', '0.701', '0.845']);
  await button(page, 'Weighted F1').click();
  assert.equal((await results(page)).at(-1), '0.845');
  await page.getByRole('checkbox').check();
  await button(page, 'Micro F1').click();
  assert.deepEqual(await results(page), ['35', '11', '10', '0.769']);
  assert.deepEqual(await sharedBy(page), {
    rows: [
      [35, 1, 4],
      [3, 32, 5],
      [1, 1, 3],
    ],
    view: { excluded: ['cat'] },
  });
});

test('five reasons for a different number', async (t) => {
  const page = await openWidget(t, 'conventions');
  const sides = () => page.locator('.side .figure b').allTextContents();
  const expected = {
    'Two macro F1s': ['0.4', '0.625'],
    'Zero over zero': ['0.533', '0.867', '0.8'],
    'Only predicted': ['0.556', '0.833'],
    'Which is positive': ['0.889', '0.667'],
    Batches: ['0.5', '0.857'],
  };
  for (const [topic, numbers] of Object.entries(expected)) {
    await button(page, topic).click();
    assert.deepEqual(await sides(), numbers, topic);
  }
  await page.getByRole('button', { name: '0, where the truth is 1' }).click();
  assert.deepEqual(await sides(), ['1', '1']);
});

test('test sets are drawn anew, and four times the data halves the interval', async (t) => {
  const page = await openWidget(t, 'sampling');
  const before = await sharedBy(page);
  await button(page, 'Draw another test set').click();
  const { rows } = await sharedBy(page);
  const [[tp, fn], [fp, tn]] = rows;
  assert.notDeepEqual(rows, before.rows);
  assert.equal(tp + fn + fp + tn, 100);
  assert.ok(Math.abs((await results(page))[0] - (2 * tp) / (2 * tp + fp + fn)) <= 0.0005);
  const barLength = async (notch) => {
    await page.getByRole('slider').fill(notch);
    const bars = page.locator('f1-plot rect[width="2"]');
    return bars.evaluateAll((all) => all.reduce((sum, bar) => sum + bar.getBBox().height, 0));
  };
  const ratio = (await barLength('4')) / (await barLength('6'));
  assert.ok(ratio > 1.9 && ratio < 2.1, `${ratio}`);
});

test('every chapter’s question can be answered, from the single file', async (t) => {
  const page = await openPage(t, browser, single);
  const choices = {
    outcomes: ['False positive', 'False negative'],
    accuracy: ['50%', '99%'],
    threshold: ['High', 'Low'],
    conventions: ['Their model is better', 'Too little to compare'],
    sampling: ['B', 'Too soon to say'],
    curves: ['AUC', 'Precision'],
    entities: ['6/7', '3/4'],
  };
  for (const [id, [wrong, right]] of Object.entries(choices)) {
    const quiz = page.locator(`#${id} .quiz`);
    await button(quiz, wrong).press('Enter');
    assert.match(await quiz.getByRole('status').innerText(), /^Not quite/);
    await button(quiz, right).press('Space');
    assert.match(await quiz.getByRole('status').innerText(), /Right/);
  }
  for (const [id, name, text, reply] of [
    ['precision-recall', 'Precision', '12/20', /That is the recall/],
    ['precision-recall', 'Precision', '８０％', /Right/],
    ['precision-recall', 'Recall', '0,6', /Right/],
    ['f1', 'F1', '0.6', /plain mean/],
    ['f1', 'F1', '9/20', /Right/],
    ['averages', 'Macro F1', '14/17', /That is micro F1/],
    ['averages', 'Macro F1', '0.73', /Right/],
  ]) {
    assert.match(await answer(page.locator(`#${id} .quiz`), name, text), reply);
  }
});

test('a chapter’s link opens at it, and a change of language keeps the student’s work', async (t) => {
  const page = await openHosted(t, '#precision-recall');
  await page.locator('.contents [aria-current][href="#precision-recall"]').waitFor();
  const widget = page.locator('f1-lesson-precision-recall');
  await cell(widget, 'normal', 'spam').fill('30');
  await answer(page.locator('#f1 .quiz'), 'F1', '0.45');
  await button(page, '中文').click();
  assert.equal(await widget.getByLabel('真实为 正常，预测为 垃圾').inputValue(), '30');
  assert.deepEqual(await results(widget), ['0.5', '0.6']);
  assert.match(await page.locator('#f1 .quiz').getByRole('status').innerText(), /答对了/);
  assert.match(await widget.getByRole('link').getAttribute('href'), /^index\.html\?lang=zh#v\d=/);
});

test('Tab reaches every control', async (t) => {
  const page = await openPage(t, browser, single);
  const controls = page.locator(
    ':is(a, button, input, select, textarea, summary, [tabindex="0"]):visible',
  );
  const count = await controls.count();
  await page.evaluate(() => {
    window.reached = new Set();
    addEventListener('keyup', (event) => window.reached.add(event.composedPath()[0]));
  });
  for (let i = 0; i < count; i++) await page.keyboard.press('Tab');
  const missed = await controls.evaluateAll((all) =>
    all.filter((control) => !window.reached.has(control)).map((control) => control.outerHTML),
  );
  assert.ok(count > 100);
  assert.deepEqual(missed, []);
});

for (const [locale, colorScheme, width] of [
  ['en-US', 'light', 360],
  ['zh-CN', 'dark', 1280],
]) {
  test(`accessible, with nothing cut off: ${locale}, ${colorScheme}, ${width} px`, async (t) => {
    const options = { locale, colorScheme, viewport: { width, height: 800 } };
    const page = await openHosted(t, '', options);
    for (const control of await page.locator('summary, .choices button:first-child').all())
      await control.click();
    await page.locator('#averages .primary').dblclick();
    await page.locator('#f1 .quiz button').click();
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), width);
    assert.equal(await page.getByText('**').count(), 0);
    await assertAccessible(page);
    await assertAccessible(await openWidget(t, 'worksheet', options));
  });
}

test('a widget opens its counts in the workbench, which links back', async (t) => {
  const page = await openHosted(t);
  const widget = page.locator('f1-lesson-precision-recall');
  await cell(widget, 'normal', 'spam').fill('30');
  const link = await widget.getByRole('link').evaluate((anchor) => anchor.href);
  const workbench = await openPage(t, browser, link);
  // F1 of spam is 60/110. Of the other class it would be 80/130.
  await workbench.locator('f1-variants').getByText('0.5455').first().waitFor();
  await workbench.getByRole('link', { name: 'Lesson', exact: true }).click();
  await workbench.getByRole('heading', { name: 'From four counts to F1' }).waitFor();
});

const figures = (page) => page.locator('.figure b').allTextContents();

test('as spam grows rare, AUC stays and F1 falls', async (t) => {
  const page = await openWidget(t, 'curves');
  const [threshold, share] = await page.getByRole('slider').all();
  const curves = () =>
    page
      .locator('.plot .series:not(.dashed)')
      .evaluateAll((all) => all.map((path) => path.getAttribute('d')));
  assert.deepEqual(await figures(page), ['0.83', '0.75']);
  assert.deepEqual(await results(page), ['0.25', '0.75']);
  await threshold.fill('0.9');
  // The top group alone: 19 spam emails and 1 normal one.
  assert.deepEqual(await results(page), ['0.01', '0.95']);
  await threshold.fill('0.5');
  const [roc, precisionRecall] = await curves();
  await share.press('Home');
  // F1 is 150/2,650.
  assert.deepEqual(await figures(page), ['0.83', '0.057']);
  assert.deepEqual(await results(page), ['0.25', '0.029']);
  assert.equal((await curves())[0], roc);
  assert.notEqual((await curves())[1], precisionRecall);
  assert.deepEqual(
    (await sharedBy(page)).rows.flat().sort((a, b) => a - b),
    [25, 75, 2475, 7425],
  );
});

test('boasting moves the calibration error alone, and so does rarity for an honest filter', async (t) => {
  const page = await openWidget(t, 'calibration');
  const [boldness, share] = await page.getByRole('slider').all();
  assert.deepEqual(await figures(page), ['0', '0.83', '0.75']);
  await boldness.press('End');
  assert.deepEqual(await figures(page), ['0.170', '0.83', '0.75']);
  // The four highest scores now share a bin, with 64 spam emails among 80.
  assert.match(await says(page), /98% are spam.*80% are/);
  await button(page, 'Start again').click();
  await share.press('Home');
  // Every group promises too much, so the error is the mean score, 0.3383, less the share of spam.
  assert.deepEqual(await figures(page), ['0.3283', '0.83', '0.057']);
});

test('a boundary moves by mouse, click and keys, and parts token F1 from entity F1', async (t) => {
  const page = await openWidget(t, 'entities');
  const grip = (name) => page.getByRole('slider', { name });
  assert.deepEqual(await figures(page), ['1', '1']);
  await grip('End of the person').dragTo(page.getByText('King'), {
    targetPosition: { x: 2, y: 9 },
  });
  // Tokens: 18/19. Entities: 4/6.
  assert.deepEqual(await figures(page), ['0.947', '0.667']);
  await page.getByText('City').click();
  await grip('Start of the organisation').press('ArrowRight');
  assert.deepEqual(await figures(page), ['0.824', '0']);
  await page.keyboard.press('End');
  assert.equal(await grip('Start of the organisation').getAttribute('aria-valuetext'), 'Canada');
  await button(page, 'Start again').click();
  await page.getByText('too').click();
  // One token too many: 20/21.
  assert.deepEqual(await figures(page), ['0.952', '0.667']);
});

test('a mask is painted by mouse and keys, and its Dice is its F1', async (t) => {
  const page = await openWidget(t, 'masks');
  const pixel = (row, column) => page.getByRole('gridcell').nth(row * 10 + column);
  // Dice and F1 are 20/36, and IoU is 10/26.
  assert.deepEqual(await results(page), ['0.556', '0.556', '0.385', '0.84']);
  await button(page, 'Clear').click();
  assert.deepEqual(await results(page), ['0', '0', '0', '0.8']);
  // One quick stroke paints a whole row, of which 5 pixels are pond.
  await pixel(3, 0).dragTo(pixel(3, 9));
  assert.deepEqual(await results(page), ['0.333', '0.333', '0.2', '0.8']);
  await pixel(3, 9).dragTo(pixel(3, 7));
  assert.match(await says(page), /covers 7\. They share 5/);
  await pixel(4, 1).focus();
  for (const key of ['ArrowRight', 'Space', 'Shift+ArrowRight', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  assert.match(await says(page), /covers 10\. They share 8/);
});
