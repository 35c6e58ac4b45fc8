"""Prints one line of JSON that describes the packages named as arguments, as this interpreter sees them.

`folder` is where a package's code lies. A package that cannot be found at all is left out.
"""

from __future__ import annotations

import importlib
import json
import os
import sys
from importlib import metadata
from types import ModuleType
from urllib.parse import unquote, urlparse


def imported(name: str) -> ModuleType | None:
    try:
        return importlib.import_module(name)
    except (Exception, SystemExit):  # a package without its GPU can fail in any way
        return None


def distribution_of(name: str) -> metadata.Distribution | None:
    providers = getattr(metadata, "packages_distributions", dict)().get(name, [])
    for candidate in (name, *providers):
        try:
            return metadata.distribution(candidate)
        except metadata.PackageNotFoundError:
            continue
    return None


def installed_from(distribution: metadata.Distribution) -> dict[str, object]:
    origin = json.loads(distribution.read_text("direct_url.json") or "{}")
    url = urlparse(origin.get("url", ""))
    if url.scheme != "file":
        return {}
    editable = {"editable": True} if origin.get("dir_info", {}).get("editable") else {}
    return {"source_dir": os.path.realpath(unquote(url.path)), **editable}


def describe(name: str) -> dict[str, object] | None:
    module, distribution = imported(name), distribution_of(name)
    if module is None and distribution is None:
        return None
    build = getattr(module, "version", None) if name == "torch" else None
    places = list(getattr(module, "__path__", [])) or [os.path.dirname(getattr(module, "__file__", None) or "")]
    texts = {
        "version": getattr(module, "__version__", None) or (distribution and distribution.version),
        "cuda": getattr(build, "cuda", None),
        "torch_git_version": getattr(build, "git_version", None),
        "dist": distribution and distribution.metadata["Name"],
        "folder": places[0] and os.path.realpath(places[0]),
    }
    facts = {key: str(text) for key, text in texts.items() if text}
    return {"importable": module is not None, **facts, **(installed_from(distribution) if distribution else {})}


found = {name: describe(name) for name in sys.argv[1:]}
print("\n" + json.dumps({"packages": {name: facts for name, facts in found.items() if facts}}))
