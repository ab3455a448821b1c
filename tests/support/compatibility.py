"""Which features of a style sheet, script or page Safari 16.0 lacks, by MDN's browser compatibility data."""

import hashlib
import json
import re
import subprocess
import tarfile

import tinycss2
from bs4 import BeautifulSoup

VERSION = "8.1.9"
SHA256 = "c99eff2b2ebf5ead405de12ed3bd7f40534bcb9966ca4a7679b01335146b472c"
OLDEST = {"safari": 16.0, "safari_ios": 16.0}
_SYNTAX = {
    r"\(\?<[=!]": "javascript.regular_expressions.lookbehind_assertion",
    r"\(\?[ims-]+:": "javascript.regular_expressions.modifier",
    r"\]\S*/[dgimsy]*v[dgimsy]*[.,;)]": "javascript.builtins.RegExp.unicodeSets",
    r"\bstatic\s*\{": "javascript.classes.static.initialization_blocks",
    r"\busing \w+ =": "javascript.statements.using",
    r"\bwith \{\s*type:": "javascript.statements.import.import_attributes",
}


def fetch_data(folder):
    archive = folder / f"mdn-browser-compat-data-{VERSION}.tgz"
    if not archive.exists():
        subprocess.run(
            ["npm", "pack", "--silent", f"@mdn/browser-compat-data@{VERSION}"], cwd=folder, check=True
        )
    assert hashlib.sha256(archive.read_bytes()).hexdigest() == SHA256, f"{archive} is not the pinned file"
    with tarfile.open(archive) as packed:
        return json.load(packed.extractfile("package/data.json"))


def _features(node, path):
    """Each feature's path, and whether the oldest browsers have it without a prefix or a flag."""
    if "__compat" in node:
        support = node["__compat"]["support"]
        yield path, all(_has(support.get(browser, []), version) for browser, version in OLDEST.items())
    for name in sorted(node.keys() - {"__compat"}):
        yield from _features(node[name], f"{path}.{name}")


def _has(statements, version):
    def reached(since):
        return since not in (None, False, "preview") and float(since.lstrip("≤")) <= version

    return any(
        reached(statement["version_added"])
        and not reached(statement.get("version_removed"))
        and not statement.keys() & {"prefix", "flags", "alternative_name"}
        for statement in (statements if isinstance(statements, list) else [statements])
    )


class Checker:
    """Each method gives the paths, in the data, of what is used and lacking."""

    def __init__(self, data):
        self.has = {
            path: has
            for part in ("css", "html", "api", "javascript")
            for path, has in _features(data[part], part)
        }
        self.functions = self._only_lacking(r"css\.types\.(?:.+\.)?([\w-]+)")
        self.globals = self._only_lacking(r"(?:api|api\.Window|javascript\.builtins)\.(\w+)")
        self.members = self._only_lacking(r"(?:api|javascript\.builtins)\.\w+\.(\w+)")

    def _only_lacking(self, pattern):
        """A name says nothing of its owner, so it counts as lacking only if no owner has it."""
        lacking, present = {}, set()
        for path, has in self.has.items():
            if found := re.fullmatch(pattern, path):
                if has:
                    present.add(found[1])
                # What belongs to a lacking owner is caught with that owner.
                elif self.has.get(path.rpartition(".")[0], True):
                    lacking[found[1]] = path
        return {name: path for name, path in lacking.items() if name not in present}

    def _lacking(self, paths):
        return {path for path in paths if not self.has.get(path, True)}

    def css(self, text):
        return self._lacking(self._block(text, in_rule=False))

    def _block(self, content, in_rule):
        declared = set()
        for node in tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True):
            assert node.type != "error", node
            if node.type == "declaration":
                # An earlier declaration is a fallback, unless a variable puts off the check until too late.
                is_put_off = node.name.startswith("--") or "var(" in tinycss2.serialize(node.value)
                if node.name not in declared or is_put_off:
                    yield f"css.properties.{node.name}"
                    yield from self._values(node.name, node.value)
                declared.add(node.name)
                continue
            prelude = tinycss2.serialize(node.prelude)
            if in_rule:
                yield "css.selectors.nesting"
            if node.type == "qualified-rule":
                yield from (f"css.selectors.{name}" for name in re.findall(r":([\w-]+)", prelude))
            elif node.at_keyword == "supports":
                continue
            else:
                yield (rule := f"css.at-rules.{node.at_keyword}")
                yield from (f"{rule}.{name}" for name in re.findall(r"\(([\w-]+)", prelude))
                if re.search("[<>]", prelude):
                    yield f"{rule}.range_syntax"
            yield from self._block(node.content or [], node.type == "qualified-rule")

    def _values(self, name, tokens):
        for token in tokens:
            if token.type == "ident":
                yield f"css.properties.{name}.{token.lower_value}"
            elif token.type == "dimension":
                yield f"css.types.length.{token.lower_unit}"
            elif token.type == "function":
                yield self.functions.get(token.lower_name)
                if any(word.type == "ident" and word.value == "from" for word in token.arguments):
                    yield f"css.types.color.{token.lower_name}.relative_syntax"
                yield from self._values(name, token.arguments)
            elif name == "content" and token == "/":
                yield "css.properties.content.alt_text"

    def js(self, text):
        """What is reached with `?.` has been checked for."""
        code = re.sub(r"(?m)(^|\s)//.*$|/\*\*(?s:.*?)\*/", "", text)
        used = [path for pattern, path in _SYNTAX.items() if re.search(pattern, code)]
        used += [self.members.get(f"{name}_event") for name in re.findall(r'Listener\("(\w+)"', code)]
        # Neither a string nor a name that the script declares is the browser's.
        code = re.sub(r'"[^"\n]*"', '""', code)
        for name in re.findall(r"\b(?:const|let|function|class) (\w+)", code):
            code = re.sub(rf"(?<![\w.]){name}\b", "ours", code)
        used += [
            self.members.get(name)
            for name in re.findall(r"(?<!dataset)(?<!this)(?<!\.)\.(\w+)\b(?!\?\.)", code)
        ]
        used += [self.globals.get(name) for name in re.findall(r"(?:new |(?<![\w.#-]))(\w+)[(.](?!\s)", code)]
        for owner, name in re.findall(r"\b([A-Z]\w+)\.(\w+)\b(?!\?\.)", code):
            used += [f"javascript.builtins.{owner}.{name}", f"api.{owner}.{name}_static"]
        return self._lacking(used)

    def html(self, text):
        lacking = set()
        for element in BeautifulSoup(text, "html.parser").find_all():
            own = f"html.elements.{element.name}"
            lacking |= self._lacking(
                [
                    own,
                    *(
                        f"{owner}.{name}"
                        for name in element.attrs
                        for owner in (own, "html.global_attributes")
                    ),
                ]
            )
            if element.name == "style":
                lacking |= self.css(element.string or "")
            elif element.name == "script" and "json" not in element.get("type", ""):
                lacking |= self.js(element.string or "")
        return lacking
