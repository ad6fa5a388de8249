import { wording } from '../language.js';

export const WORDS = wording({
  truth: { en: 'True', zh: '真实' },
  predicted: { en: 'Predicted', zh: '预测' },
  wrong: { en: 'wrong', zh: '有误' },
});
