#include "text/history/history-words.h"

#include "text/i18n.h"
#include "text/words.h"

static char *
word_invalid (guint n_matches)
{
  /* Translators: %u is a number of matches. */
  return g_strdup_printf (
      ngettext ("%u match in the history is damaged, and is left out. The rest are fine.",
                "%u matches in the history are damaged, and are left out. The rest are fine.",
                n_matches),
      n_matches);
}

static char *
word_set_aside (const char *path, guint n_kept)
{
  if (n_kept == 0)
    /* Translators: %s is a file’s path. */
    return g_strdup_printf (
        _ ("The history was damaged, so a new one begins. The old file is kept as %s"), path);

  /* Translators: a number of matches, then a file’s path. */
  return g_strdup_printf (
      ngettext (
          "The history was damaged. %u match could be read, and is still here. The old file is kept as %s",
          "The history was damaged. %u matches could be read, and are still here. The old file is kept as %s",
          n_kept),
      n_kept, path);
}

char *
rps_words_notice (const RpsNotice *notice)
{
  g_autofree char *detail =
      notice->detail != NULL ? g_filename_display_name (notice->detail) : NULL;

  switch (notice->kind)
    {
    case RPS_NOTICE_SLOW:
      return g_strdup (_ ("The last rounds are not saved yet. The disk is slow or busy."));
    case RPS_NOTICE_NOT_SAVING:
      /* Translators: %s is a sentence that gives the cause, such as “The disk is full.” */
      return g_strdup_printf (_ ("Matches are not being saved. %s"), detail);
    case RPS_NOTICE_NOT_CHANGED:
      /* Translators: %s is a sentence that gives the cause, such as “The disk is full.” */
      return g_strdup_printf (_ ("The history could not be changed. %s"), detail);
    case RPS_NOTICE_OVERTAKEN:
      return g_strdup (_ (
          "That match has already been decided or changed elsewhere. These are the standings now."));
    case RPS_NOTICE_SET_ASIDE:
      return word_set_aside (detail, notice->n_matches);
    default:
      return notice->kind == RPS_NOTICE_INVALID ? word_invalid (notice->n_matches) : NULL;
    }
}

static char *
word_take_back (const RpsEdit *edit, gboolean undone)
{
  g_autofree char *first = rps_words_mention (&edit->person);
  g_autofree char *second = rps_words_mention (&edit->other);

  if (!undone)
    /* Translators: the players of a match that will be played again. */
    return g_strdup_printf (_ ("Took back %s against %s"), first, second);

  /* Translators: in both of these, after Undo, the players of a match that was taken back. */
  return g_strdup_printf (edit->is_too_late
                              ? _ ("Too late to restore %s against %s: play has gone on")
                              : _ ("Restored %s against %s"),
                          first, second);
}

/* The news of an edit of a tournament, other than that a renaming is done or undone. */
static char *
word_tournament_edit (const RpsEdit *edit, gboolean undone)
{
  g_autofree char *name = rps_words_mention (&edit->person);

  if (edit->kind == RPS_EDIT_TAKE_BACK)
    return word_take_back (edit, undone);

  if (edit->kind == RPS_EDIT_ADMIT && !undone)
    /* Translators: %s is a latecomer to a tournament. */
    return g_strdup_printf (_ ("%s has joined"), name);
  if (edit->kind == RPS_EDIT_ADMIT)
    /* Translators: in both of these, after Undo, %s is a latecomer to a tournament. */
    return g_strdup_printf (edit->is_too_late ? _ ("Play has gone on, so %s withdraws instead")
                                              : _ ("%s is no longer in the tournament"),
                            name);

  if (edit->is_too_late && edit->kind != RPS_EDIT_WITHDRAW)
    return g_strdup (_ ("The tournament has changed in the meantime."));
  if (edit->is_too_late)
    /* Translators: after Undo. %s is a player who has withdrawn. */
    return g_strdup_printf (_ ("Too late to bring %s back: play has gone on"), name);

  /* Translators: in both of these, %s is a player in a tournament. */
  return g_strdup_printf ((edit->kind == RPS_EDIT_WITHDRAW) != undone ? _ ("%s has withdrawn")
                                                                      : _ ("%s is back"),
                          name);
}

char *
rps_words_edit (const RpsEdit *edit, gboolean undone)
{
  g_autofree char *name = rps_words_mention (&edit->person);
  g_autofree char *other = rps_words_mention (&edit->other);
  gboolean renames = rps_edit_renames (edit);

  if (rps_edit_kind_is_for_tournament (edit->kind) && (!renames || edit->is_too_late))
    return word_tournament_edit (edit, undone);
  if (edit->kind == RPS_EDIT_IMPORT && edit->is_too_late)
    return g_strdup (_ ("The import is undone, except for a tournament that has gone on"));
  if (edit->kind == RPS_EDIT_IMPORT)
    return undone ? g_strdup (_ ("The import is undone")) : NULL;
  if (edit->kind == RPS_EDIT_CLEAR)
    return g_strdup (undone ? _ ("The history is back") : _ ("History cleared"));
  if (undone && renames)
    /* Translators: after Undo. The new name, then the old one. */
    return g_strdup_printf (_ ("%s is called %s again"), other, name);
  if (undone)
    /* Translators: after Undo. %s is a player’s name. */
    return g_strdup_printf (_ ("%s is back"), name);
  if (renames)
    /* Translators: the old name, then the new one. */
    return g_strdup_printf (_ ("Renamed %s to %s"), name, other);
  if (edit->kind == RPS_EDIT_MERGE)
    /* Translators: the name that is gone, then the one that stays. */
    return g_strdup_printf (_ ("Merged %s into %s"), name, other);

  /* Translators: %s is a player’s name. */
  return g_strdup_printf (_ ("Forgot %s"), name);
}

/* Adds @format, filled in with @n, unless that is 0. */
static void
add_count (GString *text, const char *separator, const char *format, guint n)
{
  g_autofree char *part = rps_words_fill (format, n);

  if (n > 0)
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", part);
}

char *
rps_words_import (const RpsImportReport *report)
{
  const RpsImport *import = &report->import;
  g_autofree char *name = g_filename_display_basename (report->path);
  g_autoptr (GString) added = g_string_new (NULL);

  if (report->error != NULL)
    /* Translators: a file, then a sentence that gives the cause. */
    return g_strdup_printf (_ ("Could not import “%s”. %s"), name, report->error->message);

  if (!rps_import_has_changes (import))
    return g_strdup (_ ("There was nothing new to import"));

  /* Translators: in each of these, %u is how many an import brought. */
  add_count (added, " · ", ngettext ("%u match", "%u matches", import->n_matches),
             import->n_matches);
  add_count (added, " · ", ngettext ("%u new player", "%u new players", import->n_people),
             import->n_people);
  add_count (added, " · ", ngettext ("%u tournament", "%u tournaments", import->n_tournaments),
             import->n_tournaments);
  add_count (added, " · ", ngettext ("more of %u match", "more of %u matches", import->n_extended),
             import->n_extended);

  add_count (added, " · ",
             ngettext ("%u match taken back", "%u matches taken back", import->n_taken_back),
             import->n_taken_back);
  add_count (
      added, " · ",
      ngettext ("%u player renamed or merged", "%u players renamed or merged", import->n_renamed),
      import->n_renamed);
  add_count (added, " · ",
             ngettext ("%u player forgotten", "%u players forgotten", import->n_forgotten),
             import->n_forgotten);
  add_count (added, " · ", ngettext ("%u new face", "%u new faces", import->n_faces),
             import->n_faces);
  if (added->len == 0)
    add_count (added, "",
               ngettext ("changes to %u tournament", "changes to %u tournaments",
                         import->n_changed_tournaments),
               import->n_changed_tournaments);

  /* Translators: %s is like “12 matches · 2 new players”. */
  return g_strdup_printf (_ ("Imported %s"), added->str);
}

char *
rps_words_import_warnings (const RpsImport *import)
{
  g_autoptr (GString) left_out = g_string_new (NULL);

  /* Translators: in both of these, %u is a number of matches. */
  add_count (left_out, "\n",
             ngettext ("%u match that was forgotten or taken back is left out.",
                       "%u matches that were forgotten or taken back are left out.",
                       import->n_erased),
             import->n_erased);
  add_count (left_out, "\n",
             ngettext ("%u damaged match was left out.", "%u damaged matches were left out.",
                       import->n_invalid),
             import->n_invalid);
  add_count (left_out, "\n",
             /* Translators: %u is a number of tournaments, each played on in many places. */
             ngettext ("%u tournament has too many versions, so some of them were left out.",
                       "%u tournaments have too many versions, so some of them were left out.",
                       import->n_overfull),
             import->n_overfull);

  return rps_words_join (
      3, left_out->str,
      import->is_damaged ? _ ("The file is damaged, and part of it could not be read.") : NULL,
      import->may_lack_rounds
          ? _ ("Recent rounds may be missing: Roshambo 1.0 keeps them in a second file, history.db-wal, which is out of reach here. If that game is running or has crashed, open and quit it, then import its history.db again.")
          : NULL);
}

char *
rps_words_omissions (RpsOmissions omissions)
{
  g_autofree char *invalid = omissions.n_invalid > 0 ? word_invalid (omissions.n_invalid) : NULL;

  if (omissions.lacks_history)
    return g_strdup (_ (
        "The history could not be read, so this has only the unsaved matches. Import it later."));

  return rps_words_join (
      2,
      omissions.is_damaged
          ? _ ("The history is damaged. The matches that could not be read are missing.")
          : NULL,
      invalid);
}

char *
rps_words_output_done (RpsOutput output, const char *name)
{
  /* Translators: in both of these, %s is a file’s name. */
  return g_strdup_printf (
      output == RPS_OUTPUT_CSV ? _ ("Exported to “%s”") : _ ("Backed up to “%s”"), name);
}

char *
rps_words_output_failed (RpsOutput output, const char *name, const GError *error)
{
  /* Translators: in both of these, a file, then a sentence that gives the cause. */
  return g_strdup_printf (output == RPS_OUTPUT_CSV ? _ ("Could not export to “%s”. %s")
                                                   : _ ("Could not back up to “%s”. %s"),
                          name, error->message);
}
