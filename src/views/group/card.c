#include "views/group/card.h"

#include "text/group/decision-words.h"
#include "text/group/group-caption.h"
#include "text/shorten.h"
#include "text/words.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/drawing.h"
#include "widgets/drawing/face.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* Hands come in sizes this far apart, because the pixels of each size are kept. */
#define SIZE_STEP 1.1f

/* What the card's picture shows. */
typedef enum
{
  SIGN_WAITING,
  SIGN_PICKED,
  SIGN_FIST,
  SIGN_HAND,
  SIGN_STANDING,
  SIGN_PLACE, /* in a finished order, with the last hand in a corner */
} Sign;

struct _RpsCard
{
  GtkWidget parent_instance;

  GtkWidget *picture;
  GtkWidget *face;
  GtkWidget *remove_button;

  const RpsDecision *decision;
  guint person;
  Sign sign;
  RpsGuest *guest; /* or NULL */

  gboolean is_upright;
  float text_size; /* in pixels, like the rest */
  GdkRectangle name_place;

  /* Kept while the size stays, because a hundred names take long to lay out. */
  graphene_point3d_t fitted_to; /* the width, the height and the em */
  float name_width;             /* or 0 */
  PangoLayout *name;            /* or NULL */
  int name_room;
};

G_DEFINE_FINAL_TYPE (RpsCard, rps_card, GTK_TYPE_WIDGET)

static PangoLayout *
new_text (RpsCard *self, const char *text, float size)
{
  PangoLayout *layout = rps_drawing_layout_new (self, text, self->is_upright);

  rps_drawing_set_text_size (layout, size);

  return layout;
}

/* Draws @text with its middle at the height @y, as rps_draw_text() does. */
static void
draw_line (RpsCard *self, GtkSnapshot *snapshot, PangoLayout *text, float x, float y, float align)
{
  GdkRGBA ink = rps_color_ink (self, 1);

  rps_draw_text (snapshot, text, x, y - rps_drawing_get_text_height (text) / 2.0f, align, &ink);
}

/* The picture for the one who is chosen, or NULL. */
static const char *
get_prize (RpsCard *self)
{
  if (!rps_decision_has_chosen (self->decision, self->person) ||
      self->decision->goal == RPS_GOAL_ORDER)
    return NULL;

  return self->decision->goal == RPS_GOAL_LOSER ? "straws" : "crown";
}

static gboolean
is_away (RpsCard *self)
{
  return self->guest != NULL && rps_guest_is_away (self->guest);
}

static char *
dup_standing (RpsCard *self)
{
  return rps_decision_words_standing (self->decision, self->person);
}

static void
draw_hand (RpsCard *self, GtkSnapshot *snapshot, float x, float y, float width)
{
  RpsHandIcon hand = { self->sign == SIGN_FIST ? RPS_THROW_ROCK
                                               : self->decision->hands[self->person].throw };
  float steps = floorf (logf (fmaxf (1, width)) / logf (SIZE_STEP));

  rps_art_draw_hand_icon (snapshot, GTK_WIDGET (self), hand, x, y, (int) powf (SIZE_STEP, steps));
}

static void
draw_sign (GtkWidget *picture, GtkSnapshot *snapshot, RpsCard *self)
{
  float width = gtk_widget_get_width (picture);
  float height = gtk_widget_get_height (picture);
  float size = fmaxf (1, fminf (width, height));
  g_autofree char *word =
      self->sign == SIGN_WAITING ? g_strdup (is_away (self) ? "zZ" : "?") : dup_standing (self);

  /* A hand is wider than it is high. */
  if (self->sign == SIGN_HAND || self->sign == SIGN_FIST ||
      (self->sign == SIGN_PLACE && !self->is_upright))
    draw_hand (self, snapshot, width / 2, height / 2, fminf (width, 1.25f * height));
  else if (self->sign == SIGN_PICKED || word == NULL)
    rps_art_draw_at (snapshot, self->sign == SIGN_PICKED ? "tick" : get_prize (self), width / 2,
                     height / 2, 0.8f * size);
  else if (self->is_upright || self->sign == SIGN_WAITING)
    {
      float fitting = width / (g_utf8_strlen (word, -1) + 1);
      g_autoptr (PangoLayout) text =
          new_text (self, word, fmaxf (self->text_size, fminf (0.6f * height, fitting)));

      draw_line (self, snapshot, text, width / 2, height / 2, 0.5f);
    }
}

/* Beside a hand, its score is in one upper corner and what follows from it in the other. */
static void
draw_corners (RpsCard *self, GtkSnapshot *snapshot)
{
  g_autofree char *standing = dup_standing (self);
  g_autofree char *number =
      rps_words_lead (rps_hand_get_score (&self->decision->hands[self->person]));
  g_autoptr (PangoLayout) score = new_text (self, number, self->text_size);
  g_autoptr (PangoLayout) word = new_text (self, standing, self->text_size);
  float margin = 0.5f * self->text_size;
  float middle = 0.9f * self->text_size;
  float end = gtk_widget_get_width (GTK_WIDGET (self)) - margin;

  pango_layout_set_ellipsize (word, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (word, (int) (end - 2 * margin - rps_drawing_get_text_width (score)) *
                                    PANGO_SCALE);

  draw_line (self, snapshot, score, end, middle, 1);
  if (self->decision->goal == RPS_GOAL_ORDER)
    {
      /* On a badge, or a place would look like another score. */
      GdkRGBA shade = rps_color_ink (self, 0.12f);

      rps_draw_box (
          snapshot,
          &GRAPHENE_RECT_INIT (0, 0, rps_drawing_get_text_width (word) + 2 * margin, 2 * middle),
          0.8f * rps_drawing_get_em (self), &shade);
    }
  if (get_prize (self) != NULL)
    rps_art_draw_at (snapshot, get_prize (self), 1.4f * middle, 1.3f * middle, 2.2f * middle);
  else
    draw_line (self, snapshot, word, margin, middle, 0);
}

static void
forget_name (RpsCard *self)
{
  self->name_width = 0;
  g_clear_object (&self->name);
}

/* In sizes of its text, with a little to spare. */
static float
measure_name (RpsCard *self)
{
  g_autoptr (PangoLayout) name = NULL;

  if (self->name_width == 0)
    {
      name = new_text (self, rps_words_player (&self->decision->roster.people[self->person]),
                       self->text_size);
      self->name_width = 1.05f * MAX (1, rps_drawing_get_text_width (name)) / self->text_size;
    }

  return self->name_width;
}

/* A name gets smaller before it gets shorter. */
static PangoLayout *
fit_name (RpsCard *self, int width)
{
  const RpsRoster *roster = &self->decision->roster;

  if (self->name != NULL && self->name_room == width)
    return self->name;

  g_clear_object (&self->name);
  self->name_room = width;
  self->name = new_text (
      self, NULL, CLAMP (width / measure_name (self), rps_drawing_get_em (self), self->text_size));
  rps_shorten_to_fit (self->name, roster->people, roster->len, self->person, width);
  pango_layout_set_ellipsize (self->name, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (self->name, MAX (0, width) * PANGO_SCALE);

  return self->name;
}

/* A row has room for little beside the name. Scores are under the cards. */
static char *
dup_figure (RpsCard *self)
{
  if (self->decision->goal == RPS_GOAL_ORDER && self->decision->n_rounds > 0)
    return g_strdup_printf ("%u", rps_decision_get_place (self->decision, self->person) + 1);

  return self->sign == SIGN_STANDING ? dup_standing (self) : NULL;
}

static void
rps_card_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsCard *self = RPS_CARD (widget);
  GdkRectangle place = self->name_place;
  float middle = place.y + place.height / 2.0f;
  g_autofree char *text = self->is_upright ? NULL : dup_figure (self);
  g_autoptr (PangoLayout) figure = text != NULL ? new_text (self, text, self->text_size) : NULL;

  GTK_WIDGET_CLASS (rps_card_parent_class)->snapshot (widget, snapshot);

  if (self->is_upright && self->sign == SIGN_HAND)
    draw_corners (self, snapshot);
  if (self->is_upright && self->sign == SIGN_PLACE)
    draw_hand (self, snapshot, gtk_widget_get_width (widget) - 1.2f * self->text_size,
               self->text_size, 1.8f * self->text_size);
  if (text != NULL)
    {
      pango_attr_list_insert (pango_layout_get_attributes (figure),
                              pango_attr_weight_new (PANGO_WEIGHT_BOLD));
      draw_line (self, snapshot, figure, place.x + place.width, middle, 1);
      place.width -= rps_drawing_get_text_width (figure) + (int) (self->text_size / 4);
    }

  draw_line (self, snapshot, fit_name (self, place.width), place.x, middle, 0);
}

/* The name's line is the whole of a row, and the foot of an upright card. */
static void
rps_card_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RpsCard *self = RPS_CARD (widget);
  float em = rps_drawing_get_em (widget);
  int line, top, margin, icon, end;
  GtkRequisition button;
  gboolean is_in_corner, has_face;

  if (!graphene_point3d_equal (&self->fitted_to, &GRAPHENE_POINT3D_INIT (width, height, em)))
    forget_name (self);
  self->fitted_to = GRAPHENE_POINT3D_INIT (width, height, em);

  self->is_upright = height > (RPS_CARD_HEIGHT - 1) * em;
  self->text_size = fmaxf (em, self->is_upright ? fminf (width / 7.4f, height / 6.4f)
                                                : fminf (width / 10.0f, height / 1.8f));
  line = self->is_upright ? (int) (2 * self->text_size) : height;
  top = height - line;
  margin = (int) (0.3f * self->text_size);
  icon = self->is_upright ? line - 2 * margin : MIN (line, 6 * margin);

  gtk_widget_get_preferred_size (self->remove_button, &button, NULL);
  end = width - button.width - (self->is_upright || button.width == 0 ? margin : 0);

  /* The name needs the button's room, and until there is a score the corner is free. */
  is_in_corner = self->is_upright && self->sign != SIGN_HAND;
  gtk_widget_size_allocate (
      self->remove_button,
      &(GdkRectangle){ end, is_in_corner ? margin / 2 : top + (line - button.height) / 2,
                       button.width, button.height },
      -1);
  if (is_in_corner)
    end = width - margin;

  /* A long name needs the face's room. */
  has_face = self->is_upright &&
             measure_name (self) * fmaxf (em, 0.75f * self->text_size) < end - icon - 2 * margin;
  gtk_widget_set_child_visible (self->face, has_face);
  if (self->is_upright && !has_face)
    icon = 0;
  gtk_widget_measure (self->face, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->face, &(GdkRectangle){ margin, top + margin, icon, icon }, -1);
  gtk_widget_measure (self->picture, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->picture,
                            self->is_upright
                                ? &(GdkRectangle){ 0, 2 * line / 3, width, top - 2 * line / 3 }
                                : &(GdkRectangle){ margin, 0, icon, line },
                            -1);

  self->name_place = (GdkRectangle){ icon + 2 * margin, top, end - icon - 2 * margin, line };
}

static void
rps_card_dispose (GObject *object)
{
  forget_name (RPS_CARD (object));
  g_clear_object (&RPS_CARD (object)->guest);
  rps_widget_unparent_children (object);

  G_OBJECT_CLASS (rps_card_parent_class)->dispose (object);
}

static void
rps_card_class_init (RpsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rps_card_dispose;
  widget_class->size_allocate = rps_card_size_allocate;
  widget_class->snapshot = rps_card_snapshot;

  gtk_widget_class_set_css_name (widget_class, "card");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

static void
rps_card_init (RpsCard *self)
{
  self->picture = rps_canvas_new_decoration ("sign");
  g_signal_connect (self->picture, "draw", G_CALLBACK (draw_sign), self);
  gtk_widget_set_parent (self->picture, GTK_WIDGET (self));
}

GtkWidget *
rps_card_new (const RpsDecision *decision, guint person)
{
  RpsCard *self = g_object_new (RPS_TYPE_CARD, NULL);

  self->decision = decision;
  self->person = person;

  self->face = rps_face_new (&decision->roster.people[person]);
  g_object_set (self->face, "halign", GTK_ALIGN_FILL, "valign", GTK_ALIGN_FILL, NULL);
  gtk_widget_set_parent (self->face, GTK_WIDGET (self));

  self->remove_button =
      rps_remove_button_new (&decision->roster.people[person], "decision.remove", person);
  gtk_widget_set_parent (self->remove_button, GTK_WIDGET (self));

  return GTK_WIDGET (self);
}

static gboolean
is_in_order (RpsCard *self)
{
  return self->decision->goal == RPS_GOAL_ORDER && rps_decision_is_over (self->decision);
}

static Sign
choose_sign (RpsCard *self, RpsDecisionTable *table)
{
  if (rps_table_shows_hands (RPS_TABLE (table)) &&
      rps_decision_threw_last (self->decision, self->person))
    return is_in_order (self) ? SIGN_PLACE : SIGN_HAND;
  if (!rps_decision_must_throw (self->decision, self->person))
    return SIGN_STANDING;
  if (rps_table_get_phase (RPS_TABLE (table)) == RPS_PHASE_SHAKING)
    return SIGN_FIST;

  return rps_table_get_seat (RPS_TABLE (table), self->person)->has_picked ? SIGN_PICKED
                                                                          : SIGN_WAITING;
}

static void
mark_away (RpsCard *self)
{
  rps_widget_set_class (self, "away", is_away (self));
  gtk_widget_queue_draw (self->picture);
}

static void
follow_guest (RpsCard *self, RpsDecisionTable *table)
{
  RpsGuest *guest = rps_table_get_seat (RPS_TABLE (table), self->person)->guest;

  if (guest == self->guest)
    return;

  if (self->guest != NULL)
    g_signal_handlers_disconnect_by_data (self->guest, self);
  g_set_object (&self->guest, guest);
  if (guest != NULL)
    g_signal_connect_object (guest, "notify::presence", G_CALLBACK (mark_away), self,
                             G_CONNECT_SWAPPED);
  mark_away (self);
}

void
rps_card_update (RpsCard *self, RpsDecisionTable *table)
{
  gboolean throws = rps_decision_must_throw (self->decision, self->person);
  gboolean is_chosen = rps_decision_has_chosen (self->decision, self->person) &&
                       rps_decision_is_over (self->decision);
  g_autofree char *name = rps_group_caption_person (table, self->person);
  gboolean had_hand = self->sign == SIGN_HAND;

  self->sign = choose_sign (self, table);
  follow_guest (self, table);
  rps_widget_set_class (self, "unpicked", self->sign == SIGN_WAITING);
  rps_widget_set_class (self, "open", self->sign == SIGN_HAND);
  rps_widget_set_class (self, "shaking", self->sign == SIGN_FIST);
  rps_widget_set_class (self, "again", throws && self->sign == SIGN_HAND);
  rps_widget_set_class (self, "settled", !throws && !is_chosen && !is_in_order (self));
  rps_widget_set_class (self, "chosen", is_chosen);
  rps_widget_set_class (self, "loser", self->decision->goal == RPS_GOAL_LOSER);
  rps_speech_set_name (self, name);

  gtk_widget_set_visible (self->remove_button,
                          throws && rps_table_get_phase (RPS_TABLE (table)) == RPS_PHASE_PICKING);
  gtk_widget_queue_draw (self->picture);
  if (had_hand != (self->sign == SIGN_HAND))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
rps_card_update_pick (RpsCard *self, RpsDecisionTable *table)
{
  follow_guest (self, table);
  if (rps_table_get_seat (RPS_TABLE (table), self->person)->has_picked !=
          (self->sign == SIGN_PICKED) &&
      self->sign != SIGN_FIST)
    rps_card_update (self, table);
}
