#pragma once

#include "model/bw-session.h"

#define BW_EXAMPLE_1 "ababb\naabb\nababa\nabc\n"
#define BW_EXAMPLE_1_CSLE "a⁺b⁺(λ|ab⁺(λ|a)|c)"

/* Runs the main loop until @condition holds. The deadline only turns a hang into a message. */
#define bw_wait_until(condition)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const gint64 since = g_get_monotonic_time();                                                   \
    while (!(condition))                                                                           \
      bw_test_turn_loop(since, G_STRLOC ": " #condition);                                          \
  }                                                                                                \
  G_STMT_END

#define bw_assert_string_property(object, property, expected)                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual = NULL;                                                                \
    g_object_get((object), (property), &actual, NULL);                                             \
    g_assert_cmpstr(actual, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

#define bw_assert_text(session, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual = bw_test_dup_text(session);                                           \
    g_assert_cmpstr(actual, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

#define bw_assert_file(path, expected)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual = bw_test_read_file(path);                                             \
    g_assert_cmpstr(actual, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

void bw_test_turn_loop(gint64 since, const char *awaited);
void bw_test_keep_result(GObject *source, GAsyncResult *result, gpointer place);
void bw_test_count_signal(gpointer object, const char *signal, guint *count);

BwSession *bw_test_session_new(const char *text);
void bw_test_set_text(BwSession *session, const char *text);
char *bw_test_dup_text(const BwSession *session);
char *bw_test_numbered_lines(guint n_lines);
