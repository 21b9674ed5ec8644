import pytest
from arabic_reshaper.letters import LETTERS_ARABIC

import bot
from engine.players import Name
from render.drawing import fonts, names, prose, scripts
from render.drawing.fonts import can_draw, line_mask
from render.drawing.scripts import SCRIPTS, as_written, installed

NAMES = ["山田たろう", "김민준", "王小明", "محمد"]
with_fonts = pytest.mark.skipif(not all(map(installed, SCRIPTS)), reason="needs the Noto fonts")


@pytest.fixture
def no_fonts(monkeypatch):
    def forget():
        for cached in (can_draw, fonts._advance, names.drawable, prose.legible):
            cached.cache_clear()

    for module in (fonts, scripts):
        monkeypatch.setattr(module, "installed", lambda script: None)
    forget()
    yield
    forget()


@pytest.mark.parametrize(
    ("text", "glyphs"),
    [
        ("Ada (2)", "Ada (2)"),
        ("محمد", "\ufeaa\ufee4\ufea4\ufee3"),  # final dal, medial meem, medial hah, initial meem
        ("لا", "\ufefb"),
        ("لا (12)…", "…(12) \ufefb"),
        ("Ada لا", "Ada \ufefb"),
    ],
)
def test_arabic_is_joined_and_runs_from_the_right(text, glyphs):
    assert as_written(text) == glyphs


@with_fonts
def test_arabic_is_drawn_joined():
    joined = line_mask("ببب", "text", 60, 15)
    left, _, right, _ = joined.getbbox()
    assert all(joined.getprojection()[0][left:right])
    assert joined.width < line_mask("ب", "text", 60, 0).width * 3


@with_fonts
def test_no_form_of_an_arabic_letter_is_a_box():
    forms = [form for letter, each in LETTERS_ARABIC.items() if can_draw(letter) for form in each if form]
    assert len(forms) > 200 and all(map(can_draw, forms))


@with_fonts
@pytest.mark.parametrize("name", NAMES)
def test_with_the_fonts_a_name_is_kept(name):
    assert names.drawable(Name(f"🎲 {name}", "account"), 0) == prose.legible(name) == name
    assert not prose.loses_letters(name)


@pytest.mark.parametrize("name", NAMES)
def test_without_them_it_gives_way(name, no_fonts):
    assert names.drawable(Name(name, "account"), 0) == "account"
    assert prose.legible(name, "Unit") == "Unit" and prose.loses_letters(name)


def test_doctor_says_what_to_install(no_fonts, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bot.main(["doctor", "--db", "bot.db"])
    warnings = [line for line in capsys.readouterr().out.splitlines() if line.startswith("warning  Fonts")]
    assert [line.split()[-1] for line in warnings] == ["fonts-noto-cjk).", "fonts-noto-core)."]
