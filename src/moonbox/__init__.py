"""Four board games on one exact rules engine. `Match` is the way in."""

from moonbox import bots
from moonbox.engine import registry
from moonbox.engine.errors import IllegalMove
from moonbox.engine.match import Match
from moonbox.games.moon.campaign import Campaign

__all__ = ["Campaign", "IllegalMove", "Match", "bots"]

registry.register("paul-and-the-moon", package="paul")
registry.register("unicorn-glitterluck", package="unicorn")
registry.register("sleeping-grump", package="grump")
registry.register("welcome-to-the-moon", package="moon")
