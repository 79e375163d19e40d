#include "views/start/puzzle-button.h"

#include "text/match/puzzle-words.h"
#include "widgets/drawing/face.h"
#include "widgets/speech.h"

struct _RpsPuzzleButton
{
  GtkButton parent_instance;

  RpsFace *face;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (RpsPuzzleButton, rps_puzzle_button, GTK_TYPE_BUTTON)

static void
rps_puzzle_button_class_init (RpsPuzzleButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/start/puzzle-button.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsPuzzleButton, face);
  gtk_widget_class_bind_template_child (widget_class, RpsPuzzleButton, status);
}

static void
rps_puzzle_button_init (RpsPuzzleButton *self)
{
  RpsPlayer sphinx = rps_player_opponent (rps_opponent_kind_for_puzzles ());

  gtk_widget_init_template (GTK_WIDGET (self));
  rps_face_set_player (self->face, &sphinx);
}

void
rps_puzzle_button_set_achievements (RpsPuzzleButton *self,
                                    const RpsAchievements *achievements,
                                    const RpsClock *clock)
{
  RpsDay today = rps_clock_get_today (clock);
  const RpsEntry *first_try = rps_achievements_get_first_try (achievements, today);
  const RpsMatch *match = first_try != NULL ? first_try->match : NULL;
  g_autofree char *status = rps_words_puzzle_status (
      match, rps_achievements_get_streak (achievements, today, rps_clock_get_seconds (clock)));

  gtk_label_set_text (self->status, status);
  gtk_widget_set_visible (GTK_WIDGET (self->status), *status != '\0');
  rps_speech_set_description (self, status);
}
