#include "model/people/saved-names.h"

#include "model/history/lookup.h"

static gboolean
is_set_to (GSettings *settings, RpsSide side, const RpsPlayer *person)
{
  g_autofree char *typed = rps_settings_dup_name (settings, side);
  g_autofree char *name = rps_name_clean (typed);

  return rps_name_equal (name, person->name);
}

void
rps_saved_names_change (RpsSavedNames *self, GSettings *settings, const RpsEdit *edit)
{
  RpsRoster before = rps_settings_get_group (settings);
  RpsRoster after = rps_edit_follow (edit, &before);

  if (!rps_roster_equal (&before, &after))
    {
      self->group = g_memdup2 (&before, sizeof before);
      rps_settings_set_group (settings, &after);
    }

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (edit->kind == RPS_EDIT_CLEAR || is_set_to (settings, side, &edit->person))
      {
        self->names[side] = rps_settings_dup_name (settings, side);
        rps_settings_set_name (settings, side, edit->other.name);
      }
}

static void
restore_group (const RpsRoster *before, GSettings *settings, const RpsEdit *edit)
{
  RpsRoster after = rps_edit_follow (edit, before);
  RpsRoster now = rps_settings_get_group (settings);

  if (rps_roster_equal (&now, &after))
    now = *before;
  else if (edit->kind == RPS_EDIT_RENAME)
    rps_roster_replace (&now, &edit->other, &edit->person);
  rps_settings_set_group (settings, &now);
}

void
rps_saved_names_restore (const RpsSavedNames *self, GSettings *settings, const RpsEdit *edit)
{
  if (self->group != NULL)
    restore_group (self->group, settings, edit);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    if (self->names[side] != NULL && is_set_to (settings, side, &edit->other))
      rps_settings_set_name (settings, side, self->names[side]);
}

void
rps_saved_names_clear (RpsSavedNames *self)
{
  g_clear_pointer (&self->group, g_free);
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    g_clear_pointer (&self->names[side], g_free);
}

void
rps_saved_names_follow_import (GSettings *settings, const RpsEdit *edit)
{
  for (guint i = 0; i < edit->renamings->len; i++)
    {
      RpsSavedNames before = { 0 };

      rps_saved_names_change (&before, settings, &g_array_index (edit->renamings, RpsEdit, i));
      rps_saved_names_clear (&before);
    }
}

static void
on_regular_found (gpointer settings, gpointer answer)
{
  g_autofree RpsPlayer *regular = answer;

  if (regular != NULL && !rps_settings_has_first_name (settings) &&
      !is_set_to (settings, RPS_SIDE_FIRST, regular))
    rps_settings_set_name (settings, RPS_SIDE_FIRST, regular->name);
}

void
rps_saved_names_suggest (GSettings *settings, RpsHistory *history)
{
  if (!rps_settings_has_first_name (settings))
    rps_look_up (history, &rps_lookup_regular, (RpsAbout){ 0 }, settings, on_regular_found);
}

RpsRoster
rps_edit_follow (const RpsEdit *edit, const RpsRoster *roster)
{
  RpsRoster after = *roster;

  if (edit->kind == RPS_EDIT_CLEAR)
    after.len = 0;
  else if (edit->kind == RPS_EDIT_RENAME || edit->kind == RPS_EDIT_MERGE ||
           edit->kind == RPS_EDIT_FORGET)
    rps_roster_replace (&after, &edit->person, &edit->other);

  for (guint i = 0; edit->renamings != NULL && i < edit->renamings->len; i++)
    after = rps_edit_follow (&g_array_index (edit->renamings, RpsEdit, i), &after);

  return after;
}
