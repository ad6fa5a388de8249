import sys

from timing import print_race

_, layout, *paths = sys.argv[1:]


def with_polars():
    import polars as pl

    rows = (pl.scan_ndjson if layout == "records" else pl.scan_csv)(paths[0])
    if layout == "scores":
        rows = rows.with_columns(y_pred=(pl.col("score") > 0.5).cast(pl.Int64))
    groups = ["lang"] if layout == "groups" else []
    cells = rows.group_by(*groups, "y_true", "y_pred").len().collect()
    right = cells.filter(pl.col("y_true") == pl.col("y_pred"))
    return right["len"].sum() / cells["len"].sum()


def with_scikit_learn():
    import numpy as np
    from sklearn.metrics import confusion_matrix

    matrix = confusion_matrix(*map(np.load, paths))
    return matrix.trace() / matrix.sum()


print_race({"np.load and scikit-learn": with_scikit_learn} if layout == "npy" else {"polars": with_polars})
