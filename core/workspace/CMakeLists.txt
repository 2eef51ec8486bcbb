crivo_library(workspace PUBLIC crivo_project)
set_target_properties(crivo_workspace PROPERTIES AUTOMOC ON)
