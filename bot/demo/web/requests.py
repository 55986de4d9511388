"""What a page may ask for."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, Field, StringConstraints, TypeAdapter

from bot.demo.web.languages import LANGUAGES

LONGEST_LINE = 2000
LARGEST_FILE = 10 << 20

Words = Annotated[str, StringConstraints(max_length=LONGEST_LINE)]
Values = Annotated[list[str], Field(max_length=25)]


class File(BaseModel):
    name: Annotated[str, StringConstraints(min_length=1, max_length=255)]
    data: Base64Bytes


class Suggest(BaseModel):
    type: Literal["suggest"]
    text: Words


class Send(BaseModel):
    type: Literal["send"]
    text: Words
    file: File | None = None


class Press(BaseModel):
    type: Literal["press"]
    message: int
    control: Annotated[str, StringConstraints(max_length=100)]
    values: Values | None = None


class Submit(BaseModel):
    type: Literal["submit"]
    fields: dict[str, Annotated[str, StringConstraints(max_length=4000)] | Values | bool]


class Dismiss(BaseModel):
    type: Literal["dismiss"]
    message: int


class NewThread(BaseModel):
    type: Literal["thread"]
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


class Skip(BaseModel):
    type: Literal["skip"]
    to: Literal["deadline", "day"]


class Restart(BaseModel):
    type: Literal["restart"]


class SetLanguage(BaseModel):
    type: Literal["language"]
    of: Literal["member", "server"]
    locale: Annotated[str, StringConstraints(pattern=f"^({'|'.join(LANGUAGES)})$")]


Request = Suggest | Send | Press | Submit | Dismiss | NewThread | Skip | Restart | SetLanguage
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])


class Envelope(BaseModel):
    id: int  # the page's own number, which its reply repeats
    request: dict[str, object]
