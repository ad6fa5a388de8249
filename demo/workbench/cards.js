// The cards of results, in the order of the page.
import { calibrationCard } from './cards/calibration.js';
import { classesCard } from './cards/classes.js';
import { comparisonCard } from './cards/comparison.js';
import { curvesCard } from './cards/curves.js';
import { elsewhereCard } from './cards/elsewhere.js';
import { entitiesCard } from './cards/entities.js';
import { exportCard } from './cards/export.js';
import { groupsCard } from './cards/groups.js';
import { invalidCard } from './cards/invalid.js';
import { matrixCard } from './cards/matrix.js';
import { mistakesCard } from './cards/mistakes.js';
import { variantsCard } from './cards/variants.js';

/** @import { Card } from './cards/card.js' */

/** They are about all models, and stand above the choice of one. */
export const LEADING_CARDS = [comparisonCard];

/** Two cards in brackets stand side by side where there is room. @type {(Card | Card[])[]} */
export const CARDS = [
  [matrixCard, variantsCard],
  invalidCard,
  groupsCard,
  entitiesCard,
  curvesCard,
  [calibrationCard, mistakesCard],
  classesCard,
  [elsewhereCard, exportCard],
];
