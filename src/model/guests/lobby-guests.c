/* Who is let in, under which name, and what the host must agree to. */

#include "model/guests/lobby-private.h"

/* Counting those who are outside or away. */
#define MOST_KEPT (3 * RPS_PARTY_MOST)

static gboolean
is_listed (RpsLobby *self, const char *key)
{
  for (guint i = 0; i < self->list->len; i++)
    if (rps_person_resolve (self->list->pdata[i]) != NULL &&
        g_str_equal (rps_person_get_key (self->list->pdata[i]), key))
      return TRUE;

  return FALSE;
}

static gboolean
has_seat (RpsLobby *self, GHashTable *seats, const char *key)
{
  return is_listed (self, key) || g_hash_table_contains (seats, key);
}

static gboolean
is_known (RpsLobby *self, const RpsPlayer *name)
{
  const RpsTournament *tournament = rps_history_get_tournament (self->history);

  return rps_history_find_person (self->history, name) != NULL ||
         (tournament != NULL && rps_roster_has (&tournament->roster, name));
}

static gboolean
holds_name (RpsLobby *self, RpsGuest *guest)
{
  return rps_party_find_holder (self->party, rps_guest_get_key (guest)) == guest;
}

/* Whether someone of this @name is in the room, as a guest or in a seat. */
static gboolean
is_in_room (RpsLobby *self, const RpsPlayer *name)
{
  g_autoptr (GHashTable) seats = rps_session_list_seats (self->session);
  g_autofree char *key = rps_name_fold (name->name);

  return rps_party_find_holder (self->party, key) != NULL || has_seat (self, seats, key);
}

static void
doubt (RpsGuest *guest)
{
  g_autoptr (RpsPerson) stranger = rps_person_new_stranger (rps_guest_get_player (guest));

  rps_guest_set_person (guest, stranger, RPS_TRUST_CLAIM);
}

/* A name that is nobody's needs no agreement. */
static void
review_record (RpsLobby *self, GHashTable *seats, RpsGuest *guest)
{
  gboolean is_free;

  if (rps_guest_is_vouched (guest))
    return;

  is_free = holds_name (self, guest) && !has_seat (self, seats, rps_guest_get_key (guest)) &&
            !is_known (self, rps_guest_get_player (guest));
  if (is_free && !rps_guest_is_agreed (guest))
    {
      g_autoptr (RpsPerson) person = rps_people_get (self->people, rps_guest_get_player (guest));

      rps_guest_set_person (guest, person, RPS_TRUST_AGREED);
    }
  else if (!is_free && rps_guest_is_agreed (guest))
    doubt (guest);
}

/* Whether they only ask for a name, and have given up or asked again from another browser. */
static gboolean
is_ghost (RpsLobby *self, RpsGuest *guest)
{
  return rps_guest_is_away (guest) && !rps_guest_is_agreed (guest) && !holds_name (self, guest) &&
         (rps_guest_is_gone (guest) || rps_guest_count_challenges (guest) > 0);
}

static RpsClaim
find_claim (RpsLobby *self, GHashTable *seats, RpsGuest *guest, gboolean is_recorded)
{
  const char *key = rps_guest_get_key (guest);
  RpsGuest *holder = rps_party_find_holder (self->party, key);
  RpsClaim claim = holder != NULL && holder != guest ? RPS_CLAIM_GUEST : RPS_CLAIM_SEAT;

  if (claim == RPS_CLAIM_GUEST || (has_seat (self, seats, key) && !rps_guest_is_playing (guest)))
    return rps_party_is_contested (self->party, guest) ? RPS_CLAIM_CONTESTED : claim;

  return is_recorded && !rps_guest_is_outside (guest) ? RPS_CLAIM_RECORD : RPS_CLAIM_NONE;
}

static void
grant_wish (RpsLobby *self, RpsGuest *guest)
{
  guint face = rps_guest_get_fact (guest, RPS_GUEST_WISH);

  rps_guest_set_fact (guest, RPS_GUEST_WISH, 0);
  if (face != 0 && face != rps_history_get_face (self->history, rps_guest_get_player (guest)))
    rps_history_set_face (self->history, rps_guest_get_player (guest), face);
}

static void
review_guest (RpsLobby *self, GHashTable *seats, RpsGuest *guest, gboolean is_recorded)
{
  const char *key;
  gboolean is_playing;

  /* A merge has left them with a claim. They follow it only so that Undo can part the two again. */
  if (!rps_guest_is_agreed (guest) && !rps_guest_get_player (guest)->is_stranger &&
      (!rps_guest_is_merged (guest) || holds_name (self, guest)))
    doubt (guest);

  key = rps_guest_get_key (guest);
  if (rps_guest_is_vouched (guest))
    is_playing = g_hash_table_contains (seats, key);
  else
    is_playing = rps_guest_get_player (guest)->is_stranger &&
                 g_hash_table_lookup (seats, key) == rps_guest_get_person (guest);
  rps_guest_set_fact (guest, RPS_GUEST_PLAYING, is_playing);

  /* A place in a tournament is a record, and waits for the review of those. */
  if (rps_guest_is_vouched (guest))
    grant_wish (self, guest);
  else if (rps_guest_is_agreed (guest) &&
           (is_listed (self, key) || g_hash_table_lookup (seats, key) != NULL))
    doubt (guest);

  rps_guest_set_fact (guest, RPS_GUEST_CLAIM,
                      rps_guest_is_agreed (guest) ? RPS_CLAIM_NONE
                                                  : find_claim (self, seats, guest, is_recorded));
}

/* The remote can choose a game that is recorded, so the host is asked before they sit down. */
void
rps_lobby_review (RpsLobby *self)
{
  if (rps_party_count (self->party) > 0)
    {
      g_autoptr (GHashTable) seats = rps_session_list_seats (self->session);
      RpsGame unfinished = rps_lobby_get_unfinished (self, NULL);
      gboolean is_recorded = rps_game_is_recorded (self->game) ||
                             (unfinished != RPS_GAME_NONE && unfinished != RPS_GAME_RUMBLE) ||
                             rps_party_get_remote (self->party) != NULL;

      rps_party_freeze (self->party);
      for (guint i = rps_party_count (self->party); i-- > 0;)
        if (is_ghost (self, rps_party_get (self->party, i)))
          rps_party_drop (self->party, rps_party_get (self->party, i), RPS_PARTING_LAPSED);
      for (guint i = 0; i < rps_party_count (self->party); i++)
        review_guest (self, seats, rps_party_get (self->party, i), is_recorded);
      rps_party_thaw (self->party);
    }
  g_signal_emit_by_name (self, "changed");
}

/* Those outside come in through an open door, as far as there is room. */
static void
let_in (RpsLobby *self)
{
  for (guint i = 0; i < rps_party_count (self->party); i++)
    {
      RpsGuest *guest = rps_party_get (self->party, i);
      RpsDenial denial;

      if (!rps_guest_is_outside (guest))
        continue;

      denial = rps_party_check_door (self->party);
      if (denial == RPS_DENIAL_FULL && rps_guest_get_claim (guest) == RPS_CLAIM_NONE)
        rps_party_drop (self->party, rps_party_get (self->party, i--), RPS_PARTING_PLAIN);
      else if (denial != RPS_DENIAL_DOOR)
        rps_party_let_in (self->party, rps_party_get (self->party, i--));
    }
}

/* Of @guest, or for NULL of all. Looking names up is slow, so rps_lobby_review() does not. */
static void
review_records_of (RpsLobby *self, RpsGuest *guest)
{
  g_autoptr (GHashTable) seats = rps_session_list_seats (self->session);

  for (guint i = 0; i < rps_party_count (self->party); i++)
    if (guest == NULL || guest == rps_party_get (self->party, i))
      review_record (self, seats, rps_party_get (self->party, i));
  rps_lobby_review (self);
}

void
rps_lobby_review_records (RpsLobby *self)
{
  rps_party_freeze (self->party);
  let_in (self);
  review_records_of (self, NULL);
  rps_party_thaw (self->party);
}

/* If they have played, their name is a known person's now. */
static void
drop (RpsLobby *self, RpsGuest *guest, RpsParting parting)
{
  rps_party_drop (self->party, guest, parting);
  rps_history_reload (self->history);
}

static void
strike_off (RpsLobby *self, RpsGuest *guest, RpsParting parting)
{
  rps_session_take_out (self->session, guest);
  if (rps_guest_is_agreed (guest))
    rps_lobby_replace_on_list (self, rps_guest_get_person (guest), NULL);
  drop (self, guest, parting);
}

/* Whether the last decision waits for them, in play or not. */
static gboolean
is_deciding (RpsLobby *self, RpsGuest *guest)
{
  RpsDecisionTable *table = rps_session_get_decision (self->session);
  guint seat = table != NULL ? rps_table_find_guest (RPS_TABLE (table), guest) : RPS_NO_SEAT;

  return seat != RPS_NO_SEAT && !rps_table_is_over (RPS_TABLE (table)) &&
         !rps_decision_table_is_out (table, seat);
}

/* Someone who has left holds their name only while a game waits for them. */
static void
free_name (RpsLobby *self, const RpsPlayer *name)
{
  RpsGuest *holder = rps_party_find_named (self->party, name);

  if (holder != NULL && rps_guest_has_left (holder) && !rps_guest_is_playing (holder) &&
      !is_deciding (self, holder))
    strike_off (self, holder, RPS_PARTING_LEFT);
}

/* FALSE if there is no room to keep one more. */
static gboolean
make_room (RpsLobby *self)
{
  for (guint i = 0; rps_party_count (self->party) == MOST_KEPT && i < MOST_KEPT; i++)
    {
      RpsGuest *guest = rps_party_get (self->party, i);

      if (rps_guest_is_away (guest) && !rps_guest_is_playing (guest))
        drop (self, guest, RPS_PARTING_LAPSED);
    }

  return rps_party_count (self->party) < MOST_KEPT;
}

RpsDenial
rps_lobby_join (RpsLobby *self, const char *name, guint *id)
{
  RpsDenial denial = rps_party_check_spelling (name);
  RpsPlayer player = rps_player_person (name, 0);
  RpsGuest *guest;

  if (denial != RPS_DENIAL_NONE)
    return denial;

  free_name (self, &player);
  if ((rps_party_check_door (self->party) == RPS_DENIAL_FULL && !is_in_room (self, &player)) ||
      !make_room (self))
    return RPS_DENIAL_FULL;

  rps_party_freeze (self->party);
  guest = rps_party_add (self->party, &player);
  *id = rps_guest_get_id (guest);
  review_records_of (self, guest);
  rps_party_thaw (self->party);

  return RPS_DENIAL_NONE;
}

RpsDenial
rps_lobby_correct_name (RpsLobby *self, RpsGuest *guest, const char *name)
{
  RpsDenial denial = rps_party_check_spelling (name);
  RpsPlayer player = rps_player_person (name, 0);
  const RpsPlayer *own = rps_guest_get_player (guest);

  if (denial != RPS_DENIAL_NONE || g_str_equal (player.name, own->name))
    return denial;
  if (rps_guest_is_playing (guest))
    return RPS_DENIAL_PLAYING;

  /* They were let into a full room only to ask for a seat. */
  if (rps_party_count_inside (self->party, RPS_PRESENCE_HERE) > RPS_PARTY_MOST &&
      !rps_guest_is_outside (guest) && rps_guest_wants_seat (guest) && !is_in_room (self, &player))
    return RPS_DENIAL_FULL;

  player.face =
      rps_guest_is_vouched (guest) ? rps_history_get_face (self->history, own) : own->face;
  rps_party_freeze (self->party);
  if (rps_player_equal (&player, own) && (rps_guest_is_agreed (guest) || own->is_stranger))
    rps_person_amend (rps_guest_get_person (guest), &player);
  else
    {
      if (rps_guest_is_agreed (guest))
        rps_lobby_replace_on_list (self, rps_guest_get_person (guest), NULL);
      rps_party_rename (self->party, guest, &player);
    }
  review_records_of (self, NULL);
  rps_party_thaw (self->party);

  /* If they have played, their old name is a known person's now. */
  rps_history_reload (self->history);

  return RPS_DENIAL_NONE;
}

/* The history gets it once they are vouched for. */
void
rps_lobby_choose_face (RpsLobby *self, RpsGuest *guest, guint face)
{
  RpsPlayer player = *rps_guest_get_player (guest);

  player.face = face;
  if (!rps_guest_is_vouched (guest) && !rps_guest_is_merged (guest))
    rps_person_amend (rps_guest_get_person (guest), &player);
  rps_guest_set_fact (guest, RPS_GUEST_WISH, face);
}

RpsDenial
rps_lobby_leave (RpsLobby *self, RpsGuest *guest)
{
  RpsTable *table = rps_session_find_table (self->session, guest);

  if (is_deciding (self, guest) && RPS_IS_DECISION_TABLE (table))
    return RPS_DENIAL_DECIDING;

  if (rps_guest_is_playing (guest) || is_deciding (self, guest) || table != NULL)
    rps_party_see_off (self->party, guest);
  else
    strike_off (self, guest, RPS_PARTING_LEFT);

  return RPS_DENIAL_NONE;
}

static void
rename_guest (RpsLobby *self, RpsGuest *guest, const RpsPlayer *name)
{
  g_autoptr (RpsPerson) person = rps_people_get (self->people, name);

  if (rps_guest_is_agreed (guest))
    rps_lobby_replace_on_list (self, rps_guest_get_person (guest), person);
  rps_party_agree_to (self->party, guest, name);
}

RpsDenial
rps_lobby_rename (RpsLobby *self, RpsGuest *guest, const char *name)
{
  RpsDenial denial = rps_party_check_name (self->party, name, guest);
  RpsPlayer player = rps_player_person (name, 0);

  if (!is_in_room (self, &player) && !is_known (self, &player))
    player.face = rps_guest_get_player (guest)->face;
  if (denial == RPS_DENIAL_NONE)
    rename_guest (self, guest, &player);

  return denial;
}

static RpsGuest *
find_guest (RpsLobby *self, const RpsPlayer *name)
{
  g_autofree char *key = rps_name_fold (name->name);

  return rps_party_find (self->party, key);
}

/* A guest whom the host names for a place in the tournament has it, and one whose place gets a free
 * name takes that name. */
void
rps_lobby_follow_edit (RpsLobby *self, const RpsEdit *edit, gboolean undone)
{
  gboolean renames = edit->kind == RPS_EDIT_RENAME_ENTRANT && !edit->is_too_late;
  const RpsPlayer *name = renames && !undone ? &edit->other : &edit->person;
  RpsGuest *named =
      !undone && (renames || edit->kind == RPS_EDIT_ADMIT) ? find_guest (self, name) : NULL;
  RpsGuest *former = renames ? find_guest (self, undone ? &edit->other : &edit->person) : NULL;

  if (named != NULL)
    rps_party_agree_to (self->party, named, NULL);
  else if (former != NULL && rps_guest_is_vouched (former) &&
           rps_party_check_name (self->party, name->name, former) == RPS_DENIAL_NONE)
    rename_guest (self, former, name);
}

void
rps_lobby_move_here (RpsLobby *self, RpsGuest *guest)
{
  g_autoptr (RpsPerson) person = rps_people_get (self->people, rps_guest_get_player (guest));

  rps_lobby_append_to_list (self, person);
  drop (self, guest, RPS_PARTING_MOVED_HERE);
}

void
rps_lobby_remove (RpsLobby *self, RpsGuest *guest)
{
  strike_off (self, guest, RPS_PARTING_REMOVED);
}
