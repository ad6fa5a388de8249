// Importing this defines the lesson's widgets. docs/lesson.md describes them.
export { AccuracyWidget } from './accuracy.js';
export { AveragesWidget } from './averages.js';
export { CalibrationWidget } from './calibration.js';
export { ConventionsWidget } from './conventions.js';
export { CurvesWidget } from './curves.js';
export { EntitiesWidget } from './entities.js';
export { ExercisesWidget } from './exercises.js';
export { F1Widget } from './f1.js';
export { MasksWidget } from './masks.js';
export { OutcomesWidget } from './outcomes.js';
export { PrecisionRecallWidget } from './precision-recall.js';
export { SamplingWidget } from './sampling.js';
export { ThresholdWidget } from './threshold.js';
export { WorksheetWidget } from './worksheet.js';
