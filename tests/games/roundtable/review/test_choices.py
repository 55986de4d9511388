from bot.games.roundtable.actions import Pass, Play, Sponsor
from bot.games.roundtable.review.choices import judge
from tests.games.roundtable.opponents.seated import THREE_STAGES, holding, questing
from tests.games.roundtable.stacked import cards, knight, layout, play, stacked

ARMS = "Horse + Sword + Battle-ax + Lance + Excalibur"


def judged(game, move):
    return judge(game.view(0), 0, move, 400)


def at_the_last_stage(me, last="Saxon Knight"):
    game = questing(me, quest="Boar Hunt", stages=f"Thieves / {last}", rules="standard")
    play(game, "")
    return game


def test_giving_up_a_likely_prize_is_a_mistake_whose_reason_is_the_prize():
    verdict = judged(at_the_last_stage(holding(ARMS)), Play())
    assert verdict.loss > 0.03
    assert verdict.other.cards
    assert (verdict.reason.why, verdict.reason.worse) == ("prize", 0)


def test_a_choice_is_judged_by_what_could_be_known_and_not_by_how_it_came_out():
    lucky, unlucky = (at_the_last_stage(holding(ARMS), last) for last in ("Saxons", "Dragon"))
    assert judged(lucky, Play(("Horse",))) == judged(unlucky, Play(("Horse",)))


def test_spending_everything_where_nothing_is_needed_is_a_mistake_that_names_the_cards():
    game = at_the_last_stage(holding(ARMS, "Sir Lancelot + Sir Galahad + Sir Gawain + King Arthur"))
    verdict = judged(game, Play(cards(ARMS)))
    assert (verdict.other, verdict.reason.why) == (Play(), "keeps")
    assert sorted(verdict.reason.kept) == sorted(cards(ARMS))


def test_handing_the_leader_the_game_is_a_mistake_that_says_so():
    leader = knight(spare=12, rank=2, shields=9)
    me = holding("Thieves + Saxons + Robber Knight", rank=2, shields=5)
    verdict = judged(
        stacked(THREE_STAGES, me, leader), Sponsor(layout("Thieves / Saxons / Robber Knight"))
    )
    assert (verdict.other, verdict.reason.why) == (Pass(), "stops")


def test_taking_the_winning_prize_is_a_good_move():
    game = at_the_last_stage(holding(ARMS, rank=2, shields=9), "Giant + Lance")
    game.state.knights[1].rank, game.state.knights[1].shields = 2, 9
    verdict = judged(game, Play(cards(ARMS)[::-1]))
    assert (verdict.loss < 0, verdict.reason.why) == (True, "wins")


def test_a_forced_move_is_not_judged():
    assert judged(stacked(THREE_STAGES, knight(), knight()), Pass()) is None
