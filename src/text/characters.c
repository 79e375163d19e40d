#include "text/characters.h"

#include "text/i18n.h"
#include "text/scripts.h"

static const RpsScript *
find (const RpsOpponentKind *kind)
{
  for (const RpsScript *script = rps_scripts; script->id != NULL; script++)
    if (g_str_equal (script->id, rps_opponent_kind_get_id (kind)))
      return script;

  g_error ("The opponent “%s” has no words", rps_opponent_kind_get_id (kind));
}

static const char *
translate (const char *text)
{
  return text != NULL ? _ (text) : NULL;
}

const char *
rps_character_get_name (const RpsOpponentKind *kind)
{
  return _ (find (kind)->name);
}

const char *
rps_character_get_about (const RpsOpponentKind *kind)
{
  return _ (find (kind)->about);
}

const char *
rps_character_greet (const RpsOpponentKind *kind)
{
  return _ (find (kind)->greeting);
}

const char *
rps_character_react (const RpsMatch *match)
{
  const RpsSetup *setup = rps_match_get_setup (match);
  RpsSide scorer = rps_moment_get_scorer (&(RpsMoment){ match, rps_match_get_n_rounds (match) });
  RpsTally tally = rps_match_get_tally (match);
  const char *const *own = find (setup->players[RPS_SIDE_SECOND].opponent)->reactions[scorer];
  const char *const *shared = rps_shared_reactions[scorer];
  guint n_own = g_strv_length ((GStrv) own);
  guint n_before = (scorer == RPS_SIDE_NEITHER ? tally.ties : tally.wins[scorer]) - 1;
  guint turn = n_before % (n_own + g_strv_length ((GStrv) shared));

  if (n_before >= n_own && rps_setup_get_puzzle (setup) != 0)
    return NULL;

  return _ (turn < n_own ? own[turn] : shared[turn - n_own]);
}

const char *
rps_character_let_slip (const RpsOpponentKind *kind, guint index)
{
  return translate (find (kind)->slips[index]);
}

const char *
rps_character_part (const RpsOpponentKind *kind, RpsSide winner)
{
  return translate (find (kind)->partings[winner]);
}
