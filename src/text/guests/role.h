/* One guest's part in a scene: what they are told. It borrows from the scene,
 * and is in the scene's language only if it is made in it too. */
#pragma once

#include "text/guests/scene.h"

typedef enum
{
  RPS_ROLE_WAIT,
  RPS_ROLE_PICK,
  RPS_ROLE_PICKED,
  RPS_ROLE_SHAKE,
  RPS_ROLE_OVER,
} RpsRolePhase;

typedef struct
{
  RpsRolePhase phase;
  const char *headline;
  const char *note;     /* or NULL */
  const char *notice;   /* about their seat, their name or a pause, or NULL */
  const char *standing; /* in a Rumble or a league, or NULL */
  const char *next;     /* their coming match in a tournament, or their place at the end, or NULL */

  guint seat;   /* or RPS_NO_SEAT */
  guint turn;   /* if they are to pick */
  int own_hand; /* among the scene's hands, or −1 */
  int rival;    /* in a Rumble, or RPS_NO_RUMBLER */
  gboolean is_resting;

  gboolean has_outcome;
  gboolean has_won;

  GPtrArray *texts; /* those that are its own */
} RpsRole;

RpsRole rps_role_make (const RpsScene *scene, RpsGuest *guest);
void rps_role_clear (RpsRole *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RpsRole, rps_role_clear)
