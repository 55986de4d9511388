"""A game goes on in text when its picture cannot."""

import pytest

from tests.harness.playing import Table, press_any, start_run


@pytest.mark.logs_errors
async def test_both_games_go_on_in_text_when_drawing_fails(serve, rng, monkeypatch):
    def fail(*_):
        raise OSError("no ink")

    for picture in ("questathon.board", "roundtable.board", "roundtable.hand"):
        monkeypatch.setattr(f"bot.art.{picture}", fail)
    async with serve(pictures=True) as server:
        board = await start_run(server, server.members[0])
        await press_any(server, server.members[0], board, rng)
        assert (board.alt_texts, "Ann rolled" in board.text) == ([], True)

        table = await Table.start(server, server.members[:2])
        await table.decide((await table.awaited())[0], rng)
        assert table.board.alt_texts == []
        assert (await table.match()).details.moves == 1


async def test_a_refused_upload_is_sent_again_as_text_and_the_next_picture_is_tried(serve, rng):
    async with serve(pictures=True) as server:
        ann = server.members[0]
        board = await start_run(server, ann)
        assert len(board.alt_texts) == 1

        server.env.inject_error("POST", "/interactions/*", status=413, code=40005)
        await press_any(server, ann, board, rng)
        assert (board.alt_texts, board.message.attachments) == ([], [])
        assert "Ann rolled" in board.text

        await press_any(server, ann, board, rng)
        assert len(board.alt_texts) == len(board.message.attachments) == 1


async def test_under_overload_a_click_is_answered_in_text_and_the_picture_follows(
    serve, rng, monkeypatch
):
    async with serve(pictures=True) as server:
        ann = server.members[0]
        board = await start_run(server, ann)
        monkeypatch.setattr("cogs.ui.sender.BUSY", 0)
        first = len(server.env.http_requests)

        await press_any(server, ann, board, rng)

        answer, edit = server.env.http_requests[first:]
        assert answer.path.endswith("/callback")
        assert answer.json["data"]["attachments"] == []
        assert edit.path.endswith("/messages/@original")
        assert len(board.alt_texts) == 1
