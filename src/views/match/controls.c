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
  GtkWidget *seats;
  GtkWidget *nothing;

  guint n_throws;
};

G_DEFINE_FINAL_TYPE (RpsControls, rps_controls, ADW_TYPE_BIN)

/* GTK 4.8 shows screen readers a stack's hidden pages too. */
static void
show_page (RpsControls *self, GtkWidget *page)
{
  gtk_stack_set_visible_child (self->stack, page);
  rps_speech_set_name (gtk_stack_get_page (self->stack, page), _ ("Throws"));
  rps_speech_set_hidden (self->throw_buttons, page != self->throw_buttons);
  rps_speech_set_hidden (self->seats, page != self->seats);
}

static void
make_buttons (RpsControls *self, guint n_throws)
{
  self->n_throws = n_throws;
  rps_box_clear (self->throw_buttons);
  rps_box_clear (self->seats);
  rps_widget_set_class (self, "five", n_throws == RPS_MAX_THROWS);

  for (guint place = 0; place < n_throws; place++)
    gtk_box_append (GTK_BOX (self->throw_buttons),
                    rps_throw_button_new (rps_throw_at_place (place)));
}

static void
show_seats (RpsControls *self, const RpsMatch *match, gboolean shaking)
{
  for (RpsSide side = gtk_widget_get_first_child (self->seats) != NULL ? RPS_N_SIDES : 0;
       side < RPS_N_SIDES; side++)
    gtk_box_append (GTK_BOX (self->seats), rps_key_card_new (side, self->n_throws));

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      GtkWidget *seat = side == RPS_SIDE_FIRST ? gtk_widget_get_first_child (self->seats)
                                               : gtk_widget_get_last_child (self->seats);

      rps_key_card_show (RPS_KEY_CARD (seat), &rps_match_get_setup (match)->players[side],
                         shaking || rps_match_get_picker (match) == side);
    }

  show_page (self, self->seats);
}

static void
rps_controls_class_init (RpsControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "controls");
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/match/controls.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsControls, stack);
  gtk_widget_class_bind_template_child (widget_class, RpsControls, throw_buttons);
  gtk_widget_class_bind_template_child (widget_class, RpsControls, seats);
  gtk_widget_class_bind_template_child (widget_class, RpsControls, nothing);
}

static void
rps_controls_init (RpsControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (self->seats, GTK_TEXT_DIR_LTR);
}

void
rps_controls_show (RpsControls *self, RpsGame *game, gboolean shaking)
{
  RpsStep step = rps_game_get_step (game);

  if (self->n_throws != rps_game_get_setup (game)->n_throws)
    make_buttons (self, rps_game_get_setup (game)->n_throws);

  for (GtkWidget *button = gtk_widget_get_first_child (self->throw_buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    rps_throw_button_set_side (RPS_THROW_BUTTON (button),
                               step == RPS_STEP_SECOND_THROW ? RPS_SIDE_SECOND : RPS_SIDE_FIRST);

  if (rps_game_is_at_once (game))
    show_seats (self, rps_game_get_match (game), shaking);
  else
    show_page (self, step == RPS_STEP_PASS ? self->nothing : self->throw_buttons);
}
