/* ROC and precision-recall curves, their areas, and the best threshold. */
#include "class_scores.h"

enum { BLOCK_POINTS = 256 };

static void seek_best(const double *thresholds, const f1_outcomes *outcomes, size_t count,
                      double beta, f1_curve_summary *best) {
  for (size_t i = 0; i < count; i++) {
    double fscore = f1_fbeta(&outcomes[i], beta, 0);
    if (fscore <= best->fscore) continue;
    best->threshold = thresholds[i];
    best->fscore = fscore;
    best->precision = f1_score(&outcomes[i], F1_PRECISION, 1, 0);
    best->recall = f1_score(&outcomes[i], F1_RECALL, 1, 0);
  }
}

f1_status f1_summarize_curve(f1_ranking *ranking, size_t column, double beta,
                             f1_curve_summary *summary) {
  f1_status status = f1_ranking_start(ranking, column);
  if (status != F1_OK) return status;
  *summary = (f1_curve_summary){.threshold = NAN, .fscore = NAN, .precision = NAN, .recall = NAN};
  double thresholds[BLOCK_POINTS];
  f1_outcomes outcomes[BLOCK_POINTS];
  double tp = 0;
  double fp = 0;
  double scale = 0; /* a power of two that keeps products of weights in range */
  double pairs = 0; /* twice the pairs of a positive above a negative; a tie is half a pair */
  double precisions = 0;
  size_t count = 0;
  while ((count = f1_ranking_next(ranking, BLOCK_POINTS, thresholds, outcomes)) > 0) {
    if (scale == 0) scale = 1 / fmax(f1_unit_of(outcomes[0].fp + outcomes[0].tn), 0x1p-1000);
    /* Sums of sums keep their digits over millions of thresholds. */
    double block_pairs = 0;
    double block_precisions = 0;
    for (size_t i = 0; i < count; i++) {
      const f1_outcomes *now = &outcomes[i];
      block_pairs += (now->fp - fp) * scale * (now->tp + tp);
      block_precisions += (now->tp - tp) * (now->tp / f1_predicted_total(now));
      tp = now->tp;
      fp = now->fp;
    }
    pairs += block_pairs;
    precisions += block_precisions;
    summary->threshold_count += (double)count;
    if (!isnan(beta)) seek_best(thresholds, outcomes, count, beta, summary);
  }
  /* Rounded weights can overshoot a perfect score by one digit. */
  double roc_auc = f1_divide(pairs, 2 * tp * (fp * scale), NAN);
  summary->roc_auc = roc_auc > 1 ? 1 : roc_auc;
  summary->average_precision = fmin(f1_divide(precisions, tp, 0), 1);
  summary->support = tp;
  return F1_OK;
}

double f1_average_area(const double *areas, const double *supports, size_t columns) {
  double sum = 0;
  double total = 0;
  for (size_t i = 0; i < columns; i++) {
    double weight = supports ? supports[i] : 1;
    if (weight > 0) sum += areas[i] * weight;
    total += weight;
  }
  return f1_divide(sum, total, 0);
}

void f1_curve_rates(const f1_outcomes *outcomes, size_t count, f1_curve_rate rate, double beta,
                    double zero_division, double *rates) {
  if (rate != F1_CURVE_FPR) {
    f1_metric metric = rate == F1_CURVE_PRECISION ? F1_PRECISION : F1_RECALL;
    f1_class_scores(outcomes, count, rate == F1_CURVE_FBETA ? F1_FBETA : metric, beta,
                    zero_division, rates);
    return;
  }
  for (size_t i = 0; i < count; i++) {
    rates[i] = f1_divide(outcomes[i].fp, outcomes[i].fp + outcomes[i].tn, zero_division);
  }
}
