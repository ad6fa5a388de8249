#include "columns.h"
#include "count/kernels.h"
#include "decimal.h"

f1_scan_status f1_store_cell(f1_column *column, const uint8_t *text, uint32_t row) {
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

f1_scan_status f1_store_row(const f1_reading *reading, uint32_t row) {
  f1_scanner *scanner = reading->scanner;
  for (uint32_t i = 0; i < scanner->wanted_count; i++) {
    f1_scan_status status = f1_store_cell(scanner->wanted[i], reading->text, row);
    if (status == F1_SCAN_OK) continue;
    reading->place->column = (uint32_t)(scanner->wanted[i] - scanner->columns);
    return status;
  }
  return F1_SCAN_OK;
}

/*
 * Stores labels up to the first that is not at the head of its bucket, and returns where that one's
 * code belongs. No known label is longer than `longest`.
 */
F1_HOT uint32_t *store_known(const f1_spellings *known, const uint8_t *text, const uint32_t *marks,
                             uint32_t stride, uint32_t *code, const uint32_t *end,
                             uint32_t longest) {
  const uint32_t *buckets = known->buckets;
  const f1_spelling *entries = known->entries;
  uint32_t shift = known->bucket_shift;
  for (; code < end; code++, marks += stride) {
    uint32_t start = marks[0] + 1;
    const uint8_t *field = text + start;
    uint32_t length = marks[1] - start;
    if (length > longest) break;
    f1_spelling key = f1_spelling_of(field, length, longest);
    *code = buckets[key.hash >> shift];
    if (*code == F1_NO_SPELLING || !f1_is_spelling(known, entries + *code, key, field, longest)) {
      break;
    }
  }
  return code;
}

/* A function for each length, because together they would run out of registers. */
#define STORE_KNOWN(name, longest)                                                                 \
  F1_NO_INLINE static uint32_t *name(const f1_spellings *known, const uint8_t *text,               \
                                     const uint32_t *marks, uint32_t stride, uint32_t *code,       \
                                     const uint32_t *end) {                                        \
    return store_known(known, text, marks, stride, code, end, longest);                            \
  }
STORE_KNOWN(store_one_word, 8)
STORE_KNOWN(store_two_words, 16)
STORE_KNOWN(store_any_length, UINT32_MAX)

uint32_t f1_store_run(f1_column *column, const uint8_t *text, const uint32_t *marks,
                      uint32_t stride, uint32_t rows, uint32_t first_row) {
  const f1_spellings *known = &column->spellings;
  uint32_t *codes = column->codes + first_row;
  for (uint32_t row = 0; row < rows; row++) {
    if (column->numbers) {
      uint32_t count = f1_read_decimals(text, marks + (size_t)row * stride, stride, rows - row,
                                        column->numbers + first_row + row);
      memset(codes + row, 0xff, count * sizeof *codes); /* F1_SCAN_NUMBER */
      row += count;
    } else if (known->count > 0) {
      uint32_t *next = (known->longest_known <= 8    ? store_one_word
                        : known->longest_known <= 16 ? store_two_words
                                                     : store_any_length)(
          known, text, marks + (size_t)row * stride, stride, codes + row, codes + rows);
      row = (uint32_t)(next - codes);
    }
    if (row == rows) break;
    column->start = marks[(size_t)row * stride] + 1;
    column->end = marks[(size_t)row * stride + 1];
    column->refusal = f1_store_cell(column, text, first_row + row);
    if (column->refusal != F1_SCAN_OK) return row;
  }
  return rows;
}

void f1_pass_rows(const f1_reading *reading, uint32_t rows, uint32_t offset) {
  f1_scan_place *place = reading->place;
  uint32_t *lines = reading->lines + place->rows;
  uint32_t line = place->line;
  F1_VECTORIZE
  for (uint32_t row = 0; row < rows; row++) lines[row] = line + row;
  place->offset = offset;
  place->line += rows;
  place->rows += rows;
}
