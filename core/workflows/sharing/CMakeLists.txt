crivo_workflow(sharing crivo_sync crivo_text)
