#include "views/guests/code-card.h"

#include "text/guests/party-words.h"
#include "widgets/drawing/qr-code.h"

struct _RpsCodeCard
{
  GtkBox parent_instance;

  GtkWidget *code;
  GtkLabel *address;

  RpsParty *party;
};

G_DEFINE_FINAL_TYPE (RpsCodeCard, rps_code_card, GTK_TYPE_BOX)

static void
draw_code (RpsCodeCard *self, GtkSnapshot *snapshot)
{
  rps_qr_code_draw (self->code, snapshot, rps_party_get_address (self->party));
}

static void
update (RpsCodeCard *self)
{
  const char *address = rps_party_get_address (self->party);
  g_autofree char *typed = address != NULL ? rps_party_words_address (address) : g_strdup ("");

  gtk_widget_set_visible (GTK_WIDGET (self), rps_party_is_open (self->party));
  if (g_str_equal (typed, gtk_label_get_text (self->address)))
    return;

  gtk_label_set_text (self->address, typed);
  gtk_widget_queue_draw (self->code);
}

static void
rps_code_card_class_init (RpsCodeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/guests/code-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsCodeCard, code);
  gtk_widget_class_bind_template_child (widget_class, RpsCodeCard, address);
  gtk_widget_class_bind_template_callback (widget_class, draw_code);
}

static void
rps_code_card_init (RpsCodeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rps_code_card_watch (RpsCodeCard *self, RpsParty *party)
{
  self->party = party;
  g_signal_connect_object (party, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
