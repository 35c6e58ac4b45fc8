#!/usr/bin/env bash
# Installs what is missing, builds, and then runs the example or the tests. "cli" builds only the command line, and so
# does "run" where there is no display.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

action=${1:-}
preset=${PAIRBENCH_PRESET:-default}
example=build/example.yaml

case $action in
cli) lists=(cli) ;;
run) [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]] && lists=(cli gui) || lists=(cli) ;;
build) lists=(cli gui) ;;
test) lists=(cli gui test) ;;
*)
    echo "Usage: packaging/bootstrap.sh run|test|build|cli" >&2
    exit 2
    ;;
esac
wants() { [[ " ${lists[*]} " == *" $1 "* ]] && echo ON || echo OFF; }

echo "== 1 of 3: packages"
packaging/install-packages.sh "${lists[@]}"
packaging/check-versions.sh

echo "== 2 of 3: building $([[ $(wants gui) == ON ]] && echo "the window and ")the command line"
cmake --preset "$preset" --log-level=WARNING -DPAIRBENCH_GUI="$(wants gui)" -DBUILD_TESTING="$(wants test)"
NINJA_STATUS='[%p, %f of %t, %e s] ' cmake --build --preset "$preset" --parallel "$(nproc)"

if [[ $action == test ]]; then
    echo "== 3 of 3: the tests"
    exec ctest --preset "$preset" --parallel 2 --no-tests=error
elif [[ $action != run ]]; then
    echo "== 3 of 3: the programs are in build/bin"
    exit
fi
echo "== 3 of 3: the example"
# Its user may have changed it, so it is written only once.
[[ -s $example ]] || build/bin/pairbench example >"$example"
[[ $(wants gui) == OFF ]] || exec build/bin/pairbench-gui "$example"
echo "There is no display, so it runs in the terminal. It holds one regression on purpose."
# Rejected (1) is the example's right answer, not a failure of the set-up.
build/bin/pairbench run "$example" || [[ $? == 1 ]]
