/* The orders in which pairing visits the entities of one sentence. */
#ifndef F1_ENTITIES_ORDER_H
#define F1_ENTITIES_ORDER_H

#include "f1.h"

static inline int f1_compare_numbers(uint32_t a, uint32_t b) { return (a > b) - (a < b); }

/* By start, then by end. */
static inline int f1_compare_spans(const f1_entity *a, const f1_entity *b) {
  return a->start != b->start ? f1_compare_numbers(a->start, b->start)
                              : f1_compare_numbers(a->end, b->end);
}

/* By span, then by type. */
void f1_sort_by_span(f1_entity *entities, size_t count);

/* By type, then by span. */
void f1_sort_by_type(f1_entity *entities, size_t count);

/* A binary heap whose first item is the entity that ends first. */
typedef struct {
  f1_entity **items;
  size_t count;
} f1_entity_heap;

void f1_heap_push(f1_entity_heap *heap, f1_entity *entity);
f1_entity *f1_heap_pop(f1_entity_heap *heap);

#endif
