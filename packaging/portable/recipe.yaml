# The whole workbench as a conda package. conda.sh builds it.
package:
  name: pairbench
  version: ${{ env.get("PAIRBENCH_VERSION") }}

source:
  - path: ../..
  - path: ../../build-portable/extras
    use_gitignore: false
    target_directory: extras

build:
  script:
    - cmake -S . -B build -G Ninja $CMAKE_ARGS -DBUILD_TESTING=OFF -DCCACHE=OFF
        -DQCORO_INCLUDE_DIR=$PWD/extras/include/qcoro6
        -DCSV_INCLUDE_DIR=$PWD/extras/include -DCSV_LIBRARY=$PWD/extras/lib/libcsv.a
    - cmake --build build --parallel $CPU_COUNT
    - cmake --install build --strip

requirements:
  build: ["${{ compiler('cxx') }}", "${{ stdlib('c') }}", cmake, ninja, pkg-config, glslang]
  host: [qt6-main 6.8.*, qt6-charts 6.8.*, libgl-devel, libegl-devel, libopengl-devel, openssl, simdjson, yaml-cpp, libzip,
         libdrm, cli11, nlohmann_json, libboost-headers, libvulkan-headers]

tests:
  - script:
      - export PAIRBENCH_STORE=$PWD/store XDG_CONFIG_HOME=$PWD/config QT_QPA_PLATFORM=offscreen
      - pairbench example >example.yaml
      - pairbench run example.yaml || test $? = 1
      # It is still open when its time is up, and has noted the plan.
      - timeout 5 pairbench-gui example.yaml || test $? = 124
      - grep example.yaml config/pairbench/pairbench.conf

about:
  summary: Says whether a candidate build is faster than the baseline
  license: GPL-3.0-only
  license_file: [LICENSE, extras/licenses/]
