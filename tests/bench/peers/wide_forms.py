"""The shortest fast way from each form to counted pairs in Python."""

import ast
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
from timing import print_race

_, form, rows, *paths = sys.argv[1:]


def of_lists(parse):
    return lambda: pl.DataFrame({name: parse(Path(path)) for name, path in zip(("y_true", "y_pred"), paths)})


def aligned(path, **options):
    return pd.read_csv(path, sep=r"\s+", **options)


READERS = {
    "JSON Lines": ("polars", lambda: pl.read_ndjson(paths[0])),
    "JSON records": ("polars", lambda: pl.read_json(paths[0])),
    "plain lists": ("polars", of_lists(lambda path: pl.read_csv(path, has_header=False).to_series())),
    "Markdown": ("polars", lambda: pl.read_csv(paths[0], separator="|", skip_rows_after_header=1)),
    "xlsx": ("polars", lambda: pl.read_excel(paths[0])),
    "npy": ("np.load, polars", of_lists(np.load)),
    "Python lists": ("literal_eval", of_lists(lambda path: ast.literal_eval(path.read_text()))),
    "NumPy print": ("np.fromstring", of_lists(lambda path: np.fromstring(path.read_text()[1:-1], int, sep=" "))),
    "R vector": ("str.split", of_lists(lambda path: [one for one in path.read_text().split() if one[0] != "["])),
    "pandas Series": ("pandas", of_lists(lambda path: aligned(path, header=None, nrows=int(rows))[1].to_numpy())),
    "pandas print": ("pandas", lambda: pl.DataFrame({name: list(side) for name, side in aligned(paths[0]).items()})),
}
peer, read = READERS.get(form, ("polars", lambda: pl.read_csv(paths[0])))


def accuracy():
    cells = read().group_by("y_true", "y_pred").len()
    return cells.filter(pl.col("y_true") == pl.col("y_pred"))["len"].sum() / cells["len"].sum()


print_race({peer: accuracy}, rounds=1000 if int(rows) < 1000 else 31 if int(rows) < 1e6 else 3)
