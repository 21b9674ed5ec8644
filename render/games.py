"""What shows and words each game, by the game's name. Nothing else in this layer imports a game."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from engine.language import Language
from render.drawing.emojis import SEAT_EMOJIS
from render.ethnos.pictures.emojis import EMOJIS as ETHNOS_EMOJIS
from render.ethnos.presenter import EthnosPresenter
from render.ethnos.text.commentary import EthnosCommentator
from render.ethnos.text.summary import EthnosSummariser
from render.ethos.pictures.emojis import EMOJIS as ETHOS_EMOJIS
from render.ethos.presenter import EthosPresenter
from render.ethos.text.commentary import EthosCommentator
from render.ethos.text.summary import EthosSummariser
from render.presenter import Presenter
from render.review.commentator import Commentator
from render.summariser import Summariser

T = TypeVar("T")
ForLanguage: TypeAlias = Callable[[Language], T]

PRESENTERS: dict[str, ForLanguage[Presenter[Any]]] = {"ethnos": EthnosPresenter, "ethos": EthosPresenter}
COMMENTATORS: dict[str, ForLanguage[Commentator[Any]]] = {
    "ethnos": EthnosCommentator,
    "ethos": EthosCommentator,
}
SUMMARISERS: dict[str, ForLanguage[Summariser[Any]]] = {"ethnos": EthnosSummariser, "ethos": EthosSummariser}
EMOJIS = [*SEAT_EMOJIS, *ETHOS_EMOJIS, *ETHNOS_EMOJIS]
