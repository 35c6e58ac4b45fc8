#!/usr/bin/env bash
# Makes build/packages/pairbench-VERSION-linux-ARCH.tar.gz: the command line with its libraries, which runs from any
# folder on glibc 2.28 or later. It needs micromamba and a system with apt, and no root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
work=$PWD/build-portable
tools=$work/tools

command -v micromamba >/dev/null || { echo "This needs micromamba, for conda-forge's compiler and libraries." >&2 && exit 2; }
platform=linux-$(uname -m | sed s/x86_64/64/)
if [[ ! -e $tools/.whole ]]; then
    CONDA_OVERRIDE_GLIBC=2.28 micromamba create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge \
        "gxx_$platform=14" "sysroot_$platform=2.28" qt6-main=6.8 cmake ninja pkg-config patchelf python simdjson yaml-cpp \
        libzip cli11 nlohmann_json libdrm libboost-headers openssl glslang libvulkan-headers
    touch "$tools/.whole"
fi
packaging/portable/fetch-extras.sh "$work/extras"

export PATH=$tools/bin:$PATH PKG_CONFIG_LIBDIR=$tools/lib/pkgconfig:$tools/share/pkgconfig
cmake -S . -B "$work/build" -G Ninja --log-level=WARNING -DPAIRBENCH_GUI=OFF \
    -DCMAKE_CXX_COMPILER="$(uname -m)-conda-linux-gnu-g++" -DCMAKE_CXX_FLAGS="-ffile-prefix-map=$PWD=." \
    -DCMAKE_PREFIX_PATH="$tools;$work/extras" -DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=OFF \
    -DCMAKE_EXE_LINKER_FLAGS="-Wl,--as-needed,-rpath-link,$tools/lib"
cmake --build "$work/build" --parallel "$(nproc)"

name=$("$work/build/bin/pairbench" --version | tr ' ' -)-linux-$(uname -m)
rm -rf "${work:?}/$name"
cmake --install "$work/build" --strip --prefix "$work/$name" >/dev/null
python3 packaging/portable/bundle.py "$tools" "$work/extras" "$work/$name"
mkdir -p build/packages
tar --create --gzip --owner=0 --group=0 --sort=name --file "build/packages/$name.tar.gz" --directory "$work" "$name"
echo "build/packages/$name.tar.gz"
