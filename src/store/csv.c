#include "store/csv.h"

#include "store/reader.h"

/* Without it, spreadsheets take UTF-8 for a legacy encoding. */
#define BYTE_ORDER_MARK "\uFEFF"
#define HEADER                                                                                     \
  "match,started,mode,throws,round,first_player,second_player,first_throw,second_throw,winner,"    \
  "second_kind\r\n"

/* A spreadsheet runs a cell that starts with one of these as a formula. In East Asia the
 * full-width forms count too. */
#define FORMULA_SIGNS "=+-@＝＋－＠"

static gboolean
starts_formula (const char *text)
{
  text += strspn (text, " \"");

  return *text != '\0' && g_utf8_strchr (FORMULA_SIGNS, -1, g_utf8_get_char (text)) != NULL;
}

/* Spreadsheets in much of Europe start a cell after each semicolon, even inside these quotes. */
static char *
dup_field (const RpsPlayer *player)
{
  const char *name =
      player->opponent != NULL ? rps_opponent_kind_get_id (player->opponent) : player->name;
  GString *field = g_string_new (NULL);

  for (const char *p = name; *p != '\0'; p++)
    {
      if ((p == name || p[-1] == ';') && starts_formula (p))
        g_string_append_c (field, '\'');
      g_string_append_c (field, *p);
    }

  if (strpbrk (field->str, "\",;") != NULL)
    {
      g_string_replace (field, "\"", "\"\"", 0);
      g_string_prepend_c (field, '"');
      g_string_append_c (field, '"');
    }

  return g_string_free (field, FALSE);
}

static void
write_match (const RpsEntry *entry, FILE *stream)
{
  static const char *const winners[] = { "first", "second", "tie" };
  const RpsSetup *setup = rps_match_get_setup (entry->match);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (entry->started);
  g_autofree char *started = g_date_time_format_iso8601 (time);
  g_autofree char *first = dup_field (&setup->players[RPS_SIDE_FIRST]);
  g_autofree char *second = dup_field (&setup->players[RPS_SIDE_SECOND]);
  const char *kind = setup->players[RPS_SIDE_SECOND].opponent != NULL ? "computer" : "person";

  for (guint i = 0; i < rps_match_get_n_rounds (entry->match); i++)
    {
      RpsRound round = rps_match_get_round (entry->match, i);

      fprintf (stream, "%" G_GINT64_FORMAT ",%s,%s,%u,%u,%s,%s,%s,%s,%s,%s\r\n", entry->id, started,
               rps_mode_get_id (setup->mode), setup->n_throws, i + 1, first, second,
               rps_throw_get_id (round.throws[RPS_SIDE_FIRST]),
               rps_throw_get_id (round.throws[RPS_SIDE_SECOND]),
               winners[rps_round_get_winner (round)], kind);
    }
}

void
rps_csv_write (RpsStore *store, FILE *stream)
{
  g_autoptr (RpsReader) reader = rps_reader_open (store, (RpsQuery){ RPS_ORDER_OLDEST });

  fputs (BYTE_ORDER_MARK HEADER, stream);
  for (RpsEntry *entry; !ferror (stream) && (entry = rps_reader_next (reader)) != NULL;
       rps_entry_unref (entry))
    write_match (entry, stream);
}
