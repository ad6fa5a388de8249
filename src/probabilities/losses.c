/* Scores that are a mean over rows: log loss, the Brier score and top-k accuracy. */
#include <float.h>

#include "batch.h"
#include "metrics/outcomes.h"
#include "pragmas.h"

/* The product of this many clipped probabilities, each 2^-52 or more, is still a normal double. */
enum { FACTORS = 16 };

/* A batch is added up by itself first, so that the sum keeps its digits over millions of rows. */
static void add_batch(f1_row_mean *mean, const f1_batch *batch, double sum) {
  double weight = batch->weights ? 0 : (double)batch->rows;
  for (size_t row = 0; batch->weights && row < batch->rows; row++) weight += batch->weights[row];
  mean->sum += sum;
  mean->weight += weight;
  mean->mean = f1_divide(mean->sum, mean->weight, NAN);
}

static double clipped_truth(const f1_batch *batch, size_t row) {
  double least = batch->type == F1_FLOAT32 ? FLT_EPSILON : DBL_EPSILON;
  double probability = f1_probability_of(batch, row, batch->truth[row]);
  if (probability < least) return least;
  return probability > 1 - least ? 1 - least : probability;
}

void f1_add_log_loss(const f1_batch *batch, f1_row_mean *mean) {
  /* The logarithm is the slow step, and log a + log b = log ab, so rows of one weight share it. */
  size_t factors = batch->weights ? 1 : FACTORS;
  double sum = 0;
  for (size_t start = 0; start < batch->rows; start += factors) {
    size_t end = start + factors < batch->rows ? start + factors : batch->rows;
    double product = 1;
    for (size_t row = start; row < end; row++) product *= clipped_truth(batch, row);
    sum -= f1_weight_of(batch, start) * log(product);
  }
  add_batch(mean, batch, sum);
}

/* The squared distance from a row's probabilities to 1 for its true class and 0 for the others. */
static double squared_error(const f1_batch *batch, size_t row) {
  double right = f1_probability_of(batch, row, batch->truth[row]);
  double shortfall = (1 - right) * (1 - right);
  if (batch->columns == 1) return 2 * shortfall;
  const void *scores = f1_row_of(batch, row);
  double squares = 0;
  F1_VECTORIZE_ROW
  for (size_t i = 0; i < batch->columns; i++) {
    double probability = f1_score_at(scores, batch->type, i);
    squares += probability * probability;
  }
  return squares - right * right + shortfall;
}

void f1_add_brier(const f1_batch *batch, bool is_halved, f1_row_mean *mean) {
  double sum = 0;
  for (size_t row = 0; row < batch->rows; row++) {
    sum += f1_weight_of(batch, row) * squared_error(batch, row);
  }
  add_batch(mean, batch, is_halved ? sum / 2 : sum);
}

/* How many classes come before a row's true one. */
static size_t place_of_truth(const f1_batch *batch, size_t row, const uint32_t *tie_ranks) {
  const void *scores = f1_row_of(batch, row);
  uint32_t truth = batch->truth[row];
  if (batch->columns == 1) return (f1_score_at(scores, batch->type, 0) > 0.5) != (truth == 0);
  double own = f1_score_at(scores, batch->type, truth);
  uint64_t higher = 0;
  uint64_t equal = 0;
  F1_VECTORIZE_ROW
  for (size_t i = 0; i < batch->columns; i++) {
    higher += f1_score_at(scores, batch->type, i) > own;
    equal += f1_score_at(scores, batch->type, i) == own;
  }
  for (size_t i = 0; equal > 1 && i < batch->columns; i++) {
    higher += (f1_score_at(scores, batch->type, i) == own) & (tie_ranks[i] > tie_ranks[truth]);
  }
  return (size_t)higher;
}

void f1_add_top_k(const f1_batch *batch, size_t k, const uint32_t *tie_ranks, f1_row_mean *mean) {
  double sum = 0;
  for (size_t row = 0; row < batch->rows; row++) {
    sum += f1_weight_of(batch, row) * f1_one_if(place_of_truth(batch, row, tie_ranks) < k);
  }
  add_batch(mean, batch, sum);
}
