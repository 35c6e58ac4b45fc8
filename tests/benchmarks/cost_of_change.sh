#!/usr/bin/env bash
# The CPU time of a cold build of the programs beside that of the first release, and how many source files a new
# format or exporter recompiles. Exits with 1 when a target is missed.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

release=9f0aa4a
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/release" "$work/now"
git archive "$release" | tar -xC "$work/release"
git ls-files -z | xargs -0 cp --parents -t "$work/now"

cold_build() {
    cmake -S "$1" -B "$1/build" -G Ninja -DBUILD_TESTING=OFF -DCCACHE=OFF >/dev/null
    local TIMEFORMAT='%U %S'
    { time ninja -C "$1/build" pairbench pairbench-gui >/dev/null; } 2>&1 | awk '{printf "%d", $1 + $2}'
}

# Usage: recompiled FOLDER TABLE MACRO DEFINITION
recompiled() {
    printf '#include "model/%s/%s.h"\nnamespace pairbench {\n%s\n}\n' "$1" "$2" "$4" >"model/$1/added.cpp"
    sed -i "0,/^        $3(/s//        $3(added),\n&/" "model/$1/$2.cpp"
    ninja -C build -v pairbench pairbench-gui | sed -n 's/.* -c \([^ ]*\)$/\1/p' | while read -r file; do
        if [[ $file == */Unity/* ]]; then grep '^#include' "$file"; else echo "$file"; fi
    done | wc -l
}

before=$(cold_build "$work/release")
after=$(cold_build "$work/now")
echo "A cold build: $after s of CPU time, beside $before s (target: at most two thirds)"
cd "$work/now"
format=$(recompiled formats format PAIRBENCH_FORMAT 'extern const Format added{"added", [](const ToolInput&, ToolResults&) {}};')
exporter=$(recompiled export export PAIRBENCH_EXPORT 'extern const ExportFormat added{"added", "txt", QString("Added")};')
echo "Files recompiled for a new format: $format; for a new exporter: $exporter (target: at most 10)"
((3 * after <= 2 * before && format <= 10 && exporter <= 10))
