#include "model/people/statistics.h"

#include <string.h>

/* A reading of everyone, or of one person. */
typedef struct
{
  guint serial;
  guint n_throws;
  RpsPlayer person;

  GArray *sorted[RPS_N_SORTS]; /* of RpsPersonBrief */
  GHashTable *by_name;         /* from a folded name to one of the first of those */
  gboolean has_five;
  RpsProfile profile;
} Reading;

struct _RpsStatistics
{
  GObject parent_instance;

  RpsHistory *history;
  gboolean five;
  RpsPlayer chosen; /* all zeros for nobody */
  RpsPlayer former; /* their name among everyone, until that is read after an edit */
  guint serial;     /* of the latest reading of a person */
  Reading *everyone;
  Reading *person;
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
reading_clear (gpointer data)
{
  Reading *reading = data;

  for (RpsSort sort = 0; sort < RPS_N_SORTS; sort++)
    g_clear_pointer (&reading->sorted[sort], g_array_unref);
  g_clear_pointer (&reading->by_name, g_hash_table_unref);
  g_clear_object (&reading->profile.rivals);
  g_clear_object (&reading->profile.unfinished);
  g_clear_object (&reading->profile.finished);
  g_clear_object (&reading->profile.titles);
  g_clear_pointer (&reading->profile.record, rps_record_unref);
}

static void
reading_unref (gpointer reading)
{
  g_rc_box_release_full (reading, reading_clear);
}

static void
start_reading (RpsStatistics *self, const RpsJob *job)
{
  Reading *reading = g_rc_box_new0 (Reading);

  *reading = (Reading){ self->serial, self->five ? RPS_MAX_THROWS : RPS_N_THROWS, self->chosen };
  rps_history_run (self->history, job, self, reading);
}

static int
compare_names (gconstpointer one, gconstpointer other, gpointer keys)
{
  return strcmp (g_hash_table_lookup (keys, ((const RpsPersonBrief *) one)->player.name),
                 g_hash_table_lookup (keys, ((const RpsPersonBrief *) other)->player.name));
}

static int
compare_wins (gconstpointer one, gconstpointer other, gpointer keys)
{
  return (int) ((const RpsPersonBrief *) other)->matches.wins[RPS_SIDE_FIRST] -
         (int) ((const RpsPersonBrief *) one)->matches.wins[RPS_SIDE_FIRST];
}

static int
compare_titles (gconstpointer one, gconstpointer other, gpointer keys)
{
  int difference = (int) ((const RpsPersonBrief *) other)->n_titles -
                   (int) ((const RpsPersonBrief *) one)->n_titles;

  return difference != 0 ? difference : compare_wins (one, other, keys);
}

/* Of those who are level, whoever played last comes first. */
static void
sort_everyone (Reading *reading, GArray *people)
{
  static const GCompareDataFunc orders[RPS_N_SORTS] = { NULL, compare_names, compare_wins,
                                                        compare_titles };
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  reading->by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < people->len; i++)
    {
      RpsPersonBrief *person = &g_array_index (people, RpsPersonBrief, i);
      char *folded = rps_name_fold (person->player.name);

      g_hash_table_insert (keys, person->player.name, g_utf8_collate_key (folded, -1));
      g_hash_table_insert (reading->by_name, folded, person);
    }

  reading->sorted[RPS_SORT_RECENT] = people;
  for (RpsSort sort = RPS_SORT_NAME; sort < RPS_N_SORTS; sort++)
    {
      reading->sorted[sort] = g_array_copy (people);
      g_array_sort_with_data (reading->sorted[sort], orders[sort], keys);
    }
}

static void
read_everyone (RpsStore *store, gpointer data)
{
  Reading *reading = data;
  g_autoptr (RpsEntry) of_five =
      rps_query_first (store, (RpsQuery){ RPS_ORDER_STORED, .n_throws = RPS_MAX_THROWS });

  reading->has_five = of_five != NULL;
  sort_everyone (reading,
                 rps_query_everyone (store, reading->has_five ? reading->n_throws : RPS_N_THROWS));
}

static void
on_everyone_read (gpointer owner, gpointer data, gboolean succeeded)
{
  RpsStatistics *self = owner;

  g_clear_pointer (&self->everyone, reading_unref);
  self->everyone = g_rc_box_acquire (data);
  self->former = (RpsPlayer){ 0 };
  self->five &= self->everyone->has_five;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FIVE]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_EVERYONE]);
}

static int
compare_rivals (gconstpointer a, gconstpointer b)
{
  return (int) rps_tally_get_total (((const RpsRival *) b)->rounds) -
         (int) rps_tally_get_total (((const RpsRival *) a)->rounds);
}

static GArray *
dup_reversed (const GArray *briefs)
{
  GArray *reversed = g_array_sized_new (FALSE, FALSE, sizeof (RpsBrief), briefs->len);

  for (guint i = briefs->len; i-- > 0;)
    g_array_append_val (reversed, g_array_index (briefs, RpsBrief, i));

  return reversed;
}

/* The list keeps @record alive, because a brief points into it. */
static GListModel *
list_briefs (RpsRecord *record, const GArray *briefs)
{
  GListModel *list = rps_list_new (dup_reversed (briefs));

  g_object_set_data_full (G_OBJECT (list), "record", rps_record_ref (record),
                          (GDestroyNotify) rps_record_unref);

  return list;
}

static void
read_person (RpsStore *store, gpointer data)
{
  Reading *reading = data;
  RpsRecord *record = rps_query_record (store, &reading->person, reading->n_throws);
  GArray *rivals = g_array_new (FALSE, FALSE, sizeof (RpsRival));

  for (guint i = 0; i < record->rivals->len; i++)
    g_array_append_vals (rivals, record->rivals->pdata[i], 1);
  g_array_sort (rivals, compare_rivals);

  reading->profile =
      (RpsProfile){ record, rps_list_new (rivals), list_briefs (record, record->unfinished),
                    list_briefs (record, record->finished),
                    rps_list_new (rps_tournaments_list (store, &reading->person)) };
}

static void
on_person_read (gpointer owner, gpointer data, gboolean succeeded)
{
  RpsStatistics *self = owner;
  Reading *reading = data;

  if (reading->serial != self->serial || reading->profile.record == NULL || !succeeded)
    return;

  g_clear_pointer (&self->person, reading_unref);
  self->person = g_rc_box_acquire (reading);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PROFILE]);
}

static void
reload_person (RpsStatistics *self)
{
  static const RpsJob job = { RPS_ACCESS_READ, read_person, on_person_read, reading_unref };

  self->serial++;
  if (!rps_player_is_forgotten (&self->chosen))
    start_reading (self, &job);
}

static void
reload (RpsStatistics *self)
{
  static const RpsJob job = { RPS_ACCESS_READ, read_everyone, on_everyone_read, reading_unref };

  start_reading (self, &job);
  reload_person (self);
}

static void
on_edited (RpsStatistics *self, const RpsEdit *edit, gboolean undone)
{
  gboolean moves = edit->kind == RPS_EDIT_RENAME || (edit->kind == RPS_EDIT_MERGE && !undone);

  if (moves && rps_player_equal (&self->chosen, undone ? &edit->other : &edit->person))
    {
      self->former = self->chosen;
      self->chosen = undone ? edit->person : edit->other;
    }

  reload (self);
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
    g_value_take_object (value, rps_statistics_dup_everyone (self, RPS_SORT_RECENT));
  else if (id == PROP_PROFILE)
    g_value_set_pointer (value, (gpointer) rps_statistics_get_profile (self));
  else
    g_value_set_boolean (value, self->five);
}

static void
rps_statistics_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsStatistics *self = RPS_STATISTICS (object);

  if (self->five == g_value_get_boolean (value))
    return;

  self->five = !self->five;
  reload (self);
}

static void
rps_statistics_finalize (GObject *object)
{
  RpsStatistics *self = RPS_STATISTICS (object);

  g_clear_pointer (&self->everyone, reading_unref);
  g_clear_pointer (&self->person, reading_unref);
  g_object_unref (self->history);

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
  props[PROP_FIVE] = g_param_spec_boolean ("five", NULL, NULL, FALSE, G_PARAM_READWRITE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);
}

static void
rps_statistics_init (RpsStatistics *self)
{
}

RpsStatistics *
rps_statistics_new (RpsHistory *history, RpsEditor *editor)
{
  RpsStatistics *self = g_object_new (RPS_TYPE_STATISTICS, NULL);

  self->history = g_object_ref (history);
  g_signal_connect_object (editor, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rps_history_get_file (history), "notify::notice", G_CALLBACK (on_notice),
                           self, G_CONNECT_SWAPPED);

  return self;
}

void
rps_statistics_load (RpsStatistics *self, gboolean five)
{
  self->five = five;
  self->chosen = (RpsPlayer){ 0 };
  reload (self);

  g_clear_pointer (&self->everyone, reading_unref);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_EVERYONE]);
}

GListModel *
rps_statistics_dup_everyone (RpsStatistics *self, RpsSort sort)
{
  if (self->everyone == NULL)
    return NULL;

  return rps_list_new (
      self->everyone->sorted[sort] != NULL ? g_array_ref (self->everyone->sorted[sort]) : NULL);
}

gboolean
rps_statistics_has_five (RpsStatistics *self)
{
  return self->everyone != NULL && self->everyone->has_five;
}

const RpsPersonBrief *
rps_statistics_find (RpsStatistics *self, const RpsPlayer *player)
{
  g_autofree char *folded = rps_name_fold (player->name);

  return self->everyone != NULL && self->everyone->by_name != NULL
             ? g_hash_table_lookup (self->everyone->by_name, folded)
             : NULL;
}

void
rps_statistics_choose (RpsStatistics *self, const RpsPlayer *player)
{
  self->chosen = *player;
  reload_person (self);

  g_clear_pointer (&self->person, reading_unref);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PROFILE]);
}

const RpsPersonBrief *
rps_statistics_get_person (RpsStatistics *self)
{
  const RpsPersonBrief *person = rps_statistics_find (self, &self->chosen);

  return person != NULL ? person : rps_statistics_find (self, &self->former);
}

const RpsProfile *
rps_statistics_get_profile (RpsStatistics *self)
{
  return self->person != NULL ? &self->person->profile : NULL;
}
