import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.demo.web.markdown import to_html
from cogs.ui.text import plain

NAMES = {"@1": "<Ann>", "@&1": "Champion", "#2": "games"}


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**a** *b* __c__ ~~d~~", "<p><strong>a</strong> <em>b</em> <u>c</u> <s>d</s></p>"),
        ("a\nb\n\nc", '<p>a<br>b</p><p class="spaced">c</p>'),
        ("### a\n-# b\nc", '<h3>a</h3><p class="subtext">b</p><p>c</p>'),
        ("- a\nb", "<ul><li>a</li></ul><p>b</p>"),
        ("> a\nb", "<blockquote><p>a</p></blockquote><p>b</p>"),
        ("`<@1>` <@1>", '<p><code>&lt;@1&gt;</code> <span class="mention">@&lt;Ann&gt;</span></p>'),
        ("<@&1>", '<p><span class="mention">@Champion</span></p>'),
        ("<t:5:R>", '<p><time data-at="5" data-style="R"></time></p>'),
        ("||a||", '<p><button class="spoiler" aria-label="Spoiler">a</button></p>'),
        (
            "See https://discord.com/channels/9/2/3.",
            '<p>See <a href="#2/3" class="mention">#games · message</a>.</p>',
        ),
        ("<img src=x> [a](javascript:b)", "<p>&lt;img src=x&gt; [a](javascript:b)</p>"),
    ],
)
def test_discords_dialect(text, html):
    assert to_html(text, NAMES).replace("\n", "") == html


PIECES = [*"*_~|`[]()<>#@:-+\\&;!. a1", "<@1>", "https://a.test", "&lt;", "<b>", "-# ", "<t:1:R>"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_a_name_that_the_bot_has_escaped_shows_as_written(name):
    html = to_html(f"By {plain(name)} today", NAMES)
    [inside] = re.fullmatch(r"<p>By ([^<>]*) today</p>\n", html).groups()
    assert unescape(inside).replace("\u200b", "") == name.strip()
