/* The columns of CoNLL files: a token a line, with no quoting, among comments and document marks.
 */
#include <string.h>

#include "columns.h"
#include "fields.h"

static bool is_line_end(uint8_t byte) { return byte == '\n' || byte == '\r'; }
static bool is_space(uint8_t byte) { return byte == ' ' || byte == '\t'; }

/* O, or a letter of some scheme, alone or before a type. */
static bool starts_like_tag(const uint8_t *word) {
  if (word[1] <= ' ') return word[0] > ' ' && strchr("OBIESLUM", word[0]);
  return (word[1] == '-' || word[1] == '_') && word[0] > ' ' && strchr("BIESLUM", word[0]);
}

/* A token may start with #, so a comment is known by having no tag, or by its "# key = value". */
static bool is_comment(const uint8_t *line) {
  if (line[0] != '#') return false;
  unsigned words = 1;
  bool has_tag = false;
  for (const uint8_t *at = line + 1; !is_line_end(*at); at++) {
    if (!is_space(at[-1]) || is_space(*at)) continue;
    if (++words == 3 && *at == '=') return true;
    has_tag = has_tag || starts_like_tag(at);
  }
  return !has_tag;
}

static bool is_document_mark(const uint8_t *line) {
  return line[0] == '-' && memcmp(line, "-DOCSTART-", strlen("-DOCSTART-")) == 0;
}

/*
 * Finds the fields of the line at the cursor, and sets *count to how many there are up to the last
 * that is filled. Between tabs a field may be empty, where any run of spaces is one separator.
 */
static f1_field_end split_line(f1_cursor *cursor, f1_column *columns, uint32_t *count) {
  uint32_t width = cursor->shape->width;
  f1_field_end how = F1_ENDS_FIELD;
  *count = 0;
  for (uint32_t index = 0; how == F1_ENDS_FIELD;) {
    uint32_t start = cursor->next;
    uint32_t end = start;
    how = f1_next_field(cursor, &end);
    bool is_filled = !f1_only_spaces(cursor->text, start, end);
    if (index < width) {
      columns[index].start = start;
      columns[index].end = end;
    }
    /* A line that starts with the separator has a space for its token, as Chinese text may. */
    index += is_filled || index == 0 || cursor->separator == '\t';
    if (is_filled) *count = index;
  }
  return how;
}

f1_scan_status f1_read_conll(const f1_reading *reading) {
  f1_scan_place *place = reading->place;
  const f1_scan_shape *shape = &reading->scanner->shape;
  f1_cursor cursor = f1_cursor_at(reading->text, reading->length, reading->is_last, shape, place);
  while (place->rows < reading->most_rows && cursor.next < reading->length) {
    const uint8_t *line = cursor.text + cursor.next;
    if (split_line(&cursor, reading->scanner->columns, &place->fields) != F1_ENDS_ROW) break;
    if (place->fields > 0 && !is_comment(line) && !is_document_mark(line)) {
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
