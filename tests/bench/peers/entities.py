import json
import sys
from pathlib import Path

import numpy as np
from seqeval.metrics import classification_report
from seqeval.scheme import IOB2
from timing import print_race

NAMES = ["O"] + [f"{letter}-{name}" for name in ("LOC", "MISC", "ORG", "PER") for letter in "BI"]

folder, job = Path(sys.argv[1]), json.loads(sys.argv[2])
y_true, y_pred, lengths = (np.fromfile(folder / f"{name}.bin", "int32") for name in ("yTrue", "yPred", "lengths"))
sides = [[[NAMES[i] for i in ids] for ids in np.split(side, lengths.cumsum()[:-1])] for side in (y_true, y_pred)]
strict = {"mode": "strict", "scheme": IOB2} if "scheme" in job else {}


def seqeval():
    return classification_report(*sides, output_dict=True, **strict)["micro avg"]["f1-score"]


print_race({"seqeval": seqeval}, min(job["calls"], 20))
