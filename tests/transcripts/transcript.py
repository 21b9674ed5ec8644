"""Acts in the simulated server, and writes down what each step did to the bot's messages."""

import hashlib
import io
import re
from contextlib import contextmanager
from datetime import UTC, datetime
from difflib import ndiff

from PIL import Image

from tests.cogs.server import answer, components

STYLES = {1: "primary", 2: "", 3: "success", 4: "danger", 5: "link"}


def controls(message, action, *ending):
    """Found and ordered by custom_id, so that a new label or layout does not change the game."""
    ids = sorted(item["custom_id"] for item in components(message) if "custom_id" in item)
    tail = "".join(f"|{part}" for part in ending)
    return [each for each in ids if each.startswith(f"{action}|") and each.endswith(tail)]


def values(message, custom_id):
    (control,) = (item for item in components(message) if item.get("custom_id") == custom_id)
    return sorted(option["value"] for option in control.get("options", []))


def _words(*parts):
    return " ".join(str(part) for part in parts if part)


def _label(item):
    return _words((item.get("emoji") or {}).get("name"), item.get("label"))


def _control_lines(item):
    off = item.get("disabled") and "disabled"
    if item["type"] == 2:
        yield _words(f"[{_label(item)}]", item.get("custom_id") or item["url"], STYLES[item["style"]], off)
        return
    count = f"pick {item.get('min_values', 1)}-{item.get('max_values', 1)}"
    yield _words(f"[{item.get('placeholder')} ▾]", item["custom_id"], count, off)
    for option in item.get("options", []):
        hint = option.get("description") and f"({option['description']})"
        yield "  " + _words("●" if option.get("default") else "○", _label(option), hint, "=", option["value"])


def _fields(value, path):
    """Any JSON, with a line for each line of each value."""
    if isinstance(value, dict | list):
        for key, each in sorted(value.items()) if isinstance(value, dict) else enumerate(value):
            yield from _fields(each, f"{path}.{key}")
    elif "\n" in str(value):
        yield from (f"{path}:", *(f"│ {line}" for line in value.splitlines()))
    elif value is not None:
        yield f"{path}: {value}"


class Transcript:
    """A full one has every step and each file's hash. A readable one is abridged, and has no hashes."""

    def __init__(self, server, full):
        self.server, self.full = server, full
        self._backend = server.env.backend
        self._lines, self._last_step = [], []
        self._abridging = False
        self._numbers = {}  # by message id
        self._written = {}  # each message's place and lines, as last written down
        self._posted = []  # every version of a public message in this step, in order
        self._files = {}  # each attachment's line, by its id
        self._backend.subscribers.append(self._hear)

    def text(self):
        names = {user.id: user.name for user in self._backend.users.values()}
        names |= {channel.id: channel.name or "DM" for channel in self._backend.channels.values()}
        names |= {self.server.guild.id: "server", **{id: f"m{n}" for id, n in self._numbers.items()}}
        text = "\n".join(line.rstrip() for line in self._lines).strip() + "\n"
        text = re.sub(r"\b\d{18,19}\b", lambda found: names.get(int(found[0]), "ID"), text)
        return re.sub(r"(?<=<t:)\d+", lambda t: f"{datetime.fromtimestamp(int(t[0]), UTC):%b %d %H:%M}", text)

    def heading(self, title):
        self._lines += ["", "", f"=== {title} ==="]

    @contextmanager
    def abridged(self, summary, keep_last=False):
        """Steps that only a full transcript shows, except perhaps for the last."""
        self._lines += ["", f"... {summary} ..."]
        self._abridging = not self.full
        yield
        if self._abridging and keep_last:
            self._lines += self._last_step
        self._abridging = False

    async def say(self, member, command, channel=None, **options):
        result = await member.slash(channel or self.server.channel, command, **options)
        typed = (f"{k}:{v[0] if isinstance(v, tuple) else getattr(v, 'name', v)}" for k, v in options.items())
        self.step(_words(f"{member.name}: /{command}", *typed, channel and f"in #{channel.name}"), result)
        return answer(result)

    async def press(self, member, message, action, *ending):
        return await self.use(member, message, controls(message, action, *ending)[0])

    async def pick(self, member, message, action, *picked):
        return await self.use(member, message, controls(message, action)[0], *picked)

    async def use(self, member, message, custom_id, *picked):
        if picked:
            result = await member.select(message, list(picked), custom_id=custom_id)
        else:
            result = await member.click(message, custom_id=custom_id)
        shown = ", ".join(getattr(value, "name", value) for value in picked)
        self.step(f"{member.name}: {custom_id}" + f" = {shown}" * bool(picked), result)
        return result if result.modal else answer(result)

    async def submit(self, member, form, **fields):
        result = await member.submit_modal(form, fields)
        self.step(f"{member.name}: submits {fields}", result)
        return answer(result)

    async def wait(self, hours):
        await self.server.env.advance_time(hours * 3600)
        self.step(f"{hours} hours pass")

    def newest(self, action, channel=None):
        """The newest public message with such a control."""
        return next(m for m in reversed(self.server.messages(channel)) if controls(m, action))

    def step(self, what, result=None):
        """Write down an action and what followed from it.

        A reply, and the posts of different channels, race one another. So changes are grouped by channel,
        and a private message is read only once the bot is idle.
        """
        now = {m.id: m for channel in self._backend.messages.values() for m in channel.values()}
        now = {id: self._read(m) for id, m in now.items() if m.author_id == self._backend.bot_user.id}
        changes = [*self._posted, *now.items(), *((id, None) for id in self._written if id not in now)]
        places = {id: version[0] for id, version in [*self._written.items(), *changes] if version}
        self._posted = []
        lines = ["", f"> {what}", *(f"  {line}" for line in _fields(result and result.modal, "form"))]
        for id, version in sorted(changes, key=lambda change: places[change[0]]):
            lines += self._change(id, version)
        self._last_step = lines
        if not self._abridging:
            self._lines += lines

    def _hear(self, event, payload):
        if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            message = self._backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            if not message.is_ephemeral and message.author_id == self._backend.bot_user.id:
                self._posted.append((message.id, self._read(message)))

    def _change(self, id, version):
        old = self._written.get(id)
        if version == old:
            return []
        number = self._numbers.setdefault(id, len(self._numbers) + 1)
        # Numbers would all shift with one new message, which would swamp a diff.
        name = (version or old)[0] + f" m{number}" * self.full
        if version is None:
            del self._written[id]
            return [f"  {name}, deleted: {old[1][0][:60]}"]
        self._written[id] = version
        if old is None or self.full:
            return [f"  {name}, {'edited' if old else 'sent'}:", *(f"    {line}" for line in version[1])]
        added = [f"    {line[2:]}" for line in ndiff(old[1], version[1]) if line.startswith("+")]
        kept = len(version[1]) - len(added)
        return [f"  {name}, edited, keeping {kept} of {len(old[1])} lines" + ":" * bool(added), *added]

    def _read(self, message):
        place = f"#{self._backend.channels[message.channel_id].name or 'DM'}"
        if message.is_ephemeral:
            place = f"only for {message.interaction_metadata['user']['id']}"
        lines = (message.content or "").splitlines()
        if message.ping_user_ids:
            lines.append(_words("(pings", *message.ping_user_ids, message.flags & 4096 and "silently") + ")")
        for embed in message.embeds:
            lines += _fields({key: embed[key] for key in embed.keys() - {"type", "flags"}}, "embed")
        for attachment in message.attachments:
            if attachment["id"] not in self._files:
                self._files[attachment["id"]] = self._file_line(attachment)
            lines.append(self._files[attachment["id"]])
        for number, row in enumerate(message.components, 1):
            lines += (f"{number} {line}" for item in row["components"] for line in _control_lines(item))
        return place, lines

    def _file_line(self, attachment):
        content = self._backend.cdn.get(attachment["url"])
        picture = attachment["content_type"].startswith("image/")
        size = picture and "×".join(map(str, Image.open(io.BytesIO(content)).size))
        digest = self.full and hashlib.sha256(content).hexdigest()[:16]
        return _words(f"<{_words(attachment['filename'], size, digest)}>", attachment["description"])
