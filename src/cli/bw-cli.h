#pragma once

#include "core/target/bw-course.h"
#include "diagram/export/bw-exchange.h"
#include "formats/bw-printer.h"
#include "formats/bw-sample-reader.h"

/* What was noticed while the samples streamed by. */
typedef struct {
  guint64 n_samples;
  gboolean has_crlf;
} BwCliIntake;

/* Options that mean the same in every command. */
typedef struct {
  BwLearner learner;
  char *groups; /* all of --group, or NULL */
  gboolean tokens;
  gboolean empty_word;
  gboolean header;
  guint words; /* 0 if not given */
  BwOrder order;
  BwDialect dialect;
  gboolean has_format;
  gboolean has_depth;
  guint depth;
  BwRegexStyle style;
  BwSnippet snippet;
  gboolean writes_automaton; /* as the exchange says, and not an expression in the dialect */
  BwExchange exchange;
  char *encoding;
  char *output;
  char **arguments;
  GString *sample_log; /* if a command sets it, gains a line for each sample that is read */
  BwCliIntake *intake; /* likewise, is filled in */
} BwCliOptions;

typedef enum {
  BW_CLI_LEARNS = 1 << 0,            /* takes --learner */
  BW_CLI_READS_SAMPLES = 1 << 1,     /* takes --empty-word, --encoding, --group and --header */
  BW_CLI_FEEDS = 1 << 2,             /* takes --words and --shuffle */
  BW_CLI_WRITES_HYPOTHESIS = 1 << 3, /* takes --format and what goes with it */
  BW_CLI_GUESSES = 1 << 4,           /* takes --learner auto */
  BW_CLI_READS_XML = 1 << 5,         /* takes no --tokens: the symbols are the names of elements */
} BwCliTraits;

typedef struct {
  const char *name;
  const char *arguments; /* these two are translated when shown */
  const char *summary;
  BwCliTraits traits;
  const GOptionEntry *entries;
  /* Returns what to write. An error in G_OPTION_ERROR is bad usage, any other bad input. */
  GBytes *(*run)(const BwCliOptions *options, GError **error);
} BwCliCommand;

extern const BwCliCommand bw_cli_learn;
extern const BwCliCommand bw_cli_draw;
extern const BwCliCommand bw_cli_compare;
extern const BwCliCommand bw_cli_classify;
extern const BwCliCommand bw_cli_hull;
extern const BwCliCommand bw_cli_intersect;
extern const BwCliCommand bw_cli_characteristic;
extern const BwCliCommand bw_cli_dtd;
extern const BwCliCommand bw_cli_query;

gboolean bw_cli_parse(const BwCliCommand *command, int argc, char **argv, BwCliOptions *options,
                      GError **error);
void bw_cli_options_clear(BwCliOptions *options);
gboolean bw_cli_refuse_value(const char *option, const char *value, GError **error);

const char *const *bw_cli_get_paths(const BwCliOptions *options);
GInputStream *bw_cli_open_input(const char *path, GError **error);
char *bw_cli_name_input(const char *path);
BwAlphabet *bw_cli_new_alphabet(const BwCliOptions *options);
gboolean bw_cli_read_samples(const BwCliOptions *options, BwAlphabet *alphabet, BwSampleFunc func,
                             gpointer user_data, GError **error);
BwWords *bw_cli_read_all_samples(const BwCliOptions *options, BwAlphabet *alphabet, GError **error);
BwStartTree *bw_cli_read_tree(const BwCliOptions *options, GError **error);
GString *bw_cli_read_lines(const BwCliOptions *options, const char *path, GError **error);
void bw_cli_point_at_mistake(const char *text, BwTextPlace place, GError **error);
BwTarget *bw_cli_read_target(const BwCliOptions *options, const char *text, GError **error);
BwCourse *bw_cli_read_course(const BwCliOptions *options, const char *target, GError **error);

void bw_cli_add_output_options(GOptionGroup *group, BwCliOptions *options);
gboolean bw_cli_check_output_options(const BwCliOptions *options, GError **error);
GBytes *bw_cli_write_expression(const BwCliOptions *options, const BwExpression *expression,
                                const GPtrArray *evidence, GError **error);
GBytes *bw_cli_write_hypothesis(const BwCliOptions *options, BwHypothesis hypothesis,
                                GError **error);

gboolean bw_cli_print_coverage(const BwExpression *expression, const GString *samples,
                               GError **error);
void bw_cli_print_accepted(BwHypothesis hypothesis, const GString *rejects);

void bw_cli_start_progress(void);
void bw_cli_end_progress(void);
void bw_cli_count_sample(void);
void bw_cli_print_message(const char *text);
void bw_cli_keep_hint(const char *text);
void bw_cli_print_hint(void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BwCliOptions, bw_cli_options_clear)
