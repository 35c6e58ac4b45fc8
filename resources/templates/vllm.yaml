# Two installations of vLLM on one model: throughput may not fall by more than 3%.
format: 1
name: vllm
variables: {model: Qwen/Qwen2.5-0.5B-Instruct}
arms:
  baseline: {variables: {venv: venv-old}}
  candidate: {variables: {venv: venv-new}}
workloads:
  - id: throughput
    command: ["{venv}/bin/vllm", bench, throughput, --model, "{model}", --input-len, 512, --output-len, 128,
              --num-prompts, 200, --output-json, "{output_dir}/results.json"]
    report: "{output_dir}/results.json"
    reader: vllm
    warmup_runs: 1 # fetches the model and compiles
    timeout_seconds: 1800
