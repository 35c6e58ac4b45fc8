file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(pairbench_views STATIC ${sources})
set_target_properties(pairbench_views PROPERTIES AUTOMOC ON)
pairbench_check_types(pairbench_views)
pairbench_join_folders(pairbench_views ${sources})
target_link_libraries(pairbench_views PUBLIC pairbench_model Qt6::Widgets Qt6::Charts Qt6::Concurrent Qt6::Svg)
target_precompile_headers(pairbench_views PRIVATE
    <QApplication> <QBoxLayout> <QChartView> <QLabel> <QPainter> <QTableView> <expected> <nlohmann/json.hpp>)
qt_add_resources(pairbench_views action_icons PREFIX / BASE ../resources FILES ../resources/icons/actions.svg)
