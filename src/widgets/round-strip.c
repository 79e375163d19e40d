#include "widgets/round-strip.h"

#include <glib/gi18n.h>

#include "text/narration.h"
#include "widgets/art.h"
#include "widgets/drawing.h"
#include "widgets/speech.h"

#define MAX_ROUNDS 8

/* In heights of the strip. */
#define HAND_SIZE 0.82f
#define PAIR_WIDTH 2.1f

struct _RpsRoundStrip
{
  GtkWidget parent_instance;

  RpsRound rounds[MAX_ROUNDS]; /* newest first */
  guint n_rounds;
  RpsSide left;
};

G_DEFINE_FINAL_TYPE (RpsRoundStrip, rps_round_strip, GTK_TYPE_WIDGET)

/* Two hands that face each other across @x. The winner's is underlined. */
static void
draw_round (RpsRoundStrip *self, GtkSnapshot *snapshot, RpsRound round, float x)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float height = gtk_widget_get_height (widget);
  float size = roundf (HAND_SIZE * height);
  float line = roundf (height / 10);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      RpsHandIcon icon = { round.throws[side], side, side != self->left };
      GdkRGBA color = rps_color_player_fill (widget, side);
      float hand_x = x + (icon.mirrored ? size : -size) / 2;

      if (side == rps_round_get_winner (round))
        rps_draw_box (snapshot,
                      &GRAPHENE_RECT_INIT (hand_x - 0.45f * size, height - line, 0.9f * size, line),
                      line / 2, &color);
      rps_art_draw_hand_icon (snapshot, widget, icon, hand_x, size / 2, size);
    }
}

static void
rps_round_strip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsRoundStrip *self = RPS_ROUND_STRIP (widget);
  int width = gtk_widget_get_width (widget);
  float pitch = PAIR_WIDTH * gtk_widget_get_height (widget);

  /* In a short window, the style sheet leaves it no room. */
  guint n_shown = pitch > 0 ? MIN (self->n_rounds, (guint) (width / pitch)) : 0;

  for (guint i = 0; i < n_shown; i++)
    draw_round (self, snapshot, self->rounds[i],
                roundf (width / 2.0f + ((n_shown - 1) / 2.0f - i) * pitch));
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

      self->left = rps_setup_get_left (rps_match_get_setup (moment->match));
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
