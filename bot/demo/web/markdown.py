"""Discord's markdown as HTML. Whatever is not markup comes out as text."""

import re
from collections.abc import Mapping
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

Names = Mapping[str, str]  # by what a mention holds: "@1" is a member, "@&1" a role, "#1" a channel

TAG = re.compile(
    r"<(?P<sign>@[!&]?|#)(?P<id>\d{1,20})>"
    r"|</(?P<command>[\w -]{1,100}):\d{1,20}>"
    r"|<t:(?P<time>-?\d{1,12})(?::(?P<style>[tTdDfFR]))?>"
)
JUMP = re.compile(r"https://discord\.com/channels/\d+/(?P<channel>\d{1,20})(?:/(?P<message>\d+))?")
SPOILER = re.compile(r"\|\|(?=.+?\|\|)")


def to_html(text: str, names: Names) -> str:
    env = {"names": names}
    tokens, lines = _PARSER.parse(text, env), text.split("\n")
    for token in tokens:
        # Discord shows a blank line as one, and puts no other space between blocks.
        if token.level == 0 and token.map and token.map[0] and not lines[token.map[0] - 1].strip():
            token.attrJoin("class", "spaced")
        for child in token.children or ():
            if child.markup == "__":
                child.tag = "u"
    return str(_PARSER.renderer.render(tokens, _PARSER.options, env))


def _subtext(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    if text.startswith("-# ") and not silent:
        opening = state.push("subtext_open", "p", 1)
        opening.attrs, opening.map = {"class": "subtext"}, [line, line + 1]
        inline = state.push("inline", "", 0)
        inline.content, inline.children = text[3:].strip(), []
        state.push("subtext_close", "p", -1)
        state.line = line + 1
    return text.startswith("-# ")


def _unmarked_line(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """It ends a quote or a list, where CommonMark would carry on."""
    return silent and (state.parentType == "blockquote" or state.sCount[line] < state.blkIndent)


def _tag(state: StateInline, silent: bool) -> bool:
    found = TAG.match(state.src, state.pos, state.posMax)
    if found and not silent:
        state.push("html_inline", "", 0).content = _tag_html(found, state.env["names"])
    if found:
        state.pos = found.end()
    return bool(found)


def _tag_html(found: re.Match[str], names: Names) -> str:
    if found["time"]:
        return f'<time data-at="{found["time"]}" data-style="{found["style"] or "f"}"></time>'
    if command := found["command"]:
        return f'<button class="mention" data-command="/{command}">/{command}</button>'
    name = escape(names.get(found["sign"].rstrip("!") + found["id"], "unknown"))
    if found["sign"] == "#":
        return f'<a class="mention" href="#{found["id"]}/">#{name}</a>'
    return f'<span class="mention">@{name}</span>'


def _spoiler(state: StateInline, silent: bool) -> bool:
    if silent or not SPOILER.match(state.src, state.pos, state.posMax):
        return False
    end, limit = state.src.index("||", state.pos + 3), state.posMax
    state.push("spoiler_open", "button", 1).attrs = {"class": "spoiler", "aria-label": "Spoiler"}
    state.pos, state.posMax = state.pos + 2, end
    state.md.inline.tokenize(state)
    state.push("spoiler_close", "button", -1)
    state.pos, state.posMax = end + 2, limit
    return True


def _link_open(renderer: Any, tokens: Any, place: int, options: Any, env: Any) -> str:
    """A link to a channel or a message stays in the page."""
    link = tokens[place]
    if found := JUMP.fullmatch(link.attrs["href"]):
        link.attrs = {"href": f"#{found['channel']}/{found['message'] or ''}"}
        if link.info == "auto":
            link.attrs["class"] = "mention"
            name = env["names"].get(f"#{found['channel']}", "unknown")
            tokens[place + 1].content = f"#{name}" + (" · message" if found["message"] else "")
    else:
        link.attrs |= {"target": "_blank", "rel": "noreferrer"}
    return str(renderer.renderToken(tokens, place, options, env))


def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero", {"breaks": True, "linkify": True})
    parser.enable(["heading", "list", "blockquote", "fence", "newline", "escape", "backticks"])
    parser.enable(["emphasis", "strikethrough", "link", "autolink", "linkify"])
    assert parser.linkify
    parser.linkify.set({"fuzzy_link": False, "fuzzy_email": False})
    parser.validateLink = lambda url: url.startswith(("https://", "http://"))  # type: ignore[method-assign]
    ends = ["paragraph", "blockquote"]
    parser.block.ruler.before("list", "subtext", _subtext, {"alt": ends})
    parser.block.ruler.before("list", "unmarked_line", _unmarked_line, {"alt": ends})
    parser.inline.ruler.before("autolink", "tag", _tag)
    parser.inline.add_terminator_char("|")
    parser.inline.ruler.before("emphasis", "spoiler", _spoiler)
    parser.add_render_rule("link_open", _link_open)
    return parser


_PARSER = _parser()
