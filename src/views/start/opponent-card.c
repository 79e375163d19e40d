#include "views/start/opponent-card.h"

#include <glib/gi18n.h>

#include "model/settings.h"
#include "text/match/characters.h"
#include "text/match/narration.h"
#include "text/words.h"
#include "widgets/controls/label.h"
#include "widgets/drawing/art.h"
#include "widgets/match/stars.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

struct _RpsOpponentCard
{
  GtkBox parent_instance;

  GtkWidget *portrait;
  RpsLabel *name;
  RpsStars *stars;
  GtkWidget *crown;
  GtkWidget *grand_crown;
  GtkLabel *place;
  RpsLabel *greeting;

  GSettings *settings;
  RpsLadder ladder;
  GdkTexture *face; /* as it was last drawn, or NULL */
};

G_DEFINE_FINAL_TYPE (RpsOpponentCard, rps_opponent_card, GTK_TYPE_BOX)

static char *
word_place (guint index)
{
  if (index < RPS_LADDER_FOOT)
    return g_strdup (_ ("Warm-up"));

  /* Translators: an opponent’s place on the ladder, and how many it has. */
  return g_strdup_printf (C_ ("ladder", "%u of %u"), index - RPS_LADDER_FOOT + 1,
                          RPS_N_OPPONENT_KINDS - RPS_LADDER_FOOT);
}

static void
update (RpsOpponentCard *self)
{
  const RpsOpponentKind *chosen = rps_settings_get_opponent (self->settings);
  guint index = rps_opponent_kind_get_index (chosen);
  g_autofree char *place = word_place (index);
  g_autofree char *description = rps_narrate_opponent (chosen, self->ladder.stars[index]);

  rps_label_set_text (self->name, rps_character_get_name (chosen));
  rps_stars_set_count (self->stars, self->ladder.stars[index]);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), rps_opponent_kind_is_beatable (chosen));
  gtk_widget_set_visible (self->crown, rps_ladder_has_crown (&self->ladder, RPS_CROWN_FIRST));
  gtk_widget_set_visible (self->grand_crown, rps_ladder_has_crown (&self->ladder, RPS_CROWN_GRAND));
  gtk_label_set_text (self->place, place);
  /* Translators: %s is what is quoted. Use your language’s quotation marks. */
  rps_label_take_text (self->greeting, g_strdup_printf (_ ("“%s”"), rps_character_greet (chosen)));
  rps_widget_set_class (self, "master", rps_opponent_kind_is_master (chosen));
  rps_speech_set_description (self, description);
}

static void
on_chosen (RpsOpponentCard *self)
{
  g_clear_object (&self->face);
  gtk_widget_queue_draw (self->portrait);
  update (self);
}

/* As large as there is room for, which is too large to keep one of each. */
static void
on_draw (RpsOpponentCard *self, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (self->portrait);
  int height = gtk_widget_get_height (self->portrait);
  int size = MIN (width, height);
  int pixels = size * gtk_widget_get_scale_factor (self->portrait);

  if (self->face == NULL || gdk_texture_get_width (self->face) != pixels)
    {
      g_clear_object (&self->face);
      self->face = rps_art_render_face (rps_settings_get_opponent (self->settings),
                                        RPS_PART_WAITING, pixels);
    }

  gtk_snapshot_append_texture (snapshot, self->face,
                               &GRAPHENE_RECT_INIT (roundf ((width - size) / 2.0f),
                                                    roundf ((height - size) / 2.0f), size, size));
}

static void
rps_opponent_card_finalize (GObject *object)
{
  g_clear_object (&RPS_OPPONENT_CARD (object)->face);

  G_OBJECT_CLASS (rps_opponent_card_parent_class)->finalize (object);
}

static void
activate_step (GtkWidget *widget, const char *action, GVariant *steps)
{
  rps_opponent_card_step (RPS_OPPONENT_CARD (widget), g_variant_get_int32 (steps));
}

static void
rps_opponent_card_class_init (RpsOpponentCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rps_opponent_card_finalize;

  gtk_widget_class_install_action (widget_class, "opponent.step", "i", activate_step);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/roshambo/views/start/opponent-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsOpponentCard, portrait);
  gtk_widget_class_bind_template_child (widget_class, RpsOpponentCard, name);
  gtk_widget_class_bind_template_child (widget_class, RpsOpponentCard, stars);
  gtk_widget_class_bind_template_child (widget_class, RpsOpponentCard, crown);
  gtk_widget_class_bind_template_child (widget_class, RpsOpponentCard, grand_crown);
  gtk_widget_class_bind_template_child (widget_class, RpsOpponentCard, place);
  gtk_widget_class_bind_template_child (widget_class, RpsOpponentCard, greeting);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
}

static void
rps_opponent_card_init (RpsOpponentCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_speech_set_hidden (self->portrait, TRUE);
}

void
rps_opponent_card_load (RpsOpponentCard *self, GSettings *settings)
{
  self->settings = settings;
  g_signal_connect_object (settings, "changed::opponent", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

void
rps_opponent_card_set_ladder (RpsOpponentCard *self, const RpsLadder *ladder)
{
  self->ladder = *ladder;
  update (self);
}

void
rps_opponent_card_step (RpsOpponentCard *self, int steps)
{
  guint index = (rps_opponent_kind_get_index (rps_settings_get_opponent (self->settings)) +
                 RPS_N_OPPONENT_KINDS + steps) %
                RPS_N_OPPONENT_KINDS;
  const RpsOpponentKind *kind = rps_opponent_kind_at (index);
  g_autofree char *description = rps_narrate_opponent (kind, self->ladder.stars[index]);
  g_autofree char *speech =
      rps_words_join (3, rps_character_get_name (kind), description, rps_character_greet (kind));

  rps_settings_set_opponent (self->settings, kind);
  rps_speech_say (self, speech);
}
