#!/usr/bin/env bash
# Installs what is missing, builds, and then runs the example or the tests.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

action=${1:-}
preset=${PAIRBENCH_PRESET:-default}
example=build/example.yaml

case $action in
build | run) lists=(build) ;;
test) lists=(build test) ;;
*)
    echo "Usage: packaging/bootstrap.sh run|test|build" >&2
    exit 2
    ;;
esac

packaging/install-packages.sh "${lists[@]}"
cmake --preset "$preset" --log-level=WARNING -DBUILD_TESTING="$([[ $action == test ]] && echo ON || echo OFF)"
cmake --build --preset "$preset" --parallel "$(nproc)"

if [[ $action == test ]]; then
    exec ctest --preset "$preset" --parallel 2 --no-tests=error
fi
# Its user may have changed it, so it is written only once.
[[ $action != run || -s $example ]] || build/bin/pairbench example >"$example"
if [[ $action == run && -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
    exec build/bin/pairbench-gui "$example"
elif [[ $action == run ]]; then
    echo "There is no display, so the example runs in the terminal. It holds one regression on purpose."
    # Rejected (1) is the example's right answer, not a failure of the set-up.
    build/bin/pairbench run "$example" || [[ $? == 1 ]]
fi
