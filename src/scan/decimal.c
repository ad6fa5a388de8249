/* strtod would double the module's size, and takes ten times as long in WebAssembly. */
#include "decimal.h"
#include "marks.h"

#include <stddef.h>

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
  if (digits < UINT64_C(1000000000000000) && power <= 0 && power >= -EXACT_POWER) {
    return (double)(int64_t)digits / POWERS[-power];
  }
  double high_bits = (double)(int64_t)(digits >> 11) * 2048;
  double low_bits = (double)(int64_t)(digits & 2047);
  wide value = {high_bits + low_bits, 0};
  value.low = low_bits - (value.high - high_bits);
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

/* Takes the digits among the next eight bytes all at once, and returns how many there are. */
static uint32_t append_digits(const uint8_t *text, const uint8_t *end, uint64_t *digits) {
  static const uint32_t TENS[9] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};
  const uint64_t each = UINT64_C(0x0101010101010101);
  uint64_t word = 0;
  F1_UNROLL_ALL
  for (int i = 0; i < 8; i++) word |= (uint64_t)text[i] << 8 * i;
  word ^= '0' * each;
  uint32_t count = f1_first_mark((word | (word + (128 - 10) * each)) & 128 * each) / 8;
  if (count > (size_t)(end - text)) count = (uint32_t)(end - text);
  /* The bytes that are no digits leave at the top, in two steps because all 64 bits may. */
  word = word << (32 - 4 * count) << (32 - 4 * count);
  word = (word * 10 + (word >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
  word = (word * 100 + (word >> 16)) & UINT64_C(0x0000ffff0000ffff);
  word = (word * 10000 + (word >> 32)) & UINT32_MAX;
  *digits = *digits * TENS[count] + word;
  return count;
}

bool f1_read_decimal(const uint8_t *text, const uint8_t *end, double *value) {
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
    for (uint32_t count = 8; count == 8 && digits < full / 10000000; text += count) {
      count = append_digits(text, end, &digits);
      power -= (int)count;
    }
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
