#include "model/play/briefing.h"

#include "model/history/lookup.h"

struct _RpsBriefing
{
  GObject parent_instance;

  RpsHistory *history;
  RpsEntry *entry;
  RpsTally *standing; /* without this match, or NULL */
  RpsAchievements *achievements;
  RpsLadder ladder; /* without this match */
};

static guint read_signal;

G_DEFINE_FINAL_TYPE (RpsBriefing, rps_briefing, G_TYPE_OBJECT)

static void
on_standing_read (gpointer owner, gpointer standing)
{
  g_free (RPS_BRIEFING (owner)->standing);
  RPS_BRIEFING (owner)->standing = standing;
}

static void
on_achievements_read (gpointer owner, gpointer achievements)
{
  RpsBriefing *self = owner;

  rps_achievements_free (self->achievements);
  self->achievements = achievements;
  self->ladder = self->achievements->ladder;
  rps_achievements_add (achievements, self->entry);
  g_signal_emit (self, read_signal, 0);
}

static void
rps_briefing_finalize (GObject *object)
{
  rps_achievements_free (RPS_BRIEFING (object)->achievements);
  g_free (RPS_BRIEFING (object)->standing);
  rps_entry_unref (RPS_BRIEFING (object)->entry);
  g_object_unref (RPS_BRIEFING (object)->history);

  G_OBJECT_CLASS (rps_briefing_parent_class)->finalize (object);
}

static void
rps_briefing_class_init (RpsBriefingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_briefing_finalize;

  read_signal = g_signal_new ("achievements-read", RPS_TYPE_BRIEFING, G_SIGNAL_RUN_LAST, 0, NULL,
                              NULL, NULL, G_TYPE_NONE, 0);
}

static void
rps_briefing_init (RpsBriefing *self)
{
  self->achievements = rps_achievements_new ();
}

RpsBriefing *
rps_briefing_new (RpsHistory *history, RpsEntry *entry)
{
  RpsBriefing *self = g_object_new (RPS_TYPE_BRIEFING, NULL);

  self->history = g_object_ref (history);
  self->entry = rps_entry_ref (entry);
  rps_briefing_reload (self);

  return self;
}

static RpsLadder
get_ladder_after (RpsBriefing *self)
{
  RpsLadder ladder = self->ladder;

  rps_ladder_add (&ladder, self->entry->match);

  return ladder;
}

RpsCrown
rps_briefing_get_new_crown (RpsBriefing *self)
{
  RpsLadder after = get_ladder_after (self);

  for (RpsCrown crown = RPS_CROWN_FIRST; crown <= RPS_CROWN_GRAND; crown++)
    if (rps_ladder_has_crown (&after, crown) && !rps_ladder_has_crown (&self->ladder, crown))
      return crown;

  return RPS_CROWN_NONE;
}

const RpsOpponentKind *
rps_briefing_get_next_opponent (RpsBriefing *self)
{
  const RpsSetup *setup = rps_match_get_setup (self->entry->match);
  const RpsOpponentKind *kind = setup->players[RPS_SIDE_SECOND].opponent;
  RpsLadder after = get_ladder_after (self);
  const RpsOpponentKind *next;

  if (kind == NULL || rps_setup_get_puzzle (setup) != 0 ||
      rps_match_get_champion (self->entry->match) != RPS_SIDE_FIRST)
    return NULL;

  next = rps_briefing_get_new_crown (self) == RPS_CROWN_FIRST ? rps_ladder_get_place (&after)
                                                              : rps_ladder_get_next (&after, kind);

  return next != kind && rps_briefing_get_new_crown (self) != RPS_CROWN_GRAND ? next : NULL;
}

gboolean
rps_briefing_is_practice (RpsBriefing *self)
{
  RpsDay day = rps_setup_get_puzzle (rps_match_get_setup (self->entry->match));
  const RpsEntry *first = rps_achievements_get_first_try (self->achievements, day);

  return day != 0 && (first != NULL ? first != self->entry : !self->entry->is_first_try);
}

guint
rps_briefing_get_streak (RpsBriefing *self)
{
  const RpsClock *clock = rps_history_get_clock (self->history);

  if (!self->entry->is_first_try || rps_briefing_is_practice (self))
    return 0;

  return rps_achievements_get_streak (self->achievements, rps_clock_get_today (clock),
                                      rps_clock_get_seconds (clock));
}

RpsTally
rps_briefing_get_standing (RpsBriefing *self)
{
  const RpsMatch *match = self->entry->match;
  RpsTally standing;

  if (self->standing == NULL || rps_history_file_is_failing (rps_history_get_file (self->history)))
    return (RpsTally){ 0 };

  standing = *self->standing;

  if (rps_match_get_n_rounds (match) > 0 && rps_match_get_outcome (match) <= RPS_OUTCOME_DRAW)
    rps_tally_add (&standing, rps_match_get_winner (match));

  return standing;
}

void
rps_briefing_reload (RpsBriefing *self)
{
  const RpsPlayer *players = rps_match_get_setup (self->entry->match)->players;

  rps_look_up (self->history, &rps_lookup_standing, (RpsAbout){ .entry = self->entry }, self,
               on_standing_read);
  if (players[RPS_SIDE_SECOND].opponent != NULL)
    rps_look_up (self->history, &rps_lookup_achievements,
                 (RpsAbout){ self->entry->uid, players[RPS_SIDE_FIRST] }, self,
                 on_achievements_read);
}
