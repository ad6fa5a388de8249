/*
 * Turns delimited text, JSON records or binary items into label codes and numbers, without a copy
 * of any cell.
 *
 * A row ends at LF, CR or CRLF. A quote opens a quoted field only at the field's start, spaces
 * aside. Calls take whole rows only and say how far they came, so that the caller can carry the
 * rest over to the next window: where the input is cut never changes the result.
 */
#ifndef F1_SCAN_H
#define F1_SCAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Text must be followed by this many bytes, which a call may read and overwrite. */
enum { F1_SCAN_PADDING = 128 };

/* The code of a cell that was read as a number. */
#define F1_SCAN_NUMBER UINT32_MAX

typedef enum {
  F1_SCAN_OK,
  F1_SCAN_TOO_FEW_FIELDS,
  F1_SCAN_TOO_MANY_FIELDS,
  F1_SCAN_UNCLOSED_QUOTE,
  F1_SCAN_QUOTED_ROWS,
  F1_SCAN_BAD_JSON,
  F1_SCAN_LONG_LABEL,
  F1_SCAN_MANY_LABELS,
  F1_SCAN_OUT_OF_MEMORY
} f1_scan_status;

/* Where a call stopped: after its last row, or at the start of a row that it refuses. */
typedef struct {
  uint32_t offset; /* in and out: bytes into the text */
  uint32_t line;   /* in and out */
  uint32_t rows;   /* out: rows written */
  uint32_t fields; /* out: how many fields a refused row has */
  uint32_t column; /* out: the field whose label was refused */
} f1_scan_place;

/* One field of f1_scan_split, with its quotes and spaces. */
typedef struct {
  uint32_t start, end;
  uint32_t line; /* on which its row starts */
} f1_scan_field;

typedef enum {
  F1_SCAN_TABLE,      /* Blank rows are skipped, and so are empty fields past the width. */
  F1_SCAN_LIST,       /* Each field is a row, and a blank one counts. The width is 1. */
  F1_SCAN_CONLL,      /* A table that also skips comments and -DOCSTART-. It has no quoted field. */
  F1_SCAN_JSON_LINES, /* Column 0 is the record; f1_scanner_nest gives it the others. */
  F1_SCAN_JSON_ARRAY, /* The same, with commas between records. A place's line counts records. */
  F1_SCAN_ITEMS,      /* Fields of `item_size` bytes, with nothing between them. */
  F1_SCAN_FLOATS      /* The same, and a column's numbers are the machine's floats or doubles. */
} f1_scan_form;

typedef enum {
  /*
   * Between tabs or spaces, a row has no quoted field if its line and the next are whole rows as
   * they stand. Between other separators, a quoted field that runs over whole rows is refused.
   */
  F1_QUOTES_JUDGED,
  F1_QUOTES_ALWAYS,
  F1_QUOTES_NEVER
} f1_scan_quotes;

typedef struct {
  uint32_t form;
  uint32_t width;        /* columns, at least 1 */
  uint32_t least_fields; /* that a table's row must have */
  uint32_t separator;    /* LF for a list with one label a line */
  uint32_t item_size;
  uint32_t longest_label;
  uint32_t quotes;
} f1_scan_shape;

/*
 * Finds the fields of up to `most_rows` rows, blank ones too, in `fields`, which has room for
 * `capacity`. Sets place->fields to how many there are. `is_last` says that no text follows.
 * The shape's width, which may be 0, only serves to judge quotes.
 */
f1_scan_status f1_scan_split(uint8_t *text, uint32_t length, bool is_last,
                             const f1_scan_shape *shape, uint32_t most_rows, f1_scan_field *fields,
                             uint32_t capacity, f1_scan_place *place);

typedef struct f1_scanner f1_scanner;

/* Returns NULL when out of memory. */
f1_scanner *f1_scanner_new(const f1_scan_shape *shape);

/*
 * Makes `child` the column of what `parent` holds under a key in UTF-8, or under an index in
 * decimal digits. A parent's children must come with consecutive numbers above its own, and each
 * key once. F1_SCAN_PADDING bytes follow the key.
 */
f1_scan_status f1_scanner_nest(f1_scanner *scanner, uint32_t parent, uint32_t child,
                               const uint8_t *key, uint32_t length);

/*
 * Asks for a column. Each row's code goes to `codes`; equal bytes get equal codes, from 0 in order
 * of arrival. With `numbers`, a decimal goes there instead, and its code is F1_SCAN_NUMBER.
 */
void f1_scanner_want(f1_scanner *scanner, uint32_t column, uint32_t *codes, double *numbers,
                     uint32_t most_labels);

/* Reads up to `most_rows` rows into the wanted columns, and the line of each into `lines`. */
f1_scan_status f1_scanner_read(f1_scanner *scanner, uint8_t *text, uint32_t length, bool is_last,
                               uint32_t most_rows, uint32_t *lines, f1_scan_place *place);

/* How many spellings a column has, and the bytes of one. These move at the next read. */
uint32_t f1_scanner_spellings(const f1_scanner *scanner, uint32_t column);
const uint8_t *f1_scanner_spelling(const f1_scanner *scanner, uint32_t column, uint32_t code);
uint32_t f1_scanner_spelling_length(const f1_scanner *scanner, uint32_t column, uint32_t code);

void f1_scanner_free(f1_scanner *scanner);

/* The codes of predictions from scores. After these comes one for each column. */
enum { F1_NO_SCORE, F1_TIE, F1_BELOW_CUT, F1_FIRST_COLUMN };

/* Gives `code` to the scores from `cut` up, and widens the two ends in `range` to hold all. */
void f1_cut_scores(const double *scores, uint32_t rows, double cut, uint32_t code, uint32_t *codes,
                   double *range);

/*
 * Gives each row the code of its first highest score, or F1_TIE when there are only two and they
 * are equal. `scores` holds one column after another.
 */
void f1_pick_highest(const double *scores, uint32_t rows, uint32_t columns, uint32_t *codes);

#endif
