#!/usr/bin/env bash
# Installs those Debian packages of the named lists (build, test, lint) that are missing.
set -euo pipefail

declare -A packages=(
    [build]="g++ cmake ninja-build ccache pkg-config qt6-base-dev qt6-charts-dev libqt6opengl6-dev qt6-svg-dev
             qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins qcoro-qt6-dev libgl-dev libssl-dev
             libdrm-dev nlohmann-json3-dev libyaml-cpp-dev libcli11-dev libboost-dev libsimdjson-dev
             libzip-dev qt6-translations-l10n fonts-dejavu-core"
    [test]="git libgtest-dev libgmock-dev umockdev locales python3 hyperfine libbenchmark-dev"
    [lint]="clang-format-19 clang-tidy-19 shellcheck python3"
)

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. $0 lists what is needed." >&2
    exit 0
fi

missing=()
for list in "$@"; do
    for package in ${packages[$list]}; do
        # Newer releases have folded this one into qt6-base-dev.
        if [[ $package == libqt6opengl6-dev ]] && compgen -G '/usr/lib/*/cmake/Qt6OpenGL' >/dev/null; then
            continue
        fi
        if ! dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done
done
((${#missing[@]} > 0)) || exit 0

echo "Installing: ${missing[*]}"
apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet -o DPkg::Lock::Timeout=300)
((EUID == 0)) || apt=(sudo "${apt[@]}")
"${apt[@]}" update
"${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
