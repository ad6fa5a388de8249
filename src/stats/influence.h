/*
 * How far one row, or one unit of rows, moves an average: its effect. An average is close to its
 * true value plus the sum of the effects of independent draws, so the sum of their squares is its
 * variance. That is the delta method, on which the intervals and the comparison both rest.
 */
#ifndef F1_INFLUENCE_H
#define F1_INFLUENCE_H

#include "f1.h"

/*
 * Every metric of one class is gain * hits / (gain * hits + misses) for some of its outcomes. The
 * gain is 2 for F1, and otherwise 1.
 */
typedef struct {
  double hits, misses, gain;
} f1_trials;

f1_trials f1_trials_of(const f1_outcomes *outcomes, f1_metric metric);

/* The score's denominator. */
static inline double f1_size_of(f1_trials trials) {
  return trials.gain * trials.hits + trials.misses;
}

/* One class's part in an average. */
typedef struct {
  double score;
  double share;       /* its weight in the average */
  double pull;        /* how much a true row moves the average by adding to that weight */
  double clump;       /* how many of its trials are worth one independent trial: 1 for rows */
  f1_outcomes counts; /* for a micro average, those of all classes together */
  f1_trials trials;
  f1_outcomes slopes; /* how much each outcome moves the average through `score` */
} f1_influence;

/* An average, and the part of each of its scoring.class_count classes in it. */
typedef struct {
  f1_scoring scoring;
  double value;
  f1_influence *classes;
} f1_influences;

/* `classes` is room for the result's. */
f1_influences f1_influences_of(const f1_outcomes *outcomes, const f1_scoring *scoring,
                               f1_influence *classes);

/* The effect, through one class's score, of a draw that holds `part` of its outcomes. */
double f1_part_effect(const f1_influences *model, size_t index, const f1_outcomes *part);

/* Replaces each slope by the f1_part_effect of one such row. */
void f1_correct_slopes(const f1_influences *model);

/* The effect of a row that is a true negative of every class. */
double f1_background_effect(const f1_influences *model);

/* What a row of this truth and prediction adds to that. Either class may lie past the averaged. */
double f1_row_effect(const f1_influences *model, uint32_t truth, uint32_t predicted);

/* About how far above its true value the average runs, on test sets of this size. */
double f1_bias_of(const f1_influences *model);

#endif
