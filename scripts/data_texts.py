"""The texts that users see from plugins' metadata and bundled metamodels, as C++ that lupdate can read."""
import json
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
SHOWN_DETAILS = {("modelgrove", "label"), ("http://www.eclipse.org/emf/2002/GenModel", "documentation")}
LABEL_START = re.compile(r"(?:return|then|else) '([A-Z][^']*)'")


def humanised(identifier: str) -> str:
    """As humanised() of metamodel/paths.h."""
    words = re.sub(r"(?<=[a-z])[A-Z](?=[^A-Z])", lambda letter: " " + letter[0].lower(), identifier.replace("_", " "))
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", words)
    return words[:1].upper() + words[1:]


def metadata_texts(value: object) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from metadata_texts(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in ("name", "description", "help", "minName"):
                yield item
            elif key in ("choices", "presets"):
                yield from map(humanised, item)
            else:
                yield from metadata_texts(item)


def metamodel_texts(path: Path) -> Iterator[tuple[str, str]]:
    package = ElementTree.parse(path).getroot()
    for element in package.iter():
        if element.tag in ("eClassifiers", "eStructuralFeatures", "eLiterals"):
            yield package.attrib["nsURI"], humanised(element.attrib["name"])
        for detail in element.findall("details"):
            if (element.get("source"), detail.get("key")) in SHOWN_DETAILS:
                yield package.attrib["nsURI"], detail.attrib["value"].strip()
            elif element.get("source") == "exeed":
                for words in LABEL_START.findall(detail.attrib["value"]):
                    yield package.attrib["nsURI"], words + "%1" if words.endswith(" ") else words


def as_cpp() -> str:
    texts = {("PluginMetadata", text) for path in ROOT.glob("plugins/**/*.json")
             for text in metadata_texts(json.loads(path.read_text("utf-8")))}
    texts |= {text for path in ROOT.glob("examples/*/*.ecore") for text in metamodel_texts(path)}
    return "".join(f'QT_TRANSLATE_NOOP("{context}", {json.dumps(text, ensure_ascii=False)});\n'
                   for context, text in sorted(texts))
