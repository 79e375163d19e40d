#include "views/stage/leaders.h"

#include "text/group/rumble-words.h"
#include "text/group/tournament-words.h"
#include "text/shorten.h"
#include "widgets/compat.h"
#include "widgets/drawing/drawing.h"
#include "widgets/drawing/face.h"
#include "widgets/speech.h"

#define MOST_ROWS 8
#define SLIDE_MS 500
#define HOT_STREAK 3

/* In ems. */
#define LEAST_ROW 1.9f
#define TALLEST_ROW 3.4f

typedef struct
{
  int id;
  guint points;
  int climb;
  gboolean is_hot;
  gboolean has_won;
  gboolean is_resting;
  guint row_before; /* MOST_ROWS if it was out of sight */
} Row;

struct _RpsLeaders
{
  GtkWidget parent_instance;

  RpsPlayer people[MOST_ROWS];
  Row rows[MOST_ROWS];
  guint n_rows;
  guint n_marked; /* who would reach the final */
  AdwAnimation *slide;
};

G_DEFINE_FINAL_TYPE (RpsLeaders, rps_leaders, GTK_TYPE_WIDGET)

/* Draws @text so that it ends at *@right, and moves that on. */
static void
write_from_right (RpsLeaders *self,
                  GtkSnapshot *snapshot,
                  const char *text,
                  float size,
                  float *right,
                  GdkRGBA ink)
{
  g_autoptr (PangoLayout) layout = rps_drawing_layout_new (self, text, TRUE);

  rps_drawing_set_text_size (layout, size);
  rps_draw_text (snapshot, layout, *right, -rps_drawing_get_text_height (layout) / 2.0f, 1, &ink);
  *right -= rps_drawing_get_text_width (layout) + size / 3;
}

/* The origin is at the middle of the row's left edge. */
static void
draw_row (RpsLeaders *self, GtkSnapshot *snapshot, guint index, float height)
{
  const Row *row = &self->rows[index];
  float em = rps_drawing_get_em (self);
  float size = CLAMP (floorf (0.52f * height), em, 1.5f * em);
  float face = 4 * floorf (height / 5);
  graphene_rect_t pill =
      GRAPHENE_RECT_INIT (0, -height / 2, gtk_widget_get_width (GTK_WIDGET (self)), height);
  float right = pill.size.width - height / 3;
  GdkRGBA fill = rps_color_named (self, "panel_color");
  GdkRGBA ink = rps_color_ink (self, row->is_resting ? RPS_INK_QUIET : 1);
  g_autofree char *points = g_strdup_printf ("%u", row->points);
  g_autofree char *climb = g_strdup_printf ("▲%d", row->climb);
  g_autoptr (PangoLayout) name = rps_drawing_layout_new (self, "", TRUE);

  rps_draw_box (snapshot, &pill, height / 2, &fill);
  if (index < self->n_marked)
    rps_draw_rim (snapshot, &pill, height / 2, em / 8, rps_color_named (self, "gold_color"));
  rps_face_draw (GTK_WIDGET (self), snapshot, &self->people[index], RPS_PART_WAITING,
                 GRAPHENE_RECT_INIT (roundf (height / 8), -face / 2, face, face));

  write_from_right (self, snapshot, points, size, &right, ink);
  if (row->climb > 0)
    write_from_right (self, snapshot, climb, em, &right, rps_color_named (self, "success_color"));
  else if (row->has_won || row->is_hot)
    {
      rps_art_draw_at (snapshot, row->has_won ? "crown" : "flame", right - size / 2, 0,
                       1.1f * size);
      right -= 1.2f * size;
    }

  rps_drawing_set_text_size (name, size);
  rps_shorten_to_fit (name, self->people, self->n_rows, index, (int) (right - 1.1f * height));
  rps_draw_text (snapshot, name, 1.1f * height, -rps_drawing_get_text_height (name) / 2.0f, 0,
                 &ink);
}

static void
rps_leaders_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsLeaders *self = RPS_LEADERS (widget);
  float em = rps_drawing_get_em (self);
  guint n_shown = MIN (self->n_rows, (guint) (gtk_widget_get_height (widget) / (LEAST_ROW * em)));
  float step =
      floorf (fminf ((float) gtk_widget_get_height (widget) / MAX (n_shown, 1), TALLEST_ROW * em));
  float time = adw_animation_get_value (self->slide);

  for (guint i = n_shown; i-- > 0;)
    {
      float place = time * i + (1 - time) * MIN (self->rows[i].row_before, n_shown);

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, roundf ((place + 0.5f) * step)));
      draw_row (self, snapshot, i, 2 * floorf (0.44f * step));
      gtk_snapshot_restore (snapshot);
    }
}

static void
rps_leaders_class_init (RpsLeadersClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = rps_leaders_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "leaders");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_leaders_init (RpsLeaders *self)
{
  self->slide = rps_drawing_animation_new (self, SLIDE_MS, ADW_EASE_IN_OUT_CUBIC);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

/* Both return how many @rows they have filled. */
static guint
list_rumblers (RpsLeaders *self, const RpsRumbleGame *game, Row *rows)
{
  const RpsRumble *rules = &game->rules;
  g_autofree char *spoken = rps_rumble_words_leaders (game, MOST_ROWS);
  gboolean is_between = !rps_rumble_is_in_bout (rules) && !rps_rumble_is_final (rules);

  for (guint i = 0; i < MIN (rules->n_placed, MOST_ROWS); i++)
    {
      const RpsRumbler *rumbler = &rules->rumblers[rules->order[i]];

      self->people[i] = *rps_rumble_game_get_player (game, rules->order[i]);
      rows[i] = (Row){ rules->order[i],
                       rumbler->points,
                       is_between ? rps_rumble_get_climb (rules, rules->order[i]) : 0,
                       rumbler->streak >= HOT_STREAK,
                       rules->order[i] == rules->winner,
                       rumbler->state != RPS_RUMBLER_PLAYS };
    }
  self->n_marked = rps_rumble_is_over (rules) ? 1 : rows[0].points > 0 ? RPS_N_SIDES : 0;
  rps_speech_set_name (self, spoken);

  return MIN (rules->n_placed, MOST_ROWS);
}

static guint
list_entrants (RpsLeaders *self, const RpsTournament *league, Row *rows)
{
  g_autofree char *spoken = rps_words_table (league);
  RpsStanding standings[RPS_LEAGUE_MOST];

  G_STATIC_ASSERT (RPS_LEAGUE_MOST <= MOST_ROWS);
  rps_tournament_rank (league, standings);
  for (guint i = 0; i < league->roster.len; i++)
    {
      self->people[i] = league->roster.people[standings[i].entrant];
      rows[i] =
          (Row){ standings[i].entrant, standings[i].n_won, .is_resting = standings[i].has_left };
    }
  self->n_marked = 0;
  rps_speech_set_name (self, spoken);

  return league->roster.len;
}

void
rps_leaders_show (RpsLeaders *self, RpsSession *session)
{
  const RpsTournament *tournament = rps_session_get_shown_tournament (session);
  RpsPlayer people[MOST_ROWS];
  Row rows[MOST_ROWS] = { 0 };
  gboolean has_moved = FALSE;
  gboolean is_renamed = FALSE;
  guint n_rows = 0;

  memcpy (people, self->people, sizeof people);
  if (rps_session_get_rumble (session) != NULL)
    n_rows = list_rumblers (self, rps_session_get_rumble (session), rows);
  else if (tournament != NULL && tournament->system == RPS_SYSTEM_LEAGUE)
    n_rows = list_entrants (self, tournament, rows);

  for (guint i = 0; i < n_rows; i++)
    has_moved |= i >= self->n_rows || rows[i].id != self->rows[i].id;
  for (guint i = 0; i < n_rows; i++)
    {
      rows[i].row_before = has_moved ? MOST_ROWS : self->rows[i].row_before;
      for (guint before = 0; before < self->n_rows && has_moved; before++)
        if (self->rows[before].id == rows[i].id)
          rows[i].row_before = before;
    }

  /* Picks come many to a second, and change nothing here. */
  for (guint i = 0; i < n_rows; i++)
    is_renamed |= !g_str_equal (people[i].name, self->people[i].name) ||
                  people[i].face != self->people[i].face;
  if (is_renamed || memcmp (rows, self->rows, sizeof rows) != 0)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  memcpy (self->rows, rows, sizeof rows);
  self->n_rows = n_rows;
  gtk_widget_set_visible (GTK_WIDGET (self), n_rows > 0);
  if (has_moved)
    rps_compat_play (self->slide);
}
