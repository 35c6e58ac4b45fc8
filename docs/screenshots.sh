#!/usr/bin/env bash
# Does the manual's jobs in the real window, on a display of its own, and saves the screenshots. The GPU is the tests'
# scripted one. Usage: screenshots.sh [FOLDER]. COLORS=dark, LANGUAGE=de and SCREEN=1024x640 show the other looks.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
images=${1:-$root/docs/images}

if [[ ${2:-} != --on-display ]]; then
    exec xvfb-run --auto-servernum --server-args="-screen 0 ${SCREEN:-1280x760}x24" "$0" "$images" --on-display
fi

demo=/tmp/demo # its name shows in the pictures
mkdir "$demo"
program=
stranger=
trap 'kill ${program:+"$program"} ${stranger:+"$stranger"} 2>/dev/null; wait; rm -rf "$demo"' EXIT
export XDG_CONFIG_HOME=$demo/config XDG_DATA_HOME=$demo/data PAIRBENCH_STORE=$demo/store PATH=$root/build/bin:$PATH LANG=en_US.UTF-8
mkdir -p "$images" "$XDG_CONFIG_HOME/pairbench"
printf '[General]\ncolors=%s\n' "${COLORS:-light}" >"$XDG_CONFIG_HOME/pairbench/pairbench.conf"
cd "$demo"

open() { # TITLE ARGUMENT...
    if [[ -n $program ]]; then
        kill "$program"
        wait "$program" || true
    fi
    pairbench-gui "${@:2}" &
    program=$!
    xdotool search --sync --onlyvisible --name "$1" windowfocus --sync sleep 0.5
}

shoot() { # NAME XDOTOOL_COMMAND...
    xdotool "${@:2}" mousemove 100 590 sleep 1.2
    import -window root -strip "$images/$1.png"
}

waitFor() {
    until compgen -G "$1" >/dev/null; do sleep 0.2; done
}

open Pairbench
shoot start sleep 0

# A project whose tenth commit made it slower, measured commit by commit.
git init -q -b main decoder
cat >decoder/nightly.yaml <<'END'
name: Nightly
device: cpu
pairs: 5
build: {command: cc -O2 -include delay.h -o decode decode.c}
arms: {baseline: {revision: HEAD~}, candidate: {revision: HEAD}}
workloads: [{id: decode, command: "{build_dir}/decode"}]
END
printf '#include <unistd.h>\nint main(void) { return usleep(DELAY); }\n' >decoder/decode.c
for number in $(seq 0 14); do
    echo "#define DELAY $((number < 10 ? 20000 : 24000)) // $number" >decoder/delay.h
    git -C decoder add .
    git -C decoder -c user.name=Demo -c user.email=demo@example.invalid commit -qm "Change $number"
    ((number == 0 || number % 4 == 2)) || pairbench run decoder/nightly.yaml >/dev/null 2>&1 || true
done
open Pairbench trends:
shoot trend sleep 0.5
xdotool key alt+"${TRENDS_KEY:-t}" sleep 0.3 key Return
waitFor 'store/bisections/[0-9]*.json'
shoot bisect sleep 0

cp "$root/build/tests/planted-parser" parser
echo "{name: Parser, device: cpu, arms: {main: {variables: {n: 1}}, checked: {variables: {n: 70}}}, workloads: [{id: parse, command: './parser 20 {n}'}]}" >parser.yaml
pairbench run parser.yaml >/dev/null 2>&1 || true
open Parser latest
xdotool key alt+"${CAMPAIGN_KEY:-c}" sleep 0.3 key w
waitFor 'store/measurements/*/_explain/*/explanation.json'
shoot why sleep 0.5

# Made-up programs: a suite of 120 cases, and two builds that keep the scripted GPU busy.
cat >suite <<'END'
#!/usr/bin/awk -f
function row(name, time, change, noise) {
    printf "Benchmark%s 1 %.2f ns/op\n", name, time * (ARGV[1] == "fused" ? change : 1) * (1 + noise * (rand() - 0.5))
}
BEGIN {
    srand(ARGV[2] * 2 + (ARGV[1] == "fused"))
    row("Rope/4096", 410000, 2.3, 0.02); row("Attention/2048", 1880000, 1.19, 0.02); row("Norm/512", 12100, 1.03, 0.2)
    for (n = 1; n <= 12; n++) row("Softmax/" 64 * n, 1e5 * n, 0.89 - 0.006 * n, 0.02)
    for (n = 1; n <= 105; n++) row("Copy/" n, 5e5, 1, 0.02)
}
END
echo "{name: Kernels, device: cpu, max_pairs: 20, arms: {main: {}, fused: {}}, workloads: [{id: suite, reader: go, command: './suite {arm} {pair}'}]}" >suite.yaml
mkdir -p old new gpus/GPU-0/clients
for build in old:41 new:35; do
    cat >"${build%:*}/gemm" <<END
#!/bin/bash
sleep 0.15; echo \$((84 + RANDOM % 14)) >$demo/gpus/GPU-0/clients/\$\$; sleep 0.${build#*:}; rm $demo/gpus/GPU-0/clients/\$\$
echo "{\"kernel_ms\": \$((\$1 / 1024 * ${build#*:})).\$((RANDOM % 9))1, \"tflops\": \$((21000 / ${build#*:})).2}"
END
done
chmod +x suite ./*/gemm
pairbench run suite.yaml >/dev/null 2>&1 || true
open Kernels latest
shoot results sleep 0.5

echo 0 >gpus/GPU-0/index
echo 16 >gpus/GPU-0/bus
export LD_LIBRARY_PATH=$root/build/tests/nvml FAKE_NVML=$demo/gpus LD_PRELOAD=libpid-namespace.so
cat >gemm.yaml <<'END'
arms: {main: {variables: {bin: old}}, fused: {variables: {bin: new}}}
workloads:
  - id: gemm
    command: "{bin}/gemm {size}"
    matrix: {size: [1024, 2048, 4096]}
    reader: json
    metrics: [{name: kernel_ms, unit: ms}]
END
open gemm.yaml gemm.yaml
shoot plan key ctrl+t sleep 3
xdotool key ctrl+r
waitFor 'store/measurements/*/gemm-2048/1-main/run.json'
sleep 60 &
stranger=$!
echo 55 >"gpus/GPU-0/clients/$stranger"
sleep 4
rm gpus/GPU-0/clients/* # the disturbed run was ended before it could remove its own
waitFor 'store/measurements/*/gemm-4096/2-main/run.json'
shoot run sleep 0
