"""What a host is told about a login. tests/process/ has the real process."""

import ssl
from unittest.mock import Mock

import aiohttp
import discord
import pytest

from cogs.runtime import hosting
from cogs.runtime.client import EthnosBot

OWNER = {"id": "1", "username": "host", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "1", "name": "bot", "description": "", "icon": None, "owner": OWNER, "verify_key": ""}


async def test_a_certificate_failure_names_its_usual_cause(tmp_path, monkeypatch):
    async def login(bot, token):
        cause = ssl.SSLCertVerificationError(1, "unable to get local issuer certificate")
        raise aiohttp.ClientConnectorCertificateError(Mock(), cause)

    monkeypatch.setattr(EthnosBot, "login", login)
    with pytest.raises(hosting.Unreachable, match=r"local issuer.*Install Certificates\.command"):
        await hosting._log_in(EthnosBot(tmp_path / "bot.db"), "token", tmp_path / "bot.db")


@pytest.mark.parametrize(
    ("public", "scopes", "warned"),
    [
        (True, ["applications.commands"], True),
        (True, ["applications.commands", "bot"], False),
        (True, None, False),
        (False, ["applications.commands"], False),
    ],
)
def test_install_settings_that_leave_out_the_bot_get_a_warning(caplog, public, scopes, warned):
    install = {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}} if scopes else {}
    settings = {
        "bot_public": public,
        "bot_require_code_grant": False,
        "integration_types_config": {"0": install},
    }
    hosting._check_install_settings(discord.AppInfo(Mock(), APPLICATION | settings))
    assert bool(caplog.records) == warned
