/* The SIMD argmax against the plain one, on every small shape, with ties and NaN. */
#include <string.h>

#include "check.h"
#include "probabilities/argmax.h"

static void set_score(void *scores, f1_type type, size_t index, float score) {
  if (type == F1_FLOAT32) {
    ((float *)scores)[index] = score;
  } else {
    ((double *)scores)[index] = score;
  }
}

static void check_shape(f1_type type, size_t blocks, size_t classes, size_t positions) {
  static const float SCORES[] = {-INFINITY, -INFINITY, -2, -0.0F, 0, 0.5F, 3, INFINITY};
  size_t count = blocks * classes * positions;
  void *scores = zeroed(count, type == F1_FLOAT32 ? sizeof(float) : sizeof(double));
  uint32_t *fast = zeroed(blocks * positions, sizeof *fast);
  uint32_t *plain = zeroed(blocks * positions, sizeof *plain);
  uint32_t levels = 1 + random_below(8);
  for (size_t i = 0; i < count; i++) set_score(scores, type, i, SCORES[random_below(levels)]);
  set_score(scores, type, random_below((uint32_t)count), 7);
  CHECK(f1_argmax(scores, type, blocks, classes, positions, fast));
  CHECK(f1_argmax_plain(scores, type, blocks, classes, positions, plain));
  CHECK(memcmp(fast, plain, blocks * positions * sizeof *fast) == 0);
  set_score(scores, type, random_below((uint32_t)count), NAN);
  CHECK(!f1_argmax(scores, type, blocks, classes, positions, fast));
  free(scores);
  free(fast);
  free(plain);
}

int main(void) {
  const double rows[] = {1, 3, 3, 5, 4, 5};
  uint32_t indexes[3];
  CHECK(f1_argmax(rows, F1_FLOAT64, 2, 3, 1, indexes) && indexes[0] == 1 && indexes[1] == 0);
  CHECK(f1_argmax(rows, F1_FLOAT64, 1, 3, 2, indexes) && indexes[0] == 2 && indexes[1] == 1);
  for (size_t blocks = 1; blocks < 10; blocks++) {
    for (size_t classes = 1; classes < 110; classes += classes < 10 || classes > 90 ? 1 : 9) {
      for (size_t positions = 1; positions < 10; positions++) {
        check_shape(F1_FLOAT32, blocks, classes, positions);
        check_shape(F1_FLOAT64, blocks, classes, positions);
      }
    }
  }
  return 0;
}
