"""Every training choice, with its range and meaning. The form, flags and files come from here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from typing import Any

from vecstudio.messages import Message, UserError

MODELS = {
    "nnlm": Message("NNLM"),
    "cbow": Message("CBOW"),
    "skipgram": Message("Skip-gram"),
    "glove": Message("GloVe"),
}
OBJECTIVES = {
    "softmax": Message("Full softmax"),
    "hierarchical": Message("Hierarchical softmax"),
    "negative": Message("Negative sampling"),
    "nce": Message("NCE"),
    "sampled": Message("Sampled softmax"),
}
PREDICTING = ("nnlm", "cbow", "skipgram")
SAMPLING = ("negative", "nce", "sampled")


@dataclass(frozen=True)
class Spec:
    """What one setting means, which values it takes, and which runs it affects."""

    label: Message
    meaning: Message
    kind: type
    limits: tuple[float, float] = (0, 0)
    choices: Mapping[str, Message] = field(default_factory=dict)
    models: tuple[str, ...] = tuple(MODELS)
    objectives: tuple[str, ...] = tuple(OBJECTIVES)

    def checked(self, value: Any) -> Any:
        """Return `value` as a plain Python value, or say which values are allowed."""
        low, high = self.limits
        given = {"setting": self.label, "value": value, "low": low, "high": high}
        if self.kind is str:
            if isinstance(value, str) and value in self.choices:
                return value
            raise UserError(
                "{setting} must be one of {choices}, not {value}.",
                choices=", ".join(self.choices),
                **given,
            )
        if self.kind is bool:
            if isinstance(value, bool):
                return value
            raise UserError("{setting} must be true or false, not {value}.", **given)
        number: type = Integral if self.kind is int else Real
        numeric = isinstance(value, number) and not isinstance(value, bool)
        if numeric and low <= value <= high:
            return self.kind(value)
        if self.kind is int:
            raise UserError(
                "{setting} must be a whole number from {low:,} to {high:,}, not {value}.", **given
            )
        raise UserError("{setting} must be from {low:g} to {high:g}, not {value}.", **given)


def _setting(default: Any, label: Message, meaning: Message, kind: type, **rest: Any) -> Any:
    return field(default=default, metadata={"spec": Spec(label, meaning, kind, **rest)})


@dataclass(frozen=True, kw_only=True)
class Settings:
    """How to train. A field left as None gets its suggested value for the corpus and model."""

    model: str = _setting(
        "cbow",
        Message("Model"),
        Message("What is predicted from what: the next word, the middle word or its surroundings."),
        str,
        choices=MODELS,
    )
    objective: str = _setting(
        "negative",
        Message("Objective"),
        Message("The softmax variant: how a guess is scored without visiting every word."),
        str,
        choices=OBJECTIVES,
        models=PREDICTING,
    )
    dim: int = _setting(
        None,
        Message("Dimensions"),
        Message("How many numbers stand for each word; more of them need more text."),
        int,
        limits=(1, 2048),
    )
    window: int = _setting(
        None,
        Message("Window"),
        Message("How many words to a side are context: few group by kind, many by topic."),
        int,
        limits=(1, 50),
    )
    epochs: int = _setting(
        None,
        Message("Epochs"),
        Message("How many times training goes through the whole text."),
        int,
        limits=(1, 100_000),
    )
    lr: float = _setting(
        None,
        Message("Learning rate"),
        Message("How far an example moves the weights; it then falls, except in textbook mode."),
        float,
        limits=(1e-6, 1000),
    )
    negatives: int = _setting(
        None,
        Message("Noise words"),
        Message("How many random words each real word is told apart from."),
        int,
        limits=(1, 256),
        models=PREDICTING,
        objectives=SAMPLING,
    )
    subsample: float = _setting(
        None,
        Message("Subsampling"),
        Message("Words commoner than this share of the text are often skipped; 0 skips none."),
        float,
        limits=(0, 1),
        models=("cbow", "skipgram"),
    )
    min_count: int = _setting(
        None,
        Message("Minimum count"),
        Message("Words seen fewer times than this are left out of the vocabulary."),
        int,
        limits=(1, 1_000_000),
    )
    hidden: int = _setting(
        None,
        Message("Hidden units"),
        Message("The width of the tanh layer between NNLM's word vectors and its prediction."),
        int,
        limits=(1, 4096),
        models=("nnlm",),
    )
    pooling: str = _setting(
        "mean",
        Message("Pooling"),
        Message("How CBOW joins the vectors of its context words into one."),
        str,
        choices={"mean": Message("Mean"), "sum": Message("Sum")},
        models=("cbow",),
    )
    x_max: float = _setting(
        None,
        Message("Count cap"),
        Message("GloVe's x_max: pairs seen together less often than this weigh less in the loss."),
        float,
        limits=(0.1, 10_000),
        models=("glove",),
    )
    centre: bool = _setting(
        None,
        Message("Centre the vectors"),
        Message("Subtract the mean vector, so that what all words share does not hide the rest."),
        bool,
    )
    textbook: bool = _setting(
        False,
        Message("Textbook mode"),
        Message("No shortcuts: one example a step in text order, to check by hand or by tutorial."),
        bool,
    )
    seed: int = _setting(
        1,
        Message("Seed"),
        Message("Fixes every random draw: the same seed on one thread gives the same vectors."),
        int,
        limits=(0, 2**31 - 1),
    )
    threads: int = _setting(
        None,
        Message("Threads"),
        Message("How many CPU cores train at once; only one thread repeats exactly."),
        int,
        limits=(1, 256),
    )
    device: str = _setting(
        "auto",
        Message("Device"),
        Message("Where to train; auto takes a GPU when that is faster for the job."),
        str,
        choices={
            "auto": Message("Automatic"),
            "cpu": Message("CPU"),
            "cuda": Message("NVIDIA GPU (CUDA)"),
            "mps": Message("Apple GPU (MPS)"),
        },
    )
    engine: str = _setting(
        "auto",
        Message("Engine"),
        Message("Auto takes a tuned kernel where there is one; torch runs the plain definition."),
        str,
        choices={"auto": Message("Automatic"), "torch": Message("torch")},
    )

    def __post_init__(self) -> None:
        for each in fields(self):
            value = getattr(self, each.name)
            if value is not None or each.default is not None:
                object.__setattr__(self, each.name, SPECS[each.name].checked(value))

    def applies(self, name: str) -> bool:
        """Say whether the setting `name` has any effect on this model and objective."""
        return self.model in SPECS[name].models and self.objective in SPECS[name].objectives

    @property
    def title(self) -> Message:
        """Name the model and, where it has one, the objective."""
        if not self.applies("objective"):
            return MODELS[self.model]
        return Message(
            "{model} · {objective}", model=MODELS[self.model], objective=OBJECTIVES[self.objective]
        )


SPECS: dict[str, Spec] = {each.name: each.metadata["spec"] for each in fields(Settings)}
