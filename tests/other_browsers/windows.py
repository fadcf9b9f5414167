"""Selenium waits for nothing by itself, so everything here is tried until it works."""

import time

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    NoSuchFrameException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 40
# What a page that is loading, or is being changed, can answer.
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    NoSuchFrameException,
    StaleElementReferenceException,
)
# Selenium cannot read WebKit's console, so each page notes its errors where the next finds them.
NOTE_ERRORS = """
    window.onerror = (message) => { sessionStorage.error = message; };
    window.onunhandledrejection = ({ reason }) => { sessionStorage.error = reason; };"""


class Window:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site
        self.run = driver.execute_script

    def open(self, path):
        self.driver.get(self.site.url + path)

    def take_errors(self):
        return self.run("const {error} = sessionStorage; sessionStorage.clear(); return error")

    def until(self, check, what=""):
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, NOT_YET)
        return wait.until(lambda _: check(), what)

    def shown(self, selector, text=""):
        """What can be seen now, once the page's scripts are there to answer a click."""
        script = """
            const [selector, text] = arguments;
            if (document.readyState !== "complete") return [];
            return [...document.querySelectorAll(selector)].filter(
                (each) => each.getClientRects().length && (!text || each.innerText.includes(text))
            );"""
        return self.run(NOTE_ERRORS + script, selector, text)

    def see(self, selector, text=""):
        return self.until(lambda: self.shown(selector, text), f"No {selector} {text}")[0]

    def click(self, selector, text=""):
        def attempt():
            for element in self.shown(selector, text):
                try:
                    element.click()
                except ElementClickInterceptedException:
                    # Selenium scrolls only to the window's edge, where a sticky bar may be.
                    self.run("arguments[0].scrollIntoView({block: 'center'})", element)
                    raise
                return True
            return False

        self.until(attempt, f"Cannot click {selector} {text}")

    def fill(self, selector, text):
        field = self.see(selector)
        field.clear()
        field.send_keys(text)

    def press(self, key):
        self.driver.find_element(By.TAG_NAME, "body").send_keys(key)

    def read(self, selector, attribute):
        return self.until(
            lambda: self.driver.find_element(By.CSS_SELECTOR, selector).get_attribute(attribute)
        )

    def back(self):
        """WebKit's driver never answers a question that falls between the two pages."""
        self.run("setTimeout(() => history.back(), 100)")
        time.sleep(3)
