file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(pairbench_model STATIC ${sources})
set_target_properties(pairbench_model PROPERTIES AUTOMOC ON)
pairbench_check_types(pairbench_model)
pairbench_join_folders(pairbench_model ${sources})
target_include_directories(pairbench_model PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(pairbench_model SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR} ${CSV_INCLUDE_DIR})
target_compile_definitions(pairbench_model PUBLIC PAIRBENCH_VERSION="${PROJECT_VERSION}")
target_link_libraries(pairbench_model
    PUBLIC Qt6::Core qcoro nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE Qt6::Network Qt6::Sql OpenSSL::Crypto PkgConfig::YAML_CPP simdjson::simdjson PkgConfig::LIBDRM PkgConfig::LIBZIP
            ${CSV_LIBRARY} ${CMAKE_DL_LIBS})
target_precompile_headers(pairbench_model PRIVATE
    <QDir> <QObject> <QRegularExpression> <QStringList> <expected> <nlohmann/json.hpp>)

file(GLOB embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*.yaml
                                      ${PROJECT_SOURCE_DIR}/resources/examples/*
                                      ${PROJECT_SOURCE_DIR}/resources/scripts/*.py
                                      ${PROJECT_SOURCE_DIR}/resources/report/*)
qt_add_resources(pairbench_model embedded PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${embedded})
# Any catalogue will do: only its English is read.
qt_add_resources(pairbench_model sentences PREFIX / BASE ${PROJECT_SOURCE_DIR}/translations
    FILES ${PROJECT_SOURCE_DIR}/translations/pairbench_de.ts)

# The launcher stays out of this: a sanitizer's memory would show in every workload's peak.
if(PAIRBENCH_SANITIZE)
    target_compile_options(pairbench_model PUBLIC -fsanitize=${PAIRBENCH_SANITIZE})
    target_link_options(pairbench_model PUBLIC -fsanitize=${PAIRBENCH_SANITIZE})
endif()
