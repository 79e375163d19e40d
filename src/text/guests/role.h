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
  const char *note;   /* or NULL */
  const char *notice; /* about their seat or their name, or NULL */
  char *standing;     /* how things are for them, if the headline or the note says so */
  guint turn;         /* their seat's, if they are to pick */
  int own_hand;       /* among the scene's hands, or −1 */

  gboolean has_outcome;
  gboolean has_won;

  char *next; /* their coming match in a tournament, or their place at its end, or NULL */
} RpsRole;

RpsRole rps_role_make (const RpsScene *scene, RpsGuest *guest);
void rps_role_clear (RpsRole *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RpsRole, rps_role_clear)
