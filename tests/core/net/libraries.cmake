list(APPEND libraries crivo_hub crivo_workflows)
