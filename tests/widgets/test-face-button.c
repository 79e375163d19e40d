/* People's faces as they are drawn, and choosing one. */

#include "core/faces.h"
#include "rig.h"
#include "views/face-button.h"
#include "widgets/drawing/face.h"

static char *
dup_digest (GdkTexture *texture)
{
  gsize stride = 4 * (gsize) gdk_texture_get_width (texture);
  gsize size = stride * gdk_texture_get_height (texture);
  g_autofree guchar *pixels = g_malloc (size);

  gdk_texture_download (texture, pixels, stride);

  return g_compute_checksum_for_data (G_CHECKSUM_MD5, pixels, size);
}

/* What is on the screen, which is not drawn again for this. */
static char *
look_at (gpointer widget)
{
  g_autoptr (GdkPaintable) paintable = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;

  /* The style follows the size one frame later. */
  gtk_test_widget_wait_for_draw (widget);
  gtk_test_widget_wait_for_draw (widget);
  paintable = gtk_widget_paintable_new (widget);
  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                         node, NULL);

  return dup_digest (texture);
}

static void
test_no_two_faces_or_moods_look_alike (void)
{
  g_auto (Rig) rig = rig_open ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint face = 0; face <= RPS_N_FACES; face++)
    for (RpsPart mood = 0; mood <= (face != 0 ? RPS_PART_LOSING : RPS_PART_WAITING); mood++)
      g_assert_true (g_hash_table_add (
          seen, dup_digest (rps_art_get_person (GTK_WIDGET (rig.window), face, mood, 24))));
}

static void
test_only_so_many_pictures_are_kept (void)
{
  g_auto (Rig) rig = rig_open ();
  GtkWidget *window = GTK_WIDGET (rig.window);
  GdkTexture *first = NULL;

  g_set_weak_pointer (&first, rps_art_get_person (window, 1, RPS_PART_WAITING, 300));
  g_assert_true (rps_art_get_person (window, 1, RPS_PART_WAITING, 300) == first);
  for (guint face = 2; face <= 100; face++)
    rps_art_get_person (window, face, RPS_PART_WAITING, 300);

  /* A crowd that is drawn together stays, however large. */
  g_assert_nonnull (first);
  for (guint frame = 0; frame < 3; frame++)
    {
      gtk_widget_queue_draw (window);
      gtk_test_widget_wait_for_draw (window);
    }
  rps_art_get_person (window, 101, RPS_PART_WAITING, 300);
  g_assert_null (first);
}

static void
test_a_change_shows_at_once_in_a_match_and_in_the_charts (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsPlayer ann = rps_player_person ("Ann", 0);

  for (guint i = 0; i < 3; i++)
    {
      g_autofree char *before = NULL;
      g_autofree char *after = NULL;

      g_settings_set_boolean (rig.model.settings, "league", i == 2);
      if (i == 0)
        rig_start (&rig, RPS_MODE_TUG_OF_WAR, 5, "rock");
      else
        rps_session_start_tournament (
            rig.model.session,
            &(RpsRequest){ RPS_COMPANY_GROUP, .roster = roster_of ("Ann Bob Cy") });
      fixture_settle (&rig.model);

      before = look_at (rig_find (&rig, i == 0 ? "right_face" : "chart"));
      rps_history_set_face (rig.model.history, &ann, 1 + i);
      after = look_at (rig_find (&rig, i == 0 ? "right_face" : "chart"));
      g_assert_cmpstr (before, !=, after);
    }
}

static void
click_next (Rig *rig, GtkDirectionType direction)
{
  gtk_widget_child_focus (GTK_WIDGET (rig->window), direction);
  g_signal_emit_by_name (gtk_root_get_focus (GTK_ROOT (rig->window)), "clicked");
}

static void
test_a_look_and_a_colour_are_chosen_on_a_persons_page (void)
{
  g_auto (Rig) rig = rig_open ();
  RpsPlayer ann = rps_player_person ("Ann", 0);
  GtkWidget *button, *popover;

  rps_history_set_face (rig.model.history, &ann, rps_faces_make (18, 3));
  rig_resize (&rig, 360, 600);
  rig_do (&rig, "win.statistics");
  rig_wait_for (&rig, "Ann");
  rig_activate (&rig, "Ann");
  button = rig_find (&rig, "face");
  g_assert_true (RPS_IS_FACE (gtk_widget_get_last_child (button)));

  g_signal_emit_by_name (button, "clicked");
  popover = gtk_widget_get_last_child (button);
  g_assert_true (gtk_widget_get_mapped (popover));
  gtk_test_widget_wait_for_draw (popover);
  g_assert_cmpint (gtk_widget_get_width (popover), >, 0);
  g_assert_cmpint (gtk_widget_get_width (popover), <=, 360);

  click_next (&rig, GTK_DIR_RIGHT);
  g_assert_cmpuint (rps_history_get_face (rig.model.history, &ann), ==, rps_faces_make (19, 3));
  click_next (&rig, GTK_DIR_DOWN);
  g_assert_cmpuint (rps_history_get_face (rig.model.history, &ann), ==, rps_faces_make (19, 1));

  gtk_popover_popdown (GTK_POPOVER (popover));
  gtk_test_widget_wait_for_draw (button);
  g_assert_true (gtk_widget_is_focus (button));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();

  g_test_add_func ("/face-button/no-two-faces-or-moods-look-alike",
                   test_no_two_faces_or_moods_look_alike);
  g_test_add_func ("/face-button/only-so-many-pictures-are-kept",
                   test_only_so_many_pictures_are_kept);
  g_test_add_func ("/face-button/a-change-shows-at-once-in-a-match-and-in-the-charts",
                   test_a_change_shows_at_once_in_a_match_and_in_the_charts);
  g_test_add_func ("/face-button/a-look-and-a-colour-are-chosen-on-a-persons-page",
                   test_a_look_and_a_colour_are_chosen_on_a_persons_page);

  return g_test_run ();
}
