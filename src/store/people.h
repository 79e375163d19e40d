/* The people who have played, and forgetting them. */
#pragma once

#include "core/match.h"
#include "store/store.h"

/* An array of RpsPlayer, ordered by each person's latest match, the newest first. */
GArray *rps_people_list (RpsStore *store, GError **error);

/* Wins, losses and draws between the two players of @setup, as its first player sees them. Matches
 * that are open or were finished early do not count. */
gboolean rps_people_get_standing (RpsStore *store,
                                  const RpsSetup *setup,
                                  RpsTally *standing,
                                  GError **error);

/* Hides @person, or everyone for NULL, and every match that they played. Before anything more is
 * saved, either bring back all who are hidden, or erase them for good. */
gboolean rps_people_forget (RpsStore *store, const RpsPlayer *person, GError **error);
gboolean rps_people_bring_back (RpsStore *store, GError **error);
gboolean rps_people_erase_forgotten (RpsStore *store, GError **error);

/* For this folder's own use, within a job (see sql.h). An unknown person has the id 0. */
gint64 rps_people_find (RpsStore *store, const RpsPlayer *person);
gint64 rps_people_add (RpsStore *store, const RpsPlayer *person);
gboolean rps_people_get (RpsStore *store, gint64 id, RpsPlayer *person);
