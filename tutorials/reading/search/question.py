"""Reads a question as it was typed: its spelling, the game that it names, and what it is about."""

from dataclasses import dataclass, field

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutorials.reading.search.words import Vocabulary, phrases, split


@dataclass
class Term:
    """One word of a question."""

    stem: str
    #: The senses in which other words could stand for it.
    meanings: set[str] = field(default_factory=set)
    #: A word such as "the", or a game's name, helps to choose among answers but finds none.
    is_minor: bool = False
    is_guess: bool = False


class Speller:
    def __init__(self, vocabulary: Vocabulary, counts: dict[str, int]) -> None:
        self.vocabulary, self.stems = vocabulary, set(vocabulary.known.values())
        # Of two words that are equally near, the more common one comes first.
        self.words = sorted(vocabulary.known, key=lambda w: -counts.get(vocabulary.known[w], 0))

    def correct(self, word: str, *, is_last: bool) -> str:
        """The word, if the site uses any form of it, or else the nearest that it does use."""
        if len(word) < 3 or not word[-1].isalpha() or self.vocabulary.stem(word) in self.stems:
            return word
        # Few misspell a word's first letter, and a change of it mostly gives another real word.
        choices = [each for each in self.words if each[0] == word[0]]
        slips = 0 if len(word) < 4 else 1 if len(word) < 7 else 2
        if near := process.extractOne(word, choices, scorer=OSA.distance, score_cutoff=slips):
            return near[0]
        # The last word may be only half typed.
        return next((each for each in choices if is_last and each.startswith(word)), word)


class Question:
    def __init__(self, text: str, speller: Speller) -> None:
        self.vocabulary, self.typed = speller.vocabulary, split(text)
        self.words = [
            speller.correct(word, is_last=number == len(self.typed))
            for number, word in enumerate(self.typed, start=1)
        ]
        self.stems = [self.vocabulary.stem(word) for word in self.words]
        #: The games that it names, each with the places of those words.
        self.named: dict[str, range] = {}
        names = [each for each in phrases(self.stems) if each[1] in self.vocabulary.names]
        for places, name in sorted(names, key=lambda each: -len(each[0])):
            # "Chinese Checkers" does not also name Checkers.
            if not any(set(places) & set(longer) for longer in self.named.values()):
                self.named |= dict.fromkeys(self.vocabulary.names[name], places)

    def games(self, asked: set[str]) -> set[str]:
        """Those that it names, on the page of the `asked` ones."""
        others = {*asked, *self.named}
        return {each for each in self.named if not self.with_the_word(each) & others}

    def stems_of(self, named: set[str]) -> list[str]:
        return [self.stems[place] for game in named for place in self.named[game]]

    def with_the_word(self, named: str) -> set[str]:
        """Other games in which that name is a word, as "checkers" is in Backgammon."""
        name = tuple(self.stems_of({named}))
        return {game for _meaning, game in self.vocabulary.meanings.get(name, ())} - {named, ""}

    def terms(self, games: set[str], named: set[str]) -> list[Term]:
        naming = {place for game in named for place in self.named[game]}
        terms = [
            Term(stem, is_minor=word in self.vocabulary.filler, is_guess=word != typed)
            for stem, word, typed in zip(self.stems, self.words, self.typed, strict=True)
        ]
        only = next(iter(games)) if len(games) == 1 else ""
        for places, meaning in self.vocabulary.senses(self.stems, only):
            # A phrase of minor words, such as "have to", counts once.
            major = [terms[place] for place in places if not terms[place].is_minor]
            for term in major or [terms[places[0]]]:
                term.meanings.add(meaning)
        for place in naming:
            terms[place].is_minor = True
        return terms
