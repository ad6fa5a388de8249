// The tensors and vectors of the real packages, as they come.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as f1 from '../../js/index.js';
import { assertClose, refusal } from '../helpers/assert.js';
import { install } from './project.js';

const project = install(
  '--ignore-scripts',
  '@huggingface/transformers@4.3.2',
  '@tensorflow/tfjs-core@4.22.0',
  '@tensorflow/tfjs-backend-cpu@4.22.0',
  'apache-arrow@21.2.0',
  'onnxruntime-common@1.31.1',
);
const libraries = join(project, 'libraries.mjs');
writeFileSync(
  libraries,
  `import '@tensorflow/tfjs-backend-cpu';
  export * as transformers from '@huggingface/transformers';
  export { default as tf } from '@tensorflow/tfjs-core';
  export * as arrow from 'apache-arrow';
  export * as onnx from 'onnxruntime-common';`,
);
const { arrow, onnx, tf, transformers } = await import(pathToFileURL(libraries));

const TENSORS = {
  'ONNX Runtime': (type, data, dims) => new onnx.Tensor(type, data, dims),
  'Transformers.js': (type, data, dims) => new transformers.Tensor(type, data, dims),
  'TensorFlow.js': (type, data, dims) => tf.tensor(data, dims, type),
};

for (const [name, tensor] of Object.entries(TENSORS)) {
  test(`${name}: from logits to mean IoU, and from scores to AUC`, () => {
    const logits = tensor('float32', Float32Array.of(3, 2, -1, 0, 0, 1, 4, 5), [1, 2, 2, 2]);
    const truth = tensor('int32', Int32Array.of(0, 1, 1, 255), [1, 2, 2]);
    const predicted = f1.argmax(logits, { axis: 1 });
    assert.equal(f1.classificationReport(truth, predicted, { ignore: 255 }).macro.iou, 0.5);

    const batches = [Int32Array.of(0, 0, 1), Int32Array.of(1)].map((batch) =>
      tensor('int32', batch, [batch.length]),
    );
    assert.equal(f1.accuracyScore(batches, [0, 1, 1, 1]), 0.75);
    const scores = tensor('float32', Float32Array.of(0.1, 0.4, 0.35, 0.8), [4, 1]);
    assert.equal(f1.rocAucScore([0, 0, 1, 1], scores), 0.75);
  });
}

test('Arrow: numbers, text, chunks, half floats and nulls', () => {
  const { Float16, Int32, vectorFromArray } = arrow;
  const chunks = vectorFromArray([0, 0], new Int32()).concat(vectorFromArray([1, 1], new Int32()));
  assert.equal(f1.accuracyScore(chunks, vectorFromArray([0n, 1n, 1n, 1n])), 0.75);
  assertClose(f1.accuracyScore(vectorFromArray(['a', 'b', 'b']), ['a', 'a', 'b']), 2 / 3);
  assert.equal(f1.rocAucScore(chunks, vectorFromArray([-2, 0.5, -1, 2], new Float16())), 0.75);
  assert.throws(
    () => f1.accuracyScore(vectorFromArray([1, null], new Int32()), [1, 0]),
    refusal('missing-label', 'yTrue[1]'),
  );
});
