crivo_workflow(active_learning crivo_head_start)

qt_add_resources(crivo_active_learning adapter PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" OPTIONS --no-compress
    FILES "${PROJECT_SOURCE_DIR}/resources/adapter/abuse.adapter")
