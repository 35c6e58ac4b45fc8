# Three comparisons of programs that every Debian machine has: a gain, a control and a regression.
# Each arm gives the variables its own values; the workloads use them as {placeholders}.
format: 1
name: Checksum and compression settings
device: cpu

arms:
  baseline:
    variables: {checksum: sha512sum, level: "-1"}
  candidate:
    variables: {checksum: cksum, level: "-6"}

min_pairs: 6
max_pairs: 200
max_seconds: 7

defaults:
  warmup_runs: 1
  timeout_seconds: 60

workloads:
  - id: checksum
    title: A CRC in place of SHA-512
    role: primary # must improve by 5%
    prepare: [truncate, --size, 100M, "{scratch_dir}/input"]
    command: ["{checksum}", "{scratch_dir}/input"]

  - id: sort
    title: The same in both arms
    limit: 1.10 # a control may cost this much more; 1.03 is the default
    prepare: [sh, -c, 'seq 150000 > "$0"', "{scratch_dir}/input"]
    command: [sort, --parallel=1, --reverse, --output, "{output_dir}/output.txt", "{scratch_dir}/input"]

  - id: compress
    title: A higher gzip level
    prepare: [sh, -c, 'seq 1500000 > "$0"', "{scratch_dir}/input"]
    command: [gzip, "{level}", "{scratch_dir}/input"]
    check: [gzip, --test, "{scratch_dir}/input.gz"]
