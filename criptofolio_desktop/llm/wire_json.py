"""JSON from a provider or a model, in which any field may be missing or of the wrong type."""

import json
from typing import Any

MAX_DEPTH = 100

Json = dict[str, Any]


def parse(text: str) -> Any:
    """Raises `ValueError` if it is not JSON, or is nested deeper than `MAX_DEPTH`."""
    try:
        value = json.loads(text)
    except RecursionError:
        raise ValueError("nested too deep") from None
    # Counting brackets is far cheaper than the walk, and nearly always settles it.
    if text.count("{") + text.count("[") > MAX_DEPTH and _is_too_deep(value):
        raise ValueError("nested too deep")
    return value


def parse_object(text: str) -> Json | None:
    try:
        value = parse(text)
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


def is_portable(value: object) -> bool:
    """Python reads NaN and half a surrogate pair, which servers and databases then refuse."""
    try:
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        return False
    return True


def as_object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def as_objects(value: object) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def as_text(value: object) -> str:
    return value if isinstance(value, str) else ""


def as_json_text(value: object) -> str:
    """Arguments come as JSON text in some dialects and as an object in others."""
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def as_count(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < 2**53 else None


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    return any(isinstance(item, dict | list) for item in level)
