model_sources = files(
)
