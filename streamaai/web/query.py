"""A request's query, read as strictly as a command's options."""

from collections.abc import Callable, Collection

from starlette.datastructures import QueryParams

from streamaai.errors import StreamaaiError

_SHOWN = 40  # characters of a wrong value


def check_names(query: QueryParams, known: Collection[str]) -> None:
    """A misspelt name would otherwise give a wrong result and no error."""
    for name in query:
        _choose(name, known, "parameter")


def number[Number: (int, float)](
    query: QueryParams, name: str, kind: Callable[[str], Number]
) -> Number | None:
    if name not in query:
        return None
    try:
        return kind(query[name])
    except ValueError:
        what = "a whole number" if kind is int else "a number"
        raise StreamaaiError(f"{name} is {query[name][:_SHOWN]!r}; give {what}") from None


def choice(query: QueryParams, name: str, choices: Collection[str]) -> str:
    """The first by default."""
    return _choose(query.get(name, next(iter(choices))), choices, name)


def included(query: QueryParams, choices: Collection[str]) -> list[str]:
    names = " ".join(query.getlist("include")).replace(",", " ").split()
    return [_choose(name, choices, "field") for name in dict.fromkeys(names)]


def _choose(value: str, choices: Collection[str], what: str) -> str:
    if value not in choices:
        raise StreamaaiError(f"there is no {what} {value[:_SHOWN]!r}; choose {', '.join(choices)}")
    return value
