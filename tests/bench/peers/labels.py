import sys

import numpy as np
from sklearn.metrics import f1_score
from timing import print_race

folder, dtype, classes, average, calls = sys.argv[1:]
classes = int(classes)
y_true = np.fromfile(f"{folder}/yTrue.bin", dtype)
y_pred = np.fromfile(f"{folder}/yPred.bin", dtype)


def bincount():
    np.bincount(y_true * classes + y_pred, minlength=classes * classes)


print_race(
    {
        "NumPy bincount": bincount,
        "scikit-learn": lambda: f1_score(y_true, y_pred, average=average),
    },
    int(calls),
)
