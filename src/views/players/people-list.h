/* A list of people, which can be searched when there are many. A row activates its "action-name"
 * with the name. */
#pragma once

#include <adwaita.h>

#include "core/player.h"

/* Of those who are level, whoever played last comes first. */
typedef enum
{
  RPS_SORT_RECENT,
  RPS_SORT_NAME,
  RPS_SORT_WINS,
  RPS_SORT_TITLES,
  RPS_N_SORTS
} RpsSort;

#define RPS_TYPE_PEOPLE_LIST (rps_people_list_get_type ())
G_DECLARE_FINAL_TYPE (RpsPeopleList, rps_people_list, RPS, PEOPLE_LIST, AdwBin)

/* Keeps a reference to @people, which are RpsPersonBrief. @left_out may be NULL. Typing on a row
 * searches. */
void rps_people_list_show (RpsPeopleList *self,
                           GListModel *people,
                           RpsSort sort,
                           const RpsPlayer *left_out);

void rps_people_list_end_search (RpsPeopleList *self);

/* Its rows, for the focus to rest on. */
GtkWidget *rps_people_list_get_rows (RpsPeopleList *self);
