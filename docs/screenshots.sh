#!/usr/bin/env bash
# Runs the example in the real window, on a display of its own, and saves the manual's screenshots.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

if [[ ${1:-} != --on-display ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' docs/screenshots.sh --on-display
fi

store=$(mktemp -d)
LC_ALL=C.UTF-8 build/bin/pairbench-gui resources/examples/example.yaml --store "$store" &
program=$!
trap 'kill "$program"; rm -rf "$store"' EXIT

xdotool search --sync --onlyvisible --name 'example.yaml' windowfocus --sync mousemove 50 600 key ctrl+r
until grep -qs '"finished": true' "$store"/measurements/*/summary.json; do
    sleep 1
done
sleep 1
mkdir -p docs/images
import -window root docs/images/run.png
xdotool key ctrl+4 sleep 1
import -window root docs/images/results.png
