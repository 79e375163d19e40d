#include "views/match/result.h"

#include <glib/gi18n.h>

#include "core/ladder.h"
#include "text/characters.h"
#include "text/puzzle-words.h"
#include "widgets/speech.h"
#include "widgets/stars.h"
#include "widgets/widgets.h"

struct _RpsResult
{
  GtkBox parent_instance;

  GtkWidget *verdict_box;
  GtkWidget *verdict;
  GtkWidget *remark;
  RpsStars *stars;
  GtkWidget *flame;
  GtkWidget *award;
  GtkWidget *buttons;
  GtkButton *rematch_button;
  GtkWidget *new_match_button;
  GtkButton *next_button;
  GtkButton *copy_button;

  RpsGameManager *manager;
  RpsCaption *caption;
};

G_DEFINE_FINAL_TYPE (RpsResult, rps_result, GTK_TYPE_BOX)

static const RpsMatch *
get_match (RpsResult *self)
{
  return rps_game_get_match (rps_game_manager_get_game (self->manager));
}

static void
on_copy_clicked (RpsResult *self)
{
  g_autofree char *text = rps_words_puzzle_to_share (
      get_match (self), rps_briefing_is_practice (rps_game_manager_get_briefing (self->manager)));

  gtk_widget_activate_action (GTK_WIDGET (self), "view.copy", "s", text);
}

static void
update_award (RpsResult *self)
{
  guint n_stars = rps_ladder_count_stars (get_match (self));
  guint streak = rps_briefing_get_streak (rps_game_manager_get_briefing (self->manager),
                                          rps_game_manager_get_parts (self->manager)->clock);

  gtk_widget_set_visible (GTK_WIDGET (self->stars), n_stars > 0);
  rps_stars_set_count (self->stars, n_stars);
  rps_stars_pop (self->stars);
  gtk_widget_set_visible (self->flame, streak > 0);
}

/* The others show while their actions are enabled. */
static void
update_buttons (RpsResult *self)
{
  RpsGameManager *manager = self->manager;
  gboolean is_puzzle = rps_setup_get_puzzle (rps_match_get_setup (get_match (self))) != 0;
  const RpsOpponentKind *next =
      rps_briefing_get_next_opponent (rps_game_manager_get_briefing (manager));
  gboolean can_keep_playing =
      rps_game_get_phase (rps_game_manager_get_game (manager)) == RPS_PHASE_FINISHED;

  if (next != NULL)
    {
      /* Translators: a button. %s is the opponent to play next. */
      g_autofree char *label = g_strdup_printf (_ ("Next: %s"), rps_character_get_name (next));

      gtk_button_set_label (self->next_button, label);
    }

  gtk_button_set_label (self->rematch_button, is_puzzle ? _ ("Practice") : _ ("Rematch"));
  rps_widget_set_class (self->rematch_button, "suggested-action", next == NULL && !is_puzzle);
  gtk_widget_set_visible (GTK_WIDGET (self->copy_button), is_puzzle);
  gtk_widget_set_visible (self->new_match_button,
                          rps_series_allows_rematch (rps_game_manager_get_series (manager)) &&
                              !can_keep_playing && next == NULL && !is_puzzle);
}

static void
rps_result_class_init (RpsResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/match/result.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsResult, verdict_box);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, verdict);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, remark);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, stars);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, flame);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, award);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, buttons);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, rematch_button);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, new_match_button);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, next_button);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_clicked);
}

static void
rps_result_init (RpsResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rps_result_watch (RpsResult *self, RpsGameManager *manager, RpsCaption *caption)
{
  self->manager = manager;
  self->caption = caption;

  g_object_bind_property (caption, "verdict", self->verdict, "text", G_BINDING_SYNC_CREATE);
  g_object_bind_property (caption, "remark", self->remark, "text", G_BINDING_SYNC_CREATE);
  g_object_bind_property (caption, "award", self->award, "text", G_BINDING_SYNC_CREATE);

  /* Someone may still be clicking where the throw buttons were. */
  g_object_bind_property (rps_game_manager_get_parts (manager)->reveal, "settled", self->buttons,
                          "can-target", G_BINDING_SYNC_CREATE);
}

void
rps_result_present (RpsResult *self)
{
  g_autofree char *speech = rps_caption_dup_speech (self->caption, RPS_NEWS_RESULT);

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  update_award (self);
  update_buttons (self);
  rps_speech_set_name (self->verdict_box, rps_caption_get_line (self->caption, RPS_LINE_VERDICT));
  rps_speech_focus_and_say (self->verdict_box, speech);
}

GtkWidget *
rps_result_get_verdict (RpsResult *self)
{
  return self->verdict_box;
}
