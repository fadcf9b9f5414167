"""Positions of games of skill, built in the admin by mouse alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.editors import Builder, edit_step, save

pytestmark = pytest.mark.slow


def test_an_editor_builds_a_checkers_double_jump_by_mouse(page, visit, own_site):
    edit_step(page, "/checkers/tutorial#step-1")
    builder = Builder(page, "checkers")
    builder.press("An empty board", "Begin from")
    builder.use("Black", "1", "10", "18", "20")
    builder.use("White", "22")
    builder.use("White king", "4")
    builder.use("Clears a place", "20")
    builder.press("White", "Whose turn")
    position = builder.row.get_by_label("Position")
    expect(position).to_have_value("black=1,10,18 white=k4,22 turn=white")

    builder.use("Makes moves")
    builder.click("4")
    expect(builder.row.locator(".editor-status")).to_have_text("You must jump.")
    # The only piece that can move is already in hand.
    builder.change(builder.click, "15")
    builder.change(builder.click, "6")
    expect(builder.row.locator("[name$=-moves]")).to_have_value("22x15 15x6")
    story = re.compile("White jumped from 22 to 15. White jumped on to 6.")
    expect(page.frame_locator(".preview iframe").get_by_role("img", name=story)).to_be_visible()
    save(page)

    board = visit("/checkers/tutorial?view=all", at=own_site).get_by_role("img", name=story).first
    expect(board).to_have_attribute("data-position", "black=1 white=k4,6 turn=black")
    expect(board.locator(".arrow")).to_have_count(2)


def test_an_editor_builds_a_mancala_capture_by_mouse(page, visit, own_site):
    edit_step(page, "/mancala/tutorial#step-1")
    builder = Builder(page, "mancala")
    builder.press("An empty board", "Begin from")
    builder.use("1 seed", "south:1", "south:6", "north:1", "north:5", "north:5", "north:store")
    builder.use("Clears a place", "north:store")
    position = builder.row.get_by_label("Position")
    expect(position).to_have_value("south=1,0,0,0,0,1,0 north=1,0,0,0,2,0,0 turn=south")
    builder.use("Makes moves", "south:1")
    expect(builder.row.locator("[name$=-moves]")).to_have_value("m1")
    save(page)

    story = re.compile("South sowed 1 seed from pit 1. That captured 3 seeds!")
    board = visit("/mancala/tutorial?view=all", at=own_site).get_by_role("img", name=story).first
    after = "south=0,0,0,0,0,1,3 north=1,0,0,0,0,0,0 turn=north"
    expect(board).to_have_attribute("data-position", after)


def test_an_editor_builds_a_backgammon_position_by_mouse(page):
    edit_step(page, "/backgammon/tutorial#step-1")
    builder = Builder(page, "backgammon")
    builder.press("An empty board", "Begin from")
    builder.use("White", "white:8", "white:8", "white:bar")
    builder.use("Black", "black:20")
    position = re.compile("white=(0,)+8,8,24,25 black=(0,)+20,24 turn=white")
    expect(builder.row.get_by_label("Position")).to_have_value(position)
