#include "views/match/calendar-view.h"

#include <glib/gi18n.h>

#include "model/history/lookup.h"
#include "text/match/puzzle-words.h"
#include "text/words.h"
#include "widgets/controls/label.h"
#include "widgets/drawing/canvas.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

/* A week begins on Monday everywhere, as the puzzles get harder from there. */
#define N_WEEKDAYS 7
#define N_WEEKS 6
#define N_PLACES (N_WEEKS * N_WEEKDAYS)
#define A_MONDAY 20010101

typedef struct
{
  GtkWidget *button;
  GtkWidget *number;
  GtkWidget *score;
  GtkWidget *solving; /* a star and a number */
} Place;

struct _RpsCalendarView
{
  RpsView parent_instance;

  RpsLabel *month_label;
  GtkGrid *days;
  RpsLabel *streaks;

  Place places[N_PLACES];
  RpsDay month; /* its first day */
  RpsAchievements *achievements;

  RpsSession *session;
  RpsHistory *history;
};

G_DEFINE_FINAL_TYPE (RpsCalendarView, rps_calendar_view, RPS_TYPE_VIEW)

static RpsDay
get_first_of_month (RpsDay day)
{
  GDate date = rps_day_to_date (day);

  return rps_day_add (day, 1 - g_date_get_day (&date));
}

/* Each is 0 beyond the calendar's end. */
static RpsDay
get_month_beside (RpsCalendarView *self, gboolean is_next)
{
  RpsDay day = rps_day_add (self->month, is_next ? 31 : -1);

  return day != 0 ? get_first_of_month (day) : 0;
}

static int
find_place (RpsDay day)
{
  GDate first = rps_day_to_date (get_first_of_month (day));
  GDate date = rps_day_to_date (day);

  return (int) (g_date_get_weekday (&first) - G_DATE_MONDAY + g_date_get_day (&date) - 1);
}

static void
show_day (RpsCalendarView *self, const Place *place, RpsDay day, RpsDay today)
{
  const RpsEntry *entry = rps_achievements_get_try (self->achievements, day);
  const RpsMatch *match = entry != NULL ? entry->match : NULL;
  gboolean is_done = match != NULL && rps_match_is_over (match);
  guint solving = is_done ? rps_moment_get_solving (&(RpsMoment){ match, RPS_PUZZLE_ROUNDS }) : 0;
  GDate date = rps_day_to_date (day);
  g_autofree char *round = g_strdup_printf ("%u", solving);
  g_autofree char *number = g_strdup_printf ("%u", g_date_get_day (&date));
  g_autofree char *name = rps_words_day (day, today);
  g_autofree char *score =
      is_done ? g_strdup_printf ("%u", rps_match_get_tally (match).wins[RPS_SIDE_FIRST])
              : g_strdup (match != NULL ? "…" : "");
  g_autofree char *result = match != NULL ? rps_words_puzzle_result (match) : NULL;
  g_autofree char *about = rps_words_join (
      2, result, entry != NULL && !entry->is_first_try ? C_ ("title", "Practice") : NULL);

  gtk_label_set_text (GTK_LABEL (place->number), number);
  gtk_label_set_text (GTK_LABEL (place->score), score);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (place->solving)), round);
  gtk_widget_set_child_visible (place->solving, solving != 0);
  rps_widget_set_class (place->button, "solved", solving != 0);
  rps_widget_set_class (place->button, "counted", is_done && entry->is_first_try);
  rps_widget_set_class (place->button, "today", day == today);
  gtk_widget_set_tooltip_text (place->button, result != NULL ? about : NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (place->button), "u", day);
  gtk_widget_set_sensitive (place->button, day <= today);
  rps_speech_set_name (place->button, name);
  rps_speech_set_description (place->button, about);
}

static char *
word_streaks (RpsCalendarView *self, const RpsClock *clock)
{
  guint best = rps_achievements_get_best_streak (self->achievements);
  g_autofree char *now = rps_words_days_running (rps_achievements_get_streak (
      self->achievements, rps_clock_get_today (clock), rps_clock_get_seconds (clock)));
  /* Translators: %u is the most days running on which the puzzle was played. */
  g_autofree char *ever =
      g_strdup_printf (ngettext ("Best streak: %u day", "Best streak: %u days", best), best);

  return now != NULL ? g_strjoin (" · ", now, ever, NULL) : g_steal_pointer (&ever);
}

static void
refresh (RpsView *view)
{
  RpsCalendarView *self = RPS_CALENDAR_VIEW (view);
  const RpsClock *clock = rps_history_get_clock (self->history);
  RpsDay today = rps_clock_get_today (clock);
  RpsDay next = get_month_beside (self, TRUE);
  g_autofree char *month = rps_words_month (self->month);

  for (int i = 0; i < N_PLACES; i++)
    {
      RpsDay day = rps_day_add (self->month, i - find_place (self->month));
      gboolean is_of_month = day != 0 && get_first_of_month (day) == self->month;

      gtk_widget_set_visible (self->places[i].button, is_of_month);
      if (is_of_month)
        show_day (self, &self->places[i], day, today);
    }

  rps_label_set_text (self->month_label, month);
  rps_speech_set_name (self->days, month);
  rps_label_take_text (self->streaks, word_streaks (self, clock));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "calendar.previous",
                                 get_month_beside (self, FALSE) != 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "calendar.next", next != 0 && next <= today);
}

static void
on_achievements_read (gpointer self, gpointer achievements)
{
  rps_achievements_free (RPS_CALENDAR_VIEW (self)->achievements);
  RPS_CALENDAR_VIEW (self)->achievements = achievements;
  rps_view_refresh (self);
}

static const RpsSetup *
get_setup (RpsCalendarView *self)
{
  RpsMatchTable *match = rps_session_get_match (self->session);

  return match != NULL ? rps_match_table_get_setup (match) : NULL;
}

static void
load (RpsCalendarView *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)) && get_setup (self) != NULL)
    rps_look_up (self->history, &rps_lookup_achievements,
                 (RpsAbout){ .person = get_setup (self)->players[RPS_SIDE_FIRST] }, self,
                 on_achievements_read);
}

/* The focus rests on @day. */
static void
show_month_of (RpsCalendarView *self, RpsDay day)
{
  self->month = get_first_of_month (day);
  g_object_set (self, "resting-focus", self->places[find_place (day)].button, NULL);
  rps_view_refresh (self);
}

static void
enter (RpsView *view)
{
  RpsCalendarView *self = RPS_CALENDAR_VIEW (view);

  show_month_of (self, rps_setup_get_puzzle (get_setup (self)));
  rps_view_focus (self);
}

static void
activate_turn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpsCalendarView *self = RPS_CALENDAR_VIEW (widget);
  g_autofree char *month = NULL;

  show_month_of (self, get_month_beside (self, g_str_equal (action, "calendar.next")));
  month = rps_words_month (self->month);
  rps_speech_say (self, month);
}

static void
activate_open (GtkWidget *widget, const char *action, GVariant *day)
{
  RpsCalendarView *self = RPS_CALENDAR_VIEW (widget);
  RpsRequest request = { .roster = { 1, { get_setup (self)->players[RPS_SIDE_FIRST] } } };

  rps_session_start_puzzle (self->session, &request, g_variant_get_uint32 (day), RPS_IF_DONE_SHOW);
}

static Place
new_place (void)
{
  Place place = { NULL, gtk_label_new (""), gtk_label_new (""),
                  rps_box_new (GTK_ORIENTATION_HORIZONTAL, 0, rps_canvas_new_art ("star"),
                               gtk_label_new (""), NULL) };
  GtkWidget *card =
      rps_box_new (GTK_ORIENTATION_VERTICAL, 0, place.number, place.score, place.solving, NULL);

  g_object_set (place.number, "xalign", 0.0f, "css-classes", (const char *[]){ "small", NULL },
                NULL);
  g_object_set (place.solving, "halign", GTK_ALIGN_CENTER, "css-classes",
                (const char *[]){ "picture", "solving", NULL }, NULL);
  gtk_widget_add_css_class (place.score, "score");
  rps_speech_set_hidden (card, TRUE);
  place.button =
      g_object_new (GTK_TYPE_BUTTON, "child", card, "action-target",
                    g_variant_new_uint32 (A_MONDAY), "action-name", "calendar.open", NULL);

  return place;
}

static void
rps_calendar_view_finalize (GObject *object)
{
  rps_achievements_free (RPS_CALENDAR_VIEW (object)->achievements);

  G_OBJECT_CLASS (rps_calendar_view_parent_class)->finalize (object);
}

static void
rps_calendar_view_class_init (RpsCalendarViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_calendar_view_finalize;
  RPS_VIEW_CLASS (klass)->enter = enter;
  RPS_VIEW_CLASS (klass)->refresh = refresh;

  gtk_widget_class_install_action (widget_class, "calendar.previous", NULL, activate_turn);
  gtk_widget_class_install_action (widget_class, "calendar.next", NULL, activate_turn);
  gtk_widget_class_install_action (widget_class, "calendar.open", "u", activate_open);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/match/calendar-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsCalendarView, month_label);
  gtk_widget_class_bind_template_child (widget_class, RpsCalendarView, days);
  gtk_widget_class_bind_template_child (widget_class, RpsCalendarView, streaks);
}

static void
rps_calendar_view_init (RpsCalendarView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->month = A_MONDAY;
  self->achievements = rps_achievements_new ();

  for (int i = 0; i < N_WEEKDAYS; i++)
    {
      g_autofree char *weekday = rps_words_weekday (rps_day_add (A_MONDAY, i));
      GtkWidget *label = rps_wrapping_label_new (weekday, "small quiet", TRUE);

      rps_speech_set_hidden (label, TRUE);
      gtk_grid_attach (self->days, label, i, 0, 1, 1);
    }

  for (int i = 0; i < N_PLACES; i++)
    {
      self->places[i] = new_place ();
      gtk_grid_attach (self->days, self->places[i].button, i % N_WEEKDAYS, 1 + i / N_WEEKDAYS, 1,
                       1);
    }
}

GtkWidget *
rps_calendar_view_new (RpsSession *session, RpsHistory *history)
{
  RpsCalendarView *self = g_object_new (RPS_TYPE_CALENDAR_VIEW, NULL);

  self->session = session;
  self->history = history;
  rps_view_refresh_daily (self, rps_history_get_clock (history));
  g_signal_connect_after (self, "show", G_CALLBACK (load), NULL);
  g_signal_connect_object (history, "reloaded", G_CALLBACK (load), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
