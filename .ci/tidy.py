"""Runs clang-tidy on every compiled file, except those that have passed before with the same content.

A file's key covers its text, the project headers that it reaches, its flags, the checks and the tool's version.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path.cwd()
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "pairbench-lint"


@functools.cache
def reached_from(file: Path) -> frozenset[Path]:
    names = re.findall(r'^#include "(.+)"', file.read_text(encoding="utf-8"), re.MULTILINE)
    return frozenset({file}.union(*(reached_from(ROOT / name) for name in names)))


def flags_of(command: str) -> list[str]:
    """Without g++'s precompiled header, so that a missing include is noticed, and without its warnings."""
    flags = []
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word in ("-o", "-c", "-include"):
            next(words)
        elif not word.startswith("-W"):
            flags.append(word)
    return flags


def check(file: Path, flags: list[str], settings: bytes) -> bool:
    key = hashlib.sha256(settings + " ".join(flags).replace(str(ROOT), "").encode())
    for part in sorted(reached_from(file)):
        key.update(str(part.relative_to(ROOT)).encode() + b"\0" + part.read_bytes())
    mark = CACHE / key.hexdigest()
    if mark.exists():
        return True
    result = subprocess.run([TIDY, "--quiet", str(file), "--", *flags], capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
        return False
    mark.touch()
    return True


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    settings = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    commands = json.loads((ROOT / "build/compile_commands.json").read_text(encoding="utf-8"))
    files = {Path(entry["file"]).resolve(): flags_of(entry["command"]) for entry in commands}
    ours = [file for file in files if not file.is_relative_to(ROOT / "build")]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = list(pool.map(lambda file: check(file, files[file], settings), ours)).count(False)
    print(f"clang-tidy: {len(ours)} files, {failed} with findings")
    return 1 if failed or not ours else 0


if __name__ == "__main__":
    sys.exit(main())
