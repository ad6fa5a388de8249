/* From a tagger's ids to entities. */
#include "count/values.h"
#include "f1.h"
#include "pragmas.h"

enum { BLOCK = 512 };

void f1_tags_of_ids(const void *ids, f1_type type, size_t count, const f1_tag *table,
                    size_t table_size, double ignored_id, f1_tag *tags) {
  int64_t ignored = 0;
  bool ignores = f1_widen(&ignored_id, F1_FLOAT64, 1, &ignored) == 1;
  int64_t wide[BLOCK];
  for (size_t done = 0; done < count;) {
    size_t wanted = count - done < BLOCK ? count - done : BLOCK;
    size_t whole = f1_widen(f1_value_at(ids, type, done), type, wanted, wide);
    F1_UNROLL
    for (size_t i = 0; i < whole; i++) {
      f1_tag tag = (uint64_t)wide[i] < table_size ? table[wide[i]] : F1_UNKNOWN_TAG;
      tags[done + i] = ignores && wide[i] == ignored ? F1_IGNORED_TAG : tag;
    }
    done += whole;
    if (whole < wanted) tags[done++] = F1_UNKNOWN_TAG;
  }
}

/* A loop with no early exit can be vectorised. */
static bool are_all_tags(const f1_tag *tags, size_t count) {
  f1_tag highest = 0;
  F1_VECTORIZE
  for (size_t i = 0; i < count; i++) highest = tags[i] > highest ? tags[i] : highest;
  return highest < F1_IGNORED_TAG;
}

size_t f1_drop_ignored_tags(f1_tag *truth, f1_tag *predicted, uint32_t *lengths,
                            size_t sentence_count) {
  size_t count = 0;
  for (size_t sentence = 0; sentence < sentence_count; sentence++) count += lengths[sentence];
  if (are_all_tags(truth, count) && are_all_tags(predicted, count)) return count;

  size_t position = 0;
  size_t kept = 0;
  for (size_t sentence = 0; sentence < sentence_count; sentence++) {
    size_t first = kept;
    for (size_t end = position + lengths[sentence]; position < end; position++) {
      f1_tag true_tag = truth[position];
      f1_tag predicted_tag = predicted[position];
      bool stays = true_tag != F1_IGNORED_TAG;
      if (true_tag == F1_UNKNOWN_TAG || (predicted_tag == F1_UNKNOWN_TAG && stays)) return position;
      truth[kept] = true_tag;
      predicted[kept] = predicted_tag == F1_IGNORED_TAG ? 0 : predicted_tag;
      kept += stays;
    }
    lengths[sentence] = (uint32_t)(kept - first);
  }
  return position;
}

static uint32_t type_of(f1_tag tag) { return tag >> F1_TAG_TYPE_SHIFT; }

/*
 * Every scheme cuts a sentence into the same runs: a run ends where the type changes, after a tag
 * that closes, and before one that opens. Strict schemes differ only in which runs they keep.
 *
 * Where a run ends is as good as random to the processor, so neither loop branches on it. Each
 * writes its next entry in any case, and moves on only if the entry is wanted.
 */
static size_t decode_sentence(const f1_tag *tags, uint32_t length, uint32_t sentence,
                              uint32_t required, f1_entity *entities) {
  if (length == 0) return 0;
  size_t run_count = 0;
  F1_UNROLL
  for (uint32_t i = 1; i < length; i++) {
    entities[run_count].end = i;
    /* Only the I of the same type goes on, or its E, and only after an I or a B. */
    run_count += (tags[i - 1] & ~(f1_tag)F1_TAG_OPENS) != (tags[i] & ~(f1_tag)F1_TAG_CLOSES);
  }
  entities[run_count++].end = length;

  size_t count = 0;
  uint32_t start = 0;
  for (size_t run = 0; run < run_count; run++) {
    uint32_t end = entities[run].end;
    uint32_t type = type_of(tags[start]);
    uint32_t marks = (tags[start] & F1_TAG_OPENS) | (tags[end - 1] & F1_TAG_CLOSES);
    entities[count] = (f1_entity){sentence, start, end, type};
    count += (type != F1_NO_TYPE) & ((marks & required) == required);
    start = end;
  }
  return count;
}

size_t f1_decode_tags(const f1_tag *tags, const uint32_t *lengths, size_t sentence_count,
                      uint32_t required, f1_entity *entities) {
  size_t count = 0;
  for (uint32_t sentence = 0; sentence < sentence_count; sentence++) {
    count += decode_sentence(tags, lengths[sentence], sentence, required, entities + count);
    tags += lengths[sentence];
  }
  return count;
}
