#!/usr/bin/env bash
# Names all that is too old to build Pairbench: what is installed, or else what apt would install.
set -uo pipefail

faults=()
# Usage: need NAME LEAST PACKAGE COMMAND…, where the command prints the installed version.
need() {
    local name=$1 least=$2 package=$3 found
    found=$("${@:4}" 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)+' | head -1)
    [[ -n $found ]] || found=$(LC_ALL=C apt-cache policy "$package" 2>/dev/null | sed -nE 's/ *Candidate: ([0-9]+:)?([0-9.]+).*/\2/p')
    if [[ -z $found ]]; then
        faults+=("$name $least or later is needed, and this system has none")
    elif ! printf '%s\n' "$least" "$found" | sort --version-sort --check=quiet; then
        faults+=("$name $least or later is needed, and this system has $found")
    fi
}

need "The C++ compiler (g++)" 12 g++ "${CXX:-g++}" --version
need CMake 3.25 cmake cmake --version
need Qt 6.4 qt6-base-dev qmake6 -query QT_VERSION
need nlohmann-json 3.11 nlohmann-json3-dev pkg-config --modversion nlohmann_json
need CLI11 2.1 libcli11-dev pkg-config --modversion CLI11
((${#faults[@]} > 0)) || exit 0

printf '%s.\n' "${faults[@]}" >&2
echo "Nothing was built. The archive and the conda package run on older systems too: see docs/install.md." >&2
exit 1
