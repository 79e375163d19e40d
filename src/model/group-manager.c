#include "model/group-manager.h"

struct _RpsGroupManager
{
  GObject parent_instance;

  GSettings *settings;
  RpsParty *party;
  RpsReveal *reveal;
  RpsCues *cues;
  const RpsClock *clock;

  RpsTurns *turns;
  RpsSeating *seating;
  RpsGroupGame *game;
  gboolean is_leaving[RPS_ROSTER_MOST]; /* a guest who was removed, and is not yet taken out */
};

static GParamSpec *game_prop;

G_DEFINE_FINAL_TYPE (RpsGroupManager, rps_group_manager, G_TYPE_OBJECT)

static void
on_moved (RpsGroupManager *self, guint person, RpsSeat *seat)
{
  rps_group_game_set_seat (self->game, person, seat);
}

/* Nobody can be taken out while the hands are shaking or being shown, so that may have to wait. */
static void
remove_leavers (RpsGroupManager *self)
{
  for (guint person = 0; person < RPS_ROSTER_MOST; person++)
    if (self->is_leaving[person] && rps_group_game_can_remove (self->game, person))
      {
        self->is_leaving[person] = FALSE;
        rps_group_game_remove (self->game, person);
      }
}

static void
on_removing (RpsGroupManager *self, const RpsGuest *guest)
{
  guint person;

  if (rps_seating_find (self->seating, guest->id, &person) == NULL)
    return;

  self->is_leaving[person] = TRUE;
  remove_leavers (self);
}

static void
rps_group_manager_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, RPS_GROUP_MANAGER (object)->game);
}

static void
rps_group_manager_finalize (GObject *object)
{
  g_clear_object (&RPS_GROUP_MANAGER (object)->game);
  g_object_unref (RPS_GROUP_MANAGER (object)->seating);
  g_object_unref (RPS_GROUP_MANAGER (object)->turns);

  G_OBJECT_CLASS (rps_group_manager_parent_class)->finalize (object);
}

static void
rps_group_manager_class_init (RpsGroupManagerClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_group_manager_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_group_manager_finalize;

  game_prop = g_param_spec_object ("game", NULL, NULL, RPS_TYPE_GROUP_GAME, G_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, game_prop);
}

static void
rps_group_manager_init (RpsGroupManager *self)
{
  self->turns = rps_turns_new (NULL);
}

RpsGroupManager *
rps_group_manager_new (GSettings *settings,
                       RpsParty *party,
                       RpsReveal *reveal,
                       RpsCues *cues,
                       const RpsClock *clock)
{
  RpsGroupManager *self = g_object_new (RPS_TYPE_GROUP_MANAGER, NULL);

  self->settings = settings;
  self->party = party;
  self->reveal = reveal;
  self->cues = cues;
  self->clock = clock;
  self->seating = rps_seating_new (party, self->turns);

  g_signal_connect_swapped (self->seating, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_object (party, "removing", G_CALLBACK (on_removing), self, G_CONNECT_SWAPPED);

  return self;
}

RpsGroupGame *
rps_group_manager_get_game (RpsGroupManager *self)
{
  return self->game;
}

RpsTurns *
rps_group_manager_get_turns (RpsGroupManager *self)
{
  return self->turns;
}

RpsSeating *
rps_group_manager_get_seating (RpsGroupManager *self)
{
  return self->seating;
}

void
rps_group_manager_decide (RpsGroupManager *self, const RpsRequest *request)
{
  const RpsDecision decision = {
    request->goal,
    request->n_throws != 0 ? request->n_throws : rps_settings_get_n_throws (self->settings),
    request->question,
    request->roster,
  };
  g_autoptr (GPtrArray) seats = g_ptr_array_new_with_free_func (g_object_unref);

  g_return_if_fail (request->roster.len >= RPS_DECISION_LEAST);

  g_clear_object (&self->game);
  memset (self->is_leaving, 0, sizeof self->is_leaving);
  rps_seating_clear (self->seating);
  for (guint person = 0; person < request->roster.len; person++)
    g_ptr_array_add (
        seats, g_object_ref (rps_seating_add (self->seating, &request->roster.people[person])));

  self->game = rps_group_game_new (&decision, seats, self->cues, self->clock);
  g_signal_connect_swapped (self->game, "changed", G_CALLBACK (remove_leavers), self);
  g_object_bind_property (self->reveal, "animated", self->game, "animated", G_BINDING_SYNC_CREATE);
  g_object_notify_by_pspec (G_OBJECT (self), game_prop);
}

/* The last decision's people who stay. A guest does so under the name that they have now, and
 * even if they were taken out, once their page is open again. */
static RpsRoster
list_stayers (RpsGroupManager *self)
{
  const RpsDecision *last = rps_group_game_get_decision (self->game);
  RpsRoster stayers = { 0 };

  for (guint person = 0; person < last->roster.len; person++)
    {
      const RpsGuest *guest = rps_seating_get_guest (self->seating, person);

      if (guest != NULL && !(guest->is_away && last->has_left[person]))
        stayers.people[stayers.len++] = guest->person;
      else if (!last->has_left[person] && !self->is_leaving[person])
        stayers.people[stayers.len++] = last->roster.people[person];
    }

  return stayers;
}

void
rps_group_manager_decide_again (RpsGroupManager *self)
{
  const RpsDecision *last = rps_group_game_get_decision (self->game);
  const GPtrArray *guests = rps_party_get_guests (self->party);
  RpsRequest request = { .roster = list_stayers (self),
                         .n_throws = last->n_throws,
                         .goal = last->goal,
                         .question = last->question };

  for (guint i = 0; i < guests->len; i++)
    {
      const RpsGuest *guest = guests->pdata[i];

      if (guest->is_agreed && !guest->is_away &&
          rps_seating_find (self->seating, guest->id, NULL) == NULL)
        rps_roster_add (&request.roster, guest->person.name);
    }

  if (request.roster.len < RPS_DECISION_LEAST)
    request.roster = last->roster;

  rps_party_vouch (self->party);
  rps_group_manager_decide (self, &request);
}
