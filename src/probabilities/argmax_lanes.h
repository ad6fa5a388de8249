/*
 * argmax in SIMD. argmax.c includes this once for each type of score, with:
 *   NAMED(name)    the name of that type's form of a function
 *   SCORE, INDEX   the score's type, and the integer of the same size
 *   HIGHER(a, b)   the maximum of each lane
 *
 * No loop has a scalar tail. Its last step moves back to end on the last item, and so does a few
 * items twice, which changes no maximum.
 */
#ifdef SCORE

#define LANES (sizeof(v128_t) / sizeof(SCORE))
#define SCORES NAMED(score_lanes)
#define INDEXES NAMED(index_lanes)
typedef SCORE SCORES __attribute__((vector_size(sizeof(v128_t))));
typedef INDEX INDEXES __attribute__((vector_size(sizeof(v128_t))));

static inline SCORES NAMED(load)(const SCORE *first, size_t stride) {
  if (stride == 1) return (SCORES)wasm_v128_load(first);
  SCORES lanes = {0};
  for (size_t lane = 0; lane < LANES; lane++) lanes[lane] = first[lane * stride];
  return lanes;
}

/* Only NaN is not at least minus infinity. */
static inline INDEXES NAMED(are_nan)(SCORES lanes) { return ~(lanes >= -INFINITY); }

/*
 * Each lane follows one item, a pixel or a short row, through the classes. Nothing branches on a
 * score, since where the highest stands is a coin toss to the processor.
 */
static inline bool NAMED(item_a_lane)(const SCORE *scores, size_t items, size_t item_stride,
                                      size_t classes, size_t class_stride, uint32_t *indexes) {
  INDEXES nans = {0};
  for (size_t next = 0; next < items; next += LANES) {
    size_t item = next + LANES > items ? items - LANES : next;
    const SCORE *first = scores + item * item_stride;
    SCORES highest = NAMED(load)(first, item_stride);
    INDEXES winners = {0};
    INDEXES index = {0};
    nans |= NAMED(are_nan)(highest);
    for (size_t left = classes - 1; left > 0; left--) {
      first += class_stride;
      index += 1;
      SCORES lanes = NAMED(load)(first, item_stride);
      winners =
          (INDEXES)wasm_v128_bitselect((v128_t)index, (v128_t)winners, (v128_t)(lanes > highest));
      highest = (SCORES)HIGHER((v128_t)highest, (v128_t)lanes);
      nans |= NAMED(are_nan)(lanes);
    }
    for (size_t lane = 0; lane < LANES; lane++) indexes[item + lane] = (uint32_t)winners[lane];
  }
  return !wasm_v128_any_true((v128_t)nans);
}

/* One pass finds the highest score of a long row, and a second finds where it first stands. */
static bool NAMED(long_row)(const SCORE *row, size_t classes, uint32_t *winner) {
  SCORES front = NAMED(load)(row + classes - 2 * LANES, 1);
  SCORES back = NAMED(load)(row + classes - LANES, 1);
  INDEXES nans = NAMED(are_nan)(front) | NAMED(are_nan)(back);
  for (const SCORE *next = row; next + 2 * LANES < row + classes; next += 2 * LANES) {
    SCORES first = NAMED(load)(next, 1);
    SCORES second = NAMED(load)(next + LANES, 1);
    front = (SCORES)HIGHER((v128_t)front, (v128_t)first);
    back = (SCORES)HIGHER((v128_t)back, (v128_t)second);
    nans |= NAMED(are_nan)(first) | NAMED(are_nan)(second);
  }
  if (wasm_v128_any_true((v128_t)nans)) return false;
  SCORES both = (SCORES)HIGHER((v128_t)front, (v128_t)back);
  SCORE highest = both[0];
  for (size_t lane = 1; lane < LANES; lane++) highest = both[lane] > highest ? both[lane] : highest;
  uint32_t index = 0;
  while (index + LANES < classes &&
         !wasm_v128_any_true((v128_t)(NAMED(load)(row + index, 1) == highest))) {
    index += LANES;
  }
  while (row[index] != highest) index++;
  *winner = index;
  return true;
}

static bool NAMED(argmax)(const SCORE *scores, size_t blocks, size_t classes, size_t positions,
                          uint32_t *indexes) {
  if (positions == 1 && classes < LONG_ROW) {
    return NAMED(item_a_lane)(scores, blocks, classes, classes, 1, indexes);
  }
  for (size_t block = 0; block < blocks; block++) {
    bool is_valid = positions == 1
                        ? NAMED(long_row)(scores, classes, indexes)
                        : NAMED(item_a_lane)(scores, positions, 1, classes, positions, indexes);
    if (!is_valid) return false;
    scores += classes * positions;
    indexes += positions;
  }
  return true;
}

#undef LANES
#undef SCORES
#undef INDEXES
#undef NAMED
#undef SCORE
#undef INDEX
#undef HIGHER
#endif
