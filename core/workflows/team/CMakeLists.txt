crivo_workflow(team crivo_annotation)
