/* Rows of binary items that are all of one size. */
#include "columns.h"

enum { ROWS_A_RUN = 1024 };

static void store_floats(f1_column *column, const uint8_t *item, uint32_t size, uint32_t row_size,
                         uint32_t first_row, uint32_t rows) {
  for (uint32_t row = first_row; row < first_row + rows; row++, item += row_size) {
    union {
      float narrow;
      double wide;
    } value;
    memcpy(&value, item, sizeof value);
    column->numbers[row] = size == sizeof(float) ? value.narrow : value.wide;
    column->codes[row] = F1_SCAN_NUMBER;
  }
}

static f1_scan_status store_spelled(f1_column *column, const f1_reading *reading, uint32_t start,
                                    uint32_t rows) {
  const f1_scan_shape *shape = &reading->scanner->shape;
  uint32_t size = shape->item_size;
  uint32_t row_size = size * shape->width;
  uint32_t marks[ROWS_A_RUN][2];
  for (uint32_t row = 0; row < rows; row++, start += row_size) {
    marks[row][0] = start - 1;
    marks[row][1] = start + size;
  }
  f1_scan_place *place = reading->place;
  uint32_t stored = f1_store_run(column, reading->text, (uint32_t *)marks, 2, rows, place->rows);
  if (stored == rows) return F1_SCAN_OK;
  place->line += stored;
  return column->refusal;
}

f1_scan_status f1_read_items(const f1_reading *reading) {
  f1_scanner *scanner = reading->scanner;
  f1_scan_place *place = reading->place;
  uint32_t size = scanner->shape.item_size;
  uint32_t row_size = size * scanner->shape.width;
  for (;;) {
    uint32_t rows = (reading->length - place->offset) / row_size;
    if (rows > reading->most_rows - place->rows) rows = reading->most_rows - place->rows;
    if (rows > ROWS_A_RUN) rows = ROWS_A_RUN;
    if (rows == 0) return F1_SCAN_OK;
    for (uint32_t i = 0; i < scanner->wanted_count; i++) {
      f1_column *column = scanner->wanted[i];
      place->column = (uint32_t)(column - scanner->columns);
      uint32_t start = place->offset + place->column * size;
      if (column->numbers && scanner->shape.form == F1_SCAN_FLOATS) {
        store_floats(column, reading->text + start, size, row_size, place->rows, rows);
        continue;
      }
      f1_scan_status status = store_spelled(column, reading, start, rows);
      if (status != F1_SCAN_OK) return status;
    }
    f1_pass_rows(reading, rows, place->offset + rows * row_size);
  }
}
