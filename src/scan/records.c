/*
 * JSON records. This finds where each wanted value stands, and leaves what it says to the caller's
 * JSON parser. Of the other values it only checks that strings and brackets close.
 */
#include "columns.h"
#include "count/kernels.h"

enum { LONGEST_ESCAPED_KEY = 1024 };

/*
 * Each step takes a position and gives the next one. Where the JSON is wrong it gives the end of
 * the text, whose NUL then fails every later step, so only the last has to be checked.
 */
typedef struct {
  const uint8_t *text, *end;
  const uint8_t *fault; /* the first byte that was wrong */
  f1_column *columns;
  uint8_t line_feed; /* '\n' where it is white space, or else ' ' */
} walk;

static const uint8_t *fail(walk *json, const uint8_t *at) {
  if (!json->fault) json->fault = at;
  return json->end;
}

F1_HOT const uint8_t *skip_spaces(const walk *json, const uint8_t *at) {
  while (*at <= ' ' && (*at == ' ' || *at == json->line_feed || *at == '\r' || *at == '\t')) at++;
  return at;
}

/* The next quote, backslash or control character. */
F1_HOT const uint8_t *next_in_string(const uint8_t *at) {
#ifdef __wasm_simd128__
  for (;; at += 16) {
    v128_t chunk = wasm_v128_load(at);
    uint32_t stops = wasm_i8x16_bitmask(wasm_i8x16_eq(chunk, wasm_u8x16_splat('"')) |
                                        wasm_i8x16_eq(chunk, wasm_u8x16_splat('\\')) |
                                        wasm_u8x16_le(chunk, wasm_u8x16_splat(' ' - 1)));
    if (stops != 0) return at + __builtin_ctz(stops);
  }
#else
  while (*at != '"' && *at != '\\' && *at >= ' ') at++;
  return at;
#endif
}

/* From inside a string to past its closing quote. */
F1_HOT const uint8_t *skip_string(walk *json, const uint8_t *at) {
  for (at = next_in_string(at); *at != '"'; at = next_in_string(at + 2)) {
    if (*at != '\\') return fail(json, at);
    if (at[1] < ' ') return fail(json, at + 1);
  }
  return at + 1;
}

F1_NO_INLINE static const uint8_t *skip_brackets(walk *json, const uint8_t *at) {
  uint32_t depth = 0;
  do {
    uint8_t byte = *at;
    if (byte < ' ' && skip_spaces(json, at) == at) return fail(json, at);
    at = byte == '"' ? skip_string(json, at + 1) : byte < ' ' ? skip_spaces(json, at) : at + 1;
    depth += (uint32_t)((byte | 32) == '{') - ((byte | 32) == '}');
  } while (depth > 0);
  return at;
}

/* A number or a word. */
F1_HOT const uint8_t *skip_scalar(walk *json, const uint8_t *at) {
  const uint8_t *start = at;
  while (*at > ',' ? (*at | 32) != '}' && (*at | 32) != '{' : *at == '+') at++;
  return at == start ? fail(json, at) : at;
}

static uint32_t hexadecimal(const uint8_t *digits) {
  uint32_t value = 0;
  for (int i = 0; i < 4; i++)
    value = value << 4 | (((digits[i] & 15U) + (digits[i] >> 6) * 9U) & 15);
  return value;
}

static uint8_t *put_utf8(uint8_t *out, uint32_t point) {
  int more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
  *out++ = (uint8_t)((more ? 0xff80U >> more : 0) | point >> 6 * more);
  while (more-- > 0) *out++ = (uint8_t)(0x80 | (point >> 6 * more & 63));
  return out;
}

/* Python writes every key that is not ASCII with escapes. */
F1_NO_INLINE static uint32_t find_escaped_key(const f1_spellings *keys, const uint8_t *at,
                                              const uint8_t *end) {
  uint8_t key[LONGEST_ESCAPED_KEY + F1_SCAN_PADDING];
  uint8_t *out = key;
  while (at < end && out < key + LONGEST_ESCAPED_KEY) {
    if (*at != '\\') {
      *out++ = *at++;
    } else if (at[1] != 'u') {
      const char *letters = "b\bf\fn\nr\rt\t";
      while (*letters && *letters != (char)at[1]) letters += 2;
      *out++ = *letters ? (uint8_t)letters[1] : at[1];
      at += 2;
    } else {
      uint32_t point = hexadecimal(at + 2);
      at += 6;
      if (point >> 10 == 0xd800 >> 10 && *at == '\\') {
        point = 0x10000 + ((point & 1023) << 10 | (hexadecimal(at + 2) & 1023));
        at += 6;
      }
      out = put_utf8(out, point);
    }
  }
  memset(out, 0, 16);
  return at == end ? f1_spellings_find(keys, key, (uint32_t)(out - key)) : F1_NO_SPELLING;
}

static uint32_t find_index(const f1_spellings *keys, uint32_t index) {
  uint8_t digits[10 + 16] = {0};
  uint32_t start = 10;
  do digits[--start] = (uint8_t)('0' + index % 10);
  while ((index /= 10) > 0);
  return f1_spellings_find(keys, digits + start, 10 - start);
}

/* Passes a key and its colon, and writes which of `keys` it is. */
F1_HOT const uint8_t *read_key(walk *json, const uint8_t *at, const f1_spellings *keys,
                               uint32_t *code) {
  if (*at != '"') return fail(json, at);
  const uint8_t *key = at + 1;
  at = next_in_string(key);
  if (*at == '"') {
    *code = f1_spellings_find(keys, key, (uint32_t)(at++ - key));
  } else {
    at = skip_string(json, at);
    *code = find_escaped_key(keys, key, at - 1);
  }
  at = skip_spaces(json, at);
  return *at == ':' ? skip_spaces(json, at + 1) : fail(json, at);
}

/* Passes the object or array at `at`. It recurses no deeper than the columns are nested. */
// NOLINTNEXTLINE(misc-no-recursion)
static const uint8_t *read_children(walk *json, const uint8_t *at, const f1_column *parent) {
  uint8_t closer = *at + ('}' - '{');
  at = skip_spaces(json, at + 1);
  if (*at == closer) return at + 1;
  for (uint32_t index = 0;; index++) {
    uint32_t code = F1_NO_SPELLING;
    if (closer == '}') {
      at = read_key(json, at, &parent->spellings, &code);
    } else {
      code = find_index(&parent->spellings, index);
    }
    f1_column *child = code == F1_NO_SPELLING ? NULL : json->columns + parent->first_child + code;
    const uint8_t *start = at;
    if (*at == '"') {
      at = skip_string(json, at + 1);
    } else if ((*at | 32) != '{') {
      at = skip_scalar(json, at);
    } else {
      at = child && child->first_child ? read_children(json, at, child) : skip_brackets(json, at);
    }
    if (child) {
      child->start = (uint32_t)(start - json->text);
      child->end = (uint32_t)(at - json->text);
    }
    at = skip_spaces(json, at);
    if (*at != ',') return *at == closer ? at + 1 : fail(json, at);
    at = skip_spaces(json, at + 1);
  }
}

f1_scan_status f1_read_records(const f1_reading *reading) {
  f1_scanner *scanner = reading->scanner;
  f1_scan_place *place = reading->place;
  bool is_array = scanner->shape.form == F1_SCAN_JSON_ARRAY;
  uint8_t between = is_array ? ',' : '\n';
  uint8_t *text = reading->text;
  memset(text + reading->length, 0, F1_SCAN_PADDING);
  walk json = {text, text + reading->length, NULL, scanner->columns, is_array ? '\n' : ' '};
  while (place->rows < reading->most_rows && place->offset < reading->length) {
    for (uint32_t i = 0; i < scanner->wanted_count; i++) {
      scanner->wanted[i]->start = scanner->wanted[i]->end = 0;
    }
    const uint8_t *at = skip_spaces(&json, text + place->offset);
    bool is_record = *at == '{';
    if (is_record) at = skip_spaces(&json, read_children(&json, at, scanner->columns));
    if (*at != between && (at < json.end || !reading->is_last)) fail(&json, at);
    if (is_array && !is_record) fail(&json, at);
    if (json.fault) {
      return json.fault < json.end || reading->is_last ? F1_SCAN_BAD_JSON : F1_SCAN_OK;
    }
    if (is_record) {
      f1_scan_status status = f1_store_row(reading, place->rows);
      if (status != F1_SCAN_OK) return status;
      reading->lines[place->rows++] = place->line;
    }
    place->offset = (uint32_t)(at - text) + (at < json.end);
    place->line++;
  }
  return F1_SCAN_OK;
}

f1_scan_status f1_scanner_nest(f1_scanner *scanner, uint32_t parent, uint32_t child,
                               const uint8_t *key, uint32_t length) {
  f1_column *column = &scanner->columns[parent];
  if (column->first_child == 0) column->first_child = child;
  column->spellings.most = column->spellings.longest = UINT32_MAX;
  return f1_spellings_add(&column->spellings, key, length);
}
