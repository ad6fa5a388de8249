/* CoNLL files: a token a line, with no quoting, among comments and marks of boundaries. */
#include <string.h>

#include "columns.h"
#include "fields.h"

typedef struct {
  const uint8_t *text;
  uint32_t start, end; /* with no space before `end` */
  uint8_t separator;   /* a tab, or a space for any run of spaces and tabs */
} line_of_text;

F1_HOT bool is_gap(line_of_text line, uint32_t at) {
  return line.text[at] == line.separator || line.text[at] == '\t';
}

/* O, or a letter of some scheme, alone or before a type. */
static bool starts_like_tag(const uint8_t *word) {
  if (word[0] <= ' ') return false;
  if (word[1] <= ' ') return strchr("OBIESLUMo", word[0]);
  return (word[1] == '-' || word[1] == '_') && strchr("BIESLUMbieslum", word[0]);
}

/* A token may be # or start with it, so a comment is known by not having a row's fields. */
static bool is_comment(line_of_text line, uint32_t width) {
  uint32_t fields = 1;
  bool has_tag = false;
  for (uint32_t at = line.start + 1; at < line.end; at++) {
    if (!is_gap(line, at - 1) || is_gap(line, at)) continue;
    if (++fields == 3 && line.text[at] == '=') return true;
    has_tag = has_tag || starts_like_tag(line.text + at);
  }
  bool is_lone_mark = line.text[line.start + 1] <= ' ';
  return is_lone_mark ? fields != width || !has_tag : fields != width && !has_tag;
}

F1_HOT bool is_row(line_of_text line, uint32_t width) {
  const uint8_t *first = line.text + line.start;
  if (line.start == line.end) return false;
  if (*first == '#') return !is_comment(line, width);
  if (*first != '-') return true;
  return memcmp(first, "-DOCSTART-", strlen("-DOCSTART-")) != 0 &&
         memcmp(first, "-X-", strlen("-X-")) != 0;
}

/* Where the field that ends at `end` starts. */
F1_HOT uint32_t start_of_field(line_of_text line, uint32_t end) {
  while (end > line.start) {
    uint32_t size = end - line.start < F1_MARK_BLOCK ? end - line.start : F1_MARK_BLOCK;
    uint64_t gaps = f1_marks(line.text + end - size, line.separator, '\t', '\t', '\t');
    gaps <<= F1_MARK_BLOCK - size;
    if (gaps != 0) return end - F1_MARK_BLOCK + (uint32_t)f1_bit_length(gaps);
    end -= size;
  }
  return end;
}

/*
 * Finds the fields from the right, and returns how many there are. What is left is the token, which
 * may so be indented, hold a space as "New York" does, or be a space as in Chinese text.
 */
static uint32_t split_line(line_of_text line, f1_column *columns, uint32_t width) {
  uint32_t at = line.end;
  for (uint32_t index = width - 1; index > 0; index--) {
    columns[index].end = at;
    at = start_of_field(line, at);
    if (at == line.start) return width - index;
    columns[index].start = at--;
    while (line.separator == ' ' && at > line.start && is_gap(line, at - 1)) at--;
  }
  columns[0].start = line.start;
  columns[0].end = at;
  at = start_of_field(line, at);
  if (f1_only_spaces(line.text, line.start, at)) return width;
  bool is_surplus = line.separator == '\t' || starts_like_tag(line.text + at);
  return width + is_surplus;
}

f1_scan_status f1_read_conll(const f1_reading *reading) {
  f1_scan_place *place = reading->place;
  const f1_scan_shape *shape = &reading->scanner->shape;
  f1_scan_shape by_lines = {.separator = '\n', .quotes = F1_QUOTES_NEVER};
  f1_cursor cursor =
      f1_cursor_at(reading->text, reading->length, reading->is_last, &by_lines, place);
  while (place->rows < reading->most_rows && cursor.next < reading->length) {
    line_of_text line = {cursor.text, cursor.next, 0, (uint8_t)shape->separator};
    if (f1_next_field(&cursor, &line.end) != F1_ENDS_ROW) break;
    while (line.end > line.start && line.text[line.end - 1] <= ' ') line.end--;
    if (is_row(line, shape->width)) {
      place->fields = split_line(line, reading->scanner->columns, shape->width);
      if (place->fields < shape->width) return F1_SCAN_TOO_FEW_FIELDS;
      if (place->fields > shape->width) return F1_SCAN_TOO_MANY_FIELDS;
      f1_scan_status status = f1_store_row(reading, place->rows);
      if (status != F1_SCAN_OK) return status;
      reading->lines[place->rows++] = place->line;
    }
    place->offset = cursor.next;
    place->line = cursor.line;
  }
  return F1_SCAN_OK;
}
