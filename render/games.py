"""What shows and words each game, by the game's name. Nothing else in this layer imports a game."""

from typing import Any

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

PRESENTERS: dict[str, Presenter[Any]] = {"ethnos": EthnosPresenter(), "ethos": EthosPresenter()}
COMMENTATORS: dict[str, Commentator[Any]] = {"ethnos": EthnosCommentator(), "ethos": EthosCommentator()}
SUMMARISERS: dict[str, Summariser[Any]] = {"ethnos": EthnosSummariser(), "ethos": EthosSummariser()}
EMOJIS = [*SEAT_EMOJIS, *ETHOS_EMOJIS, *ETHNOS_EMOJIS]
