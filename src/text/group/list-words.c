#include "text/group/list-words.h"

#include "core/decision.h"
#include "core/tournament/tournament.h"
#include "text/i18n.h"
#include "text/shorten.h"
#include "text/words.h"

static RpsListWords
get_words (void)
{
  return (RpsListWords){
    /* Translators: words that stand between two names in a typed list, set apart by “|”. Keep the
     * English one, and add yours. */
    C_ ("list words", "and"),
    /* Translators: words that head a pasted column of names, set apart by “|”, in lower case. Keep
     * the English ones, and add yours. */
    C_ ("list words",
        "name|names|first|first name|full name|player|players|people|participants|guests"),
  };
}

RpsNameList
rps_list_words_read (const char *text)
{
  return rps_name_list_read (text, get_words ());
}

char *
rps_list_words_add (RpsRoster *roster, GStrv names, GString *refused)
{
  g_autoptr (GString) reasons = g_string_new (NULL);
  gboolean is_told[RPS_REFUSAL_FULL + 1] = { FALSE };

  for (guint i = 0; names[i] != NULL; i++)
    {
      RpsRefusal refusal = rps_roster_add (roster, names[i]);

      if (refusal == RPS_REFUSAL_NONE)
        continue;

      if (!is_told[refusal])
        {
          g_autofree char *reason = rps_words_refusal (refusal, names[i]);

          g_string_append_printf (reasons, "%s\n", reason);
          is_told[refusal] = TRUE;
        }
      rps_name_list_append (refused, names[i], get_words ());
    }

  if (reasons->len == 0)
    return NULL;

  return g_strconcat (reasons->str, _ ("Change or delete what is left in the entry."), NULL);
}

char *
rps_list_words_too_long (void)
{
  /* Translators: %d is the most characters that a list can have. */
  return g_strdup_printf (
      ngettext ("That is too long for a list of names, which can have %d character.",
                "That is too long for a list of names, which can have %d characters.",
                RPS_NAME_LIST_MAX_CHARS),
      RPS_NAME_LIST_MAX_CHARS);
}

char *
rps_list_words_reading (GStrv names)
{
  guint n_names = g_strv_length (names);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (n_names, RPS_LIST_MOST_NAMED); i++)
    {
      RpsPlayer person = rps_player_person (names[i], i);
      g_autofree char *name = rps_words_mention (&person);

      g_string_append_printf (list, "%s%s", i > 0 ? " · " : "", name);
    }
  if (n_names > RPS_LIST_MOST_NAMED)
    g_string_append (list, " · …");

  /* Translators: a button, for one way to read a pasted list. How many, then their names. */
  return g_strdup_printf (ngettext ("%u person: %s", "%u people: %s", n_names), n_names, list->str);
}

char *
rps_list_words_extend (char *list, char *item, gboolean is_last)
{
  g_autofree char *start = list;
  g_autofree char *end = item;

  if (start == NULL)
    return g_steal_pointer (&end);
  if (is_last)
    /* Translators: a list of names, then the last one. */
    return g_strdup_printf (C_ ("list", "%s and %s"), start, end);

  /* Translators: a list, then its next item. */
  return g_strdup_printf (C_ ("list", "%s, %s"), start, end);
}

char *
rps_list_words_some (const RpsPlayer *people, guint n_people, const gboolean *chosen)
{
  guint n_chosen = 0;
  char *names = NULL;

  for (guint i = 0; i < n_people; i++)
    n_chosen += chosen == NULL || chosen[i];

  if (n_chosen > RPS_LIST_MOST_NAMED)
    /* Translators: in place of their names, as in “Waiting for 7 people”. %u is 5 or more. */
    return g_strdup_printf (ngettext ("%u person", "%u people", n_chosen), n_chosen);

  for (guint i = 0; i < n_people; i++)
    if (chosen == NULL || chosen[i])
      names =
          rps_list_words_extend (names, rps_shorten_mention (people, n_people, i), --n_chosen == 0);

  return names;
}

char *
rps_list_words_count (guint n_people, gboolean has_guests)
{
  if (has_guests)
    /* Translators: %u is how many people play here, and not from their phones. */
    return g_strdup_printf (ngettext ("%u at This Screen", "%u at This Screen", n_people),
                            n_people);

  /* Translators: %u is how many people have entered. */
  return g_strdup_printf (ngettext ("%u Player", "%u Players", n_people), n_people);
}

char *
rps_list_words_wrong_size (guint n_people, gboolean is_tournament)
{
  if (!is_tournament && n_people > RPS_ROSTER_MOST)
    /* Translators: the most players that a group can have, then how many it has. */
    return g_strdup_printf (ngettext ("A group can have %d player, and there are %u.",
                                      "A group can have %d players, and there are %u.",
                                      RPS_ROSTER_MOST),
                            RPS_ROSTER_MOST, n_people);
  if (!is_tournament)
    return n_people < RPS_DECISION_LEAST ? g_strdup (_ ("It takes two. Add more names.")) : NULL;

  if (n_people < RPS_TOURNAMENT_LEAST)
    /* Translators: %d is the fewest players that a tournament can have. */
    return g_strdup_printf (ngettext ("A tournament needs at least %d player.",
                                      "A tournament needs at least %d players.",
                                      RPS_TOURNAMENT_LEAST),
                            RPS_TOURNAMENT_LEAST);
  if (n_people > RPS_TOURNAMENT_MOST)
    /* Translators: the most players that a tournament can have, then how many have entered. */
    return g_strdup_printf (ngettext ("A tournament can have %d player, and there are %u.",
                                      "A tournament can have %d players, and there are %u.",
                                      RPS_TOURNAMENT_MOST),
                            RPS_TOURNAMENT_MOST, n_people);

  return NULL;
}
