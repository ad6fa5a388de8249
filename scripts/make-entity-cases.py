"""Writes tests/fixtures/entities.jsonl: random tags, with what seqeval makes of them."""

import random
import warnings
from importlib.metadata import version

from fixtures import write_fixture
from seqeval import scheme as schemes
from seqeval.metrics import classification_report
from seqeval.metrics.sequence_labeling import get_entities

assert version("seqeval") == "1.2.2", version("seqeval")
warnings.simplefilter("ignore")

LETTERS = {"IOB2": "BI", "IOE2": "IE", "IOBES": "BIES", "BILOU": "BILU", "BMES": "BMES"}
TYPE_LISTS = [["PER", "LOC"], ["A", "B", "work-of-art"], ["X"], [""]]


def respell(sentences, letters):
    """seqeval knows no M, and knows L and U only in strict mode."""
    return [[letters.get(tag[0], tag[0]) + tag[1:] for tag in tags] for tags in sentences]


def case(rng, scheme, is_strict, types):
    tags = ["O"] + [f"{letter}-{name}".rstrip("-") for letter in LETTERS[scheme] for name in types]
    y_true = [rng.choices(tags, k=rng.randint(1, 10)) for _ in range(12)]
    y_pred = [[tag if rng.random() < 0.8 else rng.choice(tags) for tag in row] for row in y_true]
    letters = {"M": "I"} if is_strict else {"M": "I", "L": "E", "U": "S"}
    sides = [respell(side, letters) for side in (y_true, y_pred)]
    if is_strict:
        rule = getattr(schemes, scheme.replace("BMES", "IOBES"))
        entities = [[[e.start, e.end, e.tag] for e in row] for row in schemes.Entities(sides[0], rule).entities]
        report = classification_report(*sides, mode="strict", scheme=rule, output_dict=True)
    else:
        entities = [[[start, end + 1, name] for name, start, end in get_entities(row)] for row in sides[0]]
        report = classification_report(*sides, output_dict=True)
    return {
        "scheme": scheme if is_strict else None,
        "y_true": [" ".join(row) for row in y_true],
        "y_pred": [" ".join(row) for row in y_pred],
        "entities": entities,
        "rows": [[name, *row.values()] for name, row in report.items()],
    }


rng = random.Random(1)
cases = [case(rng, scheme, is_strict, types) for scheme in LETTERS for is_strict in (False, True) for types in TYPE_LISTS]
write_fixture("entities.jsonl", cases)
