#include "order.h"

#include <stdlib.h>

/* Up to here, which covers nearly every sentence, qsort takes longer to start than to sort. */
enum { MOST_INSERTED = 32 };

typedef int comparison(const void *, const void *);

static int by_span(const void *left, const void *right) {
  const f1_entity *a = left;
  const f1_entity *b = right;
  int order = f1_compare_spans(a, b);
  return order != 0 ? order : f1_compare_numbers(a->type, b->type);
}

static int by_type(const void *left, const void *right) {
  const f1_entity *a = left;
  const f1_entity *b = right;
  return a->type != b->type ? f1_compare_numbers(a->type, b->type) : f1_compare_spans(a, b);
}

static inline void sort(f1_entity *entities, size_t count, comparison *compare) {
  size_t sorted = 1;
  while (sorted < count && compare(&entities[sorted - 1], &entities[sorted]) <= 0) sorted++;
  if (sorted < count && count > MOST_INSERTED) {
    qsort(entities, count, sizeof *entities, compare);
    return;
  }
  for (; sorted < count; sorted++) {
    f1_entity next = entities[sorted];
    size_t at = sorted;
    for (; at > 0 && compare(&entities[at - 1], &next) > 0; at--) entities[at] = entities[at - 1];
    entities[at] = next;
  }
}

void f1_sort_by_span(f1_entity *entities, size_t count) { sort(entities, count, by_span); }

void f1_sort_by_type(f1_entity *entities, size_t count) { sort(entities, count, by_type); }

void f1_heap_push(f1_entity_heap *heap, f1_entity *entity) {
  size_t at = heap->count++;
  while (at > 0 && heap->items[(at - 1) / 2]->end > entity->end) {
    heap->items[at] = heap->items[(at - 1) / 2];
    at = (at - 1) / 2;
  }
  heap->items[at] = entity;
}

f1_entity *f1_heap_pop(f1_entity_heap *heap) {
  f1_entity **items = heap->items;
  f1_entity *first = items[0];
  f1_entity *last = items[--heap->count];
  size_t at = 0;
  for (size_t child = 1; child < heap->count; child = 2 * at + 1) {
    if (child + 1 < heap->count && items[child + 1]->end < items[child]->end) child++;
    if (items[child]->end >= last->end) break;
    items[at] = items[child];
    at = child;
  }
  items[at] = last;
  return first;
}
