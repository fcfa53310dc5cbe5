"""Puts the subcommands together, and turns every refusal into one line on standard error."""

import io
import sys
from importlib import metadata
from typing import Annotated, NoReturn

import typer

from moonbox.cli import backup, board, odds, replay, restore, review, serve, simulate, site, tables
from moonbox.engine.build import IS_COMPILED
from moonbox.engine.errors import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(site.site)
app.command()(tables.tables)
app.command()(backup.backup)
app.command()(restore.restore)
app.command()(replay.replay)
app.command()(review.review)
app.command()(simulate.simulate)
app.command()(odds.odds)
app.command()(board.board)


def show_version(wanted: bool) -> None:
    if wanted:
        rules = "compiled" if IS_COMPILED else "plain Python"
        print(f"moonbox {metadata.version('moonbox')} ({rules})")
        raise typer.Exit


@app.callback()
def moonbox(
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, help="Show the version, and whether it is compiled.")
    ] = False,
) -> None:
    """Four board games in the browser. Without a command, `moonbox` is `moonbox serve`."""


def fail(message: str, status: int = 1) -> NoReturn:
    print(f"moonbox: {' '.join(message.split())}", file=sys.stderr)
    sys.exit(status)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # As on standard error: not every terminal has "Ł" or "−".
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")):
        arguments = ["serve", *arguments]
    try:
        sys.exit(app(arguments, prog_name="moonbox", standalone_mode=False))
    except Refusal as refusal:
        fail(str(refusal))
    except typer.TyperException as error:
        fail(f"{error.format_message()} See moonbox --help.", status=2)
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
