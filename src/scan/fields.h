/* Walks from field to field: the one place that knows quotes and line ends. */
#ifndef F1_SCAN_FIELDS_H
#define F1_SCAN_FIELDS_H

#include "count/kernels.h"
#include "marks.h"
#include "quotes.h"

#include <string.h>

typedef struct {
  const uint8_t *text;
  uint32_t length;
  bool is_last;
  uint8_t separator;
  const f1_scan_shape *shape;
  uint32_t row;   /* where the row at hand starts */
  uint32_t next;  /* where the next field starts */
  uint32_t line;  /* which line that is on */
  uint32_t block; /* where `marks` starts */
  uint64_t marks; /* those not yet passed */
} f1_cursor;

typedef enum {
  F1_ENDS_FIELD,
  F1_ENDS_ROW,
  F1_NEEDS_MORE,
  F1_BAD_QUOTE,
  F1_QUOTED_ROWS
} f1_field_end;

static inline f1_scan_status f1_status_of(f1_field_end how) {
  if (how == F1_QUOTED_ROWS) return F1_SCAN_QUOTED_ROWS;
  return how == F1_BAD_QUOTE ? F1_SCAN_UNCLOSED_QUOTE : F1_SCAN_OK;
}

/* Inlined at each of its uses, this would be a fifth of the module. */
F1_NO_INLINE static uint64_t f1_cursor_marks(const uint8_t *block, uint8_t separator) {
  return f1_all_marks(block, separator);
}

F1_HOT f1_cursor f1_cursor_at(uint8_t *text, uint32_t length, bool is_last,
                              const f1_scan_shape *shape, const f1_scan_place *place) {
  /* Line feeds after the text end every search without a check of the length. */
  memset(text + length, '\n', F1_SCAN_PADDING);
  uint32_t at = place->offset;
  uint8_t separator = (uint8_t)shape->separator;
  return (f1_cursor){.text = text,
                     .length = length,
                     .is_last = is_last,
                     .separator = separator,
                     .shape = shape,
                     .row = at,
                     .next = at,
                     .line = place->line,
                     .block = at,
                     .marks = f1_cursor_marks(text + at, separator)};
}

F1_HOT uint32_t f1_next_mark(f1_cursor *cursor) {
  while (cursor->marks == 0) {
    cursor->block += F1_MARK_BLOCK;
    cursor->marks = f1_cursor_marks(cursor->text + cursor->block, cursor->separator);
  }
  uint32_t at = cursor->block + f1_first_mark(cursor->marks);
  cursor->marks &= cursor->marks - 1;
  return at;
}

F1_HOT bool f1_only_spaces(const uint8_t *text, uint32_t start, uint32_t end) {
  while (start < end && text[start] == ' ') start++;
  return start == end;
}

/* Whether each field is empty, or holds only spaces or two quotes. */
F1_HOT bool f1_is_blank(const uint8_t *text, uint32_t start, uint32_t end, uint8_t separator) {
  uint32_t quotes = 0;
  for (; start < end; start++) {
    uint8_t byte = text[start];
    if (byte == '"') {
      quotes++;
    } else if (byte == separator) {
      if (quotes != 0 && quotes != 2) return false;
      quotes = 0;
    } else if (byte > ' ') {
      return false;
    }
  }
  return quotes == 0 || quotes == 2;
}

/* Whether lines from the row's start are whole rows. Where quotes are not judged, none are. */
F1_HOT f1_row_check f1_judge_lines(const f1_cursor *cursor, uint32_t count) {
  const f1_scan_shape *shape = cursor->shape;
  if (shape->quotes != F1_QUOTES_JUDGED || shape->width < 2) return F1_NOT_ROWS;
  return f1_are_whole_rows(cursor->text, cursor->row, cursor->length, cursor->is_last, shape,
                           count);
}

/* Moves `at` from an opening quote to the one that closes it. */
F1_HOT bool f1_close_quote(f1_cursor *cursor, uint32_t *at) {
  const uint8_t *text = cursor->text;
  for (;;) {
    *at = f1_next_mark(cursor);
    if (*at >= cursor->length) return false;
    if (text[*at] != '"') {
      cursor->line += text[*at] == '\r' || (text[*at] == '\n' && text[*at - 1] != '\r');
    } else if (text[*at + 1] == '"') {
      f1_next_mark(cursor);
    } else {
      return true;
    }
  }
}

/* Moves `at` from a field's first quote to the mark that ends the field. */
F1_HOT f1_field_end f1_pass_quotes(f1_cursor *cursor, uint32_t *at) {
  const uint8_t *text = cursor->text;
  uint32_t first_line = cursor->line;
  bool is_alone = text[*at + 1] == cursor->separator;
  bool opens = cursor->shape->quotes != F1_QUOTES_NEVER && f1_only_spaces(text, cursor->next, *at);
  if (opens && cursor->separator <= ' ') {
    f1_row_check check = f1_judge_lines(cursor, 2);
    if (check == F1_TOO_SOON_TO_TELL) return F1_NEEDS_MORE;
    opens = check == F1_NOT_ROWS;
  }
  if (opens && !f1_close_quote(cursor, at)) return cursor->is_last ? F1_BAD_QUOTE : F1_NEEDS_MORE;
  uint32_t after = *at + 1;
  do *at = f1_next_mark(cursor);
  while (text[*at] == '"');

  uint32_t line_ends = cursor->line - first_line;
  if (line_ends == 0) return F1_ENDS_FIELD;
  /* Text after a quote that closes on a later line: a stray quote has swallowed rows. */
  if (!f1_only_spaces(text, after, *at)) return F1_BAD_QUOTE;
  /* Two lines of prose may well have a row's commas by chance. */
  f1_row_check check =
      is_alone || line_ends > 1 ? f1_judge_lines(cursor, line_ends + 1) : F1_NOT_ROWS;
  if (check == F1_TOO_SOON_TO_TELL) return F1_NEEDS_MORE;
  return check == F1_WHOLE_ROWS ? F1_QUOTED_ROWS : F1_ENDS_FIELD;
}

/* Passes one field, and writes where it ends. */
F1_HOT f1_field_end f1_next_field(f1_cursor *cursor, uint32_t *end) {
  const uint8_t *text = cursor->text;
  uint32_t at = f1_next_mark(cursor);
  if (text[at] == '"') {
    f1_field_end quoted = f1_pass_quotes(cursor, &at);
    if (quoted != F1_ENDS_FIELD) return quoted;
  }
  *end = at;
  cursor->next = at + 1;
  uint8_t mark = text[at];
  if (mark == cursor->separator && mark != '\n') return F1_ENDS_FIELD;
  if (mark == '\r' && text[at + 1] == '\n') cursor->next = f1_next_mark(cursor) + 1;
  if (cursor->next > cursor->length) {
    if (!cursor->is_last) return F1_NEEDS_MORE;
    cursor->next = cursor->length;
  }
  cursor->line++;
  cursor->row = cursor->next;
  return F1_ENDS_ROW;
}

#endif
