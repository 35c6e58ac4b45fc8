"""Makes an installed command line relocatable: adds the conda libraries that it loads, and their licences.

Usage: bundle.py CONDA_PREFIX EXTRAS INSTALLED_PREFIX
"""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

PLUGINS = ("sqldrivers/libqsqlite.so", "tls/libqopensslbackend.so")
COMPILED_IN = ("cli11", "nlohmann_json", "libboost-headers", "libvulkan-headers")


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    folder: Path  # as it was published: the installed files have this machine's paths written into them


def owners_in(conda: Path) -> dict[Path, Package]:
    owners = {}
    for record in conda.glob("conda-meta/*.json"):
        facts = json.loads(record.read_text(encoding="utf-8"))
        package = Package(facts["name"], facts["version"], facts["license"], Path(facts["extracted_package_dir"]))
        owners.update({Path(name): package for name in facts["files"]})
    return owners


def libraries_of(binary: Path, conda: Path) -> dict[str, Path]:
    listing = subprocess.check_output(["/usr/bin/ldd", binary], env={"LD_LIBRARY_PATH": str(conda / "lib")}, text=True)
    found = {name: Path(path).resolve() for name, path in re.findall(r"(\S+) => (/.*) \(", listing)}
    return {name: path for name, path in found.items() if path.is_relative_to(conda)}


def look_for_libraries_in(folder: str, binary: Path) -> None:
    # RPATH and not RUNPATH, which would lose to a cluster's LD_LIBRARY_PATH.
    subprocess.run(["patchelf", "--force-rpath", "--set-rpath", f"$ORIGIN/{folder}", binary], check=True)


def copy_licences(packages: set[Package], extras: Path, target: Path) -> None:
    shutil.copytree(extras / "licenses", target)
    lines = ["What this archive holds beside Pairbench. Its recipe at conda-forge names each package's source.", ""]
    for package in sorted(packages, key=lambda one: one.name):
        folders = [folder for name in ("info/licenses", "share/licenses") if (folder := package.folder / name).is_dir()]
        if not folders and package.licence != "blessing":  # SQLite is in the public domain
            sys.exit(f"{package.name} comes without the text of its licence")
        for folder in folders:
            shutil.copytree(folder, target / package.name, dirs_exist_ok=True)
        lines.append(f"{package.name} {package.version}: {package.licence}")
    lines += ["", "From Debian's packages, which name their sources: qcoro (MIT) and libcsv (LGPL-2.1-or-later)."]
    (target / "README").write_text("\n".join(lines) + "\n", encoding="utf-8")


def main(conda: Path, extras: Path, prefix: Path) -> None:
    owners = owners_in(conda)
    wanted = {f"plugins/{name}": conda / "lib/qt6/plugins" / name for name in PLUGINS}
    for binary in [prefix / "bin/pairbench", *wanted.values()]:
        wanted |= libraries_of(binary, conda)

    packages = {package for package in owners.values() if package.name in COMPILED_IN}
    for name, installed in wanted.items():
        packages.add(package := owners[installed.relative_to(conda)])
        copy = prefix / "lib/pairbench" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(package.folder / installed.relative_to(conda), copy)
        look_for_libraries_in("../" * name.count("/"), copy)
    for program in (prefix / "bin").iterdir():
        for step in (["--set-rpath", ""], ["--remove-rpath"]):  # removing alone leaves the builder's path in the file
            subprocess.run(["patchelf", *step, program], check=True)
    look_for_libraries_in("../lib/pairbench", prefix / "bin/pairbench")
    (prefix / "bin/qt.conf").write_text("[Paths]\nPrefix = ..\nPlugins = lib/pairbench/plugins\n", encoding="utf-8")
    copy_licences(packages, extras, prefix / "share/doc/pairbench/licenses")

    # `pairbench deploy` packs these again.
    listing = prefix / "share/doc/pairbench/FILES"
    listing.touch()
    names = sorted(f"./{path.relative_to(prefix)}\n" for path in prefix.rglob("*") if not path.is_dir())
    listing.write_text("".join(names), encoding="utf-8")


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
