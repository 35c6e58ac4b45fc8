#!/usr/bin/env bash
# Does the manual's jobs in the real window, on a display of its own, and saves the screenshots.
# Usage: screenshots.sh [FOLDER]. COLORS=dark and LANGUAGE=de show the other looks.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
images=${1:-$root/docs/images}

if [[ ${2:-} != --on-display ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' "$0" "$images" --on-display
fi

demo=/tmp/demo # its name shows in the pictures
mkdir "$demo"
program=
trap '[[ -z $program ]] || kill "$program"; rm -rf "$demo"' EXIT
export XDG_CONFIG_HOME=$demo/config PAIRBENCH_STORE=$demo/store PATH=$root/build/bin:$PATH LANG=en_US.UTF-8
mkdir -p "$images" "$XDG_CONFIG_HOME/pairbench"
printf '[General]\ncolors=%s\n' "${COLORS:-light}" >"$XDG_CONFIG_HOME/pairbench/pairbench.conf"
cd "$demo"

open() {
    if [[ -n $program ]]; then
        kill "$program"
        wait "$program" || true
    fi
    pairbench-gui "$1" &
    program=$!
    xdotool search --sync --onlyvisible --name "$1" windowfocus --sync mousemove 50 600
}

shoot() { # NAME XDOTOOL_COMMAND...
    xdotool "${@:2}" mousemove 50 600 sleep 1.5
    import -window root -strip "$images/$1.png"
}

waitFor() {
    until compgen -G "$1" >/dev/null; do sleep 0.5; done
}

cp "$root/resources/examples/example.yaml" .
open example.yaml
shoot plan sleep 0
xdotool key ctrl+r
waitFor 'store/measurements/*/checksums.sha256'
shoot run sleep 0
shoot results key ctrl+5

# A project whose tenth commit made it slower, measured commit by commit.
git init -q -b main decoder
cd decoder
printf '#include <unistd.h>\nint main(void) { return usleep(DELAY); }\n' >decode.c
cat >nightly.yaml <<'END'
name: Nightly
device: cpu
pairs: 5
build: {command: cc -O2 -include delay.h -o decode decode.c}
arms: {baseline: {revision: HEAD~}, candidate: {revision: HEAD}}
workloads: [{id: decode, command: "{build_dir}/decode"}]
END
for number in $(seq 0 16); do
    echo "#define DELAY $((number < 10 ? 20000 : 23000)) // $number" >delay.h
    git add .
    git -c user.name=Demo -c user.email=demo@example.invalid commit -qm "Change $number"
    ((number == 0)) || pairbench run nightly.yaml >/dev/null 2>&1 || true
done

open nightly.yaml
shoot start key ctrl+1
shoot history key ctrl+6
shoot trend mousemove "${OVER_TIME:-250}" 78 click 1
xdotool key ctrl+7 sleep 0.5 mousemove 300 78 click 1 type HEAD~16
xdotool key Return
waitFor '../store/bisections/[0-9]*.json'
shoot bisect sleep 0

# A manifest whose arms were made by different compilers, which its kind forbids.
for arm in baseline:gcc candidate:g++; do
    pairbench capture-build --binary "$demo/${arm%:*}" --compiler "${arm#*:}" --output "$demo/${arm%:*}.json" \
        -- "${arm#*:}" -O2 -include delay.h -o "$demo/${arm%:*}" decode.c >/dev/null
done
cat >manifest.json <<END
{"decode": {"comparison_kind": "application", "workload": "decode", "model_identity": "none", "input_identity": "built in",
  "cache_state": "warm", "allocation_policy": "default", "timed_scope": "whole process", "hardware_identity": "CPU",
  "oracle_identity": "reference decoder", "baseline": $(<../baseline.json), "candidate": $(<../candidate.json)}}
END
echo 'manifest: manifest.json' >>nightly.yaml
open nightly.yaml
shoot manifest key ctrl+3
