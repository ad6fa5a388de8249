/* Macro F1 of five rows. Build with: cc example.c -lf1 -lm */
#include <f1.h>
#include <stdio.h>

int main(void) {
  const int32_t truth[] = {0, 0, 0, 0, 1};
  const int32_t predicted[] = {0, 1, 1, 1, 1};

  f1_counts counts;
  f1_counter *counter = f1_counter_new(false, 5);
  bool counted = counter &&
                 f1_counter_add(counter, truth, F1_INT32, predicted, F1_INT32, NULL, 5) == F1_OK &&
                 f1_counter_read(counter, &counts) == F1_OK;
  if (counted) {
    double score = f1_average_score(counts.outcomes, counts.class_count, F1_FBETA, 1, 0, F1_MACRO);
    printf("macro F1: %.4f\n", score);
  }
  f1_counter_free(counter);
  return counted ? 0 : 1;
}
