// Rows as pandas, polars, R, Node and logs print them. Expected cells are counted from the rows shown.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRead, linesAt, readAny, testRead, testRefused } from './helpers.js';

const lines = linesAt('/');

const PETS = 'cat>cat:1|cat>dog:1|dog>dog:1';
const COUNTED = 'cat>cat:7|cat>dog:2|dog>dog:4';
const SIGNS = '-1>-1:2|0>-1:1|0>0:3|1>0:1|1>1:2';

const READ = {
  'records in a JavaScript console': [
    "[/  { actual: 'cat', predicted: 'cat' },/  { actual: 'cat', predicted: 'dog' },/  {/    actual: 'dog',/    predicted: 'dog'/  }/]",
    PETS,
  ],
  'a logged record a line': [
    'got {true: cat, pred: cat}/got {true: cat, pred: dog}/got {true: dog, pred: dog}',
    PETS,
  ],
  'sides that take turns': [
    'Text: hi/True: cat/Pred: cat//Text: ho/True: cat/Pred: dog//True: dog/Pred: dog',
    PETS,
  ],
  'polars as Markdown': [
    'shape: (3, 2)/| y | pred |/| --- | --- |/| str | cat |/|---|---|/| cat | cat |/| cat | dog |/| dog | dog |',
    PETS,
  ],
  'polars with no rules': [
    'shape: (3, 2)/ y    pred/ ---  ---/ str  str/ cat  cat/ cat  dog/ dog  dog',
    PETS,
  ],
  'polars with only borders': [
    '┌───────────┐/│ y    pred │/│ ---  ---  │/│ str  str  │/╞═══════════╡/│ cat  cat  │/│ cat  dog  │/│ dog  dog  │/└───────────┘',
    PETS,
  ],
  'Markdown whose first labels are types of polars': [
    '| y | pred |/| --- | --- |/| cat | cat |/| dog | dog |',
    'cat>cat:1|dog>dog:1',
  ],
  'an index of both sides': [
    '               count/y_true y_pred       /cat    cat         7/       dog         2/dog    dog         4',
    COUNTED,
  ],
  'an index of two other levels': [
    '       y_true y_pred/fold i/0    0    cat    cat/     1    cat    dog/1    2    dog    dog',
    PETS,
  ],
  'an index of dates and times': [
    '                 y_true y_pred/2020-01-01 08:00    cat    cat/2020-01-01 09:00    cat    dog/2020-01-01 10:00    dog    dog',
    PETS,
  ],
  'first words left of the header, with no index': [
    '        y_true         y_pred/very important very important/             x very important/             x              x',
    'very important>very important:1|x>very important:1|x>x:1',
  ],
  'labels that start with a number, with no index': [
    ' y_true  y_pred/2 stars 2 stars/5 stars 5 stars/ 1 star  1 star/2 stars  1 star',
    '2 stars>2 stars:1|5 stars>5 stars:1|1 star>1 star:1|2 stars>1 star:1',
  ],
  'a first row with no wide gap': [
    '     actual      pred/1 very good very good/2  very bad  very bad/3   not bad  very bad',
    'very good>very good:1|very bad>very bad:1|not bad>very bad:1',
  ],
  'a data.table that splits evenly at its wide gaps': [
    '   actual  pred N/1:  <=50K <=50K 3/2:   >50K <=50K 2',
    '<=50K><=50K:3|>50K><=50K:2',
  ],
  'a counted tibble of logicals': [
    '# A tibble: 3 × 3/  actual pred      n/  <lgl>  <lgl> <int>/1 FALSE  FALSE     8/2 TRUE   FALSE     1/3 TRUE   TRUE     12',
    '0>0:8|1>0:1|1>1:12',
  ],
  'a Series of phrases with no footer': [
    ['0    5 stars/1    2 stars/2     1 star', '0    5 stars/1     1 star/2     1 star'],
    '5 stars>5 stars:1|2 stars>1 star:1|1 star>1 star:1',
  ],
  'a turned table of phrases': [
    '               0         1         2/y_true   not bad  very bad  very bad/y_pred  very bad  very bad  very bad',
    'not bad>very bad:1|very bad>very bad:2',
  ],
  'a turned table in Markdown': [
    '|Row|1|2|3|/|-|-|-|-|/|Actual|cat|cat|dog|/|Predicted|cat|dog|dog|',
    PETS,
  ],
  'an apostrophe that pandas has not escaped': [
    ["Index(['don't know', 'no', 'don't know'])", "Index(['no', 'no', 'don't know'])"],
    "don't know>no:1|no>no:1|don't know>don't know:1",
  ],
  'the header 0 above floats': [['0/0.0/1.0/1.0', '0/0.0/0.0/1.0'], '0>0:1|1>0:1|1>1:1'],
  'the header 0,1 above floats': ['0,1/0.0,0.0/1.0,0.0/1.0,1.0', '0>0:1|1>0:1|1>1:1'],
  'counted pairs that end in a square': ['y,pred,n/-1,-1,2/0,-1,1/0,0,3/1,0,1/1,1,2', SIGNS],
  'a crosstab of a model that predicts one class': ['y_true,0/0,90/1,10', '0>0:90|1>0:10'],
  'a pivot with holes': ['y_pred  cat  dog/y_true/cat     7.0  2.0/dog     NaN  4.0', COUNTED],
  'a matrix in the split form of JSON': [
    '{"columns":["cat","dog"],"index":["cat","dog"],"data":[[7,2],[0,4]]}',
    COUNTED,
  ],
  'a flat table of R with spaces in its names': [
    '         pred not bad very bad/actual/not bad             3        1/very bad            0        2',
    'not bad>not bad:3|not bad>very bad:1|very bad>very bad:2',
  ],
  'an underlined matrix in Chinese': [
    '        正面    负面/----  ------  ------/正面       7       1/负面       2       6',
    '正面>正面:7|正面>负面:1|负面>正面:2|负面>负面:6',
  ],
  'R numbers that are padded on the left': [
    ['[1] -1 -1  0 -1 -1', '[1] -1 -1  0 -1  1'],
    '-1>-1:3|0>0:1|-1>1:1',
  ],
  'an R list of both sides': ['$actual/[1] "cat" "cat" "dog"//$pred/[1] "cat" "dog" "dog"', PETS],
  'R matrices of one column': [
    ['     [,1] /[1,] "cat"/[2,] "cat"/[3,] "dog"', '     s1   /[1,] "cat"/[2,] "dog"/[3,] "dog"'],
    PETS,
  ],
  'probabilities as R’s predict() prints them': [
    ['0 1 1', '   4    7   12 /0.12 0.31 0.93 '],
    '0>0:1|1>0:1|1>1:1',
  ],
  'names of two words with one space between them': [
    'Predicted Label True Label  Correct/            cat        cat     True/            dog        cat    False/            dog        dog     True',
    PETS,
  ],
  'ids beside labels of two words': [
    [' id     label/ 68 very good/  1  very bad', ' id    label/  1 very bad/ 68 very bad'],
    'very good>very bad:1|very bad>very bad:1',
  ],
  'counted pairs whose blank cannot be the label above': [
    'y,pred,n/cat,cat,7/,cat,5/dog,dog,4/cat,dog,2',
    COUNTED,
  ],
  'unsorted ids after both sides': ['y,pred,id/cat,cat,31/dog,dog,7/cat,dog,12', PETS],
  'lists that start with their only no': [['no/yes/yes', 'no/yes/yes'], 'no>no:1|yes>yes:2'],
  'a short table whose numbers form a square': [
    ',label,prediction/0,-1,1/1,0,0/2,0,0/3,1,1',
    '-1>1:1|0>0:2|1>1:1',
  ],
  'a short table under the name true': ['pred,true/1,2/2,2', '2>1:1|2>2:1'],
  'names of two words, copied with single spaces': [
    'True label Predicted label/cat cat/cat dog/dog dog',
    PETS,
  ],
  'phrases with no header': [
    'very bad  very bad/not bad   very bad/not bad   not bad',
    'very bad>very bad:1|not bad>very bad:1|not bad>not bad:1',
  ],
  'rows of scores under their classes': [
    ['1 2 2', '  1   2/0.9 0.1/0.6 0.4/0.2 0.8'],
    '1>1:1|2>1:1|2>2:1',
  ],
};

testRead(READ, lines);

const MERGED = 'y_true,y_pred,count/cat,cat,7/,dog,2/dog,dog,4';
const STARS = `0${'/1/2'.repeat(15)}`;

const REFUSED = {
  'counted pairs under merged cells': [MERGED, 'unclear-blanks'],
  'rows under merged cells': ['y,pred/cat,cat/,dog/,cat/dog,dog/,dog', 'unclear-blanks'],
  'the header 0 above other numbers': [[STARS, STARS], 'unclear-header'],
  'counts under the name id': [
    '               id/y_true y_pred    /cat    cat      2/       dog      4/dog    dog      7',
    'unclear-count',
  ],
  'counts under every other name': ['y,pred,text,url/cat,cat,7,7/cat,dog,2,2', 'unclear-count'],
  'a turn that is left out': ['True: a/Pred: a/True: b/Pred: b/True: a/True: b/Pred: b', 'bad-row'],
  'an R matrix in several blocks': [
    '       [,1] [,2]/actual "a"  "b"/pred   "a"  "a"/       [,3]/actual "b"/pred   "b"',
    'shortened',
  ],
};

testRefused(REFUSED, lines);

test('the option that a refusal names settles it', async () => {
  await assertRead(lines(MERGED), 'cat>cat:7|dog>dog:4', { missing: 'drop' });
  await assertRead(lines([STARS, STARS]), '1>1:15|2>2:15', { header: true });
  await assertRead(lines([STARS, STARS]), '0>0:1|1>1:15|2>2:15', { header: false });
});

test('a list of one phrase with no quotes is one label', async () => {
  const { models } = await readAny(
    lines('          labels predictions/0  [not bad, ok]   [not bad]/1           [ok]        [ok]'),
  );
  const recalls = models[0].report.classes.map(({ label, recall }) => [label, recall]);
  assert.deepEqual(recalls, [
    ['not bad', 1],
    ['ok', 0.5],
  ]);
});
