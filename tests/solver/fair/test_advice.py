from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from game import DECK, DRAW, IllegalMove, Position, parse_line
from solver.fair import Knowledge, advice, chance, chance_after, choices
from tests.solver.fair.positions import QUICK, TABLES, known_at, reshuffled, wander
from tests.tables import position_at, seeded_deal

CASES = [(seed, table) for table in TABLES for seed in range(14)]


def afresh(knowledge, **options):
    advice._choices.cache_clear()
    return choices(knowledge, **options)


def left_to_do(position, seen):
    return (
        sum(len(column.hidden) for column in position.columns),
        len(position.stock + position.waste),
        len(Knowledge.of(position, seen).unseen),
        -sum(position.foundations),
    )


def can_progress(position, seen):
    """By a plain search of the nearest positions."""
    start = left_to_do(position, seen)
    visited, waiting = {position}, [position]
    for before in islice(waiting, 100):
        for after in map(before.play, before.legal_moves()):
            if left_to_do(after, seen) < start:
                return True
            after = after if after.passes else after._replace(pass_number=1)
            if after not in visited:
                visited.add(after)
                waiting.append(after)
    return False


def test_reshuffling_the_unseen_cards_changes_no_advice():
    for seed, table in CASES:
        position, seen = wander(seed, table)
        other = reshuffled(position, seen, seed)
        found = afresh(Knowledge.of(position, seen), effort=QUICK)
        assert afresh(Knowledge.of(other, seen), effort=QUICK) == found


def test_the_order_of_the_stand_in_changes_no_advice(monkeypatch):
    cases = [Knowledge.of(*wander(seed, table)) for seed, table in CASES]
    found = [afresh(knowledge, effort=QUICK) for knowledge in cases]
    usual = Knowledge.filled_with
    monkeypatch.setattr(Knowledge, "filled_with", lambda self, cards: usual(self, cards[::-1]))
    assert [afresh(knowledge, effort=QUICK) for knowledge in cases] == found


def test_every_choice_is_legal_makes_progress_and_names_no_unseen_card():
    for seed, table in CASES:
        position, seen = wander(seed, table)
        knowledge = Knowledge.of(position, seen)
        seen = set(DECK) - set(knowledge.unseen)
        found = choices(knowledge, effort=QUICK)
        chances = [choice.chance for choice in found]
        assert chances == sorted(chances, reverse=True)
        assert len({choice.line for choice in found}) == len(found)
        for line, said in found:
            assert left_to_do(position.play_line(line), seen) < left_to_do(position, seen)
            assert not {move.card for move in line} & set(knowledge.unseen)
            assert 0 <= said <= 1
            assert chance_after(knowledge, line, effort=QUICK) == said


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_the_first_choice_leads_to_a_win_or_to_where_no_move_is_useful(table):
    for seed in range(3):
        position, seen = Position.opening(seeded_deal(seed), *table), set()
        while found := choices(Knowledge.of(position, seen), effort=QUICK):
            before = left_to_do(position, seen)
            for move in found[0].line:
                position = position.play(move)
                seen.update(position.waste)
            assert left_to_do(position, seen) < before
        assert chance(Knowledge.of(position, seen)) == position.is_won
        assert position.is_won or not can_progress(position, seen)


def test_every_legal_move_has_a_chance_and_none_beats_the_best():
    for seed, table in CASES:
        position, seen = wander(seed, table)
        knowledge = Knowledge.of(position, seen)
        best = chance(knowledge, effort=QUICK)
        for move in position.legal_moves():
            assert 0 <= chance_after(knowledge, [move], effort=QUICK) <= best


def test_two_empty_columns_are_one_choice():
    knowledge = known_at("1: [QS JS] KH\n2: KS\nfoundations: rest")
    lines = [choice.line for choice in choices(knowledge)]
    assert sorted(lines) == [("KH-3",), ("KH-F",)]


def test_a_card_is_taken_back_when_nothing_else_turns_one():
    knowledge = known_at("1: [TS QS KS KD KH] JS\n2: KC\nfoundations: rest")
    lines = {choice.line for choice in choices(knowledge)}
    assert lines >= {("QD-2", "JS-2"), ("QH-2", "JS-2")}


def test_with_every_card_seen_the_chances_are_certain():
    spades = "\n".join(f"{n}: {rank}S" for n, rank in enumerate("789TJQK", 1))
    picture = f"{spades}\nwaste: AS\nstock: 2S 3S 4S 5S 6S\nfoundations: rest"
    knowledge = known_at(picture, 1, 1)
    assert choices(knowledge)[0] == (("AS-F",), 1)
    assert chance_after(known_at(picture.replace("AS\nstock:", "\nstock: AS"), 1, 1), [DRAW]) == 1


def test_a_line_may_go_on_after_it_has_turned_a_card():
    knowledge = known_at("1: [QS JS] TH\n2: [QH] JH\n3: KS\n4: KH\nfoundations: rest")
    assert chance_after(knowledge, parse_line("TH-F JH-F")) > 0.9


def test_a_line_that_is_illegal_or_names_an_unseen_card_is_refused():
    position = position_at("1: [QS JS] TS\n2: KS\nfoundations: rest")
    for line in ("KS-F", "TS-F JS-F", "TS-F KS-F", "draw"):
        with pytest.raises(IllegalMove):
            chance_after(Knowledge.of(position), parse_line(line))


@pytest.mark.parametrize("effort", [0, -1, float("nan"), float("inf")])
def test_an_effort_that_is_no_positive_number_is_refused(effort):
    with pytest.raises(ValueError, match="effort"):
        choices(Knowledge.of(Position.opening(DECK)), effort=effort)


def test_other_dice_and_more_effort_give_other_samples_of_the_same_chance():
    knowledge = Knowledge.of(Position.opening(seeded_deal(1), 3).play(DRAW))
    options = ({}, {"dice": 1}, {"effort": 4})
    chances = {choices(knowledge, **chosen)[0].chance for chosen in options}
    assert len(chances) == 3
    assert max(chances) - min(chances) < 0.08


def test_threads_get_the_answers_that_one_thread_gets():
    cases = [Knowledge.of(*wander(seed, table)) for seed, table in CASES[::3]]
    alone = [afresh(knowledge, effort=0.5) for knowledge in cases]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda knowledge: afresh(knowledge, effort=0.5), cases)) == alone
