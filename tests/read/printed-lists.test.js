// Lists and records as Python, R and JavaScript print them.
import { reads, refuses } from './shown.js';

const PETS = ['cat>cat:1', 'cat>dog:1', 'dog>dog:1'];

refuses('a sequence that R would spell out', ['c(2, seq(1, 3))', 'c(2, 1)'], 'bad-row');

reads(
  'records in a JavaScript console',
  `
    [
      { actual: 'cat', predicted: 'cat' },
      { actual: 'cat', predicted: 'dog' },
      {
        actual: 'dog',
        predicted: 'dog'
      }
    ]`,
  PETS,
);

reads(
  'a logged record a line',
  `
    got {true: cat, pred: cat}
    got {true: cat, pred: dog}
    got {true: dog, pred: dog}`,
  PETS,
);

reads(
  'sides that take turns',
  `
    Text: hi
    True: cat
    Pred: cat

    Text: ho
    True: cat
    Pred: dog

    True: dog
    Pred: dog`,
  PETS,
);

reads(
  'a Series of phrases with no footer',
  [
    `
    0    5 stars
    1    2 stars
    2     1 star`,
    `
    0    5 stars
    1     1 star
    2     1 star`,
  ],
  ['5 stars>5 stars:1', '2 stars>1 star:1', '1 star>1 star:1'],
);

reads(
  'an apostrophe that pandas has not escaped',
  ["Index(['don't know', 'no', 'don't know'])", "Index(['no', 'no', 'don't know'])"],
  ["don't know>no:1", 'no>no:1', "don't know>don't know:1"],
);

reads(
  'R numbers that are padded on the left',
  ['[1] -1 -1  0 -1 -1', '[1] -1 -1  0 -1  1'],
  ['-1>-1:3', '0>0:1', '-1>1:1'],
);

reads(
  'an R list of both sides',
  `
    $actual
    [1] "cat" "cat" "dog"

    $pred
    [1] "cat" "dog" "dog"`,
  PETS,
);

reads(
  'R matrices of one column',
  [
    `
         [,1] 
    [1,] "cat"
    [2,] "cat"
    [3,] "dog"`,
    `
         s1   
    [1,] "cat"
    [2,] "dog"
    [3,] "dog"`,
  ],
  PETS,
);

reads(
  'probabilities as R’s predict() prints them',
  [
    '0 1 1',
    `
       4    7   12 
    0.12 0.31 0.93\x20`,
  ],
  ['0>0:1', '1>0:1', '1>1:1'],
);

refuses(
  'a turn that is left out',
  `
    True: a
    Pred: a
    True: b
    Pred: b
    True: a
    True: b
    Pred: b`,
  'bad-row',
);

reads(
  'an R matrix in several blocks',
  `
           [,1] [,2]
    actual "a"  "b"
    pred   "a"  "a"
           [,3]
    actual "b"
    pred   "b"`,
  ['a>a:1', 'b>a:1', 'b>b:1'],
);

reads(
  'Python’s escape of an emoji',
  [String.raw`['\U0001f600', 'a']`, '😀\na'],
  ['😀>😀:1', 'a>a:1'],
);

reads(
  'lists of any form below their prompts',
  `
    > pred
    [1] cat dog dog
    Levels: cat dog
    > actual
    [1] "cat" "cat" "dog"`,
  PETS,
);

reads(
  'lists that an editor wrapped',
  [
    `
    cat,cat,dog,cat
    cat,dog`,
    `
    cat dog dog cat
    dog dog`,
  ],
  ['cat>cat:2', 'cat>dog:2', 'dog>dog:2'],
);

reads(
  'phrases with only spaces between them',
  ['red fox blue jay red fox red fox blue jay', 'red fox red fox red fox blue jay blue jay'],
  ['red fox>red fox:2', 'blue jay>red fox:1', 'red fox>blue jay:1', 'blue jay>blue jay:1'],
);

reads(
  'a class and its negation with only spaces between them',
  ['not spam spam not spam not spam spam', 'spam not spam not spam not spam spam'],
  ['not spam>spam:1', 'spam>not spam:1', 'not spam>not spam:2', 'spam>spam:1'],
);

reads(
  'classes typed round and round',
  ['cat dog owl cat dog owl', 'cat dog owl cat dog owl'],
  ['cat>cat:2', 'dog>dog:2', 'owl>owl:2'],
);

reads(
  'sentences of words with their tags',
  [
    "[[('dogs', 'N'), ('run', 'V')], [('go', 'V')]]",
    "[[('dogs', 'N'), ('run', 'N')], [('go', 'V')]]",
  ],
  ['N>N:1', 'V>N:1', 'V>V:1'],
  { flatten: true },
);

reads(
  'words with their tags in one list',
  ["[('dogs', 'N'), ('run', 'V'), ('go', 'V')]", "[('dogs', 'N'), ('run', 'N'), ('go', 'V')]"],
  ['N>N:1', 'V>N:1', 'V>V:1'],
);

reads(
  'an R vector that starts with a quote as a label',
  [String.raw`[1] "\"" "a"  "a" `, String.raw`[1] "\"" "\"" "a" `],
  ['">":1', 'a>":1', 'a>a:1'],
);
