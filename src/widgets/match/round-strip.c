#include "widgets/match/round-strip.h"

#include <glib/gi18n.h>

#include "text/match/narration.h"
#include "widgets/drawing/art.h"
#include "widgets/drawing/drawing.h"
#include "widgets/speech.h"

#define MAX_ROUNDS 8

/* In heights of the strip. */
#define HAND_SIZE 0.82f
#define PAIR_WIDTH 2.1f

/* Two hands that face each other across @x. The winner's is underlined. */
static void
draw_round (GtkWidget *canvas, GtkSnapshot *snapshot, RpsRound round, RpsSide left, float x)
{
  float height = gtk_widget_get_height (canvas);
  float size = roundf (HAND_SIZE * height);
  float line = roundf (height / 10);

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    {
      RpsHandIcon icon = { round.throws[side], side, side != left };
      GdkRGBA color = rps_color_player_fill (canvas, side);
      float hand_x = x + (icon.mirrored ? size : -size) / 2;

      if (side == rps_round_get_winner (round))
        rps_draw_box (snapshot,
                      &GRAPHENE_RECT_INIT (hand_x - 0.45f * size, height - line, 0.9f * size, line),
                      line / 2, &color);
      rps_art_draw_hand_icon (snapshot, canvas, icon, hand_x, size / 2, size);
    }
}

void
rps_round_strip_draw (GtkWidget *canvas, GtkSnapshot *snapshot, const RpsMoment *moment)
{
  RpsSide left = rps_setup_get_left (rps_match_get_setup (moment->match));
  int width = gtk_widget_get_width (canvas);
  float pitch = PAIR_WIDTH * gtk_widget_get_height (canvas);

  /* In a short window, the style sheet leaves it no room. */
  guint n_shown = pitch > 0 ? MIN (MIN (moment->n_rounds, MAX_ROUNDS), (guint) (width / pitch)) : 0;

  for (guint i = 0; i < n_shown; i++)
    draw_round (canvas, snapshot, rps_match_get_round (moment->match, moment->n_rounds - 1 - i),
                left, roundf (width / 2.0f + ((n_shown - 1) / 2.0f - i) * pitch));
}

void
rps_round_strip_update (GtkWidget *canvas, const RpsMoment *moment)
{
  g_autoptr (GString) spoken = g_string_new (_ ("The last rounds, newest first"));

  for (guint i = 0; i < MIN (moment->n_rounds, MAX_ROUNDS); i++)
    {
      g_autofree char *throws =
          rps_narrate_throws (rps_match_get_setup (moment->match),
                              rps_match_get_round (moment->match, moment->n_rounds - 1 - i));

      g_string_append_printf (spoken, "\n%s", throws);
    }

  rps_speech_set_name (canvas, spoken->str);
  gtk_widget_set_visible (canvas, moment->n_rounds > 0);
  gtk_widget_queue_draw (canvas);
}
