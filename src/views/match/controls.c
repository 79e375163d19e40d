#include "views/match/controls.h"

#include <glib/gi18n.h>

#include "model/play/turns.h"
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
};

G_DEFINE_FINAL_TYPE (RpsControls, rps_controls, ADW_TYPE_BIN)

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
rps_controls_update (RpsControls *self, RpsMatchTable *match, RpsStep step)
{
  RpsTable *table = RPS_TABLE (match);
  guint n_throws = rps_table_get_n_throws (table);
  guint turn = rps_turns_get_turn (table);
  gboolean offers_throws =
      rps_turns_has_guests (table) ? turn != RPS_NO_SEAT : !rps_turns_is_passing (table);
  GtkWidget *page = offers_throws ? self->throw_buttons : self->nothing;
  GtkWidget *card;

  if (step & RPS_STEP_NAMES)
    rps_box_clear (self->cards);
  card = gtk_widget_get_first_child (self->cards);
  rps_widget_set_class (self->cards, "five", n_throws == RPS_MAX_THROWS);
  rps_throw_buttons_fill (self->throw_buttons, n_throws,
                          turn == RPS_SIDE_SECOND ? RPS_SIDE_SECOND : RPS_SIDE_FIRST);
  for (RpsSide side = 0; side < RPS_N_SIDES && rps_turns_is_sharing (table); side++)
    {
      if (card == NULL)
        gtk_box_append (GTK_BOX (self->cards),
                        card = rps_key_card_new (rps_match_table_get_setup (match), side));
      rps_key_card_set_ready (card, rps_table_get_phase (table) == RPS_PHASE_SHAKING ||
                                        rps_table_get_seat (table, side)->has_picked);
      card = gtk_widget_get_next_sibling (card);
      page = self->cards;
    }
  rps_throw_buttons_set_by_key (self->throw_buttons, rps_turns_needs_key (table));
  gtk_widget_set_visible (GTK_WIDGET (self), !rps_turns_has_only_guests (table));

  /* GTK 4.8 shows screen readers a stack's hidden pages too. */
  gtk_stack_set_visible_child (self->stack, page);
  rps_speech_set_name (gtk_stack_get_page (self->stack, page), _ ("Throws"));
  rps_speech_set_hidden (self->throw_buttons, page != self->throw_buttons);
  rps_speech_set_hidden (self->cards, page != self->cards);
}
