#include "diagram/scene/bw-subject.h"

/* Whether @other is a counterpart of @focus, and lights up with it. All panes go by this rule. */
gboolean
bw_subject_lights(BwSubject focus, BwSubject other, const BwStartTree *tree)
{
  if (other.kind == BW_SUBJECT_NONE || other.kind == BW_SUBJECT_POINT ||
      other.kind == BW_SUBJECT_FOLD)
    return other.kind != BW_SUBJECT_NONE && bw_subject_equal(focus, other);

  /* Twins share a shape in the tree, but each has its own alternative in the expression. */
  const BwState end = focus.state;

  focus.state = bw_start_tree_get_shown(tree, focus.state);
  other.state = bw_start_tree_get_shown(tree, other.state);
  switch (focus.kind) {
  case BW_SUBJECT_STATE:
    if (other.kind == BW_SUBJECT_SAMPLE)
      return bw_start_tree_leads_to(tree, focus.state, other.state);
    return other.state == focus.state;
  case BW_SUBJECT_BLOCK:
    return other.kind == BW_SUBJECT_SAMPLE ? other.sample == focus.sample
                                           : other.state == focus.state;
  case BW_SUBJECT_SAMPLE:
  case BW_SUBJECT_PATH:
    if (other.kind == BW_SUBJECT_BRANCH)
      return bw_start_tree_leads_to(tree, other.block, end);
    if (other.kind == BW_SUBJECT_ENDING)
      return other.block == end;
    if (other.kind == BW_SUBJECT_STATE)
      return bw_start_tree_leads_to(tree, other.state, focus.state);
    return focus.kind == BW_SUBJECT_SAMPLE && other.kind == BW_SUBJECT_SAMPLE &&
           other.sample == focus.sample;
  case BW_SUBJECT_NONE:
  case BW_SUBJECT_LOOP:
  case BW_SUBJECT_BRANCH:
  case BW_SUBJECT_ENDING:
  case BW_SUBJECT_POINT:
  case BW_SUBJECT_PART:
  case BW_SUBJECT_FOLD:
  default:
    return FALSE;
  }
}
