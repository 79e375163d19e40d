#include "views/start/ladder-view.h"

#include <glib/gi18n.h>

#include "model/history/lookup.h"
#include "model/request.h"
#include "text/match/characters.h"
#include "text/match/narration.h"
#include "text/words.h"
#include "widgets/controls/label.h"
#include "widgets/drawing/canvas.h"
#include "widgets/drawing/drawing.h"
#include "widgets/drawing/face.h"
#include "widgets/layout/column.h"
#include "widgets/match/stars.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* The path winds up through the rungs and the two crowns, which are its stops. */
#define N_COLUMNS 4
#define N_STOPS (RPS_N_OPPONENT_KINDS - RPS_LADDER_FOOT + 2)

/* In ems. */
#define DOT 0.42
#define DOT_PITCH 0.85
#define CORNER 1.2f

typedef struct
{
  const RpsOpponentKind *kind; /* NULL for a crown */
  RpsCrown crown;
  GtkWidget *cell;
  GtkWidget *picture;
} Stop;

struct _RpsLadderView
{
  RpsView parent_instance;

  RpsLabel *goal;
  GtkOverlay *map;
  GtkWidget *backdrop;
  GtkGrid *rungs;
  GtkBox *warm_ups;

  Stop stops[N_STOPS];
  GtkWidget *buttons[RPS_N_OPPONENT_KINDS];
  RpsStars *stars[RPS_N_OPPONENT_KINDS];
  RpsFace *climber; /* the person, who stands at their place */

  RpsPlayer person;
  RpsLadder ladder;

  GSettings *settings;
  RpsHistory *history;
};

G_DEFINE_FINAL_TYPE (RpsLadderView, rps_ladder_view, RPS_TYPE_VIEW)

/* With both crowns, it is the last stop. */
static const Stop *
find_place (RpsLadderView *self)
{
  const RpsOpponentKind *place = rps_ladder_get_place (&self->ladder);
  const Stop *stop = self->stops;

  while (stop < self->stops + N_STOPS - 1 && (place == NULL || stop->kind != place))
    stop++;

  return stop;
}

static graphene_rect_t
locate (RpsLadderView *self, GtkWidget *widget)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, self->backdrop, &bounds) ? bounds
                                                                     : *graphene_rect_zero ();
}

/* At the end of a row it swings out, round the names. */
static void
trace_way (RpsLadderView *self, cairo_t *cr, const Stop *stop)
{
  graphene_rect_t from = locate (self, stop[-1].picture);
  graphene_rect_t to = locate (self, stop->picture);
  double width = gtk_widget_get_width (self->backdrop);
  graphene_point_t start, end;
  double edge;

  graphene_rect_get_center (&from, &start);
  graphene_rect_get_center (&to, &end);
  edge = end.x < width / 2 ? -end.x / 6 : width + (width - end.x) / 6;

  cairo_move_to (cr, start.x, start.y);
  if ((stop - self->stops) % N_COLUMNS == 0)
    cairo_curve_to (cr, edge, start.y, edge, end.y, end.x, end.y);
  else
    cairo_line_to (cr, end.x, end.y);
}

/* A meadow, a sky, and the masters' night. The way that has been come is golden. */
static void
on_draw (RpsLadderView *self, GtkSnapshot *snapshot)
{
  graphene_rect_t all = locate (self, self->backdrop);
  graphene_rect_t top = locate (self, self->stops[N_STOPS - 1].cell);
  float em = rps_drawing_get_em (self);
  float dusk = (top.origin.y + top.size.height) / all.size.height;
  const GskColorStop colors[] = {
    { dusk, rps_color_named (self, "night_color") },
    { dusk + em / all.size.height, rps_color_named (self, "sky_color") },
    { 1, rps_color_named (self, "meadow_color") },
  };
  GskRoundedRect outline;
  cairo_t *cr;

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&outline, &all, CORNER * em));
  gtk_snapshot_append_linear_gradient (snapshot, &all, &all.origin,
                                       &GRAPHENE_POINT_INIT (0, all.size.height), colors,
                                       G_N_ELEMENTS (colors));
  gtk_snapshot_pop (snapshot);

  cr = gtk_snapshot_append_cairo (snapshot, &all);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (cr, (double[]){ 0, DOT_PITCH * em }, 2, 0);
  for (const Stop *stop = self->stops + 1; stop < self->stops + N_STOPS; stop++)
    {
      gboolean is_behind = stop <= find_place (self);
      GdkRGBA color = rps_color_named (self, is_behind ? "trodden_color" : "untrodden_color");

      trace_way (self, cr, stop);
      gdk_cairo_set_source_rgba (cr, &color);
      cairo_set_line_width (cr, (is_behind ? 1.4 : 0.8) * DOT * em);
      cairo_stroke (cr);
    }
  cairo_destroy (cr);
}

static void
show_crown (RpsLadderView *self, const Stop *stop)
{
  RpsProgress progress = rps_ladder_get_progress (&self->ladder, stop->crown);
  /* Translators: how many opponents have given the stars that a crown needs, and how many must. */
  g_autofree char *count =
      g_strdup_printf (C_ ("ladder", "%u of %u"), progress.n_done, progress.n_guards);
  const char *about = rps_narrate_crown (stop->crown, progress.lowest == NULL);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (stop->cell)), count);
  rps_widget_set_class (stop->cell, "won", progress.lowest == NULL);
  gtk_widget_set_tooltip_text (stop->cell, about);
  rps_speech_set_name (stop->cell, about);
}

static void
refresh (RpsView *view)
{
  RpsLadderView *self = RPS_LADDER_VIEW (view);
  const Stop *place = find_place (self);
  GtkWidget *holder = gtk_widget_get_parent (GTK_WIDGET (self->climber));

  for (guint i = 0; i < RPS_N_OPPONENT_KINDS; i++)
    {
      g_autofree char *description =
          rps_narrate_opponent (rps_opponent_kind_at (i), self->ladder.stars[i]);

      rps_stars_set_count (self->stars[i], self->ladder.stars[i]);
      rps_speech_set_description (self->buttons[i], description);
      rps_widget_set_class (self->buttons[i], "place", self->buttons[i] == place->cell);
    }

  for (const Stop *stop = self->stops; stop < self->stops + N_STOPS; stop++)
    if (stop->kind == NULL)
      show_crown (self, stop);

  g_object_ref (self->climber);
  gtk_overlay_remove_overlay (GTK_OVERLAY (holder), GTK_WIDGET (self->climber));
  gtk_overlay_add_overlay (GTK_OVERLAY (place->picture), GTK_WIDGET (self->climber));
  g_object_unref (self->climber);

  rps_face_set_player (self->climber, &self->person);
  rps_label_set_text (self->goal, rps_narrate_crown (place->crown, place->kind == NULL));
  gtk_widget_queue_draw (self->backdrop);
}

static void
on_achievements_read (gpointer self, gpointer answer)
{
  g_autoptr (RpsAchievements) achievements = answer;

  RPS_LADDER_VIEW (self)->ladder = achievements->ladder;
  rps_view_refresh (self);
}

static void
load (RpsLadderView *self)
{
  RpsRequest request = { RPS_COMPANY_COMPUTER };

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  rps_request_fill_in (&request, self->settings);
  self->person = request.roster.people[RPS_SIDE_FIRST];
  rps_look_up (self->history, &rps_lookup_achievements, (RpsAbout){ .person = self->person }, self,
               on_achievements_read);
}

static void
enter (RpsView *view)
{
  RpsLadderView *self = RPS_LADDER_VIEW (view);

  g_object_set (
      self, "resting-focus",
      self->buttons[rps_opponent_kind_get_index (rps_settings_get_opponent (self->settings))],
      NULL);
  rps_view_focus (self);
}

static void
activate_choose (GtkWidget *widget, const char *action, GVariant *index)
{
  rps_settings_set_opponent (RPS_LADDER_VIEW (widget)->settings,
                             rps_opponent_kind_at (g_variant_get_uint32 (index)));
  gtk_widget_activate_action (widget, "win.new-match", NULL);
}

static GtkWidget *
new_picture (GtkWidget *child)
{
  return g_object_new (GTK_TYPE_OVERLAY, "child", child, "halign", GTK_ALIGN_CENTER, "valign",
                       GTK_ALIGN_CENTER, "css-name", "stop", "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

/* A rung has its name under its face, and a warm-up beside it. */
static Stop
new_opponent (RpsLadderView *self, guint index)
{
  RpsPlayer opponent = rps_player_opponent (rps_opponent_kind_at (index));
  const char *name = rps_character_get_name (opponent.opponent);
  Stop stop = { opponent.opponent, rps_ladder_get_crown (opponent.opponent),
                .picture = new_picture (rps_face_new (&opponent)) };
  GtkWidget *stars =
      g_object_new (RPS_TYPE_STARS, "visible", rps_opponent_kind_is_beatable (stop.kind), NULL);
  GtkWidget *lines = rps_box_new (GTK_ORIENTATION_VERTICAL, 0, stars,
                                  rps_wrapping_label_new (name, "small", TRUE), NULL);
  GtkWidget *card =
      rps_box_new (index < RPS_LADDER_FOOT ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL,
                   0, stop.picture, g_object_new (RPS_TYPE_COLUMN, "child", lines, NULL), NULL);

  stop.cell = g_object_new (GTK_TYPE_BUTTON, "child", card, "has-frame", FALSE, "tooltip-text",
                            rps_character_get_about (stop.kind), "action-target",
                            g_variant_new_uint32 (index), "action-name", "ladder.choose", NULL);
  gtk_widget_set_valign (lines, GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (lines, TRUE);
  rps_speech_set_hidden (card, TRUE);
  rps_speech_set_name (stop.cell, name);
  self->buttons[index] = stop.cell;
  self->stars[index] = RPS_STARS (stars);

  return stop;
}

static Stop
new_crown (RpsCrown crown)
{
  Stop stop = { NULL, crown,
                g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL),
                new_picture (
                    rps_canvas_new_art (crown == RPS_CROWN_GRAND ? "grand-crown" : "crown")) };

  gtk_widget_add_css_class (stop.cell, "crown");
  gtk_box_append (GTK_BOX (stop.cell), stop.picture);
  gtk_box_append (GTK_BOX (stop.cell), rps_wrapping_label_new ("", "small", TRUE));

  return stop;
}

static void
rps_ladder_view_class_init (RpsLadderViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_install_action (widget_class, "ladder.choose", "u", activate_choose);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/start/ladder-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsLadderView, goal);
  gtk_widget_class_bind_template_child (widget_class, RpsLadderView, map);
  gtk_widget_class_bind_template_child (widget_class, RpsLadderView, backdrop);
  gtk_widget_class_bind_template_child (widget_class, RpsLadderView, rungs);
  gtk_widget_class_bind_template_child (widget_class, RpsLadderView, warm_ups);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
}

static void
rps_ladder_view_init (RpsLadderView *self)
{
  int n_stops = 0;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_overlay_set_measure_overlay (self->map, GTK_WIDGET (self->rungs), TRUE);
  rps_speech_set_hidden (self->backdrop, TRUE);

  for (guint i = 0; i < RPS_LADDER_FOOT; i++)
    gtk_box_append (self->warm_ups, new_opponent (self, i).cell);

  for (RpsCrown crown = RPS_CROWN_FIRST; crown <= RPS_CROWN_GRAND; crown++)
    {
      for (guint i = RPS_LADDER_FOOT; i < RPS_N_OPPONENT_KINDS; i++)
        if (rps_ladder_get_crown (rps_opponent_kind_at (i)) == crown)
          self->stops[n_stops++] = new_opponent (self, i);
      self->stops[n_stops++] = new_crown (crown);
    }

  for (int i = 0; i < N_STOPS; i++)
    {
      int row = i / N_COLUMNS;

      gtk_grid_attach (self->rungs, self->stops[i].cell,
                       row % 2 == 0 ? i % N_COLUMNS : N_COLUMNS - 1 - i % N_COLUMNS, -row, 1, 1);
      rps_widget_set_class (self->stops[i].cell, "master", self->stops[i].crown == RPS_CROWN_GRAND);
    }

  self->climber = g_object_new (RPS_TYPE_FACE, NULL);
  g_object_set (self->climber, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->climber), "climber");
  gtk_overlay_add_overlay (GTK_OVERLAY (self->stops[0].picture), GTK_WIDGET (self->climber));
}

GtkWidget *
rps_ladder_view_new (GSettings *settings, RpsHistory *history)
{
  RpsLadderView *self = g_object_new (RPS_TYPE_LADDER_VIEW, NULL);

  self->settings = settings;
  self->history = history;
  g_signal_connect_after (self, "show", G_CALLBACK (load), NULL);
  g_signal_connect_object (history, "reloaded", G_CALLBACK (load), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
