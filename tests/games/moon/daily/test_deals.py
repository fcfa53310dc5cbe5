"""The deal of a day, and how alike a deal stays after its shuffle."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from moonbox import Match
from moonbox.games.moon.daily.deal import checked_day, code_of_day, day_of, deal_of
from moonbox.games.moon.deal_code import Deal, code_of, read_deal_code
from moonbox.games.moon.rules.deck import SoloDeck
from moonbox.games.moon.second_pass import next_card

MOON = "welcome-to-the-moon"
ALIKE = {"adventure": 2, "shuffle": "alike"}


def test_a_days_deal_never_changes():
    """These are never made anew: friends on different releases must get the same cards."""
    days = [date(2026, 12, 1), date(2027, 1, 1), date(2040, 2, 29)]
    assert [code_of_day(day) for day in days] == ["3D0VR-8JTAD-ZYNQS", "S4E85-X2TAH-V4V1D", "DFXCN-M2TXA-PYP5V"]
    assert [move for _, move in second_pass(0, Random(1))[:4]] == [
        "card 10 plant",
        "card 12 planning",
        "card 15 energy",
        "card 5 energy",
    ]


def test_any_eight_days_have_all_adventures_and_a_code_tells_its_day():
    days = [date(2026, 12, 28) + timedelta(number) for number in range(8)]
    assert sorted(deal_of(day).options["adventure"] for day in days) == list(range(1, 9))
    assert [day_of(read_deal_code(code_of_day(day))) for day in days] == days
    deal = deal_of(days[0])
    assert day_of(Deal({**deal.options, "astra": 1}, deal.seed)) is day_of(Deal(deal.options, 0)) is None


@pytest.mark.parametrize("text", ["2026-02-30", "01.12.2026", "20261201", "", "2026-12-01T10:00", "0000-01-01"])
def test_what_is_no_date_is_refused_with_an_example(text):
    with pytest.raises(ValueError, match="One looks like 2026-12-01"):
        checked_day(text)


def test_no_single_mistyped_digit_turns_a_code_into_another():
    code = code_of_day(date(2027, 1, 1)).replace("-", "")
    for place, right in enumerate(code):
        for digit in set("0123456789ABCDEFGHJKMNPQRSTVWXYZ") - {right}:
            with pytest.raises(ValueError, match="typing mistake"):
                read_deal_code(code[:place] + digit + code[place + 1 :])


def test_a_code_keeps_the_way_of_shuffling():
    for more in ({}, {"shuffle": "alike"}):
        deal = Deal({"adventure": 3, "missions": ["A1", "B2", "C1"], "astra": 5, **more}, 99)
        assert read_deal_code(code_of(deal, solo=True), players=1) == deal


def second_pass(seed, random, other_gifts=(), options=ALIKE):
    """Its cards, for a player who never runs out of room, and who leaves ASTRA the third card but in some turns."""
    match = Match(MOON, 1, options, seed)
    state, sheet, first = match.state, match.state.sheets[0], None
    while not match.is_over:
        first = first or (state.pile.second_pass and len(match.history))
        legal, take = match.legal_moves(0), "take 1 3" if state.turn in other_gifts else "take 1 2"
        match.play(0, take if take in legal else "pass" if "pass" in legal else random.choice(legal))
        sheet.fits, sheet.empty, sheet.claimed = sheet.layout.all_fit, sheet.layout.spaces, 0
    return [step for step in match.history[first:] if step[0] == "chance"]


@pytest.mark.parametrize("other_gifts", [(3,), (1, 5, 9, 14, 20)])
def test_the_second_pass_differs_only_in_one_card_for_each_other_gift(other_gifts):
    def differences(options, seed):
        passes = [second_pass(seed, Random(1), gifts, options) for gifts in ((), other_gifts)]
        return sum(mine != theirs for mine, theirs in zip(*passes, strict=False))

    alike, released = ([differences(options, seed) for seed in range(6)] for options in (ALIKE, {"adventure": 2}))
    assert 0 < max(alike) <= len(other_gifts)
    assert sum(released) > 2 * sum(alike)


def test_the_second_pass_is_a_fair_shuffle_and_goes_on_after_a_card_that_the_seed_did_not_deal():
    deck = SoloDeck()
    deck.shuffled = deck.pile = [4, 0, 2, 0]
    firsts = Counter(next_card(deck, seed) for seed in range(2000))
    assert [firsts[card] / 2000 for card in (0, 2, 4)] == pytest.approx([0.5, 0.25, 0.25], abs=0.04)
    deck.pile = [2]
    assert {next_card(deck, seed) for seed in range(20)} == {2}
