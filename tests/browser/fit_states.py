"""Every state that the sweep looks at. To add a page, add its address to PAGES, or yield a State.

Loading a page costs more than looking at it. So states are reached by posting forms with no
browser, and a state with the same visitor and address as the last goes on in the open page.
"""

from random import Random
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor

from django.utils.http import urlsafe_base64_encode

from games import catalog
from games.engine import practice
from games.engine.exercise import LANDING
from tests.browser.fit import LAPTOP, LARGE_TEXT, NAMES, PAPER, PHONE, State
from tests.browser.learners import link_to, parcel
from tests.browser.players import ending
from tests.games.playing import WITH_PRACTICE, playthrough
from tests.games.solvers import solution
from tests.visitors import Remote

EVERY_SIZE = (PHONE, LAPTOP, LARGE_TEXT)
#: Pages that anyone can open by their address. Those that are alike in every game are here once.
PAGES = [
    *("/", "/about", "/feedback", "/join?code=NOROOM", "/checkers/computer"),
    *("/ludo", "/ludo/rules", "/ludo/online", "/ludo/tutorial", "/ludo/tutorial?view=all"),
    *("/search?q=must+i+jump+in+draughts", "/search?q=bananas", "/my/offline"),
]
#: For each kind of answer, a tutorial that asks for it.
LESSONS = {
    ".landing-answers": "/snakes-and-ladders/tutorial",
    ".roll-answers": "/snakes-and-ladders/tutorial",
    ".token-answers": "/ludo/tutorial",
    ".moves": "/reversi/tutorial",
    ".quiz-answers": "/reversi/tutorial",
}
GRIDS = """
from tutorials.models import Game
game = Game.objects.create(name="Grids", slug="grids")
lesson = game.tutorials.create(slug="tutorial", title="Grids", published=True)
for order, size in enumerate(["19x19", "1x19", "19x1", "1x1"]):
    step = lesson.steps.create(title=size, key=f"grid-{size}", order=order, published=True)
    board = {"position": f"board={size} style=lines red=a1:WW", "marks": "a1"}
    step.figures.create(caption="A grid.", **board)
    step.figures.create(kind="quiz", prompt="Red?", options="right: Yes\\nwrong: No", **board)
"""


class Player(Remote):
    """One whose cookies a browser can borrow."""

    @property
    def cookies(self):
        [jar] = (h.cookiejar for h in self.opener.handlers if isinstance(h, HTTPCookieProcessor))
        return [{"name": each.name, "value": each.value, "url": self.site.url} for each in jar]


def of_site(site):
    yield from (State(path, path) for path in PAGES)
    for answers, path in LESSONS.items():
        yield State(f"a step with {answers}", path, act=trying(answers), shows=".response")
    strategy = "/checkers/tutorial/strategy"
    yield State("an annotated game", strategy, act=playing_on, shows=".stepper", screens=EVERY_SIZE)
    yield State("a handout with a table", "/backgammon/tutorial/strategy", screens=(PAPER,))
    yield State("a handout", "/reversi/tutorial", screens=(PAPER,))
    host = open_room(site, catalog.get("ludo"))
    yield State("the host's room", host.path, host, shows=".invitation")
    yield State("a guest's room", host.path, shows=".joining")
    yield State("home, with a game to go on with", "/", host, shows=".unfinished")
    path = start_online(site, catalog.get("checkers"))[0].path
    yield State("watching", path, shows=".watching", screens=(PHONE, LAPTOP, LARGE_TEXT))
    player = on_one_device(site, catalog.get("four-in-a-row")).do(*"ababacgb")
    yield at_table("Hint and Undo", player, "#hint + #undo")
    path = f"{player.do('resign').path}/review"
    player.review(path)
    yield State("a review", path, player, shows="[data-moment]")
    yield State("a review's answer", f"{path}?show=answer", player, shows="#other")
    yield State("finished games", "/four-in-a-row", player, shows=".finished", screens=EVERY_SIZE)
    yield from of_progress()
    yield from of_records()
    yield from of_first_game(site)


def of_first_game(site):
    path = "/four-in-a-row/first-game"
    yield State("a first game's start", path, shows=".sides", screens=(PHONE, LAPTOP, LARGE_TEXT))
    player = Player(site).open(path).send()
    yield at_table("a rule", player, ".coach")
    # The computer's moves vary, so the learner plays on until some game brings a question.
    random = Random(0)
    while "look" not in player.page.actions:
        columns = [action for action in player.page.actions if len(action) == 1]
        player.do(random.choice(columns or ["rematch"]))
    # An address of its own, so that the page is loaded afresh.
    yield at_table("the coach's question", player, "#anyway", path="?asked")
    yield at_table("a first game's end", player.do("look", "resign"), ".table.over")


def of_progress():
    yield State("an ending", "/ludo/tutorial#the_end", shows=".ending .primary")
    yield State("a path", "/backgammon", shows=".path", first_screen="#resume")
    yield State("progress", "/my/progress", act=pressing("main summary"), screens=EVERY_SIZE)
    link = link_to(parcel({f"streak {slug}": {"count": 1000} for slug in catalog.GAMES}))
    yield State("progress to add", link, shows="#offer", first_screen="#add")
    yield State("progress that is cut off", link[:-9], shows="#notice")


def of_records():
    tags = f'[Black "{NAMES[0]}"] [White "{NAMES[1]}"] [Event "{NAMES[2]}"] [Result "1-0"]'
    for name, slug, text, shows in [
        ("a bad record", "checkers", "x" * 60, "#record_trouble"),
        ("another game's record", "checkers", "1. a1 b2 2. a4 b4", "[formaction]"),
        ("a file's games", "checkers", f"{tags} 11-15\n" * 3, ".recorded"),
        ("a record with the cube", "backgammon", "31: 8/5 6/5 Doubles => 2", "a.primary"),
    ]:
        # An address of its own, so that the page is loaded afresh.
        path = f"/{slug}/analysis?{urlencode({'state': name})}"
        yield State(name, path, act=pasting(text), shows=shows)


def pasting(text):
    def act(page):
        page.locator("[name=record]").fill(text)
        with page.expect_navigation():
            page.locator("form:has([name=record]) .primary").click()

    return act


def of_grids(site):
    """A game with no engine, which this adds to the site."""
    result = site.manage("shell", "--no-imports", "--command", GRIDS)
    assert result.returncode == 0, result.stderr
    path = "/grids/tutorial"
    yield State("the game", "/grids")
    yield State("a diagram", path, shows=".figure .board")
    yield State("a quiz", path, act=trying(".quiz-answers"), shows=".exercise .board")
    yield State("all steps", f"{path}?view=all", shows=".board", screens=(PHONE, LAPTOP, PAPER))


def of_game(site, rules):
    for states in (setting_up, online, rolling, the_end, studying, exercises, printing):
        yield from states(site, rules)


def setting_up(site, rules):
    # The form remembers the names and the number of players of this visitor's last game.
    player = on_one_device(site, rules)
    yield State("set-up", f"/{rules.slug}/local", player, shows=f"[value={NAMES[0]}]")


def online(site, rules):
    waiting, *_, mover = start_online(site, rules, busiest_position(rules))
    yield at_table("their turn", waiting, ".waiting")
    yield at_table("an absent player", waiting, "#stand_in", act=let_time_pass)
    if "draw" in rules.events:
        mover.do("draw")
        yield at_table("offered a draw", waiting, ".offer")
        yield at_table("offering a draw", mover, ".controls :disabled")
        waiting.reload().do("decline")
    yield at_table("your turn", mover, ".controls:not(:has(:disabled)) #primary:not(.waiting)")
    if "list_moves" in mover.page.values("id"):
        yield at_table("the list of moves", mover, ".moves", act=pressing("#list_moves"))


def rolling(site, rules):
    if rules.has_dice:
        yield at_table("a roll", on_one_device(site, rules), ".roll")
        player = on_one_device(site, rules, dice="own")
        yield at_table("own dice", player, ".faces")
        if rules.dice.count > 1:
            yield at_table("one of two dice", player, ".prompt .link", act=pressing("#primary"))


def the_end(site, rules):
    plies = ending(rules.slug, 8)
    player = on_one_device(site, rules, rules.format(plies[0].before), dice="own")
    for ply in plies:
        # A forced move has been played already.
        if player.page.position == rules.format(ply.before):
            player.do(ply.action)
        if "done" in player.page.actions:
            player.do("done")
    yield at_table("the end", player, ".table.over")
    yield at_table("the replay", player, ".study .turns", path="/replay/1")


def studying(site, rules):
    start = ending(rules.slug, 8)[0].before
    plies = playthrough(rules, 2, 0)[:25]
    names = {f"name_{side}": name for side, name in zip(rules.seats, NAMES, strict=False)}
    moves = urlencode({"moves": " ".join(ply.action for ply in plies), **names})
    yield State("analysis", f"/{rules.slug}/analysis?{moves}", shows=".turns")
    position = urlencode({"position": rules.format(start)})
    yield State("setting up", f"/{rules.slug}/analysis/set-up?{position}", shows="#done")


def exercises(site, rules):
    # The drills of one kind have the same controls.
    kinds = {(d.goal == LANDING, d.asks_roll): d for d in reversed(catalog.coach(rules).drills)}
    if rules.slug not in WITH_PRACTICE:
        return
    for drill in kinds.values():
        yield State(f"practice: {drill.name}", address_of(rules, drill), shows=".exercise")
    yield State("the puzzle of the day", f"/{rules.slug}/daily", act=pressing(".choosing summary"))
    if puzzles := catalog.puzzles(rules):
        puzzle = puzzles.bank[min(puzzles.bank)]
        path, answer = f"/{rules.slug}/practice/{puzzle.id}", " ".join(solution(rules, puzzle))
        yield State("a puzzle", f"{path}?due={puzzle.id}&hint=1", shows=".hint")
        yield State(
            "a solved puzzle", f"{path}?{urlencode({'answer': answer})}", shows="[data-theme]"
        )


def printing(site, rules):
    yield State("the kit", f"/{rules.slug}/print", shows=".sheet", screens=(PHONE, LAPTOP, PAPER))


def at_table(name, player, shows, *, act=None, path=""):
    return State(
        name,
        player.path + path,
        player,
        act,
        shows,
        first_screen=":is(.felt, .controls, .offer, .tools, .faces) > :not(.minor), #stand_in",
        screens=(PHONE, LAPTOP, LARGE_TEXT),
    )


def on_one_device(site, rules, position="", **fields):
    names = {f"name_{number}": name for number, name in enumerate(NAMES, start=1)}
    return Player(site).start(rules.slug, position, players=len(rules.seats), **names, **fields)


def open_room(site, rules, position=""):
    return Player(site).start(
        rules.slug, position, "online", players=len(rules.seats), name=NAMES[0]
    )


def start_online(site, rules, position=""):
    """The players of a new game, with the one who is to move last."""
    host = open_room(site, rules, position)
    players = [host, *(Player(site).join(host, name) for name in NAMES[1 : len(rules.seats)])]
    return sorted(players, key=lambda each: "waiting" not in each.reload().page.values("class"))


def busiest_position(rules):
    """Where a seeded game had the most moves to choose from, if it ever had a choice."""
    states = (ply.before for ply in playthrough(rules, len(rules.seats), 0))
    choices = [state for state in states if not rules.awaits_roll(state)]
    return rules.format(max(choices, key=lambda each: len(rules.actions(each)))) if choices else ""


def address_of(rules, drill):
    """The same exercise every time, where the site would pick one at random."""
    _, exercise = practice.find(rules, [drill], 0, Random(0))
    start = exercise.diagram
    text = "|".join([rules.format(start.state), *(ply.action for ply in start.plies)])
    return f"/{rules.slug}/practice/{drill.name}/{urlsafe_base64_encode(text.encode())}"


def pressing(selector):
    return lambda page: page.locator(selector).click()


def trying(answers):
    """Turn to the first step with an exercise of this kind, and press its Try it."""

    def act(page):
        step = page.locator(f".step:has({answers})").first.get_attribute("id")
        page.evaluate("step => { location.hash = step; }", step)
        page.locator(f"#{step} .try").click()

    return act


def playing_on(page):
    step = page.locator(".step:has(.annotated)").first.get_attribute("id")
    page.evaluate("step => { location.hash = step; }", step)
    page.locator(f"#{step} .play-on").click()


def let_time_pass(page):
    page.locator("[data-wait]").evaluate("button => { button.hidden = false; }")
