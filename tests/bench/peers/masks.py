import sys

import numpy as np
from timing import print_race

folder, classes = sys.argv[1], int(sys.argv[2])
y_true = np.fromfile(f"{folder}/yTrue.bin", "uint8")
y_pred = np.fromfile(f"{folder}/yPred.bin", "uint8")


def mean_iou():
    kept = y_true != 255
    pairs = y_true[kept].astype(np.int64) * classes + y_pred[kept]
    matrix = np.bincount(pairs, minlength=classes * classes).reshape(classes, classes)
    hits = matrix.diagonal()
    return np.nanmean(hits / (matrix.sum(0) + matrix.sum(1) - hits))


print_race({"NumPy bincount": mean_iou})
