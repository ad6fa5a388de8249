/* Tables and lists whose fields a separator sets apart. */
#include "columns.h"
#include "plain_rows.h"

/* After a run this short, rows go one by one for a while: looking for runs has its own cost. */
enum { SHORT_RUN = 4, ROWS_ONE_BY_ONE = 256 };

f1_scan_status f1_scan_split(uint8_t *text, uint32_t length, bool is_last,
                             const f1_scan_shape *shape, uint32_t most_rows, f1_scan_field *fields,
                             uint32_t capacity, f1_scan_place *place) {
  f1_cursor cursor = f1_cursor_at(text, length, is_last, shape, place);
  place->rows = place->fields = 0;
  while (place->rows < most_rows && cursor.next < length) {
    uint32_t count = place->fields;
    f1_field_end how = F1_ENDS_FIELD;
    while (how == F1_ENDS_FIELD) {
      if (count == capacity) return F1_SCAN_OK;
      f1_scan_field *field = &fields[count++];
      *field = (f1_scan_field){.start = cursor.next, .line = place->line};
      how = f1_next_field(&cursor, &field->end);
    }
    if (how != F1_ENDS_ROW) return f1_status_of(how);
    *place = (f1_scan_place){cursor.next, cursor.line, place->rows + 1, count, 0};
  }
  return F1_SCAN_OK;
}

F1_NO_INLINE static f1_scan_status read_list(const f1_reading *reading, uint32_t most_rows) {
  f1_scan_place *place = reading->place;
  f1_column *column = reading->scanner->columns;
  f1_cursor cursor = f1_cursor_at(reading->text, reading->length, reading->is_last,
                                  &reading->scanner->shape, place);
  uint32_t marks[ROWS_ONE_BY_ONE][2];
  uint32_t *lines = reading->lines + place->rows;
  uint32_t rows = 0;
  f1_field_end how = F1_ENDS_FIELD;
  while (place->rows + rows < most_rows && cursor.next < cursor.length) {
    uint32_t start = cursor.next;
    uint32_t end = 0;
    lines[rows] = cursor.line;
    how = f1_next_field(&cursor, &end);
    if (how > F1_ENDS_ROW) break;
    place->offset = cursor.next;
    place->line = cursor.line;
    /* Nothing stands between two spaces, or between a comma and the end of a wrapped line. */
    bool may_be_gap = how == F1_ENDS_ROW ? cursor.separator != '\n' : cursor.separator == ' ';
    if (may_be_gap && f1_only_spaces(cursor.text, start, end)) continue;
    marks[rows][0] = start - 1;
    marks[rows++][1] = end;
  }
  uint32_t stored = f1_store_run(column, cursor.text, (uint32_t *)marks, 2, rows, place->rows);
  place->rows += stored;
  if (stored == rows) return f1_status_of(how);
  place->offset = column->start;
  place->line = lines[stored];
  return column->refusal;
}

F1_NO_INLINE static f1_scan_status read_table(const f1_reading *reading, uint32_t most_rows) {
  f1_scan_place *place = reading->place;
  const f1_scan_shape *shape = &reading->scanner->shape;
  f1_cursor cursor = f1_cursor_at(reading->text, reading->length, reading->is_last, shape, place);
  const uint8_t *text = cursor.text;
  f1_column *columns = reading->scanner->columns;
  uint32_t width = shape->width;
  f1_scan_status status = F1_SCAN_OK;
  uint32_t row = place->rows;
  uint32_t start = cursor.next;
  uint32_t line = cursor.line;
  for (; row < most_rows && start < cursor.length; start = cursor.next, line = cursor.line) {
    uint32_t count = 0;
    uint32_t end = 0;
    f1_field_end how = F1_ENDS_FIELD;
    for (; how == F1_ENDS_FIELD; count++) {
      uint32_t field_start = cursor.next;
      how = f1_next_field(&cursor, &end);
      if (count >= width) continue;
      columns[count].start = field_start;
      columns[count].end = end;
    }
    status = f1_status_of(how);
    if (how != F1_ENDS_ROW) break;
    if (f1_is_blank(text, start, end, cursor.separator)) continue;
    if (count != width) {
      place->fields = count;
      if (count < shape->least_fields) status = F1_SCAN_TOO_FEW_FIELDS;
      if (count > width && !f1_is_blank(text, columns[width - 1].end, end, cursor.separator)) {
        status = F1_SCAN_TOO_MANY_FIELDS;
      }
      for (; count < width; count++) columns[count].start = columns[count].end = end;
    }
    if (status == F1_SCAN_OK) status = f1_store_row(reading, row);
    if (status != F1_SCAN_OK) break;
    reading->lines[row++] = line;
  }
  place->offset = start;
  place->line = line;
  place->rows = row;
  return status;
}

/* Reads a run of plain rows, a column at a time. It stops short of a row that must be refused. */
static void read_plain_rows(const f1_reading *reading) {
  const f1_scanner *scanner = reading->scanner;
  f1_scan_place *place = reading->place;
  f1_plain_rows plain;
  f1_find_plain_rows(reading->text, place->offset, reading->length, &scanner->shape,
                     reading->most_rows - place->rows, &plain);
  uint32_t rows = plain.rows;
  for (uint32_t i = 0; i < scanner->wanted_count; i++) {
    f1_column *column = scanner->wanted[i];
    rows = f1_store_run(column, reading->text, plain.marks + (column - scanner->columns),
                        plain.stride, rows, place->rows);
  }
  f1_pass_rows(reading, rows, plain.marks[(size_t)rows * plain.stride] + 1);
}

f1_scan_status f1_read_delimited(const f1_reading *reading) {
  const f1_scan_shape *shape = &reading->scanner->shape;
  f1_scan_place *place = reading->place;
  uint32_t most_rows = reading->most_rows;
  bool has_runs = shape->form != F1_SCAN_LIST || shape->separator == '\n';
  while (place->rows < most_rows) {
    uint32_t before = place->rows;
    if (has_runs) read_plain_rows(reading);
    if (place->rows - before > SHORT_RUN) continue;
    uint32_t last =
        most_rows - place->rows < ROWS_ONE_BY_ONE ? most_rows : place->rows + ROWS_ONE_BY_ONE;
    f1_scan_status status = (shape->form == F1_SCAN_LIST ? read_list : read_table)(reading, last);
    if (status != F1_SCAN_OK || place->rows < last) return status;
  }
  return F1_SCAN_OK;
}
