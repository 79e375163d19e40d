#include "widgets/ship-row.h"

#include "text/words.h"
#include "widgets/column.h"
#include "widgets/speech.h"

struct _RpsShipRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *name;
  GtkLabel *boosts;
  GtkLabel *position;
};

G_DEFINE_FINAL_TYPE (RpsShipRow, rps_ship_row, GTK_TYPE_LIST_BOX_ROW)

static void
rps_ship_row_class_init (RpsShipRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RPS_TYPE_COLUMN);
  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/widgets/ship-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsShipRow, name);
  gtk_widget_class_bind_template_child (widget_class, RpsShipRow, boosts);
  gtk_widget_class_bind_template_child (widget_class, RpsShipRow, position);
}

static void
rps_ship_row_init (RpsShipRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Or "+5" would be "5+". It stays under the name. */
  gtk_label_set_xalign (self->boosts, gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL);
  gtk_widget_set_direction (GTK_WIDGET (self->boosts), GTK_TEXT_DIR_LTR);
}

void
rps_ship_row_show (RpsShipRow *self,
                   const RpsPlayer *ship,
                   const RpsRace *race,
                   RpsSide side,
                   guint n_turns)
{
  g_autofree char *name = rps_words_mention (ship);
  g_autofree char *position = g_strdup_printf ("%u", rps_race_get_position (race, side, n_turns));
  g_autoptr (GString) boosts = g_string_new (NULL);
  g_autofree char *where = NULL;
  g_autofree char *spoken = NULL;

  for (guint i = 0; i < n_turns; i++)
    g_string_append_printf (boosts, "%s+%u", i > 0 ? " " : "", rps_race_get_boost (race, side, i));

  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->boosts, boosts->str);
  gtk_label_set_text (self->position, position);
  gtk_widget_add_css_class (GTK_WIDGET (self->position),
                            side == RPS_SIDE_FIRST ? "first" : "second");

  where = rps_ship_row_dup_position (self);
  spoken = rps_words_join (2, where, boosts->str);
  rps_speech_set_name (self, spoken);
}

char *
rps_ship_row_dup_position (RpsShipRow *self)
{
  return rps_words_value (gtk_label_get_text (self->name), gtk_label_get_text (self->position));
}
