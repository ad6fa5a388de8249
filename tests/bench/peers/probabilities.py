import json
import sys
import warnings
from pathlib import Path

import numpy as np
from scipy import special
from sklearn import metrics
from sklearn.calibration import calibration_curve
from timing import print_race

warnings.simplefilter("ignore")
folder, job = Path(sys.argv[1]), json.loads(sys.argv[2])
options, columns = job.get("options", {}), job["columns"]
y_true = np.fromfile(folder / "yTrue.bin", "int32")
scores = np.fromfile(folder / "scores.bin", job.get("type", "float32"))
scores = scores.reshape(job.get("dims", (-1, columns))).squeeze()
if options.get("average") == "samples":
    y_true = np.eye(columns, dtype="uint8")[y_true]


def most_recall():
    precision, recall, _ = metrics.precision_recall_curve(y_true, scores)
    return recall[precision >= options["minPrecision"]].max()


def roc_auc():
    settings = {"multi_class": options.get("multiClass", "raise"), "max_fpr": options.get("maxFpr")}
    return metrics.roc_auc_score(y_true, scores, average=options.get("average", "macro"), **settings)


call = {
    "argmax": lambda: scores.argmax(options.get("axis", -1)),
    "logLoss": lambda: metrics.log_loss(y_true, special.softmax(scores, axis=1) if options.get("logits") else scores),
    "brierScoreLoss": lambda: metrics.brier_score_loss(y_true, scores),
    "topKAccuracyScore": lambda: metrics.top_k_accuracy_score(y_true, scores),
    "calibration": lambda: calibration_curve(y_true, scores, n_bins=10),
    "rocAucScore": roc_auc,
    "bestThreshold": most_recall,
}[job["call"]]


def work():
    """Only a number worked out in doubles is exact enough to hold ours against."""
    result = call()
    is_narrow = scores.dtype == "float32" and job["call"] in ("logLoss", "brierScoreLoss")
    return result if isinstance(result, float) and not is_narrow else None


print_race({"NumPy" if job["call"] == "argmax" else "scikit-learn": work}, min(job["calls"], 50))
