"""The games' words, in a made-up language that has no Latin letters."""

import pickle
import re
from itertools import islice
from random import Random

import pytest
from django.utils import translation

from games import catalog, display
from games.checkers.phrases import Phrases as CheckersPhrases
from games.engine.coach import Advice
from games.engine.diagram import Diagram
from games.engine.errors import RuleError
from games.phrasing import Names, Phrasebook
from tutorials.translating import interface

#: Three letters, unless they are the notation of a Chess move.
ENGLISH = re.compile(r"\b(?![KQRBN][a-h]?x?[a-h]\d|[a-h]x[a-h]\d)[A-Za-z]{3}")


def foreign(text):
    """Each letter outside a placeholder becomes a Cyrillic one."""
    parts = re.split(r"(%\(\w+\)s|%s)", text)
    parts[::2] = [re.sub("[A-Za-z]", lambda m: chr(ord(m[0]) + 975), part) for part in parts[::2]]
    return "".join(parts)


@pytest.fixture(scope="module")
def locale(tmp_path_factory):
    file = interface.catalog("eo", {})
    for entry in file:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: foreign(entry.msgid), 1: foreign(entry.msgid_plural)}
        else:
            entry.msgstr = foreign(entry.msgid)
    folder = tmp_path_factory.mktemp("locale")
    (folder / "eo/LC_MESSAGES").mkdir(parents=True)
    file.save_as_mofile(str(folder / "eo/LC_MESSAGES/django.mo"))
    return folder


@pytest.fixture
def abroad(settings, locale):
    settings.LOCALE_PATHS = [locale]
    with translation.override("eo"):
        yield


def random_plies(game):
    random, state = Random(1), game.start()
    while actions := game.actions(state):
        yield (ply := game.play(state, random.choice(actions)))
        state = ply.after


def refusal(slug, position):
    with pytest.raises(RuleError) as caught:
        catalog.get(slug).parse(position)
    # Errors come back from the processes that think.
    return display.refusal(pickle.loads(pickle.dumps(caught.value))).messages[0]


@pytest.mark.parametrize("slug", catalog.GAMES)
def test_no_english_is_left_in_a_games_words(slug, abroad):
    game, names = catalog.get(slug), Names()
    phrases = catalog.phrases(game)
    said = [phrases.spot(place) for side in game.seats for place in game.places(side)]
    said += [words for _pattern, words in phrases.spoken()]
    said += re.findall(r">([^<]+)</text>", display.definitions([game]))
    if not game.is_race:
        said += [phrases.why(Advice("", key), names) for key in phrases.reasons]
    for ply in islice(random_plies(game), 300):
        said += [
            phrases.story([ply], names),
            phrases.teach([ply], names),
            phrases.line([ply, ply]),
            phrases.standing(ply.after, ply.color),
            phrases.diagram(Diagram(game, ply.after), names),
            *phrases.squares(ply.after, ply.color).values(),
        ]
    assert len(said) > 100
    assert [words for words in said if ENGLISH.search(words)] == []


def test_a_board_has_each_readers_words(abroad):
    game = catalog.get("mancala")
    for language, word in (("eo", foreign("store")), ("en", "store"), ("eo", foreign("SOUTH"))):
        with translation.override(language):
            assert f">{word}<" in display.definitions([game])
            assert f">{word}<" in display.draw_alone(Diagram(game, game.start()))


def test_a_long_word_on_a_board_is_escaped_and_set_smaller():
    svg = catalog.board(catalog.get("mancala")).worded({"store": "<granary of seeds>"})
    assert 'font-size="8">&lt;granary of seeds&gt;<' in svg


@pytest.mark.parametrize(
    ("slug", "position", "english"),
    [
        ("ludo", "red=1 blue=0,0,0,0", "Red has 1 token (1), not 4."),
        ("ludo", "red=1,2 blue=0,0,0,0", "Red has 2 tokens (1,2), not 4."),
        ("ludo", "red=0,0,0,99", "Red needs a number from 0 to 57, not “99”."),
        ("chess", "k1k5/8/8/8/8/8/8/K7 w", "Black has 2 kings, and can have only one."),
    ],
)
def test_a_refusal_is_wholly_translated(slug, position, english, abroad):
    assert refusal(slug, position) == foreign(english)
    with translation.override("en"):
        assert refusal(slug, position) == english


@pytest.mark.parametrize(("language", "limit"), [("en", "2,000"), ("de", "2.000")])
def test_thousands_are_set_apart_in_the_readers_way(language, limit):
    with translation.override(language):
        assert limit in refusal("ludo", "x" * 2001)


def test_a_reason_is_translated_whole_and_still_reads_as_a_clause(abroad):
    phrases, advice = catalog.phrases(catalog.get("ludo")), Advice("m1", "capture", "blue")
    assert phrases.why(advice, Names()) == foreign("It sends Blue back to base.")
    assert Phrasebook.reasons["win"] == "wins the game"


def test_a_game_may_give_its_reasons_as_clauses():
    class Phrases(CheckersPhrases):
        reasons = {**Phrasebook.reasons, "win": translation.gettext_lazy("ends it all")}

    phrases = Phrases(catalog.get("checkers"))
    assert phrases.why(Advice("", "win"), Names()) == "It ends it all."
    assert phrases.reason(Advice("", "block"), Names()) == "stops a win on the next turn"
