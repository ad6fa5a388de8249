/* Scores as the codes of the classes that they predict. */
#include "count/kernels.h"
#include "scan.h"

void f1_cut_scores(const double *scores, uint32_t rows, double cut, uint32_t code, uint32_t *codes,
                   double *range) {
  double low = range[0];
  double high = range[1];
  for (uint32_t row = 0; row < rows; row++) {
    double score = scores[row];
    codes[row] = (-(uint32_t)(score >= cut) & code) | (-(uint32_t)(score < cut) & F1_BELOW_CUT);
    low = score < low ? score : low;
    high = score > high ? score : high;
  }
  range[0] = low;
  range[1] = high;
}

void f1_pick_highest(const double *scores, uint32_t rows, uint32_t columns, uint32_t *codes) {
  for (uint32_t row = 0; row < rows; row++) {
    double best = scores[row];
    bool is_missing = best != best;
    uint32_t chosen = 0;
    for (uint32_t column = 1; column < columns; column++) {
      double score = scores[(size_t)column * rows + row];
      is_missing |= score != score;
      chosen ^= -(uint32_t)(score > best) & (chosen ^ column);
      best = score > best ? score : best;
    }
    bool is_tie = columns == 2 && scores[row] == scores[rows + row];
    codes[row] = is_missing ? F1_NO_SCORE : is_tie ? F1_TIE : F1_FIRST_COLUMN + chosen;
  }
}
