# What `cmake --install` puts in place. Both packages start from it: see docs/installing.md.
include(GNUInstallDirs)

install(TARGETS crivo crivo-trainer)
install(TARGETS crivo_arrow DESTINATION "${CMAKE_INSTALL_BINDIR}/../lib/crivo") # Where the programs look for it.
set_target_properties(crivo crivo-trainer crivo_arrow PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(CMAKE_INSTALL_DOCDIR "${CMAKE_INSTALL_DATAROOTDIR}/doc/crivo") # Not the project's name, which has a capital.
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# Installs what `crivo --generate KIND` prints.
function(crivo_install_generated kind destination name)
    set(file "${PROJECT_BINARY_DIR}/generated-${kind}")
    install(CODE "execute_process(COMMAND [[$<TARGET_FILE:crivo>]] --generate ${kind}
        OUTPUT_FILE [[${file}]] COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES "${file}" DESTINATION "${destination}" RENAME ${name})
    install(CODE "file(REMOVE [[${file}]])") # After `sudo cmake --install` it would be root's.
endfunction()

set(data "${CMAKE_INSTALL_DATADIR}")
if(UNIX)
    crivo_install_generated(man "${CMAKE_INSTALL_MANDIR}/man1" crivo.1)
    crivo_install_generated(bash "${data}/bash-completion/completions" crivo)
    crivo_install_generated(zsh "${data}/zsh/site-functions" _crivo)
    crivo_install_generated(fish "${data}/fish/vendor_completions.d" crivo.fish)
endif()
if(UNIX AND NOT APPLE)
    install(FILES packaging/linux/crivo.desktop DESTINATION "${data}/applications")
    install(FILES packaging/linux/crivo.xml DESTINATION "${data}/mime/packages")
    install(FILES packaging/linux/metainfo.xml DESTINATION "${data}/metainfo" RENAME local.crivo.Crivo.metainfo.xml)
    install(FILES resources/icons/crivo.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
endif()
