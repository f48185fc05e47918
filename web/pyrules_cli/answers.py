"""`pyrules resolve`, `odds`, `roll` and `search`: each question gets one answer, as text or as JSON."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from pyrules import links
from pyrules.errors import NoExactOdds, Refused
from pyrules.links import Link, Roll
from pyrules.wording import dotted, percent


class Answer(NamedTuple):
    lines: list[str]
    data: dict[str, Any]


def resolve(link: str | Link) -> Answer:
    roll = links.resolve(link)
    outcome, says = roll.outcome, links.call_of(link).says
    notice = f"The link says “{says}”, which its dice do not give." if says not in ("", roll.verdict) else ""
    data = outcome.model_dump(mode="json", exclude={"readings", "steps", "tone", "detail"})
    data |= {"verdict": roll.verdict, "dice": outcome.faces, "steps": [step.text for step in outcome.steps]}
    data |= {"link": str(roll.link)} | ({"notice": notice} if notice else {})
    lines = [dotted(roll.label, roll.verdict), notice, _dice(roll), *(f"  {step.text}" for step in outcome.steps)]
    return Answer([*filter(None, lines), str(roll.link)], data)


def odds(link: str) -> Answer:
    question = links.call_of(link).question
    known, worths = question.odds(), question.worths()
    try:
        charts = question.charts()
    except NoExactOdds:  # A mean can be had where the whole distribution cannot.
        charts = []
    lines = [dotted(*known.words()), *(f"  {choice}: {each.words()[0]}" for choice, each in worths.items())]
    for title, bars in charts:
        tallest, width = max(bar.chance for bar in bars), max(len(bar.label) for bar in bars)
        lines += [title, *(f"  {label:>{width}} {percent(p):>4} {'#' * round(30 * p / tallest)}" for label, p in bars)]
    data = known.model_dump(mode="json") | {
        "choices": {choice: each.model_dump(mode="json") for choice, each in worths.items()},
        "charts": {title: dict(bars) for title, bars in charts},
    }
    return Answer([*lines, *filter(None, [question.assumes])], data)


def search(words: str, game: str, most: int) -> Iterator[Answer]:
    from pyrules.reference.library import library
    from pyrules.registry import GAMES

    ids, senses = library().search(words, game)
    if not ids:
        nearest = ", ".join(library().nearest(words))
        print(f"Nothing found.{nearest and f' The nearest terms: {nearest}'}", file=sys.stderr)
    for hit in (library().hit(entry_id, senses) for entry_id in ids[:most]):
        article = hit.article
        data = {"id": article.id, "title": article.entry.title, "game": article.game, "text": hit.text}
        heading = f"{article.entry.title} ({GAMES[article.game]}, {article.chapter})"
        yield Answer([heading, *(f"  {line}" for line in hit.text.splitlines())], data)


def show(answer: Answer, *, as_json: bool) -> None:
    print(json.dumps(answer.data) if as_json else "\n".join(map(printable, answer.lines)), flush=True)


def answer_each(questions: Iterable[Any], answer: Callable[[Any], Answer], *, as_json: bool) -> int:
    """Answers every question, going on past a bad one, and returns the exit status."""
    status = 0
    for question in questions:
        try:
            show(answer(question), as_json=as_json)
        except Refused as error:
            status = 1
            if as_json:
                print(json.dumps({"error": str(error)}), flush=True)
            else:
                print(f"pyrules: {printable(str(error))}", file=sys.stderr)
    return status


def printable(text: str) -> str:
    """A link's text stays text: it cannot send the terminal a control sequence."""
    return "".join(character if character.isprintable() else "\N{REPLACEMENT CHARACTER}" for character in text)


def _dice(roll: Roll) -> str:
    shown = [
        f"{each.die.face} ({each.counts})" if each.counts else str(each.die.face) for each in roll.outcome.readings
    ]
    return f"  Dice: {', '.join(shown)}" if shown else ""
