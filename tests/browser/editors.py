"""What an editor does in the admin."""

from playwright.sync_api import expect

from tests.browser.players import spot


def sign_in(page):
    page.get_by_label("Username").fill("ed")
    page.get_by_label("Password").fill("secret")
    page.get_by_role("button", name="Log in").click()


def save(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Save", exact=True).first.click()


def add_figure(page, kind="diagram"):
    page.get_by_role("button", name=f"Add a {kind}").click()
    return page.locator("#figures-group .inline-related:visible").last


def edit_step(page, address):
    page.goto(address)
    page.get_by_role("link", name="Edit this step").click()
    expect(page.locator(".editor-board").first).to_be_visible()


class Builder:
    """The board editor of a new diagram. Each click waits for the board that answers it."""

    def __init__(self, page, game, button="Add a diagram"):
        page.get_by_role("button", name=button).click()
        self.page, self.game = page, game
        self.row = page.locator("#figures-group .inline-related").last
        self.row = page.locator(f"#{self.row.get_attribute('id')}")

    def press(self, name, group):
        button = self.row.get_by_role("group", name=group).get_by_role(
            "button", name=name, exact=True
        )
        self.change(button.click)

    def use(self, tool, *places):
        self.press(tool, "A click on the board")
        for place in places:
            self.change(self.click, place)

    def click(self, place):
        self.page.mouse.click(*spot(self.row.locator(".board"), self.game, place))

    def change(self, act, *arguments):
        old = self.row.locator(".editor-board").element_handle()
        act(*arguments)
        old.wait_for_element_state("hidden")
