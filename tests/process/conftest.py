import pytest

from tests.process.host import Host


@pytest.fixture
async def host(tmp_path):
    """Not yet booted."""
    async with Host(tmp_path) as host:
        yield host
        assert host.discord.violations == []
