/* Losses, calibration, operating points and the further areas, on values worked by hand. */
#include "check.h"
#include "f1.h"

static const float SCORES[] = {0.5F, 0.25F, 0.25F, 0, 1, 0, 0.125F, 0.125F, 0.75F};
static const uint32_t TRUTH[] = {1, 1, 0};
static const f1_batch BATCH = {SCORES, F1_FLOAT32, 3, 3, TRUTH, NULL};

static void check_checks(void) {
  const double scores[] = {0.5, 0.5, 0.25, 0.5, 2, INFINITY};
  CHECK(f1_finite_scores(scores, F1_FLOAT64, 6) == 5);
  CHECK(f1_unit_scores(scores, F1_FLOAT64, 6) == 4);
  CHECK(f1_normalized_rows(scores, F1_FLOAT64, 2, 2) == 1);
  CHECK(f1_unit_scores(SCORES, F1_FLOAT32, 9) == 9);
  const double logits[] = {1000, 1000 + log(3)};
  double probabilities[2];
  f1_softmax(logits, F1_FLOAT64, 1, 2, probabilities);
  CHECK_CLOSE(probabilities[1], 0.75);
}

static void check_softmax_against_exp(void) {
  for (int step = 0; step < 70000; step++) {
    const double logits[] = {-step / 100.0, 0};
    double probabilities[2];
    f1_softmax(logits, F1_FLOAT64, 1, 2, probabilities);
    double expected = exp(logits[0]) / (exp(logits[0]) + 1);
    CHECK(fabs(probabilities[0] / expected - 1) < 1e-15);
  }
}

static void check_means(void) {
  f1_row_mean loss = {0};
  f1_add_log_loss(&BATCH, &loss);
  f1_add_log_loss(&BATCH, &loss);
  CHECK_CLOSE(loss.mean, (log(4) - log(1 - 0x1p-23) + log(8)) / 3);
  f1_row_mean brier = {0};
  f1_add_brier(&BATCH, false, &brier);
  CHECK_CLOSE(brier.sum, 14 / 16.0 + 86 / 64.0);
  f1_row_mean top = {0};
  f1_add_top_k(&BATCH, 2, (const uint32_t[]){2, 0, 1}, &top);
  CHECK(top.sum == 2);
}

static void check_confidence(void) {
  f1_bin_sums sums[2] = {0};
  f1_bin bins[2];
  f1_add_to_bins(&BATCH, F1_NO_CLASS, sums, 2);
  CHECK_CLOSE(f1_calibration(sums, 2, bins), (0.5 + 0.75) / 3);
  CHECK(bins[0].count == 1 && bins[1].observed == 0.5);
  f1_mistake *worst = zeroed(1, sizeof *worst);
  CHECK(f1_add_mistakes(&BATCH, 10, worst, 0, 1) == 1);
  CHECK(worst->row == 12 && worst->predicted == 2 && worst->true_probability == 0.125);
  free(worst);
}

static void check_curves(void) {
  const double scores[] = {0.1, 0.4, 0.35, 0.8};
  const uint8_t flags[] = {0, 0, 1, 1};
  f1_ranking *ranking = f1_ranking_new(F1_FLOAT64, false, 4, 1, false);
  f1_ranking_add(ranking, scores, flags, NULL, 4);
  double area = 0;
  CHECK(f1_partial_roc_auc(ranking, 0, 0.5, &area) == F1_OK);
  CHECK_CLOSE(area, 2 / 3.0);
  f1_operating_point point;
  CHECK(f1_find_operating_point(ranking, 0, &(f1_goal){NAN, 1, NAN, NAN}, 1, &point) == F1_OK);
  CHECK(point.threshold == 0.35 && point.shortfall == 0);
  CHECK(f1_find_operating_point(ranking, 0, &(f1_goal){NAN, NAN, 3, 1}, 1, &point) == F1_OK);
  CHECK(point.threshold == 0.8 && point.cost == 1);
  f1_ranking_free(ranking);
  CHECK(f1_row_areas(scores, F1_FLOAT64, flags, 1, 4, F1_ROC_AUC, 1, &area) == F1_OK);
  CHECK_CLOSE(area, 0.75);
}

int main(void) {
  check_checks();
  check_softmax_against_exp();
  check_means();
  check_confidence();
  check_curves();
  return 0;
}
