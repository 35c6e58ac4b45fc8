#!/usr/bin/env bash
# Runs the real llama-bench through `models`, paired plans and a ranking. It is not part of the default suite.
# Usage: tests/optional/llama_bench.sh LLAMA_BENCH [MODEL.gguf]
set -euo pipefail

bench=$(realpath "${1:?the path of llama-bench}")
here=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
pairbench=$(realpath "$here/../../build/bin/pairbench")
work=$(mktemp -d)
model=$(realpath "${2:-$work/m.gguf}")
[[ -e $model ]] || python3 "$here/tiny_model.py" "$model"
trap 'rm -rf "$work"' EXIT
cd "$work"
export PAIRBENCH_STORE=$work/store

mkdir models
ln -s "$model" models/
"$pairbench" models --model-dir models --out-dir out --skip-longctx --reps 2 \
    --backend "one='$bench' -t 1" --backend "two='$bench' -t 2"
[[ $(grep -c tokens_per_sec out/summary.json) == 4 ]]

# The arms print different formats, so their rows pair up only if the keys are the same.
for format in json jsonl csv; do
    cat >plan.yaml <<END
device: cpu
pairs: 3
arms: {baseline: {variables: {format: md}}, candidate: {variables: {format: $format}}}
workloads:
  - id: llama
    command: ["$bench", -m, "$model", -p, 64, -n, 16, -r, 3, -t, 1, -fa, 1, -o, "{format}"]
    reader: auto
    limit: 3x
END
    "$pairbench" run plan.yaml --json >summary.json
    [[ $(grep -c '"name": "tokens_per_second"' summary.json) == 2 ]]
done

cat >plan.yaml <<END
device: cpu
goal: best
arms:
  matrix: {fa: [0, 1], ctk: [f16, q8_0], ub: [32, 128, 256]}
  exclude: [{fa: 0, ctk: q8_0}]
workloads:
  - id: llama
    command: ["$bench", -m, "$model", -p, 256, -n, 0, -r, 2, -t, 1, -fa, "{fa}", -ctk, "{ctk}", -ub, "{ub}", -o, json]
    reader: llama-bench
END
rank() {
    SECONDS=0
    "$pairbench" run plan.yaml --json "$@" >summary.json || [[ $? == 3 ]]
    python3 -c '
import json, sys
summary = json.load(open("summary.json"))
runs = [place["runs"] for place in summary["workloads"]["llama"]["metrics"][0]["ranking"]]
print(sum(runs), "runs in", sys.argv[1], "s", runs, summary["sentence"], file=sys.stderr)
print(max(runs))' "$SECONDS"
}
# The two that are hardest to tell apart set the rounds that every setting would need.
rounds=$(rank)
rank --pairs "$rounds" >/dev/null
echo "llama-bench ran through models, three paired plans and two rankings."
