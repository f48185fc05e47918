"""The `pyrules` command. Each subcommand imports only what it needs, so a roll starts quickly."""

import io
import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import quote

from pyrules.errors import Refused
from pyrules.registry import GAMES, PATHS

EXAMPLES = """examples:
  pyrules serve
  pyrules roll 3d6+2
  pyrules roll infinity/test tn=12 focus=2 difficulty=2
  pyrules resolve '#/revolution/skill?skill=50&traits=1&dice=70'
  pyrules odds infinity/damage base=1 cd=5 soak=2
  pyrules search on fire"""
LINK_HELP = (
    "a whole URL, its fragment, or a path and then name=value words; - reads one link a line from standard input"
)


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8-sig" if stream is sys.stdin else None, errors="replace")
    options = _parser().parse_args(argv)
    try:
        return options.run(options) or 0
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python complains again as it exits.
        return 0
    except (Refused, OSError) as error:
        print(f"pyrules: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="pyrules",
        description="Dice, boards and rules for Infinity (2d20) and Revolution D100.",
        epilog=EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(run: Callable[[Namespace], int | None], summary: str, epilog: str = "") -> ArgumentParser:
        made = commands.add_parser(run.__name__, help=summary, description=f"{summary.capitalize()}.", epilog=epilog)
        made.set_defaults(run=run)
        return made

    paths = f"Paths: {', '.join(PATHS)}."
    serving = command(serve, "build the site if needed, and serve it")
    serving.add_argument("--host", help="listen on this address, and print a QR code of it (default: loopback only)")
    serving.add_argument("--port", type=int, default=8000, help="0 picks a free one (default: %(default)s)")
    building = command(build, "write the static site into a folder")
    building.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or holding an earlier build")
    rolling = command(roll, "roll dice, or make a game's roll", paths)
    rolling.add_argument(
        "words",
        metavar="WHAT",
        nargs="+",
        help="dice such as 4d6dl1 (after -- if they start with a minus), or a path and fields",
    )
    resolving = command(resolve, "show the roll in a link, rolling it if it has no dice", paths)
    reckoning = command(odds, "show the exact odds of a link's roll", paths)
    for each in (resolving, reckoning):
        each.add_argument("words", metavar="LINK", nargs="+", help=LINK_HELP)
    searching = command(search, "search the rules of both games")
    searching.add_argument("words", metavar="WORDS", nargs="+")
    searching.add_argument("--game", choices=GAMES, default="", help="search only this game")
    searching.add_argument("--most", type=int, default=5, metavar="N", help="hits to show (default: %(default)s)")
    checking = command(check, "list the NPCs that a spreadsheet would import")
    checking.add_argument("file", metavar="FILE", type=Path, help="Infinity NPCs as UTF-8 CSV, up to 1 MB")
    for each in (rolling, resolving, reckoning, searching, checking):
        each.add_argument("--json", action="store_true", help="print one JSON object a line")
    return parser


def serve(options: Namespace) -> None:
    from pyrules_cli import serving

    serving.serve(options.host, options.port)


def build(options: Namespace) -> None:
    from pyrules_cli.site import build as site

    site.build(options.folder)
    print(f"Wrote the site to {options.folder}")


def roll(options: Namespace) -> int:
    from pyrules.links import Link
    from pyrules_cli import answers

    is_link = "/" in options.words[0] or options.words[0] == "dice"
    questions = _links(options.words) if is_link else [Link("dice", {"expr": " ".join(options.words)})]
    return answers.answer_each(questions, answers.resolve, as_json=options.json)


def resolve(options: Namespace) -> int:
    from pyrules_cli import answers

    return answers.answer_each(_links(options.words), answers.resolve, as_json=options.json)


def odds(options: Namespace) -> int:
    from pyrules_cli import answers

    return answers.answer_each(_links(options.words), answers.odds, as_json=options.json)


def search(options: Namespace) -> None:
    from pyrules_cli import answers

    for answer in answers.search(" ".join(options.words), options.game, max(1, options.most)):
        answers.show(answer, as_json=options.json)


def check(options: Namespace) -> int:
    from pyrules_cli import checking

    return checking.check(options.file, as_json=options.json)


def _links(words: list[str]) -> Iterable[str]:
    if words == ["-"]:
        return (line for line in sys.stdin if line.strip())
    link, *fields = words
    query = "&".join(quote(field, safe="=") for field in fields)
    return [f"{link}{'&' if '?' in link else '?'}{query}" if fields else link]
