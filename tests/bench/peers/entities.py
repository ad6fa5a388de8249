import json
import sys
from pathlib import Path

import numpy as np
from seqeval.metrics import classification_report
from seqeval.scheme import IOB2
from timing import print_race

NAMES = ["O"] + [f"{letter}-{name}" for name in ("LOC", "MISC", "ORG", "PER") for letter in "BI"]

folder, job = Path(sys.argv[1]), json.loads(sys.argv[2])
strict = {"mode": "strict", "scheme": IOB2} if "scheme" in job else {}


def read_ids():
    y_true, y_pred, lengths = (np.fromfile(folder / f"{name}.bin", "int32") for name in ("yTrue", "yPred", "lengths"))
    return [[[NAMES[i] for i in ids] for ids in np.split(side, lengths.cumsum()[:-1])] for side in (y_true, y_pred)]


def read_conll():
    blocks = (folder / "conll.bin").read_text().split("\n\n")
    fields = [block.split() for block in blocks]
    return [[sentence[column::3] for sentence in fields] for column in (1, 2)]


lists = None if job.get("form") == "conll" else read_ids()


def seqeval():
    return classification_report(*(lists or read_conll()), output_dict=True, **strict)["micro avg"]["f1-score"]


print_race({"seqeval": seqeval}, min(job["calls"], 20))
