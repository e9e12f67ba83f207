from django.template import Context, Template
from django.utils import translation

from tests import pseudo


def test_only_fixed_text_is_kept_and_for_each_language_apart(pseudo_language):
    page = Template(
        '{% translate "Finish" %} {% translate word %} {% translate "Done"|add:word %} '
        '{% translate "Resume" as kept %}{{ kept }}'
    )
    for language, word in (("en", "Time"), (pseudo_language, "Paused"), ("en", "Score")):
        say = str if language == "en" else pseudo.translated
        with translation.override(language):
            said = page.render(Context({"word": word})).split()
        assert said == [say("Finish"), say(word), say("Done") + word, say("Resume")]
