#include "decimal.h"
#include "plain_rows.h"
#include "spellings.h"

#include <stdlib.h>

typedef struct {
  uint32_t *codes; /* NULL when the column is not wanted */
  double *numbers;
  uint32_t start, end; /* its field in the row at hand */
  f1_spellings spellings;
} scan_column;

struct f1_scanner {
  uint8_t separator;
  bool is_list;
  uint32_t least_fields, width;
  scan_column *columns;
  scan_column **wanted;
  uint32_t wanted_count;
};

f1_scan_status f1_scan_split(uint8_t *text, uint32_t length, bool is_last, uint8_t separator,
                             uint32_t most_rows, f1_scan_field *fields, uint32_t capacity,
                             f1_scan_place *place) {
  f1_cursor cursor = f1_cursor_at(text, length, is_last, separator, place);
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
    if (how != F1_ENDS_ROW) return how == F1_BAD_QUOTE ? F1_SCAN_UNCLOSED_QUOTE : F1_SCAN_OK;
    *place = (f1_scan_place){cursor.next, cursor.line, place->rows + 1, count, 0};
  }
  return F1_SCAN_OK;
}

f1_scanner *f1_scanner_new(uint8_t separator, uint32_t least_fields, uint32_t width,
                           uint32_t longest_label) {
  f1_scanner *scanner = malloc(sizeof *scanner);
  if (!scanner) return NULL;
  uint32_t count = width > 0 ? width : 1;
  *scanner = (f1_scanner){.separator = separator,
                          .is_list = width == 0,
                          .least_fields = least_fields,
                          .columns = calloc(count, sizeof(scan_column)),
                          .wanted = (scan_column **)calloc(count, sizeof(scan_column *))};
  if (!scanner->columns || !scanner->wanted) {
    f1_scanner_free(scanner);
    return NULL;
  }
  scanner->width = count;
  for (uint32_t i = 0; i < count; i++) scanner->columns[i].spellings.longest = longest_label;
  return scanner;
}

void f1_scanner_want(f1_scanner *scanner, uint32_t column, uint32_t *codes, double *numbers,
                     uint32_t most_labels) {
  scan_column *wanted = &scanner->columns[column];
  if (!wanted->codes) scanner->wanted[scanner->wanted_count++] = wanted;
  wanted->codes = codes;
  wanted->numbers = numbers;
  wanted->spellings.most = most_labels;
}

F1_HOT bool is_blank(const uint8_t *text, uint32_t start, uint32_t end, uint8_t separator) {
  for (; start < end; start++) {
    uint8_t byte = text[start];
    if (byte > '"' ? byte != separator : byte == '!') return false;
  }
  return true;
}

F1_HOT f1_scan_status store(scan_column *column, const uint8_t *text, uint32_t row) {
  const uint8_t *field = text + column->start;
  if (column->numbers && f1_read_decimal(field, text + column->end, &column->numbers[row])) {
    column->codes[row] = F1_SCAN_NUMBER;
    return F1_SCAN_OK;
  }
  uint32_t length = column->end - column->start;
  uint32_t code = f1_spellings_find(&column->spellings, field, length);
  column->codes[row] = code == F1_NO_SPELLING ? column->spellings.count : code;
  return code == F1_NO_SPELLING ? f1_spellings_add(&column->spellings, field, length) : F1_SCAN_OK;
}

F1_HOT f1_scan_status read_list(f1_scanner *scanner, f1_cursor cursor, uint32_t most_rows,
                                uint32_t *lines, f1_scan_place *place) {
  scan_column *column = scanner->columns;
  f1_scan_status status = F1_SCAN_OK;
  uint32_t row = place->rows;
  uint32_t line = cursor.line;
  for (column->start = cursor.next; row < most_rows && cursor.next < cursor.length;
       column->start = cursor.next, line = cursor.line) {
    f1_field_end how = f1_next_field(&cursor, &column->end);
    if (how == F1_BAD_QUOTE) status = F1_SCAN_UNCLOSED_QUOTE;
    if (how > F1_ENDS_ROW) break;
    /* Nothing stands between two spaces, or between a comma and the end of a wrapped line. */
    bool may_be_gap = how == F1_ENDS_ROW ? cursor.separator != '\n' : cursor.separator == ' ';
    if (may_be_gap && f1_only_spaces(cursor.text, column->start, column->end)) continue;
    status = store(column, cursor.text, row);
    if (status != F1_SCAN_OK) break;
    lines[row++] = line;
  }
  *place = (f1_scan_place){column->start, line, row, 0, 0};
  return status;
}

F1_HOT f1_scan_status read_table(f1_scanner *scanner, f1_cursor cursor, uint32_t most_rows,
                                 uint32_t *lines, f1_scan_place *place) {
  const uint8_t *text = cursor.text;
  scan_column *columns = scanner->columns;
  uint32_t width = scanner->width;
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
    if (how == F1_BAD_QUOTE) status = F1_SCAN_UNCLOSED_QUOTE;
    if (how != F1_ENDS_ROW) break;
    if (is_blank(text, start, end, cursor.separator)) continue;
    if (count != width) {
      place->fields = count;
      if (count < scanner->least_fields) status = F1_SCAN_TOO_FEW_FIELDS;
      if (count > width && !is_blank(text, columns[width - 1].end, end, cursor.separator)) {
        status = F1_SCAN_TOO_MANY_FIELDS;
      }
      for (; count < width; count++) columns[count].start = columns[count].end = end;
    }
    for (uint32_t i = 0; i < scanner->wanted_count && status == F1_SCAN_OK; i++) {
      status = store(scanner->wanted[i], text, row);
      if (status != F1_SCAN_OK) place->column = (uint32_t)(scanner->wanted[i] - columns);
    }
    if (status != F1_SCAN_OK) break;
    lines[row++] = line;
  }
  place->offset = start;
  place->line = line;
  place->rows = row;
  return status;
}

/* Stores known labels up to the first that is not. `known` is a copy, to stay in registers. */
F1_NO_INLINE static uint32_t store_known(f1_spellings known, const uint8_t *text,
                                         const uint32_t *marks, uint32_t stride, uint32_t rows,
                                         uint32_t *codes) {
  uint32_t row = 0;
  for (; row < rows; row++, marks += stride) {
    uint32_t start = marks[0] + 1;
    codes[row] = f1_spellings_find(&known, text + start, marks[1] - start);
    if (codes[row] == F1_NO_SPELLING) break;
  }
  return row;
}

/* Reads a run of plain rows, a column at a time. It stops short of a row that must be refused. */
static void read_plain_rows(f1_scanner *scanner, const uint8_t *text, uint32_t length,
                            uint32_t most_rows, uint32_t *lines, f1_scan_place *place) {
  f1_plain_rows plain;
  uint32_t first = place->rows;
  f1_find_plain_rows(text, place->offset, length, scanner->separator, scanner->width,
                     most_rows - first, &plain);
  uint32_t rows = plain.rows;
  for (uint32_t i = 0; i < scanner->wanted_count; i++) {
    scan_column *column = scanner->wanted[i];
    const uint32_t *marks = plain.marks + (column - scanner->columns);
    for (uint32_t row = 0; row < rows; row++) {
      if (!column->numbers) {
        row += store_known(column->spellings, text, marks + (size_t)row * plain.stride,
                           plain.stride, rows - row, column->codes + first + row);
        if (row == rows) break;
      }
      column->start = marks[(size_t)row * plain.stride] + 1;
      column->end = marks[(size_t)row * plain.stride + 1];
      if (store(column, text, first + row) != F1_SCAN_OK) rows = row;
    }
  }
  uint32_t line = place->line;
  for (uint32_t row = 0; row < rows; row++) lines[first + row] = line + row;
  place->offset = plain.marks[(size_t)rows * plain.stride] + 1;
  place->line += rows;
  place->rows += rows;
}

f1_scan_status f1_scanner_read(f1_scanner *scanner, uint8_t *text, uint32_t length, bool is_last,
                               uint32_t most_rows, uint32_t *lines, f1_scan_place *place) {
  /* After a run this short, rows go one by one for a while: looking for runs has its own cost. */
  enum { SHORT_RUN = 4, ROWS_ONE_BY_ONE = 256 };
  bool has_rows = !scanner->is_list || scanner->separator == '\n';
  place->rows = 0;
  while (place->rows < most_rows) {
    uint32_t before = place->rows;
    if (has_rows) read_plain_rows(scanner, text, length, most_rows, lines, place);
    if (place->rows - before > SHORT_RUN) continue;
    uint32_t last =
        most_rows - place->rows < ROWS_ONE_BY_ONE ? most_rows : place->rows + ROWS_ONE_BY_ONE;
    f1_cursor cursor = f1_cursor_at(text, length, is_last, scanner->separator, place);
    /* Inlined, so that the cursor stays in registers. */
    f1_scan_status status = scanner->is_list ? read_list(scanner, cursor, last, lines, place)
                                             : read_table(scanner, cursor, last, lines, place);
    if (status != F1_SCAN_OK || place->rows < last) return status;
  }
  return F1_SCAN_OK;
}

uint32_t f1_scanner_spellings(const f1_scanner *scanner, uint32_t column) {
  return scanner->columns[column].spellings.count;
}

const uint8_t *f1_scanner_spelling(const f1_scanner *scanner, uint32_t column, uint32_t code) {
  const f1_spellings *spellings = &scanner->columns[column].spellings;
  return spellings->bytes + spellings->entries[code].offset;
}

uint32_t f1_scanner_spelling_length(const f1_scanner *scanner, uint32_t column, uint32_t code) {
  return scanner->columns[column].spellings.entries[code].length;
}

void f1_scanner_free(f1_scanner *scanner) {
  if (!scanner) return;
  for (uint32_t i = 0; i < scanner->width; i++) f1_spellings_free(&scanner->columns[i].spellings);
  free(scanner->columns);
  free((void *)scanner->wanted);
  free(scanner);
}
