/* A party whose games run by themselves. */
#pragma once

#include "fixture.h"

/* Opens an invitation with no server, which the people of these @names join, and starts a @game. */
void room_start (Fixture *fixture, const char *names, RpsGame game, RpsRequest rules);

RpsGuest *room_find (Fixture *fixture, const char *name);

/* The name in a seat of the table at @index. */
const char *room_get_name (Fixture *fixture, guint index, RpsSide side);
guint room_count_tables (Fixture *fixture);

/* Lets time go by until a guest is asked for a throw, or the game is over. */
void room_await_round (Fixture *fixture);

/* Then at every table the first throws paper and the second rock, but for the guest who is @idle,
 * which may be NULL. */
void room_throw (Fixture *fixture, const char *idle);

/* The same until the game is over. Returns how many rounds that took. */
guint room_play_out (Fixture *fixture);
