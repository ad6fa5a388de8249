#ifndef F1_SCAN_DECIMAL_H
#define F1_SCAN_DECIMAL_H

#include <stdbool.h>
#include <stdint.h>

/*
 * Reads a number such as -1.5e-3 or 0,25, with any spaces and quotes around it. A double that was
 * printed with up to 19 digits comes back exactly. False for other text, and for the far ends of
 * the range, which are left to the caller. It may read 32 bytes past the end.
 */
bool f1_read_decimal(const uint8_t *text, const uint8_t *end, double *value);

/*
 * Reads fields up to the first that is no such number, and returns how many came before it. Field i
 * lies between marks[i * stride] and the next mark, both left out.
 */
uint32_t f1_read_decimals(const uint8_t *text, const uint32_t *marks, uint32_t stride,
                          uint32_t count, double *values);

#endif
