/*
 * The interval and the p-value are one t statistic read two ways, so they cannot disagree: the end
 * that faces 0 reaches it at exactly the level at which the test stops ruling out a tie.
 *
 * The variance comes from the draws on which the models differ. A few of those show too little
 * spread, and none show none. So, as Agresti and Min do for two proportions, it is given made-up
 * disagreements. The far end needs more of them than the test does: a count that was seen to be
 * small is more often far too low than far too high. F1 and IoU draw on both kinds of mistake, and
 * so need fewer than the metrics that see only one. The numbers were chosen by simulation.
 */
#include "difference.h"

#include <assert.h>
#include <float.h>

#include "distributions.h"
#include "metrics/outcomes.h"

static const double ADDED_NEAR[] = {
    [F1_PRECISION] = 2, [F1_RECALL] = 2, [F1_SPECIFICITY] = 2, [F1_FBETA] = 1, [F1_JACCARD] = 1};
static const double ADDED_FAR = 2.5;
/* Made-up rows also enlarge their class, which keeps a tiny one's steps within what it can move. */
static const double ADDED_ROWS = 3;

/* How far the average moves when a class loses a right row, and when it gains a false alarm. */
typedef struct {
  double loss, alarm;
} steps;

static steps steps_of(const f1_influence *one) {
  double trials = one->trials.hits + one->trials.misses;
  if (trials == 0) return (steps){one->share / ADDED_ROWS, one->share / ADDED_ROWS};
  double true_rows = f1_true_total(&one->counts);
  double added = ADDED_ROWS * one->clump;
  return (steps){one->clump * (one->slopes.tp - one->slopes.fn) * true_rows / (true_rows + added),
                 one->clump * (one->slopes.tn - one->slopes.fp) * trials / (trials + added)};
}

static steps larger_steps_of(const f1_influences *a, const f1_influences *b, size_t index) {
  steps of_a = steps_of(&a->classes[index]);
  steps of_b = steps_of(&b->classes[index]);
  return (steps){fmax(of_a.loss, of_b.loss), fmax(of_a.alarm, of_b.alarm)};
}

/*
 * A wrong row is a loss to one class and a false alarm to another. Of all such kinds of mistake,
 * each counts by its own squared step: an unseen one matters most where a row weighs most.
 */
double f1_disagreement_variance(const f1_influences *a, const f1_influences *b,
                                size_t class_count) {
  steps all = {0, 0};
  for (size_t i = 0; i < a->scoring.class_count; i++) {
    steps own = larger_steps_of(a, b, i);
    all.loss += own.loss;
    all.alarm += own.alarm;
  }
  double others = fmax((double)class_count - 1, 1);
  double squares = 0;
  double fourth_powers = 0;
  for (size_t i = 0; i < a->scoring.class_count; i++) {
    steps own = larger_steps_of(a, b, i);
    const double kinds[] = {own.loss + (all.alarm - own.alarm) / others,
                            own.alarm + (all.loss - own.loss) / others};
    for (size_t kind = 0; kind < 2; kind++) {
      double square = kinds[kind] * kinds[kind];
      squares += square;
      fourth_powers += square * square;
    }
  }
  return f1_divide(fourth_powers, squares, 0);
}

static bool is_clear(const f1_comparison *result, double level) {
  /* 1 - 0.95 is a little over 0.05, which must not let a p of exactly 0.05 pass. */
  return result->p_value + level < 1;
}

/* An end and the p-value are rounded apart, so within 1e-7 of the limit the p-value decides. */
static void settle_ends(double level, f1_comparison *result) {
  if (!is_clear(result, level)) {
    if (result->low > 0) result->low = 0;
    if (result->high < 0) result->high = 0;
  } else if (result->difference > 0) {
    result->low = fmax(result->low, DBL_MIN);
  } else {
    result->high = fmin(result->high, -DBL_MIN);
  }
  result->low = fmax(result->low, -1);
  result->high = fmin(result->high, 1);
}

void f1_paired_t(const f1_uncertainty *doubt, double level, f1_comparison *result) {
  assert(doubt->variance >= 0 && doubt->freedom >= 1);
  double difference = result->difference;
  if (isnan(difference)) {
    result->p_value = NAN;
    result->low = -1;
    result->high = 1;
    return;
  }
  double one_more = doubt->disagreement_variance;
  double near_error = sqrt(doubt->variance + ADDED_NEAR[doubt->metric] * one_more);
  double far_error = sqrt(doubt->variance + fmax(ADDED_FAR * one_more, doubt->unseen_variance));
  /* The bias is itself an estimate, so it only ever widens the interval. */
  double lowest = difference - fmax(doubt->bias, 0);
  double highest = difference - fmin(doubt->bias, 0);
  double reach = f1_student_reach(level, doubt->freedom);
  result->low = lowest - reach * (difference > 0 ? near_error : far_error);
  result->high = highest + reach * (difference < 0 ? near_error : far_error);
  double distance = fmax(0, fmax(lowest, -highest));
  result->p_value = f1_student_tails(f1_divide(distance, near_error, 0), doubt->freedom);
  settle_ends(level, result);
}

/*
 * Of the rows that one model alone gets right, McNemar's test asks whether B's share could be 1/2.
 * Clopper-Pearson's interval of that share holds 1/2 exactly when the test says so. It takes the
 * number of such rows as fixed, though, which is too sure where most go one way. So each end is the
 * outer of that interval's and the t interval's, unless that would undo the test.
 */
void f1_mcnemar(double only_a, double only_b, double rows, double level, f1_comparison *result) {
  double fewer = fmin(only_a, only_b);
  double more = fmax(only_a, only_b);
  result->p_value = more - fewer <= 1 ? 1 : 2 * f1_beta_below(0.5, more, fewer + 1);
  double z = f1_normal_reach(level);
  double disputed = f1_divide(only_a + only_b, rows, 0);
  double low = disputed * (2 * f1_exact_low(only_b, only_a, level, z) - 1);
  double high = disputed * (1 - 2 * f1_exact_low(only_a, only_b, level, z));
  bool would_undo = is_clear(result, level) && result->low <= 0 && result->high >= 0;
  result->low = would_undo && only_b > only_a ? low : fmin(low, result->low);
  result->high = would_undo && only_a > only_b ? high : fmax(high, result->high);
  settle_ends(level, result);
}
