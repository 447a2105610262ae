"""What an agent and a rule consist of."""

from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, model_validator

from saysod.agents.custom_tool import CustomTool
from saysod.selection.words import fold


def key_of(name: str) -> str:
    """So that Web Search and web-search are the same name."""
    return "".join(filter(str.isalnum, fold(name)))


def _usable(name: str) -> str:
    if not name.isprintable() or {*"/,"} & {*name} or not key_of(name):
        raise ValueError("needs a letter or a digit, and can hold no slash, comma or control character")
    return name


Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=40), AfterValidator(_usable)]
_Names = Annotated[list[str], Field(max_length=200), AfterValidator(lambda names: list(dict.fromkeys(names)))]


class Standing(BaseModel):
    """All that the user can change of a built-in agent."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    enabled: bool = True
    rules: _Names = []
    servers: _Names = []


class Agent(Standing):
    name: Name
    description: str = Field(default="", max_length=500)
    system_prompt: str = Field(default="", max_length=2000)
    temperature: float = Field(default=0, ge=0, le=2)
    max_tokens: int = Field(default=0, ge=0, le=32_768)
    """0 leaves it to the setting max_output_tokens, which it cannot exceed."""
    verbs: _Names = []
    hands_over: bool = False
    """System does what its own verbs cannot."""
    tools: list[CustomTool] = Field(default=[], max_length=20)
    built_in: bool = False
    imported: bool = False
    """Someone else may have written it, so Allow does not count for it."""

    @model_validator(mode="after")
    def _has_distinct_tools(self) -> Self:
        if len({tool.name for tool in self.tools}) < len(self.tools):
            raise ValueError("two of its tools have the same name")
        return self


class Rule(BaseModel):
    """A standing instruction."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Name
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
    enabled: bool = True
