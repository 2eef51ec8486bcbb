# Only core/project, core/workflows and core/workspace link crivo_db, and privately. Others get just these.
crivo_interface(error error.h)
crivo_interface(records changes.h error.h records.h server/address.h storage_error.h)

crivo_library(db PUBLIC Qt6::Core PRIVATE PkgConfig::sqlite fmt::fmt nlohmann_json::nlohmann_json)

file(GLOB migrations CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" schema/*.sql)
qt_add_resources(crivo_db schema PREFIX / FILES ${migrations})

pkg_check_modules(pq REQUIRED IMPORTED_TARGET libpq>=17)
target_link_libraries(crivo_db PRIVATE PkgConfig::pq)
qt_add_resources(crivo_db server PREFIX / FILES server/team.sql server/erasure.sql)
