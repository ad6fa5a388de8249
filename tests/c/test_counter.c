/* The counter against a dense table, over every layout, with reads between the batches. */
#include "check.h"
#include "f1.h"

typedef struct {
  size_t classes;
  int32_t first_label, step;
  double *table;
} reference;

static size_t code_of(const reference *expected, int64_t label) {
  return (size_t)((label - expected->first_label) / expected->step);
}

static void check_counts(f1_counter *counter, const reference *expected, bool keep_cells) {
  f1_counts counts;
  CHECK(f1_counter_read(counter, &counts) == F1_OK);
  size_t size = expected->classes;
  double total = 0;
  size_t non_zero = 0;
  for (size_t i = 0; i < size * size; i++) {
    total += expected->table[i];
    non_zero += expected->table[i] > 0;
  }
  CHECK(f1_support(counts.outcomes, counts.class_count, NULL) == total);
  for (size_t i = 0; i < counts.class_count; i++) {
    CHECK(i == 0 || counts.labels[i - 1] < counts.labels[i]);
    size_t code = code_of(expected, counts.labels[i]);
    double row = 0;
    double column = 0;
    for (size_t other = 0; other < size; other++) {
      row += expected->table[code * size + other];
      column += expected->table[other * size + code];
    }
    f1_outcomes got = counts.outcomes[i];
    CHECK(got.tp == expected->table[code * size + code]);
    CHECK(got.fn == row - got.tp && got.fp == column - got.tp);
    CHECK(got.tn == total - row - got.fp);
  }
  CHECK(counts.cell_count == (keep_cells ? non_zero : 0));
  for (size_t i = 0; i < counts.cell_count; i++) {
    size_t row = code_of(expected, counts.labels[counts.cells[i].truth]);
    size_t column = code_of(expected, counts.labels[counts.cells[i].predicted]);
    CHECK(counts.cells[i].count == expected->table[row * size + column]);
  }
}

static void add_batch(f1_counter *counter, reference *expected, uint32_t classes_in_use) {
  size_t rows = random_below(2) ? random_below(40) : random_below(20000);
  int32_t *truth = zeroed(rows, sizeof *truth);
  int32_t *predicted = zeroed(rows, sizeof *predicted);
  double *weights = random_below(4) == 0 ? zeroed(rows, sizeof *weights) : NULL;
  for (size_t i = 0; i < rows; i++) {
    uint32_t row = random_below(classes_in_use);
    uint32_t column = random_below(2) ? row : random_below(classes_in_use);
    truth[i] = expected->first_label + (int32_t)row * expected->step;
    predicted[i] = expected->first_label + (int32_t)column * expected->step;
    if (weights) weights[i] = random_below(4) / 2.0;
    expected->table[row * expected->classes + column] += weights ? weights[i] : 1;
  }
  CHECK(f1_counter_add(counter, truth, F1_INT32, predicted, F1_INT32, weights, rows) == F1_OK);
  free(truth);
  free(predicted);
  free(weights);
}

static void test_random_stream(uint32_t classes, bool keep_cells) {
  const int32_t first_labels[] = {0, -5, -32767, 32750};
  const size_t hints[] = {0, 3000, 10000000};
  reference expected = {classes, first_labels[random_below(4)], random_below(4) ? 1 : 1009,
                        zeroed((size_t)classes * classes, sizeof(double))};
  f1_counter *counter = f1_counter_new(keep_cells, hints[random_below(3)]);
  CHECK(counter);
  check_counts(counter, &expected, keep_cells);
  for (int batch = 0; batch < 6; batch++) {
    add_batch(counter, &expected, batch < 2 ? 1 + random_below(classes) : classes);
    if (batch == 3 || batch == 5) check_counts(counter, &expected, keep_cells);
  }
  f1_counter_free(counter);
  free(expected.table);
}

static void check_refusal(const double *truth, const double *predicted, const double *weights,
                          f1_status expected) {
  f1_counter *counter = f1_counter_new(true, 3);
  CHECK(f1_counter_add(counter, truth, F1_FLOAT64, predicted, F1_FLOAT64, weights, 3) == expected);
  CHECK(f1_counter_rows(counter) == 1);
  f1_counter_free(counter);
}

int main(void) {
  const uint32_t class_counts[] = {1, 2, 3, 4, 10, 16, 17, 100, 256, 257, 600};
  for (size_t round = 0; round < 330; round++) {
    test_random_stream(class_counts[round % 11], round % 2 == 0);
  }
  const double good[] = {1, 2, 3};
  const double bad[] = {1, -0.5, NAN};
  check_refusal(bad, good, good, F1_BAD_TRUTH);
  check_refusal(good, bad, NULL, F1_BAD_PREDICTION);
  check_refusal(good, good, bad, F1_BAD_WEIGHT);
  return 0;
}
