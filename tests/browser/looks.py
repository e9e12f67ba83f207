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
            texts.push({ text: node.data.trim(), element, box, range });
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
    return _measure(page, scope, _CUT_OFF)


def faults(page, scope="body"):
    """All text that does not fit, each with what is wrong."""
    kinds = {"cut off": _CUT_OFF, "spills": _SPILLING, "overlaps": _OVERLAPPING, "broken": _BROKEN}
    lists = [
        f"...(() => {{ {code} }})().map((at) => `{kind}: ${{at}}`)" for kind, code in kinds.items()
    ]
    sideways = f"document.documentElement.scrollWidth > {page.viewport_size['width']}"
    return _measure(page, scope, f"return [{','.join(lists)}, ...({sideways} ? ['scrolls'] : [])]")


# Text that leaves the window sideways, or a box that hides its overflow and cannot scroll.
_CUT_OFF = """return texts.filter(({ element, box }) => {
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

# Text that is wider than a box that it stands in, such as its button.
_SPILLING = """return texts.filter(({ element, box }) => {
        for (let above = element; root.contains(above); above = above.parentElement) {
            const { display, overflowX, position } = getComputedStyle(above);
            if (/inline$|contents/.test(display)) continue;
            if (overflowX === "hidden" || above.closest("svg")) return false;
            const { left, right } = above.getBoundingClientRect();
            if (box.left < left - 2 || box.right > right + 2) return true;
            if (/absolute|fixed/.test(position)) return false;
        }
    }).map(({ text }) => text)"""

# Pairs of texts that touch, or a text and an icon. What scrolls under a bar does not count.
_OVERLAPPING = """const layerOf = (element) => {
        const { position, overflowY } = getComputedStyle(element);
        const isApart = /sticky|fixed/.test(position) || overflowY !== "visible";
        return isApart || element === root ? element : layerOf(element.parentElement);
    };
    const icons = [...root.querySelectorAll(".icon, .close svg")].filter((icon) => isSeen(icon));
    const parts = [
        ...icons.map((icon) => ["an icon", icon.parentElement, icon.getBoundingClientRect()]),
        ...texts.flatMap(({ text, element, range }, id) =>
            [...range.getClientRects()].map((line) => [text, element, line, id])),
    ].map(([text, element, { left, right, top, bottom, height }, id]) => ({
        // Letters fill only the middle of their line.
        id, text, layer: layerOf(element), left, right,
        top: top + height / 4, bottom: bottom - height / 4,
    }));
    return parts.flatMap((a, index) => parts.slice(0, index).filter((b) =>
        a.id !== b.id && a.layer === b.layer && a.top < b.bottom && b.top < a.bottom
        && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    ).map((b) => `${b.text} | ${a.text}`))"""

# Words that end on another line than they began on, and text that has one sign to a line.
_BROKEN = r"""return texts.flatMap(({ range }) => {
        const node = range.startContainer.childNodes[range.startOffset];
        const rows = new Set([...range.getClientRects()].map(({ top }) => top)).size;
        if (rows > 2 && node.data.trim().length < rows * 2) return [node.data];
        const words = node.data.matchAll(/[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Arab}]+/gu);
        return [...words].filter(({ 0: word, index }) => {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const lines = [...range.getClientRects()];
            return lines.some(({ top }) => top > lines[0].top + lines[0].height / 2);
        }).map(([word]) => word);
    })"""
