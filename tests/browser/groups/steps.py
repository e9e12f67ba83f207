"""What people do with a group in a browser."""

from tests.browser.driver import Table

GROUPS = "/solitaire/groups"


def press(page, name):
    """A button or a link that leads to another page."""
    with page.expect_navigation():
        page.locator("main :is(a, button):visible").filter(has_text=name).first.click()


def make_group(page, nickname, name="The Kitchen", draw=1):
    """Returns its invitation."""
    page.goto(f"{GROUPS}?draw={draw}")
    page.get_by_label("Name of the group").fill(name)
    page.get_by_label("Your nickname").fill(nickname)
    press(page, "Make the group")
    return page.input_value("#link")


def join(page, invitation, nickname):
    page.goto(invitation)
    page.get_by_label("Your nickname").fill(nickname)
    press(page, "Join and play")
    return Table(page).settle()


def rows(page, section):
    return page.locator(f"#{section} :is(tbody tr, li)")


def standing(page):
    return page.locator("#result .standing")
