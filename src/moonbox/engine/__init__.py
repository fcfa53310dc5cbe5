"""What all games share: states, matches, records and errors. It knows no game."""
