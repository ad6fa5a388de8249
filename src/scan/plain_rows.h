/*
 * Most rows have no quote and exactly the table's fields. For a run of those, all marks are listed
 * first and checked afterwards, which leaves the processor almost no branch to guess.
 */
#ifndef F1_SCAN_PLAIN_ROWS_H
#define F1_SCAN_PLAIN_ROWS_H

#include "../kernels.h"
#include "fields.h"

enum { F1_PLAIN_BYTES = 4096, F1_MARKS_AT_ONCE = 12 };

typedef struct {
  /* Field j of row i lies between marks[i * stride + j] and the next mark, both left out. */
  uint32_t marks[1 + F1_PLAIN_BYTES + F1_MARKS_AT_ONCE];
  uint32_t stride; /* the width, or one more where lines end in CRLF */
  uint32_t rows;
} f1_plain_rows;

/* Lists the marks in whole blocks of text from `start`, and returns how many there are. */
F1_NO_INLINE static uint32_t f1_list_marks(const uint8_t *text, uint32_t start, uint32_t length,
                                           uint8_t separator, uint32_t *list) {
  uint32_t *next = list;
  uint32_t end = length - start < F1_PLAIN_BYTES ? length : start + F1_PLAIN_BYTES;
  for (uint32_t block = start; block + F1_MARK_BLOCK <= end; block += F1_MARK_BLOCK) {
    uint64_t marks = f1_marks(text + block, separator);
    uint32_t *out = next;
    next += f1_count_marks(marks);
    /* Writing a fixed number, some of them junk for the next block to cover, saves a branch. */
    do {
      for (int i = 0; i < F1_MARKS_AT_ONCE; i++, marks &= marks - 1) {
        out[i] = block + f1_first_mark(marks | UINT64_C(1) << 63);
      }
      out += F1_MARKS_AT_ONCE;
    } while (marks != 0);
  }
  return (uint32_t)(next - list);
}

/* Finds up to `most_rows` plain rows from `start`. A row that may be blank is not plain. */
F1_NO_INLINE static void f1_find_plain_rows(const uint8_t *text, uint32_t start, uint32_t length,
                                            uint8_t separator, uint32_t width, uint32_t most_rows,
                                            f1_plain_rows *plain) {
  const uint32_t *marks = plain->marks;
  plain->marks[0] = start - 1;
  uint32_t count = f1_list_marks(text, start, length, separator, plain->marks + 1);
  bool has_returns = count > width && text[marks[width]] == '\r';
  uint32_t stride = width + has_returns;
  uint32_t candidates = count / stride < most_rows ? count / stride : most_rows;
  uint32_t rows = 0;
  for (; rows < candidates; rows++, marks += stride) {
    uint8_t first = text[marks[0] + 1];
    uint32_t faults = (first <= ' ') | (first == separator) | (text[marks[stride]] ^ '\n');
    for (uint32_t field = 1; field < width; field++) faults |= text[marks[field]] ^ separator;
    if (has_returns) faults |= (text[marks[width]] ^ '\r') | (marks[stride] - marks[width] - 1);
    if (faults != 0) break;
  }
  plain->stride = stride;
  plain->rows = rows;
}

#endif
