"""Writes tests/fixtures/label-cases.jsonl: seeded calls and what scikit-learn returns for them.

micromamba run -p ENV python -B scripts/make-label-cases.py, where ENV has scikit-learn=1.9.1.
"""

import math
import random
import warnings

import numpy as np
from fixtures import camel, write_fixture
from sklearn import metrics

warnings.simplefilter("ignore")
rng = random.Random(20270102)

POOLS = [
    [0, 1, 2, 3, 4, 5],
    [1, -1, 0, 2, -7, 300],
    [7, 900000, -40000, 2**40, 1, 19],
    ["cat", "Dog", "猫", "😀", "ｚ", ""],
]


def choose(**choices):
    """One of each option's choices; None leaves the option out."""
    picked = {name: rng.choice(values) for name, values in choices.items()}
    return {name: value for name, value in picked.items() if value is not None}


def specificity_score(y_true, y_pred, average, labels=None, pos_label=1, sample_weight=None, zero_division=0):
    """scikit-learn has none, so this takes its recall of each class's negatives."""
    classes = [pos_label] if average == "binary" else labels or sorted({*y_true, *y_pred})
    weights = np.array(sample_weight or [1.0] * len(y_true))
    sides = [[[label != one for label in side] for one in classes] for side in (y_true, y_pred)]

    def recall(truth, predicted, row_weights):
        return metrics.recall_score(truth, predicted, sample_weight=row_weights, zero_division=zero_division)

    if average in ("binary", "micro"):
        return recall(np.ravel(sides[0]), np.ravel(sides[1]), np.tile(weights, len(classes)))
    scores = np.array([recall(truth, predicted, weights) for truth, predicted in zip(*sides)])
    if average is None:
        return scores
    support = np.array([weights[~np.array(truth)].sum() for truth in sides[0]])[~np.isnan(scores)]
    if average == "weighted" and support.sum() > 0:
        return np.average(scores[~np.isnan(scores)], weights=support)
    return np.nanmean(scores)


def class_options(name, present, listed):
    average = rng.choice(["micro", "macro", "weighted", "none"] + ["binary"] * 3 * (len(present) <= 2))
    options = {"average": average}
    options |= {"pos_label": rng.choice(present)} if average == "binary" else choose(labels=[None, listed])
    options |= choose(zero_division=[None, 1] + [math.nan] * (name != "jaccard_score"))
    if name in ("fbeta_score", "precision_recall_fscore_support"):
        options["beta"] = rng.choice([0, 0.5, 1, 2, 7.3, math.inf])
    return options


def kappa_options(_name, _present, listed):
    # Weighted kappa refuses to guess the order of the classes, so it always gets them.
    return rng.choice([{}, {"labels": listed, **choose(weights=[None, "linear", "quadratic"])}])


OPTIONS = {
    "precision_score": class_options,
    "recall_score": class_options,
    "specificity_score": class_options,
    "f1_score": class_options,
    "fbeta_score": class_options,
    "jaccard_score": class_options,
    "precision_recall_fscore_support": class_options,
    "accuracy_score": lambda *_: {},
    "hamming_loss": lambda *_: {},
    "matthews_corrcoef": lambda *_: {},
    "balanced_accuracy_score": lambda *_: choose(adjusted=[None, True]),
    "cohen_kappa_score": kappa_options,
    "confusion_matrix": lambda *_: choose(normalize=[None, "true", "pred", "all"]),
    "multilabel_confusion_matrix": lambda _name, _present, listed: choose(labels=[None, listed]),
    "classification_report": lambda _name, _present, listed: choose(
        labels=[None, listed], zero_division=[None, 1, math.nan]
    ),
}


def call(name, y_true, y_pred, options):
    if options.get("average") == "none":
        options = options | {"average": None}
    if name == "specificity_score":
        return specificity_score(y_true, y_pred, **options)
    if name == "classification_report":
        report = metrics.classification_report(y_true, y_pred, output_dict=True, **options)
        return [list(row.values()) if isinstance(row, dict) else row for row in report.values()]
    return getattr(metrics, name)(y_true, y_pred, **options)


def make_case(name):
    pool = rng.choice(POOLS)
    classes = rng.choice([1, 2, 2, 3, 4, 6])
    right = rng.choice([0, 0.5, 0.8])
    truth = [min(rng.randrange(classes), rng.randrange(classes + 1)) for _ in range(rng.randint(1, 20))]
    predicted = [code if rng.random() < right else rng.randrange(classes) for code in truth]
    y_true, y_pred = [pool[code] for code in truth], [pool[code] for code in predicted]
    listed = rng.sample(pool, rng.randint(1, len(pool)))
    if name == "cohen_kappa_score" and y_true[0] not in listed:
        listed.append(y_true[0])
    options = OPTIONS[name](name, sorted({*y_true, *y_pred}), listed)
    if rng.random() < 0.35:
        # Eighths add up exactly, so scikit-learn's own rounding cannot turn a 0/0 into a number.
        options["sample_weight"] = [0.375] + [rng.choice([0, 0.125, 0.5, 1, 3, 20]) for _ in truth[1:]]
    case = {
        "call": camel(name),
        "pool": POOLS.index(pool),
        "truth": "".join(map(str, truth)),
        "predicted": "".join(map(str, predicted)),
        "options": options,
        "expected": call(name, y_true, y_pred, options),
    }
    if name == "classification_report" and pool != POOLS[3] and "sample_weight" not in options:
        case["text"] = metrics.classification_report(y_true, y_pred, **options)
    return case


lines = [{"pools": POOLS}] + [make_case(name) for name in OPTIONS for _ in range(80)]
write_fixture("label-cases.jsonl", lines)
