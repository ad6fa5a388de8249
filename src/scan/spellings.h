/* Numbers byte strings 0, 1, 2, ... in order of arrival. */
#ifndef F1_SCAN_SPELLINGS_H
#define F1_SCAN_SPELLINGS_H

#include "marks.h"
#include "scan.h"

#define F1_NO_SPELLING UINT32_MAX

typedef struct {
  uint64_t first, second; /* the first 16 bytes, filled up with zeros */
  uint32_t length, offset, hash;
  uint32_t next; /* the next code in the same bucket */
} f1_spelling;

/* A zeroed struct, with `most` and `longest` set, is ready for f1_spellings_add. */
typedef struct {
  f1_spelling *entries;
  uint32_t *buckets;
  uint8_t *bytes;
  uint32_t count, capacity, bucket_shift, byte_count, byte_capacity;
  uint32_t longest_known;
  uint32_t most, longest; /* limits */
} f1_spellings;

F1_HOT uint64_t f1_mix_16(uint64_t hash, const uint8_t *text) {
  hash = (hash ^ f1_word_at(text)) * UINT64_C(0x9e3779b97f4a7c15);
  return (hash << 32 | hash >> 32) + f1_word_at(text + 8) * UINT64_C(0xbf58476d1ce4e5b9);
}

F1_HOT uint64_t f1_difference_of_16(const uint8_t *left, const uint8_t *right) {
  return (f1_word_at(left) ^ f1_word_at(right)) | (f1_word_at(left + 8) ^ f1_word_at(right + 8));
}

/* Reads 16 bytes, however short the text is. A constant `longest` saves the work for longer text.
 */
F1_HOT f1_spelling f1_spelling_of(const uint8_t *text, uint32_t length, uint32_t longest) {
  bool is_long = longest > 16 && length > 16;
  const uint8_t *keep = f1_keep_bytes + F1_MOST_KEPT - (is_long ? 16 : length);
  f1_spelling key = {.first = f1_word_at(text) & f1_word_at(keep),
                     .second = longest > 8 ? f1_word_at(text + 8) & f1_word_at(keep + 8) : 0,
                     .length = length};
  uint64_t rest = key.second;
  if (is_long) {
    for (uint32_t at = 16; at + 16 < length; at += 16) rest = f1_mix_16(rest, text + at);
    rest = f1_mix_16(rest, text + length - 16);
    rest ^= rest >> 32;
  }
  /* Two products that do not wait for each other; their highest bits depend on every byte. */
  uint64_t sum = key.first * UINT64_C(0xd6e8feb86659fd93) + rest * UINT64_C(0xc2b2ae3d27d4eb4f);
  key.hash = (uint32_t)(sum >> 32);
  return key;
}

/* The last step overlaps the one before, as in the hash. */
F1_HOT bool f1_same_after_16(const uint8_t *left, const uint8_t *right, uint32_t length) {
  uint64_t difference = f1_difference_of_16(left + length - 16, right + length - 16);
  for (uint32_t at = 16; at + 16 < length; at += 16) {
    difference |= f1_difference_of_16(left + at, right + at);
  }
  return difference == 0;
}

F1_HOT bool f1_is_spelling(const f1_spellings *spellings, const f1_spelling *entry, f1_spelling key,
                           const uint8_t *text, uint32_t longest) {
  return entry->first == key.first && (longest <= 8 || entry->second == key.second) &&
         entry->length == key.length &&
         (longest <= 16 || key.length <= 16 ||
          f1_same_after_16(spellings->bytes + entry->offset, text, key.length));
}

uint32_t f1_spellings_find(const f1_spellings *spellings, const uint8_t *text, uint32_t length);

/* Enters a spelling that f1_spellings_find did not find. Its code is the count before the call. */
f1_scan_status f1_spellings_add(f1_spellings *spellings, const uint8_t *text, uint32_t length);

void f1_spellings_free(f1_spellings *spellings);

#endif
