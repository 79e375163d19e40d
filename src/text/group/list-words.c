#include "text/group/list-words.h"

#include "core/decision.h"
#include "core/tournament/tournament.h"
#include "text/i18n.h"
#include "text/shorten.h"
#include "text/words.h"

#define MOST_QUOTED 3
#define LONGEST_QUOTE 32

const char *
rps_list_words_ands (void)
{
  /* Translators: words that stand between two names in a typed list, set apart by “|”. Keep the
   * English one, and add yours. */
  return C_ ("list words", "and");
}

char *
rps_list_words_add (RpsRoster *roster, GPtrArray *names, GString *refused)
{
  g_autoptr (GString) reasons = g_string_new (NULL);
  gboolean is_told[RPS_REFUSAL_FULL + 1] = { FALSE };
  guint n_lost = 0;

  for (guint i = 0; i < names->len; i++)
    {
      const char *name = names->pdata[i];
      RpsRefusal refusal = rps_roster_add (roster, name);

      if (refusal == RPS_REFUSAL_NONE)
        continue;

      if (!is_told[refusal])
        {
          g_autofree char *reason = rps_words_refusal (refusal, name);

          g_string_append_printf (reasons, "%s\n", reason);
          is_told[refusal] = TRUE;
        }
      if (g_utf8_strlen (refused->str, -1) + g_utf8_strlen (name, -1) > RPS_LIST_MOST_KEPT_CHARS)
        n_lost++;
      else
        rps_name_list_append (refused, name, rps_list_words_ands ());
    }

  if (n_lost > 0)
    /* Translators: %u is how many of the names that were refused are not kept to be changed. */
    g_string_append_printf (reasons,
                            ngettext ("%u name does not fit in the entry either.",
                                      "%u names do not fit in the entry either.", n_lost),
                            n_lost);

  if (reasons->len == 0)
    return NULL;

  return g_strconcat (g_strchomp (reasons->str), refused->len > 0 ? "\n" : NULL,
                      _ ("Change or delete what is left in the entry."), NULL);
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

/* The first few of @texts, shortened. */
static char *
list_some (GPtrArray *texts, gboolean in_quotes)
{
  GString *list = g_string_new (NULL);
  guint most = in_quotes ? MOST_QUOTED : RPS_LIST_MOST_NAMED;

  for (guint i = 0; i < MIN (texts->len, most); i++)
    {
      g_autofree char *start = g_strdup (texts->pdata[i]);
      g_autofree char *cut = NULL;
      g_autofree char *text = NULL;
      RpsPlayer as_name;

      rps_shorten_in_place (start, LONGEST_QUOTE);
      cut = g_strconcat (start, g_str_equal (start, texts->pdata[i]) ? "" : "…", NULL);
      as_name = rps_player_person (cut, i);
      text = rps_words_mention (&as_name);

      g_string_append (list, i == 0 ? "" : in_quotes ? " " : " · ");
      /* Translators: %s is what is quoted. Use your language’s quotation marks. */
      g_string_append_printf (list, in_quotes ? _ ("“%s”") : "%s", text);
    }
  if (texts->len > most)
    g_string_append (list, " …");

  return g_string_free (list, FALSE);
}

char *
rps_list_words_names (const RpsNameList *list)
{
  g_autofree char *some = list_some (list->names, FALSE);
  guint n_names = list->names->len;

  if (n_names == 0)
    return g_strdup (_ ("No names are chosen."));

  /* Translators: how many names a pasted table gives, then the first few. */
  return g_strdup_printf (ngettext ("%u name: %s", "%u names: %s", n_names), n_names, some);
}

static char *
word_note (RpsNote note, guint n, const char *some)
{
  if (note == RPS_NOTE_HEADING)
    /* Translators: how many headings of a pasted list, then the first few, in quotes. */
    return g_strdup_printf (
        ngettext ("%u heading is left out: %s", "%u headings are left out: %s", n), n, some);
  if (note == RPS_NOTE_OUTSIDE)
    /* Translators: how many lines, such as a title, then the first few, in quotes. */
    return g_strdup_printf (ngettext ("%u line outside the table is left out: %s",
                                      "%u lines outside the table are left out: %s", n),
                            n, some);
  if (note == RPS_NOTE_NAMELESS)
    /* Translators: how many rows of a pasted table, then the first few, in quotes. */
    return g_strdup_printf (ngettext ("%u row without a name is left out: %s",
                                      "%u rows without a name are left out: %s", n),
                            n, some);
  if (note == RPS_NOTE_REPEATED)
    /* Translators: how many people, then the first few names, in quotes. */
    return g_strdup_printf (ngettext ("%u person has several rows, and plays once: %s",
                                      "%u people have several rows, and play once: %s", n),
                            n, some);

  /* Translators: how many people, then the first few names, such as “Ann Lee (7B)”. */
  return g_strdup_printf (ngettext ("%u person shares a name, and is told apart: %s",
                                    "%u people share a name, and are told apart: %s", n),
                          n, some);
}

char *
rps_list_words_notes (const RpsNameList *list)
{
  GString *lines = g_string_new (NULL);

  for (RpsNote note = 0; note < RPS_N_NOTES; note++)
    if (list->notes[note]->len > 0)
      {
        g_autofree char *some = list_some (list->notes[note], TRUE);
        g_autofree char *line = word_note (note, list->notes[note]->len, some);

        g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "", line);
      }

  return g_string_free (lines, lines->len == 0);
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

static char *
name_some (const RpsPlayer *people, guint n_people, const gboolean *chosen, gboolean whole)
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
      names = rps_list_words_extend (
          names, whole ? rps_words_mention (&people[i]) : rps_shorten_mention (people, n_people, i),
          --n_chosen == 0);

  return names;
}

char *
rps_list_words_some (const RpsPlayer *people, guint n_people, const gboolean *chosen)
{
  return name_some (people, n_people, chosen, FALSE);
}

char *
rps_list_words_some_whole (const RpsPlayer *people, guint n_people, const gboolean *chosen)
{
  return name_some (people, n_people, chosen, TRUE);
}

char *
rps_list_words_count (guint n_people)
{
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
