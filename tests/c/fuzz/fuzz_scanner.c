/*
 * A libFuzzer target. The first bytes choose the form, its shape and where the text is cut; the
 * rest is the text. Besides what the sanitizers see, the cuts must never change the result.
 */
#include <stdlib.h>
#include <string.h>

#include "scan/scan.h"

enum { SETTINGS = 4, BATCH = 7, MOST_FIELDS = 16, LONGEST_LABEL = 70, MOST_LABELS = 200 };
enum { FORMS = F1_SCAN_FLOATS + 1, JSON_WIDTH = 6 };

static void require(bool condition) {
  if (!condition) abort();
}

static bool is_json(uint32_t form) {
  return form == F1_SCAN_JSON_LINES || form == F1_SCAN_JSON_ARRAY;
}

static void mix(uint64_t *digest, const void *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) *digest = *digest * 1000003 + ((const uint8_t *)bytes)[i] + 1;
}

/* A copy that ends where its padding does, so that ASan sees any step further. */
static uint8_t *padded(const uint8_t *text, uint32_t length) {
  uint8_t *window = malloc((size_t)length + F1_SCAN_PADDING);
  require(window != NULL);
  memcpy(window, text, length);
  memset(window + length, '"', F1_SCAN_PADDING);
  return window;
}

static void mix_cell(uint64_t *digest, const f1_scanner *scanner, uint32_t column, uint32_t code) {
  require(code < f1_scanner_spellings(scanner, column));
  uint32_t length = f1_scanner_spelling_length(scanner, column, code);
  mix(digest, &code, sizeof code);
  if (length > 0) mix(digest, f1_scanner_spelling(scanner, column, code), length);
}

/* The record's keys are a, b and an accented e; b holds the key a or the index 1. */
static void nest(f1_scanner *scanner) {
  static const char keys[][4 + F1_SCAN_PADDING] = {"a", "b", "\xc3\xa9", "a", "1"};
  for (uint32_t i = 0; i < JSON_WIDTH - 1; i++) {
    const uint8_t *key = (const uint8_t *)keys[i];
    uint32_t length = (uint32_t)strlen(keys[i]);
    require(f1_scanner_nest(scanner, i < 3 ? 0 : 2, i + 1, key, length) == F1_SCAN_OK);
  }
}

/* A digest of all that the scanner gives when the text arrives `step` bytes at a time. */
static uint64_t scan(const uint8_t *text, uint32_t length, f1_scan_shape shape, uint32_t step) {
  uint32_t codes[2][BATCH];
  uint32_t lines[BATCH];
  double numbers[BATCH];
  f1_scanner *scanner = f1_scanner_new(&shape);
  require(scanner != NULL);
  bool has_numbers = shape.least_fields > 1;
  uint32_t labelled = is_json(shape.form) ? 1 + 2 * has_numbers : 0;
  uint32_t numbered = shape.width - 1;
  if (is_json(shape.form)) nest(scanner);
  f1_scanner_want(scanner, labelled, codes[0], NULL, MOST_LABELS);
  if (has_numbers) f1_scanner_want(scanner, numbered, codes[1], numbers, MOST_LABELS);

  uint64_t digest = 0;
  f1_scan_status status = F1_SCAN_OK;
  f1_scan_place place = {.line = 1};
  for (uint32_t start = 0, end = 0; end < length && status == F1_SCAN_OK; start += place.offset) {
    end = length - end < step ? length : end + step;
    uint8_t *window = padded(text + start, end - start);
    place.offset = 0;
    do {
      status = f1_scanner_read(scanner, window, end - start, end == length, BATCH, lines, &place);
      require(place.rows <= BATCH && place.offset <= end - start + (end == length));
      for (uint32_t row = 0; row < place.rows; row++) {
        mix(&digest, &lines[row], sizeof *lines);
        mix_cell(&digest, scanner, labelled, codes[0][row]);
        if (!has_numbers) continue;
        if (codes[1][row] == F1_SCAN_NUMBER) {
          mix(&digest, &numbers[row], sizeof *numbers);
        } else {
          mix_cell(&digest, scanner, numbered, codes[1][row]);
        }
      }
    } while (status == F1_SCAN_OK && place.rows == BATCH);
    free(window);
  }
  mix(&digest, &status, sizeof status);
  f1_scanner_free(scanner);
  return digest;
}

static void split(const uint8_t *text, uint32_t length, f1_scan_shape shape, bool is_last) {
  f1_scan_field fields[MOST_FIELDS];
  f1_scan_place place = {.line = 1};
  uint8_t *window = padded(text, length);
  (void)f1_scan_split(window, length, is_last, &shape, BATCH, fields, MOST_FIELDS, &place);
  require(place.fields <= MOST_FIELDS);
  for (uint32_t i = 0; i < place.fields; i++) {
    require(fields[i].start <= fields[i].end && fields[i].end <= length);
  }
  free(window);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < SETTINGS) return 0;
  uint32_t form = data[0] % FORMS;
  bool is_list = form == F1_SCAN_LIST;
  uint32_t width = is_list ? 1 : is_json(form) ? JSON_WIDTH : 1 + data[0] / FORMS % 5;
  uint8_t separator = (uint8_t) ",;\t| \n"[data[1] % (5 + is_list)];
  uint32_t item_size = form == F1_SCAN_FLOATS ? 4 + data[1] % 2 * 4U : 1 + data[1] % 40U;
  uint32_t quotes = data[2] / 8U % (F1_QUOTES_NEVER + 1);
  f1_scan_shape shape = {form,          width, 1 + data[2] % width, separator, item_size,
                         LONGEST_LABEL, quotes};
  const uint8_t *text = data + SETTINGS;
  uint32_t length = (uint32_t)(size - SETTINGS);
  require(scan(text, length, shape, length) == scan(text, length, shape, 1U + data[3]));
  split(text, length, shape, data[3] % 2 == 0);
  return 0;
}
