cli_sources = files(
  'bw-cli-input.c',
  'bw-cli-learn.c',
  'bw-cli-options.c',
)
