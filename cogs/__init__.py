"""Discord: commands, components and delivery."""

__all__: list[str] = []
