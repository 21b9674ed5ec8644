"""Chance that follows from a secret seed, and is the same on every machine and version of Python."""

from collections.abc import Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

T = TypeVar("T")


def _digest(seed: bytes, label: str, position: int) -> bytes:
    return sha256(seed + f":{label}:{position}".encode()).digest()


def shuffled(items: Sequence[T], seed: bytes, label: str) -> list[T]:
    """`items`, sorted on SHA-256 of the seed, the label and each one's position."""
    order = sorted(range(len(items)), key=lambda position: _digest(seed, label, position))
    return [items[position] for position in order]


def derived_seed(seed: bytes, label: str, position: int = 0) -> bytes:
    """A further 128-bit seed, which tells nothing about the one that it comes from."""
    return _digest(seed, label, position)[:16]


def generator(seed: bytes, label: str, position: int = 0) -> Random:
    """A generator for a computer player's choices. Never use one for a deal."""
    return Random(derived_seed(seed, label, position))
