import { wording } from '../../web/language.js';

export const WORDS = wording({
  pages: { en: 'Pages', zh: '页面' },
  workbench: { en: 'Workbench', zh: '工作台' },
  lesson: { en: 'Lesson', zh: '教程' },
  language: { en: 'Language', zh: '语言' },
});
