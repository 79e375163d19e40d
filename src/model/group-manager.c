#include "model/group-manager.h"

struct _RpsGroupManager
{
  GObject parent_instance;

  GSettings *settings;
  RpsReveal *reveal;
  RpsCues *cues;
  const RpsClock *clock;

  RpsTurns *turns;
  RpsGroupGame *game;
};

static GParamSpec *game_prop;

G_DEFINE_FINAL_TYPE (RpsGroupManager, rps_group_manager, G_TYPE_OBJECT)

static void
rps_group_manager_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, RPS_GROUP_MANAGER (object)->game);
}

static void
rps_group_manager_finalize (GObject *object)
{
  g_clear_object (&RPS_GROUP_MANAGER (object)->game);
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
rps_group_manager_new (GSettings *settings, RpsReveal *reveal, RpsCues *cues, const RpsClock *clock)
{
  RpsGroupManager *self = g_object_new (RPS_TYPE_GROUP_MANAGER, NULL);

  self->settings = settings;
  self->reveal = reveal;
  self->cues = cues;
  self->clock = clock;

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
  rps_turns_clear (self->turns);
  for (guint person = 0; person < request->roster.len; person++)
    g_ptr_array_add (seats, g_object_ref (rps_turns_add_seat (self->turns, person)));

  self->game = rps_group_game_new (&decision, seats, self->cues, self->clock);
  g_object_bind_property (self->reveal, "animated", self->game, "animated", G_BINDING_SYNC_CREATE);
  g_object_notify_by_pspec (G_OBJECT (self), game_prop);
}

void
rps_group_manager_decide_again (RpsGroupManager *self)
{
  const RpsDecision *last = rps_group_game_get_decision (self->game);
  RpsRequest request = { .n_throws = last->n_throws,
                         .goal = last->goal,
                         .question = last->question };

  for (guint person = 0; person < last->roster.len; person++)
    if (!last->has_left[person])
      request.roster.people[request.roster.len++] = last->roster.people[person];
  if (request.roster.len < RPS_DECISION_LEAST)
    request.roster = last->roster;

  rps_group_manager_decide (self, &request);
}
