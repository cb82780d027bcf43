"""A settings file as a flat list of what is written in it. Values stay text, so that YAML guesses no types."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from host.errors import UsageError
from host.settings import user_files
from host.settings.values import Written

MAX_DEPTH = 3  # An alias can nest a mapping in itself.


class Entry(NamedTuple):
    key: str  # Dotted, and in the case in which it was written.
    value: Written
    line: int


def read_entries(path: Path) -> list[Entry]:
    text = user_files.read_text(path, "settings file")
    # People indent with tabs, paste no-break spaces, and mark a value with typographic quotes.
    text = text.expandtabs(2).translate(str.maketrans("\u00a0\u202f“”", '  ""'))
    try:
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        place = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UsageError(f"{path}{place}: not valid YAML ({error.problem})") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise UsageError(f"{path}: not valid YAML") from error
    if root is None:
        return []
    if not isinstance(root, yaml.MappingNode):
        raise UsageError(f"{path}: settings are written as 'key: value', with a space after the colon")
    return list(_leaves(root, ""))


def _leaves(mapping: yaml.MappingNode, prefix: str) -> Iterator[Entry]:
    for key_node, node in mapping.value:
        key = prefix + (key_node.value if isinstance(key_node, yaml.ScalarNode) else "?")
        line = key_node.start_mark.line + 1
        if isinstance(node, yaml.MappingNode) and key.count(".") < MAX_DEPTH:
            yield from _leaves(node, f"{key}.")
        elif isinstance(node, yaml.SequenceNode) and all(isinstance(item, yaml.ScalarNode) for item in node.value):
            yield Entry(key, [item.value for item in node.value], line)
        else:
            yield Entry(key, node.value if isinstance(node, yaml.ScalarNode) else None, line)
