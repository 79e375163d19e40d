/* A player is a person or an opponent. It is a plain value: copy it, and free nothing. */
#pragma once

#include "core/name.h"
#include "core/opponents/opponent.h"
#include "core/round.h"

typedef struct
{
  const RpsOpponentKind *opponent;       /* NULL for a person */
  char name[RPS_NAME_MAX_CHARS * 4 + 1]; /* a person's clean name; UTF-8 takes up to 4 bytes */

  /* A guest comes with a face, which is theirs unless the history has one for the name. That of a
   * stranger, who only says that the name is theirs, stays whatever the history has. */
  guint16 face; /* or 0 */
  guint8 is_stranger;
} RpsPlayer;

/* Cleans @name and cuts it to length. A blank one becomes "Player 1", "Player 2" and so on, by
 * @index. Those stay in English here, so that the person is the same one in every language. */
RpsPlayer rps_player_person (const char *name, guint index);
RpsPlayer rps_player_opponent (const RpsOpponentKind *kind);

gboolean rps_player_equal (const RpsPlayer *player, const RpsPlayer *other);

/* Someone whose name has been erased from the history. That is a player of all zeros. */
gboolean rps_player_is_forgotten (const RpsPlayer *player);
