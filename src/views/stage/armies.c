#include "views/stage/armies.h"

#include <glib/gi18n.h>

#include "model/play/turns.h"
#include "text/group/decision-words.h"
#include "widgets/compat.h"
#include "widgets/drawing/drawing.h"
#include "widgets/drawing/face.h"
#include "widgets/drawing/throng.h"
#include "widgets/speech.h"

#define MOST_WITH_CARDS 12

/* The faces run for the first part of this, and the hands clash in the rest. */
#define CHARGE_MS 1000
#define RUNNING 0.55f

/* In ems. */
#define TALLEST_FACE 4.0f
#define GAP 0.3f

/* In heights of an army. */
#define HEAD 0.27f
#define FOOT 0.15f

typedef struct
{
  RpsThrow throw;
  guint count;
  guint first; /* one of its people */
  graphene_rect_t box;
  RpsThrong throng;
} Army;

struct _RpsArmies
{
  GtkWidget parent_instance;

  RpsDecision decision;
  gboolean is_open;
  guint people[RPS_ROSTER_MOST]; /* who are shown */
  gboolean is_awaited[RPS_ROSTER_MOST];
  guint n_people;
  AdwAnimation *charge;
};

G_DEFINE_FINAL_TYPE (RpsArmies, rps_armies, GTK_TYPE_WIDGET)

static graphene_rect_t
get_ranks (graphene_rect_t box)
{
  return GRAPHENE_RECT_INIT (box.origin.x + box.size.width / 30, box.size.height * HEAD,
                             box.size.width * 14 / 15, box.size.height * (1 - HEAD - FOOT));
}

/* Fills @armies by throw. All have faces of one size, which is at most @size. */
static void
muster (RpsArmies *self, Army *armies, float size)
{
  float step = (float) gtk_widget_get_width (GTK_WIDGET (self)) / self->decision.n_throws;
  float gap = GAP * rps_drawing_get_em (self);

  for (guint i = self->n_people; i-- > 0;)
    {
      armies[self->decision.hands[self->people[i]].throw].count++;
      armies[self->decision.hands[self->people[i]].throw].first = self->people[i];
    }
  for (Army *army = armies; army < armies + self->decision.n_throws; army++)
    {
      army->throw = army - armies;
      army->box =
          GRAPHENE_RECT_INIT (roundf (rps_throw_get_place (army->throw) * step + gap / 2), 0,
                              roundf (step - gap), gtk_widget_get_height (GTK_WIDGET (self)));
      if (army->count > 0)
        size = rps_throng_make (army->count, get_ranks (army->box), 1, size).size.height;
    }
  for (Army *army = armies; army < armies + self->decision.n_throws; army++)
    army->throng = rps_throng_make (army->count, get_ranks (army->box), 1, size);
}

static void
write_line (RpsArmies *self,
            GtkSnapshot *snapshot,
            const char *text,
            graphene_rect_t box,
            GdkRGBA ink)
{
  g_autoptr (PangoLayout) layout = rps_drawing_layout_new (self, text, TRUE);
  float fitting =
      rps_drawing_get_em (self) * box.size.width * 0.92f / rps_drawing_get_text_width (layout);

  rps_drawing_set_text_size (layout, fminf (fitting, 0.6f * box.size.height));
  rps_draw_text (snapshot, layout, box.origin.x + box.size.width / 2,
                 box.origin.y + (box.size.height - rps_drawing_get_text_height (layout)) / 2, 0.5f,
                 &ink);
}

/* @clash goes from 0 to 1. The best hand strikes, and what has become of each army is told after.
 */
static void
draw_army (RpsArmies *self, GtkSnapshot *snapshot, const Army *army, float clash)
{
  const RpsDecision *decision = &self->decision;
  const RpsHand *best = rps_decision_get_best_hand (decision);
  graphene_rect_t box = army->box;
  float em = rps_drawing_get_em (self);
  int size = 4 * (int) (fminf (HEAD * box.size.height, box.size.width / 2) / 4.4f);
  graphene_point_t hand =
      GRAPHENE_POINT_INIT (box.origin.x + 0.32f * box.size.width, HEAD * box.size.height / 2);
  gboolean is_best =
      army->count > 0 && best != NULL &&
      rps_hand_get_score (best) == rps_hand_get_score (&decision->hands[army->first]);
  gboolean goes_on = army->count > 0 && (rps_decision_must_throw (decision, army->first) ||
                                         rps_decision_has_chosen (decision, army->first));
  float swing = sinf (G_PI * clash);
  GdkRGBA fill = rps_color_named (self, "panel_color");
  GdkRGBA gold = rps_color_named (self, "gold_color");
  g_autofree char *count = g_strdup_printf ("%u", army->count);
  g_autofree char *fate =
      army->count > 0 && clash > 0.5f ? rps_decision_words_fate (decision, army->first) : NULL;

  rps_draw_box (snapshot, &box, em, &fill);
  if (goes_on && fate != NULL)
    rps_draw_rim (snapshot, &box, em, em / 6, gold);
  if (is_best && swing > 0.01f)
    rps_art_draw_at (snapshot, "burst", hand.x + size * 0.45f, hand.y, size * swing);
  rps_art_draw_hand_icon (snapshot, GTK_WIDGET (self),
                          (RpsHandIcon){ army->throw, .is_faint = army->count == 0 },
                          hand.x + swing * size * (is_best ? 0.2f : -0.12f), hand.y, size);
  write_line (self, snapshot, count,
              GRAPHENE_RECT_INIT (box.origin.x + 0.6f * box.size.width, hand.y - size / 2.0f,
                                  0.36f * box.size.width, size),
              rps_color_ink (self, 1));
  if (fate != NULL)
    write_line (self, snapshot, fate,
                GRAPHENE_RECT_INIT (box.origin.x, (1 - FOOT) * box.size.height, box.size.width,
                                    FOOT * box.size.height),
                goes_on ? gold : rps_color_ink (self, 1));
}

static void
rps_armies_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsArmies *self = RPS_ARMIES (widget);
  graphene_rect_t room =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  float tallest = TALLEST_FACE * rps_drawing_get_em (self);
  RpsThrong throng = rps_throng_make (self->n_people, room, 1, tallest);
  float time = adw_animation_get_value (self->charge);
  double run = adw_easing_ease (ADW_EASE_OUT_CUBIC, fminf (time / RUNNING, 1));
  Army armies[RPS_MAX_THROWS] = { 0 };
  guint n_placed[RPS_MAX_THROWS] = { 0 };

  if (self->is_open)
    muster (self, armies, tallest);
  for (guint i = 0; self->is_open && i < self->decision.n_throws; i++)
    draw_army (self, snapshot, &armies[i], fmaxf (0, (time - RUNNING) / (1 - RUNNING)));

  for (guint i = 0; i < self->n_people; i++)
    {
      guint person = self->people[i];
      RpsThrow throw = self->decision.hands[person].throw;
      graphene_rect_t square = rps_throng_get_place (&throng, i);

      if (self->is_open)
        {
          graphene_point_t start = square.origin;

          square = rps_throng_get_place (&armies[throw].throng, n_placed[throw]++);
          square.origin.x = round (adw_lerp (start.x, square.origin.x, run));
          square.origin.y = round (adw_lerp (start.y, square.origin.y, run));
        }
      rps_face_draw_faint (widget, snapshot, &self->decision.roster.people[person],
                           !self->is_open && self->is_awaited[person], square);
    }
}

static void
rps_armies_class_init (RpsArmiesClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = rps_armies_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "armies");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_armies_init (RpsArmies *self)
{
  self->charge = rps_drawing_animation_new (self, CHARGE_MS, ADW_LINEAR);
}

/* Whoever throws at this screen needs their card, and so does an order once it has places. */
gboolean
rps_armies_show (RpsArmies *self, RpsDecisionTable *decider)
{
  RpsTable *table = RPS_TABLE (decider);
  const RpsDecision *decision = rps_decision_table_get_decision (decider);
  gboolean was_open = self->is_open;
  g_autofree char *spoken = NULL;
  gboolean is_wanted;

  self->decision = *decision;
  self->is_open = rps_table_get_phase (table) == RPS_PHASE_SHOWING && rps_table_shows_hands (table);
  self->n_people = 0;
  for (guint i = 0; i < decision->roster.len; i++)
    {
      self->is_awaited[i] = rps_table_get_seat (table, i)->is_awaited;
      if (self->is_open ? rps_decision_threw_last (decision, i)
                        : rps_decision_must_throw (decision, i))
        self->people[self->n_people++] = i;
    }

  is_wanted = self->n_people > MOST_WITH_CARDS && rps_turns_has_guests (table) &&
              (self->is_open ? decision->n_contests == 1
                             : rps_turns_get_turn (table) == RPS_NO_SEAT &&
                                   (decision->goal != RPS_GOAL_ORDER || decision->n_rounds == 0));
  gtk_widget_set_visible (GTK_WIDGET (self), is_wanted);
  if (!is_wanted)
    return FALSE;

  spoken = self->is_open ? rps_decision_words_hands (decision) : NULL;
  rps_speech_set_name (self, spoken != NULL ? spoken : _ ("Players"));
  if (self->is_open && !was_open)
    rps_compat_play (self->charge);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  return TRUE;
}
