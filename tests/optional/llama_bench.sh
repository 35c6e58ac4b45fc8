#!/usr/bin/env bash
# Runs the real llama-bench through `models` and a paired plan. It is not part of the default suite.
# Usage: tests/optional/llama_bench.sh LLAMA_BENCH MODEL.gguf
set -euo pipefail

bench=$(realpath "${1:?the path of llama-bench}")
model=$(realpath "${2:?a small GGUF model}")
pairbench=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../build/bin/pairbench")
work=$(mktemp -d)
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
    limit: 3
END
    "$pairbench" run plan.yaml --json >summary.json
    [[ $(grep -c '"name": "tokens_per_second"' summary.json) == 2 ]]
done
echo "llama-bench ran through models and three paired plans."
