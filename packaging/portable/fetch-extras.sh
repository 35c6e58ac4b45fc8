#!/usr/bin/env bash
# conda-forge has neither QCoro nor libcsv. QCoro's headers and libcsv's static library work with any glibc, so this
# takes them from Debian's packages, with their licences. It needs no root. Usage: fetch-extras.sh FOLDER
set -euo pipefail
[[ ! -d $1 ]] || exit 0
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
(
    cd "$work"
    apt-get --quiet -o APT::Sandbox::User="$(id -un)" download qcoro-qt6-dev libcsv-dev
    for package in ./*.deb; do
        dpkg-deb --extract "$package" .
    done
    mkdir -p extras/{lib,licenses/{qcoro,libcsv}}
    mv usr/include extras/
    mv usr/lib/*/libcsv.a extras/lib/
    cp usr/share/doc/qcoro-qt6-dev/copyright extras/licenses/qcoro/
    cp usr/share/doc/libcsv-dev/copyright /usr/share/common-licenses/LGPL-2.1 extras/licenses/libcsv/
)
mkdir -p "$(dirname "$1")"
mv "$work/extras" "$1"
