# Two builds of llama.cpp on one model: prompts must get faster, and generation must not get slower.
format: 1
name: llama-bench
variables: {model: ~/models/model.gguf}
arms:
  baseline: {variables: {bin: build-main/bin}}
  candidate: {variables: {bin: build/bin}}
workloads:
  - id: llama
    command: ["{bin}/llama-bench", -m, "{model}", -o, json]
    reader: llama-bench
    metrics:
      - {case: "*pp512*", role: primary, limit: 0.98}
