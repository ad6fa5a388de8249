"""scikit-learn's nearest call to each of ours. Where it has none, a call that does less."""

import json
import sys
import warnings
from functools import partial
from pathlib import Path

import numpy as np
from scipy import stats
from sklearn import metrics
from timing import print_race

warnings.simplefilter("ignore")
folder, job = Path(sys.argv[1]), json.loads(sys.argv[2])
arrays = {name: np.fromfile(folder / f"{name}.bin", dtype) for name, dtype in job["types"].items()}
y_true, y_pred = arrays["yTrue"], arrays["yPred"]
if job.get("names"):
    y_true, y_pred = (np.array(job["names"])[codes] for codes in (y_true, y_pred))


def macro(function, **options):
    return partial(function, average="macro", **options)


def bootstrap(*sides, **_):
    stats.bootstrap(sides, macro(metrics.f1_score), paired=True, vectorized=False, n_resamples=1000, method="percentile")


def in_batches(truth, predicted, **_):
    starts = range(0, len(truth), 50)
    return sum(metrics.confusion_matrix(truth[at : at + 50], predicted[at : at + 50], labels=range(10)) for at in starts)


# Past these sizes the peer would take minutes.
MOST_ROWS = {"compareModels": 100, "update in batches of 50": 100_000}
CALLS = {
    "f1Score": macro(metrics.f1_score),
    "precisionScore": macro(metrics.precision_score),
    "recallScore": macro(metrics.recall_score),
    "specificityScore": metrics.multilabel_confusion_matrix,
    "jaccardScore": macro(metrics.jaccard_score),
    "precisionRecallFscoreSupport": macro(metrics.precision_recall_fscore_support),
    "fbetaScore": macro(metrics.fbeta_score, beta=2),
    "accuracyScore": metrics.accuracy_score,
    "hammingLoss": metrics.hamming_loss,
    "matthewsCorrcoef": metrics.matthews_corrcoef,
    "balancedAccuracyScore": metrics.balanced_accuracy_score,
    "cohenKappaScore": metrics.cohen_kappa_score,
    "multilabelConfusionMatrix": metrics.multilabel_confusion_matrix,
    "classificationReport": partial(metrics.classification_report, output_dict=True),
    "formatReport": metrics.classification_report,
    "rocAucScore": metrics.roc_auc_score,
    "averagePrecisionScore": metrics.average_precision_score,
    "rocCurve": metrics.roc_curve,
    "precisionRecallCurve": metrics.precision_recall_curve,
    "bestThreshold": metrics.precision_recall_curve,
    "thresholdTable": metrics.confusion_matrix_at_thresholds,
    "confusionMatrixAt": lambda truth, scores, **options: metrics.confusion_matrix(truth, scores >= 0.5, **options),
    "compareModels": bootstrap,
    "update in batches of 50": in_batches,
}


def work():
    function = CALLS.get(job["call"], metrics.confusion_matrix)
    # A dense matrix of tens of thousands of classes does not fit in memory.
    if function is metrics.confusion_matrix and job["input"] == "50,000 classes":
        function = metrics.multilabel_confusion_matrix
    result = function(y_true, y_pred, sample_weight=arrays.get("sampleWeight"))
    return result if isinstance(result, float) else None


is_feasible = len(y_true) <= MOST_ROWS.get(job["call"], len(y_true))
peer = "SciPy bootstrap" if job["call"] == "compareModels" else "scikit-learn"
print_race({peer: work} if is_feasible else {}, rounds=1 if len(y_true) > 1e6 else 5)
