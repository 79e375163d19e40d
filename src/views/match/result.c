#include "views/match/result.h"

#include <glib/gi18n.h>

#include "text/narration.h"
#include "text/record-words.h"
#include "text/remarks.h"
#include "text/words.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define DEAF_MS 700

struct _RpsResult
{
  AdwBin parent_instance;

  GtkWidget *verdict_box;
  GtkLabel *verdict;
  GtkLabel *summary;
  GtkLabel *standing;
  GtkLabel *ending;
  GtkLabel *debrief;
  GtkWidget *buttons;
  GtkWidget *keep_playing;
  GtkWidget *standings;

  guint deaf_timeout;
};

G_DEFINE_FINAL_TYPE (RpsResult, rps_result, ADW_TYPE_BIN)

static void
on_deaf_timeout (gpointer data)
{
  RpsResult *self = data;

  self->deaf_timeout = 0;
  gtk_widget_set_can_target (self->buttons, TRUE);
}

static void
rps_result_dispose (GObject *object)
{
  g_clear_handle_id (&RPS_RESULT (object)->deaf_timeout, g_source_remove);

  G_OBJECT_CLASS (rps_result_parent_class)->dispose (object);
}

/* A tournament loses nothing by going on, and a group wants to get on with it. */
static gboolean
go_to_standings (GtkWidget *widget, GVariant *args, gpointer data)
{
  RpsResult *self = RPS_RESULT (widget);

  return gtk_widget_get_visible (self->standings) && self->deaf_timeout == 0 &&
         gtk_widget_activate_action (widget, "win.standings", NULL);
}

static void
rps_result_class_init (RpsResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_result_dispose;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Return, 0, go_to_standings, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Enter, 0, go_to_standings, NULL);

  gtk_widget_class_set_css_name (widget_class, "result");
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/match/result.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsResult, verdict_box);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, verdict);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, summary);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, standing);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, ending);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, debrief);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, buttons);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, keep_playing);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, standings);
}

static void
rps_result_init (RpsResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rps_result_present (RpsResult *self, RpsGame *game, RpsTally standing)
{
  const RpsPlayer *players = rps_game_get_setup (game)->players;
  g_autofree char *record =
      rps_match_get_outcome (rps_game_get_match (game)) != RPS_OUTCOME_EARLY
          ? rps_words_standing (&players[RPS_SIDE_FIRST], &players[RPS_SIDE_SECOND], standing)
          : NULL;
  const RpsMatch *match = rps_game_get_match (game);
  guint n_rounds = rps_match_get_n_rounds (match);
  gboolean finished = rps_match_get_ending (match) == RPS_ENDING_FINISHED;
  g_autofree char *verdict = rps_narrate_verdict (match);
  g_autofree char *summary = rps_narrate_summary (match);
  gboolean replayed =
      rps_game_is_in_tournament (game) && rps_match_get_winner (match) == RPS_SIDE_NEITHER;
  g_autofree char *ending =
      replayed ? g_strdup (_ ("A Decider will settle it")) : rps_narrate_ending (match);
  g_autofree char *last_round = finished ? NULL : rps_narrate_round (match, n_rounds - 1);
  g_autofree char *debrief = rps_remark_at_end (game);
  g_autofree char *spoken = rps_words_join (3, finished ? summary : last_round, debrief, record);

  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->summary, summary);
  rps_label_set_or_hide (self->standing, record);
  rps_label_set_or_hide (self->ending, ending);
  rps_label_set_or_hide (self->debrief, debrief);
  gtk_widget_set_visible (self->keep_playing, finished);
  gtk_widget_set_visible (self->standings, rps_game_is_in_tournament (game));

  rps_speech_set_name (self->verdict_box, verdict);
  rps_speech_focus_and_say (self->verdict_box, spoken);

  gtk_widget_set_can_target (self->buttons, FALSE);
  g_clear_handle_id (&self->deaf_timeout, g_source_remove);
  self->deaf_timeout = g_timeout_add_once (DEAF_MS, on_deaf_timeout, self);
}

void
rps_result_focus_verdict (RpsResult *self)
{
  g_return_if_fail (RPS_IS_RESULT (self));

  gtk_widget_grab_focus (self->verdict_box);
}
