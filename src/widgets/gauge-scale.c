#include "widgets/gauge-scale.h"

#include "text/words.h"

#define GROWTH 5

int
rps_gauge_scale_get_range (const RpsMatch *match, guint n_rounds)
{
  const RpsSetup *setup = rps_match_get_setup (match);
  guint winning_lead = rps_mode_get_winning_lead (setup->mode, setup->length);
  guint widest_lead = MAX (1, rps_match_get_widest_lead (match, n_rounds));

  return winning_lead > 0 ? winning_lead : (widest_lead + GROWTH - 1) / GROWTH * GROWTH;
}

int
rps_gauge_scale_get_value (const RpsMoment *moment)
{
  RpsSide right = rps_side_other (rps_setup_get_left (rps_match_get_setup (moment->match)));
  RpsTally tally = rps_match_get_tally_after (moment->match, moment->n_rounds);

  return rps_tally_get_lead (rps_tally_seen_from (tally, right));
}

char *
rps_gauge_scale_dup_label (const RpsSetup *setup, int value)
{
  return setup->players[RPS_SIDE_SECOND].opponent != NULL ? rps_words_lead (value)
                                                          : g_strdup_printf ("%d", ABS (value));
}

/* Every how many points a mark can stand on a track of @width, with @gap between marks:
 * 1, 2, 5, 10, 20 and so on. */
static int
get_step (int range, double width, double gap)
{
  static const int round_numbers[] = { 1, 2, 5 };

  for (int power = 1;; power *= 10)
    {
      for (guint i = 0; i < G_N_ELEMENTS (round_numbers); i++)
        {
          int step = round_numbers[i] * power;

          if (step >= range || step * width / (2 * range) >= gap)
            return step;
        }
    }
}

static void
add_if_clear (GArray *labels, int value, double least_distance)
{
  for (guint i = 0; i < labels->len; i++)
    {
      if (ABS (g_array_index (labels, int, i) - value) < least_distance)
        return;
    }

  g_array_append_val (labels, value);
}

GArray *
rps_gauge_scale_get_labels (int range, int lead, double width, double gap)
{
  GArray *labels = g_array_new (FALSE, FALSE, sizeof (int));
  int step = get_step (range, width, gap);
  double least_distance = gap * 2 * range / MAX (width, 1);

  add_if_clear (labels, lead, least_distance);
  add_if_clear (labels, -range, least_distance);
  add_if_clear (labels, range, least_distance);
  for (int value = -range / step * step; value <= range; value += step)
    add_if_clear (labels, value, least_distance);

  return labels;
}
