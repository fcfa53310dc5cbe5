"""A player's solo games over time, and what they bear out."""
