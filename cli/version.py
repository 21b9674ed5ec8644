"""The release's number. It is looked up late, so that the subcommands start quickly."""

from pathlib import Path


def version() -> str:
    import tomllib
    from importlib import metadata

    try:
        return metadata.version("ethnos-bot")
    except metadata.PackageNotFoundError:  # `python bot.py`, in a checkout that was never installed
        project = (Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8")
        return str(tomllib.loads(project)["project"]["version"])
