#include "views/tournament/tournament-view.h"

#include <glib/gi18n.h>

#include "model/list.h"
#include "text/tournament-words.h"
#include "text/words.h"
#include "widgets/bracket.h"
#include "widgets/column.h"
#include "widgets/confetti.h"
#include "widgets/label.h"
#include "widgets/league-table.h"
#include "widgets/podium.h"
#include "widgets/section.h"
#include "widgets/speech.h"
#include "widgets/toast.h"
#include "widgets/widgets.h"

typedef struct
{
  GtkScrolledWindow *scroller;
  RpsConfetti *confetti;
  RpsBracket *bracket;
  GtkWidget *league;
  RpsLeagueTable *table;
  RpsLabel *table_note;
  GtkWidget *ending;
  GtkWidget *verdict_box;
  RpsLabel *verdict;
  RpsLabel *play_off;
  AdwBin *podium;
  RpsLabel *guesser;
  RpsSection *ranks;
  GtkWidget *next_box;
  RpsLabel *stage_name;
  RpsLabel *pairing;
  GtkWidget *copy_button;
  GtkButton *more_button;

  RpsTournament tournament;
  gboolean shows_more; /* the chart in place of the podium, and the early stages */
  gboolean has_cheered;
} RpsTournamentViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RpsTournamentView, rps_tournament_view, RPS_TYPE_VIEW)

static GtkWidget *
new_rank_row (gpointer item, gpointer data)
{
  const RpsTournament *tournament = data;
  const RpsStanding *standing = rps_item_get_value (item);
  const RpsPlayer *person = &tournament->roster.people[standing->entrant];
  g_autofree char *spoken = rps_words_rank (tournament, standing);
  g_autofree char *rank = g_strdup_printf ("%u", standing->rank);
  g_autofree char *record = g_strdup_printf ("%u–%u", standing->n_won, standing->n_lost);
  g_autofree char *lead = rps_words_lead (standing->lead);
  GtkWidget *name =
      g_object_new (RPS_TYPE_COLUMN, "hexpand", TRUE, "child",
                    rps_wrapping_label_new (rps_words_player (person), "", FALSE), NULL);
  GtkWidget *line = rps_box_new (GTK_ORIENTATION_HORIZONTAL, 0, gtk_label_new (rank), name,
                                 gtk_label_new (record), NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL);

  gtk_label_set_width_chars (GTK_LABEL (adw_bin_get_child (ADW_BIN (name))), 3);
  if (tournament->system == RPS_SYSTEM_LEAGUE)
    gtk_box_append (GTK_BOX (line),
                    g_object_new (GTK_TYPE_LABEL, "label", lead, "xalign", 1.0f, "css-classes",
                                  (const char *[]){ "lead", "quiet", NULL }, NULL));
  rps_speech_set_name (row, spoken);

  return row;
}

static void
show_ending (RpsTournamentView *self)
{
  RpsTournamentViewPrivate *priv = rps_tournament_view_get_instance_private (self);
  RpsTournament *tournament = &priv->tournament;
  g_autofree char *verdict = rps_words_champion (tournament);
  GArray *standings =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (RpsStanding)), tournament->roster.len);
  g_autoptr (GListModel) ranks = rps_list_new (standings);

  rps_tournament_rank (tournament, &g_array_index (standings, RpsStanding, 0));
  rps_section_bind (priv->ranks, ranks, new_rank_row, tournament);
  adw_bin_set_child (priv->podium, rps_podium_new (tournament));
  rps_label_set_text (priv->verdict, verdict);
  rps_label_take_text (priv->play_off, rps_words_play_off (tournament));
  rps_speech_set_name (priv->verdict_box, verdict);

  if (!priv->has_cheered)
    rps_confetti_burst (priv->confetti, RPS_SIDE_FIRST);
}

static void
show_next (RpsTournamentView *self, const RpsPairing *next, GtkWidget *step)
{
  RpsTournamentViewPrivate *priv = rps_tournament_view_get_instance_private (self);
  RpsSetup setup = rps_tournament_get_setup (&priv->tournament);
  g_autofree char *mode = rps_words_title (setup.mode, setup.length);
  g_autofree char *stage = rps_words_stage (&priv->tournament, next);
  /* Translators: a match has had some of its rounds. */
  const char *progress = next->is_begun && !next->is_level ? _ ("Under way") : NULL;
  g_autofree char *rules = g_strjoin (" · ", stage, mode, progress, NULL);
  g_autofree char *pairing = rps_words_pairing (&priv->tournament, next);
  g_autofree char *spoken = rps_words_join (2, rules, pairing);

  rps_label_set_text (priv->stage_name, rules);
  rps_label_set_text (priv->pairing, pairing);
  rps_speech_set_description (step, spoken);
  rps_confetti_stop (priv->confetti);
}

/* Scrolls to the next pairing, and again whenever the window or the bracket changes its size. */
static void
follow_play (RpsTournamentView *self)
{
  RpsTournamentViewPrivate *priv = rps_tournament_view_get_instance_private (self);
  graphene_point_t play;

  if (!gtk_widget_get_visible (GTK_WIDGET (priv->bracket)))
    return;

  play = rps_bracket_locate_play (priv->bracket);
  rps_view_scroll_to (self, play.x, play.y);
}

static const char *
word_more (const RpsTournament *tournament, gboolean shows_more)
{
  if (rps_tournament_get_next (tournament) != NULL)
    /* Translators: two buttons, for how much of a large bracket is shown. */
    return shows_more ? _ ("Fewer Stages") : _ ("All Stages");
  if (shows_more)
    return _ ("Podium");

  return tournament->system == RPS_SYSTEM_LEAGUE ? _ ("Table") : _ ("Bracket");
}

static void
show_chart (RpsTournamentView *self, gboolean is_shown)
{
  RpsTournamentViewPrivate *priv = rps_tournament_view_get_instance_private (self);
  gboolean is_league = priv->tournament.system == RPS_SYSTEM_LEAGUE;

  rps_wall_chart_set_tournament (
      is_league ? RPS_WALL_CHART (priv->table) : RPS_WALL_CHART (priv->bracket), &priv->tournament);
  rps_label_take_text (priv->table_note, rps_words_table_note (&priv->tournament));
  rps_bracket_set_whole (priv->bracket, priv->shows_more);
  gtk_widget_set_visible (GTK_WIDGET (priv->bracket), is_shown && !is_league);
  gtk_widget_set_visible (priv->league, is_shown && is_league);
  gtk_widget_set_visible (priv->ending, !is_shown);

  gtk_button_set_label (priv->more_button, word_more (&priv->tournament, priv->shows_more));
  gtk_widget_set_visible (GTK_WIDGET (priv->more_button),
                          rps_tournament_get_next (&priv->tournament) == NULL ||
                              (!is_league && rps_bracket_has_early_stages (priv->bracket)));

  rps_view_scroll_to (self, 0, 0);
  follow_play (self);
}

static void
on_more_clicked (RpsTournamentView *self)
{
  RpsTournamentViewPrivate *priv = rps_tournament_view_get_instance_private (self);

  priv->shows_more = !priv->shows_more;
  gtk_widget_grab_focus (GTK_WIDGET (priv->more_button));
  RPS_VIEW_GET_CLASS (self)->refresh (RPS_VIEW (self));
}

/* In its usual place, a toast would put Undo just where Next Match is. */
static void
lift_toasts (GtkWidget *widget)
{
  rps_widget_set_class (gtk_widget_get_ancestor (widget, RPS_TYPE_TOAST_OVERLAY), "lifted",
                        gtk_widget_get_mapped (widget));
}

static void
on_copy_clicked (RpsTournamentView *self)
{
  RpsTournamentViewPrivate *priv = rps_tournament_view_get_instance_private (self);
  g_autofree char *text = rps_words_tournament_to_share (&priv->tournament);

  gtk_widget_activate_action (GTK_WIDGET (self), "view.copy", "s", text);
}

static void
enter (RpsView *view)
{
  RpsTournamentViewPrivate *priv =
      rps_tournament_view_get_instance_private (RPS_TOURNAMENT_VIEW (view));

  priv->shows_more = FALSE;
  priv->has_cheered = FALSE;
  RPS_VIEW_GET_CLASS (view)->refresh (view);
  rps_view_focus (view);
}

static void
rps_tournament_view_class_init (RpsTournamentViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->enter = enter;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/tournament/tournament-view.ui");
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, scroller);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, confetti);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, bracket);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, league);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, table);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, table_note);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, play_off);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, ending);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, verdict_box);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, verdict);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, podium);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, ranks);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, next_box);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, stage_name);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, pairing);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, copy_button);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, more_button);
  gtk_widget_class_bind_template_child_private (widget_class, RpsTournamentView, guesser);
  gtk_widget_class_bind_template_child_full (widget_class, "steps", TRUE, 0);
  gtk_widget_class_bind_template_child_full (widget_class, "asides", TRUE, 0);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
}

static void
rps_tournament_view_init (RpsTournamentView *self)
{
  RpsTournamentViewPrivate *priv = rps_tournament_view_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_after (self, "map", G_CALLBACK (lift_toasts), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (lift_toasts), NULL);

  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (priv->scroller), "changed",
                           G_CALLBACK (follow_play), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (priv->scroller), "changed",
                           G_CALLBACK (follow_play), self, G_CONNECT_SWAPPED);
}

void
rps_tournament_view_show (gpointer self, const RpsTournament *tournament, GtkWidget *step)
{
  RpsTournamentViewPrivate *priv = rps_tournament_view_get_instance_private (self);
  const RpsPairing *next = rps_tournament_get_next (tournament);
  g_autofree char *system = rps_words_system (tournament->system, tournament->roster.len);
  GtkWidget *resting = step;

  rps_section_clear (priv->ranks);
  priv->tournament = *tournament;

  gtk_widget_set_visible (priv->next_box, next != NULL);
  gtk_widget_set_visible (priv->copy_button, next == NULL);
  gtk_widget_set_visible (step, next != NULL);
  show_chart (self, next != NULL || priv->shows_more);

  if (next != NULL)
    show_next (self, next, step);
  else
    {
      show_ending (self);
      resting = priv->shows_more ? GTK_WIDGET (priv->more_button) : priv->verdict_box;
    }

  priv->has_cheered = next == NULL;
  g_object_set (self, "subtitle", system, "resting-focus", resting, NULL);
}

void
rps_tournament_view_set_best_guesser (gpointer self, const char *text)
{
  RpsTournamentViewPrivate *priv = rps_tournament_view_get_instance_private (self);

  rps_label_set_text (priv->guesser, text);
  rps_speech_set_description (priv->verdict_box, text);
}
