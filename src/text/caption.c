#include "text/caption.h"

#include "core/ladder.h"
#include "text/i18n.h"
#include "text/narration.h"
#include "text/puzzle-words.h"
#include "text/remarks.h"
#include "text/result-words.h"
#include "text/tournament-words.h"
#include "text/turn-words.h"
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

/* What the people at this screen are to do, or NULL while the last round is still in sight. */
static char *
word_instruction (RpsCaption *self, const RpsMoment *moment)
{
  RpsTurns *turns = self->turns;
  const RpsPlayer *players = rps_match_get_setup (moment->match)->players;
  guint turn = rps_turns_get_turn (turns);
  const RpsPlayer *rival = &players[turn == RPS_SIDE_SECOND ? RPS_SIDE_FIRST : RPS_SIDE_SECOND];
  g_autofree char *other = rps_words_mention (rival);
  gboolean sharing = rps_turns_is_sharing (turns);

  if (moment->n_rounds > 0 && rps_turns_get_n_picks (turns) == 0)
    return NULL;
  if (turn == RPS_NO_TURN)
    return rps_turn_words_awaited (rps_game_manager_get_game (self->manager));

  if (rps_turns_get_n_picks (turns) > 0)
    {
      if (sharing || rps_turns_has_guests (turns))
        /* Translators: %s is a player’s name. */
        return g_strdup_printf (_ ("%s is ready"), other);
      if (!rps_turns_is_passing (turns))
        return g_strdup (_ ("Choose a throw"));

      return rps_turn_words_thrown (rival);
    }

  if (rps_turns_needs_key (turns))
    return g_strdup (_ ("Throw with a key"));
  if (sharing)
    return g_strdup (_ ("Each press one of your keys"));
  if (rps_turns_has_several (turns))
    /* Translators: %s is the player who must not see the other’s throw. */
    return g_strdup_printf (_ ("%s, look away!"), other);

  return g_strdup (_ ("Choose a throw"));
}

static char *
word_headline (RpsCaption *self, const RpsMoment *moment)
{
  char *instruction;

  if (rps_reveal_is_shaking (self->reveal))
    return g_strdup (rps_turn_words_chant (rps_match_get_setup (moment->match)->n_throws));

  instruction = word_instruction (self, moment);

  return instruction != NULL ? instruction
                             : g_strdup (rps_narrate_reason (
                                   rps_match_get_round (moment->match, moment->n_rounds - 1)));
}

static void
word_play (RpsCaption *self, const RpsMoment *moment, char **lines)
{
  guint turn = rps_turns_get_featured (self->turns);

  lines[RPS_LINE_HEADLINE] = word_headline (self, moment);
  if (get_opponent (self) != NULL)
    lines[RPS_LINE_BUBBLE] = rps_remark_in_play (get_opponent (self), moment);

  if (turn != RPS_NO_TURN && !rps_turns_is_passing (self->turns))
    lines[RPS_LINE_TURN] =
        rps_turn_words_turn (rps_match_get_setup (moment->match)->players, RPS_N_SIDES, turn);
}

/* A tournament's stage, and who is up next. At the result, the remark says that. */
static char *
word_stage (RpsCaption *self, const RpsTournament *tournament)
{
  gboolean is_over = rps_match_is_over (rps_reveal_get_moment (self->reveal)->match);
  const RpsPairing *pairing =
      is_over ? rps_tournament_get_last (tournament) : rps_tournament_get_next (tournament);
  g_autofree char *stage = NULL;
  g_autofree char *up_next = NULL;
  RpsPairing following;

  /* The tournament has moved on before the hands open, so the old line stays until they do. */
  if (is_over && !rps_reveal_is_at_result (self->reveal))
    return g_strdup (self->lines[RPS_LINE_SUBTITLE]);
  if (pairing == NULL)
    return g_strdup ("");

  stage = rps_words_stage (tournament, pairing);
  if (!is_over && rps_tournament_foresee (tournament, &following))
    up_next = rps_words_up_next (tournament, &following);

  return g_strjoin (" · ", stage, up_next, NULL);
}

static void
word_titles (RpsCaption *self, const RpsSetup *setup, char **lines)
{
  const RpsTournament *tournament = rps_game_manager_get_tournament (self->manager);
  RpsDay day = rps_setup_get_puzzle (setup);

  if (day == 0)
    {
      lines[RPS_LINE_TITLE] = rps_words_title (setup->mode, setup->length);
      lines[RPS_LINE_SUBTITLE] = tournament != NULL ? word_stage (self, tournament) : g_strdup ("");
      return;
    }

  lines[RPS_LINE_TITLE] =
      g_strdup (rps_briefing_is_practice (rps_game_manager_get_briefing (self->manager))
                    ? C_ ("title", "Practice")
                    : _ ("Puzzle"));
  lines[RPS_LINE_SUBTITLE] =
      rps_words_day (day, rps_clock_get_today (rps_game_manager_get_parts (self->manager)->clock));
}

static void
word_all (RpsCaption *self, const RpsMoment *moment, char **lines)
{
  word_titles (self, rps_match_get_setup (moment->match), lines);

  if (rps_reveal_is_at_result (self->reveal))
    {
      lines[RPS_LINE_VERDICT] = rps_narrate_verdict (moment->match);
      lines[RPS_LINE_AWARD] = rps_result_words_award (self->manager);
      rps_result_words_remark (self->manager, &lines[RPS_LINE_REMARK], &lines[RPS_LINE_BUBBLE]);
    }
  else
    word_play (self, moment, lines);
}

static void
update (RpsCaption *self, RpsNews news)
{
  const RpsMoment *moment = rps_reveal_get_moment (self->reveal);
  gboolean changed = news != RPS_NEWS_STEP;
  char *lines[RPS_N_LINES] = { NULL };

  if (moment == NULL)
    return;

  word_all (self, moment, lines);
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
on_achievements_read (RpsCaption *self)
{
  if (rps_reveal_is_at_result (self->reveal))
    update (self, RPS_NEWS_RESULT);
  else if (rps_briefing_is_practice (rps_game_manager_get_briefing (self->manager)))
    on_step (self);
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
      g_signal_connect_object (rps_game_manager_get_briefing (self->manager), "achievements-read",
                               G_CALLBACK (on_achievements_read), self, G_CONNECT_SWAPPED);
    }
  update (self, rps_reveal_is_at_result (self->reveal) ? RPS_NEWS_RESULT : RPS_NEWS_GAME);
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
  static const char *const names[RPS_N_LINES] = {
    NULL, "title", "subtitle", "headline", "bubble", "turn", "verdict", "remark", "award",
  };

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
  for (RpsLine line = 1; line <= RPS_LINE_SUBTITLE; line++)
    self->lines[line] = g_strdup ("");
}

void
rps_caption_watch (RpsCaption *self, RpsGameManager *manager)
{
  self->manager = manager;
  self->reveal = rps_game_manager_get_parts (manager)->reveal;
  self->turns = rps_game_manager_get_parts (manager)->turns;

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
  const RpsMoment *moment = rps_reveal_get_moment (self->reveal);
  const RpsMatch *match = moment->match;
  const RpsPlayer *players = rps_match_get_setup (match)->players;
  const RpsOpponentInfo *opponent = get_opponent (self);
  gboolean is_bubble_new =
      news == RPS_NEWS_GAME || (opponent != NULL && !rps_remark_is_hint (opponent, moment));
  g_autofree char *round =
      self->n_rounds > 0 ? rps_narrate_round (match, self->n_rounds - 1) : NULL;
  g_autofree char *tally = rps_narrate_tally (players, rps_match_get_tally (match));
  g_autofree char *prompt = rps_turn_words_prompt (self->turns, players);
  g_autofree char *stars = rps_words_stars (rps_ladder_count_stars (match));
  gboolean is_opening = news == RPS_NEWS_GAME;
  gboolean is_keys_new =
      is_opening || (news == RPS_NEWS_STEP && rps_turns_is_sharing (self->turns) &&
                     rps_turns_get_n_picks (self->turns) == 0);
  const char *keys = is_keys_new && !rps_turns_has_only_guests (self->turns)
                         ? rps_turn_words_keys (self->turns, rps_match_get_setup (match)->n_throws)
                         : NULL;
  char **lines = self->lines;

  if (news == RPS_NEWS_HINT || news == RPS_NEWS_READY)
    return g_strdup (lines[RPS_LINE_BUBBLE]);
  if (news == RPS_NEWS_RESULT)
    return rps_words_join (5, rps_match_get_ending (match) == RPS_ENDING_FINISHED ? tally : round,
                           lines[RPS_LINE_BUBBLE], lines[RPS_LINE_REMARK], stars,
                           lines[RPS_LINE_AWARD]);
  if (rps_reveal_is_shaking (self->reveal))
    return NULL;

  return rps_words_join (6, is_opening ? tally : NULL,
                         news == RPS_NEWS_ROUND ? round : lines[RPS_LINE_HEADLINE],
                         is_bubble_new ? lines[RPS_LINE_BUBBLE] : NULL,
                         news != RPS_NEWS_STEP ? rps_words_stake (moment) : NULL, prompt, keys);
}

char *
rps_caption_dup_keys (RpsCaption *self)
{
  RpsGame *game = rps_game_manager_get_game (self->manager);
  guint n_throws = rps_match_get_setup (rps_game_get_match (game))->n_throws;

  return rps_words_join (2, rps_turn_words_keys (self->turns, n_throws),
                         rps_game_can_finish (game) ? _ ("Finish with X.") : NULL);
}
