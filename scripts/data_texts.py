#!/usr/bin/env python3
"""Prints the texts that users see from plugins' metadata and bundled metamodels, as C++ that lupdate can read."""
import json
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent


def humanised(identifier: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", identifier).replace("_", " ").capitalize()


def metadata_texts(value: object) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from metadata_texts(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in ("name", "description", "help"):
                yield item
            elif key in ("choices", "presets"):
                yield from map(humanised, item)
            else:
                yield from metadata_texts(item)


def metamodel_texts(path: Path) -> Iterator[str]:
    for element in ElementTree.parse(path).iter():
        if element.tag in ("eClassifiers", "eStructuralFeatures", "eLiterals"):
            yield humanised(element.attrib["name"])
        elif element.get("key") in ("label", "documentation"):
            yield element.attrib["value"]


def main() -> None:
    texts = {("PluginMetadata", text) for path in ROOT.glob("plugins/**/*.json")
             for text in metadata_texts(json.loads(path.read_text()))}
    texts |= {("Metamodel", text) for path in ROOT.glob("examples/*/*.ecore") for text in metamodel_texts(path)}
    for context, text in sorted(texts):
        print(f'QT_TRANSLATE_NOOP("{context}", {json.dumps(text, ensure_ascii=False)});')


if __name__ == "__main__":
    main()
