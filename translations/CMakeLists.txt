# The German and Chinese catalogues are model-translated. Each pairbench_LANGUAGE.ts here is compiled with the
# build, and loaded by the user's locale.
file(GLOB catalogues CONFIGURE_DEPENDS pairbench_*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_custom_target(translations ALL DEPENDS ${compiled})
set(PAIRBENCH_CATALOGUES ${compiled} PARENT_SCOPE)

add_custom_target(update_translations
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/update.sh $<TARGET_FILE:Qt6::lupdate> ${catalogues} VERBATIM)
add_custom_target(list_strings
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/update.sh $<TARGET_FILE:Qt6::lupdate> ${CMAKE_CURRENT_BINARY_DIR}/pairbench_en.ts
    VERBATIM)
