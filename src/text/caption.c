#include "text/caption.h"

#include <glib/gi18n.h>

#include "text/narration.h"
#include "text/record-words.h"
#include "text/remarks.h"
#include "text/words.h"

struct _RpsCaption
{
  GObject parent_instance;

  RpsGameManager *manager;
  RpsReveal *reveal;
  RpsTurns *turns;
  guint n_rounds; /* that the lines tell of */
  char *lines[RPS_N_LINES];
};

static GParamSpec *props[RPS_N_LINES];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (RpsCaption, rps_caption, G_TYPE_OBJECT)

static const RpsOpponentInfo *
get_opponent (RpsCaption *self)
{
  RpsOpponentSeat *seat = rps_game_manager_get_opponent (self->manager);

  return seat != NULL ? rps_opponent_seat_get_info (seat) : NULL;
}

static char *
word_prompt (RpsTurns *turns, const char *next, const char *other)
{
  if (rps_turns_needs_click (turns))
    /* Translators: %s is the player who throws next. */
    return g_strdup_printf (_ ("%s is next. Click the button to pass."), next);
  if (rps_turns_is_passing (turns))
    /* Translators: %s is the player who throws next. */
    return g_strdup_printf (_ ("%s is next. Press Enter to pass."), next);
  if (rps_turns_get_n_picks (turns) > 0)
    /* Translators: %s is the player who throws now. */
    return g_strdup_printf (_ ("%s’s turn."), next);

  /* Translators: the player who throws now, then the one who must not see it. */
  return g_strdup_printf (_ ("%s’s turn. %s, look away!"), next, other);
}

/* It leaves the headline alone while the last round is still in sight. */
static void
word_turn (RpsTurns *turns, const RpsMoment *moment, char **lines)
{
  const RpsPlayer *players = rps_match_get_setup (moment->match)->players;
  g_autofree char *next = rps_words_mention (&players[rps_turns_get_turn (turns)]);
  g_autofree char *other =
      rps_words_mention (&players[rps_side_other (rps_turns_get_turn (turns))]);

  if (rps_turns_has_several (turns) && !rps_turns_is_sharing (turns))
    lines[RPS_LINE_PROMPT] = word_prompt (turns, next, other);
  if (moment->n_rounds > 0 && rps_turns_get_n_picks (turns) == 0)
    return;

  if (rps_turns_is_passing (turns))
    {
      /* Translators: %s is a player’s name. */
      lines[RPS_LINE_HEADLINE] = g_strdup_printf (_ ("%s has thrown"), other);
      lines[RPS_LINE_DETAIL] = g_strdup (_ ("The throw stays hidden"));
    }
  else if (!rps_turns_is_sharing (turns))
    {
      /* Translators: %s is the player who throws now. */
      lines[RPS_LINE_HEADLINE] = g_strdup_printf (_ ("Ready, %s?"), next);
      lines[RPS_LINE_DETAIL] = g_strdup (_ ("Choose a throw"));
    }
  else if (rps_turns_get_n_picks (turns) > 0)
    {
      /* Translators: %s is a player’s name. */
      lines[RPS_LINE_HEADLINE] = g_strdup_printf (_ ("%s is ready"), other);
      /* Translators: %s is a player’s name. */
      lines[RPS_LINE_DETAIL] = g_strdup_printf (_ ("Waiting for %s"), next);
    }
  else
    {
      lines[RPS_LINE_HEADLINE] = g_strdup (_ ("Both at once"));
      lines[RPS_LINE_DETAIL] = g_strdup (_ ("Each player presses one of their own keys"));
    }
}

static void
word_wait (const RpsPlayer *awaited, char **lines)
{
  g_autofree char *name = rps_words_mention (awaited);

  lines[RPS_LINE_HEADLINE] = g_strdup_printf (_ ("Waiting for %s"), name);
  lines[RPS_LINE_DETAIL] = g_strdup ("");
}

static void
word_play (RpsCaption *self, const RpsMoment *moment, char **lines)
{
  const RpsSetup *setup = rps_match_get_setup (moment->match);
  gboolean sharing = rps_turns_is_sharing (self->turns);
  gboolean shaking = rps_reveal_is_shaking (self->reveal);
  guint n_shown = moment->n_rounds;

  lines[RPS_LINE_TITLE] = rps_words_title (setup->mode, setup->length);
  lines[RPS_LINE_SUBTITLE] = g_strdup (
      RPS_IS_TOURNAMENT_SERIES (rps_game_manager_get_series (self->manager)) ? _ ("Tournament")
                                                                             : "");
  lines[RPS_LINE_GOAL] = rps_words_goal (
      setup, rps_reveal_is_at_result (self->reveal) ? MAX (1, n_shown) : n_shown + 1);
  lines[RPS_LINE_SHARING] = g_strdup (sharing ? _ ("Take Turns") : _ ("Share the Keyboard"));
  lines[RPS_LINE_REMARK] = rps_remark_in_play (get_opponent (self), moment->match, shaking);

  if (shaking)
    {
      lines[RPS_LINE_HEADLINE] = g_strdup (
          setup->n_throws == RPS_N_THROWS ? _ ("Rock, paper, scissors…") : _ ("… lizard, Spock…"));
      lines[RPS_LINE_DETAIL] = g_strdup ("");
    }
  else if (rps_turns_get_turn (self->turns) != RPS_NO_TURN)
    word_turn (self->turns, moment, lines);
  else if (rps_turns_get_n_picks (self->turns) > 0)
    word_wait (&setup->players[RPS_SIDE_SECOND], lines);

  if (lines[RPS_LINE_HEADLINE] == NULL && n_shown > 0)
    {
      RpsRound round = rps_match_get_round (moment->match, n_shown - 1);

      lines[RPS_LINE_HEADLINE] = rps_narrate_point (setup, round);
      lines[RPS_LINE_DETAIL] = rps_narrate_reason (round);
    }

  /* An empty line keeps its room, so that nothing moves. */
  if (lines[RPS_LINE_PROMPT] == NULL && rps_turns_has_several (self->turns) && !sharing)
    lines[RPS_LINE_PROMPT] = g_strdup ("");
}

static void
word_result (RpsCaption *self, const RpsMatch *match, char **lines)
{
  const RpsSetup *setup = rps_match_get_setup (match);
  gboolean is_replayed = RPS_IS_TOURNAMENT_SERIES (rps_game_manager_get_series (self->manager)) &&
                         rps_match_get_winner (match) == RPS_SIDE_NEITHER;

  lines[RPS_LINE_VERDICT] = rps_narrate_verdict (match);
  lines[RPS_LINE_SUMMARY] = rps_narrate_summary (match);
  lines[RPS_LINE_ENDING] =
      is_replayed ? g_strdup (_ ("A Decider will settle it")) : rps_narrate_ending (match);
  lines[RPS_LINE_DEBRIEF] = rps_remark_at_end (get_opponent (self), match);
  if (rps_match_get_outcome (match) != RPS_OUTCOME_EARLY)
    lines[RPS_LINE_RECORD] = rps_words_standing (
        setup->players, rps_briefing_get_standing (rps_game_manager_get_briefing (self->manager)));
}

static void
update (RpsCaption *self, RpsNews news)
{
  const RpsMoment *moment = rps_reveal_get_moment (self->reveal);
  gboolean changed = news != RPS_NEWS_STEP;
  char *lines[RPS_N_LINES] = { NULL };

  if (moment == NULL)
    return;

  word_play (self, moment, lines);
  if (rps_reveal_is_at_result (self->reveal))
    word_result (self, moment->match, lines);
  self->n_rounds = moment->n_rounds;

  g_object_freeze_notify (G_OBJECT (self));
  for (RpsLine line = 1; line < RPS_N_LINES; line++)
    {
      if (g_strcmp0 (lines[line], self->lines[line]) != 0)
        {
          changed = TRUE;
          g_object_notify_by_pspec (G_OBJECT (self), props[line]);
        }
      g_free (self->lines[line]);
      self->lines[line] = lines[line];
    }
  if (changed)
    g_signal_emit (self, changed_signal, 0, news);
  g_object_thaw_notify (G_OBJECT (self));
}

/* As a result comes or goes, the seats change one by one. The reveal notifies after them all. */
static gboolean
is_in_play (RpsCaption *self)
{
  return rps_reveal_get_moment (self->reveal) != NULL && !rps_reveal_is_at_result (self->reveal) &&
         self->lines[RPS_LINE_VERDICT] == NULL;
}

static void
on_step (RpsCaption *self)
{
  if (is_in_play (self) && !rps_reveal_is_held (self->reveal))
    update (self, rps_reveal_get_moment (self->reveal)->n_rounds > self->n_rounds ? RPS_NEWS_ROUND
                                                                                  : RPS_NEWS_STEP);
}

static void
on_hint (RpsCaption *self)
{
  if (is_in_play (self))
    update (self, RPS_NEWS_HINT);
}

static void
on_opponent_ready (RpsCaption *self)
{
  if (is_in_play (self))
    update (self, RPS_NEWS_READY);
}

static void
on_result_changed (RpsCaption *self)
{
  update (self, rps_reveal_is_at_result (self->reveal) ? RPS_NEWS_RESULT : RPS_NEWS_STEP);
}

static void
on_game_changed (RpsCaption *self)
{
  RpsOpponentSeat *opponent = rps_game_manager_get_opponent (self->manager);

  if (opponent != NULL)
    {
      g_signal_connect_object (opponent, "notify::n-hints", G_CALLBACK (on_hint), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (opponent, "notify::ready", G_CALLBACK (on_opponent_ready), self,
                               G_CONNECT_SWAPPED);
    }
  update (self, RPS_NEWS_GAME);
}

static void
rps_caption_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_string (value, RPS_CAPTION (object)->lines[id]);
}

static void
rps_caption_finalize (GObject *object)
{
  for (RpsLine line = 1; line < RPS_N_LINES; line++)
    g_free (RPS_CAPTION (object)->lines[line]);

  G_OBJECT_CLASS (rps_caption_parent_class)->finalize (object);
}

static void
rps_caption_class_init (RpsCaptionClass *klass)
{
  static const char *const names[RPS_N_LINES] = { NULL,       "title",   "subtitle", "goal",
                                                  "headline", "detail",  "remark",   "prompt",
                                                  "sharing",  "verdict", "summary",  "record",
                                                  "ending",   "debrief" };

  G_OBJECT_CLASS (klass)->get_property = rps_caption_get_property;
  G_OBJECT_CLASS (klass)->finalize = rps_caption_finalize;

  for (RpsLine line = 1; line < RPS_N_LINES; line++)
    props[line] = g_param_spec_string (names[line], NULL, NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), RPS_N_LINES, props);
  changed_signal = g_signal_new ("changed", RPS_TYPE_CAPTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
rps_caption_init (RpsCaption *self)
{
  for (RpsLine line = 1; line < RPS_LINE_VERDICT; line++)
    self->lines[line] = g_strdup ("");
}

void
rps_caption_watch (RpsCaption *self, RpsGameManager *manager)
{
  self->manager = manager;
  self->reveal = rps_game_manager_get_reveal (manager);
  self->turns = rps_game_manager_get_turns (manager);

  g_signal_connect_object (manager, "notify::game", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->reveal, "notify::at-result", G_CALLBACK (on_result_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->reveal, "notify", G_CALLBACK (on_step), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->turns, "notify", G_CALLBACK (on_step), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (manager, "started", G_CALLBACK (on_step), self, G_CONNECT_SWAPPED);
  on_game_changed (self);
}

const char *
rps_caption_get_line (RpsCaption *self, RpsLine line)
{
  return self->lines[line];
}

char *
rps_caption_dup_speech (RpsCaption *self, RpsNews news)
{
  const RpsMatch *match = rps_reveal_get_moment (self->reveal)->match;
  const RpsOpponentInfo *opponent = get_opponent (self);
  gboolean is_remark_new = news == RPS_NEWS_GAME || (opponent != NULL && opponent->has_last_reason);
  g_autofree char *round =
      self->n_rounds > 0 ? rps_narrate_round (match, self->n_rounds - 1) : NULL;
  char **lines = self->lines;

  if (news == RPS_NEWS_HINT || news == RPS_NEWS_READY)
    return g_strdup (lines[RPS_LINE_REMARK]);
  if (news == RPS_NEWS_RESULT)
    return rps_words_join (
        3, rps_match_get_ending (match) == RPS_ENDING_FINISHED ? lines[RPS_LINE_SUMMARY] : round,
        lines[RPS_LINE_DEBRIEF], lines[RPS_LINE_RECORD]);
  if (rps_reveal_is_shaking (self->reveal))
    return NULL;

  return rps_words_join (3, news == RPS_NEWS_ROUND ? round : lines[RPS_LINE_HEADLINE],
                         lines[RPS_LINE_PROMPT], is_remark_new ? lines[RPS_LINE_REMARK] : NULL);
}

char *
rps_caption_dup_keys (RpsCaption *self)
{
  static const char *const tips[2][2] = {
    { N_ ("Throw with R, P or S, or with 1, 2 or 3."),
      N_ ("Throw with R, P, S, L or K, or with 1 to 5.") },
    { N_ ("The left player has 1, 2 and 3, and the right player 8, 9 and 0."),
      N_ ("The left player has 1 to 5, and the right player 6 to 0.") },
  };
  RpsGame *game = rps_game_manager_get_game (self->manager);
  gboolean five = rps_match_get_setup (rps_game_get_match (game))->n_throws == RPS_MAX_THROWS;

  return rps_words_join (2, _ (tips[rps_turns_is_sharing (self->turns)][five]),
                         rps_game_can_finish (game) ? _ ("Finish with X.") : NULL);
}
