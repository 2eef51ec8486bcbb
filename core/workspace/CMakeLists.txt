crivo_library(workspace PUBLIC crivo_workflows PRIVATE crivo_db)
set_target_properties(crivo_workspace PROPERTIES AUTOMOC ON)
