formats_sources = files(
  'bw-dialect.c',
  'bw-graphviz.c',
  'bw-json.c',
  'bw-locale.c',
  'bw-output.c',
  'bw-printer-atoms.c',
  'bw-printer.c',
  'bw-report.c',
  'bw-sample-reader.c',
  'bw-text-stream.c',
)
