/* The changes that someone can make to the history's people and tournaments. */
#pragma once

#include "store/entry.h"

typedef enum
{
  RPS_EDIT_RENAME, /* @person becomes @other, who must not be someone else */
  RPS_EDIT_MERGE,  /* all that was @person's becomes @other's */
  RPS_EDIT_FORGET, /* erases the name of @person, and the matches that are nobody else's */
  RPS_EDIT_CLEAR,
  RPS_EDIT_IMPORT, /* made by import.h, and undone here */

  /* These change only one @tournament. tournament-edit.h makes and undoes them. */
  RPS_EDIT_RENAME_ENTRANT, /* the place and the matches of @person go to @other */
  RPS_EDIT_ADMIT,          /* @person joins. If as a stand-in, @other is set to for whom. */
  RPS_EDIT_WITHDRAW,       /* a match that @person has under way is finished early */
  RPS_EDIT_READMIT,        /* @person, who had withdrawn, is in it again */
  RPS_EDIT_TAKE_BACK, /* erases the last match, and sets @person and @other to its players. If a
                         withdrawal has ended the tournament since, it becomes a readmission. */
} RpsEditKind;

typedef struct
{
  RpsEditKind kind;
  RpsPlayer person;
  RpsPlayer other;
  gint64 tournament; /* a tag, or 0 */

  /* For undoing it, once it is made. */
  GBytes *record;
  gboolean was_renamed;
  guint stands_in_for; /* the id of an entrant, or 0 */
  RpsEntry *match;     /* that was taken back, or NULL if the history did not have it */
  gint64 uid;          /* its identity */
  GArray *renamings;   /* what an import did to names, as RpsEdit that rename or forget in turn */

  /* Set by undoing it, if matches that have been played since depend on it. Those stand, and so
   * does the edit, except that a latecomer withdraws and the rest of an import goes. */
  gboolean is_too_late;
} RpsEdit;

void rps_edit_clear (RpsEdit *self);

gboolean rps_edit_kind_is_for_tournament (RpsEditKind kind);

/* Whether it gives a new name, everywhere or in a tournament. */
gboolean rps_edit_renames (const RpsEdit *self);

/* Each is one transaction. */
void rps_edit_apply (RpsEdit *self, RpsStore *store);
void rps_edit_undo (RpsEdit *self, RpsStore *store);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RpsEdit, rps_edit_clear)
