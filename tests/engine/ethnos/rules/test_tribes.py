import pytest

from engine.errors import IllegalAction
from engine.ethnos.rules import events as saw
from engine.ethnos.rules.cards import COLOURS
from tests.engine.ethnos.positions import both_rule_sets, of_tribe, position


def lead(tribe, size, rules="reference", players=3, **given):
    """The position after seat 0 plays its whole hand: so many cards of the tribe, with a red leader."""
    game = position(players, rules, hand=of_tribe(tribe, size), **given)
    game.play(f"band {of_tribe(tribe, size)}")
    return game


@both_rule_sets
@pytest.mark.parametrize(
    "follower", ["centaur", "dwarf", "elf", "giant", "merfolk", "orc", "troll", "wizard"]
)
def test_only_the_leaders_ability_applies(rules, follower):
    band = f"red wingfolk, red wingfolk, red {follower}, red {follower}"
    game = position(rules=rules, hand=f"{band}, blue wingfolk")
    banded, discarded = game.play(f"band {band}")
    assert (banded.glory, discarded.cards, game.decision) == (6, ("blue wingfolk",), (1, "turn"))


@both_rule_sets
class TestCentaur:
    def test_placing_a_marker_allows_another_band_with_its_own_marker_and_ability(self, rules):
        game = position(rules=rules, hand="red centaur, 2 blue wizard, green orc")
        game.play("band red centaur")
        assert (game.decision, game.board.face_up) == ((0, "centaur"), [])
        game.play("band 2 blue wizard")
        assert (game.markers("blue"), game.board.face_up, len(game.hand())) == ([1, 0], ["green orc"], 2)
        assert (game.decision, game.board.turn) == ((1, "turn"), 1)

    def test_centaurs_chain(self, rules):
        game = position(rules=rules, hand="red centaur, blue centaur, green dwarf")
        game.play("band red centaur", "band blue centaur", "band green dwarf")
        assert [game.markers(colour)[0] for colour in ("red", "blue", "green")] == [1, 1, 1]

    def test_the_second_band_may_be_declined_but_not_swapped_for_a_recruit(self, rules):
        game = position(rules=rules, hand="red centaur, green orc")
        game.play("band red centaur")
        assert game.legal() == ["pass", "band green orc"]
        game.play("pass")
        assert (game.board.face_up, game.decision) == (["green orc"], (1, "turn"))

    @pytest.mark.parametrize("given", [{"markers": {"red": [1, 0]}}, {"supply": [0, 25]}])
    def test_no_marker_means_no_second_band(self, rules, given):
        game = position(rules=rules, hand="red centaur, green orc", **given)
        game.play("band red centaur")
        assert game.decision == (1, "turn")

    def test_nothing_is_asked_without_a_legal_band(self, rules):
        game = position(rules=rules, hand="red centaur" + ", skeleton" * (rules == "published"))
        game.play("band red centaur")
        assert game.decision == (1, "turn")


@both_rule_sets
class TestDwarf:
    @pytest.mark.parametrize(("size", "glory"), [(1, 1), (3, 6), (5, 15), (6, 15)])
    def test_the_band_scores_as_one_larger(self, rules, size, glory):
        assert lead("dwarf", size, rules).end_age()["bands"] == [glory, 0, 0]

    def test_the_size_test_is_unchanged(self, rules):
        assert lead("dwarf", 2, rules, markers={"red": [2, 0, 0]}).markers("red") == [2, 0, 0]


class TestElf:
    def asked(self, rules):
        game = position(rules=rules, hand="2 red elf, blue orc, green orc, grey orc")
        game.play("band 2 red elf")
        assert game.decision == (0, "keep")
        return game

    @both_rule_sets
    def test_kept_cards_stay_secret_and_the_rest_are_discarded(self, rules):
        game = self.asked(rules)
        assert game.play("keep blue orc, grey orc") == [saw.Kept(0, 2), saw.Discarded(0, ("green orc",))]
        assert (game.hand(), game.decision) == (["blue orc", "grey orc"], (1, "turn"))

    @both_rule_sets
    def test_no_more_than_the_bands_size_is_kept(self, rules):
        with pytest.raises(IllegalAction, match="2 of your cards, not 3"):
            self.asked(rules).play("keep blue orc, green orc, grey orc")

    @pytest.mark.parametrize(("move", "kept"), [("keep none", []), ("keep blue orc", ["blue orc"])])
    def test_only_the_published_rules_allow_fewer(self, move, kept):
        with pytest.raises(IllegalAction, match="exactly 2"):
            self.asked("reference").play(move)
        game = self.asked("published")
        game.play(move)
        assert game.hand() == kept

    @both_rule_sets
    def test_few_enough_cards_are_all_kept_with_no_question(self, rules):
        game = position(rules=rules, hand="2 red elf, 2 blue orc")
        game.play("band 2 red elf")
        assert (game.hand(), game.decision) == (["blue orc"] * 2, (1, "turn"))


@both_rule_sets
class TestGiant:
    def test_the_largest_giant_band_earns_two_glory_now_and_the_token(self, rules):
        game = lead("giant", 3, rules, bands={1: ["2 grey giant", of_tribe("dwarf", 5)]}, giant=1)
        assert (game.board.glory, game.board.giant) == ([2, 0, 0], 0)

    @pytest.mark.parametrize("holder", [0, 1])
    def test_equalling_an_earlier_band_is_not_enough_even_your_own(self, rules, holder):
        game = lead("giant", 2, rules, bands={holder: ["2 grey giant"]}, giant=holder)
        assert (game.board.glory, game.board.giant) == ([0, 0, 0], holder)

    def test_beating_your_own_band_earns_two_more(self, rules):
        assert lead("giant", 2, rules, bands={0: ["grey giant"]}, giant=0).board.glory == [2, 0, 0]

    @pytest.mark.parametrize(
        ("players", "age", "glory"), [(3, 1, 2), (3, 2, 5), (4, 1, 2), (4, 2, 4), (4, 3, 6)]
    )
    def test_the_token_scores_by_age_and_is_returned(self, rules, players, age, glory):
        game = lead("giant", 1, rules, players, age=age)
        assert game.end_age()["giant"] == [glory] + [0] * (players - 1)
        assert game.board.giant is None


@both_rule_sets
class TestHalfling:
    def test_a_leader_places_no_marker_but_scores(self, rules):
        game = lead("halfling", 6, rules)
        assert (game.markers("red"), game.end_age()["bands"]) == ([0, 0, 0], [15, 0, 0])

    def test_followers_count_towards_the_size_test(self, rules):
        game = position(rules=rules, hand="red dwarf, red halfling", markers={"red": [1, 0]})
        game.play("band red dwarf, red halfling")
        assert game.markers("red") == [2, 0]


@both_rule_sets
class TestMerfolk:
    def test_the_band_advances_by_its_size(self, rules):
        game = lead("merfolk", 3, rules, merfolk=[3, 0, 0])
        assert (game.board.merfolk, game.markers("red"), game.decision) == ([6, 0, 0], [1, 0, 0], (1, "turn"))

    @pytest.mark.parametrize("symbol", [3, 7, 12, 18])
    def test_a_symbol_gives_a_marker_anywhere_with_no_size_test(self, rules, symbol):
        game = lead("merfolk", 1, rules, merfolk=[symbol - 1, 0, 0], markers={"blue": [9, 0, 0]})
        game.play("place blue")
        assert (game.markers("blue"), game.decision) == ([10, 0, 0], (1, "turn"))

    def test_each_symbol_passed_is_a_move_and_the_discard_comes_last(self, rules):
        game = position(rules=rules, hand=of_tribe("merfolk", 6) + ", grey orc", merfolk=[2, 0])
        game.play(f"band {of_tribe('merfolk', 6)}", "place blue")
        assert (game.decision, game.board.face_up) == ((0, "place"), [])
        game.play("place blue")
        assert (game.markers("blue"), game.board.face_up) == ([2, 0], ["grey orc"])

    def test_the_track_stops_at_18_and_its_last_symbol_pays_once(self, rules):
        game = lead("merfolk", 5, rules, merfolk=[16, 0, 0])
        assert (game.board.merfolk[0], game.decision, game.board.owed) == (18, (0, "place"), 1)
        game = lead("merfolk", 5, rules, merfolk=[18, 0, 0])
        assert (game.board.merfolk[0], game.decision) == (18, (1, "turn"))

    def test_nothing_is_asked_once_the_supply_is_empty(self, rules):
        assert lead("merfolk", 3, rules, supply=[1, 24, 24]).decision == (1, "turn")
        game = lead("merfolk", 7, rules, supply=[2, 24, 24])
        game.play("place blue")
        assert (game.decision, game.board.supply[0]) == ((1, "turn"), 0)

    @pytest.mark.parametrize(
        ("spaces", "age", "glory"),
        [([2, 5, 0], 1, [0, 1, 0]), ([2, 5, 0], 2, [1, 3, 0]), ([2, 5, 1, 9], 3, [1, 2, 0, 4])],
    )
    def test_the_track_scores_as_a_kingdom_and_is_never_reset(self, rules, spaces, age, glory):
        game = position(len(spaces), rules, tribes="merfolk", merfolk=list(spaces), age=age)
        assert (game.end_age()["merfolk"], game.board.merfolk) == (glory, spaces)

    def test_nobody_scores_a_track_on_which_nobody_has_moved(self, rules):
        assert position(3, rules, tribes="merfolk", age=2).end_age()["merfolk"] == [0, 0, 0]


@pytest.mark.parametrize(
    ("tribe", "rules"), [("wingfolk", "reference"), ("wingfolk", "published"), ("minotaur", "reference")]
)
class TestNamingAKingdom:
    @pytest.mark.parametrize(("there", "after"), [(1, 2), (2, 2)])
    def test_the_size_test_applies_in_the_named_kingdom(self, tribe, rules, there, after):
        game = position(3, rules, hand=f"2 red {tribe}", markers={"blue": [there, 0, 0]})
        game.play(f"band 2 red {tribe} to blue")
        assert (game.markers("blue"), game.markers("red")) == ([after, 0, 0], [0, 0, 0])

    def test_it_is_the_leaders_own_unless_another_is_named(self, tribe, rules):
        assert lead(tribe, 1, rules).markers("red") == [1, 0, 0]


@pytest.mark.parametrize(("tribe", "rules"), [("dwarf", "reference"), ("minotaur", "published")])
@pytest.mark.parametrize("kingdom", ["blue", "red"])
def test_other_leaders_name_no_kingdom(tribe, rules, kingdom):
    with pytest.raises(IllegalAction, match="cannot name a kingdom"):
        position(rules=rules, hand=f"red {tribe}").play(f"band red {tribe} to {kingdom}")


@pytest.mark.parametrize(("there", "after"), [(2, 3), (3, 3)])
def test_a_published_minotaur_counts_as_one_larger_for_the_size_test_only(there, after):
    game = lead("minotaur", 2, "published", markers={"red": [there, 0, 0]})
    assert (game.markers("red")[0], game.end_age()["bands"][0]) == (after, 1)


@both_rule_sets
class TestOrc:
    def test_the_horde_space_of_the_leaders_colour_is_filled_marker_or_not(self, rules):
        game = lead("orc", 3, rules, markers={"red": [3, 0, 0]})
        assert (game.board.hordes[0], game.board.supply[0]) == (("red",), 21)

    @pytest.mark.parametrize("horde", [("red",), COLOURS])
    def test_a_filled_space_takes_no_more(self, rules, horde):
        game = lead("orc", 1, rules, hordes=[horde, (), ()])
        assert (game.board.hordes[0], game.board.supply[0]) == (horde, 24 - len(horde))

    def test_the_kingdom_gets_the_last_marker(self, rules):
        game = lead("orc", 1, rules, supply=[1, 25, 25])
        assert (game.markers("red")[0], game.board.hordes[0]) == (1, ())


class TestSkeleton:
    @pytest.mark.parametrize(
        ("band", "glory"),
        [(of_tribe("skeleton", 3), 15), ("red orc, red skeleton", 3), ("red dwarf, red skeleton", 6)],
    )
    def test_in_the_reference_rules_each_counts_twice_for_band_glory(self, band, glory):
        assert position(hand=band).play(f"band {band}")[0].glory == glory

    def test_in_the_reference_rules_they_lead_and_count_once_for_the_size_test(self):
        assert lead("skeleton", 2, markers={"red": [1, 0, 0]}).markers("red")[0] == 2
        assert lead("skeleton", 2, markers={"red": [2, 0, 0]}).markers("red")[0] == 2

    def test_in_the_reference_rules_they_are_not_wild(self):
        with pytest.raises(IllegalAction, match="one tribe"):
            position(hand="red orc, blue skeleton").play("band red orc, blue skeleton")

    @pytest.mark.parametrize("follower", ["blue wizard", "red orc"])
    def test_wild_ones_join_any_band_and_count_for_all_but_glory(self, follower):
        band = f"red wizard, {follower}, 2 skeleton"
        game = position(2, "published", hand=band, markers={"red": [3, 0]})
        game.play(f"band {band}")
        assert (game.markers("red"), len(game.hand()), game.end_age()["bands"]) == ([4, 0], 4, [1, 0])

    def test_wild_ones_never_lead(self):
        with pytest.raises(IllegalAction, match="cannot lead"):
            position(2, "published", hand="skeleton, red orc").play("band skeleton, red orc")

    def test_ten_wild_ones_can_only_be_discarded(self):
        game = position(2, "published", hand="10 skeleton", face_up="red orc")
        assert game.legal() == ["discard"]
        game.play("discard")
        assert (game.hand(), game.board.face_up.count("skeleton"), game.decision) == ([], 10, (1, "turn"))

    @pytest.mark.parametrize("hand", ["9 skeleton", "9 skeleton, red orc"])
    def test_no_other_hand_is_discarded(self, hand):
        with pytest.raises(IllegalAction, match="Only a full hand"):
            position(2, "published", hand=hand).play("discard")


class TestTroll:
    @pytest.mark.parametrize(("age", "size"), [(1, 4), (2, 5), (3, 6)])
    def test_a_reference_token_needs_a_larger_band_in_each_age(self, age, size):
        assert len(lead("troll", size, players=4, age=age).board.trolls[0]) == 1
        assert lead("troll", size - 1, players=4, age=age).board.trolls[0] == ()

    @both_rule_sets
    def test_there_are_six_tokens(self, rules):
        assert lead("troll", 6, rules, trolls=[(), (1, 2, 3, 4, 5), ()]).board.trolls[0] == (6,)
        assert lead("troll", 6, rules, trolls=[(), (1, 2, 3, 4, 5), (6,)]).board.trolls[0] == ()

    def test_reference_tokens_are_kept_and_score_two_each_at_the_games_end(self):
        game = position(tribes="troll", trolls=[(1, 2), (3,)])
        assert "trolls" not in game.end_age()
        assert (game.end_age()["trolls"], game.board.glory) == ([4, 2], [4, 2])

    @pytest.mark.parametrize(
        ("size", "taken", "token"), [(4, (), (4,)), (4, (3, 4), (2,)), (1, (1,), ()), (8, (), (6,))]
    )
    def test_a_published_band_takes_the_highest_free_token_within_its_size(self, size, taken, token):
        assert lead("troll", size, "published", trolls=[(), taken, ()]).board.trolls[0] == token

    @pytest.mark.parametrize(
        ("rules", "trolls", "glory"),
        [
            ("published", [(5,), (2, 4), ()], [0, 1, 0]),
            ("published", [(5,), (2, 3), ()], [1, 0, 0]),
            ("published", [(), (), (6,)], [0, 0, 0]),
            ("reference", [(1,), (), ()], [0, 0, 0]),
        ],
    )
    def test_published_ties_go_to_the_higher_total_then_the_highest_token(self, rules, trolls, glory):
        tied = {"markers": {"red": [2, 2, 1]}, "tokens": {"red": [1, 9]}, "merfolk": [2, 2, 1]}
        scores = position(3, rules, tribes="troll, merfolk", trolls=list(trolls), **tied).end_age()
        assert scores["red"] == scores["merfolk"] == glory

    @pytest.mark.parametrize("age", [1, 2])
    def test_published_tokens_score_nothing_and_are_returned(self, age):
        game = position(2, "published", tribes="troll", trolls=[(6,), ()], age=age)
        game.end_age()
        assert (game.board.glory, game.board.trolls) == ([0, 0], [(), ()])


@both_rule_sets
class TestWizard:
    def test_the_hand_is_discarded_and_then_the_bands_size_is_drawn(self, rules):
        game = position(rules=rules, hand="2 red wizard, blue orc", deck="grey elf, dragon, red elf")
        game.play("band 2 red wizard")
        assert (game.hand(), game.board.face_up) == (["red elf", "grey elf"], ["blue orc"])

    def test_the_third_dragon_ends_the_age_in_the_middle_of_the_draw(self, rules):
        game = lead("wizard", 3, rules, deck="grey elf, dragon", dragons=2)
        assert saw.Drew(0, 1) in game.events
        assert (game.scores()["bands"], game.board.age, game.board.ended_by) == ([3, 0, 0], 2, 0)
