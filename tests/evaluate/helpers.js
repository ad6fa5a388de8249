/** Lines of CSV under a header, from `[line, times]` pairs. */
export const csv = (header, ...rows) =>
  `${header}\n${rows.map(([line, times = 1]) => `${line}\n`.repeat(times)).join('')}`;

export const scoreOf = (model, id) => model.figures.find((figure) => figure.id === id)?.value;

export const codesOf = ({ notes }) => notes.map(({ code }) => code);

/** F1 is 3/4 for cat, 2/3 for dog and 4/5 for owl. 8 of 11 rows are right. */
export const ANIMALS = csv(
  'y_true,y_pred',
  ['cat,cat', 3],
  ['cat,dog'],
  ['dog,dog', 3],
  ['dog,cat'],
  ['owl,owl', 2],
  ['owl,dog'],
);

/** The F1 of spam is 4/7 for the old model and 1 for the new, which alone gets 12 rows right. */
export const SPAM = csv(
  'y_true,pred_old,pred_new',
  ['spam,spam,spam', 8],
  ['spam,ham,spam', 2],
  ['ham,spam,ham', 10],
  ['ham,ham,ham', 30],
);
