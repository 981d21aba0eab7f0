diagram_sources = files(
)
