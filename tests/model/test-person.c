#include "model/people/person.h"

static RpsPerson *
get (RpsPeople *people, const char *name)
{
  RpsPlayer player = rps_player_person (name, 0);

  return rps_people_get (people, &player);
}

static void
rename_to (RpsPeople *people, RpsPerson *person, const char *name)
{
  RpsPlayer player = name != NULL ? rps_player_person (name, 0) : (RpsPlayer){ 0 };

  rps_people_rename (people, person, &player);
}

static void
note_name (RpsPerson *person, GParamSpec *spec, GString *log)
{
  g_autofree char *name = NULL;

  g_object_get (person, "name", &name, NULL);
  g_string_append_printf (log, "%s ", name != NULL ? name : "-");
}

static void
test_a_name_has_one_object_while_it_is_held (void)
{
  RpsPeople *people = rps_people_new ();
  RpsPerson *zoe = get (people, "Zoë");
  g_autoptr (GPtrArray) all = NULL;

  g_assert_true (get (people, "ZOE\u0308") == zoe);
  g_object_unref (zoe);
  g_assert_finalize_object (zoe);
  all = rps_people_get_all (people);
  g_assert_cmpuint (all->len, ==, 0);
  rps_people_free (people);
}

static void
test_a_merge_and_a_forgetting_are_undone_by_the_old_name (void)
{
  RpsPeople *people = rps_people_new ();
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (RpsPerson) typo = get (people, "Anm");
  g_autoptr (RpsPerson) ann = get (people, "Ann");

  g_signal_connect (typo, "notify::name", G_CALLBACK (note_name), log);
  rename_to (people, typo, "Anm");
  rename_to (people, typo, "ann");
  g_assert_true (rps_person_resolve (typo) == ann);

  rename_to (people, ann, "Anna");
  rename_to (people, ann, NULL);
  g_assert_null (rps_person_resolve (typo));

  rename_to (people, ann, "Anna");
  rename_to (people, typo, "Anm");
  rename_to (people, ann, "Ann");
  g_assert_true (rps_person_resolve (typo) == typo);
  g_assert_cmpstr (log->str, ==, "Ann Anna - Anna Anm ");
  rps_people_free (people);
}

static void
test_someone_who_comes_back_is_whoever_has_their_name_by_then (void)
{
  RpsPeople *people = rps_people_new ();
  g_autoptr (RpsPerson) forgotten = get (people, "Bob");
  g_autoptr (RpsPerson) fresh = NULL;

  rename_to (people, forgotten, NULL);
  fresh = get (people, "Bob");
  g_assert_true (fresh != forgotten);

  rename_to (people, forgotten, "Bob");
  g_assert_true (rps_person_resolve (forgotten) == fresh);
  rps_people_free (people);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/person/a-name-has-one-object-while-it-is-held",
                   test_a_name_has_one_object_while_it_is_held);
  g_test_add_func ("/person/a-merge-and-a-forgetting-are-undone-by-the-old-name",
                   test_a_merge_and_a_forgetting_are_undone_by_the_old_name);
  g_test_add_func ("/person/someone-who-comes-back-is-whoever-has-their-name-by-then",
                   test_someone_who_comes_back_is_whoever_has_their_name_by_then);

  return g_test_run ();
}
