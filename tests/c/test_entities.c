/* Decoding on worked examples, and pairing against a search of every possible matching. */
#include <string.h>

#include "check.h"
#include "f1.h"

enum {
  MOST = 40,
  I_1 = 1 << F1_TAG_TYPE_SHIFT,
  B_1 = I_1 | F1_TAG_OPENS,
  E_1 = I_1 | F1_TAG_CLOSES
};

static void test_schemes(void) {
  const f1_tag tags[] = {I_1, 0, B_1, I_1, B_1, E_1, I_1, E_1};
  const uint32_t lengths[] = {7, 0, 1};
  f1_entity found[8];
  CHECK(f1_decode_tags(tags, lengths, 3, 0, found) == 5);
  CHECK(found[4].sentence == 2 && found[4].start == 0 && found[4].end == 1);
  CHECK(f1_decode_tags(tags, lengths, 3, F1_TAG_OPENS, found) == 2);
  CHECK(f1_decode_tags(tags, lengths, 3, F1_TAG_OPENS | F1_TAG_CLOSES, found) == 1);
  CHECK(found[0].start == 4 && found[0].end == 6 && found[0].type == 1);
}

static void test_ids(void) {
  const f1_tag table[] = {0, B_1};
  const float true_ids[] = {-100, 1, 0, 1};
  const float predicted_ids[] = {0.5F, 1, -100, 2};
  f1_tag truth[4];
  f1_tag predicted[4];
  f1_tags_of_ids(true_ids, F1_FLOAT32, 4, table, 2, -100, truth);
  f1_tags_of_ids(predicted_ids, F1_FLOAT32, 4, table, 2, -100, predicted);
  CHECK(predicted[0] == F1_UNKNOWN_TAG && predicted[2] == F1_IGNORED_TAG);
  uint32_t lengths[] = {3, 1};
  CHECK(f1_drop_ignored_tags(truth, predicted, lengths, 2) == 3);
  CHECK(lengths[0] == 2 && truth[0] == B_1 && predicted[0] == B_1 && predicted[1] == 0);
}

static bool is_right(const f1_entity *a, const f1_entity *b, f1_match match) {
  bool same_span = a->start == b->start && a->end == b->end;
  bool overlaps = a->start < b->end && b->start < a->end;
  return a->sentence == b->sentence && (match == F1_MATCH_BOUNDARY || a->type == b->type) &&
         (match == F1_MATCH_OVERLAP ? overlaps : same_span);
}

/* The textbook way to a largest matching: look for an augmenting path from each true entity. */
typedef struct {
  const f1_entity *truth, *predicted;
  size_t predicted_count;
  f1_match match;
  const f1_entity *partner[MOST];
  bool seen[MOST];
} search;

static bool augment(search *state, const f1_entity *entity) { // NOLINT(misc-no-recursion)
  for (size_t i = 0; i < state->predicted_count; i++) {
    if (state->seen[i] || !is_right(entity, &state->predicted[i], state->match)) continue;
    state->seen[i] = true;
    if (state->partner[i] && !augment(state, state->partner[i])) continue;
    state->partner[i] = entity;
    return true;
  }
  return false;
}

static f1_entity *random_side(size_t count) {
  f1_entity *entities = zeroed(count, sizeof *entities);
  uint32_t sentence = 0;
  for (size_t i = 0; i < count; i++) {
    sentence += random_below(30) == 0;
    uint32_t start = random_below(12);
    entities[i] = (f1_entity){sentence, start, start + 1 + random_below(4), 1 + random_below(3)};
  }
  return entities;
}

static void test_random_pairing(f1_match match) {
  size_t truth_count = random_below(MOST);
  size_t predicted_count = random_below(MOST);
  f1_entity *truth = random_side(truth_count);
  f1_entity *predicted = random_side(predicted_count);
  search state = {truth, predicted, predicted_count, match, {0}, {0}};
  double most_right = 0;
  for (size_t i = 0; i < truth_count; i++) {
    memset(state.seen, 0, sizeof state.seen);
    most_right += augment(&state, &truth[i]);
  }

  f1_entity_pair *pairs = zeroed(truth_count + predicted_count, sizeof *pairs);
  size_t count = 0;
  CHECK(f1_pair_entities(truth, truth_count, predicted, predicted_count, match, pairs, &count) ==
        F1_OK);
  for (size_t i = 0; i < count; i++) {
    CHECK(is_right(&pairs[i].truth, &pairs[i].predicted, match) ==
          (pairs[i].verdict == F1_CORRECT));
  }
  uint32_t columns[3][4 * MOST];
  double verdicts[F1_VERDICT_COUNT] = {0};
  size_t rows = f1_rows_of_pairs(pairs, count, columns[0], columns[1], columns[2], verdicts);
  CHECK(verdicts[F1_CORRECT] == most_right);
  for (size_t row = 0; row < rows; row++) {
    truth_count -= columns[1][row] != F1_NO_TYPE;
    predicted_count -= columns[2][row] != F1_NO_TYPE;
    most_right -= columns[1][row] == columns[2][row];
  }
  CHECK(truth_count == 0 && predicted_count == 0 && most_right == 0);
  free(pairs);
  free(predicted);
  free(truth);
}

int main(void) {
  test_schemes();
  test_ids();
  for (int round = 0; round < 6000; round++) test_random_pairing((f1_match)(round % 3));
  return 0;
}
