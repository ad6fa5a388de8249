#ifndef F1_CELLS_H
#define F1_CELLS_H

#include "f1.h"

/* Sorts by truth, then by prediction, in linear time. */
f1_status f1_sort_cells(f1_cell *cells, size_t cell_count);

#endif
