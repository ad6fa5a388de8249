/* The table of outcomes by unit and class. It is sparse: a sentence holds few of the classes. */
#include "units.h"

#include <assert.h>
#include <stdlib.h>

#include "metrics/class_scores.h"

/* A counting sort: count each unit's entries, and then deal them out from the units' ends. */
static void sort_by_unit(f1_units *units, const f1_unit_entry *entries, size_t entry_count,
                         const uint32_t *new_index) {
  for (size_t i = 0; i < entry_count; i++) {
    assert(entries[i].unit < units->unit_count);
    units->starts[entries[i].unit]++;
  }
  for (size_t unit = 0; unit < units->unit_count; unit++) {
    units->starts[unit + 1] += units->starts[unit];
  }
  for (size_t i = 0; i < entry_count; i++) {
    const f1_unit_entry *entry = &entries[i];
    uint32_t index = new_index[entry->class_index];
    assert(index == F1_NO_CLASS || index < units->class_count);
    /* A class that is left out leaves an empty part, since its unit was still drawn. */
    units->parts[--units->starts[entry->unit]] =
        index == F1_NO_CLASS ? (f1_part){0} : (f1_part){index, entry->tp, entry->fp, entry->fn};
  }
}

/* `ends` has a 0 for each class, and keeps the place after its latest part. */
static void merge_parts(f1_units *units, size_t *ends) {
  size_t kept = 0;
  for (size_t unit = 0; unit < units->unit_count; unit++) {
    size_t start = kept;
    for (size_t i = units->starts[unit]; i < units->starts[unit + 1]; i++) {
      f1_part part = units->parts[i];
      if (ends[part.class_index] > start) {
        f1_part *sum = &units->parts[ends[part.class_index] - 1];
        *sum = (f1_part){part.class_index, sum->tp + part.tp, sum->fp + part.fp, sum->fn + part.fn};
      } else {
        units->parts[kept++] = part;
        ends[part.class_index] = kept;
      }
    }
    units->starts[unit] = start;
  }
  units->starts[units->unit_count] = kept;
}

f1_units *f1_units_new(const f1_unit_entry *entries, size_t entry_count, size_t unit_count,
                       const double *repeats, const uint32_t *new_index, size_t class_count) {
  assert(class_count > 0);
  f1_units *units = malloc(sizeof *units);
  if (!units) return NULL;
  *units = (f1_units){unit_count, class_count, repeats, calloc(unit_count + 1, sizeof(size_t)),
                      calloc(entry_count + 1, sizeof(f1_part))};
  size_t *ends = calloc(class_count, sizeof *ends);
  if (units->starts && units->parts && ends) {
    sort_by_unit(units, entries, entry_count, new_index);
    merge_parts(units, ends);
  } else {
    f1_units_free(units);
    units = NULL;
  }
  free(ends);
  return units;
}

/* A unit becomes one trial, which is a hit by as much as its score. */
void f1_units_score_each(f1_units *units, f1_metric metric, double zero_division) {
  assert(units->class_count == 1);
  for (size_t i = 0; i < units->starts[units->unit_count]; i++) {
    f1_outcomes outcomes = f1_outcomes_of_part(&units->parts[i]);
    double score = f1_score(&outcomes, metric, 1, zero_division);
    units->parts[i] = isnan(score) ? (f1_part){0} : (f1_part){.tp = score, .fn = 1 - score};
  }
}

double f1_units_support(const f1_units *units, double *supports) {
  for (size_t i = 0; i < units->class_count; i++) supports[i] = 0;
  double drawn = 0;
  for (size_t unit = 0; unit < units->unit_count; unit++) {
    double repeats = f1_repeats_of(units, unit);
    if (units->starts[unit + 1] > units->starts[unit]) drawn += repeats;
    for (size_t i = units->starts[unit]; i < units->starts[unit + 1]; i++) {
      const f1_part *part = &units->parts[i];
      if (part->tp + part->fn > 0) supports[part->class_index] += repeats;
    }
  }
  return drawn;
}

void f1_units_free(f1_units *units) {
  if (!units) return;
  free(units->starts);
  free(units->parts);
  free(units);
}
