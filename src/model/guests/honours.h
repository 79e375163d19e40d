/* Who has won what since the invitation was opened. It follows the session, and emits "changed". */

#pragma once

#include "model/play/session.h"

/* Older ones are forgotten. */
#define RPS_HONOURS_MOST 12

typedef struct
{
  RpsGame game;
  RpsGoal goal; /* of a decision, whose person may be its loser */
  RpsPerson *person;
  gint64 id; /* of a match or a tournament, which can be opened again, or else 0 */
} RpsHonour;

#define RPS_TYPE_HONOURS (rps_honours_get_type ())
G_DECLARE_FINAL_TYPE (RpsHonours, rps_honours, RPS, HONOURS, GObject)

/* All of them must outlive it. */
RpsHonours *rps_honours_new (RpsSession *session, RpsPeople *people, RpsParty *party);

/* The latest first, and then NULL. A person may have been forgotten since. */
const RpsHonour *rps_honours_get (RpsHonours *self, guint index);

void rps_honours_clear (RpsHonours *self);
