/* The names of a group, as they are gathered. A plain value: start from { 0 }. */
#pragma once

#include "core/player.h"

#define RPS_ROSTER_MOST 100

typedef struct
{
  guint len;
  RpsPlayer people[RPS_ROSTER_MOST];
} RpsRoster;

typedef enum
{
  RPS_REFUSAL_NONE,
  RPS_REFUSAL_TOO_LONG,
  RPS_REFUSAL_REPEATED,
  RPS_REFUSAL_FULL,
} RpsRefusal;

/* Cleans @text, which is valid UTF-8, and adds it. A blank name becomes "Player" and its number. */
RpsRefusal rps_roster_add (RpsRoster *self, const char *text);
void rps_roster_remove (RpsRoster *self, guint index);

/* Follows a rename or a merge. If @other is forgotten, @person is taken off. */
void rps_roster_replace (RpsRoster *self, const RpsPlayer *person, const RpsPlayer *other);

gboolean rps_roster_has (const RpsRoster *self, const RpsPlayer *person);

/* The same names, spelled the same, in the same order. */
gboolean rps_roster_equal (const RpsRoster *self, const RpsRoster *other);
