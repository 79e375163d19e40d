#include "views/side-games/race-view.h"

#include <glib/gi18n.h>

#include "text/narration.h"
#include "text/words.h"
#include "views/name-row.h"
#include "views/side-games/side-game.h"
#include "widgets/number-row.h"
#include "widgets/ship-row.h"
#include "widgets/sky.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define MS_PER_TURN 500
#define LONGEST_MS 6000

struct _RpsRaceView
{
  AdwBin parent_instance;

  RpsSideGame *show;
  RpsSky *sky;
  RpsNumberRow *distance_row;
  AdwEntryRow *first_name;
  AdwEntryRow *second_name;
  GtkLabel *message;
  RpsShipRow *first_row;
  RpsShipRow *second_row;

  GRand *rand;
  RpsRace *race;
  guint distance;
  guint turn;     /* the last that was told */
  RpsSetup ships; /* only its players */
};

G_DEFINE_FINAL_TYPE (RpsRaceView, rps_race_view, ADW_TYPE_BIN)

static RpsPlayer
get_ship (AdwEntryRow *row, const char *usual_name)
{
  g_autofree char *name = rps_name_clean (gtk_editable_get_text (GTK_EDITABLE (row)));

  return rps_player_person (*name != '\0' ? name : usual_name, 0);
}

static void
tell (RpsRaceView *self, const char *message)
{
  rps_label_set_or_hide (self->message, message);
  rps_speech_say (self, message);
}

static void
on_name_cut (RpsRaceView *self)
{
  g_autofree char *message = rps_words_name_cut ();

  tell (self, message);
}

static void
on_again (RpsRaceView *self)
{
  rps_sky_name_ships (self->sky, NULL);
  rps_sky_show (self->sky, self->race, RPS_RACE_USUAL, 0);
  rps_side_game_say (
      self->show, NULL,
      _ ("On each turn, both ships get a boost from 0 to 10. The first to reach the star wins."));
}

static void
on_go (RpsRaceView *self)
{
  RpsPlayer *ships = self->ships.players;

  ships[RPS_SIDE_FIRST] = get_ship (self->first_name, _ ("Rocket"));
  ships[RPS_SIDE_SECOND] = get_ship (self->second_name, _ ("Saucer"));
  if (rps_player_equal (&ships[RPS_SIDE_FIRST], &ships[RPS_SIDE_SECOND]))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->second_name));
      tell (self, _ ("Both ships have the same name. Change one of them."));
      return;
    }

  tell (self, NULL);
  if (!rps_number_row_commit (self->distance_row))
    return;

  self->distance = rps_number_row_get_value (self->distance_row);
  self->turn = 0;
  rps_sky_name_ships (self->sky, ships);
  rps_race_run (self->race, self->distance, self->rand);
  rps_side_game_play (self->show,
                      MIN (rps_race_get_n_turns (self->race) * MS_PER_TURN, LONGEST_MS));
}

static void
on_entered (RpsRaceView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->show), "show.go", NULL);
}

static void
show_turn (RpsRaceView *self)
{
  const RpsPlayer *ships = self->ships.players;
  /* Translators: the turn’s number, then the distance to the star. */
  g_autofree char *headline =
      g_strdup_printf (_ ("Turn %u · The star is at %u"), self->turn, self->distance);

  rps_side_game_say (self->show, headline, NULL);
  rps_ship_row_show (self->first_row, &ships[RPS_SIDE_FIRST], self->race, RPS_SIDE_FIRST,
                     self->turn);
  rps_ship_row_show (self->second_row, &ships[RPS_SIDE_SECOND], self->race, RPS_SIDE_SECOND,
                     self->turn);
}

static void
on_progress (RpsRaceView *self, double progress)
{
  double n_turns = progress * rps_race_get_n_turns (self->race);
  guint turn = MAX (1, ceil (n_turns));

  rps_sky_show (self->sky, self->race, self->distance, n_turns);
  if (turn != self->turn)
    {
      self->turn = turn;
      show_turn (self);
    }
}

static void
on_done (RpsRaceView *self)
{
  RpsSide winner = rps_race_get_winner (self->race);
  g_autofree char *name =
      winner != RPS_SIDE_NEITHER ? rps_words_mention (&self->ships.players[winner]) : NULL;
  /* Translators: %s is a ship’s name. */
  g_autofree char *verdict = name != NULL ? g_strdup_printf (_ ("%s wins the race"), name)
                                          : g_strdup (_ ("The race is a tie"));
  g_autofree char *first = rps_ship_row_dup_position (self->first_row);
  g_autofree char *second = rps_ship_row_dup_position (self->second_row);
  g_autofree char *positions = rps_words_join (2, first, second);
  /* Translators: %u is the distance to the star. */
  g_autofree char *both =
      g_strdup_printf (_ ("Both reached the star, at %u, on the same turn."), self->distance);
  g_autofree char *tally = rps_narrate_tally (&self->ships, rps_race_get_tally (self->race));

  rps_side_game_say (self->show, verdict, name == NULL ? both : NULL);
  rps_side_game_conclude (self->show, positions, tally, winner);
}

static void
rps_race_view_finalize (GObject *object)
{
  rps_race_free (RPS_RACE_VIEW (object)->race);

  G_OBJECT_CLASS (rps_race_view_parent_class)->finalize (object);
}

static void
rps_race_view_class_init (RpsRaceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_race_view_finalize;

  g_type_ensure (RPS_TYPE_NAME_ROW);
  g_type_ensure (RPS_TYPE_NUMBER_ROW);
  g_type_ensure (RPS_TYPE_SHIP_ROW);
  g_type_ensure (RPS_TYPE_SIDE_GAME);
  g_type_ensure (RPS_TYPE_SKY);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/side-games/race-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, show);
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, sky);
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, distance_row);
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, first_name);
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, second_name);
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, message);
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, first_row);
  gtk_widget_class_bind_template_child (widget_class, RpsRaceView, second_row);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
  gtk_widget_class_bind_template_callback (widget_class, on_go);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_name_cut);
  gtk_widget_class_bind_template_callback (widget_class, on_progress);
  gtk_widget_class_bind_template_callback (widget_class, on_done);
}

static void
rps_race_view_init (RpsRaceView *self)
{
  self->race = rps_race_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  rps_number_row_configure (self->distance_row, RPS_RACE_SHORTEST, RPS_RACE_LONGEST, 1,
                            RPS_RACE_USUAL);
  rps_number_row_catch_digits (self->distance_row, GTK_WIDGET (self));
  on_again (self);
}

RpsRaceView *
rps_race_view_new (GRand *rand)
{
  RpsRaceView *self = g_object_new (RPS_TYPE_RACE_VIEW, NULL);

  self->rand = rand;

  return self;
}

void
rps_race_view_name_ships (RpsRaceView *self, const RpsRoster *names)
{
  g_return_if_fail (RPS_IS_RACE_VIEW (self));

  for (guint i = 0; i < MIN (names->len, RPS_N_SIDES); i++)
    gtk_editable_set_text (GTK_EDITABLE (i == 0 ? self->first_name : self->second_name),
                           names->people[i].name);
}
