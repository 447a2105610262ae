"""Checks arguments against a tool's schema. A hostile pattern can run for ever, so this runs in the child process."""

from typing import Any

from jsonschema import Draft202012Validator, exceptions, validators
from referencing import Registry

_LONGEST_FAULT = 300


def fault_in(arguments: dict[str, Any], schema: dict[str, Any]) -> str:
    # With an empty registry, a $ref to an address is not fetched.
    validator = validators.validator_for(schema, Draft202012Validator)(schema, registry=Registry())
    if not (error := exceptions.best_match(validator.iter_errors(arguments))):
        return ""
    return f"{'.'.join(map(str, error.absolute_path))}: {error.message}".removeprefix(": ")[:_LONGEST_FAULT]
