"""Measures what a player sees of a page: its words, its controls, and what does not fit."""

from playwright.sync_api import expect

SIZES = [(320, 568), (390, 844), (740, 360), (820, 1180), (1440, 900)]

_SEEN = """
    const root = document.querySelector(scope);
    const isSeen = (element, box = element.getBoundingClientRect()) => {
        if (!element.checkVisibility({ visibilityProperty: true })) return false;
        for (let above = element; above; above = above.parentElement)
            if (getComputedStyle(above).clipPath === "inset(50%)") return false;
        const isInView = box.top < innerHeight - 1 && box.bottom > 1;
        return box.width > 1 && box.height > 1 && (isInView || !onlyInView);
    };
    const texts = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode, range = document.createRange();
        range.selectNode(node);
        const box = range.getBoundingClientRect(), element = node.parentElement;
        if (node.data.trim() && isSeen(element, box))
            texts.push({ text: node.data.trim(), element, box });
    }
    const controls = [...root.querySelectorAll("a[href], button, summary, input, select, textarea")]
        .filter((control) => !control.closest(".board") && isSeen(control));
    const nameOf = (control) =>
        (control.ariaLabel || (control.labels?.[0] ?? control).innerText || control.name).trim();
"""


def _measure(page, scope, code, *, only_in_view=False):
    script = f"([scope, onlyInView]) => {{ {_SEEN} {code} }}"
    return page.evaluate(script, [scope, only_in_view])


def words_in_view(page, scope="body"):
    """A number counts as a word."""
    texts = _measure(page, scope, "return texts.map(({ text }) => text)", only_in_view=True)
    return [word for text in texts for word in text.split() if any(map(str.isalnum, word))]


def controls_in_view(page, scope="body"):
    """The names of all but the cards and piles."""
    return _measure(page, scope, "return controls.map(nameOf)", only_in_view=True)


def smallest_text(page, scope="body"):
    """Its size in pixels, and its words."""
    code = """return texts.map(({ text, element }) =>
        [parseFloat(getComputedStyle(element).fontSize), text])"""
    return min(_measure(page, scope, code))


def small_targets(page, scope="body"):
    """Controls under 44 pixels either way. A link within a sentence cannot be larger."""
    code = """return controls.filter((control) => {
        const isInSentence = getComputedStyle(control).display === "inline"
            && control.parentElement.textContent.trim() !== control.textContent.trim();
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return !isInSentence && Math.min(width, height) < 43.5;
    }).map(nameOf)"""
    return _measure(page, scope, code)


def expect_uncovered(locator):
    """It is wholly on the screen, and nothing lies over its upper or lower edge."""
    expect(locator).to_be_in_viewport(ratio=0.99)
    is_uncovered = """(element) => {
        const { x, width, top, bottom } = element.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) =>
            element.contains(document.elementFromPoint(x + width / 2, y)));
    }"""
    locator.page.wait_for_function(is_uncovered, arg=locator.element_handle())


def cut_off(page, scope="body"):
    """Text that leaves the window sideways, or a box that hides its overflow and cannot scroll."""
    code = """return texts.filter(({ element, box }) => {
        for (let above = element; above !== document.body; above = above.parentElement) {
            const { overflowX, overflowY } = getComputedStyle(above);
            const frame = above.getBoundingClientRect();
            const isWider = above.scrollWidth > above.clientWidth;
            if (/auto|scroll/.test(overflowX) && isWider) return false;
            const isBeside = box.left < frame.left - 1 || box.right > frame.right + 1;
            if (overflowX !== "visible" && isBeside) return true;
            const isBelow = box.bottom - box.height / 4 > frame.bottom;
            if (/hidden|clip/.test(overflowY) && isBelow) return true;
            if (above.matches(":modal, :popover-open")) break;
        }
        return box.left < -1 || box.right > document.documentElement.clientWidth + 1;
    }).map(({ text }) => text)"""
    return _measure(page, scope, code)
