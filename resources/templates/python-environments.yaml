# One script under two Python environments, such as before and after an upgrade of a package.
format: 1
name: python-environments
arms:
  baseline: {variables: {venv: venv-old}}
  candidate: {variables: {venv: venv-new}}
workloads:
  - id: script
    # The whole process is timed. If the script uses pyperf or prints JSON, add a reader to leave its start out.
    command: ["{venv}/bin/python", bench.py]
    warmup_runs: 1 # compiles the .pyc files
