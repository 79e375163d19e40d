/* One game in progress, with its seats. It asks for picks, keeps them hidden, plays the round once
 * it has them all, and opens the hands on the pacer's beat. A subclass has the rules.
 *
 * Its properties "phase", "over" and "awaited" (the seats' indexes, as a GVariant "au") notify when
 * they change. Then it emits "stepped" once, with the RpsStep that it has taken. None of that tells
 * anything of a round before its hands open. */

#pragma once

#include "model/guests/party.h"
#include "model/play/pacer.h"

#define RPS_NO_SEAT G_MAXUINT

/* A result is on show for so long before a click counts as more than a late throw. */
#define RPS_TABLE_SETTLE_MS 700

/* The same for each round on the stage, before phones are asked for the next. */
#define RPS_TABLE_STAGE_MS 1500

typedef enum
{
  RPS_PHASE_PICKING,
  RPS_PHASE_SHAKING,
  RPS_PHASE_SHOWING, /* the hands have just opened, or the result has just come */
  RPS_PHASE_ENDED,
} RpsPhase;

/* A step can be several of these, or none. */
typedef enum
{
  RPS_STEP_OTHER = 0,
  RPS_STEP_PICK = 1 << 0, /* but not a round's last */
  RPS_STEP_SHAKE = 1 << 1,
  RPS_STEP_ROUND = 1 << 2, /* its hands have opened */
  RPS_STEP_RESULT = 1 << 3,
  RPS_STEP_NAMES = 1 << 4,
  RPS_STEP_REMOVAL = 1 << 5,
  RPS_STEP_HINT = 1 << 6,
  RPS_STEP_RECALL = 1 << 7,   /* an opponent has learnt the past */
  RPS_STEP_BRIEFING = 1 << 8, /* what the history says of it has been read */
} RpsStep;

typedef struct
{
  RpsPerson *person;   /* NULL for an opponent */
  RpsGuest *guest;     /* who throws for the person, or NULL at this screen */
  gboolean is_vacated; /* for good, because its person has been merged or forgotten */
  gboolean is_awaited;
  gboolean has_picked;
  gboolean is_drawn;  /* that pick was made for them */
  gboolean was_drawn; /* the same for their hand in the last round that was opened */
  guint turn; /* while a guest is awaited: tells the pick that is wanted from one that is late */
} RpsSeat;

/* The state of model/play/turns.h. */
typedef struct
{
  guint thrower; /* who threw last and has not passed the screen on, or RPS_NO_SEAT */
  gboolean threw_by_pointer;
  gboolean shares_keys;
} RpsTurns;

#define RPS_TYPE_TABLE (rps_table_get_type ())
G_DECLARE_DERIVABLE_TYPE (RpsTable, rps_table, RPS, TABLE, GObject)

struct _RpsTableClass
{
  GObjectClass parent_class;

  /* For so long after the hands open, nobody is asked for the next round. */
  guint showing_ms;

  /* The rounds that have been opened, and the players by seat. */
  guint (*count_rounds) (RpsTable *self);
  const RpsPlayer *(*get_players) (RpsTable *self);

  /* The game is over when the next round needs no pick. */
  gboolean (*must_throw) (RpsTable *self, guint seat);

  /* All picks are in. Nothing that can be seen may change until open(), which waits for the
   * optional can_open(). */
  void (*play) (RpsTable *self, const RpsThrow *picks);
  gboolean (*can_open) (RpsTable *self);
  void (*open) (RpsTable *self);

  /* The person in @seat has been renamed, merged or forgotten. FALSE vacates the seat. */
  gboolean (*follow) (RpsTable *self, guint seat);

  /* The name of the sound for RPS_STEP_ROUND or RPS_STEP_RESULT, or NULL. */
  const char *(*get_sound) (RpsTable *self, RpsStep step);
};

RpsPhase rps_table_get_phase (RpsTable *self);
gboolean rps_table_is_over (RpsTable *self);
guint rps_table_get_n_throws (RpsTable *self);
const RpsPlayer *rps_table_get_players (RpsTable *self);

/* Whether the last round is in sight: from its opening until the next pick. */
gboolean rps_table_shows_hands (RpsTable *self);

/* Whether a round is still to be shown, or came less than a shake ago. */
gboolean rps_table_is_busy (RpsTable *self);

/* Whether a round waits to be opened, with no animation. That is too brief to show as a shake. */
gboolean rps_table_is_held (RpsTable *self);

guint rps_table_get_n_seats (RpsTable *self);
const RpsSeat *rps_table_get_seat (RpsTable *self, guint seat);

/* The seat of @guest, or one with the name of @person other than @except, or else RPS_NO_SEAT. One
 * that is vacated is nobody's. */
guint rps_table_find_guest (RpsTable *self, RpsGuest *guest);
guint rps_table_find_person (RpsTable *self, RpsPerson *person, guint except);

typedef struct
{
  guint n_here; /* people at this screen */
  guint n_guests;
  guint n_picks;
  guint n_guests_picks;
  guint n_guests_awaited;
} RpsSeatCount;

RpsSeatCount rps_table_count (RpsTable *self);

/* Guests never see a game against an opponent, whose remarks and habits draw on the history, unless
 * it is staged. */
gboolean rps_table_is_private (RpsTable *self);

/* Gives each seat to the guest who is vouched for as its person or is that very stranger, or else
 * to this screen. A pick stays with a seat that passes from one browser to another. */
void rps_table_seat_guests (RpsTable *self, RpsParty *party);

/* Whether the next round needs a pick from @seat. */
gboolean rps_table_must_throw (RpsTable *self, guint seat);

/* A pick is ignored unless its seat is awaited. Only someone alone need not wait for the hands. */
gboolean rps_table_takes_pick (RpsTable *self, guint seat);
void rps_table_pick (RpsTable *self, guint seat, RpsThrow throw);
void rps_table_take_back (RpsTable *self, guint seat);

/* Picks at random for someone who is too late. */
void rps_table_draw (RpsTable *self, guint seat, GRand *rand);

/* While a table is gated, a round that has all its picks waits to be let through. So many tables
 * open on one beat, and none in a pause. */
gboolean rps_table_has_all_picks (RpsTable *self);
void rps_table_set_gated (RpsTable *self, gboolean is_gated);
void rps_table_let_through (RpsTable *self);

/* A staged table is part of a game that runs by itself. For its lead-in it is coming, and asks
 * nobody. After each round it leaves so long to see the hands. */
void rps_table_put_on_stage (RpsTable *self, guint lead_in_ms, guint showing_ms);
gboolean rps_table_is_staged (RpsTable *self);
gboolean rps_table_is_coming (RpsTable *self);

/* Opens every round that waits, as soon as it can be opened. */
void rps_table_hurry (RpsTable *self);

/* The rest is for subclasses and for turns.c. */

/* Call it once. It keeps a reference to each of @people, who are NULL for an opponent. */
void rps_table_set_up (RpsTable *self,
                       RpsPacer *pacer,
                       guint n_throws,
                       RpsPerson *const *people,
                       guint n_people);
const RpsClock *rps_table_get_clock (RpsTable *self);
RpsTurns *rps_table_get_turns (RpsTable *self);

/* Call the first after any change, the second if a round may lack no pick any more, and the third
 * if can_open() may have changed. */
void rps_table_step (RpsTable *self, RpsStep step);
gboolean rps_table_try_to_play (RpsTable *self);
void rps_table_try_to_open (RpsTable *self);
