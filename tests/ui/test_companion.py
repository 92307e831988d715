"""The companion, beside a real deck whose face-down cards only the test knows."""

import json
import re
from random import Random
from urllib.parse import quote

import pytest

from game import advise, deal
from game.coach.sight import Sight
from game.rules.cards import DECK, card_text, make_card
from game.rules.position import replay
from game.ui.advice.plans import percent
from game.ui.core.intents import OpenCompanion, Signal, Tap
from game.ui.core.spots import Spot, pile_count, top_of
from tests.games import WINS
from tests.ui.games import DEAL, LINE, POSITIONS, TO_FINISH, shows
from tests.ui.world import Tab

START = DEAL.start


def text_of(position):
    return str(Sight.of(position))


def at(position, **details):
    return Tab(f"#position={quote(text_of(position))}", **details)


def opened(*buttons, variant="yukon"):
    tab = Tab(DEAL).open_screen("more").use("companion").use(f"companion-variant-{variant}")
    for name in buttons:
        tab.use(name)
    return tab


def tap_in(tab, *cards):
    for rank, suit in map(card_text, cards):
        tab.use(f"rank-{rank}").use(f"suit-{suit}")
    return tab


def type_in(tab, *cards):
    return tab.keys(*"".join(map(card_text, cards)).lower())


def face_up(position):
    return [card for column in Sight.of(position).columns for card in column]


def turned_by(position, move):
    return position.columns[move.source][-move.size - 1] if position.turns_card(move) else None


def play_along(tab, position, line):
    for move in line:
        tab.play(move)
        if (card := turned_by(position, move)) is not None:
            type_in(tab, card)
        position = position.play(move)
    return tab


@pytest.mark.parametrize(("variant", "enter"), [("yukon", tap_in), ("russian", type_in), ("double", type_in)])
def test_a_new_deal_is_entered_card_by_card(variant, enter):
    position = deal(5, variant)
    tab = enter(opened("companion-deal", variant=variant), *face_up(position))
    assert shows(tab, position) and tab.body("hint") is None
    tab.use("Ask the coach").settle()
    chance, plan = advise(position)
    assert (tab.body("mode"), tab.body("variant"), tab.body("hint")) == ("companion", variant, str(plan[0]))
    assert f"Chance {percent(chance)}" in tab.text("notice") and f"Chance {percent(chance)}" in tab.status


@pytest.mark.parametrize(("variant", "made"), [("yukon", 40), ("double", 90)])
def test_a_game_in_progress_is_entered_with_its_foundations_and_face_down_counts(variant, made):
    number, line = WINS[variant]
    position = replay(deal(number, variant), line[:made])[-1]
    tab, sight = opened("companion-arrange", variant=variant), Sight.of(position)
    for cards, down, dealt in zip(sight.columns, sight.hidden, sight.variant.face_down, strict=True):
        assert not tab.find_all("Ask the coach")
        for _ in range(dealt - down):
            tab.use("One face-down card fewer")
        type_in(tab, *cards).use("Next pile")
    assert f"{sum(sight.foundations)} cards still to enter" in tab.panel
    tops = [
        make_card(rank, index // sight.variant.decks) for index, rank in enumerate(sight.foundations) if rank
    ]
    assert shows(tap_in(tab, *reversed(tops)).use("Ask the coach"), position)


def test_used_cards_are_greyed_and_refused():
    sevens = [make_card(7, suit) for suit in range(4)]
    tab = tap_in(opened("companion-deal"), *sevens[:3]).use("rank-7")
    assert [tab.find(f"suit-{suit}").is_enabled for suit in "CDHS"] == [False, False, False, True]
    assert "That cannot be the 7 of hearts" in tab.keys("h").status
    assert tab.keys("s").status.startswith("7 of spades. Column 2: card 4 of 5")
    assert not tab.find("rank-7").is_enabled and "No 7 is left" in tab.keys("7").status
    tab = tab.keys("1", "0", "d").press("restart").use("companion-arrange").keys("5", "c", "PageUp")
    assert tab.use("rank-6").find("suit-D").is_enabled and not tab.find("suit-C").is_enabled


def test_a_wrong_entry_is_undone_erased_or_corrected_in_its_place():
    cards, wrong = face_up(START), START.columns[6][0]
    tab = type_in(opened("companion-deal"), *cards[:5], wrong).press("undo")
    type_in(tab, wrong).use("Erase the card")
    type_in(tab, wrong, *cards[6:]).reloaded()
    assert not shows(tab, START)
    assert "In place of" in tab.click(card_text(wrong)).panel
    assert shows(tap_in(tab, cards[5]).use("Ask the coach"), START)


def test_a_slip_that_shows_only_later_is_corrected_without_losing_the_moves():
    tab, wrong = at(START).play(*LINE[:2]), START.columns[6][0]
    move = next(move for move in POSITIONS[2].moves() if 5 not in (move.source, move.target))
    play_along(type_in(tab, wrong), POSITIONS[2], [move]).use("Correct the cards")
    spot = tab.spot(card_text(wrong))
    type_in(tab.send(Tap(spot), Tap(spot)), turned_by(POSITIONS[1], LINE[1]))
    assert shows(tab.use("Ask the coach"), POSITIONS[2].play(move))


def test_a_turned_card_is_asked_for_and_nothing_moves_meanwhile():
    tab = at(START).play(*LINE[:2]).settle()
    assert tab.panel == tab.status == "Which card turned over in column 6?"
    assert tab.piles()["6"] == [None] * 5 and tab.body("hint") is None
    assert sorted(tab.buttons()) == sorted(
        tab.words.companion_card(card=card) for card in Sight.of(START).unseen()
    )
    before = tab.piles()
    assert tab.play(LINE[2]).piles() == before and "First say which card" in tab.status
    right = card_text(turned_by(POSITIONS[1], LINE[1]))
    tab.use(f"name-{card_text(START.columns[6][0])}").press("undo").reloaded()
    assert shows(tab.use(f"name-{right}"), POSITIONS[2])
    assert shows(tab.press("undo", "undo"), POSITIONS[1])


def test_a_game_is_won_and_not_counted():
    tab = Tab(DEAL).play(LINE[0])
    before = tab.statistics(), tab.record.to_json()
    tab.open_screen("games").submit("position-text", text_of(START))
    play_along(tab, START, TO_FINISH).press("finish")
    assert (tab.body("mode"), tab.body("state")) == ("companion", "won")
    assert shows(tab.use("Back to the game"), POSITIONS[1])
    assert (tab.statistics(), tab.record.to_json()) == before


def test_following_the_companion_is_following_the_coach():
    tab, position = at(START), START
    for _ in range(5):
        for move in advise(position).plan:
            assert tab.settle().body("hint") == str(move)
            card, position = turned_by(position, move), position.play(move)
            tab.use("Make the move")
        assert shows(tab.use(f"name-{card_text(card)}"), position)


def test_it_survives_a_reload_a_visit_to_the_game_and_a_new_table():
    tab = play_along(at(START, language="ru"), START, LINE[:4]).reloaded()
    assert tab.body("mode") == "companion" and shows(tab, POSITIONS[4])
    tab = tab.press("leave").reloaded()
    assert tab.body("mode") == "game" and shows(tab.send(OpenCompanion()), POSITIONS[4])
    tab = tab.press("restart").use("companion-variant-double").reloaded()
    assert tab.body("variant") == "double" and shows(tab.press("undo"), POSITIONS[4])
    assert shows(tab.follow(f"#position={quote(text_of(deal(1)))}").press("undo", "undo"), POSITIONS[3])


def test_a_pasted_position_forgets_its_face_down_cards():
    tab = opened("Paste text").submit("companion-text", "yukon | - | <??>")
    assert "7 columns" in tab.text("dialog")
    assert shows(tab.submit("companion-text", str(START)), START) and tab.body("screen") is None
    assert tab.open_screen("share").find("share-text").attributes["value"] == text_of(START)
    assert not tab.find_all("share-deal")
    assert not re.search("<[^?]", json.dumps(tab.profile.notes("companion")))


def test_a_stopped_worker_is_named():
    tab = at(START).send(Signal.WORKER_FAILED)
    assert "restarting" in tab.status and not tab.find("Make the move").is_enabled
    assert tab.press("hint").settle().body("hint")


@pytest.mark.parametrize(
    "note",
    [7, [], {"steps": 7}, {"steps": [[]]}, {"steps": [["card", "x", 0, 0]], "cursor": -3}]
    + [
        {"steps": [["deal", "", 0, -1], ["card", "3", place, place]], "cursor": "x"}
        for place in (99, None, -5)
    ],
)
def test_a_damaged_note_opens_what_is_good_of_it(note):
    tab = Tab(DEAL)
    tab.profile.note("companion", "table", note)
    assert tab.send(OpenCompanion()).body("mode") == "companion" and tab.buttons()


@pytest.mark.parametrize("seed", range(4))
def test_no_input_makes_a_card_up_or_is_lost_by_a_reload(seed):
    random = Random(seed)
    tab = at(POSITIONS[seed * 9], settings={"mark_movable": True}) if seed else opened("companion-arrange")
    for _ in range(120):
        position, roll = tab.position, random.random()
        controls = [each for each in tab.elements() if "data-on" in each.attributes and each.is_enabled]
        if roll < 0.3 and controls:
            tab.use(random.choice(controls))
        elif roll < 0.55:
            type_in(tab, random.choice(DECK))
        elif roll < 0.7:
            top = top_of(position, random.randrange(pile_count(position)))
            tab.click(Spot(top.pile, random.randint(-1, top.depth)))
        elif roll < 0.85:
            tab.keys(random.choice(["z", "y", "Backspace", "+", "-", "PageDown", "Enter", "ArrowLeft", "l"]))
        elif tab.state.modes.top.is_playable and position.moves():
            tab.play(random.choice(position.moves()))
        tab.send(Signal.CLOSE_SCREEN)
        if tab.body("mode") != "companion":
            tab.send(OpenCompanion())
        cards = [card for pile in tab.piles().values() for card in pile if card]
        assert len(cards) <= len(set(cards)) * tab.position.variant.decks
        assert shows(tab, tab.position)
        columns = zip(tab.position.columns, tab.position.hidden, strict=True)
        assert not any(card in DECK for column, down in columns for card in column[:down])
    assert tab.reloaded().piles() == tab.piles()


def test_two_tabs_take_up_each_others_entries():
    one = opened("companion-deal")
    other = one.beside("#companion=1")
    tap_in(one, *DECK[:2])
    assert "another tab" in other.hear_other_tabs().status and other.piles() == one.piles()
    tap_in(other, DECK[2])
    assert sorted(map(len, Sight.of(one.hear_other_tabs().position).columns))[-2:] == [1, 2]


def test_a_tab_that_has_not_heard_overwrites_no_entry():
    one = opened("companion-deal")
    stale = one.beside("#companion=1")
    entered = tap_in(one, *DECK[:5]).piles()
    tap_in(stale, DECK[20])
    assert one.hear_other_tabs().piles() == stale.hear_other_tabs().piles() == entered
    assert stale.reloaded().piles() == entered


def test_picking_a_card_that_is_in_use_swaps_the_two():
    cards = [card for column in Sight.of(START).columns for card in column]
    mixed = [cards[0], cards[8], *cards[2:8], cards[1], *cards[9:]]
    tab = tap_in(opened("companion-deal"), *mixed).click(card_text(cards[8]))
    assert "swaps with it" in tab.panel
    assert Sight.of(tap_in(tab, cards[1]).position) == Sight.of(tab.reloaded().position) == Sight.of(START)
