#include "quotes.h"

f1_row_check f1_are_whole_rows(const uint8_t *text, uint32_t at, uint32_t length, bool is_last,
                               const f1_scan_shape *shape, uint32_t count) {
  while (count > 0) {
    uint32_t start = at;
    uint32_t fields = 1;
    for (; at < length && text[at] != '\n' && text[at] != '\r'; at++) {
      fields += text[at] == shape->separator;
    }
    if (at == length && !is_last) return F1_TOO_SOON_TO_TELL;
    if (at > start && fields != shape->width) return F1_NOT_ROWS;
    if (at == length) break;
    count -= at > start;
    at++;
  }
  return F1_WHOLE_ROWS;
}
