"""Text files as people's editors really save them."""

import json

NOT_TEXT = {
    b"{\\rtf": "a rich text document",
    b"PK\x03\x04": "a Word document or a zip archive",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


class UnreadableText(Exception):
    """Why a file is not text that can be trusted, and what to do. Never quotes the file."""


def decode(data: bytes, errors: str = "strict") -> str:
    """The text, with plain newlines. A legacy encoding is refused: a guess would change letters."""
    for signature, kind in NOT_TEXT.items():
        if data.startswith(signature):
            raise UnreadableText(f"the file is {kind}; save it as plain text in UTF-8")
    try:
        text = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        cause = "in a legacy encoding, such as ANSI" if error.encoding == "utf-8" else "damaged"
        raise UnreadableText(f"line {line}: the text is {cause}; save the file as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
