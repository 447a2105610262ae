"""The model's own tool-call format, which the baselines use."""

import json
import re
from typing import Any

# Word for word from the model card of SmolLM2-1.7B-Instruct. It takes the tools as JSON.
SYSTEM_PROMPT = (
    "You are an expert in composing functions. You are given a question and a set of possible functions. \n"
    "Based on the question, you will need to make one or more function/tool calls to achieve the purpose. \n"
    "If none of the functions can be used, point it out and refuse to answer. \n"
    "If the given question lacks the parameters required by the function, also point it out.\n\n"
    "You have access to the following tools:\n<tools>%s</tools>\n\n"
    "The output MUST strictly adhere to the following format, and NO other text MUST be included.\n"
    "The example format is as follows. Please make sure the parameter type is correct. "
    "If no function call is needed, please make the tool calls an empty list '[]'.\n"
    '<tool_call>[\n{"name": "func_name1", "arguments": {"argument1": "value1", "argument2": "value2"}},\n'
    "... (more tool calls as required)\n]</tool_call>"
)


def calls_in(reply: str) -> list[tuple[str, dict[str, Any]]]:
    """More lenient than the model card's parser: the tags may be missing, and so may the list around one call."""
    try:
        calls, _ = json.JSONDecoder().raw_decode(re.sub(r"^[^\[{]*", "", reply))
        return [(call["name"], dict(call["arguments"])) for call in (calls if isinstance(calls, list) else [calls])]
    except (ValueError, KeyError, TypeError):
        return []
