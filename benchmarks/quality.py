"""Neighbours with no setting touched: ours beside gensim's default CBOW and Skip-gram.

python -m benchmarks.quality MEN_FILE TEXT...      (a TEXT may be a folder, read as one corpus)
"""

import argparse
from pathlib import Path

import numpy as np
import regex

from benchmarks import tables
from benchmarks.runs import scores, standard_sets, timed_run
from vecstudio.corpus import Corpus, read, read_groups
from vecstudio.files import bundled
from vecstudio.settings import Settings
from vecstudio.vectors import Vectors, evaluate

SHARED_COUNT = 5
"""gensim's minimum count. Every side is asked about the words seen this often, and no others."""


def is_chinese(corpus: Corpus) -> bool:
    return bool(regex.match(r"\p{Han}", corpus.words[0]))


def own_kind(vectors: Vectors, corpus: Corpus) -> float:
    """How often one of a grouped word's top five neighbours has the same group."""
    groups = read_groups(
        bundled("resources") / f"groups/{'zh' if is_chinese(corpus) else 'en'}.tsv"
    )
    common = corpus.words[: np.count_nonzero(corpus.counts >= SHARED_COUNT)]
    shares = []
    for word in filter(groups.__contains__, common):
        near = vectors.nearest(vectors[word], 5, [vectors.index[word]]) if word in vectors else []
        shares.append(sum(groups.get(other.word) == groups[word] for other in near) / 5)
    return float(np.mean(shares))


def measures(vectors: Vectors, corpus: Corpus, men: Path) -> list[float]:
    """Own kind, MEN, and on a text large enough for them, analogies and WordSim-353."""
    found = [own_kind(vectors, corpus)]
    if not is_chinese(corpus):
        common = int(np.count_nonzero(corpus.counts >= SHARED_COUNT))
        found.append(evaluate(vectors, men, limit=common).whole.score or 0)
        if len(corpus.ids) > 1_000_000:
            found += scores(vectors, standard_sets())
    return found


def gensim_default(corpus: Corpus, skipgram: bool) -> Vectors:
    from gensim.models import Word2Vec

    sentences = [corpus.sentence_words(number) for number in range(len(corpus.starts) - 1)]
    model = Word2Vec(sentences, sg=skipgram)
    return Vectors(model.wv.index_to_key, model.wv.vectors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("men", type=Path)
    parser.add_argument("texts", type=Path, nargs="+")
    arguments = parser.parse_args()
    print("Each cell is ours / gensim CBOW / gensim Skip-gram.")
    titles = "own kind", "MEN", "analogies", "WordSim"
    tables.head("corpus", "words", *titles, "own kind × better", "our time")
    for path in arguments.texts:
        corpus = read([path])
        run, seconds = timed_run(corpus, Settings())
        sides = run.vectors(), gensim_default(corpus, False), gensim_default(corpus, True)
        table = np.array([measures(vectors, corpus, arguments.men) for vectors in sides]).T
        cells = [" / ".join(f"{value:.2f}" for value in row) for row in table]
        cells += [""] * (4 - len(cells))
        gain = table[0, 0] / table[0, 1:].max()
        tables.row(path.stem, f"{len(corpus.ids):,}", *cells, f"{gain:.1f}", f"{seconds:.1f} s")


if __name__ == "__main__":
    main()
