# Only the parsers, so that Clang need not build the whole model.
file(GLOB_RECURSE parsers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/model/core/*.cpp ${PROJECT_SOURCE_DIR}/model/plan/*.cpp
     ${PROJECT_SOURCE_DIR}/model/formats/*.cpp ${PROJECT_SOURCE_DIR}/model/readers/*.cpp ${PROJECT_SOURCE_DIR}/model/statistics/descriptive.cpp)
foreach(name amd_metrics fdinfo sample)
    list(APPEND parsers ${PROJECT_SOURCE_DIR}/model/devices/${name}.cpp)
endforeach()

add_executable(pairbench-fuzz main.cpp parsers.cpp ${parsers})
target_include_directories(pairbench-fuzz PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(pairbench-fuzz PRIVATE Qt6::Core nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::YAML_CPP simdjson::simdjson
                                             ${CSV_LIBRARY})
target_precompile_headers(pairbench-fuzz PRIVATE <QDir> <QRegularExpression> <expected> <nlohmann/json.hpp>)
target_compile_options(pairbench-fuzz PRIVATE -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_link_options(pairbench-fuzz PRIVATE -fsanitize=fuzzer,address,undefined)
