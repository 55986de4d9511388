from bot.art.roundtable import board, card, hand, reveal
from bot.art.roundtable.faces import every_card
from bot.art.roundtable.portraits import portrait
from bot.games.catalog import shipped_decks
from bot.games.contract import Decision
from bot.games.roundtable.history import FinalBegan, Revealed, Showing, TurnBegan
from bot.games.roundtable.view import KnightView, QuestView
from bot.i18n import ENGLISH
from tests.art.scenes import positions

STAGE_ONE = Revealed(
    (Showing(1, ("Sword",), 15, True), Showing(2, ("Horse",), 15, True), Showing(3, (), 5, False)),
    stage=0,
    pile=("Boar",),
    foe_total=15,
)
DEALT = next(positions("roundtable", "standard", 4, 0)).view(None)
HUNT = DEALT._replace(
    card="Boar Hunt",
    step="reveal-stage",
    awaited={1: Decision(9, "play")},
    contenders=(1, 2),
    knights=(KnightView(0, 2, 12, (), (), 0),) * 4,
    quest=QuestView(0, 1, 1, (1, 2), (("Boar",), None), False, None),
    history=(TurnBegan(1, 0, "Boar Hunt"), STAGE_ONE),
)


def test_the_board_says_who_sponsors_is_awaited_is_ready_and_has_fallen():
    alt = board(ENGLISH, HUNT).alt
    parts = {"Sun": "Sponsor", "Moon": "Awaited", "Pine": "Ready", "Anchor": "Fallen"}
    for name, part in parts.items():
        assert f"{name}: Squire, 2 of 5 shields, strength 5, 12 cards, {part}." in alt


def test_a_revealed_pile_gives_its_total_and_a_hidden_one_its_size():
    assert "Stage 1: Boar, total 15. Stage 2: 2 cards face down." in board(ENGLISH, HUNT).alt


def test_the_board_shows_no_secret_even_from_the_sponsors_view():
    seen = HUNT.quest._replace(piles=(("Boar",), ("Dragon", "Lance")))
    assert board(ENGLISH, HUNT._replace(seat=0, quest=seen, hand=("Giant",))) == board(
        ENGLISH, HUNT
    )


def test_a_fall_stays_on_the_board_for_its_own_turn_only():
    assert "Fallen" in board(ENGLISH, HUNT).alt
    later = board(ENGLISH, HUNT._replace(history=(*HUNT.history, TurnBegan(2, 1, "Boar Hunt"))))
    assert "Fallen" not in later.alt


def test_the_final_tournament_has_no_story_card_and_nobody_fallen_yet():
    history = (*HUNT.history, FinalBegan((1, 2)))
    alt = board(ENGLISH, HUNT._replace(card=None, quest=None, final=True, history=history)).alt
    assert alt.startswith("The final tournament.")
    assert "Fallen" not in alt


def test_the_victory_picture_names_every_winner():
    assert board(ENGLISH, HUNT._replace(winners=(2,))).alt.startswith("Pine wins.")
    assert board(ENGLISH, HUNT._replace(winners=(0, 1, 3))).alt.startswith(
        "Sun, Moon and Anchor win."
    )


def test_a_reveal_tells_cards_totals_and_fates():
    alt = reveal(ENGLISH, DEALT.deck, "Boar Hunt", STAGE_ONE).alt
    for told in ("strength 15", "Moon passed with 15", "Anchor fell", "Pine played Horse"):
        assert told in alt


def test_a_tournament_round_with_two_leaders_is_a_tie():
    assert (
        "Moon tied with 15" in reveal(ENGLISH, DEALT.deck, None, Revealed(STAGE_ONE.showings)).alt
    )


def test_the_loser_of_a_tournament_did_not_fall():
    assert (
        "Anchor lost with 5" in reveal(ENGLISH, DEALT.deck, None, Revealed(STAGE_ONE.showings)).alt
    )


def test_members_names_are_drawn_and_an_emblem_stands_in_for_one_that_cannot_be():
    unnamed = board(ENGLISH, HUNT)
    named = board(ENGLISH, HUNT, ("Ann", "Ben", "Cat", "Dan"))
    assert (named.png != unnamed.png, named.alt) == (True, unnamed.alt)
    assert board(ENGLISH, HUNT, ("騎士", "🐉", "", "Anchor")) == unnamed


def test_a_hand_is_grouped_and_counted_with_values_for_this_quest():
    view = HUNT._replace(seat=1, hand=("Boar", "Boar", "Saxons", "Sword"), fresh=("Sword",))
    drawn = hand(ENGLISH, view)
    assert "Foe: 2 × Boar (15), Saxons (10). Weapon: Sword (10, new)." in drawn.alt
    assert drawn.png != hand(ENGLISH, view._replace(fresh=())).png
    assert drawn.png != hand(ENGLISH, view._replace(card="Repel the Saxon Raiders")).png


def test_a_card_with_no_known_icon_takes_that_of_its_kind():
    def with_icon(icon):
        fields = DEALT.deck.model_dump()
        deck = type(DEALT.deck).model_validate(fields)
        deck.adventure["Boar"] = deck.foe["Boar"].model_copy(update={"icon": icon})
        return card(ENGLISH, deck, "Boar").png

    assert with_icon(None) == with_icon("no-such-icon") == with_icon("skull") != with_icon("pig")


def test_every_shipped_card_has_a_portrait_and_no_two_in_a_hand_share_one():
    for deck in shipped_decks("roundtable"):
        drawn = {name: portrait(name, each.icon) for name, each in every_card(deck).items()}
        assert all(drawn.values())
        assert len({drawn[name] for name in deck.adventure}) == len(deck.adventure)


def test_a_card_that_names_another_icon_keeps_it():
    assert portrait("Dragon", "cat") is None


def test_a_hand_is_drawn_under_the_stages_and_every_rival():
    alt = hand(ENGLISH, HUNT._replace(seat=1, hand=("Sword",))).alt
    assert "Stage 1: Boar, total 15. Stage 2: 2 cards face down." in alt
    assert "Anchor: Squire, 2 of 5 shields, strength 5, 12 cards, Fallen." in alt


def test_a_sponsor_sees_who_is_sure_to_pass_each_stage():
    view = HUNT._replace(seat=0, quest=None, step="offer-quest", hand=("Thieves", "Boar"))
    alt = hand(ENGLISH, view, laying=(("Thieves",), ("Boar",))).alt
    assert "total 5. Sure to pass: Moon, Pine and Anchor. Stage 2: Boar, total 15. Sun" in alt
