#include "views/tournament/standings-view.h"

#include <glib/gi18n.h>

#include "text/tournament-words.h"
#include "text/words.h"
#include "widgets/bracket.h"
#include "widgets/confetti.h"
#include "widgets/label.h"
#include "widgets/speech.h"

struct _RpsStandingsView
{
  RpsView parent_instance;

  RpsConfetti *confetti;
  GtkWidget *crowning;
  RpsLabel *verdict;
  RpsBracket *bracket;
  GtkWidget *coming;
  RpsLabel *stage_name;
  RpsLabel *pairing;
  GtkWidget *next_button;
};

G_DEFINE_FINAL_TYPE (RpsStandingsView, rps_standings_view, RPS_TYPE_VIEW)

static void
show_coming (RpsStandingsView *self, const RpsTournament *tournament, guint next)
{
  RpsSetup setup = rps_tournament_get_setup (tournament);
  g_autofree char *mode = rps_words_title (setup.mode, setup.length);
  g_autofree char *stage = g_strjoin (" · ", rps_words_stage (next), mode, NULL);
  g_autofree char *pairing = rps_words_pairing (tournament, next);
  g_autofree char *spoken = rps_words_join (2, stage, pairing);

  rps_label_set_text (self->stage_name, stage);
  rps_label_set_text (self->pairing, pairing);
  rps_speech_set_description (self->next_button, spoken);
  rps_confetti_stop (self->confetti);
  rps_view_scroll_to (self, rps_bracket_get_progress (self->bracket),
                      CLAMP (2 * rps_bracket_get_depth (self->bracket, next) - 0.5, 0, 1));
}

static void
show_champion (RpsStandingsView *self, const RpsPlayer *champion)
{
  g_autofree char *name = rps_words_mention (champion);
  /* Translators: %s is a player’s name. */
  g_autofree char *verdict = g_strdup_printf (_ ("%s wins the tournament"), name);

  rps_label_set_text (self->verdict, verdict);
  rps_speech_set_name (self->crowning, verdict);
  rps_confetti_burst (self->confetti, RPS_SIDE_FIRST);
  rps_view_scroll_to (self, 1, 0.5);
}

/* The window leaves this view if there is no tournament any more. */
static void
refresh (RpsView *view)
{
  RpsStandingsView *self = RPS_STANDINGS_VIEW (view);
  const RpsTournament *tournament =
      rps_tournament_series_get_bracket (rps_history_get_tournament (rps_view_get_history (self)));
  guint next;

  if (tournament == NULL)
    return;

  next = rps_tournament_get_next (tournament);
  rps_bracket_set_tournament (self->bracket, tournament);
  gtk_widget_set_visible (self->coming, next != 0);
  if (next != 0)
    show_coming (self, tournament, next);
  else
    show_champion (self, rps_tournament_get_person (tournament, 1));
  g_object_set (self, "resting-focus", next != 0 ? self->next_button : self->crowning, NULL);
}

static void
enter (RpsView *view)
{
  refresh (view);
  rps_view_focus (view);
}

static void
rps_standings_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (rps_standings_view_parent_class)->constructed (object);

  rps_view_refresh_on (object, rps_view_get_history (object), "notify::tournament");
}

static void
rps_standings_view_class_init (RpsStandingsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rps_standings_view_constructed;
  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/tournament/standings-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsStandingsView, confetti);
  gtk_widget_class_bind_template_child (widget_class, RpsStandingsView, crowning);
  gtk_widget_class_bind_template_child (widget_class, RpsStandingsView, verdict);
  gtk_widget_class_bind_template_child (widget_class, RpsStandingsView, bracket);
  gtk_widget_class_bind_template_child (widget_class, RpsStandingsView, coming);
  gtk_widget_class_bind_template_child (widget_class, RpsStandingsView, stage_name);
  gtk_widget_class_bind_template_child (widget_class, RpsStandingsView, pairing);
  gtk_widget_class_bind_template_child (widget_class, RpsStandingsView, next_button);
}

static void
rps_standings_view_init (RpsStandingsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
