#include "views/match/result.h"

#include <glib/gi18n.h>

#include "core/opponents/ladder.h"
#include "text/match/characters.h"
#include "text/match/coach-words.h"
#include "text/words.h"
#include "widgets/controls/label.h"
#include "widgets/match/stars.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsResult
{
  GtkBox parent_instance;

  GtkWidget *verdict_box;
  RpsLabel *verdict;
  RpsLabel *remark;
  RpsStars *stars;
  GtkWidget *flame;
  RpsLabel *award;
  GtkWidget *coach_button;
  RpsLabel *foresight;
  RpsLabel *finding;
  GtkWidget *buttons;
  GtkButton *rematch_button;
  GtkWidget *new_match_button;
  GtkButton *next_button;
  GtkButton *copy_button;
};

G_DEFINE_FINAL_TYPE (RpsResult, rps_result, GTK_TYPE_BOX)

static void
update_award (RpsResult *self, RpsMatchTable *table)
{
  guint n_stars = rps_ladder_count_stars (rps_match_table_get_moment (table)->match);
  guint streak = rps_briefing_get_streak (rps_match_table_get_briefing (table));

  gtk_widget_set_visible (GTK_WIDGET (self->stars), n_stars > 0);
  rps_stars_set_count (self->stars, n_stars);
  rps_stars_pop (self->stars);
  gtk_widget_set_visible (self->flame, streak > 0);

  /* Then the remark is what the match was played for. */
  rps_widget_set_class (self->remark, "answer",
                        rps_match_table_is_puzzle (table)
                            ? rps_moment_get_solving (rps_match_table_get_moment (table)) != 0
                            : rps_match_table_get_setup (table)->mode == RPS_MODE_DECIDER &&
                                  rps_match_table_allows_rematch (table));
}

/* Returns what the card says, or NULL if there is none. */
static char *
update_coach (RpsResult *self, RpsMatchTable *table)
{
  const RpsSetup *setup = rps_match_table_get_setup (table);
  const RpsOpponentSeat *opponent = rps_match_table_get_opponent (table);
  RpsForesight foresight = rps_foresight_of_match (rps_match_table_get_moment (table)->match);
  gboolean has_card = opponent != NULL && rps_opponent_seat_can_coach (opponent);
  g_autofree char *figure = NULL;
  g_autofree char *offer = NULL;
  g_autofree char *details = NULL;
  char *spoken;

  gtk_widget_set_visible (self->coach_button, has_card);
  if (!has_card)
    return NULL;

  offer = rps_words_leaks_on_offer (rps_opponent_seat_count_leaks (opponent));
  if (foresight.out_of >= RPS_MIN_THROWS_TO_READ)
    {
      g_autofree char *finding = rps_words_finding (foresight, setup->n_throws);

      figure = rps_words_foresight (foresight, setup->n_throws);
      details = rps_words_join (2, finding, offer);
    }
  else
    figure = g_steal_pointer (&offer);

  spoken = rps_words_join (3, _ ("Readability"), figure, details);
  rps_label_set_text (self->foresight, figure);
  rps_label_set_text (self->finding, details);
  rps_speech_set_name (self->coach_button, spoken);

  return spoken;
}

/* The others show while their actions are enabled. */
static void
update_buttons (RpsResult *self, RpsMatchTable *table)
{
  gboolean is_puzzle = rps_match_table_is_puzzle (table);
  const RpsOpponentKind *next =
      rps_briefing_get_next_opponent (rps_match_table_get_briefing (table));

  if (next != NULL)
    {
      /* Translators: a button. %s is the opponent to play next. */
      g_autofree char *label = g_strdup_printf (_ ("Next: %s"), rps_character_get_name (next));

      gtk_button_set_label (self->next_button, label);
    }

  gtk_button_set_label (self->rematch_button, is_puzzle ? _ ("Practice") : _ ("Rematch"));
  rps_widget_set_class (self->rematch_button, "suggested-action", next == NULL && !is_puzzle);
  gtk_widget_set_visible (GTK_WIDGET (self->copy_button), is_puzzle);
  gtk_widget_set_visible (self->new_match_button, rps_match_table_allows_rematch (table) &&
                                                      !rps_match_table_can_keep_playing (table) &&
                                                      next == NULL && !is_puzzle);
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
  gtk_widget_class_bind_template_child (widget_class, RpsResult, coach_button);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, foresight);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, finding);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, buttons);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, rematch_button);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, new_match_button);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, next_button);
  gtk_widget_class_bind_template_child (widget_class, RpsResult, copy_button);
}

static void
rps_result_init (RpsResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rps_result_set_settled (RpsResult *self, gboolean is_settled)
{
  gtk_widget_set_can_target (self->coach_button, is_settled);
  gtk_widget_set_can_target (self->buttons, is_settled);
}

void
rps_result_present (RpsResult *self, RpsMatchTable *table, const RpsCaption *caption)
{
  g_autofree char *ending = rps_caption_dup_speech (caption, table, RPS_STEP_RESULT);
  g_autofree char *card = update_coach (self, table);
  g_autofree char *speech = rps_words_join (2, ending, card);
  gboolean is_puzzle = rps_match_table_is_puzzle (table);
  g_autofree char *name = rps_words_join (2, caption->lines[RPS_LINE_VERDICT],
                                          is_puzzle ? caption->lines[RPS_LINE_REMARK] : NULL);

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  rps_label_set_text (self->verdict, caption->lines[RPS_LINE_VERDICT]);
  rps_label_set_text (self->remark, caption->lines[RPS_LINE_REMARK]);
  rps_label_set_text (self->award, caption->lines[RPS_LINE_AWARD]);
  update_award (self, table);
  update_buttons (self, table);
  rps_speech_set_name (self->verdict_box, name);
  rps_speech_focus_and_say (self->verdict_box, speech);
}

GtkWidget *
rps_result_get_verdict (RpsResult *self)
{
  return self->verdict_box;
}
