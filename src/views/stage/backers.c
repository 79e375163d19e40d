#include "views/stage/backers.h"

#include <glib/gi18n.h>

#include "text/words.h"
#include "widgets/drawing/drawing.h"
#include "widgets/drawing/face.h"
#include "widgets/drawing/throng.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

#define TALLEST 2.8f /* ems */
#define SHARE 0.46f  /* of the width, for each side */

struct _RpsBackers
{
  GtkWidget parent_instance;

  RpsSession *session;
  RpsParty *party;

  GArray *people[RPS_N_SIDES];
  RpsSide loser;
};

G_DEFINE_FINAL_TYPE (RpsBackers, rps_backers, GTK_TYPE_WIDGET)

static void
rps_backers_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpsBackers *self = RPS_BACKERS (widget);
  float width = gtk_widget_get_width (widget);
  graphene_rect_t room = GRAPHENE_RECT_INIT (0, 0, SHARE * width, gtk_widget_get_height (widget));
  float size = rps_throng_make (MAX (self->people[0]->len, self->people[1]->len), room, 1,
                                TALLEST * rps_drawing_get_em (widget))
                   .size.height;

  for (RpsSide side = 0; side < RPS_N_SIDES; side++, room.origin.x = (1 - SHARE) * width)
    {
      RpsThrong throng = rps_throng_make (self->people[side]->len, room, 1, size);

      for (guint i = 0; i < throng.count; i++)
        rps_face_draw_faint (widget, snapshot, &g_array_index (self->people[side], RpsPlayer, i),
                             side == self->loser, rps_throng_get_place (&throng, i));
    }
}

static char *
word_side (const RpsPlayer *player, guint count)
{
  g_autofree char *name = rps_words_mention (player);

  /* Translators: how many have guessed that this player will win, then the player. */
  return g_strdup_printf (ngettext ("%u backs %s", "%u back %s", count), count, name);
}

static void
update (gpointer widget)
{
  RpsBackers *self = RPS_BACKERS (widget);
  RpsTable *table = rps_session_get_table (self->session, 0);
  RpsContest contest = rps_backing_find (self->session, table);
  g_auto (GStrv) counts = g_new0 (char *, RPS_N_SIDES + 1);
  g_autofree char *spoken = NULL;
  gboolean is_wanted = contest.id != 0 && table != NULL &&
                       !rps_session_has_many_tables (self->session) &&
                       rps_party_has_guests (self->party);
  RpsSide left;

  gtk_widget_set_visible (widget, is_wanted);
  if (!is_wanted)
    return;

  /* A match that is continued may have the sides of its pairing the other way round. */
  left = !rps_player_equal (contest.players[RPS_SIDE_FIRST],
                            &rps_table_get_players (table)[RPS_SIDE_FIRST]);
  self->loser = contest.winner != RPS_SIDE_NEITHER ? rps_side_other (contest.winner) ^ left
                                                   : RPS_SIDE_NEITHER;
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    g_array_set_size (self->people[side], 0);
  for (guint i = 0; i < rps_party_count (self->party); i++)
    {
      RpsGuest *guest = rps_party_get (self->party, i);
      RpsSide side = rps_backing_get (self->session, guest, &contest);

      if (side != RPS_SIDE_NEITHER && !rps_guest_is_gone (guest))
        g_array_append_vals (self->people[side ^ left], rps_guest_get_player (guest), 1);
    }

  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    counts[side] = word_side (contest.players[side ^ left], self->people[side]->len);
  spoken = g_strjoinv (", ", counts);
  rps_speech_set_name (self, spoken);
  gtk_widget_queue_draw (widget);
}

static void
rps_backers_finalize (GObject *object)
{
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    g_array_unref (RPS_BACKERS (object)->people[side]);

  G_OBJECT_CLASS (rps_backers_parent_class)->finalize (object);
}

static void
rps_backers_class_init (RpsBackersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_backers_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = rps_backers_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "backers");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rps_backers_init (RpsBackers *self)
{
  for (RpsSide side = 0; side < RPS_N_SIDES; side++)
    self->people[side] = g_array_new (FALSE, FALSE, sizeof (RpsPlayer));
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
rps_backers_watch (RpsBackers *self, RpsSession *session, RpsParty *party)
{
  self->session = session;
  self->party = party;
  rps_widget_update_soon_on (self, session, "items-changed", update);
  rps_widget_update_soon_on (self, session, "stepped", update);
  rps_widget_update_soon_on (self, party, "guests-changed", update);
  update (self);
}
