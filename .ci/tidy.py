"""Runs clang-tidy on every compiled file, except those that have passed before with the same content.

A file's key covers its text, the project headers that it reaches, its flags, the checks and the tool's version.
Most of the time goes into library headers, so files are checked in batches, joined into one text. A batch
with a finding is split until the finding is that of one file as it stands.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
BATCH_SIZE = 24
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


def sources_of(compiled: Path) -> list[Path]:
    """The build joins the files of a folder into one."""
    if compiled.parent.name != "Unity":
        return [compiled]
    return [Path(name) for name in re.findall(r'^#include "(.+)"', compiled.read_text(encoding="utf-8"), re.MULTILINE)]


def mark_of(file: Path, flags: list[str], settings: bytes) -> Path:
    key = hashlib.sha256(settings + " ".join(flags).replace(str(ROOT), "").encode())
    for part in sorted(reached_from(file)):
        key.update(str(part.relative_to(ROOT)).encode() + b"\0" + part.read_bytes())
    return CACHE / key.hexdigest()


def own_names(file: Path) -> set[str]:
    """What the file declares at its top level, which no other file of its batch may."""
    text = file.read_text(encoding="utf-8")
    declared = re.findall(r"^(?:class|struct|enum class|using) (\w+)\b(?!:)", text, re.MULTILINE)
    defined = re.findall(r"^(?!namespace|using|class|struct)[a-zA-Z][^(={\n]*?[ *&](\w+)(?:\(| =|\{)", text, re.MULTILINE)
    return set(declared + defined + ["main"] * ("BENCHMARK_MAIN" in text))


def batches_of(files: dict[Path, list[str]]) -> list[list[Path]]:
    batches: list[tuple[list[Path], set[str]]] = []
    for file in sorted(files):
        names = own_names(file)
        for members, taken in batches:
            if len(members) < BATCH_SIZE and files[members[0]] == files[file] and not names & taken:
                members.append(file)
                taken |= names
                break
        else:
            batches.append(([file], names))
    return sorted((members for members, _ in batches), key=len, reverse=True)


def passing(batch: list[Path], flags: list[str]) -> list[Path]:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".cpp") as joined:
        joined.write("".join(file.read_text(encoding="utf-8") for file in batch))
        joined.flush()
        source = str(batch[0]) if len(batch) == 1 else joined.name
        command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", source, "--", *flags]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        return batch
    if len(batch) == 1:
        print(result.stdout + result.stderr, flush=True)
        return []
    first = next((line for line in result.stdout.splitlines() if " error: " in line), "")
    print(f"Splitting a batch of {len(batch)}: {first.partition(' error: ')[2]}", flush=True)
    return passing(batch[: len(batch) // 2], flags) + passing(batch[len(batch) // 2 :], flags)


def main() -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    settings = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    commands = json.loads((ROOT / "build/compile_commands.json").read_text(encoding="utf-8"))
    files = {file.resolve(): flags_of(entry["command"]) for entry in commands for file in sources_of(Path(entry["file"]))}
    marks = {file: mark_of(file, flags, settings) for file, flags in files.items() if not file.is_relative_to(ROOT / "build")}
    due = {file: files[file] for file, mark in marks.items() if not mark.exists()}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for passed in pool.map(lambda batch: passing(batch, files[batch[0]]), batches_of(due)):
            for file in passed:
                marks[file].touch()
    failed = sum(not mark.exists() for mark in marks.values())
    print(f"clang-tidy: {len(marks)} files, {failed} with findings")
    return 1 if failed or not marks else 0


if __name__ == "__main__":
    sys.exit(main())
