"""Writes tests/fixtures/lesson-sets.jsonl: what some seeds must give, with scikit-learn's answers.

The generator is written a second time here, so that the fixture is not the lesson's own output.
Teachers' links depend on these numbers: add seeds if you like, but never change a line.
"""

import json
import unicodedata
from itertools import combinations
from pathlib import Path

from scipy.stats import hmean
from sklearn.metrics import accuracy_score, f1_score, precision_recall_fscore_support

SEEDS = [str(n) for n in range(1, 41)] + ["48213", "7B", " ７ｂ ", "week 3", "高一（2）班", "🦊"]
MASK = 0xFFFFFFFF


def dice(seed):
    state = 0x811C9DC5
    for byte in unicodedata.normalize("NFKC", seed).strip().lower().encode():
        state = (state ^ byte) * 0x01000193 & MASK

    def roll(low, high):
        nonlocal state
        state = (state + 0x9E3779B9) & MASK
        bits = (state ^ state >> 16) * 0x85EBCA6B & MASK
        bits = (bits ^ bits >> 13) * 0xC2B2AE35 & MASK
        return low + (bits ^ bits >> 16) % (high - low + 1)

    return roll


def apart(*values):
    return all(abs(a - b) > 0.020001 for a, b in combinations(values, 2))


def labels_of(*matrices):
    cells = [(i, j, n) for rows in matrices for i, row in enumerate(rows) for j, n in enumerate(row)]
    return list(zip(*[(i, j) for i, j, n in cells for _ in range(n)]))


def scores_of(label, *matrices):
    return [scores[label] for scores in precision_recall_fscore_support(*labels_of(*matrices))[:3]]


def table(roll, most):
    half = most // 2
    return [[roll(half, most), roll(1, half)], [roll(1, half), roll(half, most)]]


def lists(roll):
    cells = [roll(0, 3) for _ in range(10)]
    tp, fn, fp, tn = map(cells.count, range(4))
    exercise = dict(kind="lists", truth=[c // 2 for c in cells], predicted=[c % 2 for c in cells])
    return apart(0, tp, fp, fn, tn) and (exercise, [tp, fp, fn, tn])


def binary(roll, kind, most):
    rows = table(roll, most)
    accuracy, (p, r, f1) = accuracy_score(*labels_of(rows)), scores_of(0, rows)
    answers = [accuracy, p, r, f1] if kind == "table" else [p, r, f1]
    return apart(accuracy, p, r, f1, (p + r) / 2) and (dict(kind=kind, rows=rows), answers)


def rates(roll):
    p, r = roll(1, 9) / 10, roll(1, 9) / 10
    half, f1, f2 = (hmean([p, r], weights=[1, beta**2]) for beta in (0.5, 1, 2))
    return apart((p + r) / 2, half, f1, f2) and (dict(kind="rates", precision=p, recall=r), [f1, f2])


def classes(roll):
    ranges = [[(12, 24), (0, 4), (0, 2)], [(0, 5), (4, 12), (0, 2)], [(0, 4), (0, 3), (1, 3)]]
    rows = [[roll(*ends) for ends in row] for row in ranges]
    averages = [f1_score(*labels_of(rows), average=one) for one in ("micro", "macro", "weighted")]
    other_macro = hmean(precision_recall_fscore_support(*labels_of(rows), average="macro")[:2])
    p, r, f1 = scores_of(2, rows)
    is_telling = apart(*averages, other_macro) and apart(p, r, f1, (p + r) / 2)
    return is_telling and (dict(kind="classes", rows=rows), [f1, *averages])


def batches(roll):
    both = [table(roll, 20), table(roll, 6)]
    mean, pooled = sum(scores_of(0, rows)[2] for rows in both) / 2, scores_of(0, *both)[2]
    return apart(mean, pooled) and (dict(kind="batches", batches=both), [pooled])


def set_of(seed):
    roll, drawn = dice(seed), []
    table_and_story = [lambda roll: binary(roll, "table", 30), lambda roll: binary(roll, "story", 60)]
    for draw in [lists, *table_and_story, rates, classes, batches]:
        while not (one := draw(roll)):
            pass
        drawn.append(one)
    exercises, answers = zip(*drawn)
    return json.dumps(dict(seed=seed, exercises=exercises, answers=answers), ensure_ascii=False, separators=",:")


fixture = Path(__file__).parent.parent / "tests" / "fixtures" / "lesson-sets.jsonl"
fixture.write_text("".join(set_of(seed) + "\n" for seed in SEEDS), encoding="utf-8")
