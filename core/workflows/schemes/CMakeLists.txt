crivo_workflow(schemes)
