/* Whether a model's confidence is earned: calibration, and the mistakes that it was surest of. */
#include <string.h>

#include "batch.h"
#include "metrics/outcomes.h"
#include "pragmas.h"

enum { BLOCK_ROWS = 256 };

static size_t rows_in_block(const f1_batch *batch, size_t start) {
  return batch->rows - start < BLOCK_ROWS ? batch->rows - start : BLOCK_ROWS;
}

/* Writes the class that each row from `start` on chooses, for a block at most. */
static void choose(const f1_batch *batch, size_t start, uint32_t *chosen) {
  size_t count = rows_in_block(batch, start);
  const void *scores = f1_row_of(batch, start);
  if (batch->columns > 1) {
    (void)f1_argmax(scores, batch->type, count, batch->columns, 1, chosen);
    return;
  }
  for (size_t i = 0; i < count; i++) {
    chosen[i] = f1_score_at(scores, batch->type, i) >= 0.5 ? 0 : F1_NO_CLASS;
  }
}

static int32_t bin_of(double probability, int32_t bin_count) {
  double nearest_edge = rint(probability * bin_count);
  /* Rounded as scikit-learn's edges are, which decides the bin of a probability that lies on one.
   */
  double edge = nearest_edge * (1 / (double)bin_count);
  int32_t bin = (int32_t)(probability <= edge ? nearest_edge - 1 : nearest_edge);
  if (bin < 0) return 0;
  return bin < bin_count ? bin : bin_count - 1;
}

/* A block's bins are all found before any is added to, so that no sum waits for its address. */
static void add_block(f1_batch batch, size_t start, uint32_t column, f1_bin_sums *bins,
                      int32_t bin_count) {
  size_t count = rows_in_block(&batch, start);
  uint32_t classes[BLOCK_ROWS];
  double probabilities[BLOCK_ROWS];
  int32_t places[BLOCK_ROWS];
  if (column == F1_NO_CLASS) choose(&batch, start, classes);
  for (size_t i = 0; i < count; i++) {
    if (column != F1_NO_CLASS) classes[i] = column;
    probabilities[i] = f1_probability_of(&batch, start + i, classes[i]);
  }
  F1_VECTORIZE
  for (size_t i = 0; i < count; i++) places[i] = bin_of(probabilities[i], bin_count);
  for (size_t i = 0; i < count; i++) {
    double weight = f1_weight_of(&batch, start + i);
    f1_bin_sums *bin = &bins[places[i]];
    bin->count += weight;
    bin->predicted += weight * probabilities[i];
    bin->observed += weight * f1_one_if(batch.truth[start + i] == classes[i]);
  }
}

void f1_add_to_bins(const f1_batch *batch, uint32_t column, f1_bin_sums *bins, size_t bin_count) {
  for (size_t start = 0; start < batch->rows; start += BLOCK_ROWS) {
    add_block(*batch, start, column, bins, (int32_t)bin_count);
  }
}

double f1_calibration(const f1_bin_sums *sums, size_t bin_count, f1_bin *bins) {
  double gaps = 0;
  double total = 0;
  for (size_t i = 0; i < bin_count; i++) {
    bins[i] = (f1_bin){.low = (double)i / (double)bin_count,
                       .high = (double)(i + 1) / (double)bin_count,
                       .count = sums[i].count,
                       .predicted = f1_divide(sums[i].predicted, sums[i].count, NAN),
                       .observed = f1_divide(sums[i].observed, sums[i].count, NAN)};
    gaps += fabs(sums[i].predicted - sums[i].observed);
    total += sums[i].count;
  }
  return f1_divide(gaps, total, NAN);
}

/* Confidences near 1 round to a tie, which the truth's tiny probability still tells apart. */
static bool is_worse(const f1_mistake *one, const f1_mistake *other) {
  if (one->confidence != other->confidence) return one->confidence > other->confidence;
  return one->true_probability < other->true_probability;
}

size_t f1_add_mistakes(const f1_batch *batch, double first_row, f1_mistake *worst, size_t count,
                       size_t capacity) {
  uint32_t chosen[BLOCK_ROWS];
  for (size_t row = 0; row < batch->rows; row++) {
    if (row % BLOCK_ROWS == 0) choose(batch, row, chosen);
    uint32_t truth = batch->truth[row];
    uint32_t predicted = chosen[row % BLOCK_ROWS];
    if (predicted == truth || f1_weight_of(batch, row) == 0) continue;
    f1_mistake mistake = {first_row + (double)row, truth, predicted,
                          f1_probability_of(batch, row, predicted),
                          f1_probability_of(batch, row, truth)};
    size_t place = count;
    while (place > 0 && is_worse(&mistake, &worst[place - 1])) place--;
    if (place == capacity) continue;
    count += count < capacity;
    memmove(&worst[place + 1], &worst[place], (count - 1 - place) * sizeof *worst);
    worst[place] = mistake;
  }
  return count;
}
