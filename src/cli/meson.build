cli_sources = files(
  'bw-cli-draw.c',
  'bw-cli-input.c',
  'bw-cli-learn.c',
  'bw-cli-options.c',
)
