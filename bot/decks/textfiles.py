"""Text files as people's editors really save them."""

import json

from bot.i18n import Phrase, phrase

PICTURE = phrase("the file is a picture; save it as plain text in UTF-8")
NOT_TEXT = {
    b"{\\rtf": phrase("the file is a rich text document; save it as plain text in UTF-8"),
    b"PK\x03\x04": phrase(
        "the file is a Word document or a zip archive; save it as plain text in UTF-8"
    ),
    b"%PDF": phrase("the file is a PDF; save it as plain text in UTF-8"),
    b"\x89PNG": PICTURE,
    b"\xff\xd8\xff": PICTURE,
}


class UnreadableText(Exception):
    """Why a file is not text that can be trusted, and what to do. Never quotes the file."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason


def decode(data: bytes, errors: str = "strict") -> str:
    """The text, with plain newlines. A legacy encoding is refused: a guess would change letters."""
    for signature, reason in NOT_TEXT.items():
        if data.startswith(signature):
            raise UnreadableText(reason)
    try:
        text = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        reason = phrase(
            "line {line}: the text is in a legacy encoding, such as ANSI; save the file as UTF-8"
            if error.encoding == "utf-8"
            else "line {line}: the text is damaged; save the file as UTF-8",
            line=line,
        )
        raise UnreadableText(reason) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
