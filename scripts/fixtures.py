"""What the scripts that write tests/fixtures share."""

import json
import math
import re
from pathlib import Path

import numpy as np
import sklearn

assert sklearn.__version__ == "1.9.1", sklearn.__version__


def plain(value):
    """JSON has no NaN or infinity, so they are written as JavaScript spells them."""
    if isinstance(value, dict):
        return {camel(key): plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, np.ndarray)):
        return [plain(item) for item in value]
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float):
        if not math.isfinite(value):
            return json.dumps(value)
        return int(value) if value.is_integer() else float(f"{value:.15g}")
    return value


def camel(name):
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def write_fixture(name, lines):
    text = "".join(json.dumps(plain(line), ensure_ascii=False, separators=(",", ":")) + "\n" for line in lines)
    (Path(__file__).parent.parent / "tests" / "fixtures" / name).write_text(text, encoding="utf-8")
