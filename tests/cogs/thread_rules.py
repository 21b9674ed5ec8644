"""What Discord does with threads and voice channels, and simcord does not."""

from simcord.backend import errors
from simcord.backend.errors import BackendError
from simcord.backend.models import channel as channel_model
from simcord.enums import ChannelType

ANNOUNCEMENTS, ANNOUNCEMENT_THREAD = 5, 10


def teach(backend, monkeypatch):
    monkeypatch.setattr(channel_model, "THREAD_TYPES", (*channel_model.THREAD_TYPES, ANNOUNCEMENT_THREAD))
    require, create = backend.require_permissions, backend.create_thread

    def require_permissions(guild_id, user_id, channel_id, *names):
        channel = backend.get_channel(channel_id) if channel_id else None
        if channel and channel.is_thread and "manage_channels" in names:
            # Whoever opened a thread may rename and archive it.
            names = () if channel.owner_id == user_id else ("manage_threads",)
        if channel and channel.type in (ChannelType.VOICE, ChannelType.STAGE_VOICE):
            try:
                require(guild_id, user_id, channel_id, "connect")
            except BackendError as error:
                raise errors.missing_access() from error
        require(guild_id, user_id, channel_id, *names)
        if "send_messages_in_threads" in names and channel.is_thread:
            if channel.thread_metadata.locked:
                raise BackendError(403, 160005, "Thread is locked")
            if channel.thread_metadata.archived:
                backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})

    def create_thread(parent_id, *args, **more):
        announcements = backend.get_channel(parent_id).type == ANNOUNCEMENTS
        if announcements != (more.get("type") == ANNOUNCEMENT_THREAD):
            raise BackendError(400, 50035, "Invalid Form Body")
        return create(parent_id, *args, **more)

    backend.require_permissions, backend.create_thread = require_permissions, create_thread
