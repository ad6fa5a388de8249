import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate, formatEvaluation } from '../../js/evaluate/index.js';
import { assertClose } from '../helpers/assert.js';

const PIXELS = 100;

/** Each image is half class 1 and half class 2. `isWrong` images have the two swapped. */
function masks(images, isWrong = () => false) {
  const data = Uint8Array.from({ length: images * PIXELS }, (_, i) => {
    const isFirstHalf = i % PIXELS < PIXELS / 2;
    return isFirstHalf === isWrong(Math.floor(i / PIXELS)) ? 2 : 1;
  });
  return { data, dims: [images, 10, 10] };
}

const everyFifth = (image) => image % 5 === 0;
const figureOf = ({ models }, id) => models[0].figures.find((figure) => figure.id === id);

test('views of masks say Dice, and show IoU', async () => {
  const evaluation = await evaluate({ yTrue: masks(50), yPred: masks(50, everyFifth) });
  assertClose(figureOf(evaluation, 'meanIou').value, 0.8 / 1.2);
  const text = formatEvaluation(evaluation);
  assert.match(text, /precision +recall +Dice +IoU +support/);
  assert.match(text, /macro Dice +0\.8000/);
  assert.doesNotMatch(text, /F1/);
});

test('the interval is that of 50 images, not of 5,000 pixels', async () => {
  const evaluation = await evaluate({ yTrue: masks(50), yPred: masks(50, everyFifth) });
  const { low, high } = figureOf(evaluation, 'accuracy');
  const waldWidth = 3.92 * Math.sqrt((0.8 * 0.2) / 50);
  assert.ok(high - low > waldWidth && high - low < 1.3 * waldWidth, `${low} to ${high}`);
});

test('one mask gets no interval, and a note says why', async () => {
  const evaluation = await evaluate({ yTrue: masks(1), yPred: masks(1) });
  assert.equal(figureOf(evaluation, 'accuracy').low, undefined);
  assert.ok(evaluation.notes.some(({ code }) => code === 'too-few-units'));
});

test('saved masks that are scored anew get no interval by pixel', async () => {
  const saved = JSON.stringify(await evaluate({ yTrue: masks(50), yPred: masks(50, everyFifth) }));
  const { value, low } = figureOf(await evaluate(saved, { exclude: [2] }), 'meanIou');
  assertClose([value, low === undefined], [0.8 / 1.2, true]);
});

test('two models are compared image by image', async () => {
  const runs = {
    old: masks(50, everyFifth),
    new: masks(50, (image) => image % 5 === 0 && image > 0),
  };
  const { comparisons } = await evaluate({ yTrue: masks(50), runs });
  // They differ on one image. Its 100 pixels alone would give p < 1e-20.
  assert.equal(comparisons[0].verdict.code, 'no-clear-difference');
});

test('every table of two models calls F1 Dice', async () => {
  const runs = { old: masks(50, everyFifth), new: masks(50) };
  const text = formatEvaluation(await evaluate({ yTrue: masks(50), runs }), { notes: false });
  assert.match(text, /baseline Dice/);
  assert.doesNotMatch(text, /F1/);
});

test('mean IoU weighs a small class as much as a large one', async () => {
  const evaluation = await evaluate({
    yTrue: [
      [
        [0, 0, 0],
        [0, 2, 2],
      ],
    ],
    yPred: [
      [
        [0, 0, 0],
        [0, 0, 2],
      ],
    ],
  });
  assertClose(figureOf(evaluation, 'meanIou').value, (4 / 5 + 1 / 2) / 2);
});
