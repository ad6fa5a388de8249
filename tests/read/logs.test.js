// One matrix among the other lines of a training log.
import { reads, refuses } from './shown.js';

const COUNTS = ['0>0:40', '0>1:10', '1>0:20', '1>1:30'];

reads(
  'below lines that are dictionaries',
  `
    {'loss': 0.5, 'epoch': 1.0}
    {'loss': 0.4, 'epoch': 2.0}
    [[40 10]
     [20 30]]`,
  COUNTS,
);

reads(
  'after a logger’s time and level',
  `
    10:00:01 INFO epoch 1 loss 0.5
    10:00:02 INFO matrix: [[40 10]
     [20 30]]
    10:00:03 INFO done`,
  COUNTS,
);

reads(
  'a crosstab with no blank line around it',
  `
    Epoch 1/2 loss: 0.5
    Epoch 2/2 loss: 0.4
    pred   0   1
    true        
    0     40  10
    1     20  30
    Saved the model to runs/1`,
  COUNTS,
);

reads(
  'at the end of a long log',
  `${'step 1, loss 0.5\n'.repeat(20_000)}[[40 10]\n [20 30]]`,
  COUNTS,
);

refuses(
  'a matrix for each epoch',
  `
    Epoch 1
    [[30 20]
     [25 25]]
    Epoch 2
    [[40 10]
     [20 30]]`,
  'bad-matrix',
);
