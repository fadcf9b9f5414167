"""Reads, answers, plays and reviews every game in Spanish and Hindi, and looks for English."""

import json
import re
from random import Random
from urllib.parse import urlencode

import pytest

from games import catalog
from tests.pages import Page
from tests.visitors import Visitor

pytestmark = pytest.mark.django_db
SPOKEN = ("aria-label", "alt", "title", "placeholder", "data-legal", "data-which", "data-cancel")
#: Any three Latin letters that are not a move. In Spanish, words that only English has.
ENGLISH = {
    "hi": re.compile(r"\b(?![KQRBN][a-h]?x?[a-h]\d|[a-h]x[a-h]\d)[A-Za-z]{3,}\b"),
    "es": re.compile(
        r"(?i)\b(the|you|your|and|is|are|it|of|to|with|from|on|in|for|not|this|that|moves?|moved"
        r"|turn|wins?|roll|game|play|board|black|white|blue|green|yellow|north|south|king|square"
        r"|point|pit|seeds?|store|home|empty|easy|medium|strong|computer|step|back|next|hint)\b"
    ),
}
#: Names, room codes and notation, and the words that Chess's letters stand for.
NAMES = re.compile(
    r"English|Español|PGN|PDN|FEN|SHA|Esc|Enter|https?\S*|\b[A-Z0-9]{6}\b|bar/|/off|\(king\)"
    r"|Chutes and Ladders"
)


#: A race cannot be given up.
NEAR_THE_END = {
    "ludo": "red=50,53,57,57 yellow=20,55,57,57 turn=red",
    "snakes-and-ladders": "red=88 blue=70 turn=red",
}


def words_of(page):
    """All that a reader sees or hears, but for notation and what is marked as another language."""
    html = re.sub(r"(?s)<(script|code|textarea|pre)\b.*?</\1>", " ", page.html)
    found = [Page(html.replace("<", " <")).text, *page.values("content", name="description")]
    found += [value for name in SPOKEN for value in page.values(name)]
    for scene in filter(None, page.values("data-scene")):
        found += [f"{beat['headline']} {beat['text']}" for beat in json.loads(scene)["beats"]]
    return " ".join(found)


class Reader(Visitor):
    def __init__(self, code):
        super().__init__()
        self.code, self.english = code, set()

    def open(self, path, data=None):
        super().open(path, data)
        assert self.path.startswith(f"/{self.code}/")
        words = NAMES.sub("", words_of(self.page))
        for found in ENGLISH[self.code].finditer(words):
            self.english.add(words[max(0, found.start() - 20) : found.end() + 20])
        return self


@pytest.mark.parametrize("code", ENGLISH)
def test_the_pages_of_the_site(code):
    reader = Reader(code)
    for path in ("", "about", "feedback", "my/progress", "my/offline", "join?code=X", "no/such/x"):
        reader.open(f"/{code}/{path}")
    host = reader.open(f"/{code}/ludo/online").send()
    assert reader.english | Reader(code).open(host.path).send(action="join").english == set()
    assert Reader(code).open(f"/{code}/").english == set()
    assert ENGLISH[code].search(words_of(Visitor().open("/").page))


@pytest.mark.parametrize("code", ENGLISH)
@pytest.mark.parametrize(
    "slug",
    [
        each if each == "ludo" else pytest.param(each, marks=pytest.mark.slow)
        for each in catalog.GAMES
    ],
)
def test_a_game_is_read_answered_played_and_reviewed(code, slug):
    reader, random, game = Reader(code), Random(slug), f"/{code}/{slug}"
    lessons = [path for path in reader.open(game).page.values("href") if "/tutorial" in path]
    for path in ("rules", "print", "online", "first-game", "analysis", "analysis/set-up"):
        reader.open(f"{game}/{path}")
    verdicts = set()
    for lesson in sorted(set(lessons)):
        for form in re.findall(
            r'(?s)<form class="exercise".*?</form>', reader.open(lesson).page.html
        ):
            page = Page(form)
            answers = page.values("value", name="answer") or page.values("value")[-9:]
            for answer in random.sample(answers, min(6 if len(answers) < 7 else 2, len(answers))):
                fields = page.fields | {"answer": answer, "misses": random.randrange(2)}
                reply = Page(reader.client.get(lesson, fields, headers={"HX-Request": "true"}))
                reader.english |= set(ENGLISH[code].findall(NAMES.sub("", words_of(reply))))
                verdicts |= set(reply.values("data-verdict"))
    assert {"right", "wrong"} <= verdicts
    for level in (1, 3):
        puzzle = reader.open(f"{game}/practice?level={level}").path
        for answer in reader.page.values("value", name="answer")[:3]:
            reader.open(f"{puzzle}?answer={answer}&misses=1&hint=2")

    position = NEAR_THE_END.get(slug, "")
    match = reader.open(f"{game}/local?{urlencode({'position': position})}").send().path
    reader.send(action="nonsense")
    for number in range(400 if position else 40):
        moves = [each for each in reader.page.actions if each not in ("undo", "resign", "draw")]
        if "rematch" in moves:
            break
        reader.send(action=random.choice(moves))
        if number % 10 == 3:
            reader.open(f"{match}?hint=1")
    if "resign" in reader.page.actions:
        reader.send(action="resign")
    reader.open(f"{match}/replay/5")
    if catalog.coach(catalog.get(slug)).gives_reviews:
        reader.review(f"{match}/review").open(f"{match}/review?show=answer")
        assert reader.page.values("data-review") == ["done"]
    assert reader.english == set()


@pytest.mark.parametrize(
    ("code", "question", "place"),
    [
        ("es", "es obligatorio comer en las damas", "checkers/rules#quick-answers_must-i-jump"),
        ("es", "ajedrez como mueve el peon", "chess/rules#quick-answers_how-does-a-pawn-move"),
        ("es", "quien empieza en el molino", "nine-mens-morris/rules#quick-answers_who-goes-first"),
        ("hi", "शतरंज में घोड़ा कैसे चलता है", "chess/rules#quick-answers_how-does-a-knight-move"),
        ("hi", "ludo me kitni goti hoti hai", "_how-many-tokens-does-each-player-have"),
        (
            "hi",
            "saanp seedhi kaun pehle chalega",
            "snakes-and-ladders/rules#quick-answers_who-goes-first",
        ),
    ],
)
def test_the_search_answers_in_that_language(code, question, place):
    reader = Reader(code).open(f"/{code}/search?q={question}")
    links = [link for link in reader.page.values("href") if "#" in link]
    assert [link for link in links[:3] if link.startswith(f"/{code}/") and link.endswith(place)]
