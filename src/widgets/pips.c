#include "widgets/pips.h"

#include "widgets/compat.h"
#include "widgets/drawing.h"

#define POP_MS 420

/* Shares of the room for one pip. */
#define RADIUS 0.4f
#define RIM 0.09f

#define SHARE_OF_WIDTH 0.47f /* for each player */

struct _RpsPips
{
  GtkWidget parent_instance;

  guint n_needed;
  RpsTally tally;
  RpsSide left;
  RpsSide scorer;
  AdwAnimation *pop;
};

G_DEFINE_FINAL_TYPE (RpsPips, rps_pips, GTK_TYPE_WIDGET)

static void
draw_pip (RpsPips *self, GtkSnapshot *snapshot, RpsSide side, guint index, float pitch)
{
  const float radius = RADIUS * pitch;
  const float rim = fmaxf (1, RIM * pitch);
  const GdkRGBA color = rps_color_player_fill (self, side);
  gboolean is_newest = side == self->scorer && index + 1 == self->tally.wins[side];
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (
      &outline, &GRAPHENE_RECT_INIT (-radius, -radius, 2 * radius, 2 * radius), radius);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ rim, rim, rim, rim },
                              (GdkRGBA[]){ color, color, color, color });
  if (index < self->tally.wins[side])
    rps_draw_disc (snapshot, 0, 0, radius * (is_newest ? adw_animation_get_value (self->pop) : 1),
                   &color);
}

/* They fill from each player's edge. A long match has smaller pips, in several rows. */
static void
rps_pips_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsPips *self = RPS_PIPS (widget);
  float width = gtk_widget_get_width (widget);
  float height = gtk_widget_get_height (widget);
  guint n_rows =
      fmaxf (1, roundf (sqrtf (self->n_needed * height / (SHARE_OF_WIDTH * MAX (1, width)))));
  guint n_columns = (self->n_needed + n_rows - 1) / n_rows;
  float pitch = fminf (height / n_rows, SHARE_OF_WIDTH * width / MAX (1, n_columns));

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    for (guint i = 0; i < self->n_needed; i++)
      {
        guint row = i / n_columns;
        float x = (i % n_columns + 0.5f) * pitch;

        gtk_snapshot_save (snapshot);
        gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (side == self->left ? x : width - x,
                                                                (row + 0.5f) * pitch));
        draw_pip (self, snapshot, side, i, pitch);
        gtk_snapshot_restore (snapshot);
      }
}

static void
rps_pips_class_init (RpsPipsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = rps_pips_snapshot;

  gtk_widget_class_set_css_name (widget_class, "pips");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_pips_init (RpsPips *self)
{
  self->pop = rps_drawing_animation_new (self, POP_MS, ADW_EASE_OUT_BACK);
  gtk_widget_add_css_class (GTK_WIDGET (self), "picture");
}

void
rps_pips_set_moment (RpsPips *self, const RpsMoment *moment, gboolean is_new)
{
  const RpsSetup *setup = rps_match_get_setup (moment->match);

  self->n_needed = rps_mode_get_wins_needed (setup->mode, setup->length);
  self->tally = rps_match_get_tally_after (moment->match, moment->n_rounds);
  self->left = rps_setup_get_left (setup);
  self->scorer = is_new ? rps_moment_get_scorer (moment) : RPS_SIDE_NEITHER;

  if (is_new)
    rps_compat_play (self->pop);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
