cmake_minimum_required(VERSION 3.25)
project(Pairbench VERSION 0.2.0 LANGUAGES CXX)

include(CMakeDependentOption)
option(PAIRBENCH_GUI "Build the window too; without it, only Qt's Core, Network and Sql are needed" ON)
cmake_dependent_option(BUILD_TESTING "Build the tests and benchmarks" ON PAIRBENCH_GUI OFF)
option(PAIRBENCH_WERROR "Treat warnings in the source as errors" OFF)
option(PAIRBENCH_VULKAN "Build the GPU workload of the example and the self-test" ON)
option(PAIRBENCH_FUZZ "Build only the fuzzer, which needs Clang" OFF)
set(PAIRBENCH_APP_ID org.pairbench.Pairbench)
set(PAIRBENCH_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 23) # for std::expected
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
    # Without this sloppiness ccache skips every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql)
if(PAIRBENCH_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Concurrent DBus Widgets Charts Svg LinguistTools)
else()
    find_package(Qt6LinguistTools QUIET) # without it, the command line speaks only English
endif()
# Only QCoro's headers are used, and its own package file would ask for all of its libraries.
find_path(QCORO_INCLUDE_DIR QCoro/QCoroSignal PATH_SUFFIXES qcoro6 REQUIRED)
add_library(qcoro INTERFACE)
target_include_directories(qcoro SYSTEM INTERFACE ${QCORO_INCLUDE_DIR} ${QCORO_INCLUDE_DIR}/qcoro)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(simdjson REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(YAML_CPP REQUIRED IMPORTED_TARGET yaml-cpp) # its CMake target changed its name in 0.8
pkg_check_modules(LIBDRM REQUIRED IMPORTED_TARGET libdrm)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_path(BOOST_MATH_INCLUDE_DIR boost/math/distributions/students_t.hpp REQUIRED)

# The compiler is the type checker: every target of the product goes through this.
function(pairbench_check_types target)
    # Designated initialisers leave members at their defaults on purpose.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-missing-field-initializers
                                             $<$<BOOL:${PAIRBENCH_WERROR}>:-Werror>)
endfunction()

# Most of a file's time goes into library headers and their templates, so each folder is compiled as one text.
# The private names of its files must therefore differ. Formats stay apart, so that a new one rebuilds no other.
function(pairbench_join_folders target)
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage) # it takes the joined files for headers
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    set(sources ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/model/formats/")
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

if(PAIRBENCH_FUZZ)
    add_subdirectory(tests/fuzz)
    return()
endif()

add_subdirectory(model)
if(PAIRBENCH_GUI)
    add_subdirectory(views)
endif()
add_subdirectory(app)
if(Qt6LinguistTools_FOUND)
    add_subdirectory(translations)
endif()
add_subdirectory(packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
