"""Weights find their features by name."""

import json
import re
from collections import Counter
from importlib import resources

import pytest

from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.bot.forecast import Forecaster
from moonbox.games.moon.bot.weighted_sum import Recorder, WeightedSum
from moonbox.games.moon.bot.weights import WeightsMismatch, bind, feature_names, fitted_weights, forecaster_for
from tests.games.moon.bot.test_forecasts import every_table, offered_cards

DOME = 5


def stored(adventure, solo=True, measure="standing"):
    return json.loads(ADVENTURES[adventure].fitted_file("weights", solo).read_bytes())[measure]


def forecast(state, weights):
    return Forecaster(state, 0, weights).to_come(state.sheets[0])


@every_table
@pytest.mark.parametrize("measure", ["standing", "total"])
def test_the_order_of_the_file_does_not_change_a_forecast(adventure, players, measure):
    state, solo = offered_cards(adventure, players, turn=4).state, players == 1
    backwards = dict(reversed(stored(adventure, solo, measure).items()))
    shipped = fitted_weights(adventure, solo, measure)
    assert forecast(state, bind(backwards, feature_names(adventure, solo))) == forecast(state, shipped)


def test_the_order_of_the_code_does_not_change_a_forecast():
    state = offered_cards(DOME, 1, turn=4).state
    sheet, features = state.sheets[0], forecaster_for(state, 0).features

    def described(terms, parts):
        terms.begin(features.turns_left(sheet))
        for part in parts:
            part(sheet, terms)
        return terms

    def weights_for(parts):
        names = described(Recorder(), parts).names
        return bind({name: rows for name, rows in stored(DOME).items() if name in names}, names)

    usual, swapped = (
        [features.describe_room, features.describe_zones],
        [features.describe_zones, features.describe_room],
    )
    before = described(WeightedSum(weights_for(usual)), usual).result()
    assert described(WeightedSum(weights_for(swapped)), swapped).result() == pytest.approx(before)
    assert described(WeightedSum(weights_for(usual)), swapped).result() != pytest.approx(before)


@pytest.mark.parametrize(
    ("dropped", "added", "message"),
    [
        ("gaps", {}, "the feature 'gaps' has no weight"),
        (None, {"luck": [[1, 2, 3, 4]]}, "the weight 'luck' has no feature"),
        ("gaps", {"holes": [[1, 2, 3, 4]]}, "the feature 'gaps' has no weight; the weight 'holes' has no feature"),
        (None, {"errors": [[1, 2, 3, 4]]}, "'errors' must be a table of 2 by 4 weights"),
        (None, {"errors": [[1, 2, 3, 4]] * 3}, "'errors' must be a table of 2 by 4 weights"),
        (None, {"gaps": [[1, 2, 3]]}, "'gaps' must be a table of 1 by 4 weights"),
    ],
)
def test_weights_that_do_not_match_the_features_are_refused_by_name(dropped, added, message):
    named = {name: rows for name, rows in stored(DOME).items() if name != dropped} | added
    with pytest.raises(WeightsMismatch, match=f"^{message}$"):
        bind(named, feature_names(DOME, solo=True))


def test_a_refusal_names_the_file(monkeypatch):
    monkeypatch.setattr(ADVENTURES[DOME], "fitted_file", ADVENTURES[1].fitted_file)
    with pytest.raises(WeightsMismatch, match=r"launch.weights-solo\.json, under 'total': the feature"):
        fitted_weights.__wrapped__(DOME, True, "total")


@pytest.mark.parametrize("adventure", ADVENTURES)
def test_no_two_lines_add_a_feature_of_the_same_name(adventure):
    """They would become rows of one table, which only their order tells apart."""
    modules = [each.__module__ for each in ADVENTURES[adventure].features.__mro__ if "moonbox" in each.__module__]
    files = [resources.files(module.rpartition(".")[0]) / f"{module.rpartition('.')[2]}.py" for module in modules]
    names = Counter(name for file in files for name in re.findall(r'terms\.\w+\(\s*"(.+?)"', file.read_text("utf-8")))
    assert set(names) >= {name.rpartition(": ")[2] for name in stored(adventure)}
    assert [name for name, lines in names.items() if lines > 1] == []
