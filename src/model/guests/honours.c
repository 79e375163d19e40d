#include "model/guests/honours.h"

struct _RpsHonours
{
  GObject parent_instance;

  RpsSession *session;
  RpsPeople *people;
  RpsParty *party;
  GArray *list;
};

G_DEFINE_FINAL_TYPE (RpsHonours, rps_honours, G_TYPE_OBJECT)

static void
emit_changed (RpsHonours *self)
{
  g_signal_emit_by_name (self, "changed");
}

/* It takes the place of any of the same id. With no person, it only removes that. */
static void
note (RpsHonours *self, RpsHonour honour)
{
  for (guint i = self->list->len; honour.id != 0 && i-- > 0;)
    if (rps_honours_get (self, i)->id == honour.id)
      g_array_remove_index (self->list, i);

  if (honour.person != NULL && rps_party_has_guests (self->party))
    {
      g_signal_handlers_disconnect_by_data (g_object_ref (honour.person), self);
      g_signal_connect_object (honour.person, "notify::name", G_CALLBACK (emit_changed), self,
                               G_CONNECT_SWAPPED);
      g_array_prepend_val (self->list, honour);
    }
  g_array_set_size (self->list, MIN (self->list->len, RPS_HONOURS_MOST));
  emit_changed (self);
}

static void
on_stepped (RpsHonours *self, RpsTable *table, RpsStep step)
{
  if (!(step & RPS_STEP_RESULT) || rps_table_count (table).n_guests == 0)
    return;

  if (RPS_IS_DECISION_TABLE (table))
    {
      const RpsDecision *decision = rps_decision_table_get_decision (RPS_DECISION_TABLE (table));
      guint people[RPS_ROSTER_MOST];

      rps_decision_sort (decision, people);
      note (self, (RpsHonour){ RPS_GAME_DECISION, decision->goal,
                               rps_table_get_seat (table, people[0])->person });
    }
  else if (!rps_session_runs_itself (self->session))
    {
      const RpsEntry *entry = rps_match_table_get_entry (RPS_MATCH_TABLE (table));
      RpsSide side = rps_match_get_champion (entry->match);

      if (side != RPS_SIDE_NEITHER)
        note (self, (RpsHonour){ RPS_GAME_MATCH, 0, rps_table_get_seat (table, side)->person,
                                 entry->uid });
    }
}

static void
on_under_way_changed (RpsHonours *self)
{
  const RpsRumbleGame *rumble = rps_session_get_rumble (self->session);
  const RpsTournament *tournament = rps_session_get_tournament (self->session);
  gboolean is_over = !rps_session_is_under_way (self->session);

  if (rumble != NULL && is_over)
    note (self, (RpsHonour){ RPS_GAME_RUMBLE, 0,
                             rps_guest_get_person (rumble->guests[rumble->rules.winner]) });
  else if (tournament != NULL)
    {
      g_autoptr (RpsPerson) champion =
          is_over && !rps_player_is_forgotten (rps_tournament_get_champion (tournament))
              ? rps_people_get (self->people, rps_tournament_get_champion (tournament))
              : NULL;

      note (self, (RpsHonour){ RPS_GAME_TOURNAMENT, 0, champion, tournament->tag });
    }
}

static void
honour_clear (gpointer honour)
{
  g_object_unref (((RpsHonour *) honour)->person);
}

static void
rps_honours_finalize (GObject *object)
{
  g_array_unref (RPS_HONOURS (object)->list);

  G_OBJECT_CLASS (rps_honours_parent_class)->finalize (object);
}

static void
rps_honours_class_init (RpsHonoursClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_honours_finalize;

  g_signal_new ("changed", RPS_TYPE_HONOURS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
rps_honours_init (RpsHonours *self)
{
  self->list = g_array_new (FALSE, FALSE, sizeof (RpsHonour));
  g_array_set_clear_func (self->list, honour_clear);
}

RpsHonours *
rps_honours_new (RpsSession *session, RpsPeople *people, RpsParty *party)
{
  RpsHonours *self = g_object_new (RPS_TYPE_HONOURS, NULL);

  self->session = session;
  self->people = people;
  self->party = party;
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::under-way", G_CALLBACK (on_under_way_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

const RpsHonour *
rps_honours_get (RpsHonours *self, guint index)
{
  return index < self->list->len ? &g_array_index (self->list, RpsHonour, index) : NULL;
}

void
rps_honours_clear (RpsHonours *self)
{
  g_array_set_size (self->list, 0);
  emit_changed (self);
}
