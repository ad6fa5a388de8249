/*
 * Scores become unsigned keys that rise as the score falls. A column keeps its positives' keys at
 * the front and its negatives' at the back, so no key carries a label. The two lists are sorted
 * apart, and merged as they are read.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bits.h"
#include "f1.h"
#include "pragmas.h"
#include "probabilities/score_at.h"

enum {
  FEW_ENTRIES = 24,
  CACHED_ENTRIES = 1 << 17,
  DIGIT_BITS = 11,
  BLOCK_ROWS = 256,
  END_MARKS = 2, /* one after each list */
};

/* Loading a factor is quicker than converting a bool. */
static const double ZERO_OR_ONE[] = {0, 1};

typedef struct {
  size_t positives_end, negatives_start;
  bool is_sorted;
} column_ends;

typedef struct {
  const void *positive, *negative; /* the next entry of each list */
  double tp, fp, positives, negatives;
} walk;

typedef struct {
  uint64_t key;
  double weight;
} weighted_entry;

typedef struct {
  size_t size, key_size;
  void (*add)(column_ends *, void *, const uint64_t *, const uint8_t *, size_t, const double *,
              size_t);
  void (*sort)(void *, void *, size_t, uint32_t *);
  void (*split)(const void *, size_t, double, double *, double *);
  size_t (*next)(walk *, size_t, double *, f1_outcomes *);
} entry_kind;

struct f1_ranking {
  const entry_kind *kind;
  f1_type type;
  size_t rows;  /* the room in each column */
  size_t width; /* the scores in each row that is added */
  bool pooled;
  char *entries;
  walk state;
  column_ends ends[];
};

/* Flipping the magnitude of a positive float's bits reverses the order. It is its own inverse. */
static uint32_t flip_narrow(uint32_t bits) { return bits ^ ((bits >> 31) - 1) >> 1; }

static uint64_t flip_wide(uint64_t bits) { return bits ^ ((bits >> 63) - 1) >> 1; }

typedef union {
  float score;
  uint32_t bits;
} narrow_bits;

typedef union {
  double score;
  uint64_t bits;
} wide_bits;

/* Adding 0 turns -0 into 0, with which it ties. */
static uint32_t narrow_key(float score) { return flip_narrow((narrow_bits){score + 0.0F}.bits); }

static uint64_t wide_key(double score) { return flip_wide((wide_bits){score + 0.0}.bits); }

static double narrow_score(uint32_t key) { return (narrow_bits){.bits = flip_narrow(key)}.score; }

static double wide_score(uint64_t key) { return (wide_bits){.bits = flip_wide(key)}.score; }

/* One digit of `bits` bits, or two, starting at bit `shift`. */
typedef struct {
  int shift, bits;
  bool is_double;
} digit_plan;

/* One digit cuts a long list into runs that fit the cache. Two leave few ties in such a run. */
static digit_plan plan_digits(size_t count, uint64_t span) {
  int span_bits = f1_bit_length(span);
  int bits = f1_bit_length(count) / 2 + 4;
  if (bits > DIGIT_BITS) bits = DIGIT_BITS;
  if (span_bits <= bits) return (digit_plan){0, span_bits, false};
  if (count > CACHED_ENTRIES) return (digit_plan){span_bits - bits, bits, false};
  if (span_bits <= 2 * bits) return (digit_plan){0, (span_bits + 1) / 2, true};
  return (digit_plan){span_bits - 2 * bits, bits, true};
}

static void sizes_to_starts(uint32_t *sizes, size_t count) {
  uint32_t start = 0;
  for (size_t i = 0; i < count; i++) {
    uint32_t size = sizes[i];
    sizes[i] = start;
    start += size;
  }
}

#define NAMED(name) name##_narrow
#define ENTRY uint32_t
#define KEY uint32_t
#define KEY_OF(entry) (entry)
#define WEIGHT_OF(entry) 1
#define ENTRY_OF(key, weight) (key)
#define SCORE_OF narrow_score
#define VECTORIZE_KEYS F1_VECTORIZE
#include "ranking_entries.h"

#define NAMED(name) name##_wide
#define ENTRY uint64_t
#define KEY uint64_t
#define KEY_OF(entry) (entry)
#define WEIGHT_OF(entry) 1
#define ENTRY_OF(key, weight) (key)
#define SCORE_OF wide_score
#define VECTORIZE_KEYS
#include "ranking_entries.h" // NOLINT(readability-duplicate-include)

#define NAMED(name) name##_weighted
#define ENTRY weighted_entry
#define KEY uint64_t
#define KEY_OF(entry) (entry).key
#define WEIGHT_OF(entry) (entry).weight
#define ENTRY_OF(key, weight) ((weighted_entry){key, weight})
#define SCORE_OF wide_score
#define VECTORIZE_KEYS
#include "ranking_entries.h" // NOLINT(readability-duplicate-include)

f1_ranking *f1_ranking_new(f1_type type, bool has_weights, size_t rows, size_t columns,
                           bool pooled) {
  const entry_kind *kind = type == F1_FLOAT32 ? &kind_narrow : &kind_wide;
  if (has_weights) kind = &kind_weighted;
  size_t width = columns;
  if (width == 0 || rows > (UINT32_MAX - END_MARKS) / (pooled ? width : 1)) return NULL;
  if (pooled) {
    rows *= width;
    columns = 1;
  }
  if (columns > SIZE_MAX / kind->size / (rows + END_MARKS)) return NULL;
  f1_ranking *ranking = malloc(sizeof *ranking + columns * sizeof(column_ends));
  char *entries = malloc(columns * (rows + END_MARKS) * kind->size);
  if (!ranking || !entries) {
    free(ranking);
    free(entries);
    return NULL;
  }
  *ranking = (f1_ranking){.kind = kind,
                          .type = type,
                          .rows = rows,
                          .width = width,
                          .pooled = pooled,
                          .entries = entries};
  for (size_t i = 0; i < columns; i++) ranking->ends[i] = (column_ends){0, rows + 1, false};
  return ranking;
}

void f1_ranking_free(f1_ranking *ranking) {
  if (ranking) free(ranking->entries);
  free(ranking);
}

static char *entry_at(const f1_ranking *ranking, size_t column, size_t index) {
  return ranking->entries + (column * (ranking->rows + END_MARKS) + index) * ranking->kind->size;
}

size_t f1_ranking_add(f1_ranking *ranking, const void *scores, const uint8_t *flags,
                      const double *weights, size_t rows) {
  size_t columns = ranking->width;
  f1_type type = ranking->type;
  size_t finite = f1_finite_scores(scores, type, rows * columns);
  if (finite < rows * columns) return finite;
  uint64_t keys[BLOCK_ROWS];
  for (size_t start = 0; start < rows; start += BLOCK_ROWS) {
    size_t count = rows - start < BLOCK_ROWS ? rows - start : BLOCK_ROWS;
    for (size_t column = 0; column < columns; column++) {
      size_t first = start * columns + column;
      if (ranking->kind == &kind_narrow) {
        const float *narrow = (const float *)scores + first;
        for (size_t i = 0; i < count; i++) keys[i] = narrow_key(narrow[i * columns]);
      } else {
        for (size_t i = 0; i < count; i++)
          keys[i] = wide_key(f1_score_at(scores, type, first + i * columns));
      }
      size_t target = ranking->pooled ? 0 : column;
      ranking->kind->add(&ranking->ends[target], entry_at(ranking, target, 0), keys, flags + first,
                         columns, weights ? weights + start : NULL, count);
    }
  }
  return finite;
}

typedef struct {
  char *entries;
  size_t count;
} entry_list;

static entry_list positives_of(const f1_ranking *ranking, size_t column) {
  return (entry_list){entry_at(ranking, column, 0), ranking->ends[column].positives_end};
}

static entry_list negatives_of(const f1_ranking *ranking, size_t column) {
  size_t start = ranking->ends[column].negatives_start;
  return (entry_list){entry_at(ranking, column, start), ranking->rows + 1 - start};
}

void f1_outcomes_at(const f1_ranking *ranking, size_t column, double threshold,
                    f1_outcomes *outcomes) {
  entry_list positives = positives_of(ranking, column);
  entry_list negatives = negatives_of(ranking, column);
  ranking->kind->split(positives.entries, positives.count, threshold, &outcomes->tp, &outcomes->fn);
  ranking->kind->split(negatives.entries, negatives.count, threshold, &outcomes->fp, &outcomes->tn);
}

/* Marks a sorted list's end, and returns its weight. */
static double seal(const entry_kind *kind, entry_list list) {
  char *end = list.entries + list.count * kind->size;
  memset(end, 0, kind->size);
  memset(end, 0xFF, kind->key_size);
  if (kind != &kind_weighted) return (double)list.count;
  /* Added up in the walk's order, so that the walk ends on exactly this. */
  double weight = 0;
  double none = 0;
  kind->split(list.entries, list.count, -INFINITY, &weight, &none);
  return weight;
}

f1_status f1_ranking_start(f1_ranking *ranking, size_t column) {
  entry_list positives = positives_of(ranking, column);
  entry_list negatives = negatives_of(ranking, column);
  if (!ranking->ends[column].is_sorted) {
    size_t longer = positives.count > negatives.count ? positives.count : negatives.count;
    void *spare =
        malloc((longer < CACHED_ENTRIES ? longer + 1 : CACHED_ENTRIES) * ranking->kind->size);
    if (!spare) return F1_OUT_OF_MEMORY;
    uint32_t sizes[2 << DIGIT_BITS];
    ranking->kind->sort(positives.entries, spare, positives.count, sizes);
    ranking->kind->sort(negatives.entries, spare, negatives.count, sizes);
    free(spare);
    ranking->ends[column].is_sorted = true;
  }
  ranking->state = (walk){positives.entries,
                          negatives.entries,
                          0,
                          0,
                          seal(ranking->kind, positives),
                          seal(ranking->kind, negatives)};
  return F1_OK;
}

size_t f1_ranking_next(f1_ranking *ranking, size_t capacity, double *thresholds,
                       f1_outcomes *outcomes) {
  return ranking->kind->next(&ranking->state, capacity, thresholds, outcomes);
}

size_t f1_ranking_next_corners(f1_ranking *ranking, size_t capacity, double *thresholds,
                               f1_outcomes *outcomes) {
  size_t kept = 0;
  size_t count = 1;
  while (kept == 0 && count > 0) {
    f1_outcomes before = {.tp = ranking->state.tp, .fp = ranking->state.fp};
    count = f1_ranking_next(ranking, capacity, thresholds, outcomes);
    walk ahead = ranking->state;
    double threshold = 0;
    f1_outcomes following = {0, 0, 0, 0};
    bool goes_on = ranking->kind->next(&ahead, 1, &threshold, &following) > 0;
    for (size_t i = 0; i < count; i++) {
      f1_outcomes now = outcomes[i];
      const f1_outcomes *after = i + 1 < count ? &outcomes[i + 1] : &following;
      bool is_end = before.tp + before.fp == 0 || (i + 1 == count && !goes_on);
      bool bends =
          after->tp - now.tp != now.tp - before.tp || after->fp - now.fp != now.fp - before.fp;
      before = now;
      thresholds[kept] = thresholds[i];
      outcomes[kept] = now;
      kept += is_end || bends;
    }
  }
  return kept;
}
