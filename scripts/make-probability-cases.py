"""Writes tests/fixtures/probability-cases.jsonl: seeded probabilities, with what scikit-learn returns for them.

micromamba run -p ENV python -B scripts/make-probability-cases.py, where ENV has scikit-learn=1.9.1.
"""

import random
import warnings

import numpy as np
from fixtures import camel, write_fixture
from scipy import special
from sklearn import metrics
from sklearn.calibration import calibration_curve

warnings.simplefilter("ignore")
rng = random.Random(20270104)


def case(name, y_true, scores, options, expected):
    return {"call": camel(name), "arguments": [y_true, scores], "options": options, "expected": expected}


def maybe_weights(rows):
    return {"sample_weight": [rng.choice([0.125, 0.5, 1, 3, 20]) for _ in range(rows)]} if rng.random() < 0.4 else {}


def draw_distribution(columns):
    """Few levels give ties, exact 0s and 1s, and probabilities on the edges of bins."""
    levels = rng.choice([1, 4, 10, 1000])
    cuts = sorted(rng.randint(0, levels) for _ in range(columns - 1))
    return np.diff([0, *cuts, levels]) / levels


def draw_task(columns):
    """The truth and scores as we take them, our options, and the probabilities in scikit-learn's order."""
    labels = rng.sample(rng.choice([range(-3, 9), "abcdefgh"]), columns)
    y_true = labels + rng.choices(labels, k=rng.choice([0, 5, 25]))
    if rng.random() < 0.25:
        scores = np.array([[rng.randint(-40, 40) / 8 + rng.random() / 9 for _ in labels] for _ in y_true]).round(6)
        return y_true, scores, {"labels": labels, "logits": True}, special.softmax(scores, axis=1)[:, np.argsort(labels)]
    scores = np.array([draw_distribution(columns) for _ in y_true])
    return y_true, scores, {"labels": labels}, scores[:, np.argsort(labels)]


def draw_binary():
    negative, positive = rng.choice([(0, 1), (-1, 1), (9, 4), ("ham", "spam")])
    y_true = [negative, positive] + rng.choices([negative, positive], k=rng.choice([0, 5, 30]))
    scores = [draw_distribution(2)[0] for _ in y_true]
    return y_true, scores, {} if positive == 1 else {"pos_label": positive}, np.array(y_true) == positive


def loss_case(name):
    extra = {
        "log_loss": {"normalize": rng.random() < 0.8},
        "brier_score_loss": {"scale_by_half": rng.choice(["auto", "auto", True, False])},
        "top_k_accuracy_score": {"k": rng.choice([1, 1, 2, 3]), "normalize": rng.random() < 0.8},
    }[name]
    if rng.random() < 0.3:
        y_true, scores, options, truth = draw_binary()
        arguments = truth.astype(int), scores
    else:
        y_true, scores, options, probabilities = draw_task(rng.choice([3, 4, 7] + [2] * ("k" not in extra)))
        arguments = y_true, probabilities
    extra |= maybe_weights(len(y_true))
    return case(name, y_true, scores, options | extra, getattr(metrics, name)(*arguments, **extra))


def calibration_case():
    bins = rng.choice([1, 3, 5, 10, 10, 15])
    if rng.random() < 0.5:
        y_true, scores, options, happened = draw_binary()
        given = np.array(scores)
    else:
        y_true, scores, options, probabilities = draw_task(rng.choice([3, 5]))
        happened, given = np.array(options["labels"])[scores.argmax(axis=1)] == y_true, probabilities.max(axis=1)
    observed, predicted = calibration_curve(happened.astype(int), given, n_bins=bins)
    counts = np.bincount(np.searchsorted(np.linspace(0, 1, bins + 1)[1:-1], given))
    ece = np.average(abs(observed - predicted), weights=counts[counts > 0])
    expected = {"ece": ece, "count": counts[counts > 0], "predicted": predicted, "observed": observed}
    return case("calibration", y_true, scores, options | {"bins": bins}, expected)


def multiclass_area_case():
    y_true, scores, options, probabilities = draw_task(rng.choice([3, 4, 6]))
    extra = {"multi_class": rng.choice(["ovo", "ovo", "ovr"]), "average": rng.choice(["macro", "weighted"])}
    return case("roc_auc_score", y_true, scores, options | extra, metrics.roc_auc_score(y_true, probabilities, **extra))


def partial_area_case():
    y_true, scores, options, truth = draw_binary()
    extra = {"max_fpr": rng.choice([0.01, 0.25, 0.5, 0.9, 1])} | maybe_weights(len(y_true))
    return case("roc_auc_score", y_true, scores, options | extra, metrics.roc_auc_score(truth, scores, **extra))


def samples_area_case():
    name = rng.choice(["roc_auc_score", "average_precision_score"])
    rows, columns = rng.choice([2, 6]), rng.choice([3, 5, 30])
    y_true = [rng.sample([0, 1] + rng.choices([0, 1], k=columns - 2), columns) for _ in range(rows)]
    if rng.random() < 0.15:
        y_true[0] = [0] * columns
    scores = [[rng.randint(-4, 4) / 2 for _ in row] for row in y_true]
    options = {"average": "samples"} | maybe_weights(rows)
    if name == "roc_auc_score" and rng.random() < 0.3:
        options["max_fpr"] = 0.4
    return case(name, y_true, scores, options, getattr(metrics, name)(y_true, scores, **options))


def operating_point_case():
    """scikit-learn gives the outcomes at each threshold, and the best is picked from those."""
    y_true, scores, options, truth = draw_binary()
    weights = maybe_weights(len(y_true))
    _, fp, fn, tp, thresholds = metrics.confusion_matrix_at_thresholds(truth.astype(int), scores, **weights)
    points = [
        {"threshold": at, "fscore": 2 * tp / (2 * tp + fp + fn), "precision": tp / (tp + fp), "recall": tp / (tp + fn)}
        for tp, fp, fn, at in zip(tp, fp, fn, thresholds)
    ]
    bounded, sought = rng.sample(["precision", "recall"], 2)
    if rng.random() < 0.3:
        goal = {"costs": {"fp": rng.choice([1, 8]), "fn": rng.choice([0.5, 1, 5])}}
        costs = goal["costs"]["fp"] * fp + goal["costs"]["fn"] * fn
        none = {"threshold": np.inf, "fscore": 0, "precision": 0, "recall": 0, "cost": goal["costs"]["fn"] * tp[-1]}
        best = min([point | {"cost": cost} for point, cost in zip(points, costs)] + [none], key=lambda point: point["cost"])
    else:
        bound = min(rng.choice([0, 0.5, 0.6, 0.75, 1]), np.floor(max(point[bounded] for point in points) * 8) / 8)
        goal = {f"min_{bounded}": bound}
        best = max((point for point in points if point[bounded] >= bound), key=lambda point: (point[sought], point[bounded]))
    return case("best_threshold", y_true, scores, options | weights | goal, best)


OTHERS = [calibration_case, multiclass_area_case, partial_area_case, samples_area_case, operating_point_case]
write_fixture(
    "probability-cases.jsonl",
    [loss_case(name) for name in ["log_loss", "brier_score_loss", "top_k_accuracy_score"] for _ in range(50)]
    + [make() for make in OTHERS for _ in range(50)],
)
