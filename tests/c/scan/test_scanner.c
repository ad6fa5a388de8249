/* Random bytes through the scanner. The sanitizers watch each access. */
#include "../check.h"
#include "scan/decimal.h"
#include "scan/marks.h"
#include "scan/scan.h"

#include <string.h>

enum { MOST = 400 };

typedef struct {
  uint32_t codes[2][MOST], lines[MOST];
  uint32_t rows, last_line, status;
} outcome;

static void fill(uint8_t *text, uint32_t length) {
  static const char alphabet[] = "aaaaaaabb01.,,,\n\n\r\" \xe7";
  uint32_t choices = random_below(4) ? sizeof alphabet : 7;
  for (uint32_t i = 0; i < length; i++) {
    text[i] = (uint8_t)alphabet[random_below(random_below(20) ? choices : sizeof alphabet)];
  }
}

/* Reads the text in windows that grow by up to `step` bytes. */
static outcome scan(const uint8_t *text, uint32_t length, uint8_t separator, uint32_t width,
                    uint32_t step) {
  outcome result = {0};
  double numbers[MOST];
  f1_scan_shape shape = {width ? F1_SCAN_TABLE : F1_SCAN_LIST,
                         width ? width : 1,
                         1,
                         separator,
                         0,
                         60,
                         F1_QUOTES_JUDGED};
  f1_scanner *scanner = f1_scanner_new(&shape);
  CHECK(scanner);
  f1_scan_place place = {.line = 1};
  uint32_t start = 0;
  uint32_t end = 0;
  while (end < length && result.status == F1_SCAN_OK) {
    end += step < MOST ? 1 + random_below(step) : step;
    if (end > length) end = length;
    uint8_t *window = zeroed(end - start + F1_SCAN_PADDING, 1);
    memcpy(window, text + start, end - start);
    f1_scanner_want(scanner, 0, result.codes[0] + result.rows, NULL, MOST);
    if (width > 1) f1_scanner_want(scanner, 1, result.codes[1] + result.rows, numbers, MOST);
    place.offset = 0;
    result.status = f1_scanner_read(scanner, window, end - start, end == length, MOST,
                                    result.lines + result.rows, &place);
    result.rows += place.rows;
    start += place.offset;
    free(window);
  }
  result.last_line = place.line;
  /* What lies past the last row is scratch. */
  for (uint32_t row = result.rows; row < MOST; row++) {
    result.codes[0][row] = result.codes[1][row] = result.lines[row] = 0;
  }
  f1_scanner_free(scanner);
  return result;
}

static void test_cuts_change_nothing(void) {
  for (int round = 0; round < 20000; round++) {
    uint8_t text[MOST];
    uint32_t length = random_below(MOST);
    fill(text, length);
    uint32_t width = random_below(2) * 8;
    uint8_t separator = (uint8_t) ", \n"[random_below(width ? 2 : 3)];
    outcome whole = scan(text, length, separator, width, MOST);
    outcome cut = scan(text, length, separator, width, 1 + random_below(70));
    CHECK(memcmp(&whole, &cut, sizeof whole) == 0);
  }
}

static void test_split(void) {
  uint8_t text[32 + F1_SCAN_PADDING] = "a,\"b,\n\"\"c\"\r\n5\" d,\n";
  f1_scan_field fields[8];
  f1_scan_place place = {.line = 1};
  f1_scan_shape shape = {.separator = ','};
  CHECK(f1_scan_split(text, 18, true, &shape, 8, fields, 8, &place) == F1_SCAN_OK);
  CHECK(place.rows == 2 && place.fields == 4 && place.offset == 18);
  CHECK(fields[1].start == 2 && fields[1].end == 10);
  CHECK(fields[2].start == 12 && fields[2].end == 16 && fields[2].line == 3);
}

static void test_scores_predict(void) {
  const double scores[] = {0.2, 0.5, NAN, 0.7, /**/ 0.8, 0.5, 0.1, 0.3};
  uint32_t codes[4];
  f1_pick_highest(scores, 4, 2, codes);
  const uint32_t highest[] = {F1_FIRST_COLUMN + 1, F1_TIE, F1_NO_SCORE, F1_FIRST_COLUMN};
  CHECK(memcmp(codes, highest, sizeof codes) == 0);
  double range[] = {0.3, 0.3};
  f1_cut_scores(scores, 4, 0.5, 9, codes, range);
  const uint32_t cut[] = {F1_BELOW_CUT, 9, F1_NO_SCORE, 9};
  CHECK(memcmp(codes, cut, sizeof codes) == 0 && range[0] == 0.2 && range[1] == 0.7);
}

static void test_marks_match_the_portable_ones(void) {
  for (int round = 0; round < 2000; round++) {
    uint8_t block[F1_MARK_BLOCK];
    fill(block, sizeof block);
    CHECK(f1_all_marks(block, ',') == f1_marks_portable(block, ',', '\n', '\r', '"'));
  }
}

static void check_decimal(const char *format, int digits, double number) {
  char text[40 + F1_SCAN_PADDING] = {0};
  int length = snprintf(text, 40, format, digits, number);
  double expected = strtod(text, NULL);
  memset(text + length, '7', 40);
  double value = 0;
  CHECK(f1_read_decimal((uint8_t *)text, (uint8_t *)text + length, &value));
  CHECK(value == expected);
}

static void test_decimals_match_strtod(void) {
  for (int round = 0; round < 100000; round++) {
    double share = (random_below(1U << 30) + random_below(1U << 30) / 1073741824.0) / 1073741824.0;
    double size = pow(10, (double)random_below(round % 2 ? 12 : 400) - (round % 2 ? 6 : 200));
    check_decimal("%.*g", 1 + (int)random_below(19), (share - 0.1) * size);
    check_decimal("%.*f", (int)random_below(25), (share - 0.1) * pow(10, 1.0 - random_below(20)));
  }
  static const char others[][8 + F1_SCAN_PADDING] = {
      "", "-", ".", "e5", "1e", "1.2.3", "1 2", "0x1", "1e999", "0.5x", "-.", "0.1:", "0./"};
  for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
    const uint8_t *text = (const uint8_t *)others[i];
    double value = 0;
    CHECK(!f1_read_decimal(text, text + strlen(others[i]), &value));
  }
}

int main(void) {
  test_cuts_change_nothing();
  test_split();
  test_scores_predict();
  test_marks_match_the_portable_ones();
  test_decimals_match_strtod();
  return 0;
}
