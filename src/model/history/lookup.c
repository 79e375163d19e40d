#include "model/history/lookup.h"

#include "store/register.h"

typedef struct
{
  RpsHistory *history;
  const RpsLookup *lookup;
  RpsAbout about;
  RpsFoundFunc answered;
  gpointer answer;
  int is_outdated; /* atomic */
} Question;

/* Under this, an owner has its last question of a kind. */
static char *
dup_key (const RpsLookup *lookup)
{
  return g_strdup_printf ("rps-lookup-%p", (gpointer) lookup);
}

static void
question_free (gpointer data)
{
  Question *question = data;

  g_clear_pointer (&question->answer, question->lookup->free);
  g_clear_pointer (&question->about.entry, rps_entry_unref);
  g_object_unref (question->history);
  g_free (question);
}

static void
read_answer (RpsStore *store, gpointer data)
{
  Question *question = data;

  if (!g_atomic_int_get (&question->is_outdated))
    question->answer = question->lookup->read (store, &question->about);
}

static void
on_read (gpointer owner, gpointer data, gboolean succeeded)
{
  Question *question = data;
  g_autofree char *key = dup_key (question->lookup);
  gpointer answer;

  if (question->is_outdated)
    return;

  g_object_set_data (owner, key, NULL);
  answer = succeeded ? g_steal_pointer (&question->answer) : NULL;
  if (question->lookup->complete != NULL)
    answer = question->lookup->complete (answer, question->history, &question->about);
  question->answered (owner, answer);
}

void
rps_look_up (RpsHistory *history,
             const RpsLookup *lookup,
             RpsAbout about,
             gpointer owner,
             RpsFoundFunc answered)
{
  static const RpsJob job = { RPS_ACCESS_READ, read_answer, on_read, question_free };
  g_autofree char *key = dup_key (lookup);
  Question *earlier = g_object_get_data (owner, key);
  Question *question = g_new (Question, 1);

  if (earlier != NULL)
    g_atomic_int_set (&earlier->is_outdated, TRUE);
  about.entry = about.entry != NULL ? rps_entry_copy (about.entry) : NULL;
  *question = (Question){ g_object_ref (history), lookup, about, answered };
  g_object_set_data (owner, key, question);
  rps_history_run (history, &job, owner, question);
}

static gpointer
read_match (RpsStore *store, const RpsAbout *about)
{
  return about->id > 0 ? rps_query_first (store, (RpsQuery){ .id = about->id }) : NULL;
}

static gpointer
read_regular (RpsStore *store, const RpsAbout *about)
{
  RpsPlayer person;

  return rps_register_find_regular (store, &person) ? g_memdup2 (&person, sizeof person) : NULL;
}

static gpointer
read_tournament (RpsStore *store, const RpsAbout *about)
{
  g_autofree RpsTournament *tournament = g_new0 (RpsTournament, 1);

  return rps_tournaments_load (store, about->id, tournament) ? g_steal_pointer (&tournament) : NULL;
}

static gpointer
read_tournaments (RpsStore *store, const RpsAbout *about)
{
  return rps_list_new (rps_tournaments_list (store, NULL));
}

static GPtrArray *
query_past (RpsStore *store, const RpsEntry *entry, guint n_rounds)
{
  const RpsSetup *setup = rps_match_get_setup (entry->match);

  return rps_query_past (store, &setup->players[RPS_SIDE_FIRST], setup->n_throws, entry, n_rounds);
}

static gpointer
read_past (RpsStore *store, const RpsAbout *about)
{
  return query_past (store, about->entry, RPS_RECALL_ROUNDS);
}

/* Takes over @past, and ends it with @match. */
static RpsReading *
make_reading (GPtrArray *past, const RpsMatch *match)
{
  const RpsSetup *setup = rps_match_get_setup (match);
  RpsReading reading;

  g_ptr_array_add (past,
                   rps_past_match_new (match, &setup->players[RPS_SIDE_FIRST], RPS_READING_ROUNDS));
  reading = rps_reading_make (past, setup->n_throws);
  g_ptr_array_unref (past);

  return g_memdup2 (&reading, sizeof reading);
}

static gpointer
read_reading (RpsStore *store, const RpsAbout *about)
{
  guint n_own = MIN (rps_match_get_n_rounds (about->entry->match), RPS_READING_ROUNDS);

  return make_reading (query_past (store, about->entry, RPS_READING_ROUNDS - n_own),
                       about->entry->match);
}

/* When the file cannot be read, there is still the match itself. */
static gpointer
complete_reading (gpointer answer, RpsHistory *history, const RpsAbout *about)
{
  return answer != NULL
             ? answer
             : make_reading (g_ptr_array_new_with_free_func (g_free), about->entry->match);
}

static gpointer
read_standing (RpsStore *store, const RpsAbout *about)
{
  return g_memdup2 ((RpsTally[]){ rps_query_standing (store, about->entry) }, sizeof (RpsTally));
}

static gpointer
read_achievements (RpsStore *store, const RpsAbout *about)
{
  RpsAchievements *achievements = rps_achievements_new ();

  rps_achievements_read (achievements, store, &about->person, about->id);

  return achievements;
}

/* A match that waits to be saved goes in itself, not as a copy, since it may be played on. */
static gpointer
add_unsaved (gpointer answer, RpsHistory *history, const RpsAbout *about)
{
  RpsAchievements *achievements = answer != NULL ? answer : rps_achievements_new ();
  const GPtrArray *waiting = rps_saver_get_entries (rps_history_get_saver (history));

  for (guint i = 0; i < waiting->len; i++)
    {
      RpsEntry *entry = waiting->pdata[i];
      const RpsPlayer *person = &rps_match_get_setup (entry->match)->players[RPS_SIDE_FIRST];

      if (entry->uid != about->id && rps_player_equal (person, &about->person))
        rps_achievements_add (achievements, entry);
    }

  return achievements;
}

const RpsLookup rps_lookup_match = { read_match, (GDestroyNotify) rps_entry_unref };
const RpsLookup rps_lookup_regular = { read_regular, g_free };
const RpsLookup rps_lookup_tournament = { read_tournament, g_free };
const RpsLookup rps_lookup_tournaments = { read_tournaments, g_object_unref };
const RpsLookup rps_lookup_past = { read_past, (GDestroyNotify) g_ptr_array_unref };
const RpsLookup rps_lookup_standing = { read_standing, g_free };
const RpsLookup rps_lookup_reading = { read_reading, g_free, complete_reading };
const RpsLookup rps_lookup_achievements = { read_achievements,
                                            (GDestroyNotify) rps_achievements_free, add_unsaved };
