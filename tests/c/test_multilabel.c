/* Flags and lists against plain counting, at widths on both sides of a word. */
#include "check.h"
#include "f1.h"

enum { ROWS = 600, MOST_LABELS = 17 };

static void check_width(size_t width, bool has_weights, bool as_lists) {
  uint8_t *sides[] = {zeroed(ROWS, width), zeroed(ROWS, width)};
  uint32_t *lists = zeroed(ROWS, 2 * (width + 1) * sizeof *lists);
  double weights[ROWS];
  double expected[MOST_LABELS][2][2] = {0};
  uint8_t scored[MOST_LABELS] = {1};
  size_t listed = 0;
  double total = 0;
  double first_found = 0;
  for (size_t row = 0; row < ROWS; row++) {
    size_t first = row * width;
    weights[row] = has_weights ? random_below(3) : 1;
    for (int side = 0; side < 2; side++) {
      for (uint32_t label = 0; label < width; label++) {
        /* Label 1 is in every row, to fill a byte-sized count. */
        sides[side][first + label] = label == 1 || random_below(3) == 0;
        if (sides[side][first + label]) lists[listed++] = label;
      }
      lists[listed++] = F1_NO_CLASS;
    }
    for (size_t label = 0; label < width; label++) {
      expected[label][sides[0][first + label]][sides[1][first + label]] += weights[row];
    }
    total += weights[row];
    first_found += weights[row] * (sides[0][first] & sides[1][first]);
  }

  f1_multilabel *counter = f1_multilabel_new(width, scored, 1, 0);
  CHECK(counter);
  const double *given = has_weights ? weights : NULL;
  CHECK(ROWS == (as_lists ? f1_multilabel_add_lists(counter, lists, given, ROWS)
                          : f1_multilabel_add_flags(counter, sides[0], sides[1], given, ROWS)));
  f1_outcomes outcomes[MOST_LABELS];
  f1_row_scores scores;
  f1_multilabel_read(counter, outcomes, &scores);
  for (size_t i = 0; i < width; i++) {
    CHECK(outcomes[i].tp == expected[i][1][1] && outcomes[i].fp == expected[i][0][1]);
    CHECK(outcomes[i].fn == expected[i][1][0] && outcomes[i].tn == expected[i][0][0]);
  }
  CHECK_CLOSE(scores.samples[F1_JACCARD], first_found / total);
  f1_multilabel_free(counter);
  free(sides[0]);
  free(sides[1]);
  free(lists);
}

int main(void) {
  for (size_t width = 1; width <= MOST_LABELS; width++) {
    for (int variant = 0; variant < 4; variant++) check_width(width, variant & 1, variant & 2);
  }
  uint8_t flags[4];
  CHECK(f1_to_flags((const double[]){1, 0, 0.5, 1}, F1_FLOAT64, 4, flags) == 2);
  CHECK(flags[0] == 1 && flags[1] == 0);
  return 0;
}
