#include "views/tournament/tournament-view.h"

#include <glib/gi18n.h>

#include "core/tournament/admission.h"
#include "text/group/tournament-words.h"
#include "text/guests/party-words.h"
#include "text/words.h"
#include "widgets/charts/bracket.h"
#include "widgets/charts/field-chart.h"
#include "widgets/charts/podium.h"
#include "widgets/controls/label.h"
#include "widgets/controls/toast.h"
#include "widgets/drawing/confetti.h"
#include "widgets/layout/column.h"
#include "widgets/layout/section.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsTournamentView
{
  RpsView parent_instance;

  GtkWidget *tools;
  GtkWidget *undo_button;
  GtkScrolledWindow *scroller;
  RpsConfetti *confetti;
  RpsWallChart *chart;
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
  GtkWidget *again_button;
  GtkWidget *copy_button;
  GtkWidget *next_button;
  GtkWidget *new_button;
  GtkButton *more_button;
  GtkWidget *edit_button;
  GtkWidget *take_back_button;
  GtkWidget *new_aside;

  RpsTournament tournament;
  gboolean is_past;
  gboolean is_resuming;
  gboolean shows_more; /* the chart in place of the podium, and the early stages */
  gboolean has_cheered;

  RpsHistory *history;
  RpsEditor *editor;
  RpsParty *party;
  RpsSession *session;
};

G_DEFINE_FINAL_TYPE (RpsTournamentView, rps_tournament_view, RPS_TYPE_VIEW)

static GtkWidget *
new_rank_row (gpointer item, gpointer data)
{
  const RpsTournament *tournament = data;
  const RpsStanding *standing = rps_item_get_value (item);
  const RpsPlayer *person = &tournament->roster.people[standing->entrant];
  g_autofree char *spoken = rps_words_rank (tournament, standing);
  g_autofree char *rank =
      rps_standing_has_no_rank (standing) ? g_strdup ("–") : g_strdup_printf ("%u", standing->rank);
  g_autofree char *record = standing->has_left
                                ? g_strdup (_ ("Withdrawn"))
                                : g_strdup_printf ("%u–%u", standing->n_won, standing->n_lost);
  g_autofree char *lead = rps_words_lead (standing->lead);
  GtkWidget *name =
      g_object_new (RPS_TYPE_COLUMN, "hexpand", TRUE, "child",
                    rps_wrapping_label_new (rps_words_player (person), "", FALSE), NULL);
  GtkWidget *line = rps_box_new (GTK_ORIENTATION_HORIZONTAL, 0, gtk_label_new (rank), name,
                                 gtk_label_new (record), NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL);

  gtk_label_set_width_chars (GTK_LABEL (adw_bin_get_child (ADW_BIN (name))), 3);
  if (tournament->system == RPS_SYSTEM_LEAGUE && !standing->has_left)
    gtk_box_append (GTK_BOX (line),
                    g_object_new (GTK_TYPE_LABEL, "label", lead, "xalign", 1.0f, "css-classes",
                                  (const char *[]){ "lead", "quiet", NULL }, NULL));
  rps_speech_set_name (row, spoken);

  return row;
}

static void
show_guesser (RpsTournamentView *self)
{
  g_autofree char *guesser =
      self->is_past ? NULL : rps_party_words_best_guesser (self->party, &self->tournament);

  rps_label_set_text (self->guesser, guesser);
  rps_speech_set_description (self->verdict_box, guesser);
}

static void
show_ending (RpsTournamentView *self)
{
  RpsTournament *tournament = &self->tournament;
  g_autofree char *verdict = rps_words_champion (tournament);
  GArray *standings =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (RpsStanding)), tournament->roster.len);
  g_autoptr (GListModel) ranks = rps_list_new (standings);

  rps_tournament_rank (tournament, &g_array_index (standings, RpsStanding, 0));
  rps_section_bind (self->ranks, ranks, new_rank_row, tournament);
  adw_bin_set_child (self->podium, rps_podium_new (&tournament->roster,
                                                   &g_array_index (standings, RpsStanding, 0)));
  rps_label_set_text (self->verdict, verdict);
  rps_label_take_text (self->play_off, rps_words_play_off (tournament));
  rps_speech_set_name (self->verdict_box, verdict);
  show_guesser (self);

  if (!self->has_cheered)
    rps_confetti_burst (self->confetti, RPS_SIDE_FIRST);
}

static void
show_next (RpsTournamentView *self, const RpsPairing *next)
{
  RpsSetup setup = rps_tournament_get_setup (&self->tournament);
  g_autofree char *mode = rps_words_title (setup.mode, setup.length);
  g_autofree char *stage = rps_words_stage (&self->tournament, next);
  /* Translators: a match has had some of its rounds. */
  const char *progress = next->is_begun && !next->is_level ? _ ("Under way") : NULL;
  g_autofree char *rules = g_strjoin (" · ", stage, mode, progress, NULL);
  g_autofree char *pairing = rps_words_pairing (&self->tournament, next);
  g_autofree char *spoken = rps_words_join (2, rules, pairing);

  rps_label_set_text (self->stage_name, rules);
  rps_label_set_text (self->pairing, pairing);
  rps_speech_set_description (self->next_button, spoken);
  rps_confetti_stop (self->confetti);
}

static gboolean
shows_chart (RpsTournamentView *self)
{
  return self->shows_more || rps_tournament_get_next (&self->tournament) != NULL;
}

/* Scrolls to the next pairing, and again whenever the window or the bracket changes its size. */
static void
follow_play (RpsTournamentView *self)
{
  graphene_point_t play;

  if (rps_chart_choose (&self->tournament, self->shows_more) != &rps_bracket || !shows_chart (self))
    return;

  play = rps_bracket_locate_play (self->chart);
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
show_chart (RpsTournamentView *self)
{
  gboolean is_shown = shows_chart (self);
  gboolean is_league = self->tournament.system == RPS_SYSTEM_LEAGUE;

  rps_wall_chart_show (self->chart, rps_chart_choose (&self->tournament, self->shows_more),
                       &self->tournament, self->shows_more);
  rps_label_take_text (self->table_note,
                       is_shown && is_league ? rps_words_table_note (&self->tournament) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), is_shown);
  gtk_widget_set_visible (self->ending, !is_shown);

  gtk_button_set_label (self->more_button, word_more (&self->tournament, self->shows_more));
  gtk_widget_set_visible (GTK_WIDGET (self->more_button),
                          rps_tournament_get_next (&self->tournament) == NULL ||
                              (!is_league && rps_bracket_has_early_stages (&self->tournament)));

  rps_view_scroll_to (self, 0, 0);
  follow_play (self);
}

/* What Take Back would do, or NULL if there is nothing to take back. */
static char *
word_take_back (const RpsTournament *tournament)
{
  const RpsPairing *last = rps_tournament_get_last (tournament);
  int leaver = rps_admission_find_last_leaver (tournament);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (leaver != RPS_NOBODY)
    {
      first = rps_words_mention (&tournament->roster.people[leaver]);
      return g_strdup_printf (_ ("Bring Back %s"), first);
    }

  if (last == NULL)
    return NULL;

  first = rps_words_mention (&tournament->roster.people[last->entrants[RPS_SIDE_FIRST]]);
  second = rps_words_mention (&tournament->roster.people[last->entrants[RPS_SIDE_SECOND]]);
  /* Translators: what Take Back does. The players of the last match. */
  return g_strdup_printf (_ ("Play %s against %s again"), first, second);
}

static void
show_buttons (RpsTournamentView *self, gboolean is_open)
{
  g_autofree char *take_back = self->is_past ? NULL : word_take_back (&self->tournament);
  gboolean plays_again = !self->is_past && !is_open && rps_party_has_guests (self->party);

  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        self->is_past ? _ ("Resume This Tournament") : _ ("Next Match"));
  gtk_widget_set_visible (self->next_box, is_open);
  gtk_widget_set_visible (self->next_button, is_open);
  gtk_widget_set_visible (self->copy_button, !is_open);
  rps_widget_set_class (self->copy_button, "suggested-action", !plays_again);
  gtk_widget_set_visible (self->again_button, plays_again);
  gtk_widget_set_visible (self->new_button, !self->is_past && !is_open && !plays_again);
  gtk_widget_set_visible (self->new_aside, !self->is_past && (is_open || plays_again));
  gtk_button_set_label (GTK_BUTTON (self->new_aside),
                        plays_again ? _ ("Another Game") : _ ("New Tournament"));
  gtk_widget_set_visible (self->edit_button, !self->is_past);
  gtk_widget_set_visible (self->tools, !self->is_past);
  gtk_widget_set_visible (self->undo_button,
                          !self->is_past &&
                              rps_editor_can_undo (self->editor, RPS_SCOPE_TOURNAMENT));
  gtk_widget_set_visible (self->take_back_button, take_back != NULL);
  gtk_widget_set_tooltip_text (self->take_back_button, take_back);
  rps_speech_set_description (self->take_back_button, take_back);
}

/* The window leaves this view if there is no tournament any more. */
static void
refresh (RpsView *view)
{
  RpsTournamentView *self = RPS_TOURNAMENT_VIEW (view);
  const RpsTournament *last = rps_history_get_tournament (self->history);
  GtkWidget *resting = self->shows_more ? GTK_WIDGET (self->more_button) : self->verdict_box;
  g_autofree char *system = NULL;
  const RpsPairing *next;

  if (!self->is_past && last == NULL)
    return;

  rps_section_clear (self->ranks);
  if (!self->is_past)
    self->tournament = *last;
  rps_session_mark_next (self->session, &self->tournament);
  next = rps_tournament_get_next (&self->tournament);
  system = rps_words_system (self->tournament.system, self->tournament.roster.len);
  show_buttons (self, next != NULL);
  show_chart (self);
  if (next != NULL)
    show_next (self, next);
  else
    show_ending (self);
  self->has_cheered = next == NULL;
  g_object_set (self, "title", self->is_past ? _ ("Past Tournament") : _ ("Tournament"), "subtitle",
                system, "resting-focus", next != NULL ? self->next_button : resting, NULL);
}

static void
on_more_clicked (RpsTournamentView *self)
{
  self->shows_more = !self->shows_more;
  gtk_widget_grab_focus (GTK_WIDGET (self->more_button));
  refresh (RPS_VIEW (self));
}

static void
on_next_clicked (RpsTournamentView *self)
{
  self->is_resuming = self->is_past;
  if (self->is_past)
    rps_history_resume_tournament (self->history, self->tournament.id);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.next-match", NULL);
}

static void
on_tournament_changed (RpsTournamentView *self)
{
  const RpsTournament *last = rps_history_get_tournament (self->history);

  if (!self->is_past)
    rps_view_refresh (self);
  else if (self->is_resuming && last != NULL && last->id == self->tournament.id)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.tournament", NULL);
}

/* The best guesser goes by their name, and Play Again needs guests. */
static void
on_guests_changed (RpsTournamentView *self)
{
  if (self->is_past || !gtk_widget_get_visible (GTK_WIDGET (self)) ||
      rps_tournament_is_open (&self->tournament))
    return;

  show_guesser (self);
  show_buttons (self, FALSE);
}

static void
on_take_back_clicked (RpsTournamentView *self)
{
  rps_editor_apply (self->editor, RPS_EDIT_TAKE_BACK, NULL, NULL);
}

/* In its usual place, a toast would put Undo just where Next Match is. Someone who has left the
 * view is not fetched back by a tournament that resumes. */
static void
on_mapped_or_unmapped (GtkWidget *widget)
{
  RPS_TOURNAMENT_VIEW (widget)->is_resuming = FALSE;
  rps_widget_set_class (gtk_widget_get_ancestor (widget, RPS_TYPE_TOAST_OVERLAY), "lifted",
                        gtk_widget_get_mapped (widget));
}

static void
on_copy_clicked (RpsTournamentView *self)
{
  g_autofree char *text = rps_words_tournament_to_share (&self->tournament);

  gtk_widget_activate_action (GTK_WIDGET (self), "view.copy", "s", text);
}

static void
enter (RpsView *view)
{
  RPS_TOURNAMENT_VIEW (view)->shows_more = FALSE;
  RPS_TOURNAMENT_VIEW (view)->has_cheered = FALSE;
  refresh (view);
  rps_view_focus (view);
}

static void
rps_tournament_view_class_init (RpsTournamentViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/tournament/tournament-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, scroller);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, confetti);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, chart);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, table_note);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, play_off);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, ending);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, verdict_box);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, verdict);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, podium);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, ranks);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, next_box);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, stage_name);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, pairing);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, again_button);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, copy_button);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, more_button);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, guesser);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, tools);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, undo_button);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, next_button);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, new_button);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, edit_button);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, take_back_button);
  gtk_widget_class_bind_template_child (widget_class, RpsTournamentView, new_aside);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_take_back_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
}

static void
rps_tournament_view_init (RpsTournamentView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_after (self, "map", G_CALLBACK (on_mapped_or_unmapped), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_mapped_or_unmapped), NULL);

  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
                           G_CALLBACK (follow_play), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (follow_play), self, G_CONNECT_SWAPPED);
}

GtkWidget *
rps_tournament_view_new (RpsHistory *history,
                         RpsEditor *editor,
                         RpsParty *party,
                         RpsSession *session)
{
  RpsTournamentView *self = g_object_new (RPS_TYPE_TOURNAMENT_VIEW, NULL);

  self->history = history;
  self->editor = editor;
  self->party = party;
  self->session = session;
  g_signal_connect_object (history, "notify::tournament", G_CALLBACK (on_tournament_changed), self,
                           G_CONNECT_SWAPPED);
  rps_view_refresh_on (self, editor, "notify::undoable");
  g_signal_connect_object (party, "guests-changed", G_CALLBACK (on_guests_changed), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
rps_tournament_view_set_past (RpsTournamentView *self, const RpsTournament *tournament)
{
  rps_section_clear (self->ranks);
  self->tournament = *tournament;
  self->is_past = TRUE;
}
