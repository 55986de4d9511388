import pytest

from bot.art.questathon import board, card, chart, track
from bot.games.questathon.view import Attempt
from bot.i18n import ENGLISH
from tests.art.scenes import positions

OPENING = next(positions("questathon", "standard", 1, 0)).view(0)


@pytest.mark.parametrize(
    "change",
    [{"pool": (4,)}, {"supply": 7}, {"lost": 2}, {"score": 5}, {"star": 1}, {"assigned": ((),)}],
)
def test_each_part_of_the_position_shows_in_the_picture_and_its_alt_text(change):
    before, after = board(ENGLISH, OPENING), board(ENGLISH, OPENING._replace(**change))
    assert before.png != after.png
    assert before.alt != after.alt


def test_the_roll_that_finished_a_quest_stays_on_the_next_board():
    first, second = (
        board(ENGLISH, OPENING._replace(turn=2, attempts=(Attempt(1, 0, 2, rolled, "missed"),)))
        for rolled in ((1, 3), (1, 4))
    )
    assert first.png != second.png
    assert "Last roll, Quest 1, Star 3: 1, 3. Star missed." in first.alt


def test_a_finished_run_gets_a_closing_picture():
    closing = board(ENGLISH, OPENING._replace(ending="exhausted", score=14, turn=7, lost=10))
    assert closing.alt == "Out of dice: 14 of 36 Stars, Quest 7 of 12, 2 dice left."


def test_a_missing_or_unknown_icon_falls_back_to_the_island():
    def with_icon(icon):
        quest = OPENING.card.model_copy(update={"icon": icon})
        return card(ENGLISH, OPENING.deck.model_copy(update={"quests": (quest,)}), 0).png

    assert with_icon(None) == with_icon("no-such-icon") == with_icon("island") != with_icon("bee")


def test_a_chart_numbers_its_marks_in_the_order_given():
    drawn = chart(ENGLISH, [25, 24.5, 22, 23], [1, 0])
    assert "Mark 1: move 2, from 24.5 to 22.0. Mark 2: move 1, from 25.0 to 24.5." in drawn.alt
    assert drawn.png != chart(ENGLISH, [25, 24.5, 22, 23], [0, 1]).png


@pytest.mark.parametrize(("course", "marks"), [([], []), ([25, 24], [1]), ([25, 24], [-1])])
def test_a_chart_refuses_a_move_that_was_not_made(course, marks):
    with pytest.raises(ValueError, match="move"):
        chart(ENGLISH, course, marks)


def test_a_lane_whose_name_the_fonts_lack_is_not_left_blank():
    def drawn(name):
        return track.track(ENGLISH, [track.Lane(name, 3, 5, False)], 12, []).png

    assert drawn("さくら") == drawn("1st")
