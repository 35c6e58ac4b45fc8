"""Fails when an include points up the layers."""

import re
import sys
from pathlib import Path

# A folder may include itself and those before it.
LAYERS = [
    "model/core", "model/statistics", "model/formats", "model/plan", "model/readers", "model/process", "model/devices",
    "model/evidence", "model/builds", "model/sweep", "model/verdict", "model/report", "model/store", "model/ledger",
    "model/profile", "model/scripts", "model/archive", "model/history", "model/export", "model/campaign", "model/runner",
    "model/inquiry", "model/remote", "model/session",
    "views/widgets", "views/desk", "views/timeline", "views/results", "views/forms", "views/documents", "views/devices",
    "views/library", "views/shell",
    "app/common", "app/cli", "app/gui", "app/launcher", "app/matmul",
]

# What a folder may not include although it comes earlier.
FORBIDDEN = {
    "model/statistics": r"model/core/|Q",
    "model/campaign": r"model/scripts/",
    "model/runner": r"model/scripts/",
    "views": r"model/statistics/",
    "app/common": r"views/",
    "app/cli": r"views/",
    "app/matmul": r"Q|views/|model/|app/(?!matmul/)",
    "app/launcher": r"Q|views/|model/(?!process/(launch_protocol|perf_counters)\.h)",
}


def layer_of(path: str) -> int:
    return LAYERS.index("/".join(path.split("/")[:2]))


def is_allowed(source: str, included: str) -> bool:
    if any(source.startswith(folder + "/") and re.match(pattern, included) for folder, pattern in FORBIDDEN.items()):
        return False
    if included.startswith(("tests/", "../")):
        return False
    return not included.startswith(("model/", "views/", "app/")) or layer_of(included) <= layer_of(source)


def main() -> int:
    faults = 0
    for top in ("model", "views", "app"):
        for file in sorted([*Path(top).rglob("*.h"), *Path(top).rglob("*.cpp")]):
            for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
                include = re.match(r'\s*#\s*include\s*["<](.+?)[">]', line)
                if include and not is_allowed(str(file), include[1]):
                    print(f"{file}:{number}: may not include {include[1]}")
                    faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
