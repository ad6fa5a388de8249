/* The normal, beta and t distributions, as far as intervals and tests need them. */
#ifndef F1_DISTRIBUTIONS_H
#define F1_DISTRIBUTIONS_H

/* The z for which a standard normal value lies within -z to z with chance `level`. */
double f1_normal_reach(double level);

/* The chance that a Beta(a, b) value is at most x, for 0 < x < 1. */
double f1_beta_below(double x, double a, double b);

/* The x at which f1_beta_below is (1 - level) / 2. `z` is f1_normal_reach(level). */
double f1_beta_lower_bound(double a, double b, double level, double z);

/* Clopper-Pearson's lower end for the share of hits. */
double f1_exact_low(double hits, double misses, double level, double z);

/* The f1_beta_lower_bound of the beta distribution that has about this mean and variance. */
double f1_fitted_low(double mean, double variance, double level, double z);

/* The chance that a value of Student's t, with these degrees of freedom, lies outside -t to t. */
double f1_student_tails(double t, double freedom);

/* The t at which f1_student_tails is 1 - level. */
double f1_student_reach(double level, double freedom);

#endif
