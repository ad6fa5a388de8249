"""Has pandas, polars, NumPy and DuckDB write samples. See ../programs.js for what comes and goes."""

import base64
import json
import sys
import tempfile
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import polars as pl

# People who paste a print have asked for all of it.
np.set_printoptions(threshold=sys.maxsize)
pd.set_option("display.max_rows", None, "display.max_columns", None, "display.width", 80)
pl.Config(tbl_rows=-1, tbl_cols=-1, tbl_width_chars=400, fmt_str_lengths=80)


class Sample:
    def __init__(self, seed, columns, names):
        self.seed, self.names = seed, names
        self.frame = pd.DataFrame(columns)
        self.polars = pl.DataFrame(columns, strict=False)
        # As train_test_split leaves it.
        self.frame.index = np.random.default_rng(seed).permutation(5 * len(self.frame))[: len(self.frame)]
        self.truth, self.pred = (self.frame[name] for name in names)
        self.sides = [self.truth, self.pred]
        self.arrays = [np.array(side.tolist()) for side in self.sides]

    def crosstab(self, **options):
        return pd.crosstab(self.truth, self.pred, **options)

    def shuffled_pred(self):
        return self.pred.sample(frac=1, random_state=self.seed)

    def sql(self, query="select * from rows"):
        rows = self.frame  # noqa: F841 DuckDB finds it by its name.
        return duckdb.sql(query).execute()

    def sql_counts(self):
        return self.sql('select "{}", "{}", count(*) from rows group by all order by all'.format(*self.names))


def saved(write, name="file"):
    """The bytes that `write(path)` leaves."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / name
        write(str(path))
        return path.read_bytes()


def appended(s, path):
    s.frame[:7].to_csv(path, index=False)
    s.frame[7:].to_csv(path, index=False, header=False, mode="a")


def behind_a_cover(s, path):
    with pd.ExcelWriter(path, engine="openpyxl") as book:
        pd.Series({"model": "forest", "rows": len(s.frame)}).to_excel(book, sheet_name="about")
        s.frame.to_excel(book, sheet_name="rows", index=False)


def boxed(relation):
    return str(relation) if len(relation) <= 20 else None


FORMS = {
    "pandas to_csv": lambda s: s.frame.to_csv(),
    "pandas to_csv, European": lambda s: s.frame.to_csv(sep=";", decimal=",", index=False),
    "pandas to_csv, all quoted": lambda s: s.frame.to_csv(quoting=1, index=False),
    "pandas to_csv, appended gzip": lambda s: saved(lambda path: appended(s, path), "rows.csv.gz"),
    "pandas to_csv, transposed": lambda s: s.frame[s.names].T.to_csv(),
    "pandas to_string": lambda s: s.frame.to_string(),
    "pandas to_string, no index": lambda s: s.frame.to_string(index=False),
    "pandas print": lambda s: str(s.frame),
    "pandas to_markdown": lambda s: s.frame.to_markdown(disable_numparse=True),
    "pandas to_excel": lambda s: saved(lambda path: s.frame.to_excel(path, engine="xlsxwriter"), "a.xlsx"),
    "pandas to_excel, behind a cover": lambda s: saved(lambda path: behind_a_cover(s, path), "a.xlsx"),
    "pandas to_dict": lambda s: str(s.frame.to_dict("records")),
    **{
        f"pandas to_json, {orient}": lambda s, orient=orient: s.frame.to_json(orient=orient)
        for orient in ["columns", "index", "records", "split", "table"]
    },
    "pandas to_json, lines": lambda s: s.frame.to_json(orient="records", lines=True),
    "pandas Series, printed": lambda s: [str(side) for side in s.sides],
    "pandas Series, to_csv and shuffled": lambda s: [s.truth.to_csv(), s.shuffled_pred().to_csv()],
    "pandas Series, to_json and shuffled": lambda s: [s.truth.to_json(), s.shuffled_pred().to_json()],
    "pandas Series, to_json and a list": lambda s: [s.truth.to_json(), str(s.pred.tolist())],
    "pandas crosstab": lambda s: str(s.crosstab()),
    "pandas crosstab, margins": lambda s: str(s.crosstab(margins=True)),
    "pandas crosstab, to_csv": lambda s: s.crosstab().to_csv(),
    "pandas crosstab, to_excel": lambda s: saved(s.crosstab().to_excel, "a.xlsx"),
    "pandas value_counts": lambda s: str(s.frame.value_counts(s.names)),
    "pandas groupby size": lambda s: str(s.frame.groupby(s.names).size()),
    "pandas groupby size, to_csv": lambda s: s.frame.groupby(s.names).size().to_csv(),
    "NumPy print": lambda s: [str(array) for array in s.arrays],
    "NumPy repr": lambda s: [repr(array) for array in s.arrays],
    "NumPy scalars in lists": lambda s: [str(list(array)) for array in s.arrays],
    "NumPy save": lambda s: [saved(lambda path: np.save(path, array), "a.npy") for array in s.arrays],
    "NumPy savetxt": lambda s: (
        [saved(lambda path: np.savetxt(path, array)) for array in s.arrays] if s.arrays[0].dtype == int else None
    ),
    "polars print": lambda s: str(s.polars),
    "polars Series, printed": lambda s: [str(s.polars[name]) for name in s.names],
    "polars write_csv": lambda s: s.polars.write_csv(),
    "polars write_ndjson": lambda s: s.polars.write_ndjson(),
    "polars group_by len": lambda s: str(s.polars.group_by(s.names, maintain_order=True).len()),
    "DuckDB box": lambda s: boxed(s.sql()),
    "DuckDB box of counts": lambda s: boxed(s.sql_counts()),
    "DuckDB csv": lambda s: saved(s.sql().write_csv),
    "DuckDB csv of counts": lambda s: saved(s.sql_counts().write_csv),
}


def case_of(given):
    form = list(FORMS)[given["seed"] % len(FORMS)]
    written = FORMS[form](Sample(**given)) or []
    inputs = written if isinstance(written, list) else [written]
    encoded = [base64.b64encode(one.encode() if isinstance(one, str) else one).decode() for one in inputs]
    return {"form": form, "inputs": encoded}


json.dump([case_of(given) for given in json.load(sys.stdin)], sys.stdout)
