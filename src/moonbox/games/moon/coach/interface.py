"""The functions that the `Coach` protocol asks for."""

from moonbox.games.moon.coach.advice import best_line
from moonbox.games.moon.coach.hints import hint_for as hint
from moonbox.games.moon.coach.review import begin_review, review_further
from moonbox.games.moon.coach.review_picture import review_data, review_picture
from moonbox.games.moon.coach.review_text import review_text

__all__ = ["begin_review", "best_line", "hint", "review_data", "review_further", "review_picture", "review_text"]
