// Tables whose columns only spaces set apart, as pandas and R print them.
import { reads, refuses } from './shown.js';

const PETS = ['cat>cat:1', 'cat>dog:1', 'dog>dog:1'];
const COUNTED = ['cat>cat:7', 'cat>dog:2', 'dog>dog:4'];

reads(
  'frames whose first line lost its spaces',
  [
    `
    label
    0   cat
    1   cat
    2   dog`,
    `
    label
    0   cat
    1   dog
    2   dog`,
  ],
  PETS,
);

reads(
  'phrases whose first line lost its spaces',
  `
    actual      pred
    1 very good very good
    2  very bad very good
    3   not bad   not bad`,
  ['very good>very good:1', 'very bad>very good:1', 'not bad>not bad:1'],
);

reads(
  'an index of both sides whose first line lost its spaces',
  `
    count
    y_true y_pred      \x20
    cat    cat         1
           dog         1
    dog    dog         1`,
  PETS,
);

refuses(
  'a shortened data.table',
  `
       y pred
      1: 1 1
      2: 0 0
     --- \x20
    199: 1 0
    200: 1 1`,
  'shortened',
);

reads(
  'an index of both sides',
  `
                   count
    y_true y_pred      \x20
    cat    cat         7
           dog         2
    dog    dog         4`,
  COUNTED,
);

reads(
  'an index of two other levels',
  `
           y_true y_pred
    fold i
    0    0    cat    cat
         1    cat    dog
    1    2    dog    dog`,
  PETS,
);

reads(
  'an index of dates and times',
  `
                     y_true y_pred
    2020-01-01 08:00    cat    cat
    2020-01-01 09:00    cat    dog
    2020-01-01 10:00    dog    dog`,
  PETS,
);

reads(
  'first words left of the header, with no index',
  `
            y_true         y_pred
    very important very important
                 x very important
                 x              x`,
  ['very important>very important:1', 'x>very important:1', 'x>x:1'],
);

reads(
  'labels that start with a number, with no index',
  `
     y_true  y_pred
    2 stars 2 stars
    5 stars 5 stars
     1 star  1 star
    2 stars  1 star`,
  ['2 stars>2 stars:1', '5 stars>5 stars:1', '1 star>1 star:1', '2 stars>1 star:1'],
);

reads(
  'a first row with no wide gap',
  `
         actual      pred
    1 very good very good
    2  very bad  very bad
    3   not bad  very bad`,
  ['very good>very good:1', 'very bad>very bad:1', 'not bad>very bad:1'],
);

reads(
  'a data.table that splits evenly at its wide gaps',
  `
       actual  pred N
    1:  <=50K <=50K 3
    2:   >50K <=50K 2`,
  ['<=50K><=50K:3', '>50K><=50K:2'],
);

reads(
  'a counted tibble of logicals',
  `
    # A tibble: 3 × 3
      actual pred      n
      <lgl>  <lgl> <int>
    1 FALSE  FALSE     8
    2 TRUE   FALSE     1
    3 TRUE   TRUE     12`,
  ['0>0:8', '1>0:1', '1>1:12'],
);

reads(
  'a transposed table of phrases',
  `
                   0         1         2
    y_true   not bad  very bad  very bad
    y_pred  very bad  very bad  very bad`,
  ['not bad>very bad:1', 'very bad>very bad:2'],
);

reads(
  'names of two words with one space between them',
  `
    Predicted Label True Label  Correct
                cat        cat     True
                dog        cat    False
                dog        dog     True`,
  PETS,
);

reads(
  'ids beside labels of two words',
  [
    `
     id     label
     68 very good
      1  very bad`,
    `
     id    label
      1 very bad
     68 very bad`,
  ],
  ['very good>very bad:1', 'very bad>very bad:1'],
);

reads(
  'names of two words, copied with single spaces',
  `
    True label Predicted label
    cat cat
    cat dog
    dog dog`,
  PETS,
);

reads(
  'phrases with no header',
  `
    very bad  very bad
    not bad   very bad
    not bad   not bad`,
  ['very bad>very bad:1', 'not bad>very bad:1', 'not bad>not bad:1'],
);

reads(
  'rows of scores under their classes',
  [
    '1 2 2',
    `
      1   2
    0.9 0.1
    0.6 0.4
    0.2 0.8`,
  ],
  ['1>1:1', '2>1:1', '2>2:1'],
);

refuses(
  'counts under the name id',
  `
                   id
    y_true y_pred   \x20
    cat    cat      2
           dog      4
    dog    dog      7`,
  'unclear-count',
);

const row = (truth, predicted) => `${truth.padStart(11)} ${predicted.padStart(6)}\n`;
reads(
  'a wide label far down a table with no index stays whole',
  row('y_true', 'y_pred') + row('ok', 'ok').repeat(2000) + row('very urgent', 'ok'),
  ['ok>ok:2000', 'very urgent>ok:1'],
);

reads(
  'labels that hold commas',
  `
           y_true      y_pred
    0  cat, small  cat, small
    1  cat, small    dog, big
    2    dog, big    dog, big`,
  ['cat, small>cat, small:1', 'cat, small>dog, big:1', 'dog, big>dog, big:1'],
);

reads(
  'a frame that pandas wrapped',
  `
        text y_true  \\
    0  hello    cat
    1  there    cat
    2  again    dog

      y_pred
    0    cat
    1    dog
    2    dog`,
  PETS,
);

reads(
  'NaN in a print is missing',
  `
      y_true y_pred
    0    cat    cat
    1    dog    NaN
    2    dog    dog`,
  ['cat>cat:1', 'dog>null:1', 'dog>dog:1'],
);

refuses(
  'a frame without its middle columns',
  `
       id y_true  ... y_pred
    0   7    cat  ...    cat
    1   8    dog  ...    cat`,
  'shortened',
);

reads(
  'quoted phrases in an R matrix are not cut where their spaces line up',
  `
              [,1]       [,2]       [,3]      
    Actual    "not spam" "spam"     "not spam"
    Predicted "not spam" "not spam" "not spam"`,
  ['not spam>not spam:2', 'spam>not spam:1'],
);
