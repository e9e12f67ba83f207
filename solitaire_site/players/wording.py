from solitaire_site.limits import Rate


def in_words(rate: Rate) -> str:
    """`10 times in 5 minutes`, say."""
    return f"{rate.times} times in {rate.seconds // 60} minutes"
