model_sources = files(
  'bw-document.c',
  'bw-draft.c',
  'bw-focus.c',
  'bw-player.c',
  'bw-result.c',
  'bw-session-export.c',
  'bw-session-work.c',
  'bw-session.c',
  'bw-types.c',
  'bw-word-list.c',
  'bw-word-test.c',
)
