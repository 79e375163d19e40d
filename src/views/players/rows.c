#include "views/players/rows.h"

#include <glib/gi18n.h>

#include "text/group/tournament-words.h"
#include "text/history/record-words.h"
#include "text/words.h"
#include "widgets/charts/bar.h"
#include "widgets/controls/figure-row.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/face.h"
#include "widgets/layout/column.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

static char *
word_matches (RpsTally matches)
{
  return rps_tally_get_total (matches) > 0 ? rps_words_match_tally (matches)
                                           : g_strdup (_ ("No finished matches"));
}

GtkWidget *
rps_person_row_new (gpointer item, gpointer action)
{
  const RpsPersonBrief *person = rps_item_get_value (item);
  const char *name = rps_words_player (&person->player);
  g_autofree char *matches = word_matches (person->matches);
  GtkWidget *row = rps_figure_row_new (name, matches, rps_face_new (&person->player), NULL);

  if (person->n_titles > 0)
    {
      g_autofree char *number = g_strdup_printf ("%u", person->n_titles);
      g_autofree char *titles = rps_words_titles (person->n_titles);
      g_autofree char *both = g_strjoin (" · ", matches, titles, NULL);
      g_autofree char *spoken = rps_words_value (name, both);
      GtkWidget *badge = rps_box_new (GTK_ORIENTATION_HORIZONTAL, 2, rps_canvas_new_art ("crown"),
                                      gtk_label_new (number), NULL);

      gtk_widget_add_css_class (badge, "heading");
      gtk_widget_set_tooltip_text (badge, titles);
      rps_figure_row_append (row, badge);
      rps_speech_set_name (row, spoken);
    }

  rps_figure_row_link (row, action, g_variant_new_string (person->player.name));

  return row;
}

static GtkWidget *
new_rival_row (const RpsPlayer *rival, const char *detail, RpsTally tally)
{
  g_autofree char *name = rps_words_mention (rival);
  /* Translators: %s is a computer opponent, such as “Random”. */
  g_autofree char *computer = g_strdup_printf (_ ("%s (computer)"), name);

  return rps_figure_row_new (
      rival->opponent != NULL ? computer : name, detail, rps_face_new (rival),
      rps_tally_get_total (tally) > 0 ? rps_bar_new_for_tally (tally) : NULL);
}

GtkWidget *
rps_rival_row_new (gpointer item, gpointer data)
{
  const RpsRival *rival = rps_item_get_value (item);
  g_autofree char *matches = word_matches (rival->matches);
  GtkWidget *row = new_rival_row (&rival->player, matches, rival->matches);

  if (rival->player.opponent == NULL && !rps_player_is_forgotten (&rival->player))
    rps_figure_row_link (row, "win.person", g_variant_new_string (rival->player.name));

  return row;
}

GtkWidget *
rps_rival_rounds_row_new (gpointer item, gpointer data)
{
  const RpsRival *rival = rps_item_get_value (item);
  g_autofree char *rounds = rps_words_round_tally (rival->rounds);

  return new_rival_row (&rival->player, rounds, rival->rounds);
}

GtkWidget *
rps_match_row_new (gpointer item, gpointer hours)
{
  const RpsBrief *brief = rps_item_get_value (item);
  g_autofree char *title = rps_words_brief (brief);
  gboolean is_puzzle =
      brief->rival != NULL && brief->rival->player.opponent == rps_opponent_kind_for_puzzles ();
  g_autofree char *mode =
      is_puzzle ? g_strdup (_ ("Puzzle")) : rps_words_title (brief->mode, brief->length);
  g_autofree char *date = rps_words_date (brief->started, GPOINTER_TO_INT (hours));
  g_autofree char *text = g_strjoin (" · ", mode, date, NULL);
  GtkWidget *row = rps_figure_row_new (title, text, NULL, NULL);

  rps_figure_row_link (row, "win.open-match", g_variant_new_int64 (brief->id));

  return row;
}

GtkWidget *
rps_tournament_row_new (gpointer item, gpointer hours)
{
  const RpsTournamentBrief *brief = rps_item_get_value (item);
  g_autofree char *title = rps_words_tournament_brief (brief);
  g_autofree char *system = rps_words_system (brief->system, brief->n_entrants);
  g_autofree char *date = rps_words_date (brief->started, GPOINTER_TO_INT (hours));
  g_autofree char *text = g_strjoin (" · ", system, date, NULL);
  GtkWidget *row =
      rps_figure_row_new (title, text, brief->is_over ? rps_canvas_new_art ("crown") : NULL, NULL);

  rps_figure_row_link (row, "win.open-tournament", g_variant_new_int64 (brief->id));

  return row;
}

static GtkWidget *
new_figure (guint n, const char *caption, const char *classes)
{
  g_autofree char *number = g_strdup_printf ("%u", n);
  GtkWidget *box =
      rps_box_new (GTK_ORIENTATION_VERTICAL, 0, rps_wrapping_label_new (number, classes, TRUE),
                   rps_wrapping_label_new (caption, "caption quiet", TRUE), NULL);

  return g_object_new (RPS_TYPE_COLUMN, "child", box, NULL);
}

GtkWidget *
rps_record_row_new (RpsTally matches)
{
  g_autofree char *tally = rps_words_match_tally (matches);
  g_autofree char *spoken = rps_words_value (_ ("Matches"), tally);
  GtkWidget *figures =
      rps_box_new (GTK_ORIENTATION_HORIZONTAL, 6,
                   /* Translators: each of these three stands under a number of matches. */
                   new_figure (matches.wins[RPS_SIDE_FIRST], _ ("Won"), "number first"),
                   new_figure (matches.ties, _ ("Drawn"), "number quiet"),
                   new_figure (matches.wins[RPS_SIDE_SECOND], _ ("Lost"), "number second"), NULL);
  GtkWidget *box =
      rps_box_new (GTK_ORIENTATION_VERTICAL, 6, figures, rps_bar_new_for_tally (matches), NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

  gtk_box_set_homogeneous (GTK_BOX (figures), TRUE);
  gtk_widget_add_css_class (figures, "figures");
  gtk_widget_add_css_class (row, "figure");
  rps_speech_set_name (row, spoken);

  return row;
}
