"""The deal of the day, and any other deal as a link."""
