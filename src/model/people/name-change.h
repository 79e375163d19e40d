/* Has the people in memory follow an edit of the history, and remembers how to take that back. */

#pragma once

#include "model/history/history.h"
#include "model/people/person.h"

/* It starts as all zeros. */
typedef struct
{
  GPtrArray *people;    /* who were merged or forgotten */
  GArray *names;        /* that they had */
  RpsPerson *displaced; /* who had the name that was given, or NULL */
} RpsNameChange;

void rps_name_change_clear (RpsNameChange *self);

/* Makes the rename @edit, or takes it @back. As in the file, whoever has the new name already
 * becomes the same person, until it is reversed. */
void rps_name_change_rename (RpsNameChange *self,
                             RpsPeople *people,
                             RpsHistory *history,
                             const RpsEdit *edit,
                             gboolean back);

/* The first is for an @edit that merges, forgets or clears. The second brings back whom it took. */
void rps_name_change_remove (RpsNameChange *self, RpsPeople *people, const RpsEdit *edit);
void rps_name_change_restore (RpsNameChange *self, RpsPeople *people);
