/* Which guest holds a name, and how the host gives it to another. */

#include "model/guests/party-private.h"

static gboolean
are_namesakes (RpsGuest *guest, RpsGuest *other)
{
  return guest != other && g_str_equal (rps_guest_get_key (guest), rps_guest_get_key (other));
}

/* A guest who is forgotten is still here, and starts afresh. One who is merged into another guest
 * has only a claim to that name. */
void
rps_party_follow_name (RpsParty *self, RpsGuest *guest)
{
  if (rps_guest_get_person (guest) == NULL)
    {
      g_autoptr (RpsPerson) fresh = rps_people_get (self->people, rps_guest_get_player (guest));

      rps_guest_set_person (guest, fresh, rps_guest_get_fact (guest, RPS_GUEST_TRUST));
    }

  for (guint i = 0; i < self->guests->len && rps_guest_is_agreed (guest); i++)
    {
      RpsGuest *other = rps_party_get (self, i);

      if (rps_guest_is_agreed (other) && are_namesakes (guest, other))
        rps_guest_set_fact (rps_guest_is_merged (other) && !rps_guest_is_merged (guest) ? other
                                                                                        : guest,
                            RPS_GUEST_TRUST, RPS_TRUST_CLAIM);
    }
}

void
rps_party_challenge_namesakes (RpsParty *self, RpsGuest *guest)
{
  for (guint i = 0; i < self->guests->len; i++)
    if (are_namesakes (guest, rps_party_get (self, i)))
      rps_guest_challenge (rps_party_get (self, i));
}

RpsGuest *
rps_party_find (RpsParty *self, const char *key)
{
  RpsGuest *holder = rps_party_find_holder (self, key);

  return holder != NULL && rps_guest_is_agreed (holder) ? holder : NULL;
}

RpsGuest *
rps_party_find_holder (RpsParty *self, const char *key)
{
  RpsGuest *first = NULL;

  for (guint i = self->guests->len; i-- > 0;)
    {
      RpsGuest *guest = rps_party_get (self, i);

      if (rps_guest_is_outside (guest) || !g_str_equal (rps_guest_get_key (guest), key))
        continue;
      if (rps_guest_is_agreed (guest))
        return guest;
      first = guest;
    }

  return first;
}

RpsGuest *
rps_party_find_named (RpsParty *self, const RpsPlayer *name)
{
  g_autofree char *key = rps_name_fold (name->name);

  return rps_party_find_holder (self, key);
}

gboolean
rps_party_is_contested (RpsParty *self, RpsGuest *guest)
{
  for (guint i = 0; i < self->guests->len; i++)
    if (are_namesakes (guest, rps_party_get (self, i)) &&
        !rps_guest_is_away (rps_party_get (self, i)))
      return rps_party_find_holder (self, rps_guest_get_key (guest)) != guest;

  return FALSE;
}

RpsDenial
rps_party_check_spelling (const char *name)
{
  g_autofree char *clean = rps_name_clean (name);

  if (*clean == '\0')
    return RPS_DENIAL_BLANK;

  return g_utf8_strlen (clean, -1) > RPS_NAME_MAX_CHARS ? RPS_DENIAL_TOO_LONG : RPS_DENIAL_NONE;
}

RpsDenial
rps_party_check_name (RpsParty *self, const char *name, RpsGuest *own)
{
  RpsDenial denial = rps_party_check_spelling (name);
  g_autofree char *clean = rps_name_clean (name);
  g_autofree char *key = rps_name_fold (clean);

  if (denial != RPS_DENIAL_NONE)
    return denial;

  for (guint i = 0; i < self->guests->len; i++)
    {
      RpsGuest *guest = rps_party_get (self, i);

      if (guest != own && !rps_guest_is_away (guest) && !rps_guest_is_outside (guest) &&
          g_str_equal (rps_guest_get_key (guest), key))
        return RPS_DENIAL_TAKEN;
    }

  return RPS_DENIAL_NONE;
}

gboolean
rps_party_would_agree (RpsParty *self, RpsGuest *guest)
{
  RpsClaim claim = rps_guest_get_claim (guest);

  return claim != RPS_CLAIM_NONE && !rps_guest_is_agreed (guest) && !rps_guest_is_away (guest) &&
         !(claim == RPS_CLAIM_SEAT && rps_guest_is_watching (guest)) &&
         !rps_party_is_contested (self, guest);
}

gboolean
rps_party_can_agree (RpsParty *self)
{
  for (guint i = 0; i < self->guests->len; i++)
    if (rps_party_would_agree (self, rps_party_get (self, i)))
      return TRUE;

  return FALSE;
}

/* From the last, so that a browser which has come back goes before the one that it replaces. */
void
rps_party_agree (RpsParty *self)
{
  rps_party_freeze (self);
  for (guint i = self->guests->len; i-- > 0;)
    if (rps_party_would_agree (self, rps_party_get (self, i)))
      rps_party_agree_to (self, rps_party_get (self, i), NULL);
  rps_party_thaw (self);
}

void
rps_party_agree_to (RpsParty *self, RpsGuest *guest, const RpsPlayer *name)
{
  g_autoptr (RpsPerson) person =
      rps_people_get (self->people, name != NULL ? name : rps_guest_get_player (guest));
  RpsGuest *holder = rps_party_find_holder (self, rps_person_get_key (person));

  rps_party_freeze (self);
  if (holder != NULL && holder != guest)
    {
      rps_guest_succeed (guest, holder);
      rps_party_drop (self, holder, RPS_PARTING_REPLACED);
    }
  if (name != NULL)
    rps_people_rename (self->people, person, name);
  rps_guest_set_fact (guest, RPS_GUEST_OUTSIDE, FALSE);
  rps_guest_set_person (guest, person, RPS_TRUST_VOUCHED);
  rps_party_thaw (self);
}

void
rps_party_vouch (RpsParty *self)
{
  rps_party_freeze (self);
  for (guint i = 0; i < self->guests->len; i++)
    rps_guest_vouch (rps_party_get (self, i));
  rps_party_thaw (self);
}
