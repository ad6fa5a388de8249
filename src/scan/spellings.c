#include "spellings.h"
#include "count/kernels.h"

#include <stdlib.h>

enum {
  FIRST_CAPACITY = 64,
  /* Few shared buckets, because each is a branch that the processor cannot foresee. */
  BUCKETS_EACH = 32,
  MOST_WITH_ROOM = 4096,
  /* Free text reaches this long before it reaches the most spellings. */
  MOST_BYTES = 128 << 20
};

static void link_entry(f1_spellings *spellings, uint32_t code) {
  uint32_t *bucket = &spellings->buckets[spellings->entries[code].hash >> spellings->bucket_shift];
  spellings->entries[code].next = *bucket;
  *bucket = code;
}

static bool grow_entries(f1_spellings *spellings) {
  uint32_t capacity = spellings->capacity ? spellings->capacity * 2 : FIRST_CAPACITY;
  f1_spelling *entries = realloc(spellings->entries, capacity * sizeof *entries);
  if (!entries) return false;
  spellings->entries = entries;
  size_t bucket_count = (size_t)capacity * (capacity <= MOST_WITH_ROOM ? BUCKETS_EACH : 2);
  uint32_t *buckets = realloc(spellings->buckets, bucket_count * sizeof *buckets);
  if (!buckets) return false;
  memset(buckets, 0xff, bucket_count * sizeof *buckets);
  spellings->buckets = buckets;
  spellings->bucket_shift = 32 - f1_first_mark(bucket_count);
  spellings->capacity = capacity;
  for (uint32_t code = 0; code < spellings->count; code++) link_entry(spellings, code);
  return true;
}

F1_HOT uint32_t find(const f1_spellings *spellings, const uint8_t *text, uint32_t length,
                     uint32_t longest) {
  f1_spelling key = f1_spelling_of(text, length, longest);
  uint32_t code = spellings->buckets[key.hash >> spellings->bucket_shift];
  while (code != F1_NO_SPELLING &&
         !f1_is_spelling(spellings, &spellings->entries[code], key, text, longest)) {
    code = spellings->entries[code].next;
  }
  return code;
}

F1_NO_INLINE static uint32_t find_long(const f1_spellings *spellings, const uint8_t *text,
                                       uint32_t length) {
  return find(spellings, text, length, UINT32_MAX);
}

uint32_t f1_spellings_find(const f1_spellings *spellings, const uint8_t *text, uint32_t length) {
  if (spellings->count == 0) return F1_NO_SPELLING;
  return length > 16 ? find_long(spellings, text, length) : find(spellings, text, length, 16);
}

f1_scan_status f1_spellings_add(f1_spellings *spellings, const uint8_t *text, uint32_t length) {
  if (length > spellings->longest) return F1_SCAN_LONG_LABEL;
  uint32_t byte_count = spellings->byte_count + length;
  if (spellings->count == spellings->most || byte_count > MOST_BYTES) return F1_SCAN_MANY_LABELS;
  if (spellings->count == spellings->capacity && !grow_entries(spellings)) {
    return F1_SCAN_OUT_OF_MEMORY;
  }
  if (byte_count >= spellings->byte_capacity) {
    uint32_t capacity = byte_count * 2 + 256;
    uint8_t *bytes = realloc(spellings->bytes, capacity);
    if (!bytes) return F1_SCAN_OUT_OF_MEMORY;
    spellings->bytes = bytes;
    spellings->byte_capacity = capacity;
  }
  f1_spelling entry = f1_spelling_of(text, length, UINT32_MAX);
  entry.offset = spellings->byte_count;
  memcpy(spellings->bytes + entry.offset, text, length);
  spellings->byte_count = byte_count;
  if (length > spellings->longest_known) spellings->longest_known = length;
  spellings->entries[spellings->count] = entry;
  link_entry(spellings, spellings->count++);
  return F1_SCAN_OK;
}

void f1_spellings_free(f1_spellings *spellings) {
  free(spellings->entries);
  free(spellings->buckets);
  free(spellings->bytes);
}
