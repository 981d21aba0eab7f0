cli_sources = files(
  'bw-cli-compare.c',
  'bw-cli-draw.c',
  'bw-cli-dtd.c',
  'bw-cli-findings.c',
  'bw-cli-input.c',
  'bw-cli-languages.c',
  'bw-cli-learn.c',
  'bw-cli-options.c',
  'bw-cli-output.c',
  'bw-cli-progress.c',
  'bw-cli-query.c',
  'bw-cli-target.c',
)
