/* Names and pasted lists. */

#include "core/name-list.h"
#include "core/roster.h"
#include "fuzz.h"

static void
check_name (const char *text)
{
  RpsPlayer person = rps_player_person (text, 0);
  RpsPlayer again = rps_player_person (person.name, 0);
  g_autofree char *folded = rps_name_fold (person.name);
  g_autofree char *shouted = g_ascii_strup (person.name, -1);

  g_assert_true (g_utf8_validate (person.name, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (person.name, -1), <=, RPS_NAME_MAX_CHARS);
  g_assert_null (strpbrk (person.name, "\t\r\n"));
  g_assert_cmpstr (folded, !=, "");
  g_assert_true (rps_name_equal (person.name, shouted));

  /* Cleaning twice must change nothing, or the store would reject the name as invalid. */
  g_assert_cmpstr (again.name, ==, person.name);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = g_utf8_make_valid ((const char *) data, size);
  g_auto (RpsNameList) list = rps_name_list_read (text, (RpsListWords){ "and", "name" });
  GStrv names = list.names;
  RpsRoster roster = { 0 };

  check_name (text);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_assert_cmpstr (names[i], !=, "");
      if (rps_roster_add (&roster, names[i]) == RPS_REFUSAL_NONE)
        g_assert_cmpint (rps_roster_add (&roster, names[i]), ==, RPS_REFUSAL_REPEATED);
    }

  return 0;
}
