// Quotes that enclose a cell, and quotes that are plain characters.
import { reads, refuses } from './shown.js';

const PETS = ['cat>cat:1', 'cat>dog:1', 'dog>dog:1'];

reads(
  'quotes as tokens between tabs',
  `
    token\tgold\tpred
    "\tcat\tcat
    hi\tcat\tdog
    "\tdog\tdog`,
  PETS,
);

reads(
  'quotes and hashes as tokens between spaces',
  `
    token tag gold pred
    " " cat cat
    # # cat dog

    hi UH dog dog`,
  PETS,
);

const plain = 'word\tdog\tdog\n'.repeat(40_000);
reads(
  'such quotes far below the head',
  `token\tgold\tpred\n${plain}"\tcat\tcat\n${plain}"Hi\tcat\tdog\n${plain}`,
  ['dog>dog:120000', 'cat>cat:1', 'cat>dog:1'],
);

reads(
  'a quoted cell of several lines between tabs',
  `
    gold\tpred\ttext
    cat\tcat\t"one
    two"
    cat\tdog\t"a\tb"
    dog\tdog\tthree`,
  PETS,
);

const UNQUOTED = `
    token,gold,pred
    ",cat,cat
    hi,cat,dog
    ",dog,dog`;
refuses('a quote between commas that would swallow whole rows', UNQUOTED, 'bad-row');
reads('that quote with quotes off', UNQUOTED, PETS, { quotes: false });
reads('that quote with quotes on', UNQUOTED, ['dog>dog:1'], { quotes: true });

reads(
  'a comma and a quote as classes',
  `
    gold,pred
    ",",","
    """",""""
    "",""
    a,","`,
  [',>,:1', '">":1', 'a>,:1'],
);

reads(
  'a quote as a class of a list',
  ['a\n"\nb\n"', 'a\n"\nb\nb'],
  ['a>a:1', '">":1', 'b>b:1', '">b:1'],
);

refuses(
  'a row just past the limit',
  `gold,pred,text\na,a,x\na,a,${'x'.repeat(17 * 2 ** 20)}\na,a,x\n`,
  'too-large',
);
