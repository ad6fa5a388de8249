// Values in brackets, as code and JSON hold them.
import { reads, refuses } from './shown.js';

const PETS = ['cat>cat:1', 'cat>dog:1', 'dog>dog:1'];
const COUNTED = ['cat>cat:7', 'cat>dog:2', 'dog>cat:1', 'dog>dog:4'];

reads('two lists in one', '[["cat", "cat", "dog"], ["cat", "dog", "dog"]]', PETS);
reads('two lists on a line', "['cat', 'cat', 'dog'] ['cat', 'dog', 'dog']", PETS);
reads('a batch of one', ["[['cat', 'cat', 'dog']]", "[['cat', 'dog', 'dog']]"], PETS);
reads('rows that semicolons end', '[7 2; 1 4]', COUNTED, { labels: ['cat', 'dog'] });
reads(
  'a matrix beside its classes',
  '{"classes": ["cat", "dog"], "cm": [[7, 2], [1, 4]]}',
  COUNTED,
);
reads(
  'phrases with no quotes',
  ['[red fox, owl]', '[red fox, red fox]'],
  ['red fox>red fox:1', 'owl>red fox:1'],
);

reads(
  'a JSON string a line',
  [
    String.raw`
    "\u732b"
    "\u72d7"`,
    '猫, 猫',
  ],
  ['猫>猫:1', '狗>猫:1'],
);

const KEYED = '{"cat": {"cat": 7, "dog": 2}, "dog": {"cat": 1, "dog": 4}}';
refuses('a matrix of keys that does not say which are true', KEYED, 'unclear-form');
reads('that matrix with its axes', KEYED, COUNTED, { matrix: 'truth-in-rows' });

refuses('a range, which only R can write out', ['c(1:3)', 'c(1, 2, 3)'], 'bad-row');
refuses('a factor with new labels', ['factor(c(0, 1), labels = c("a", "b"))', 'a, b'], 'bad-row');
refuses('each value repeated', ['rep(c(0, 1), each = 2)', '0, 0, 1, 1'], 'bad-row');
refuses('an R vector that has lost a line', ['[1] 0 1 1\n[7] 1 0', '0, 1, 1, 1, 0'], 'bad-row');
