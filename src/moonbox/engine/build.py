"""Whether the rules run compiled."""

from moonbox.engine import state

IS_COMPILED = not state.__file__.endswith(".py")
