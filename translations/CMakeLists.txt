# `cmake --build build --target update_translations` collects the source's strings in pairbench_en.ts.
# A catalogue pairbench_LANGUAGE.ts beside it is compiled with the build, and loaded by the user's locale.
add_custom_target(update_translations
    COMMAND Qt6::lupdate -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=PAIRBENCH_TRANSLATION_CONTEXT
            -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR} app model views
            -ts ${CMAKE_CURRENT_BINARY_DIR}/pairbench_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)

file(GLOB catalogues CONFIGURE_DEPENDS pairbench_*.ts)
if(catalogues)
    qt_add_translation(compiled ${catalogues})
    add_custom_target(translations ALL DEPENDS ${compiled})
endif()
