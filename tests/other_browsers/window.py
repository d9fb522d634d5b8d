"""What a person does in a window, by the words that they see."""

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

FIND = """
const [selector, words] = arguments;
const name = (each) => each.ariaLabel ?? (each.labels?.[0] ?? each).textContent;
const found = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)]
  .filter((each) => each.checkVisibility())
  .find((each) => name(each).trim().replace(/\\s+/g, " ").startsWith(words));
found?.scrollIntoView({ block: "center" });
return found;
"""
SETTLED = """return document.readyState === "complete"
  && !document.querySelector("body[data-unsaved], .htmx-request")"""


class Window:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def until(self, script, *arguments):
        wait = WebDriverWait(self.driver, 20, 0.05, [WebDriverException])
        return wait.until(
            lambda driver: driver.execute_script(script, *arguments),
            f"{script[-80:]} {arguments}",
        )

    def open(self, path):
        self.driver.get(self.site + path)

    def find(self, selector, words=""):
        self.until(SETTLED)
        return self.until(FIND, selector, words)

    def press(self, words):
        self.find("button:not([aria-disabled]), label, summary", words).click()

    def follow(self, words):
        """A link, or a button that leads to another page."""
        self.driver.execute_script("window.left = true")
        self.find("a, button:not([aria-disabled])", words).click()
        self.until("return !window.left")

    def type(self, label, text):
        field = self.find("input, textarea", label)
        field.clear()
        field.send_keys(text)

    def tap_at(self, x, y):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def shows(self, words, selector="body"):
        script = "return document.querySelector(arguments[0]).textContent"
        self.until(script + ".replace(/\\s+/g, ' ').includes(arguments[1])", selector, words)

    def is_well(self):
        self.until(SETTLED)
        self.until("return document.getElementById('trouble').hidden")
        self.until("return document.documentElement.scrollWidth <= innerWidth")
