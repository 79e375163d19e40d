/* What there is to say under the verdict, when a match is over. The caller frees each.
 */
#pragma once

#include "model/play/match-table.h"

/* The one thing most worth saying. It sets @remark, or @bubble if the opponent says it, or neither.
 */
void rps_result_words_remark (RpsMatchTable *table, char **remark, char **bubble);

/* What the match has earned, or what would earn more, or NULL. */
char *rps_result_words_award (RpsMatchTable *table);
