#!/usr/bin/env bash
# Brings catalogues up to date with the source's strings. Usage: update.sh LUPDATE CATALOGUE.ts…
set -euo pipefail
root=$(dirname "${BASH_SOURCE[0]}")/..

"$1" -silent -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=PAIRBENCH_TRANSLATION_CONTEXT -locations none -no-obsolete \
    -disable-heuristic sametext -disable-heuristic similartext \
    -I "$root" "$root/app" "$root/model" "$root/views" -ts "${@:2}"
