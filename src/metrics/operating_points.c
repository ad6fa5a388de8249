/* The threshold that best serves a goal other than F-beta. */
#include "class_scores.h"

enum { BLOCK_POINTS = 256 };

/* Of two points, the better has more `first`, or as much and more `second`. */
typedef struct {
  double first, second;
} merit;

static double cost_of(const f1_outcomes *outcomes, const f1_goal *goal) {
  return goal->fp_cost * outcomes->fp + goal->fn_cost * outcomes->fn;
}

/* A point that misses its bound has a merit below 0, by as much as it misses. */
static merit bounded_merit(double bounded, double bound, double sought) {
  return bounded >= bound ? (merit){sought, bounded} : (merit){bounded - bound, sought};
}

static merit merit_of(const f1_outcomes *outcomes, const f1_goal *goal) {
  if (!isnan(goal->fp_cost)) return (merit){-cost_of(outcomes, goal), 0};
  double precision = f1_divide(outcomes->tp, f1_predicted_total(outcomes), 0);
  double recall = f1_divide(outcomes->tp, f1_true_total(outcomes), 0);
  return isnan(goal->min_recall) ? bounded_merit(precision, goal->min_precision, recall)
                                 : bounded_merit(recall, goal->min_recall, precision);
}

f1_status f1_find_operating_point(f1_ranking *ranking, size_t column, const f1_goal *goal,
                                  double beta, f1_operating_point *point) {
  f1_status status = f1_ranking_start(ranking, column);
  if (status != F1_OK) return status;
  double thresholds[BLOCK_POINTS];
  f1_outcomes outcomes[BLOCK_POINTS];
  merit most = {-INFINITY, -INFINITY};
  double threshold = NAN;
  f1_outcomes best = {0, 0, 0, 0};
  size_t count = 0;
  while ((count = f1_ranking_next(ranking, BLOCK_POINTS, thresholds, outcomes)) > 0) {
    for (size_t i = 0; i < count; i++) {
      merit now = merit_of(&outcomes[i], goal);
      if (now.first < most.first || (now.first == most.first && now.second <= most.second))
        continue;
      most = now;
      threshold = thresholds[i];
      best = outcomes[i];
    }
  }
  /* No score stands for predicting no positives, which may cost the least. */
  f1_outcomes no_positives = {.fn = f1_true_total(&best), .tn = best.fp + best.tn};
  if (cost_of(&no_positives, goal) < cost_of(&best, goal)) {
    threshold = INFINITY;
    best = no_positives;
  }
  *point = (f1_operating_point){.threshold = threshold,
                                .fscore = f1_fbeta(&best, beta, 0),
                                .precision = f1_score(&best, F1_PRECISION, 1, 0),
                                .recall = f1_score(&best, F1_RECALL, 1, 0),
                                .cost = cost_of(&best, goal),
                                .shortfall = isnan(goal->fp_cost) ? fmax(-most.first, 0) : 0};
  return F1_OK;
}
