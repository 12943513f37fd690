"""How fast BERT reads a word's sentences, and at which layer two meanings come apart.

python -m benchmarks.bert TEXT [WORD...]
"""

import argparse
import time

import numpy as np

from benchmarks import tables
from vecstudio.corpus import read, samples
from vecstudio.explain.bert import MODELS, find_senses, load_bert
from vecstudio.explain.bert.model import Bert


def agreement(bert: Bert, sample: str, word: str) -> list[float]:
    """Return for each layer how well two groups, found without labels, match the two meanings.

    The sentences are model-written and model-labelled: the meanings take turns, line by line.
    """
    corpus = read(next(each.path for each in samples() if each.key == sample))
    senses = find_senses(bert, corpus, word)
    meanings = np.array([quote.sentence % 2 for quote in senses.quotes])
    layers = range(len(senses.vectors))
    alike = [np.mean(senses.regrouped(2, layer).groups == meanings) for layer in layers]
    return [float(max(share, 1 - share)) for share in alike]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", help="an English text in which each word has 200 sentences")
    parser.add_argument("words", nargs="*", default=["bank", "light", "the"])
    arguments = parser.parse_args()
    english, chinese = (load_bert(name, download=True) for name in MODELS[:2])

    tables.head(
        "model", "word", "agreement with the two meanings, from the input layer to the last"
    )
    for bert, language, word in [(english, "en", "bank"), (chinese, "zh", "苹果")]:
        shares = agreement(bert, f"two-meanings-{language}", word)
        tables.row(bert.title, word, " ".join(f"{share:.0%}" for share in shares))

    corpus = read(arguments.text)
    tables.head(f"{english.title} on {english.device}", "sentences", "seconds", "groups")
    for word in arguments.words:
        began = time.perf_counter()
        senses = find_senses(english, corpus, word)
        seconds, sizes = time.perf_counter() - began, np.bincount(senses.groups).tolist()
        tables.row(word, len(senses.quotes), f"{seconds:.1f}", sizes)


if __name__ == "__main__":
    main()
