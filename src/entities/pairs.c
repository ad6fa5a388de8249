/*
 * Pairs the true and the predicted entities of each sentence in rounds, from the closest likeness
 * to the loosest. What no round pairs is missed or spurious.
 */
#include <stdlib.h>

#include "f1.h"
#include "order.h"

/* A sentence's entities on one side. One that has been paired loses its type. */
typedef struct {
  f1_entity *entities;
  size_t count;
  f1_entity_heap open;
} side;

typedef struct {
  side truth, predicted;
  f1_entity_pair *next_pair;
} pairing;

typedef enum { ANY_TYPE, SAME_TYPE } type_rule;

static void add_pair(pairing *state, f1_entity *truth, f1_entity *predicted, f1_verdict verdict) {
  *state->next_pair++ = (f1_entity_pair){*truth, *predicted, verdict};
  truth->type = predicted->type = F1_NO_TYPE;
}

static void drop_paired(side *one) {
  size_t kept = 0;
  for (size_t i = 0; i < one->count; i++) {
    one->entities[kept] = one->entities[i];
    kept += one->entities[i].type != F1_NO_TYPE;
  }
  one->count = kept;
}

static bool can_pair(const pairing *state) {
  return state->truth.count > 0 && state->predicted.count > 0;
}

/* Merges the two sides, which are sorted by span. */
static void pair_equal_spans(pairing *state, type_rule types, f1_verdict verdict) {
  if (!can_pair(state)) return;
  f1_entity *truth = state->truth.entities;
  f1_entity *predicted = state->predicted.entities;
  const f1_entity *truth_end = truth + state->truth.count;
  const f1_entity *predicted_end = predicted + state->predicted.count;
  while (truth < truth_end && predicted < predicted_end) {
    int order = f1_compare_spans(truth, predicted);
    if (order == 0 && types == SAME_TYPE) order = f1_compare_numbers(truth->type, predicted->type);
    if (order == 0) add_pair(state, truth, predicted, verdict);
    truth += order <= 0;
    predicted += order >= 0;
  }
  drop_paired(&state->truth);
  drop_paired(&state->predicted);
}

/* Gives each open entity that ends by `position` the other side's open one that ends first. */
static void close_until(pairing *state, uint32_t position, f1_verdict verdict) {
  f1_entity_heap *truth = &state->truth.open;
  f1_entity_heap *predicted = &state->predicted.open;
  while (truth->count > 0 && predicted->count > 0) {
    if (truth->items[0]->end > position && predicted->items[0]->end > position) return;
    add_pair(state, f1_heap_pop(truth), f1_heap_pop(predicted), verdict);
  }
  f1_entity_heap *left = truth->count > 0 ? truth : predicted;
  while (left->count > 0 && left->items[0]->end <= position) f1_heap_pop(left);
}

static bool starts_first(const f1_entity *a, const f1_entity *b, type_rule types) {
  return types == SAME_TYPE && a->type != b->type ? a->type < b->type : a->start <= b->start;
}

/*
 * Sweeps the sentence from left to right, once for each type if types must agree. Entities that are
 * open together overlap. Each waits for a partner until it ends, and then takes the one that could
 * wait least. No other choice leaves more for the rest, so no pairing has more pairs.
 */
static void pair_overlaps(pairing *state, type_rule types, f1_verdict verdict) {
  if (!can_pair(state)) return;
  side *truth = &state->truth;
  side *predicted = &state->predicted;
  void (*sort)(f1_entity *, size_t) = types == SAME_TYPE ? f1_sort_by_type : f1_sort_by_span;
  sort(truth->entities, truth->count);
  sort(predicted->entities, predicted->count);

  uint32_t swept_type = F1_NO_TYPE;
  for (size_t t = 0, p = 0; t < truth->count || p < predicted->count;) {
    bool is_true =
        p == predicted->count ||
        (t < truth->count && starts_first(&truth->entities[t], &predicted->entities[p], types));
    f1_entity *next = is_true ? &truth->entities[t++] : &predicted->entities[p++];
    bool is_new_sweep = types == SAME_TYPE && next->type != swept_type;
    close_until(state, is_new_sweep ? UINT32_MAX : next->start, verdict);
    swept_type = next->type;
    f1_heap_push(is_true ? &truth->open : &predicted->open, next);
  }
  close_until(state, UINT32_MAX, verdict);
  drop_paired(truth);
  drop_paired(predicted);
}

static void pair_sentence(pairing *state, uint32_t sentence, f1_match match) {
  if (match == F1_MATCH_OVERLAP) {
    pair_overlaps(state, SAME_TYPE, F1_CORRECT);
    pair_overlaps(state, ANY_TYPE, F1_WRONG_TYPE);
  } else {
    bool needs_type = match == F1_MATCH_EXACT;
    f1_sort_by_span(state->truth.entities, state->truth.count);
    f1_sort_by_span(state->predicted.entities, state->predicted.count);
    pair_equal_spans(state, SAME_TYPE, F1_CORRECT);
    pair_equal_spans(state, ANY_TYPE, needs_type ? F1_WRONG_TYPE : F1_CORRECT);
    pair_overlaps(state, SAME_TYPE, F1_WRONG_BOUNDARY);
    pair_overlaps(state, ANY_TYPE, needs_type ? F1_WRONG_BOTH : F1_WRONG_BOUNDARY);
  }
  f1_entity none = {.sentence = sentence};
  for (size_t i = 0; i < state->truth.count; i++) {
    add_pair(state, &state->truth.entities[i], &none, F1_MISSED);
  }
  for (size_t i = 0; i < state->predicted.count; i++) {
    add_pair(state, &none, &state->predicted.entities[i], F1_SPURIOUS);
  }
}

/* Gives a side the sentence's entities, which come next, and returns what follows them. */
static f1_entity *take_sentence(side *one, f1_entity *next, const f1_entity *end,
                                uint32_t sentence) {
  one->entities = next;
  while (next < end && next->sentence == sentence) next++;
  one->count = (size_t)(next - one->entities);
  return next;
}

f1_status f1_pair_entities(f1_entity *truth, size_t truth_count, f1_entity *predicted,
                           size_t predicted_count, f1_match match, f1_entity_pair *pairs,
                           size_t *pair_count) {
  f1_entity **heaps =
      (f1_entity **)malloc((truth_count + predicted_count + 1) * sizeof(f1_entity *));
  if (!heaps) return F1_OUT_OF_MEMORY;
  pairing state = {
      .truth.open.items = heaps, .predicted.open.items = heaps + truth_count, .next_pair = pairs};
  const f1_entity *truth_end = truth + truth_count;
  const f1_entity *predicted_end = predicted + predicted_count;
  while (truth < truth_end || predicted < predicted_end) {
    uint32_t sentence = truth < truth_end ? truth->sentence : UINT32_MAX;
    if (predicted < predicted_end && predicted->sentence < sentence) sentence = predicted->sentence;
    truth = take_sentence(&state.truth, truth, truth_end, sentence);
    predicted = take_sentence(&state.predicted, predicted, predicted_end, sentence);
    pair_sentence(&state, sentence, match);
  }
  free((void *)heaps);
  *pair_count = (size_t)(state.next_pair - pairs);
  return F1_OK;
}

size_t f1_rows_of_pairs(const f1_entity_pair *pairs, size_t pair_count, uint32_t *sentences,
                        uint32_t *truth, uint32_t *predicted, double *verdicts) {
  size_t rows = 0;
  for (const f1_entity_pair *pair = pairs; pair < pairs + pair_count; pair++) {
    verdicts[pair->verdict]++;
    sentences[rows] = pair->truth.sentence;
    truth[rows] = pair->truth.type;
    if (pair->verdict == F1_WRONG_BOUNDARY || pair->verdict == F1_WRONG_BOTH) {
      predicted[rows++] = F1_NO_TYPE;
      sentences[rows] = pair->truth.sentence;
      truth[rows] = F1_NO_TYPE;
    }
    /* Where types need not agree, a right span is credited to the true one. */
    predicted[rows++] = pair->verdict == F1_CORRECT ? pair->truth.type : pair->predicted.type;
  }
  return rows;
}
