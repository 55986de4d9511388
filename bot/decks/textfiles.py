"""Text files as people's editors really save them."""

import codecs

BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
NOT_TEXT = {
    b"{\\rtf": "a rich text document",
    b"PK\x03\x04": "a Word document or a zip archive",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


class UnreadableText(Exception):
    """Why a file is not text that can be trusted, and what to do. Never quotes the file."""


def decode(data: bytes, *, lenient: bool = False) -> str:
    """The file's text, with plain newlines.

    A legacy encoding is refused, since a wrong guess would change letters without a word.
    With `lenient`, its letters become U+FFFD, for a caller that needs only some of the lines.
    """
    for signature, kind in NOT_TEXT.items():
        if data.startswith(signature):
            raise UnreadableText(f"the file is {kind}; save it as plain text in UTF-8")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding, "replace" if lenient else "strict")
    except UnicodeDecodeError as error:
        line = _plain(data[: error.start].decode(encoding, "replace")).count("\n") + 1
        cause = "is in a legacy encoding, such as ANSI" if encoding == "utf-8" else "is damaged"
        raise UnreadableText(f"line {line}: the text {cause}; save the file as UTF-8") from None
    if "\0" in text:
        raise UnreadableText("the file is not text; save it as plain text in UTF-8")
    return _plain(text)


def _encoding(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero byte beside an opening ASCII character.
    if data[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if data[1:2] == b"\0" else "utf-8"


def _plain(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
