// The student's answers outlast a reload or a visit to the workbench, and go when the tab closes.

/** @import { Answer } from '../../web/lesson/exercises/exercise.js' */

const KEY = 'f1-lesson-answers';

/** @extends {Map<string, Answer>} */
class KeptAnswers extends Map {
  constructor() {
    super();
    try {
      for (const [id, answer] of JSON.parse(sessionStorage.getItem(KEY) ?? '[]'))
        super.set(id, answer);
    } catch {
      // A frame on another site may be denied storage. Answers then last as long as the page.
    }
  }

  /**
   * @param {string} id
   * @param {Answer} answer
   */
  set(id, answer) {
    super.set(id, answer);
    try {
      sessionStorage.setItem(KEY, JSON.stringify([...this]));
    } catch {
      // As above.
    }
    return this;
  }
}

export const answers = new KeptAnswers();
