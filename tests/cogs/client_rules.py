"""What a message must be like for Discord to take it, and for every reader's client to show it."""

import re


def problems(body):
    content = body.get("content") or ""
    embedded = "\n".join(embed.get("description", "") for embed in body.get("embeds") or [])
    controls = [control for row in body.get("components") or [] for control in row.get("components", [])]
    pinged = {str(user) for user in (body.get("allowed_mentions") or {}).get("users") or []}
    if any(control.get("min_values") == 0 and control.get("required") for control in controls):
        yield "a menu that allows no choice is marked as required, which Discord has refused"
    if embedded and not any(control.get("custom_id", "").startswith("as-text|") for control in controls):
        yield "an embed is hidden from anyone with link previews off"
    if set(re.findall(r"<@!?(\d+)>", content)) - pinged or re.search(r"<@!?\d+>", embedded):
        yield "a mention that does not ping can show as a raw id"
