"""The subcommands that need no Discord. Each module's `add_commands` adds its own to the parser."""

__all__: list[str] = []
