"""The part of rpds-py that jsonschema uses, in plain Python, since it has no WebAssembly wheel.

Altair imports jsonschema. A change leaves the collection as it was, and returns a new one.
"""

from collections.abc import Iterator, Mapping
from typing import Any


class HashTrieMap(Mapping[Any, Any]):
    def __init__(self, items: Any = ()) -> None:
        self._items = dict(items)

    def __getitem__(self, key: Any) -> Any:
        return self._items[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    @classmethod
    def convert(cls, items: Any) -> "HashTrieMap":
        return items if isinstance(items, cls) else cls(items)

    def insert(self, key: Any, value: Any) -> "HashTrieMap":
        return self.update({key: value})

    def update(self, items: Any) -> "HashTrieMap":
        return HashTrieMap(self._items | dict(items))

    def remove(self, key: Any) -> "HashTrieMap":
        smaller = HashTrieMap(self._items)
        del smaller._items[key]
        return smaller


class HashTrieSet(frozenset[Any]):
    def insert(self, member: Any) -> "HashTrieSet":
        return self.update({member})

    def update(self, members: Any) -> "HashTrieSet":
        return HashTrieSet(self.union(members))

    def discard(self, member: Any) -> "HashTrieSet":
        return HashTrieSet(self - {member})


class List(tuple[Any, ...]):
    def push_front(self, item: Any) -> "List":
        return List((item, *self))
