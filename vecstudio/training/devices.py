"""Choosing where to train, and saying so."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

import numba
import numpy as np
import torch

from vecstudio.messages import Message, UserError
from vecstudio.settings import Settings
from vecstudio.training import cost


def best_gpu() -> str | None:
    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else None


def has_bfloat16(device: str) -> bool:
    """Say whether the hardware itself multiplies in bfloat16; emulating it is far slower."""
    if device == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device == "cpu" and "+avx512bf16" in numba.core.codegen.get_host_cpu_features()


def unused_gpu() -> Message | None:
    """Say how to put an NVIDIA card to work, if torch was built without CUDA."""
    if torch.version.cuda is None and shutil.which("nvidia-smi"):
        return Message(
            "This computer has an NVIDIA card, but its torch is a CPU build. To use the card, "
            "install a CUDA build with the command given at pytorch.org/get-started."
        )
    return None


def choose_device(counts: np.ndarray, settings: Settings) -> str:
    cost.gpu = best_gpu()
    if (device := cost.device_for(counts, settings)) in ("cpu", cost.gpu):
        return device
    if settings.device == "cuda" and (reason := unused_gpu()):
        raise UserError("{reason} Until then, set the device to cpu.", reason=reason)
    raise UserError(
        "This computer has no {device} device that torch can use. Set the device to auto or cpu.",
        device=settings.device.upper(),
    )


@contextmanager
def torch_threads(count: int) -> Iterator[None]:
    """Set torch's threads for a while. Left set, they would also bind BERT or a user's own code."""
    before = torch.get_num_threads()
    torch.set_num_threads(count)
    try:
        yield
    finally:
        torch.set_num_threads(before)


def device_name(device: str) -> str:
    return torch.cuda.get_device_name() if device == "cuda" else device
