// Which spellings are one class, and which are missing.
import { reads } from './shown.js';

reads(
  'numbers have one spelling',
  `
    y,pred
    1,1.0
    １,1.000e+00
    0,False`,
  ['1>1:2', '0>0:1'],
);

reads(
  'codes stay apart',
  `
    y,pred
    01,1
    1.1,1.10
    1.10,1.1`,
  ['01>1:1', '1.1>1.10:1', '1.10>1.1:1'],
  { recode: false },
);

reads(
  'long ids stay exact in JSON',
  ['[9007199254740993]', '[9007199254740992]'],
  ['9007199254740993>9007199254740992:1'],
);

reads('labels are normalised', 'y,pred\nété,\u001b[32me\u0301te\u0301\u001b[0m', ['été>été:1']);

reads(
  'case and a final period merge',
  `
    y,pred
    cat,Cat.
    A,a`,
  ['cat>cat:1', 'A>a:1'],
  { recode: false, notes: ['merged-spellings'] },
);

reads(
  'true spellings stay apart',
  `
    y,pred
    AA,aa
    Aa,Aa`,
  ['AA>aa:1', 'Aa>Aa:1'],
  { notes: ['similar-labels'] },
);

reads(
  'NA among numbers is missing',
  `
    y,pred
    NA,1
    1,None
    1,1`,
  ['1>null:1', '1>1:1'],
  { notes: ['missing-truth', 'missing-prediction'] },
);

reads(
  'None among text is a class',
  `
    y,pred
    None,None
    Mild,None`,
  ['None>None:1', 'Mild>None:1'],
  { notes: ['missing-word-as-class'] },
);

reads(
  'a bare NA among quoted labels is missing',
  `
    y,pred
    NA,"a"
    "a","a"`,
  ['a>a:1'],
);

reads(
  'missing predictions can be dropped',
  `
    y,pred
    a,
    b,b`,
  ['b>b:1'],
  { missing: 'drop' },
);

reads(
  'different codings',
  `
    y,pred
    0,1
    1,2`,
  ['0>1:1', '1>2:1'],
  { recode: false },
);

reads(
  'True is not 1 beside other classes',
  `
    true,pred
    True,1
    1,1
    maybe,maybe`,
  ['True>1:1', '1>1:1', 'maybe>maybe:1'],
);

reads(
  'a leading zero stays',
  `
    true,pred
    01.0,01
    01,01
    +02,02
    02,02`,
  ['01.0>01:1', '01>01:1', '+02>02:1', '02>02:1'],
);

reads(
  'three rows of booleans against digits',
  `
    gold,pred
    TRUE,1
    FALSE,0
    FALSE,1`,
  ['0>0:1', '0>1:1', '1>1:1'],
);

reads(
  'slips of case merge in the truth too',
  `
    gold,pred
    cat,cat
    CAT,cat
    cat,dog
    dog,dog`,
  ['cat>cat:2', 'cat>dog:1', 'dog>dog:1'],
);

reads(
  'spellings that the predictions keep to stay apart',
  `
    gold,pred
    Polish,Polish
    polish,polish`,
  ['Polish>Polish:1', 'polish>polish:1'],
);

reads(
  'text in JSON stays as written',
  ['["250.0", "250.00"]', '["250.0", "250.0"]'],
  ['250.0>250.0:1', '250.00>250.0:1'],
);

reads(
  'None is a class where numbers are mistaken for it both ways',
  `
    gold,pred
    None,None
    None,None
    None,1
    1,None
    1,1`,
  ['None>None:2', 'None>1:1', '1>None:1', '1>1:1'],
);

reads(
  'a label is renamed on both sides',
  `
    gold,pred
    Tie,0
    0,Tie
    1,1`,
  ['0>0:2', '1>1:1'],
  { rename: { Tie: 0 } },
);

reads(
  'an ignored label is left out, or a miss',
  `
    gold,pred
    255,1
    1,255
    1,1`,
  ['1>1:1', '1>null:1'],
  { ignore: 255, notes: ['ignored-rows'] },
);

reads(
  'N/A that is never true is no prediction',
  `
    label,prediction
    yes,yes
    no,N/A
    yes,nan`,
  ['yes>yes:1', 'no>null:1', 'yes>null:1'],
);

reads(
  'NA that is predicted as other regions are is a class',
  `
    label,prediction
    NA,NA
    EU,NA
    EU,EU`,
  ['NA>NA:1', 'EU>NA:1', 'EU>EU:1'],
);

reads(
  'an ignored label that is predicted is a miss, also where missing predictions are dropped',
  `
    gold,pred
    owl,cat
    cat,owl
    cat,
    cat,cat`,
  ['cat>null:1', 'cat>cat:1'],
  { ignore: 'owl', missing: 'drop' },
);

reads(
  "a spreadsheet's errors are missing",
  `
    gold,pred
    #DIV/0!,a
    a,#VALUE!
    #1,#1`,
  ['a>null:1', '#1>#1:1'],
);

reads(
  'None in a pandas print is missing',
  `
      gold  pred
    0  cat  None
    1  dog   dog
    2  cat   cat`,
  ['cat>null:1', 'dog>dog:1', 'cat>cat:1'],
);

reads(
  'None in a pandas print is a class where both sides use it so',
  `
       gold  pred
    0  None  None
    1   Low   Low
    2   Low  None`,
  ['None>None:1', 'Low>Low:1', 'Low>None:1'],
);

reads(
  'one row with the same slip on both sides makes no class',
  'gold,pred\ncat,cat\ncat,cat\ncat,cat\ncat,CAT\ncat,CAT\nCAT,CAT\ndog,dog',
  ['cat>cat:6', 'dog>dog:1'],
);

reads(
  'a refusal that takes the place of a class is no code for it',
  `gold,pred\n${'a,a\nb,I cannot help you with that\n'.repeat(4)}`,
  ['a>a:4', 'b>I cannot help you with that:4'],
);
