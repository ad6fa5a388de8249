/*
 * Rows with any number of labels: each label's outcomes, and each row's own scores.
 *
 * A flag is a byte that is 0 or 1, so a 64-bit word holds eight. One & then finds which of eight
 * labels are both true and predicted, and one + counts all eight, each in its own byte. Before a
 * byte could carry into its neighbour, the counts are moved to doubles.
 */
#include <stdlib.h>
#include <string.h>

#include "bits.h"
#include "kernels.h"
#include "metrics/class_scores.h"
#include "values.h"

enum {
  WORD_FLAGS = 8,
  BLOCK_ROWS = 255, /* the most that a byte can count */
  BLOCK_VALUES = 1024,
  MEAN_COUNT = F1_JACCARD + 2,
};

/* What a label is in one row. */
enum { IS_TRUE = 1, IS_PREDICTED = 2 };

typedef struct {
  double tp, fp, fn;
  double support; /* added up in the order of the total, so that no negatives leaves exactly 0 */
} label_sums;

/* Counts of up to BLOCK_ROWS rows, a byte a label. */
typedef struct {
  uint64_t both, truths, predictions;
} word_sums;

typedef struct {
  int both, truths, predictions;
} row_sums;

struct f1_multilabel {
  size_t label_count, scored_count;
  bool scores_rows;
  double beta, zero_division;
  f1_row_scores rows; /* `accuracy` is still a sum */
  f1_mean means[MEAN_COUNT];
  label_sums *labels;
  word_sums *words;
  uint8_t *scored, *states;
};

f1_multilabel *f1_multilabel_new(size_t label_count, const uint8_t *scored, double beta,
                                 double zero_division) {
  f1_multilabel *counter = calloc(1, sizeof *counter);
  if (!counter) return NULL;
  size_t word_count = label_count / WORD_FLAGS + 1;
  counter->label_count = label_count;
  counter->scores_rows = scored != NULL;
  counter->beta = beta;
  counter->zero_division = zero_division;
  counter->labels = calloc(word_count, WORD_FLAGS * sizeof(label_sums));
  counter->words = calloc(word_count, sizeof(word_sums));
  counter->scored = calloc(word_count, WORD_FLAGS);
  counter->states = calloc(word_count, WORD_FLAGS);
  if (!counter->labels || !counter->words || !counter->scored || !counter->states) {
    f1_multilabel_free(counter);
    return NULL;
  }
  for (size_t i = 0; scored && i < label_count; i++) {
    counter->scored[i] = scored[i];
    counter->scored_count += scored[i];
  }
  return counter;
}

void f1_multilabel_free(f1_multilabel *counter) {
  if (!counter) return;
  free(counter->labels);
  free(counter->words);
  free(counter->scored);
  free(counter->states);
  free(counter);
}

static bool copy_byte_flags(const uint8_t *values, size_t count, uint8_t *flags) {
  uint8_t bits = 0;
  F1_VECTORIZE
  for (size_t i = 0; i < count; i++) bits |= values[i];
  memcpy(flags, values, count);
  return bits <= 1;
}

size_t f1_to_flags(const void *values, f1_type type, size_t count, uint8_t *flags) {
  if ((type == F1_UINT8 || type == F1_INT8) && copy_byte_flags(values, count, flags)) return count;
  int16_t block[BLOCK_VALUES];
  for (size_t start = 0; start < count; start += BLOCK_VALUES) {
    size_t size = count - start < BLOCK_VALUES ? count - start : BLOCK_VALUES;
    f1_range range = F1_EMPTY_RANGE;
    F1_KERNEL(f1_narrow)(f1_value_at(values, type, start), type, size, block, &range);
    F1_VECTORIZE
    for (size_t i = 0; i < size; i++) flags[start + i] = (uint8_t)block[i];
    if (range.low >= 0 && range.high <= 1) continue;
    for (size_t i = 0; i < size; i++) {
      if (block[i] != 0 && block[i] != 1) return start + i;
    }
  }
  return count;
}

static void add_row(f1_multilabel *counter, row_sums sums, bool is_right, double weight) {
  counter->rows.total += weight;
  counter->rows.accuracy += weight * is_right;
  if (!counter->scores_rows) return;
  f1_outcomes row = {sums.both, sums.predictions - sums.both, sums.truths - sums.both, 0};
  row.tn = (double)counter->scored_count - f1_grand_total(&row);
  for (int metric = 0; metric <= F1_JACCARD; metric++) {
    double score = f1_score(&row, (f1_metric)metric, counter->beta, counter->zero_division);
    f1_add_to_mean(&counter->means[metric], score, weight);
  }
  f1_add_to_mean(&counter->means[MEAN_COUNT - 1], f1_fbeta(&row, 1, counter->zero_division),
                 weight);
  counter->rows.unpredicted_rows += sums.predictions == 0;
  counter->rows.unlabelled_rows += sums.truths == 0;
  counter->rows.empty_rows += sums.predictions + sums.truths == 0;
}

static void add_label(label_sums *label, double both, double truths, double predictions) {
  label->tp += both;
  label->fp += predictions - both;
  label->fn += truths - both;
  label->support += truths;
}

/* Eight flags, with the first in the lowest byte. */
static inline uint64_t load_word(const uint8_t *flags) {
  uint64_t word = 0;
  memcpy(&word, flags, sizeof word);
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  word = __builtin_bswap64(word);
#endif
  return word;
}

/* The same for the `left` flags of a row, where the input may end after them. */
static inline uint64_t load_flags(const uint8_t *flags, size_t left) {
  if (left >= WORD_FLAGS) return load_word(flags);
  uint64_t word = 0;
  while (left > 0) word = word << 8 | flags[--left];
  return word;
}

/* Moves the counts in `words` to `labels`. */
static void flush_words(f1_multilabel *counter) {
  for (size_t first = 0; first < counter->label_count; first += WORD_FLAGS) {
    word_sums *sums = &counter->words[first / WORD_FLAGS];
    for (int lane = 0; lane < WORD_FLAGS; lane++) {
      add_label(&counter->labels[first + (size_t)lane], (uint8_t)(sums->both >> 8 * lane),
                (uint8_t)(sums->truths >> 8 * lane), (uint8_t)(sums->predictions >> 8 * lane));
    }
    *sums = (word_sums){0, 0, 0};
  }
}

/* Adds a weight to each label of a word that is true or predicted. */
static void weigh_word(label_sums *labels, uint64_t truths, uint64_t predictions, double weight) {
  for (uint64_t left = truths | predictions; left != 0; left &= left - 1) {
    /* The zeros below the lowest bit that is set. The loop's step clears that bit. */
    int shift = f1_count_ones(~left & (left - 1));
    int is_true = (int)(truths >> shift & 1);
    int is_predicted = (int)(predictions >> shift & 1);
    add_label(&labels[shift / 8], weight * (is_true & is_predicted), weight * is_true,
              weight * is_predicted);
  }
}

size_t f1_multilabel_add_flags(f1_multilabel *counter, const uint8_t *truth,
                               const uint8_t *predicted, const double *weights, size_t rows) {
  size_t valid = weights ? f1_valid_weights(weights, rows) : rows;
  if (valid < rows) return valid;
  size_t width = counter->label_count;
  const uint8_t *scored_flags = counter->scores_rows ? counter->scored : NULL;
  word_sums *words = counter->words;
  for (size_t row = 0; row < rows; row++, truth += width, predicted += width) {
    row_sums sums = {0, 0, 0};
    uint64_t wrong = 0;
    for (size_t first = 0; first < width; first += WORD_FLAGS) {
      uint64_t truths = load_flags(truth + first, width - first);
      uint64_t predictions = load_flags(predicted + first, width - first);
      wrong |= truths ^ predictions;
      if (scored_flags) {
        uint64_t scored = load_word(scored_flags + first);
        sums.both += f1_count_ones(truths & predictions & scored);
        sums.truths += f1_count_ones(truths & scored);
        sums.predictions += f1_count_ones(predictions & scored);
      }
      if (weights) {
        weigh_word(&counter->labels[first], truths, predictions, weights[row]);
      } else {
        word_sums *word = &words[first / WORD_FLAGS];
        word->both += truths & predictions;
        word->truths += truths;
        word->predictions += predictions;
      }
    }
    add_row(counter, sums, wrong == 0, weights ? weights[row] : 1);
    if (!weights && ((row + 1) % BLOCK_ROWS == 0 || row + 1 == rows)) flush_words(counter);
  }
  return rows;
}

size_t f1_multilabel_add_lists(f1_multilabel *counter, const uint32_t *lists, const double *weights,
                               size_t rows) {
  size_t valid = weights ? f1_valid_weights(weights, rows) : rows;
  if (valid < rows) return valid;
  for (size_t row = 0; row < rows; row++) {
    const uint32_t *first = lists;
    for (; *lists != F1_NO_CLASS; lists++) counter->states[*lists] |= IS_TRUE;
    for (lists++; *lists != F1_NO_CLASS; lists++) counter->states[*lists] |= IS_PREDICTED;
    lists++;
    double weight = weights ? weights[row] : 1;
    row_sums sums = {0, 0, 0};
    int wrong = 0;
    for (const uint32_t *label = first; label < lists; label++) {
      if (*label == F1_NO_CLASS) continue;
      int is_true = counter->states[*label] & IS_TRUE;
      int is_predicted = counter->states[*label] / IS_PREDICTED;
      int is_scored = counter->scored[*label];
      /* So a label that comes again adds nothing. */
      counter->states[*label] = 0;
      add_label(&counter->labels[*label], weight * (is_true & is_predicted), weight * is_true,
                weight * is_predicted);
      wrong |= is_true ^ is_predicted;
      sums.both += is_true & is_predicted & is_scored;
      sums.truths += is_true & is_scored;
      sums.predictions += is_predicted & is_scored;
    }
    add_row(counter, sums, wrong == 0, weight);
  }
  return rows;
}

void f1_multilabel_read(const f1_multilabel *counter, f1_outcomes *outcomes,
                        f1_row_scores *scores) {
  double total = counter->rows.total;
  for (size_t i = 0; i < counter->label_count; i++) {
    const label_sums *label = &counter->labels[i];
    outcomes[i] =
        (f1_outcomes){label->tp, label->fp, label->fn, fmax(total - label->support - label->fp, 0)};
  }
  f1_outcomes pooled = f1_pool(outcomes, counter->label_count);
  *scores = counter->rows;
  scores->accuracy = f1_divide(scores->accuracy, total, NAN);
  scores->hamming_loss =
      f1_divide(pooled.fp + pooled.fn, total * (double)counter->label_count, NAN);
  for (int i = 0; i < MEAN_COUNT; i++) {
    scores->samples[i] = f1_divide(counter->means[i].weighted_sum, counter->means[i].weight, NAN);
  }
}
