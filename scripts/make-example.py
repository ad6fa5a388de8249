"""Writes the workbench's example of two real models: python scripts/make-example.py

Needs scikit-learn. Each prediction is made by a model that was not trained on its row.
"""

from pathlib import Path

from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

data = load_breast_cancer(as_frame=True)
malignant = 1 - data.target
folds = StratifiedKFold(5, shuffle=True, random_state=0)


def chances(features):
    model = make_pipeline(StandardScaler(), LogisticRegression())
    found = cross_val_predict(model, data.data[features], malignant, cv=folds, method="predict_proba")
    return (found[:, 1] * 1000).round().astype(int)


# Few features each, so that both models make enough errors to look at.
shape = chances(["mean concavity", "mean smoothness", "mean symmetry"])
size = chances(["mean radius", "mean texture", "mean smoothness"])

columns = {"TRUTH": ("", malignant), "SHAPE": (" ", shape), "SIZE": (" ", size)}
(Path(__file__).parent.parent / "demo/workbench/breast-cancer.js").write_text(
    "// Written by scripts/make-example.py. The true labels (1 is malignant) are from Breast Cancer\n"
    "// Wisconsin (Diagnostic), by Wolberg, Street and Mangasarian, as scikit-learn bundles it.\n"
    "// The two models' scores are in thousandths.\n"
    + "".join(f"export const {name} =\n  '{gap.join(map(str, values))}';\n" for name, (gap, values) in columns.items())
)
