/* The joint table of the truth and two models' predictions. */
#include "joint.h"

#include <assert.h>
#include <stdlib.h>

enum { FEWEST_SLOTS = 256 };

/* SplitMix64's output function: each bit of the hash depends on every bit of the three classes. */
static inline uint64_t hash_of(const f1_joint_cell *cell) {
  uint64_t bits = ((uint64_t)cell->a << 32 | cell->b) + cell->truth * UINT64_C(0x9E3779B97F4A7C15);
  bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
  bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
  return bits ^ bits >> 31;
}

/* The slot that holds this cell, or the empty one where it belongs. */
static inline uint32_t *slot_of(const f1_joint *joint, const f1_joint_cell *wanted) {
  /* At most half of the slots are in use, so the search ends. */
  assert(joint->cell_count <= joint->slot_count / 2);
  for (size_t at = (size_t)hash_of(wanted);; at++) {
    uint32_t *slot = &joint->slots[at & (joint->slot_count - 1)];
    if (*slot == 0) return slot;
    const f1_joint_cell *cell = &joint->cells[*slot - 1];
    uint32_t differences =
        (cell->truth ^ wanted->truth) | (cell->a ^ wanted->a) | (cell->b ^ wanted->b);
    if (differences == 0) return slot;
  }
}

static bool grow(f1_joint *joint) {
  size_t slot_count = joint->slot_count > 0 ? joint->slot_count * 2 : FEWEST_SLOTS;
  if (slot_count > SIZE_MAX / sizeof(f1_joint_cell) || slot_count >= UINT32_MAX) return false;
  f1_joint_cell *cells = realloc(joint->cells, slot_count / 2 * sizeof *cells);
  if (!cells) return false;
  joint->cells = cells;
  uint32_t *slots = calloc(slot_count, sizeof *slots);
  if (!slots) return false;
  free(joint->slots);
  joint->slots = slots;
  joint->slot_count = slot_count;
  for (size_t i = 0; i < joint->cell_count; i++) *slot_of(joint, &cells[i]) = (uint32_t)i + 1;
  return true;
}

f1_joint *f1_joint_new(void) { return calloc(1, sizeof(f1_joint)); }

f1_status f1_joint_add(f1_joint *joint, const uint32_t *truth, const uint32_t *a, const uint32_t *b,
                       const double *counts, size_t rows) {
  for (size_t row = 0; row < rows; row++) {
    double count = counts ? counts[row] : 1;
    if (count == 0) continue;
    if (joint->cell_count == joint->slot_count / 2 && !grow(joint)) return F1_OUT_OF_MEMORY;
    f1_joint_cell cell = {truth[row], a[row], b[row], 0};
    uint32_t *slot = slot_of(joint, &cell);
    if (*slot == 0) {
      joint->cells[joint->cell_count++] = cell;
      *slot = (uint32_t)joint->cell_count;
    }
    joint->cells[*slot - 1].count += count;
  }
  return F1_OK;
}

void f1_joint_free(f1_joint *joint) {
  if (!joint) return;
  free(joint->cells);
  free(joint->slots);
  free(joint);
}
