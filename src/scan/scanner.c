#include "columns.h"

#include <stdlib.h>

f1_scanner *f1_scanner_new(const f1_scan_shape *shape) {
  f1_scanner *scanner = malloc(sizeof *scanner);
  if (!scanner) return NULL;
  *scanner = (f1_scanner){.shape = *shape,
                          .columns = calloc(shape->width, sizeof(f1_column)),
                          .wanted = (f1_column **)calloc(shape->width, sizeof(f1_column *))};
  if (scanner->columns && scanner->wanted) return scanner;
  scanner->shape.width = 0;
  f1_scanner_free(scanner);
  return NULL;
}

void f1_scanner_want(f1_scanner *scanner, uint32_t column, uint32_t *codes, double *numbers,
                     uint32_t most_labels) {
  f1_column *wanted = &scanner->columns[column];
  if (!wanted->codes) scanner->wanted[scanner->wanted_count++] = wanted;
  wanted->codes = codes;
  wanted->numbers = numbers;
  wanted->spellings.most = most_labels;
  wanted->spellings.longest = scanner->shape.longest_label;
}

f1_scan_status f1_scanner_read(f1_scanner *scanner, uint8_t *text, uint32_t length, bool is_last,
                               uint32_t most_rows, uint32_t *lines, f1_scan_place *place) {
  f1_reading reading = {scanner, NULL, length, is_last, most_rows, NULL, place};
  reading.text = text;
  reading.lines = lines;
  place->rows = 0;
  if (scanner->shape.form <= F1_SCAN_LIST) return f1_read_delimited(&reading);
  if (scanner->shape.form == F1_SCAN_CONLL) return f1_read_conll(&reading);
  if (scanner->shape.form <= F1_SCAN_JSON_ARRAY) return f1_read_records(&reading);
  return f1_read_items(&reading);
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
  for (uint32_t i = 0; i < scanner->shape.width; i++)
    f1_spellings_free(&scanner->columns[i].spellings);
  free(scanner->columns);
  free((void *)scanner->wanted);
  free(scanner);
}
