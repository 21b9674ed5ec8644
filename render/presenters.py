"""Each game's presenter, by the game's name."""

from typing import Any

from render.ethnos.presenter import EthnosPresenter
from render.ethos.presenter import EthosPresenter
from render.presenter import Presenter

PRESENTERS: dict[str, Presenter[Any]] = {"ethnos": EthnosPresenter(), "ethos": EthosPresenter()}
