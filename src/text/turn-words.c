#include "text/turn-words.h"

#include "text/group/list-words.h"
#include "text/i18n.h"
#include "text/shorten.h"
#include "text/words.h"

static char *
word_turn (const char *name)
{
  /* Translators: %s is the player who throws now. */
  return g_strdup_printf (_ ("%s’s turn"), name);
}

char *
rps_turn_words_turn (const RpsPlayer *players, guint n_players, guint turn)
{
  g_autofree char *name = rps_shorten_mention (players, n_players, turn);

  return word_turn (name);
}

char *
rps_turn_words_thrown (const RpsPlayer *player)
{
  g_autofree char *name = rps_words_mention (player);

  /* Translators: %s is a player’s name. */
  return g_strdup_printf (_ ("%s has thrown"), name);
}

/* Fills in @format with those of whom it is true, or is NULL for none. */
static char *
name_seats (RpsTable *const *tables,
            guint n_tables,
            gboolean (*is_named) (const RpsSeat *),
            const char *format)
{
  RpsPlayer people[RPS_ROSTER_MOST];
  gboolean named[RPS_ROSTER_MOST];
  g_autofree char *names = NULL;
  guint n_people = 0;

  /* The others at a table are what a shortened name must be told from. */
  for (guint i = 0; i < n_tables; i++)
    for (guint seat = 0; seat < rps_table_get_n_seats (tables[i]) && n_people < RPS_ROSTER_MOST;
         seat++)
      {
        people[n_people] = rps_table_get_players (tables[i])[seat];
        named[n_people++] = is_named (rps_table_get_seat (tables[i], seat));
      }
  names = rps_list_words_some (people, n_people, named);

  return names != NULL ? rps_words_fill (_ (format), names) : NULL;
}

static gboolean
is_awaited (const RpsSeat *seat)
{
  return seat->is_awaited;
}

static gboolean
is_called (const RpsSeat *seat)
{
  return seat->turn != 0;
}

static gboolean
was_drawn (const RpsSeat *seat)
{
  return seat->was_drawn;
}

char *
rps_turn_words_awaited (RpsTable *table)
{
  return rps_turn_words_awaited_at (&table, 1);
}

char *
rps_turn_words_awaited_at (RpsTable *const *tables, guint n_tables)
{
  /* Translators: %s is a name, several, or a number of people. */
  return name_seats (tables, n_tables, is_awaited, N_ ("Waiting for %s"));
}

char *
rps_turn_words_last_call (RpsTable *const *tables, guint n_tables)
{
  /* Translators: %s is one name or two. They must throw now, or be withdrawn. */
  return name_seats (tables, n_tables, is_called, N_ ("Last call for %s!"));
}

char *
rps_turn_words_drawn (RpsTable *const *tables, guint n_tables)
{
  /* Translators: they were too late, so their throw was chosen at random. %s is a name, several, or
   * a number of people. */
  return name_seats (tables, n_tables, was_drawn, N_ ("A throw was drawn for %s"));
}

char *
rps_turn_words_prompt (RpsTable *table)
{
  guint turn = rps_turns_get_featured (table);
  g_autofree char *name =
      turn != RPS_NO_SEAT ? rps_words_mention (&rps_table_get_players (table)[turn]) : NULL;

  if (rps_turns_needs_click (table))
    /* Translators: %s is the player who throws next. */
    return g_strdup_printf (_ ("%s is next. Click the button to pass."), name);
  if (rps_turns_is_passing (table))
    /* Translators: %s is the player who throws next. */
    return g_strdup_printf (_ ("%s is next. Press Enter to pass."), name);

  return name != NULL ? word_turn (name) : NULL;
}

const char *
rps_turn_words_chant (guint n_throws)
{
  return n_throws == RPS_MAX_THROWS ? _ ("… lizard, Spock…") : _ ("Rock, paper, scissors…");
}

const char *
rps_turn_words_keys (RpsTable *table)
{
  static const char *const tips[2][2] = {
    { N_ ("Throw with R, P or S, or with 1, 2 or 3."),
      N_ ("Throw with R, P, S, L or K, or with 1 to 5.") },
    { N_ ("The left player has 1, 2 and 3, and the right player 8, 9 and 0."),
      N_ ("The left player has 1 to 5, and the right player 6 to 0.") },
  };

  return _ (tips[rps_turns_is_sharing (table)][rps_table_get_n_throws (table) == RPS_MAX_THROWS]);
}
