"""The `moonbox` command. Each subcommand is a module here, and imports what is heavy only when it runs."""

from moonbox.cli.app import main

__all__ = ["main"]
