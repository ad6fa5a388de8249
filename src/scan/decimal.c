/* strtod would double the module's size, and takes ten times as long in WebAssembly. */
#include "decimal.h"
#include "count/kernels.h"
#include "words.h"

enum { EXACT_POWER = 22, MOST_POWER = 270 };

static const double POWERS[EXACT_POWER + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                               1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                               1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/* The sum of two doubles, which holds about 106 bits. */
typedef struct {
  double high, low;
} wide;

static wide halves(double value) {
  double spread = value * 134217729.0;
  double high = spread - (spread - value);
  return (wide){high, value - high};
}

/* Dekker's product, which has no rounding error. */
static wide product(double left, double right) {
  wide a = halves(left);
  wide b = halves(right);
  double high = left * right;
  return (wide){high, a.high * b.high - high + a.high * b.low + a.low * b.high + a.low * b.low};
}

static double scale(uint64_t digits, int power) {
  if (digits >> 53 == 0 && power <= 0 && power >= -EXACT_POWER) {
    return (double)(int64_t)digits / POWERS[-power];
  }
  uint64_t low_bits = digits >> 53 ? digits & 2047 : 0;
  wide value = {(double)(digits - low_bits), (double)low_bits};
  while (power > 0) {
    int step = power < EXACT_POWER ? power : EXACT_POWER;
    wide next = product(value.high, POWERS[step]);
    value = (wide){next.high, next.low + value.low * POWERS[step]};
    power -= step;
  }
  while (power < 0) {
    int step = -power < EXACT_POWER ? -power : EXACT_POWER;
    double quotient = value.high / POWERS[step];
    wide back = product(quotient, POWERS[step]);
    value = (wide){quotient, (value.high - back.high - back.low + value.low) / POWERS[step]};
    power += step;
  }
  return value.high + value.low;
}

static bool is_digit(const uint8_t *at, const uint8_t *end) {
  return at < end && *at >= '0' && *at <= '9';
}

/* Passes a sign, and says whether it is a minus. */
static bool read_sign(const uint8_t **at, const uint8_t *end) {
  if (*at == end || (**at != '-' && **at != '+')) return false;
  return *(*at)++ == '-';
}

F1_NO_INLINE static bool read_any(const uint8_t *text, const uint8_t *end, double *value) {
  const uint64_t full = UINT64_C(1000000000000000000);
  while (text < end && (*text == ' ' || *text == '"')) text++;
  while (text < end && (end[-1] == ' ' || end[-1] == '"')) end--;
  bool is_negative = read_sign(&text, end);
  bool has_digits = is_digit(text, end);
  uint64_t digits = 0;
  int power = 0;
  for (; is_digit(text, end); text++) {
    if (digits >= full) return false;
    digits = digits * 10 + (uint64_t)(*text - '0');
  }
  if (text < end && (*text == '.' || *text == ',')) {
    has_digits |= is_digit(++text, end);
    for (; is_digit(text, end); text++) {
      if (digits >= full) continue;
      digits = digits * 10 + (uint64_t)(*text - '0');
      power--;
    }
  }
  if (text < end && (*text == 'e' || *text == 'E')) {
    text++;
    int sign = read_sign(&text, end) ? -1 : 1;
    int exponent = 0;
    has_digits &= is_digit(text, end);
    for (; is_digit(text, end) && exponent < MOST_POWER; text++) {
      exponent = exponent * 10 + (*text - '0');
    }
    power += sign * exponent;
  }
  if (!has_digits || text != end || power < -MOST_POWER || power > MOST_POWER) return false;
  double size = scale(digits, power);
  *value = is_negative ? -size : size;
  return true;
}

/* Eight places after the point as a whole number, with zeros for those from `places` on. */
F1_HOT uint64_t eight_places(const uint8_t *point, uint32_t first, uint32_t places,
                             uint64_t *faults) {
  const uint64_t each = UINT64_C(0x0101010101010101);
  uint64_t word = (f1_word_at(point + 1 + first) ^ '0' * each) &
                  f1_word_at(f1_keep_bytes + F1_MOST_KEPT - places + first);
  *faults |= (word | (word + (128 - 10) * each)) & 128 * each;
  /* Each product joins neighbours: digits to pairs, pairs to fours, and fours to all eight. */
  word = (word * (1 + (10 << 8)) >> 8) & UINT64_C(0x00ff00ff00ff00ff);
  word = (word * (1 + (100 << 16)) >> 16) & UINT64_C(0x0000ffff0000ffff);
  return word * (1 + (UINT64_C(10000) << 32)) >> 32;
}

/* Most scores are a digit, a point and more digits. Those take no loop and no division. */
F1_HOT bool read_decimal(const uint8_t *text, const uint8_t *end, double *value) {
  const uint8_t *point = text + (*text == '-') + 1;
  uint32_t places = (uint32_t)(end - point - 1);
  uint64_t unit = (uint8_t)(point[-1] - '0');
  if (places > F1_MOST_KEPT || *point != '.' || unit > 9) return read_any(text, end, value);
  uint64_t faults = 0;
  uint64_t first = eight_places(point, 0, places, &faults);
  uint64_t digits =
      (unit * 100000000 + first) * 100000000 + eight_places(point, 8, places, &faults);
  uint64_t rest = eight_places(point, 16, places, &faults);
  /* The last digits are rounded below, which would show beside few others. */
  if (faults != 0 || (digits < UINT64_C(100000000000) && (digits | rest) != 0)) {
    return read_any(text, end, value);
  }
  double high = (double)(int64_t)(digits & ~UINT64_C(15));
  double low = (double)(int64_t)(digits & 15) + (double)(int64_t)rest * 1e-8;
  double quotient = (high + low) * 1e-16;
  wide back = product(quotient, 1e16);
  double size = quotient + (high - back.high - back.low + low) * 1e-16;
  *value = *text == '-' ? -size : size;
  return true;
}

uint32_t f1_read_decimals(const uint8_t *text, const uint32_t *marks, uint32_t stride,
                          uint32_t count, double *values) {
  uint32_t done = 0;
  for (; done < count; done++, marks += stride) {
    if (!read_decimal(text + (uint32_t)(marks[0] + 1), text + marks[1], &values[done])) break;
  }
  return done;
}

bool f1_read_decimal(const uint8_t *text, const uint8_t *end, double *value) {
  const uint32_t marks[] = {UINT32_MAX, (uint32_t)(end - text)};
  return f1_read_decimals(text, marks, 0, 1, value) == 1;
}
