"""`moonbox simulate`: many games between computer players, and what came of them."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from moonbox.cli.replay import AsJson
from moonbox.cli.setting import BoardFile, Options, Players, game_argument, options_from
from moonbox.engine.errors import BadSetup, Reason

INTERRUPTED = 130  # What shells report for Ctrl-C.

Bots = Annotated[
    str,
    typer.Option(
        metavar="LEVEL[,LEVEL...]",
        help="One for all seats, or one for each: random, easy, normal, expert, master, or your own as module:name.",
    ),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Repeats a run.", show_default="a fresh one")]
Workers = Annotated[int | None, typer.Option(metavar="N", help="How many processes.", show_default="all cores")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
Duel = Annotated[bool, typer.Option("--duel", help="Let each bot play every seat on each deal, and count by bot.")]
Report = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write an HTML page of plots.")]


def simulate(
    game: Annotated[str, game_argument()],
    players: Players = None,
    option: Options = None,
    bots: Bots = "random",
    games: Annotated[int, typer.Option(metavar="N", help="How many games.")] = 1000,
    seed: Seed = None,
    board: BoardFile = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    duel: Duel = False,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    report: Report = None,
) -> None:
    """Let computer players play many games, and show who wins, the scores, and how the games end."""
    from moonbox import analysis
    from moonbox.analysis.extras import require
    from moonbox.analysis.simulation import tables

    if as_json and as_csv:
        raise BadSetup(Reason("Choose either --json or --csv."))
    if report:
        require("matplotlib", extra="plot")
        _check_writable(report := report.expanduser())
    data = analysis.read_board(board) if board else None
    try:
        with _progress_bar(games) as progress:
            result = analysis.simulate(
                game,
                players,
                options_from(option),
                bots=bots,
                games=games,
                seed=seed,
                board=data,
                workers=workers,
                scheduler=scheduler,
                duel=duel,
                progress=progress,
            )
    except analysis.Interrupted as interruption:
        result = interruption.result
        print(f"moonbox: Interrupted after {result['games']:,} of {games:,} games.", file=sys.stderr)

    if as_json:
        print(json.dumps(result))
    elif as_csv:
        print(tables.as_csv(result), end="")
    else:
        _print_tables(result)
    if report:
        from moonbox.analysis.simulation.report import page

        report.write_text(page(result), encoding="utf-8")
    if result["interrupted"]:
        raise typer.Exit(INTERRUPTED)


def _check_writable(file: Path) -> None:
    """Before the games are played, not after."""
    is_new = not file.exists()
    file.open("a").close()
    if is_new:
        file.unlink()


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn())
    # No thread of its own and no streams of its own, since the workers may be forked from this process.
    bar = Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("", total=games)
    with bar:
        yield lambda played: bar.update(task, completed=played, refresh=True)


def _print_tables(result: dict[str, Any]) -> None:
    from moonbox.analysis.simulation import tables

    print(f"{result['game']}: {tables.heading(result)}")
    for table in tables.tables(result).values():
        rows = [[table.title, *table.head[1:]], *([f"  {name}", *cells] for name, *cells in table.rows)]
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        print()
        for name, *cells in rows:
            print(name.ljust(first), *map(str.rjust, cells, widths), sep="   ")
        if table.note:
            print(f"  {table.note}")
