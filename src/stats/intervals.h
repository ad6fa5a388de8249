/* The two kinds of interval, for the files that measure the variance in their own way. */
#ifndef F1_INTERVALS_H
#define F1_INTERVALS_H

#include "influence.h"

/* A level, with its f1_normal_reach. */
typedef struct {
  double level, z;
} f1_confidence;

f1_confidence f1_confidence_of(double level);

/* The interval of a score of independent trials. */
f1_interval f1_exact_interval(double value, f1_trials trials, f1_confidence sure);

/* The interval of a macro or weighted average that has this variance. */
f1_interval f1_mean_interval(const f1_influences *model, double variance, f1_confidence sure);

#endif
