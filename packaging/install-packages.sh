#!/usr/bin/env bash
# Installs those Debian packages of the named lists (cli, gui, test, servers, lint, fuzz) that are missing.
set -euo pipefail

declare -A packages=(
    [cli]="g++ cmake ninja-build ccache pkg-config qt6-base-dev libqt6sql6-sqlite qcoro-qt6-dev libssl-dev libdrm-dev
           nlohmann-json3-dev libyaml-cpp-dev libcli11-dev libboost-dev libsimdjson-dev libcsv-dev libzip-dev git
           libvulkan-dev glslang-tools"
    [gui]="qt6-charts-dev libqt6opengl6-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
           qt6-qpa-plugins libgl-dev qt6-translations-l10n fonts-dejavu-core"
    [test]="libgtest-dev libgmock-dev librapidcheck-dev umockdev locales python3 python3-jsonschema python3-yaml
            python3-pytest-benchmark make hyperfine libbenchmark-dev dpkg-dev file desktop-file-utils appstream
            zsh xvfb xdotool time mesa-vulkan-drivers valgrind linux-perf man-db mount"
    [servers]="openssh-client openssh-server munge slurmctld slurmd slurm-client iproute2 busybox-static"
    [lint]="clang-format-19 clang-tidy-19 shellcheck python3"
    [fuzz]="clang-19 libclang-rt-19-dev"
)
declare -A services=([openssh-server]=ssh [munge]=munge [slurmctld]=slurmctld [slurmd]=slurmd)

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. $0 lists what is needed." >&2
    exit 0
fi

missing=()
newServices=()
for list in "$@"; do
    for package in ${packages[$list]}; do
        # Newer releases have folded this one into qt6-base-dev.
        if [[ $package == libqt6opengl6-dev ]] && compgen -G '/usr/lib/*/cmake/Qt6OpenGL' >/dev/null; then
            continue
        fi
        if ! dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
            [[ -z ${services[$package]:-} ]] || newServices+=("${services[$package]}")
        fi
    done
done
((${#missing[@]} > 0)) || exit 0

asRoot=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || asRoot=(sudo "${asRoot[@]}")

# The tests start servers of their own, so the system's must start neither now nor at the next boot.
policy=/usr/sbin/policy-rc.d
if ((${#newServices[@]} > 0)) && [[ ! -e $policy ]]; then
    trap '"${asRoot[@]}" rm -f "$policy"' EXIT
    printf '#!/bin/sh\nexit 101\n' | "${asRoot[@]}" install --mode=755 /dev/stdin "$policy"
fi

apt=("${asRoot[@]}" apt-get --quiet -o DPkg::Lock::Timeout=300)
"${apt[@]}" update
[[ " $* " != *" cli "* ]] || "$(dirname "${BASH_SOURCE[0]}")/check-versions.sh"
echo "Installing: ${missing[*]}"
"${apt[@]}" install --yes --no-install-recommends "${missing[@]}"

for service in "${newServices[@]}"; do
    "${asRoot[@]}" update-rc.d "$service" disable
    for unit in "$service.service" "$service.socket"; do
        [[ ! -e /lib/systemd/system/$unit ]] || "${asRoot[@]}" rm -f /etc/systemd/system/*.{wants,requires}/"$unit"
    done
    if [[ -d /run/systemd/system ]]; then
        "${asRoot[@]}" systemctl disable --now "$service"
    fi
done
