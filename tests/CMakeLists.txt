find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(stand-in workloads/stand_in.cpp)
add_executable(google-benchmark workloads/google_benchmark.cpp)
target_link_libraries(google-benchmark PRIVATE benchmark::benchmark)
add_executable(planted-suite workloads/planted_suite.cpp)
target_link_libraries(planted-suite PRIVATE benchmark::benchmark)
add_executable(planted-parser workloads/planted_parser.cpp)
target_link_libraries(planted-parser PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(planted-parser PRIVATE -O1 -fno-inline -fno-omit-frame-pointer -fno-sanitize=all)
target_link_options(planted-parser PRIVATE -fno-sanitize=all) # which Valgrind cannot run

add_library(shifted-clock SHARED mocks/shifted_clock.cpp)
add_library(whole-seconds SHARED mocks/whole_seconds.cpp)
add_library(fake-nvml SHARED mocks/fake_nvml.cpp)
add_library(pid-namespace SHARED mocks/pid_namespace.cpp)
add_executable(simulated-matmul workloads/simulated_matmul.cpp)
set_target_properties(fake-nvml PROPERTIES OUTPUT_NAME nvidia-ml SOVERSION 1)
set_target_properties(fake-nvml pid-namespace PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/nvml)
target_include_directories(fake-nvml PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(simulated-matmul PRIVATE ${PROJECT_SOURCE_DIR})
add_dependencies(fake-nvml pid-namespace simulated-matmul)
# Optional: with NVIDIA's own header, the fake and the back end cannot share a mistake in a layout.
set(PAIRBENCH_NVML_INCLUDE_DIR "" CACHE PATH "A folder with NVIDIA's nvml.h, to check our declarations against")
if(PAIRBENCH_NVML_INCLUDE_DIR)
    add_library(nvml-layout-check OBJECT mocks/nvml_layout_check.cpp)
    target_include_directories(nvml-layout-check SYSTEM PRIVATE ${PAIRBENCH_NVML_INCLUDE_DIR})
    target_link_libraries(nvml-layout-check PRIVATE pairbench_model)
endif()

# A locale with a decimal comma, whatever this machine has installed.
add_custom_command(OUTPUT locales/de_DE.UTF-8/LC_NUMERIC
    COMMAND ${CMAKE_COMMAND} -E make_directory locales
    COMMAND localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8)
add_custom_target(german-locale DEPENDS locales/de_DE.UTF-8/LC_NUMERIC)

add_library(pairbench_simulation STATIC benchmarks/simulation.cpp benchmarks/field_simulation.cpp)
target_link_libraries(pairbench_simulation PUBLIC pairbench_model)
foreach(benchmark verdicts arms hyperfine sampling readers history gpu why)
    add_executable(pairbench-bench-${benchmark} benchmarks/${benchmark}.cpp)
    target_link_libraries(pairbench-bench-${benchmark} PRIVATE pairbench_simulation)
    add_dependencies(pairbench-bench-${benchmark} pairbench stand-in)
endforeach()
add_dependencies(pairbench-bench-gpu fake-nvml)
add_dependencies(pairbench-bench-why planted-parser)
foreach(benchmark window remote speed)
    add_executable(pairbench-bench-${benchmark} benchmarks/${benchmark}.cpp)
    target_link_libraries(pairbench-bench-${benchmark} PRIVATE pairbench_views Qt6::Test)
    target_compile_definitions(pairbench-bench-${benchmark} PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
    add_dependencies(pairbench-bench-${benchmark} pairbench stand-in)
endforeach()

# Apart from the other tests, whose unoptimised templates would replace the library's and slow these tenfold.
add_executable(pairbench-statistics-tests statistics/statistics_test.cpp)
target_link_libraries(pairbench-statistics-tests PRIVATE pairbench_simulation GTest::gmock GTest::gtest_main)
gtest_discover_tests(pairbench-statistics-tests DISCOVERY_MODE PRE_TEST)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS support/*.cpp model/*.cpp app/*.cpp views/*.cpp)
add_executable(pairbench-tests main.cpp fuzz/parsers.cpp ${test_sources})
target_link_libraries(pairbench-tests PRIVATE pairbench_simulation pairbench_views Qt6::Network Qt6::Test GTest::gmock rapidcheck)
target_compile_definitions(pairbench-tests PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                                                   LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
target_compile_options(pairbench-tests PRIVATE -O0) # halves the time to build them
target_precompile_headers(pairbench-tests PRIVATE
    <QDir> <QProcess> <QTemporaryDir> <expected> <gmock/gmock.h> <nlohmann/json.hpp>)
add_dependencies(pairbench-tests pairbench pairbench-gui stand-in google-benchmark planted-suite planted-parser fake-nvml
                 shifted-clock whole-seconds german-locale translations pairbench-statistics-tests)
gtest_discover_tests(pairbench-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)

add_library(qt-handovers OBJECT mocks/qt_handovers.cpp)
target_link_libraries(qt-handovers PRIVATE Qt6::Core)
if(PAIRBENCH_SANITIZE STREQUAL thread)
    file(READ mocks/qt_handovers.cpp handovers)
    string(REGEX MATCHALL "_ZN[A-Za-z0-9_]+" wrapped "${handovers}")
    list(TRANSFORM wrapped PREPEND "LINKER:--wrap=")
    foreach(program pairbench pairbench-gui pairbench-tests)
        target_link_libraries(${program} PRIVATE qt-handovers)
        target_link_options(${program} PRIVATE ${wrapped})
    endforeach()
endif()

if(NOT PAIRBENCH_SANITIZE)
    # Debian's Python, which has the packages that were installed for this.
    add_test(NAME Manual COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/manual/check_manual.py ${PROJECT_BINARY_DIR})
    add_test(NAME Schema COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/manual/check_schema.py ${PROJECT_BINARY_DIR})
    add_test(NAME Packages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/packages.sh ${PROJECT_BINARY_DIR})
    set_tests_properties(Manual Schema Packages PROPERTIES TIMEOUT 600 ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR}/locales)
endif()
