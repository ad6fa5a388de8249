/* Numbers labels 0, 1, 2, ... in order of arrival. A zeroed struct is an empty dictionary. */
#ifndef F1_DICTIONARY_H
#define F1_DICTIONARY_H

#include "f1.h"

typedef struct {
  int64_t *labels; /* by index */
  size_t size, capacity;
  uint32_t *slots; /* an open-addressed hash table of indexes, F1_NO_CLASS where free */
  int slot_bits;
  uint64_t label_bits; /* those that any label has set */
  bool is_direct;      /* every label is small enough to be its own slot, so none is hashed */
} f1_dictionary;

/* Writes the index of each label, and enters those that are new. */
f1_status f1_dictionary_encode(f1_dictionary *dictionary, const int64_t *labels, size_t count,
                               uint32_t *indexes);

/* Renumbers the labels in ascending order, and writes new_index[old index]. */
f1_status f1_dictionary_sort(f1_dictionary *dictionary, uint32_t *new_index);

void f1_dictionary_free(f1_dictionary *dictionary);

#endif
