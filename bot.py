"""ethnos-bot: the entry point."""

import sys
from collections.abc import Sequence

from cli import backups, doctor, games, replay, review, seating, serve, settings, simulate
from cli.output import say
from cli.usage import DONE, REFUSED, WRONG_USAGE, Parser, UsageError
from cli.version import version
from engine.errors import Refusal

__all__ = ["main"]


def _parser() -> Parser:
    parser = Parser(prog="ethnos-bot", description="Play Ethnos and Ethos in Discord.")
    parser.add_argument("--version", action="store_true", help="print the release's number")
    settings.add_flags(parser, *settings.FLAGS)
    parser.set_defaults(run=serve.run_or_demo, reads=())
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for module in (serve, simulate, replay, review, games, seating, backups, doctor):
        module.add_commands(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        if arguments.version:
            say(f"ethnos-bot {version()}")
            return DONE
        settings.refuse_unread(arguments)
        return int(arguments.run(arguments))
    except (Refusal, UsageError) as error:
        print(error, file=sys.stderr)
        return REFUSED if isinstance(error, Refusal) else WRONG_USAGE


if __name__ == "__main__":
    sys.exit(main())
