/* Has the people in memory and the names in the settings follow one edit of the history, and
 * remembers how to take that back. */

#pragma once

#include "model/history/history.h"
#include "model/people/person.h"

typedef struct _RpsNameChange RpsNameChange;

/* Follows an @edit that renames, merges, forgets or clears. As in the file, whoever has a new name
 * already becomes the same person. The other three must outlive it. */
RpsNameChange *rps_name_change_new (RpsPeople *people,
                                    RpsHistory *history,
                                    GSettings *settings,
                                    const RpsEdit *edit);
void rps_name_change_free (RpsNameChange *self);

/* Takes a renaming @back in memory alone, or makes it again. It does nothing for the other edits,
 * whose people are back only once the file has them again. */
void rps_name_change_turn (RpsNameChange *self, gboolean back);

/* Takes all of it back. */
void rps_name_change_reverse (RpsNameChange *self);
