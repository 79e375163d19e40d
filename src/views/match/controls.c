#include "views/match/controls.h"

#include <glib/gi18n.h>

#include "model/play/turns.h"
#include "text/words.h"
#include "widgets/controls/name-label.h"
#include "widgets/drawing/hand-icon.h"
#include "widgets/input/key-reader.h"
#include "widgets/match/throw-button.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* One player's place at a shared keyboard. It is never told what they threw. */
static GtkWidget *
new_card (const RpsSetup *setup, RpsSide side)
{
  GtkWidget *keys = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *label = g_object_new (RPS_TYPE_NAME_LABEL, NULL);
  GtkWidget *ready =
      g_object_new (GTK_TYPE_LABEL, "label", _ ("Ready"), "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *box = rps_box_new (GTK_ORIENTATION_VERTICAL, 4, keys, label, ready, NULL);
  GtkWidget *self = g_object_new (ADW_TYPE_BIN, "css-name", "keycard", "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_GROUP, "child", box, NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);
  g_autofree char *name = rps_words_mention (&setup->players[side]);
  /* Translators: %s is a player’s name. */
  g_autofree char *title = g_strdup_printf (_ ("%s’s keys"), name);

  for (guint place = 0; place < setup->n_throws; place++)
    {
      RpsThrow thrown = rps_throw_at_place (place);
      const char digit[] = { rps_key_get_shared_digit (thrown, side, setup->n_throws), '\0' };
      GtkWidget *column =
          rps_box_new (GTK_ORIENTATION_VERTICAL, 2, rps_hand_icon_new (thrown, side),
                       rps_key_cap_new (digit), NULL);

      gtk_widget_set_tooltip_text (column, rps_words_throw (thrown));
      gtk_box_append (GTK_BOX (keys), column);
      g_string_append_printf (spoken, "%s%s %s", place > 0 ? ", " : "", rps_words_throw (thrown),
                              digit);
    }

  gtk_widget_add_css_class (self, side == RPS_SIDE_FIRST ? "left" : "right");
  gtk_widget_add_css_class (label, "heading");
  gtk_widget_add_css_class (ready, "heading");
  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_widget_set_direction (keys, GTK_TEXT_DIR_LTR); /* as on the keyboard */
  g_object_bind_property (ready, "visible", label, "visible", G_BINDING_INVERT_BOOLEAN);
  rps_speech_set_hidden (keys, TRUE);
  rps_name_label_set (RPS_NAME_LABEL (label), setup->players, side, 0.5f);
  rps_speech_set_name (self, title);
  rps_speech_set_description (self, spoken->str);

  return self;
}

static void
set_ready (GtkWidget *card, gboolean ready)
{
  gtk_widget_set_visible (gtk_widget_get_last_child (gtk_widget_get_first_child (card)), ready);
  rps_widget_set_class (card, "ready", ready);
}

void
rps_controls_update (GtkStack *stack, RpsMatchTable *match, RpsStep step)
{
  GtkWidget *buttons = gtk_widget_get_first_child (GTK_WIDGET (stack));
  GtkWidget *cards = gtk_widget_get_next_sibling (buttons);
  RpsTable *table = RPS_TABLE (match);
  const RpsOpponentSeat *opponent = rps_match_table_get_opponent (match);
  guint n_throws = rps_table_get_n_throws (table);
  guint turn = rps_turns_get_turn (table);
  gboolean offers_throws =
      rps_turns_has_guests (table) ? turn != RPS_NO_SEAT : !rps_turns_is_passing (table);
  GtkWidget *page = offers_throws ? buttons : gtk_widget_get_next_sibling (cards);
  GtkWidget *card;

  if (step & RPS_STEP_NAMES)
    rps_box_clear (cards);
  card = gtk_widget_get_first_child (cards);
  gtk_widget_set_direction (cards, GTK_TEXT_DIR_LTR);
  rps_widget_set_class (cards, "five", n_throws == RPS_MAX_THROWS);
  rps_throw_buttons_fill (buttons, n_throws,
                          turn == RPS_SIDE_SECOND ? RPS_SIDE_SECOND : RPS_SIDE_FIRST,
                          rps_turns_needs_key (table));
  rps_throw_buttons_advise (
      buttons, opponent != NULL ? rps_opponent_seat_get_advice (
                                      opponent, rps_match_table_get_moment (match)->n_rounds)
                                : RPS_MAX_THROWS);
  for (RpsSide side = 0; side < RPS_N_SIDES && rps_turns_is_sharing (table); side++)
    {
      if (card == NULL)
        gtk_box_append (GTK_BOX (cards), card = new_card (rps_match_table_get_setup (match), side));
      set_ready (card, rps_table_get_phase (table) == RPS_PHASE_SHAKING ||
                           rps_table_get_seat (table, side)->has_picked);
      card = gtk_widget_get_next_sibling (card);
      page = cards;
    }
  gtk_widget_set_visible (GTK_WIDGET (stack),
                          !rps_table_is_over (table) && !rps_turns_has_only_guests (table));

  /* GTK 4.8 shows screen readers a stack's hidden pages too. */
  gtk_stack_set_visible_child (stack, page);
  rps_speech_set_name (gtk_stack_get_page (stack, page), _ ("Throws"));
  rps_speech_set_hidden (buttons, page != buttons);
  rps_speech_set_hidden (cards, page != cards);
}
