"""Writes the files in tests/fixtures/parquet. Needs pandas, polars and pyarrow."""

from pathlib import Path

import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq

FOLDER = Path(__file__).parent.parent / "tests" / "fixtures" / "parquet"
TRUE = [1, 1, 1, 0, 0, 0, 0]
PREDICTED = [1, 1, 0, 0, 1, 0, 0]
SIDES = {"y_true": TRUE, "y_pred": PREDICTED}


def write(name, columns, **how):
    pq.write_table(pa.table(columns), FOLDER / f"{name}.parquet", store_schema=False, **how)


def named(labels, names):
    return [names[label] for label in labels]


FOLDER.mkdir(exist_ok=True)

frame = pd.DataFrame(SIDES, index=[6, 2, 4, 0, 1, 5, 3])
frame.to_parquet(FOLDER / "pandas.parquet")
frame.replace({0: "cat", 1: "dog"}).astype("category").to_parquet(FOLDER / "categories.parquet")
fresh = pd.DataFrame(SIDES)
fresh.iloc[:, :1].to_parquet(FOLDER / "truth.parquet")
fresh.iloc[[6, 2, 4, 0, 1, 5, 3], 1:].to_parquet(FOLDER / "shuffled.parquet")
pl.DataFrame(SIDES).write_parquet(FOLDER / "polars.parquet")
write("gzip", SIDES, compression="gzip")
write("brotli", SIDES, compression="brotli")
write("long-ids", {name: [2**60 + label for label in side] for name, side in SIDES.items()})
write("missing", {"y_true": [*TRUE, 1], "y_pred": [*PREDICTED, None]})
write("scores", {"y_true": TRUE, "probs": named(PREDICTED, [[0.8, 0.2], [0.3, 0.7]])})
write("nested", {"doc": [{"gold": label} for label in TRUE], "out": [[{"pred": p}] for p in PREDICTED]})
write("missing-text", {"y_true": named([*TRUE, 1], "ab"), "y_pred": [*named(PREDICTED, "ab"), None]})
write("scores-as-text", {"y_true": TRUE, "score": named(PREDICTED, ["0.25", "0.75"])})
write("signed", {name: named(side, [-1, 2**40]) for name, side in SIDES.items()})
write("no-rows", {name: pa.array([], pa.int64()) for name in SIDES})

# The two sides' pages end at different rows.
write(
    "groups",
    {
        "text": [f"row {row}" for row in range(4200)],
        "y_true": named(TRUE, ["a", "b"]) * 600,
        "y_pred": named(PREDICTED, ["a  ", "b  "]) * 600,
    },
    row_group_size=1500,
    data_page_size=1000,
    write_batch_size=10,
    use_dictionary=False,
    compression="zstd",
)
write(
    "bulky",
    {"document": ["x" * 12_000] * 1400, "y_true": TRUE * 200, "y_pred": PREDICTED * 200},
    use_dictionary=False,
    compression="zstd",
)
