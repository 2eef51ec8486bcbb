crivo_workflow(training crivo_phases crivo_hub)
