"""What a player reads or hears on a page."""

from html.parser import HTMLParser

from tests.pseudo import english_in, translated

_SPOKEN_ATTRIBUTES = ("aria-label", "alt", "placeholder", "title")


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.words = []

    def handle_starttag(self, tag, attributes):
        self.words += [text for name, text in attributes if name in _SPOKEN_ATTRIBUTES]

    def handle_data(self, text):
        if self.cdata_elem not in ("script", "style"):
            self.words.append(text)


def words_on(response):
    reader = _Reader()
    reader.feed(response.text)
    reader.close()
    return " ".join(" ".join(reader.words).split())


def assert_says(response, english, *names):
    """The page has that message in the pseudo-language, and no English but users' `names`."""
    words = words_on(response)
    assert translated(english) in words, words
    assert not english_in(words, *names), english_in(words, *names)
