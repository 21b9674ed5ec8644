"""Each game's presenter and commentator, by the game's name. Nothing else in this layer imports a game."""

from typing import Any

from render.ethnos.presenter import EthnosPresenter
from render.ethnos.text.commentary import EthnosCommentator
from render.ethos.presenter import EthosPresenter
from render.ethos.text.commentary import EthosCommentator
from render.presenter import Presenter
from render.review.commentator import Commentator

PRESENTERS: dict[str, Presenter[Any]] = {"ethnos": EthnosPresenter(), "ethos": EthosPresenter()}
COMMENTATORS: dict[str, Commentator[Any]] = {"ethnos": EthnosCommentator(), "ethos": EthosCommentator()}
