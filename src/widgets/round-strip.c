#include "widgets/round-strip.h"

#include <glib/gi18n.h>

#include "text/narration.h"
#include "widgets/art.h"
#include "widgets/drawing.h"
#include "widgets/speech.h"

#define MAX_ROUNDS 8
#define HAND_SIZE 24
#define PAIR_WIDTH (2 * HAND_SIZE + 16.0f)

struct _RpsRoundStrip
{
  GtkWidget parent_instance;

  RpsRound rounds[MAX_ROUNDS]; /* newest first */
  guint n_rounds;
};

G_DEFINE_FINAL_TYPE (RpsRoundStrip, rps_round_strip, GTK_TYPE_WIDGET)

/* Two hands that face each other across @x. The winner's is underlined. */
static void
draw_round (GtkWidget *widget, GtkSnapshot *snapshot, RpsRound round, float x)
{
  float y = gtk_widget_get_height (widget) / 2.0f;
  GdkRGBA ground = rps_color_ink (widget, 0.07f);

  rps_draw_box (snapshot, &GRAPHENE_RECT_INIT (x - PAIR_WIDTH / 2 + 3, 0, PAIR_WIDTH - 6, 2 * y), 8,
                &ground);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      GdkRGBA color = rps_color_player_fill (widget, side);
      float hand_x = x + (side - 0.5f) * (HAND_SIZE + 2);

      if (side == rps_round_get_winner (round))
        rps_draw_box (snapshot, &GRAPHENE_RECT_INIT (hand_x - 9, y + 9, 18, 3), 1.5f, &color);
      rps_art_draw_hand_icon (snapshot, widget, round.throws[side], side, hand_x, y - 2, HAND_SIZE);
    }
}

static void
rps_round_strip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsRoundStrip *self = RPS_ROUND_STRIP (widget);
  int width = gtk_widget_get_width (widget);
  guint n_shown = MIN (self->n_rounds, (guint) (width / PAIR_WIDTH));

  /* In a short window, the style sheet leaves it no room. */
  if (gtk_widget_get_height (widget) < HAND_SIZE)
    return;

  for (guint i = 0; i < n_shown; i++)
    draw_round (widget, snapshot, self->rounds[i],
                roundf (width / 2.0f + ((n_shown - 1) / 2.0f - i) * PAIR_WIDTH));
}

static void
rps_round_strip_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  RpsRoundStrip *self = RPS_ROUND_STRIP (object);
  const RpsMoment *moment = g_value_get_pointer (value);
  g_autoptr (GString) spoken = g_string_new (_ ("The last rounds, newest first"));

  self->n_rounds = moment != NULL ? MIN (moment->n_rounds, MAX_ROUNDS) : 0;
  for (guint i = 0; i < self->n_rounds; i++)
    {
      g_autofree char *throws = NULL;

      self->rounds[i] = rps_match_get_round (moment->match, moment->n_rounds - 1 - i);
      throws = rps_narrate_throws (rps_match_get_setup (moment->match), self->rounds[i]);
      g_string_append_printf (spoken, "\n%s", throws);
    }

  rps_speech_set_name (self, spoken->str);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_rounds > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
rps_round_strip_class_init (RpsRoundStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = rps_round_strip_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_pointer ("moment", NULL, NULL, G_PARAM_WRITABLE));
  widget_class->snapshot = rps_round_strip_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_round_strip_init (RpsRoundStrip *self)
{
}
