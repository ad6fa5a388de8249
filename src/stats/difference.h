/* The interval and the test of a paired difference, for rows and for units alike. */
#ifndef F1_DIFFERENCE_H
#define F1_DIFFERENCE_H

#include "influence.h"

/* What is in doubt about B - A. */
typedef struct {
  f1_metric metric;
  double variance, bias;
  double disagreement_variance; /* what one more disagreement would add to the variance */
  double unseen_variance;       /* the least that the end further from 0 adds to it */
  double freedom;               /* the degrees of freedom of the variance */
} f1_uncertainty;

/* For data of class_count classes in all. It reads the slopes as f1_influences_of wrote them. */
double f1_disagreement_variance(const f1_influences *a, const f1_influences *b, size_t class_count);

/* Given result->difference, writes the p-value and the interval. */
void f1_paired_t(const f1_uncertainty *doubt, double level, f1_comparison *result);

/* Replaces those by McNemar's, for a share of `rows` in which A or B alone is right so often. */
void f1_mcnemar(double only_a, double only_b, double rows, double level, f1_comparison *result);

#endif
