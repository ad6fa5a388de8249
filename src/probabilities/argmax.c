/* The class with the highest score, along any axis of a tensor. */
#include "argmax.h"

#include <math.h>

#include "score_at.h"

bool f1_argmax_plain(const void *scores, f1_type type, size_t blocks, size_t classes,
                     size_t positions, uint32_t *indexes) {
  for (size_t block = 0; block < blocks; block++) {
    for (size_t position = 0; position < positions; position++) {
      double highest = -INFINITY;
      uint32_t winner = 0;
      for (uint32_t index = 0; index < classes; index++) {
        double score = f1_score_at(scores, type, (block * classes + index) * positions + position);
        if (isnan(score)) return false;
        if (score > highest) {
          highest = score;
          winner = index;
        }
      }
      *indexes++ = winner;
    }
  }
  return true;
}

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

/* From this many classes on, a row is long enough to fill the lanes by itself. */
enum { LONG_ROW = 96 };

#define NAMED(name) name##_narrow
#define SCORE float
#define INDEX int32_t
#define HIGHER wasm_f32x4_pmax
#include "argmax_lanes.h"

#define NAMED(name) name##_wide
#define SCORE double
#define INDEX int64_t
#define HIGHER wasm_f64x2_pmax
#include "argmax_lanes.h" // NOLINT(readability-duplicate-include)
#endif

bool f1_argmax(const void *scores, f1_type type, size_t blocks, size_t classes, size_t positions,
               uint32_t *indexes) {
#ifdef __wasm_simd128__
  bool fills_lanes = positions == 1 ? blocks >= 4 || classes >= LONG_ROW : positions >= 4;
  if (fills_lanes) {
    return type == F1_FLOAT32 ? argmax_narrow(scores, blocks, classes, positions, indexes)
                              : argmax_wide(scores, blocks, classes, positions, indexes);
  }
#endif
  return f1_argmax_plain(scores, type, blocks, classes, positions, indexes);
}
