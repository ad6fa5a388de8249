/* The normal and beta distributions, as far as intervals and tests need them. */
#ifndef F1_DISTRIBUTIONS_H
#define F1_DISTRIBUTIONS_H

/* The z for which a standard normal value lies within -z to z with chance `level`. */
double f1_normal_reach(double level);

/* The chance that a Beta(a, b) value is at most x, for 0 < x < 1. */
double f1_beta_below(double x, double a, double b);

/* The x at which f1_beta_below is (1 - level) / 2. `z` is f1_normal_reach(level). */
double f1_beta_lower_bound(double a, double b, double level, double z);

#endif
