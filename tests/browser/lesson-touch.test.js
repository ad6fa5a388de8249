// The lesson under a finger, which must scroll where it means to and drag where it means to.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openWidget, results, says } from '../helpers/lesson.js';
import { PHONE, swipe } from '../helpers/touch.js';

for (const part of ['f1-plot', '.track']) {
  test(`scrolling over the threshold’s ${part} leaves it be, and a sideways drag moves it`, async (t) => {
    const page = await openWidget(t, 'threshold', PHONE);
    const threshold = page.getByRole('slider');
    assert.ok((await swipe(page, page.locator(part), [6, -90], [0.8, 0.5])) > 0);
    assert.equal(await threshold.inputValue(), '50');
    await page.reload();
    assert.equal(await swipe(page, page.locator(part), [-90, 6]), 0);
    assert.ok((await threshold.inputValue()) < 30);
  });
}

test('scrolling over a slider leaves it be, and dragging along it moves it', async (t) => {
  const page = await openWidget(t, 'curves', PHONE);
  const share = page.getByRole('slider').nth(1);
  assert.ok((await swipe(page, share, [4, -60])) > 0);
  assert.equal(await share.getAttribute('aria-valuetext'), '50%');
  await page.reload();
  await swipe(page, share, [-290, 4], [0.97, 0.5]);
  assert.equal(await share.getAttribute('aria-valuetext'), '1%');
});

test('the point on the F1 plane drags up and down, and the rest of the plane scrolls', async (t) => {
  const page = await openWidget(t, 'f1', PHONE);
  const recall = page.getByRole('slider').nth(1);
  // The plane is 246 pixels tall.
  assert.equal(await swipe(page, page.locator('.grip').first(), [0, 123]), 0);
  assert.equal(await recall.inputValue(), '0.1');
  const plane = page.locator('f1-plot rect').first();
  await plane.tap({ force: true });
  assert.deepEqual(await results(page), ['0.5', '0.5']);
  assert.ok((await swipe(page, plane, [0, -90], [0.1, 0.8])) > 0);
  assert.deepEqual(await results(page), ['0.5', '0.5']);
});

test('a finger drags a boundary, taps a word and paints a mask', async (t) => {
  const names = await openWidget(t, 'entities', PHONE);
  const grip = names.getByRole('slider', { name: 'End of the person' });
  await swipe(names, grip, [-45, 5]);
  assert.equal(await grip.getAttribute('aria-valuetext'), 'Martin Luther');
  await names.getByText('City').tap();
  assert.match(await says(names), /8 of the 10 words.*1 of the 3/);

  const mask = await openWidget(t, 'masks', PHONE);
  assert.equal(await swipe(mask, mask.getByRole('grid'), [0, -120], [0.25, 0.65]), 0);
  // Five pixels of the third column, three of them pond.
  assert.match(await says(mask), /covers 21\. They share 13/);
});
