"""Answers questions from an index of all that is published, which is in the worker's memory."""

from typing import NamedTuple

from django.utils.translation import get_language

from games.thinking.waiting import in_turn
from tutorials.models import Edition, Game
from tutorials.reading.search.passages import Passage, published
from tutorials.reading.search.question import Question, Speller
from tutorials.reading.search.ranking import Ranking
from tutorials.reading.search.words import Vocabulary
from tutorials.translating.reader import listed_games

#: The share of a question that a passage needs: to be shown, and to be shown with no doubt.
ENOUGH, SURE = 0.4, 0.65
#: Further answers are shown if they score this share of the first.
NEARLY = 0.55
MOST = 5

#: For each language, the edition that was last indexed.
_built: dict[str, tuple[str, "Index"]] = {}


class Found(NamedTuple):
    passages: list[Passage]
    #: The games that were searched, if not all.
    games: list[Game]
    is_sure: bool


class Index:
    def __init__(self, language: str) -> None:
        self.games = {game.slug: game for game in listed_games()}
        vocabulary = Vocabulary(language, self.games.values())
        self.ranking = Ranking(vocabulary, published(list(self.games.values())))
        self.speller = Speller(vocabulary, self.ranking.counts())
        #: The first passage of each tutorial.
        self.openings = {each.tutorial.pk: each for each in reversed(self.ranking.passages)}

    def search(self, text: str, game: str = "") -> Found:
        """`game` is the one on whose page the question was asked. It can name another."""
        question, asked = Question(text, self.speller), {game} & self.games.keys()
        if not (named := question.games(asked)) or named == asked:
            return self._search(question, asked, named)
        found = self._search(question, named, named)
        if found.is_sure and not asked:
            return found
        # "Do I go again?", "Can I jump 4 in a row?" and "When do I bear off checkers?" name a game
        # only by chance.
        if all(self.ranking.is_common(stem) for stem in question.stems_of(named)):
            games = asked
        elif asked or not (games := set[str]().union(*map(question.with_the_word, named))):
            return found
        other = self._search(question, games, set())
        return other if other.is_sure else found

    def _search(self, question: Question, slugs: set[str], named: set[str]) -> Found:
        games, terms = [self.games[slug] for slug in sorted(slugs)], question.terms(slugs, named)
        if slugs and terms and all(term.is_minor for term in terms):
            # A game's name alone, or "how do you play?", asks what the game is.
            openings = [each for each in self.openings.values() if each.game.slug in slugs]
            return Found(sorted(openings, key=lambda each: -each.authority)[:MOST], games, True)
        matches = self.ranking.best(terms, slugs or set(self.games), ENOUGH)[:MOST]
        passages = [each.passage for each in matches if each.score >= NEARLY * matches[0].score]
        return Found(passages, games, any(each.share >= SURE for each in matches[:1]))


def current() -> Index:
    """Of a class that asks at once after an edit, the first builds the index for all."""
    edition, language = Edition.current(), get_language()
    with in_turn(f"search {language}"):
        if language not in _built or _built[language][0] != edition:
            _built[language] = edition, Index(language)
        return _built[language][1]
