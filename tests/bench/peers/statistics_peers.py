import json
import sys
from pathlib import Path

import numpy as np
from scipy import stats
from sklearn import metrics
from timing import print_race

folder, job = Path(sys.argv[1]), json.loads(sys.argv[2])
data, columns, average = job["data"], job.get("columns"), job.get("average")


def load(name, dtype):
    path = folder / f"{name}.bin"
    return np.fromfile(path, dtype) if path.exists() else None


label_type = "uint8" if data in ("scoreRows", "flagRows") else "int32"
y_true, y_pred = load("yTrue", label_type), load("yPred", label_type)
scores, weights = load("scores", job.get("type", "float32")), load("weights", "float64")


def score(truth, predicted):
    return metrics.f1_score(truth, predicted, average=average)


def bootstrap():
    """An interval for one model, which is less than a comparison gives."""
    stats.bootstrap((y_true, y_pred), score, paired=True, vectorized=False, n_resamples=1000, method="percentile")


def scikit_learn():
    if data == "flagRows":
        return score(y_true.reshape(-1, columns), y_pred.reshape(-1, columns))
    if data == "scoreMatrix":
        return metrics.roc_auc_score(y_true, scores.reshape(-1, columns), multi_class="ovr", average=average)
    function = {
        "rocAucScore": metrics.roc_auc_score,
        "averagePrecisionScore": metrics.average_precision_score,
        "rocCurve": metrics.roc_curve,
        "precisionRecallCurve": metrics.precision_recall_curve,
    }[job["call"]]
    result = function(y_true, scores, sample_weight=weights)
    return len(result[2]) if isinstance(result, tuple) else result


print_race({"SciPy bootstrap": bootstrap} if data == "twoModels" else {"scikit-learn": scikit_learn}, min(job["calls"], 50))
