// Each simulation, with the parts that it comes in. Each part has random numbers of its own.
import { CLASS_COUNTS } from './populations.js';
import { simulateComparisons, simulateIntervals } from './simulation.js';
import { KINDS, simulateGroups, simulateUnitGroups, simulateUnits } from './unit-simulation.js';

export const STUDIES = {
  intervals: { simulate: simulateIntervals, parts: CLASS_COUNTS },
  comparisons: { simulate: simulateComparisons, parts: CLASS_COUNTS },
  units: { simulate: simulateUnits, parts: Object.keys(KINDS) },
  groups: { simulate: simulateGroups, parts: CLASS_COUNTS },
  'unit-groups': { simulate: simulateUnitGroups, parts: Object.keys(KINDS) },
};

export function runStudy(name, seed = 2) {
  const { simulate, parts } = STUDIES[name];
  return parts.flatMap((part) => [...simulate(part, seed)]);
}
