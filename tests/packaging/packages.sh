#!/usr/bin/env bash
# Makes the two Debian packages, unpacks them elsewhere, and runs the example from there with both front ends.
# Usage: packages.sh BUILD_FOLDER
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$(mktemp -d "${TMPDIR:-/tmp}/pairbench packages XXXXXX")
window=
trap '[[ -z $window ]] || kill "$window"; rm -rf "$work" "$made"' EXIT
made=$(mktemp -d)
fail() {
    echo "FAILED: $*" >&2
    exit 1
}

cpack --config "$1/CPackConfig.cmake" -B "$made" >"$work/cpack.log" || fail "$(cat "$work/cpack.log")"
cd "$work"
cli=$(dpkg-deb --field "$made"/pairbench_*.deb Depends)
[[ $cli == *libqt6core6* && $cli == *libqt6sql6-sqlite* ]] || fail "the command line depends on $cli"
[[ ! $cli =~ libqt6(gui|widgets|charts)|libx11|libgl1 ]] || fail "the command line needs a GUI library: $cli"
[[ $(dpkg-deb --field "$made"/pairbench-gui_*.deb Depends) == *"pairbench (= "*libqt6charts6* ]] || fail "the workbench's dependencies"

export PAIRBENCH_STORE=$work/store PAIRBENCH_LOCK_DIR=$work XDG_CONFIG_HOME=$work/config LC_ALL=C.UTF-8 LANGUAGE=
shared=usr/share/org.pairbench.Pairbench
dpkg-deb --extract "$made"/pairbench_*.deb .
code=0
usr/bin/pairbench run $shared/examples/example.yaml >report.txt || code=$?
[[ $code == 1 ]] || fail "the example holds a regression, and gave $code: $(cat report.txt)"
[[ $(LANGUAGE=de LC_ALL=de_DE.UTF-8 usr/bin/pairbench --help 2>&1) == *Kampagne* ]] || fail "no German catalogue"
[[ $(man --warnings -l usr/share/man/man1/pairbench.1.gz 2>man.log) == *"pairbench bisect latest"*EXAMPLES* && ! -s man.log ]] ||
    fail "the manual page: $(cat man.log)"

git init --quiet --initial-branch=trunk project
git -C project -c user.name=Test -c user.email=test@example.invalid commit --quiet --allow-empty -m Start
while IFS=: read -r typed wanted; do
    for shell in bash zsh; do
        completed=$(cd project && PATH=$work/usr/bin:$PATH "$here/complete.$shell" "$work/usr/share" "pairbench $typed")
        [[ $completed == "$wanted" ]] || fail "$shell completes '$typed' to '$completed'"
    done
done <<'END'
bis:bisect
run plan.yaml --sl:--slurm
export latest --format ju:junit
init --template goo:google-benchmark
show lat:latest
run plan.yaml --baseline tru:trunk
END
test -s $shared/plan.schema.json -a -s $shared/templates/llama-bench.yaml

dpkg-deb --extract "$made"/pairbench-gui_*.deb .
desktop-file-validate usr/share/applications/org.pairbench.Pairbench.desktop
test -s usr/share/icons/hicolor/scalable/apps/org.pairbench.Pairbench.svg
# The project has no home page, which newer releases warn of.
said=$(appstreamcli validate --no-net usr/share/metainfo/org.pairbench.Pairbench.metainfo.xml) ||
    [[ $(grep '^[EW]:' <<<"$said") == "W: org.pairbench.Pairbench:~: url-homepage-missing" ]] || fail "$said"

Xvfb -displayfd 5 -nolisten tcp -screen 0 1280x720x24 -terminate 5>display 2>/dev/null &
until [[ -s display ]]; do sleep 0.1; done
DISPLAY=:$(cat display)
export DISPLAY PAIRBENCH_STORE=$work/window-store
QT_QPA_PLATFORM=xcb usr/bin/pairbench-gui $shared/examples/example.yaml &
window=$!
until grep -qs example.yaml config/pairbench/pairbench.conf; do sleep 0.2; done # it is connected, and has the plan
timeout 60 xdotool search --sync --onlyvisible --name example.yaml windowfocus --sync key ctrl+r
until compgen -G 'window-store/measurements/*/checksums.sha256' >/dev/null; do sleep 0.5; done
[[ $(usr/bin/pairbench list) == *rejected* ]] || fail "the window's campaign"
echo "Both packages work."
