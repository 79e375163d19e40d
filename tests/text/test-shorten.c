#include <pango/pangocairo.h>

#include "core/roster.h"
#include "text/shorten.h"

#define FAMILY "👩\u200D👩\u200D👧"

static void
assert_brief (const char *first, const char *second, const char *expected)
{
  RpsPlayer players[] = { rps_player_person (first, 0), rps_player_person (second, 1) };
  g_autofree char *one = rps_shorten_mention (players, 2, 0);
  g_autofree char *other = rps_shorten_mention (players, 2, 1);
  g_autofree char *both = g_strjoin (" / ", one, other, NULL);

  g_assert_cmpstr (both, ==, expected);
}

static void
test_names_keep_what_sets_them_apart (void)
{
  assert_brief ("Christopher Lee", "Ann", "Christopher… / Ann");
  assert_brief ("Christopher A", "Christopher B", "Christophe…A / Christophe…B");
  assert_brief ("Christopher", "Christopher B", "Christopher / Christophe…B");
  assert_brief ("Christopher Adams", "Christopher Brown", "Christ…Adams / Christ…Brown");
  assert_brief ("Maria Luisa Anna Rossi", "Maria Luisa Emma Rossi", "Maria …Anna… / Maria …Emma…");
}

static void
test_no_grapheme_is_split (void)
{
  char text[] = "ab" FAMILY "c";

  assert_brief ("abcdefghij" FAMILY "kl", "Ann", "abcdefghij" FAMILY "… / Ann");
  rps_shorten_in_place (text, 6);
  g_assert_cmpstr (text, ==, "ab");
}

static void
test_a_room_of_similar_names_stays_distinct_and_fits (void)
{
  g_autoptr (GObject) context =
      (GObject *) pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (PANGO_CONTEXT (context));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint n = 0; n < 30; n++)
    {
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      RpsRoster roster = { 0 };

      while (roster.len < 4)
        {
          char name[] = "Christopher Alexander Smithson";

          name[g_rand_int_range (rand, 8, sizeof name - 1)] = (char) ('0' + roster.len);
          rps_roster_add (&roster, name);
        }

      for (guint i = 0; i < roster.len; i++)
        {
          int width;

          rps_shorten_to_fit (layout, roster.people, roster.len, i, 140);
          pango_layout_get_pixel_size (layout, &width, NULL);
          g_assert_cmpint (width, <=, 140);
          g_assert_true (g_hash_table_add (seen, g_strdup (pango_layout_get_text (layout))));
        }
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shorten/names-keep-what-sets-them-apart",
                   test_names_keep_what_sets_them_apart);
  g_test_add_func ("/shorten/no-grapheme-is-split", test_no_grapheme_is_split);
  g_test_add_func ("/shorten/a-room-of-similar-names-stays-distinct-and-fits",
                   test_a_room_of_similar_names_stays_distinct_and_fits);

  return g_test_run ();
}
