/* What is shown and said of a group's game at this moment. The caller frees each. */
#pragma once

#include "model/play/decision-table.h"

/* What is going on, or who is to throw. It is not for a decision that is over. */
char *rps_group_caption_headline (RpsDecisionTable *table);

/* The same for screen readers, with the last round and whose turn it is, or at the end what led to
 * the verdict. @after_removal it tells of that instead. NULL if there is nothing to tell. */
char *rps_group_caption_speech (RpsDecisionTable *table, gboolean after_removal);

/* How things stand for one person: "Ann. Paper: +2. Safe". */
char *rps_group_caption_person (RpsDecisionTable *table, guint person);
