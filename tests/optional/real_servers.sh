#!/usr/bin/env bash
# Measures nginx with wrk, and llama-server with a small client. It is not part of the default suite.
# Usage: tests/optional/real_servers.sh LLAMA_SERVER
set -euo pipefail

llama=$(realpath "${1:?the path of llama-server}")
here=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
pairbench=$(realpath "$here/../../build/bin/pairbench")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export PAIRBENCH_STORE=$work/store

exitsWith() {
    local code=0
    "$pairbench" "${@:2}" || code=$?
    [[ $code == "$1" ]]
}

seq 20000 >page.html
cat >serve <<'END'
#!/bin/sh
echo "daemon off; master_process off; pid $3/pid; events {}
      http { access_log off; gzip on; gzip_comp_level $2; server { listen 127.0.0.1:$1; root $PWD; } }" >"$3/conf"
exec nginx -e stderr -c "$3/conf"
END
chmod +x serve
cat >plan.yaml <<'END'
device: cpu
variables: {page: page.html}
arms: {baseline: {variables: {level: 1}}, candidate: {variables: {level: 9}}}
workloads:
  - id: nginx
    service: {command: "./serve {port} {level} {scratch_dir}"}
    command: "wrk -t1 -c4 -d1s --latency -H 'Accept-Encoding: gzip' http://127.0.0.1:{port}/{page}"
    reader: wrk
    metrics: [{name: p99_latency, limit: 10%}, {name: errors, max: 0}]
END
exitsWith 1 run plan.yaml
"$pairbench" explain latest --pairs 6
exitsWith 1 run plan.yaml --set page=missing --max-pairs 3

python3 "$here/tiny_model.py" m.gguf
cat >client.py <<'END'
import json, sys, time, urllib.request
body = json.dumps({"prompt": list(range(1, 200)), "n_predict": 0, "cache_prompt": False}).encode()
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
times, errors = [], 0
for _ in range(10):
    began = time.perf_counter()
    try:
        direct.open(f"http://127.0.0.1:{sys.argv[1]}/completion", body).read()
    except OSError:
        errors += 1
    times.append((time.perf_counter() - began) * 1000)
print(json.dumps({"latency_ms": times, "errors": errors}))
END
cat >plan.yaml <<END
device: cpu
arms: {baseline: {variables: {batch: 256}}, candidate: {variables: {batch: 1}}}
workloads:
  - id: llama
    service:
      command: ["$llama", -m, m.gguf, -t, 1, -ub, "{batch}", --port, "{port}"]
      ready: {http: "http://127.0.0.1:{port}/health"}
      keep: true
    command: python3 client.py {port}
    reader: json
    metrics: [{name: latency_ms, statistic: p99, limit: 10%}, {name: errors, role: info, max: 0}]
END
exitsWith 1 run plan.yaml
echo "Both servers were measured, and their slower settings rejected."
