"""The shapes of all that crosses the wire: `requests`, `answers`, and the socket's `messages`."""
