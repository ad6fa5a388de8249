#include "dictionary.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cells.h"
#include "pragmas.h"

/* Four slots a label keep collisions, and so mispredicted branches, rare. */
enum { FIRST_SLOT_BITS = 7, SLOTS_PER_LABEL = 4 };

/* Room that is never written costs nothing, while each growth writes a copy to fresh pages. */
enum { FIRST_CAPACITY = 32, GROWTH = 4 };

/* While every label is below the number of slots, as class ids are, a label needs no hash. */
static bool is_own_slot(const f1_dictionary *dictionary, int64_t label) {
  return (uint64_t)label >> dictionary->slot_bits == 0;
}

/* Fibonacci hashing spreads runs of consecutive ids evenly. */
static size_t first_slot(const f1_dictionary *dictionary, int64_t label) {
  return (size_t)((uint64_t)label * UINT64_C(0x9E3779B97F4A7C15) >> (64 - dictionary->slot_bits));
}

/* The slot that holds `label`, or the free one where it belongs. */
F1_NO_INLINE static uint32_t *slot_for(const f1_dictionary *dictionary, int64_t label) {
  assert(!dictionary->is_direct || is_own_slot(dictionary, label));
  if (dictionary->is_direct) return &dictionary->slots[label];
  size_t slot = first_slot(dictionary, label);
  while (dictionary->slots[slot] != F1_NO_CLASS &&
         dictionary->labels[dictionary->slots[slot]] != label) {
    slot = (slot + 1) & (((size_t)1 << dictionary->slot_bits) - 1);
  }
  return &dictionary->slots[slot];
}

static void fill_slots(f1_dictionary *dictionary) {
  /* Bytes of all ones make every slot F1_NO_CLASS. */
  memset(dictionary->slots, 0xFF, sizeof *dictionary->slots << dictionary->slot_bits);
  dictionary->is_direct = dictionary->label_bits >> dictionary->slot_bits == 0;
  for (size_t i = 0; i < dictionary->size; i++) {
    *slot_for(dictionary, dictionary->labels[i]) = (uint32_t)i;
  }
}

static f1_status grow_labels(f1_dictionary *dictionary) {
  size_t capacity = dictionary->capacity == 0 ? FIRST_CAPACITY : dictionary->capacity * GROWTH;
  if (capacity > F1_MAX_CLASSES) capacity = F1_MAX_CLASSES;
  int64_t *labels = realloc(dictionary->labels, capacity * sizeof *labels);
  if (!labels) return F1_OUT_OF_MEMORY;
  dictionary->labels = labels;
  dictionary->capacity = capacity;
  return F1_OK;
}

/* Labels that are their own slots cannot collide, and so need no spare ones. */
static bool is_crowded(const f1_dictionary *dictionary, int slot_bits) {
  return dictionary->label_bits >> slot_bits != 0 &&
         dictionary->size * SLOTS_PER_LABEL > (size_t)1 << slot_bits;
}

static f1_status rebuild_slots(f1_dictionary *dictionary) {
  int slot_bits = dictionary->slots ? dictionary->slot_bits : FIRST_SLOT_BITS;
  while (is_crowded(dictionary, slot_bits)) slot_bits++;
  free(dictionary->slots);
  dictionary->slots = malloc(sizeof *dictionary->slots << slot_bits);
  if (!dictionary->slots) return F1_OUT_OF_MEMORY;
  dictionary->slot_bits = slot_bits;
  fill_slots(dictionary);
  return F1_OK;
}

static f1_status enter(f1_dictionary *dictionary, int64_t label) {
  if (dictionary->size == F1_MAX_CLASSES) return F1_TOO_MANY_CLASSES;
  if (dictionary->size == dictionary->capacity && grow_labels(dictionary) != F1_OK) {
    return F1_OUT_OF_MEMORY;
  }
  uint32_t index = (uint32_t)dictionary->size++;
  dictionary->labels[index] = label;
  dictionary->label_bits |= (uint64_t)label;
  bool has_slot = dictionary->is_direct ? is_own_slot(dictionary, label)
                                        : !is_crowded(dictionary, dictionary->slot_bits);
  if (index == 0 || !has_slot) return rebuild_slots(dictionary);
  *slot_for(dictionary, label) = index;
  return F1_OK;
}

/* Encodes up to the first new label. Kept out of line, so that its loops get all the registers. */
F1_NO_INLINE static size_t encode_known(const f1_dictionary *shared, const int64_t *labels,
                                        size_t count, uint32_t *indexes) {
  const f1_dictionary dictionary = *shared;
  if (dictionary.size == 0) return 0;
  size_t done = 0;
  if (dictionary.is_direct) {
    for (; done < count && is_own_slot(&dictionary, labels[done]); done++) {
      indexes[done] = dictionary.slots[labels[done]];
      if (indexes[done] == F1_NO_CLASS) break;
    }
    return done;
  }
  for (; done < count; done++) {
    int64_t label = labels[done];
    uint32_t index = dictionary.slots[first_slot(&dictionary, label)];
    if (index == F1_NO_CLASS) break;
    if (dictionary.labels[index] != label) {
      index = *slot_for(shared, label);
      if (index == F1_NO_CLASS) break;
    }
    indexes[done] = index;
  }
  return done;
}

f1_status f1_dictionary_encode(f1_dictionary *dictionary, const int64_t *labels, size_t count,
                               uint32_t *indexes) {
  for (size_t done = 0;;) {
    done += encode_known(dictionary, labels + done, count - done, indexes + done);
    if (done == count) return F1_OK;
    f1_status status = enter(dictionary, labels[done]);
    if (status != F1_OK) return status;
  }
}

/* Labels that are their own slots stand in order there already. */
static void sort_by_slots(f1_dictionary *dictionary, uint32_t *new_index) {
  for (uint32_t label = 0, next = 0; next < dictionary->size; label++) {
    uint32_t *slot = &dictionary->slots[label];
    if (*slot == F1_NO_CLASS) continue;
    dictionary->labels[next] = label;
    new_index[*slot] = next;
    *slot = next++;
  }
}

f1_status f1_dictionary_sort(f1_dictionary *dictionary, uint32_t *new_index) {
  /* With the sign bit flipped, unsigned order is signed order. */
  const uint64_t sign = UINT64_C(1) << 63;
  size_t size = dictionary->size;
  if (size == 0 || dictionary->is_direct) {
    sort_by_slots(dictionary, new_index);
    return F1_OK;
  }
  /* Labels borrow the cells' radix sort: the label is the position, its old index the count. */
  f1_cell *records = malloc(size * sizeof *records);
  if (!records) return F1_OUT_OF_MEMORY;
  for (size_t i = 0; i < size; i++) {
    uint64_t key = (uint64_t)dictionary->labels[i] ^ sign;
    records[i] = (f1_cell){(uint32_t)(key >> 32), (uint32_t)key, (double)i};
  }
  f1_status status = f1_sort_cells(records, size);
  for (size_t i = 0; i < size; i++) {
    uint64_t key = (uint64_t)records[i].truth << 32 | records[i].predicted;
    dictionary->labels[i] = (int64_t)(key ^ sign);
    new_index[(size_t)records[i].count] = (uint32_t)i;
  }
  free(records);
  fill_slots(dictionary);
  return status;
}

void f1_dictionary_free(f1_dictionary *dictionary) {
  free(dictionary->labels);
  free(dictionary->slots);
}
