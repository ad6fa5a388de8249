/* The sorted walk against counting every pair of rows. */
#include "check.h"
#include "f1.h"

static void check_against_pairs(f1_type type, bool has_weights, size_t rows, uint32_t levels) {
  float *narrow = zeroed(rows, sizeof *narrow);
  double *wide = zeroed(rows, sizeof *wide);
  double *weights = zeroed(rows, sizeof *weights);
  uint8_t *flags = zeroed(rows, 1);
  for (size_t i = 0; i < rows; i++) {
    wide[i] = narrow[i] = (float)random_below(levels) / 7 - 2;
    weights[i] = has_weights ? random_below(4) : 1;
    flags[i] = i == 0 || random_below(3) == 0;
  }
  weights[0] = 1;
  double wins = 0;
  double pairs = 0;
  double precisions = 0;
  double positives = 0;
  for (size_t i = 0; i < rows; i++) {
    if (!flags[i] || weights[i] == 0) continue;
    double above[2] = {0, 0};
    for (size_t j = 0; j < rows; j++) {
      if (wide[j] >= wide[i]) above[flags[j]] += weights[j];
      if (flags[j]) continue;
      pairs += weights[i] * weights[j];
      wins += weights[i] * weights[j] * ((wide[i] > wide[j]) + (wide[i] >= wide[j])) / 2;
    }
    precisions += weights[i] * above[1] / (above[0] + above[1]);
    positives += weights[i];
  }

  f1_ranking *ranking = f1_ranking_new(type, has_weights, rows, 1, false);
  CHECK(ranking);
  const void *scores = type == F1_FLOAT32 ? (const void *)narrow : wide;
  CHECK(f1_ranking_add(ranking, scores, flags, has_weights ? weights : NULL, rows) == rows);
  f1_curve_summary summary;
  CHECK(f1_summarize_curve(ranking, 0, 1, &summary) == F1_OK);
  CHECK(pairs > 0 ? summary.roc_auc == wins / pairs : isnan(summary.roc_auc));
  CHECK_CLOSE(summary.average_precision, precisions / positives);
  f1_outcomes best;
  f1_outcomes_at(ranking, 0, summary.threshold, &best);
  CHECK_CLOSE(summary.fscore, 2 * best.tp / (2 * best.tp + best.fp + best.fn));
  f1_ranking_free(ranking);
  free(narrow);
  free(wide);
  free(weights);
  free(flags);
}

static void test_long_list_falls(void) {
  enum { ROWS = 140000 };
  double *scores = zeroed(ROWS, sizeof *scores);
  uint8_t *flags = zeroed(ROWS, 1);
  for (size_t i = 0; i < ROWS; i++) scores[i] = (double)(i * 7919 % ROWS);
  f1_ranking *ranking = f1_ranking_new(F1_FLOAT64, false, ROWS, 1, false);
  CHECK(ranking && f1_ranking_add(ranking, scores, flags, NULL, ROWS) == ROWS);
  double threshold = 0;
  f1_outcomes outcomes;
  CHECK(f1_ranking_start(ranking, 0) == F1_OK);
  for (int score = ROWS - 1; score >= 0; score--) {
    CHECK(f1_ranking_next(ranking, 1, &threshold, &outcomes) == 1 && threshold == score);
  }
  CHECK(f1_ranking_next(ranking, 1, &threshold, &outcomes) == 0);
  CHECK(f1_ranking_start(ranking, 0) == F1_OK);
  CHECK(f1_ranking_next_corners(ranking, 1, &threshold, &outcomes) == 1 && threshold == ROWS - 1);
  CHECK(f1_ranking_next_corners(ranking, 1, &threshold, &outcomes) == 1 && threshold == 0);
  f1_ranking_free(ranking);
  free(scores);
  free(flags);
}

static void test_pooled_columns(void) {
  const int32_t truth[] = {900, -4};
  uint32_t columns[2];
  uint8_t flags[4];
  f1_class_indexes(truth, F1_INT32, 2, (const int64_t[]){-4, 900}, (const uint32_t[]){1, 0}, 2,
                   columns);
  f1_one_hot(columns, 2, 2, flags);
  f1_ranking *ranking = f1_ranking_new(F1_FLOAT32, false, 2, 2, true);
  CHECK(ranking);
  CHECK(f1_ranking_add(ranking, (const float[]){9, 1, NAN, 4}, flags, NULL, 2) == 2);
  CHECK(f1_ranking_add(ranking, (const float[]){9, 1, 6, 4}, flags, NULL, 2) == 4);
  f1_curve_summary summary;
  CHECK(f1_summarize_curve(ranking, 0, NAN, &summary) == F1_OK && summary.roc_auc == 0.75);
  f1_ranking_free(ranking);
}

int main(void) {
  for (size_t rows = 1; rows < 3000; rows = rows * 3 + 1) {
    for (uint32_t levels = 1; levels < 2000000; levels *= 30) {
      check_against_pairs(F1_FLOAT32, false, rows, levels);
      check_against_pairs(F1_FLOAT64, false, rows, levels);
      check_against_pairs(F1_FLOAT32, true, rows, levels);
    }
  }
  test_long_list_falls();
  test_pooled_columns();
  return 0;
}
