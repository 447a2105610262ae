"""A description of files. All its conditions must hold."""

from collections.abc import Callable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PositiveInt, model_validator

from saysod.forms import Form, Several
from saysod.selection.measures import parse_age, parse_period, parse_size


def _accepted_by(parse: Callable[[str], object]) -> AfterValidator:
    def check(text: str | None) -> str | None:
        if text is not None:
            parse(text)
        return text

    return AfterValidator(check)


def _not_blank(texts: list[str]) -> list[str]:
    if not all(texts):
        raise ValueError("cannot be empty")
    return texts


_Texts = Annotated[Several[str], AfterValidator(_not_blank)]
_Size = Annotated[str | None, Form.SIZE, _accepted_by(parse_size)]
_Age = Annotated[str | None, Form.AGE, _accepted_by(parse_age)]
_Period = Annotated[str | None, Form.PERIOD, _accepted_by(parse_period)]
_Partner = Annotated[str | None, Form.PARTNER]

SUBJECTS = ("paths", "described", "previous", "all")
RANKS = ("newest", "oldest", "largest", "smallest")


class Selector(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    paths: _Texts = Field(default=[], description="Exact names and globs. A plain list stands for this.")
    described: _Texts = Field(default=[], description="Each names one file or folder, loosely")
    previous: bool = Field(default=False, description="The files of the step or request before")
    originals: bool = Field(default=False, description="With `previous`: the files that the step before began with")
    rest: bool = Field(default=False, description="The files that the steps before passed over")
    at_hand: Annotated[bool, Form.UNPLANNED] = Field(
        default=False, description="Look first among the files that earlier steps used or made"
    )
    all: bool = Field(default=False, description="Every file")

    kind: Annotated[_Texts, Form.KIND] = Field(default=[], description="Any of these kinds or extensions")
    named: _Texts = Field(default=[], description="Any of these words or globs in the name")
    between: _Texts = Field(default=[], description="Two names, and all that lie between them in order")
    starts: Annotated[str | None, Form.WORDS] = Field(default=None, description="The start of the name")
    ends: Annotated[str | None, Form.WORDS] = Field(default=None, description="The end of the name")
    inside: Annotated[str | None, Form.WORDS] = Field(default=None, description="The folder to look in")
    deep: bool | None = Field(default=None, description="Whether to look in subfolders")
    larger: _Size = Field(default=None, description='Such as "5 MB"')
    smaller: _Size = None
    older: _Age = Field(default=None, description='Such as "30 days". A photo is as old as its capture date.')
    newer: _Age = None
    during: _Period = Field(default=None, description='Such as "2024", "2024-03", "March", "last week" or "2020..2022"')
    before: _Period = None
    after: _Period = None
    since: _Period = Field(default=None, description="During it or after it")
    until: _Period = Field(default=None, description="During it or before it")
    containing: Annotated[str | None, Form.WORDS] = Field(default=None, description="Words in the file's text")
    lacking: Annotated[str | None, Form.WORDS] = Field(default=None, description="Words that its text does not have")
    listed: Annotated[str | None, Form.WORDS] = Field(default=None, description="A list or table that names the files")
    unlisted: Annotated[str | None, Form.WORDS] = Field(default=None, description="One that does not name them")
    marked: Annotated[str | None, Form.WORDS] = Field(default=None, description="With `listed`: what their rows say")
    paired: _Partner = Field(default=None, description="A file of the same name has this extension or kind")
    unpaired: _Partner = Field(default=None, description="None has")
    newest: PositiveInt | None = Field(default=None, description="Only so many of the newest")
    oldest: PositiveInt | None = None
    largest: PositiveInt | None = None
    smallest: PositiveInt | None = None
    but: Literal["newest", "oldest", "largest", "highest"] | None = Field(
        default=None, description="All except that one. The highest goes by the numbers in the names."
    )
    keep: PositiveInt | None = Field(default=None, description="With `but`: all except so many")
    duplicate: bool = Field(default=False, description="The extra copies of files with the same content")
    empty: bool = False
    hidden: bool = Field(default=False, description="Hidden files, which are otherwise left alone")
    skip: _Texts = Field(default=[], description="Names, words, folders or kinds to leave out")

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, value: object) -> object:
        return {"paths": value} if isinstance(value, list | str) else value

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.conditions:
            raise ValueError('names no files; {"all": true} stands for every file')
        if self.originals and not self.previous:
            raise ValueError("can have `originals` only together with `previous`")
        if len(self.between) not in (0, 2):
            raise ValueError("needs two names in `between`")
        if self.keep and not self.but:
            raise ValueError("can have `keep` only together with `but`")
        if self.marked and not self.listed:
            raise ValueError("can have `marked` only together with `listed`")
        return self

    @property
    def conditions(self) -> set[str]:
        """The names of all that were given."""
        return set(self.model_dump(exclude_defaults=True, exclude={"at_hand"}))

    @property
    def filters(self) -> dict[str, object]:
        return self.model_dump(exclude_defaults=True, exclude={*SUBJECTS, "originals", "rest", "at_hand"})

    @property
    def narrows(self) -> bool:
        return bool(self.paths or self.described or self.previous or self.filters.keys() - {"deep", "inside", "skip"})

    @property
    def surroundings(self) -> "Selector":
        """What it chooses from. The rest, after "the blurry photos", are photos; after "the photos", any files."""
        if self.skip and self.conditions != {"skip"} and not self.rest:
            return self.model_copy(update={"skip": []})
        is_among_a_kind = self.kind != ["folder"] and self.conditions - {"kind", "inside", "deep", "all", "rest"}
        return Selector(all=True, inside=self.inside, deep=self.deep, kind=self.kind if is_among_a_kind else [])

    def __str__(self) -> str:
        parts = [f'"{name}"' for name in (*self.paths, *self.described)]
        for name, value in self.filters.items():
            if name != "deep":
                parts.append(
                    name if value is True else f"{name} {' or '.join(value) if isinstance(value, list) else value}"
                )
        return ", ".join(parts)


EVERYTHING = Selector(all=True)
