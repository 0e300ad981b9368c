"""Writes matrix/words.yaml from the labelled reports. Needs the `fit` extra.

python -m tools.fit_words
"""

import re
from collections import Counter
from pathlib import Path

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from envmatrix.doctor.paste.clean import clean
from envmatrix.doctor.signatures import normalized
from envmatrix.matrix.doctor_rows import Word
from envmatrix.matrix.yaml_file import new_file, with_rows
from envmatrix.util.files import write_atomically
from tests.support.doctor_cases import NOT_FITTED, batches

TARGET = Path(__file__).parent.parent / "matrix" / "words.yaml"
COMMENT = "Which causes each word has gone with in the model-labelled reports. Written by tools/fit_words.py."
DEFAULTS = {"evidence": "inferred", "source": ["the public threads listed in tests/data/doctor"]}
MIN_LETTERS = 5  # a shorter word turns up inside others
MIN_REPORTS = 4  # so that no row stands for one report
MIN_COEFFICIENT = 0.5
# Loggers and Markdown add these, and must not change the answer.
WRAPPING_WORDS = {"error", "warning", "debug", "stderr", "stdout", "python", "shell", "console"}


def vocabulary(texts):
    """The usual spelling of each word, by its squashed form."""
    reports = Counter(word for text in texts for word in sorted(set(re.findall("[a-z]+", text.lower()))))
    return {
        normalized(word): word
        for word, count in reversed(reports.most_common())
        if count >= MIN_REPORTS
        and len(normalized(word)) >= MIN_LETTERS
        and word not in ENGLISH_STOP_WORDS | WRAPPING_WORDS
    }


def fitted_rows(cases):
    texts = [clean(case.report) for case in cases]
    spellings = vocabulary(texts)
    vectorizer = TfidfVectorizer(analyzer=lambda letters: [word for word in spellings if word in letters])
    features = vectorizer.fit_transform(map(normalized, texts))
    model = LogisticRegression(C=20, fit_intercept=False, max_iter=1000)
    model.fit(features, [case.cause for case in cases])
    for word, rarity, column in zip(
        vectorizer.get_feature_names_out(), vectorizer.idf_, model.coef_.T, strict=True
    ):
        strongest = sorted(zip(column, model.classes_, strict=True), reverse=True)
        causes = {
            str(cause): round(float(value), 1) for value, cause in strongest if abs(value) >= MIN_COEFFICIENT
        }
        yield Word(word=spellings[word], rarity=round(float(rarity), 1), causes=causes, **DEFAULTS)


def main():
    cases = [case for name, cases in batches().items() if name not in NOT_FITTED for case in cases]
    write_atomically(TARGET, with_rows(new_file(COMMENT, DEFAULTS), Word, list(fitted_rows(cases))))


if __name__ == "__main__":
    main()
