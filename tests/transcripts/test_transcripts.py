from difflib import unified_diff

import pytest

from tests.transcripts.record import FOLDER, record
from tests.transcripts.scripts import SCRIPTS


@pytest.mark.parametrize("name", SCRIPTS)
async def test_the_bot_says_what_its_transcript_shows(name):
    said = (await record(name)).splitlines()
    kept = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    if diff := "\n".join(unified_diff(kept, said, f"{name}.txt", "now", lineterm="")):
        advice = "If this change is meant, run `python -m tests.transcripts.record` and commit the result."
        pytest.fail(f"{diff}\n\n{advice}", pytrace=False)
