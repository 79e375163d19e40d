#include "model/people/statistics.h"

typedef struct
{
  GListModel *people;
  gboolean has_five;
} Everyone;

struct _RpsStatistics
{
  GObject parent_instance;

  RpsPeople *people;
  RpsHistory *history;
  gboolean five;
  Everyone *everyone;
  RpsPerson *chosen;
  const RpsPersonBrief *brief; /* theirs, among everyone */
  RpsProfile *profile;
};

enum
{
  PROP_EVERYONE = 1,
  PROP_PROFILE,
  PROP_FIVE,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (RpsStatistics, rps_statistics, G_TYPE_OBJECT)

static void
everyone_free (gpointer everyone)
{
  g_object_unref (((Everyone *) everyone)->people);
  g_free (everyone);
}

static gpointer
read_everyone (RpsStore *store, const RpsAbout *about)
{
  Everyone *everyone = g_new (Everyone, 1);

  everyone->people =
      rps_list_new (rps_query_everyone (store, about->n_throws, &everyone->has_five));
  return everyone;
}

static void
profile_free (gpointer data)
{
  RpsProfile *profile = data;

  g_object_unref (profile->rivals);
  g_object_unref (profile->unfinished);
  g_object_unref (profile->finished);
  g_object_unref (profile->titles);
  rps_record_unref (profile->record);
  g_free (profile);
}

static int
compare_rivals (gconstpointer a, gconstpointer b)
{
  return (int) rps_tally_get_total (((const RpsRival *) b)->rounds) -
         (int) rps_tally_get_total (((const RpsRival *) a)->rounds);
}

/* The list keeps @record alive, because a brief points into it. */
static GListModel *
list_briefs (RpsRecord *record, const GArray *briefs)
{
  GArray *reversed = g_array_sized_new (FALSE, FALSE, sizeof (RpsBrief), briefs->len);
  GListModel *list;

  for (guint i = briefs->len; i-- > 0;)
    g_array_append_val (reversed, g_array_index (briefs, RpsBrief, i));
  list = rps_list_new (reversed);

  g_object_set_data_full (G_OBJECT (list), "record", rps_record_ref (record),
                          (GDestroyNotify) rps_record_unref);

  return list;
}

static gpointer
read_profile (RpsStore *store, const RpsAbout *about)
{
  RpsRecord *record = rps_query_record (store, &about->person, about->n_throws);
  GArray *rivals = g_array_new (FALSE, FALSE, sizeof (RpsRival));
  g_autoptr (GPtrArray) past =
      rps_query_past (store, &about->person, about->n_throws, NULL, RPS_READING_ROUNDS);
  RpsProfile *profile = g_new (RpsProfile, 1);

  for (guint i = 0; i < record->rivals->len; i++)
    g_array_append_vals (rivals, record->rivals->pdata[i], 1);
  g_array_sort (rivals, compare_rivals);
  *profile = (RpsProfile){ record,
                           rps_list_new (rivals),
                           list_briefs (record, record->unfinished),
                           list_briefs (record, record->finished),
                           rps_list_new (rps_tournaments_list (store, &about->person)),
                           rps_reading_make (past, about->n_throws) };

  return profile;
}

static void
set_profile (gpointer owner, gpointer profile)
{
  RpsStatistics *self = owner;

  if (self->profile == profile)
    return;

  g_clear_pointer (&self->profile, profile_free);
  self->profile = profile;
  g_object_notify_by_pspec (owner, props[PROP_PROFILE]);
}

static guint
count_throws (RpsStatistics *self)
{
  return self->five ? RPS_MAX_THROWS : RPS_N_THROWS;
}

/* Finds the chosen person under the name that they have now, and reads their profile. */
static void
follow_chosen (RpsStatistics *self)
{
  static const RpsLookup lookup = { read_profile, profile_free };
  RpsPerson *person = self->chosen != NULL ? rps_person_resolve (self->chosen) : NULL;

  g_set_object (&self->chosen, person);
  self->brief = NULL;
  if (self->chosen == NULL || self->everyone == NULL)
    return;

  for (guint i = 0; (self->brief = rps_list_get_value (self->everyone->people, i)) != NULL; i++)
    if (rps_player_equal (&self->brief->player, rps_person_get_player (self->chosen)))
      {
        rps_look_up (self->history, &lookup,
                     (RpsAbout){ 0, self->brief->player, count_throws (self) }, self, set_profile);
        return;
      }
}

static void
set_five (RpsStatistics *self, gboolean five)
{
  if (self->five == five)
    return;

  self->five = five;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FIVE]);
}

static void
set_everyone (RpsStatistics *self, Everyone *everyone)
{
  g_clear_pointer (&self->everyone, everyone_free);
  self->everyone = everyone;
  follow_chosen (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_EVERYONE]);
}

static void
on_everyone_read (gpointer self, gpointer answer)
{
  Everyone *everyone =
      answer != NULL ? answer : g_memdup2 (&(Everyone){ rps_list_new (NULL) }, sizeof (Everyone));

  if (!everyone->has_five)
    set_five (self, FALSE);
  set_everyone (self, everyone);
}

static void
reload (RpsStatistics *self)
{
  static const RpsLookup lookup = { read_everyone, everyone_free };

  rps_look_up (self->history, &lookup, (RpsAbout){ .n_throws = count_throws (self) }, self,
               on_everyone_read);
}

/* Reads again when a failure is over, an edit has failed, or the file has been replaced. */
static void
on_notice (RpsStatistics *self, GParamSpec *spec, RpsHistoryFile *file)
{
  RpsNoticeKind kind = rps_history_file_get_notice (file)->kind;

  if (kind == RPS_NOTICE_SET_ASIDE ||
      (self->everyone != NULL && (kind == RPS_NOTICE_NONE || kind == RPS_NOTICE_NOT_CHANGED)))
    reload (self);
}

static void
rps_statistics_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  RpsStatistics *self = RPS_STATISTICS (object);

  if (id == PROP_EVERYONE)
    g_value_set_object (value, rps_statistics_get_everyone (self));
  else if (id == PROP_PROFILE)
    g_value_set_pointer (value, self->profile);
  else
    g_value_set_boolean (value, self->five);
}

static void
rps_statistics_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsStatistics *self = RPS_STATISTICS (object);

  if (self->five == g_value_get_boolean (value))
    return;

  set_five (self, !self->five);
  reload (self);
}

static void
rps_statistics_finalize (GObject *object)
{
  RpsStatistics *self = RPS_STATISTICS (object);

  g_clear_pointer (&self->everyone, everyone_free);
  g_clear_pointer (&self->profile, profile_free);
  g_clear_object (&self->chosen);

  G_OBJECT_CLASS (rps_statistics_parent_class)->finalize (object);
}

static void
rps_statistics_class_init (RpsStatisticsClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rps_statistics_get_property;
  G_OBJECT_CLASS (klass)->set_property = rps_statistics_set_property;
  G_OBJECT_CLASS (klass)->finalize = rps_statistics_finalize;

  props[PROP_EVERYONE] =
      g_param_spec_object ("everyone", NULL, NULL, G_TYPE_LIST_MODEL, G_PARAM_READABLE);
  props[PROP_PROFILE] = g_param_spec_pointer ("profile", NULL, NULL, G_PARAM_READABLE);
  props[PROP_FIVE] =
      g_param_spec_boolean ("five", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);
}

static void
rps_statistics_init (RpsStatistics *self)
{
}

RpsStatistics *
rps_statistics_new (RpsPeople *people, RpsHistory *history, RpsEditor *editor)
{
  RpsStatistics *self = g_object_new (RPS_TYPE_STATISTICS, NULL);

  self->people = people;
  self->history = history;
  g_signal_connect_object (editor, "edited", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rps_history_get_file (history), "notify::notice", G_CALLBACK (on_notice),
                           self, G_CONNECT_SWAPPED);

  return self;
}

void
rps_statistics_load (RpsStatistics *self, gboolean five)
{
  g_clear_object (&self->chosen);
  set_five (self, five);
  reload (self);
  set_everyone (self, NULL);
}

GListModel *
rps_statistics_get_everyone (RpsStatistics *self)
{
  return self->everyone != NULL ? self->everyone->people : NULL;
}

gboolean
rps_statistics_has_five (RpsStatistics *self)
{
  return self->everyone != NULL && self->everyone->has_five;
}

gboolean
rps_statistics_choose (RpsStatistics *self, const RpsPlayer *name)
{
  g_clear_object (&self->chosen);
  self->chosen = rps_people_get (self->people, name);
  follow_chosen (self);
  g_clear_pointer (&self->profile, profile_free);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PROFILE]);

  return self->brief != NULL;
}

const RpsPersonBrief *
rps_statistics_get_person (RpsStatistics *self)
{
  return self->brief;
}

const RpsProfile *
rps_statistics_get_profile (RpsStatistics *self)
{
  return self->profile;
}
