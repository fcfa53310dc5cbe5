"""Seats, keys, drafts and storage. It knows no HTTP."""
