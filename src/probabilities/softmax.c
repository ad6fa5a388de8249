/* Logits to probabilities. */
#include <math.h>
#include <string.h>

#include "pragmas.h"
#include "score_at.h"

/* Below this, e^x is no longer a normal double. */
static const double LEAST_EXPONENT = -708;

/* ln 2 in two parts. The first has few digits, so that its multiples are exact. */
static const double LN2_HIGH = 0x1.62e42fee00000p-1;
static const double LN2_LOW = 0x1.a39ef35793c76p-33;

/* A double of this size has no fraction, so adding it rounds a number into its lowest bits. */
static const double ROUNDER = 0x1.8p52;

/* 1/n!, from n = 13 down. */
static const double SERIES[] = {1.0 / 6227020800,
                                1.0 / 479001600,
                                1.0 / 39916800,
                                1.0 / 3628800,
                                1.0 / 362880,
                                1.0 / 40320,
                                1.0 / 5040,
                                1.0 / 720,
                                1.0 / 120,
                                1.0 / 24,
                                1.0 / 6,
                                1.0 / 2,
                                1,
                                1};

/*
 * e^x for x of 0 or less, as 2^n e^r, where r is small enough for a short Taylor series. The C
 * library's exp gives the same to the last digit or two, but has branches that keep it out of SIMD.
 */
static inline double exponential(double x) {
  x = x < LEAST_EXPONENT ? LEAST_EXPONENT : x;
  double rounded = x * (1 / (LN2_HIGH + LN2_LOW)) + ROUNDER;
  double n = rounded - ROUNDER;
  double r = x - n * LN2_HIGH - n * LN2_LOW;
  double series = SERIES[0];
  for (size_t i = 1; i < sizeof SERIES / sizeof *SERIES; i++) series = series * r + SERIES[i];
  uint64_t bits = 0;
  memcpy(&bits, &rounded, sizeof bits);
  bits = (bits + 1023) << 52; /* n as a double's exponent */
  double power = 0;
  memcpy(&power, &bits, sizeof power);
  return series * power;
}

/* Taking the highest logit off each changes no probability, and keeps e^x from overflowing. */
static void lower_row(const void *logits, f1_type type, size_t columns, double *lowered) {
  double highest = -INFINITY;
  for (size_t i = 0; i < columns; i++) {
    double logit = f1_score_at(logits, type, i);
    highest = logit > highest ? logit : highest;
  }
  F1_VECTORIZE_ROW
  for (size_t i = 0; i < columns; i++) lowered[i] = f1_score_at(logits, type, i) - highest;
}

/* Summed in order, as SIMD would not, so that every build finds the same ties. */
static void normalize_row(double *row, size_t columns) {
  double sum = 0;
  for (size_t i = 0; i < columns; i++) sum += row[i];
  F1_VECTORIZE_ROW
  for (size_t i = 0; i < columns; i++) row[i] /= sum;
}

void f1_softmax(const void *logits, f1_type type, size_t rows, size_t columns,
                double *probabilities) {
  if (columns == 1) {
    for (size_t i = 0; i < rows; i++)
      probabilities[i] = 1 / (1 + exp(-f1_score_at(logits, type, i)));
    return;
  }
  for (size_t first = 0; first < rows * columns; first += columns) {
    lower_row(f1_scores_from(logits, type, first), type, columns, probabilities + first);
  }
  F1_VECTORIZE
  for (size_t i = 0; i < rows * columns; i++) probabilities[i] = exponential(probabilities[i]);
  for (size_t row = 0; row < rows; row++) normalize_row(probabilities + row * columns, columns);
}
