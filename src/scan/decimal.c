/* strtod would double the module's size, and takes ten times as long in WebAssembly. */
#include "decimal.h"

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
