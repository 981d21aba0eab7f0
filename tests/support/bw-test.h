/* All that tests share. Each helper fails the test itself if it cannot do its job. */
#pragma once

#include "support/bw-test-folder.h"
#include "support/bw-test-learn.h"
#include "support/bw-test-oracle.h"
#include "support/bw-test-process.h"
#include "support/bw-test-session.h"
#include "support/bw-test-words.h"

/* A list of strings that ends with NULL. */
#define BW_STRV(...) ((const char *const[]){__VA_ARGS__, NULL})

#define bw_assert_contains(text, part)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr((text), (part)) == NULL)                                                            \
      g_error("%s: “%s” lacks “%s”", G_STRLOC, (text), (part));                                    \
  }                                                                                                \
  G_STMT_END
