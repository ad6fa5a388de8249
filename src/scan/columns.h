/* What the readers of all forms share: the scanner's state, and how a cell becomes a code. */
#ifndef F1_SCAN_COLUMNS_H
#define F1_SCAN_COLUMNS_H

#include "spellings.h"

typedef struct {
  uint32_t *codes; /* NULL when the column is not wanted */
  double *numbers;
  uint32_t start, end;    /* its field in the row at hand */
  uint32_t first_child;   /* of a JSON object or array that holds other columns, or else 0 */
  f1_scan_status refusal; /* why f1_store_run stopped short */
  f1_spellings spellings; /* its labels, or the keys of its children */
} f1_column;

struct f1_scanner {
  f1_scan_shape shape;
  f1_column *columns;
  f1_column **wanted;
  uint32_t wanted_count;
};

/* The arguments of f1_scanner_read. */
typedef struct {
  f1_scanner *scanner;
  uint8_t *text;
  uint32_t length;
  bool is_last;
  uint32_t most_rows;
  uint32_t *lines;
  f1_scan_place *place;
} f1_reading;

/* Stores the field from column->start to column->end. */
f1_scan_status f1_store_cell(f1_column *column, const uint8_t *text, uint32_t row);

/* Stores that field of each wanted column, and says in `place` which one it refuses. */
f1_scan_status f1_store_row(const f1_reading *reading, uint32_t row);

/*
 * Stores a run of fields from `first_row` on, and returns how many came before one that it refuses.
 * Field i lies between marks[i * stride] and the next mark, both left out.
 */
uint32_t f1_store_run(f1_column *column, const uint8_t *text, const uint32_t *marks,
                      uint32_t stride, uint32_t rows, uint32_t first_row);

/* Moves the place past rows of one line each, to `offset`. */
void f1_pass_rows(const f1_reading *reading, uint32_t rows, uint32_t offset);

f1_scan_status f1_read_delimited(const f1_reading *reading);
f1_scan_status f1_read_conll(const f1_reading *reading);
f1_scan_status f1_read_records(const f1_reading *reading);
f1_scan_status f1_read_items(const f1_reading *reading);

#endif
