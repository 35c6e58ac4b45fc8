# Two components, and a Debian package of each: "cli" needs no GUI library, "gui" is the workbench.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(ours ${data}/${PAIRBENCH_APP_ID})
set(resources ${PROJECT_SOURCE_DIR}/resources)

add_custom_command(OUTPUT pairbench.1.gz pairbench-gui.1.gz pairbench.bash _pairbench
    COMMAND pairbench describe man > pairbench.1
    COMMAND gzip -9nf pairbench.1
    COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/pairbench-gui.1 > pairbench-gui.1.gz
    COMMAND pairbench describe bash > pairbench.bash
    COMMAND pairbench describe zsh > _pairbench
    DEPENDS pairbench pairbench-gui.1 VERBATIM)
add_custom_target(manual-pages ALL DEPENDS pairbench.1.gz)
set(made ${CMAKE_CURRENT_BINARY_DIR})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cli)
install(TARGETS pairbench pairbench-launch)
if(TARGET pairbench-matmul)
    install(TARGETS pairbench-matmul)
endif()
install(FILES ${made}/pairbench.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/pairbench.bash DESTINATION ${data}/bash-completion/completions RENAME pairbench)
install(FILES ${made}/_pairbench DESTINATION ${data}/zsh/vendor-completions)
install(DIRECTORY ${resources}/examples ${resources}/templates DESTINATION ${ours})
install(FILES ${resources}/plan.schema.json DESTINATION ${ours})
install(FILES ${PAIRBENCH_CATALOGUES} DESTINATION ${ours}/translations)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/pairbench PATTERN *.sh EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE copyright
    DESTINATION ${data}/doc/pairbench)

if(PAIRBENCH_GUI)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME gui)
    install(TARGETS pairbench-gui)
    install(FILES ${made}/pairbench-gui.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${PAIRBENCH_APP_ID}.desktop DESTINATION ${data}/applications)
    install(FILES ${PAIRBENCH_APP_ID}.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ${resources}/icons/pairbench.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${PAIRBENCH_APP_ID}.svg)
    install(FILES copyright DESTINATION ${data}/doc/pairbench-gui)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME pairbench)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "says whether a candidate build is faster than the baseline")
set(CPACK_PACKAGE_CONTACT "Pairbench <pairbench@localhost>" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# dpkg-shlibdeps cannot see the plugins that Qt loads.
set(CPACK_DEBIAN_CLI_PACKAGE_NAME pairbench)
set(CPACK_DEBIAN_CLI_DESCRIPTION "The command line and its launcher. It needs no display.")
set(CPACK_DEBIAN_CLI_PACKAGE_DEPENDS libqt6sql6-sqlite)
set(CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS "git, openssh-client, libvulkan1")
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS "pairbench-gui, slurm-client, linux-perf, valgrind")
set(CPACK_DEBIAN_GUI_PACKAGE_NAME pairbench-gui)
set(CPACK_DEBIAN_GUI_DESCRIPTION "The desktop workbench: forms for plans, live charts, results and history.")
set(CPACK_DEBIAN_GUI_PACKAGE_DEPENDS "pairbench (= ${PROJECT_VERSION}), qt6-qpa-plugins")
set(CPACK_DEBIAN_GUI_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
include(CPack)
