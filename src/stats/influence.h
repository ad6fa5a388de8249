/* How much one more row moves a score: the delta method, in time linear in classes and cells. */
#ifndef F1_INFLUENCE_H
#define F1_INFLUENCE_H

#include "f1.h"

/* Every score is gain * hits / (gain * hits + misses), where each row is a hit, a miss or neither.
 */
typedef struct {
  double hits, misses, gain;
} f1_trials;

f1_trials f1_trials_of(const f1_outcomes *outcomes, f1_metric metric);

/* An average over classes 0 to class_count - 1. */
typedef struct {
  f1_metric metric;
  f1_average average;
  double zero_division;
  size_t class_count;
} f1_scoring;

/* One class's part in an average. */
typedef struct {
  double score;
  double share;       /* its weight in the average */
  double pull;        /* how much a true row moves the average by adding to that weight */
  f1_trials trials;   /* those of all classes together, for a micro average */
  f1_outcomes slopes; /* how much each outcome moves the average through `score` */
} f1_influence;

/* Writes scoring->class_count influences, and returns the average. */
double f1_influences(const f1_outcomes *outcomes, const f1_scoring *scoring,
                     f1_influence *influences);

/* The effect of a row that is a true negative of every class. */
double f1_background_effect(const f1_influence *influences, size_t class_count);

/* What a row of this truth and prediction adds to that. Either class may lie past class_count. */
double f1_row_effect(const f1_influence *influences, size_t class_count, uint32_t truth,
                     uint32_t predicted);

#endif
