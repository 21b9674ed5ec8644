"""Each game's commentator, by the game's name."""

from typing import Any

from render.ethnos.text.commentary import EthnosCommentator
from render.ethos.text.commentary import EthosCommentator
from render.review.commentator import Commentator

COMMENTATORS: dict[str, Commentator[Any]] = {"ethnos": EthnosCommentator(), "ethos": EthosCommentator()}
