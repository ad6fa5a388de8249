#ifndef F1_ARGMAX_H
#define F1_ARGMAX_H

#include "f1.h"

/* What f1_argmax computes, one score at a time. The tests hold the SIMD form to it. */
bool f1_argmax_plain(const void *scores, f1_type type, size_t blocks, size_t classes,
                     size_t positions, uint32_t *indexes);

#endif
