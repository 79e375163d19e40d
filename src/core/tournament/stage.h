/* Which of a tournament's matches are played together, when some entrants have phones. */

#pragma once

#include "core/tournament/tournament.h"

/* Fills @pairings with those to play now, and returns how many they are, which is 0 only at the
 * end. They are all of the stage whose two entrants are @remote. Any others come after those, one
 * at a time. A league's stage is a turn of its circle, so each entrant's matches come in their
 * order. */
guint rps_stage_list (const RpsTournament *tournament,
                      const gboolean *remote,
                      const RpsPairing **pairings);
