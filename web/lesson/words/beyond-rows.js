// What the widgets on entities and masks say.
import { wording } from '../../language.js';

export const ENTITIES = wording({
  // Spaces part the tokens. entities.js says where each sentence has its entity.
  sentences: {
    en: [
      'Then Martin Luther King spoke up',
      'We love New York City too',
      'Royal Bank of Canada said no',
    ],
    zh: ['请 诸 葛 亮 出 山', '他 是 哈 尔 滨 人', '北 京 大 学 开 学'],
  },
  types: { en: ['person', 'place', 'organisation'], zh: ['人名', '地名', '机构名'] },
  edges: {
    en: { start: 'Start of the {type}', end: 'End of the {type}' },
    zh: { start: '{type}的起点', end: '{type}的终点' },
  },
  marked: { en: 'What the model marked', zh: '模型标出的' },
  truth: { en: 'The true name', zh: '真正的名字' },
  right: { en: 'Exact: one TP', zh: '全对：记一个 TP' },
  wrong: { en: 'One FP and one FN', zh: 'FP、FN 各记一个' },
  tokenF1: { en: 'Token F1', zh: '逐字 F1' },
  entityF1: { en: 'Entity F1', zh: '实体 F1' },
  reading: {
    en: 'The model found {tokens} of the {allTokens} words in names, and {entities} of the {allEntities} whole names.',
    zh: '名字里一共 {allTokens} 个字，模型找到 {tokens} 个；完整的名字一共 {allEntities} 个，模型找对 {entities} 个。',
  },
});

export const MASKS = wording({
  picture: { en: 'A pond to paint, pixel by pixel', zh: '待涂的池塘，每格是一个像素' },
  classes: { en: ['pond', 'land'], zh: ['池塘', '陆地'] },
  outcomes: {
    en: { tp: 'TP painted pond', fn: 'FN missed pond', fp: 'FP painted land', tn: 'TN bare land' },
    zh: { tp: 'TP 涂对的池塘', fn: 'FN 漏涂的池塘', fp: 'FP 涂错的陆地', tn: 'TN 没涂的陆地' },
  },
  areas: {
    en: { overlap: 'overlap', truth: 'pond', painted: 'paint' },
    zh: { overlap: '重叠', truth: '池塘', painted: '所涂' },
  },
  clear: { en: 'Clear', zh: '全部擦掉' },
  how: {
    en: 'Dots mark the pond. Drag to paint, or start on paint to rub it out. By keyboard, the arrows move, Space paints, and Shift with an arrow carries on.',
    zh: '带圆点的格子是池塘。拖动即可涂色，从涂过的格子起笔则是擦除。用键盘时，方向键移动，空格键涂色，按住 Shift 再按方向键可以连着涂。',
  },
  reading: {
    en: 'The pond covers {pond} pixels and your paint covers {painted}. They share {tp}.',
    zh: '池塘占 {pond} 格，你涂了 {painted} 格，两者重叠 {tp} 格。',
  },
});
