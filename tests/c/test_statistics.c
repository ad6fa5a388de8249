/* Distributions, intervals and comparison, where arithmetic gives the answer. */
#include "check.h"
#include "f1.h"
#include "stats/distributions.h"

static void test_distributions(void) {
  for (int tenths = 1; tenths < 40; tenths++) {
    CHECK(fabs(f1_normal_reach(erf(tenths / 10. / sqrt(2))) - tenths / 10.) < 1e-10);
  }
  CHECK_CLOSE(f1_beta_below(0.3, 4, 1), pow(0.3, 4));
  CHECK_CLOSE(f1_beta_below(0.9, 0.5, 0.5), asin(sqrt(0.9)) / asin(1));
  CHECK_CLOSE(f1_beta_lower_bound(20, 1, 0.95, f1_normal_reach(0.95)), pow(0.025, 1. / 20));
  /* With one degree of freedom, Student's t is the tangent of a uniform angle. */
  CHECK_CLOSE(f1_student_tails(1, 1), 0.5);
  CHECK(fabs(f1_student_reach(0.95, 1) - tan(0.95 * asin(1))) < 1e-9);
}

static void test_intervals(void) {
  const f1_cell cells[] = {{0, 0, 20}, {1, 1, 20}, {2, 2, 1}};
  f1_outcomes outcomes[3];
  f1_outcomes_of_cells(cells, 3, outcomes, 3);
  f1_interval each[3];
  f1_class_intervals(outcomes, 3, F1_RECALL, 0, 0.95, each);
  CHECK_CLOSE(each[2].low, 0.025);
  f1_interval average;
  CHECK(f1_average_interval(outcomes, 2, cells, 3, F1_FBETA, 0, F1_MICRO, 0.95, &average) == F1_OK);
  CHECK_CLOSE(average.low, pow(0.025, 1. / 40));
  CHECK(f1_average_interval(outcomes, 2, cells, 3, F1_FBETA, 0, F1_MACRO, 0.95, &average) == F1_OK);
  CHECK(average.low > 0.85 && average.low < 0.95 && average.high == 1);
}

/* B alone is right on 5 rows. Both are wrong on the others, which make the table grow. */
static void test_comparison(void) {
  enum { CLASSES = 1000 };
  f1_joint *joint = f1_joint_new();
  CHECK(joint);
  for (uint32_t label = 0; label < CLASSES; label++) {
    uint32_t wrong = (label + 1) % CLASSES;
    CHECK(f1_joint_add(joint, &label, &wrong, label < 5 ? &label : &wrong, NULL, 1) == F1_OK);
  }
  f1_outcomes *outcomes = zeroed(CLASSES, sizeof *outcomes);
  f1_comparison result;
  f1_scoring scoring = {F1_RECALL, F1_MICRO, CLASSES, 1, 0};
  CHECK(f1_compare(joint, CLASSES, &scoring, 0.95, outcomes, &result) == F1_OK);
  CHECK_CLOSE(result.difference, 0.005);
  CHECK_CLOSE(result.p_value, 2. / 32);
  CHECK(result.disagreements == 5 && result.low <= 0 && outcomes[0].fn == 1);
  /* Each class is one row, which its own score cannot show to be uncertain. */
  scoring.average = F1_MACRO;
  CHECK(f1_compare(joint, CLASSES, &scoring, 0.95, outcomes, &result) == F1_OK);
  CHECK(fabs(result.p_value - 2. / 32) < 0.04);
  free(outcomes);
  f1_joint_free(joint);
}

/* Twenty perfect units are twenty trials, however many rows each has and however they are listed.
 */
static void test_units(void) {
  enum { UNITS = 20, ENTRIES = 3 * UNITS };
  f1_unit_entry entries[ENTRIES];
  for (uint32_t i = 0; i < ENTRIES; i++) entries[i] = (f1_unit_entry){i % UNITS, i % 3, 500, 0, 0};
  const uint32_t pooled[] = {0, 0, F1_NO_CLASS};
  f1_units *units = f1_units_new(entries, ENTRIES, UNITS + 1, NULL, pooled, 1);
  CHECK(units);
  const double draws = UNITS;
  double support = 0;
  CHECK(f1_units_support(units, &support) == draws && support == draws);
  f1_scoring scoring = {F1_RECALL, F1_MICRO, 1, 0, 0};
  f1_interval interval;
  CHECK(f1_units_interval(units, &scoring, 0.95, &interval) == F1_OK);
  /* Student's t with 19 degrees of freedom reaches 2.093024, where the normal reaches 1.959964. */
  CHECK(fabs(interval.low - pow(0.025, pow(2.093024 / 1.959964, 2) / draws)) < 1e-6);
  f1_comparison same;
  CHECK(f1_units_compare(units, units, &scoring, 0.95, &same) == F1_OK);
  CHECK(same.p_value == 1 && same.low < 0 && same.high > 0);
  f1_units_free(units);
}

int main(void) {
  test_distributions();
  test_intervals();
  test_comparison();
  test_units();
  return 0;
}
