/*
 * Files of tokens hold quotes that quote nothing. Read by the rules of CSV, one of those would
 * swallow every row up to the next. What gives it away is that those lines are whole rows.
 */
#ifndef F1_SCAN_QUOTES_H
#define F1_SCAN_QUOTES_H

#include "scan.h"

typedef enum { F1_NOT_ROWS, F1_WHOLE_ROWS, F1_TOO_SOON_TO_TELL } f1_row_check;

/*
 * Whether the next `count` lines from `at` each have a table's width when quotes are ignored. Blank
 * lines are passed over, and the text may end before.
 */
f1_row_check f1_are_whole_rows(const uint8_t *text, uint32_t at, uint32_t length, bool is_last,
                               const f1_scan_shape *shape, uint32_t count);

#endif
