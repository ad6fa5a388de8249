/* Of the maths library this uses only exp, log1p and sqrt, which keeps the module small. */
#include "distributions.h"

#include <math.h>
#include <stdbool.h>

enum { MOST_STEPS = 100 };

static const double ROOT_TWO_PI = 2.5066282746310002;

double f1_normal_reach(double level) {
  /* The chance is concave in z, so Newton's steps rise from 0 to the root and never pass it. */
  double z = 0;
  for (int i = 0; i < MOST_STEPS; i++) {
    /* The chance of 0 to z, over the density at z, is z + z^3 / 3 + z^5 / 15 + ... */
    double series = 0;
    double term = z;
    for (int odd = 3; series + term > series; odd += 2) {
      series += term;
      term *= z * z / odd;
    }
    double step = level / 2 * ROOT_TWO_PI * exp(z * z / 2) - series;
    if (step <= z * 1e-15) break;
    z += step;
  }
  return z;
}

/*
 * log(gamma(x)) less Stirling's approximation of it. For large counts the logs of gamma are huge
 * and nearly cancel; these remainders are tiny, so they keep their digits. The series holds from 16
 * up, and gamma(x + 1) = x gamma(x) carries a smaller x there.
 */
static double stirling_error(double x) {
  double shifted = 0;
  while (x < 16) {
    shifted += (x + 0.5) * log1p(1 / x) - 1;
    x += 1;
  }
  double s = 1 / (x * x);
  return shifted + (1. / 12 - s * (1. / 360 - s * (1. / 1260 - s * (1. / 1680 - s / 1188)))) / x;
}

/* A beta distribution, with the part of its density that does not depend on x. */
typedef struct {
  double a, b, peak;
} beta_shape;

static beta_shape shape_of(double a, double b) {
  double error = stirling_error(a + b) - stirling_error(a) - stirling_error(b);
  return (beta_shape){a, b, sqrt(a * b / (a + b)) / ROOT_TWO_PI * exp(error)};
}

/* x^a (1 - x)^b / B(a, b), taken from the mean so that large counts lose no digits. */
static double kernel_at(const beta_shape *shape, double x) {
  double excess = x * shape->b - (1 - x) * shape->a;
  return shape->peak *
         exp(shape->a * log1p(excess / shape->a) + shape->b * log1p(-excess / shape->b));
}

/* The continued fraction of the incomplete beta function, by Lentz's method. */
static double continued_fraction(double x, double a, double b) {
  double value = 1;
  double upper = 1;
  double lower = 0;
  for (int term = 1; term < 100000000; term++) {
    int half = term / 2;
    double factor = term % 2 ? -(a + half) * (a + b + half) : half * (b - half);
    factor *= x / ((a + term - 1) * (a + term));
    lower = 1 / (1 + factor * lower);
    upper = 1 + factor / upper;
    value *= upper * lower;
    if (term % 2 && !(fabs(upper * lower - 1) > 1e-15)) break;
  }
  return 1 / (a * value);
}

static double chance_below(const beta_shape *shape, double x, double kernel) {
  double a = shape->a;
  double b = shape->b;
  /* The fraction converges quickly only below the mean. */
  if (x * (a + b + 2) < a + 1) return kernel * continued_fraction(x, a, b);
  return 1 - kernel * continued_fraction(1 - x, b, a);
}

double f1_beta_below(double x, double a, double b) {
  beta_shape shape = shape_of(a, b);
  return chance_below(&shape, x, kernel_at(&shape, x));
}

/* The quantile that leaves (1 - level) / 2 below it. By Newton's method, kept inside a bracket that
 * is halved whenever a step would leave it. */
double f1_beta_lower_bound(double a, double b, double level, double z) {
  beta_shape shape = shape_of(a, b);
  double low = 0;
  double high = 1;
  /* The log-odds are nearly normal, which gives the first guess. */
  double x = a / (a + b * exp(z * sqrt(1 / a + 1 / b)));
  for (int i = 0; i < MOST_STEPS; i++) {
    if (!(x > low && x < high)) x = (low + high) / 2;
    double kernel = kernel_at(&shape, x);
    double excess = chance_below(&shape, x, kernel) - (1 - level) / 2;
    *(excess > 0 ? &high : &low) = x;
    double step = excess * x * (1 - x) / kernel;
    /* Newton's next step would be about the square of this one. */
    if (fabs(excess) < 1e-7 * (1 - level)) return x - step;
    /* With huge counts, x runs out of digits first. */
    if (fabs(step) < 1e-14 * x) return x;
    if (high - low < 1e-15 * high) break;
    x -= step;
  }
  return low;
}

double f1_exact_low(double hits, double misses, double level, double z) {
  return hits > 0 ? f1_beta_lower_bound(hits, misses + 1, level, z) : 0;
}

/* The size is that of Clopper-Pearson's own distribution, when the variance is a proportion's. */
double f1_fitted_low(double mean, double variance, double level, double z) {
  double size = 1 + mean * (1 - mean) / variance;
  bool has_spread = mean > 0 && mean < 1 && size < 0x1p60;
  return has_spread ? f1_beta_lower_bound(mean * size, (1 - mean) * size, level, z) : mean;
}

/* Past this, t is normal to five digits, and the beta distribution's x would lose them near 1. */
static const double MOST_FREEDOM = 1e6;

/* For Student's t with n degrees of freedom, n / (n + t^2) is Beta(n / 2, 1 / 2). */
double f1_student_tails(double t, double freedom) {
  double n = fmin(freedom, MOST_FREEDOM);
  double x = n / (n + t * t);
  return x < 1 ? f1_beta_below(x, n / 2, 0.5) : 1;
}

/* And 1/2 + t / (2 sqrt(n + t^2)) is Beta(n / 2, n / 2), whose log-odds are nearly normal. */
double f1_student_reach(double level, double freedom) {
  double n = fmin(freedom, MOST_FREEDOM);
  double x = f1_beta_lower_bound(n / 2, n / 2, level, f1_normal_reach(level));
  return sqrt(n) * (0.5 - x) / sqrt(x * (1 - x));
}
