"""Writes the seeded score, multi-label and statistics cases in tests/fixtures, with what scikit-learn,
SciPy and statsmodels return for them.

micromamba run -p ENV python -B scripts/make-statistics-cases.py, where ENV has scikit-learn=1.9.1 and statsmodels.
"""

import itertools
import random
import warnings

import numpy as np
from fixtures import camel, write_fixture
from sklearn import metrics
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.proportion import proportion_confint

warnings.simplefilter("ignore")
rng = random.Random(20270103)


def case(name, arguments, options, expected):
    return {"call": camel(name), "arguments": arguments, "options": options, "expected": expected}


def maybe_weights(rows):
    """Eighths add up exactly, so rounding cannot decide a tie or a 0/0."""
    weights = [0.375] + [rng.choice([0, 0.125, 0.5, 1, 3, 20]) for _ in range(rows - 1)]
    return {"sample_weight": weights} if rng.random() < 0.4 else {}


def draw_scores(count):
    levels = rng.choice([1, 3, 10, 1000])
    return [(rng.randrange(levels) - levels // 3) / 8 for _ in range(count)]


def best_threshold(y_true, scores, beta, pos_label, **weights):
    truth = np.array(y_true) == pos_label
    kept = {score for score, weight in zip(scores, weights.get("sample_weight", itertools.repeat(1))) if weight}
    results = [
        (metrics.precision_recall_fscore_support(truth, np.array(scores) >= at, beta=beta, average="binary", **weights), at)
        for at in kept
    ]
    (precision, recall, fscore, _), threshold = max(results, key=lambda one: (round(one[0][2], 12), one[1]))
    return {"threshold": threshold, "fscore": fscore, "precision": precision, "recall": recall}


def vector_case(name):
    rows = rng.choice([1, 2, 5, 12, 40])
    negative, positive = rng.choice([(0, 1), (-1, 1), (9, 4), ("ham", "spam")])
    share = rng.choice([0, 0.2, 0.5, 0.5, 0.8, 1])
    y_true = [positive if rng.random() < share else negative for _ in range(rows)]
    scores, weights = draw_scores(rows), maybe_weights(rows)
    options = weights | ({} if positive == 1 else {"pos_label": positive})
    truth = [int(label == positive) for label in y_true]
    if name == "roc_curve":
        drop = {"drop_intermediate": rng.random() < 0.7}
        options |= drop
        expected = dict(zip(["fpr", "tpr", "thresholds"], metrics.roc_curve(truth, scores, **weights, **drop)))
    elif name == "precision_recall_curve":
        expected = dict(zip(["precision", "recall", "thresholds"], metrics.precision_recall_curve(truth, scores, **weights)))
    elif name == "best_threshold":
        options["beta"] = rng.choice([0.5, 1, 2])
        expected = best_threshold(y_true, scores, options["beta"], positive, **weights)
    elif name == "threshold_table":
        expected = dict(zip(["tn", "fp", "fn", "tp", "thresholds"], metrics.confusion_matrix_at_thresholds(truth, scores, **weights)))
    else:
        expected = getattr(metrics, name)(truth, scores, **weights)
    return case(name, [y_true, scores], options, expected)


def draw_flags(rows, columns):
    density = rng.choice([0.1, 0.5, 0.9])
    return [[int(rng.random() < density) for _ in range(columns)] for _ in range(rows)]


def matrix_case(name):
    rows, columns = rng.choice([4, 9, 25]), rng.choice([2, 3, 5])
    average = rng.choice(["macro", "weighted", "micro", "none"])
    scores = np.reshape(draw_scores(rows * columns), (rows, columns))
    weights = maybe_weights(rows)
    options = {"average": average} | weights
    if rng.random() < 0.3:
        y_true = flags = draw_flags(rows, columns)
    else:
        labels = rng.sample(rng.choice([range(-3, 9), "abcdef"]), columns)
        y_true = [rng.choice(labels) for _ in range(rows)]
        flags = [[int(label == one) for one in labels] for label in y_true]
        options["labels"] = labels
    options["logits"] = False
    expected = getattr(metrics, name)(np.array(flags), scores, average=None if average == "none" else average, **weights)
    return case(name, [y_true, scores], options, expected)


def multilabel_case(name):
    rows, columns = rng.choice([1, 3, 8]), rng.choice([2, 3, 8, 11])
    y_true = draw_flags(rows, columns)
    right = rng.choice([0.5, 0.95])
    y_pred = [[flag if rng.random() < right else 1 - flag for flag in row] for row in y_true]
    options = maybe_weights(rows)
    if name not in ("accuracy_score", "hamming_loss"):
        if rng.random() < 0.4:
            options["labels"] = rng.sample(range(columns), rng.randint(1, columns))
        if name != "multilabel_confusion_matrix":
            options["zero_division"] = rng.choice([0, 1] + [np.nan] * (name != "jaccard_score"))
    if name.endswith("_score") and name != "accuracy_score":
        options["average"] = rng.choice(["micro", "macro", "weighted", "samples", "samples", "none"])
    if name == "specificity_score" and options["average"] == "weighted":
        options["average"] = "macro"
    if name == "fbeta_score":
        options["beta"] = rng.choice([0.5, 2])
    given = options | ({"average": None} if options.get("average") == "none" else {})
    sides = np.array(y_true), np.array(y_pred)
    if name == "classification_report":
        report = metrics.classification_report(*sides, output_dict=True, **given)
        expected = [list(row.values()) for row in report.values()]
    elif name == "specificity_score":
        # scikit-learn has none, so this takes its recall of the negatives.
        expected = metrics.recall_score(1 - sides[0], 1 - sides[1], **given)
    else:
        expected = getattr(metrics, name)(*sides, **given)
    return case(name, [y_true, y_pred], options, expected)


def proportion_case():
    rows = rng.choice([1, 2, 7, 20, 100, 5000, 10**6, 10**9])
    hits = rng.choice([0, 1, rows - 1, rows, rng.randint(0, rows), rng.randint(0, rows)])
    level = rng.choice([0.5, 0.9, 0.95, 0.99, 0.9999])
    return case("clopper_pearson", [hits, rows], {"level": level}, proportion_confint(hits, rows, 1 - level, "beta"))


def mcnemar_case():
    scale = rng.choice([3, 10, 100, 10**4, 10**7])
    only_a = rng.randint(0, scale)
    only_b = max(0, only_a + round(rng.gauss(0, 3) * scale**0.5))
    return case("mcnemar", [only_a, only_b], {}, mcnemar([[5, only_a], [only_b, 2]], exact=True).pvalue)


def two_models_case():
    """Two models' scores, where each may predict a class that the other does not."""
    classes = rng.choice([2, 3, 4])
    y_true = [rng.randrange(classes) for _ in range(14)]
    a = [label if rng.random() < 0.5 else rng.randrange(classes + 1) for label in y_true]
    b = list(a)
    for row in rng.sample(range(14), 7):
        b[row] = y_true[row] if rng.random() < 0.8 else rng.randrange(classes)
    metric = rng.choice(["precision", "recall", "f1", "f1"])
    options = {"average": rng.choice(["micro", "macro", "macro", "weighted"])} | rng.choice([{}, {}, {"labels": [1, 0]}])

    def score(y_pred):
        return getattr(metrics, f"{metric}_score")(y_true, y_pred, **options)

    return case("two_models", [y_true, a, b], options | {"metric": metric}, {"a": score(a), "b": score(b)})


AREAS = ["roc_auc_score", "average_precision_score"]
CURVES = ["roc_curve", "precision_recall_curve", "best_threshold", "threshold_table"]
MULTILABEL = [f"{name}_score" for name in ["precision", "recall", "specificity", "f1", "fbeta", "jaccard", "accuracy"]]
MULTILABEL += ["hamming_loss", "multilabel_confusion_matrix", "classification_report"]

write_fixture(
    "score-cases.jsonl",
    [vector_case(name) for name in AREAS + CURVES for _ in range(50)] + [matrix_case(name) for name in AREAS for _ in range(60)],
)
write_fixture("multilabel-cases.jsonl", [multilabel_case(name) for name in MULTILABEL for _ in range(40)])
write_fixture(
    "statistics-cases.jsonl",
    [make() for make, count in [(proportion_case, 150), (mcnemar_case, 80), (two_models_case, 40)] for _ in range(count)],
)
