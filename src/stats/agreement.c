/*
 * The intervals of kappa and MCC. Both are (accuracy - chance) / scale, where chance and the scale
 * come from the classes' shares. The variance is the delta method's, which for kappa is that of
 * Fleiss, Cohen and Everitt. The ends follow the plan of intervals.c, stretched over -1 to 1.
 */
#include "distributions.h"
#include "intervals.h"
#include "metrics/outcomes.h"

/* How much of one more row goes against the score. A whole one is wider than 95% needs. */
static const double ADDED_ROW = 0.7;

typedef struct {
  const f1_outcomes *outcomes;
  f1_agreement agreement;
  double value, rows, accuracy, scale;
  /* How often two random rows have the same class: a truth and a prediction, or two of one side. */
  double chance, true_chance, predicted_chance;
} margins;

static margins margins_of(const f1_outcomes *outcomes, size_t class_count, f1_agreement agreement,
                          double value) {
  margins all = {.outcomes = outcomes,
                 .agreement = agreement,
                 .value = value,
                 .rows = f1_grand_total(outcomes),
                 .accuracy = f1_accuracy(outcomes, class_count)};
  for (size_t i = 0; i < class_count; i++) {
    double truth = f1_true_total(&outcomes[i]) / all.rows;
    double predicted = f1_predicted_total(&outcomes[i]) / all.rows;
    all.chance += truth * predicted;
    all.true_chance += truth * truth;
    all.predicted_chance += predicted * predicted;
  }
  all.scale = agreement == F1_KAPPA ? 1 - all.chance
                                    : sqrt((1 - all.true_chance) * (1 - all.predicted_chance));
  return all;
}

/* What one more row does: its effect on the score, and the share by which it enlarges the scale. */
typedef struct {
  double effect, growth;
} change;

static change change_of(const margins *all, size_t truth, size_t predicted) {
  const f1_outcomes *row = &all->outcomes[truth];
  const f1_outcomes *column = &all->outcomes[predicted];
  double accuracy = (truth == predicted) - all->accuracy;
  double chance = (f1_predicted_total(row) + f1_true_total(column)) / all->rows - 2 * all->chance;
  double growth = -chance / all->scale;
  if (all->agreement == F1_MATTHEWS) {
    growth = (all->true_chance - f1_true_total(row) / all->rows) / (1 - all->true_chance) +
             (all->predicted_chance - f1_predicted_total(column) / all->rows) /
                 (1 - all->predicted_chance);
  }
  double effect = (accuracy - chance) / all->scale - all->value * growth;
  return (change){effect / all->rows, growth / all->rows};
}

/* The effect is a slope. The row's real step is smaller, by as much as it enlarges the scale. */
static double step_of(const margins *all, size_t truth, size_t predicted) {
  change one = change_of(all, truth, predicted);
  return one.effect / (1 + fmax(one.growth, 0));
}

static double low_end(double value, double variance, double step, f1_confidence sure) {
  double mean = (1 + value - ADDED_ROW * step) / 2;
  double spread = (variance + ADDED_ROW * step * step) / 4;
  return fmax(-1, fmin(value, 2 * f1_fitted_low(mean, spread, sure.level, sure.z) - 1));
}

void f1_agreement_interval(const f1_outcomes *outcomes, size_t class_count, const f1_cell *cells,
                           size_t cell_count, f1_agreement agreement, double zero_division,
                           double level, f1_interval *interval) {
  double value = agreement == F1_KAPPA ? f1_kappa(outcomes, class_count, NULL, 0, F1_UNWEIGHTED)
                                       : f1_matthews(outcomes, class_count, zero_division);
  margins all = margins_of(outcomes, class_count, agreement, value);
  *interval = (f1_interval){value, -1, 1};
  if (!(all.scale > 0)) return;
  double variance = 0;
  for (size_t i = 0; i < cell_count; i++) {
    double effect = change_of(&all, cells[i].truth, cells[i].predicted).effect;
    variance += cells[i].count * effect * effect;
  }
  size_t commonest = 0;
  for (size_t i = 0; i < class_count; i++) {
    if (f1_true_total(&outcomes[i]) > f1_true_total(&outcomes[commonest])) commonest = i;
  }
  /* A right row of a rare class helps most, and a mix-up with the commonest class hurts most. */
  double up = 0;
  double down = 0;
  for (size_t i = 0; i < class_count; i++) {
    up = fmax(up, step_of(&all, i, i));
    down = fmax(down, -fmin(step_of(&all, i, commonest), step_of(&all, commonest, i)));
  }
  f1_confidence sure = f1_confidence_of(level);
  interval->low = low_end(value, variance, down, sure);
  interval->high = -low_end(-value, variance, up, sure);
}
