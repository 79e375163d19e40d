#include "views/match/controls.h"

#include <glib/gi18n.h>

#include "widgets/key-card.h"
#include "widgets/speech.h"
#include "widgets/throw-button.h"
#include "widgets/widgets.h"

struct _RpsControls
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *throw_buttons;
  GtkWidget *cards;
  GtkWidget *nothing;

  RpsGameManager *manager;
};

G_DEFINE_FINAL_TYPE (RpsControls, rps_controls, ADW_TYPE_BIN)

/* During the shake, whether anyone is asked again would tell how the round has gone. */
static gboolean
offers_throws (RpsReveal *reveal, RpsTurns *turns)
{
  if (rps_turns_has_guests (turns))
    return rps_turns_get_turn (turns) != RPS_NO_TURN && !rps_reveal_is_shaking (reveal);

  return !rps_turns_is_passing (turns);
}

static void
update (RpsControls *self)
{
  RpsReveal *reveal = rps_game_manager_get_parts (self->manager)->reveal;
  RpsTurns *turns = rps_game_manager_get_parts (self->manager)->turns;
  const RpsMoment *moment = rps_reveal_get_moment (reveal);
  GtkWidget *page = offers_throws (reveal, turns) ? self->throw_buttons : self->nothing;
  GtkWidget *card = gtk_widget_get_first_child (self->cards);
  guint n_throws;

  if (moment == NULL)
    return;

  n_throws = rps_match_get_setup (moment->match)->n_throws;
  rps_widget_set_class (self->cards, "five", n_throws == RPS_MAX_THROWS);
  rps_throw_buttons_fill (self->throw_buttons, n_throws,
                          rps_turns_get_turn (turns) == RPS_SIDE_SECOND ? RPS_SIDE_SECOND
                                                                        : RPS_SIDE_FIRST);
  for (RpsSide side = 0; side < RPS_N_SIDES && rps_turns_is_sharing (turns); side++)
    {
      if (card == NULL)
        gtk_box_append (GTK_BOX (self->cards),
                        card = rps_key_card_new (rps_match_get_setup (moment->match), side));
      rps_key_card_set_ready (card,
                              rps_reveal_is_shaking (reveal) || rps_turns_has_picked (turns, side));
      card = gtk_widget_get_next_sibling (card);
      page = self->cards;
    }

  rps_throw_buttons_set_by_key (self->throw_buttons, rps_turns_needs_key (turns));
  gtk_widget_set_visible (GTK_WIDGET (self), !rps_turns_has_only_guests (turns));

  /* GTK 4.8 shows screen readers a stack's hidden pages too. */
  gtk_stack_set_visible_child (self->stack, page);
  rps_speech_set_name (gtk_stack_get_page (self->stack, page), _ ("Throws"));
  rps_speech_set_hidden (self->throw_buttons, page != self->throw_buttons);
  rps_speech_set_hidden (self->cards, page != self->cards);
}

static void
rps_controls_class_init (RpsControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/match/controls.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsControls, stack);
  gtk_widget_class_bind_template_child (widget_class, RpsControls, throw_buttons);
  gtk_widget_class_bind_template_child (widget_class, RpsControls, cards);
  gtk_widget_class_bind_template_child (widget_class, RpsControls, nothing);
}

static void
rps_controls_init (RpsControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (self->cards, GTK_TEXT_DIR_LTR);
}

void
rps_controls_watch (RpsControls *self, RpsGameManager *manager)
{
  self->manager = manager;
  g_signal_connect_object (manager, "notify::game", G_CALLBACK (rps_box_clear), self->cards,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rps_game_manager_get_parts (manager)->reveal, "notify::shaking",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rps_game_manager_get_parts (manager)->turns, "notify",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
