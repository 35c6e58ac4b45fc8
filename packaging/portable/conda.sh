#!/usr/bin/env bash
# Builds and tests the conda package, in the channel build/packages/conda. It needs rattler-build and a system with apt.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
packaging/portable/fetch-extras.sh build-portable/extras
PAIRBENCH_VERSION=$(sed -nE 's/^project\(Pairbench VERSION ([0-9.]+).*/\1/p' CMakeLists.txt) \
    exec rattler-build build --recipe packaging/portable/recipe.yaml --channel conda-forge --output-dir build/packages/conda "$@"
