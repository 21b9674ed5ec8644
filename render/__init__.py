"""Views as pictures and as text. The wording that players read lives here."""

__all__: list[str] = []
