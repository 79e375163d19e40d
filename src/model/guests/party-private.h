/* What party.c shares with party-names.c. */

#pragma once

#include "model/guests/party.h"

struct _RpsParty
{
  GObject parent_instance;

  RpsPeople *people;
  const RpsClock *clock;
  char *address;
  gboolean is_cut_off;
  gboolean is_door_closed;
  GPtrArray *guests;
  GPtrArray *former; /* the last few who were dropped */
  guint last_id;
  guint n_freezes;
  gboolean has_changed; /* since it was frozen */
};

/* For a @guest whose person has been renamed, merged or forgotten. */
void rps_party_follow_name (RpsParty *self, RpsGuest *guest);

/* For a @guest who has just taken their name. */
void rps_party_challenge_namesakes (RpsParty *self, RpsGuest *guest);
