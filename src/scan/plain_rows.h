/*
 * Most rows are one line with exactly the table's fields. For a run of those, all marks are listed
 * first and checked afterwards, which leaves the processor almost no branch to guess.
 */
#ifndef F1_SCAN_PLAIN_ROWS_H
#define F1_SCAN_PLAIN_ROWS_H

#include "count/kernels.h"
#include "fields.h"

enum { F1_PLAIN_BYTES = 8192, F1_MARKS_AT_ONCE = 6 };

typedef struct {
  /* Field j of row i lies between marks[i * stride + j] and the next mark, both left out. */
  uint32_t marks[1 + F1_PLAIN_BYTES + F1_MARKS_AT_ONCE];
  uint32_t stride; /* the width, or one more where lines end in CRLF */
  uint32_t rows;
} f1_plain_rows;

F1_HOT uint32_t *f1_append_marks(uint32_t *list, uint64_t marks, uint32_t block) {
  uint32_t *end = list + f1_count_ones(marks);
  /* Writing a fixed number, some of them junk for the next block to cover, saves a branch. */
  do {
    F1_UNROLL_ALL
    for (int i = 0; i < F1_MARKS_AT_ONCE; i++, marks &= marks - 1) {
      list[i] = block + f1_first_mark(marks);
    }
    list += F1_MARKS_AT_ONCE;
  } while (marks != 0);
  return end;
}

/* Lists the marks of the blocks from `block` to `end`, quotes too, and returns the list's end. */
F1_NO_INLINE static uint32_t *f1_list_marks(const uint8_t *text, uint32_t block, uint32_t end,
                                            uint8_t separator, uint32_t *list) {
  for (; block < end; block += F1_MARK_BLOCK) {
    list = f1_append_marks(list, f1_all_marks(text + block, separator), block);
  }
  return list;
}

/*
 * The same without quotes and what they enclose. It stops at a block where counting quotes would
 * mislead: one opens inside a field, or encloses a line end.
 */
F1_NO_INLINE static uint32_t *f1_list_unquoted_marks(const uint8_t *text, uint32_t block,
                                                     uint32_t end, uint8_t separator,
                                                     uint32_t *list) {
  uint64_t was_inside = 0;
  uint64_t was_mark = 1;
  for (; block < end; block += F1_MARK_BLOCK) {
    uint64_t quotes = f1_marks(text + block, '"', '"', '"', '"');
    uint64_t line_ends = f1_marks(text + block, '\n', '\r', '\r', '\r');
    uint64_t ends = line_ends | f1_marks(text + block, separator, separator, separator, separator);
    uint64_t inside = quotes ^ was_inside;
    inside ^= inside << 1;
    inside ^= inside << 2;
    inside ^= inside << 4;
    inside ^= inside << 8;
    inside ^= inside << 16;
    inside ^= inside << 32;
    uint64_t after_marks = (ends | quotes) << 1 | was_mark;
    if (inside & (line_ends | (quotes & ~after_marks))) break;
    was_inside = inside >> 63;
    was_mark = (ends | quotes) >> 63;
    list = f1_append_marks(list, ends & ~inside, block);
  }
  return list;
}

/* How many rows have `byte` at one of their marks. */
F1_NO_INLINE static uint32_t f1_rows_with(const uint8_t *text, const uint32_t *marks, uint32_t rows,
                                          uint32_t stride, uint8_t byte) {
  uint32_t row = 0;
  for (; row < rows && text[*marks] == byte; marks += stride) row++;
  return row;
}

/* How many rows have all their marks right, and are not blank. */
F1_NO_INLINE static uint32_t f1_check_rows(const uint8_t *text, const uint32_t *marks,
                                           uint32_t rows, uint8_t separator, uint32_t width,
                                           uint32_t stride) {
  for (uint32_t field = 1; field < width; field++) {
    rows = f1_rows_with(text, marks + field, rows, stride, separator);
  }
  uint8_t line_end = stride > width ? '\r' : '\n';
  for (uint32_t row = 0; row < rows; row++, marks += stride) {
    uint32_t end = marks[width];
    uint32_t start = marks[0] + 1;
    bool is_ended = text[end] == line_end && (stride == width || text[end + 1] == '\n');
    bool is_filled = text[start] > '"' && text[start] != separator;
    if (!is_ended || (!is_filled && f1_is_blank(text, start, end, separator))) return row;
  }
  return rows;
}

/* Finds up to `most_rows` plain rows from `start`. */
static void f1_find_plain_rows(const uint8_t *text, uint32_t start, uint32_t length,
                               const f1_scan_shape *shape, uint32_t most_rows,
                               f1_plain_rows *plain) {
  uint8_t separator = (uint8_t)shape->separator;
  uint32_t width = shape->width;
  uint32_t size = length - start < F1_PLAIN_BYTES ? length - start : F1_PLAIN_BYTES;
  uint32_t end = start + size - size % F1_MARK_BLOCK;
  uint32_t *marks = plain->marks;
  marks[0] = start - 1;
  /* Where the first rows have no quote, one further on ends the run by failing the check. */
  bool has_quotes = shape->quotes != F1_QUOTES_NEVER && size >= F1_MARK_BLOCK &&
                    memchr(text + start, '"', size < 256 ? size : 256);
  uint32_t *last =
      (has_quotes ? f1_list_unquoted_marks : f1_list_marks)(text, start, end, separator, marks + 1);
  uint32_t count = (uint32_t)(last - marks - 1);
  plain->stride = width + (count > width && text[marks[width]] == '\r');
  uint32_t rows = count / plain->stride < most_rows ? count / plain->stride : most_rows;
  plain->rows = f1_check_rows(text, marks, rows, separator, width, plain->stride);
}

#endif
