file(GLOB launcher_sources CONFIGURE_DEPENDS launcher/*.cpp)
add_executable(pairbench-launch ${launcher_sources})
pairbench_check_types(pairbench-launch)
target_include_directories(pairbench-launch PRIVATE ${PROJECT_SOURCE_DIR})
# A child's peak memory starts at its parent's, so the launcher loads as little as it can.
target_link_options(pairbench-launch PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections,--as-needed)

file(GLOB common_sources CONFIGURE_DEPENDS common/*.cpp)
add_library(pairbench_app_common STATIC ${common_sources})
pairbench_check_types(pairbench_app_common)
target_link_libraries(pairbench_app_common PUBLIC pairbench_model)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(pairbench ${cli_sources})
pairbench_check_types(pairbench)
target_link_libraries(pairbench PRIVATE pairbench_app_common CLI11::CLI11)
target_precompile_headers(pairbench PRIVATE <QObject> <QStringList> <nlohmann/json.hpp>)
add_dependencies(pairbench pairbench-launch)

add_executable(pairbench-gui gui/main.cpp gui/notification.cpp)
pairbench_check_types(pairbench-gui)
target_link_libraries(pairbench-gui PRIVATE pairbench_app_common pairbench_views Qt6::DBus)
qt_add_resources(pairbench-gui icons PREFIX / BASE ../resources FILES ../resources/icons/pairbench.svg)
add_dependencies(pairbench-gui pairbench-launch)
