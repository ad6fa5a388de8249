/*
 * Turns delimited bytes into label codes and numbers, without a copy of any cell.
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

/*
 * Finds the fields of up to `most_rows` rows, blank ones too, in `fields`, which has room for
 * `capacity`. Sets place->fields to how many there are. `is_last` says that no text follows.
 */
f1_scan_status f1_scan_split(uint8_t *text, uint32_t length, bool is_last, uint8_t separator,
                             uint32_t most_rows, f1_scan_field *fields, uint32_t capacity,
                             f1_scan_place *place);

typedef struct f1_scanner f1_scanner;

/*
 * Rows have from `least_fields` to `width` fields, and then any number of empty ones. Blank rows
 * are skipped. A `width` of 0 stands for a list: each field is a row, and a blank one counts.
 * The separator of a list with one label a line is LF. Returns NULL when out of memory.
 */
f1_scanner *f1_scanner_new(uint8_t separator, uint32_t least_fields, uint32_t width,
                           uint32_t longest_label);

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

#endif
