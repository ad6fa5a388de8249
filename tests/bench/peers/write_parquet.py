"""Saves the rows as pandas and polars do by default, with labels as text and as integers."""

import json
import sys

import numpy as np
import polars as pl

arrays, folder = sys.argv[1:]
WORDS = "plane car bird cat deer dog frog horse ship truck".split()
SIDES = {"y_true": "yTrue", "y_pred": "yPred"}

codes = pl.DataFrame({name: np.fromfile(f"{arrays}/{key}.bin", np.int32) for name, key in SIDES.items()})
frames = {
    "text": codes.select(pl.all().replace_strict(range(10), WORDS)),
    "integers": codes.cast(pl.Int64),
}
paths = {}
for labels, frame in frames.items():
    rows = frame.with_row_index("id")
    for writer, write in {"pandas": rows.to_pandas().to_parquet, "polars": rows.write_parquet}.items():
        paths[f"{labels}, from {writer}"] = path = f"{folder}/{labels}-{writer}.parquet"
        write(path)
print(json.dumps(paths))
