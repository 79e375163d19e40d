#include "widgets/tip.h"

#include "widgets/label.h"

#define SHOWN_MS 4000

struct _RpsTip
{
  AdwBin parent_instance;

  RpsLabel *label;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (RpsTip, rps_tip, ADW_TYPE_BIN)

static void
rps_tip_dispose (GObject *object)
{
  g_clear_handle_id (&RPS_TIP (object)->timeout, g_source_remove);

  G_OBJECT_CLASS (rps_tip_parent_class)->dispose (object);
}

static void
rps_tip_class_init (RpsTipClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rps_tip_dispose;
}

static void
rps_tip_init (RpsTip *self)
{
  self->label = g_object_new (RPS_TYPE_LABEL, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END,
                              "css-classes", (const char *[]){ "tip", "osd", NULL }, NULL);
  g_object_set (self, "child", self->label, "can-target", FALSE, NULL);
}

void
rps_tip_show (RpsTip *self, const char *text)
{
  rps_tip_hide (self);
  self->timeout = g_timeout_add_once (SHOWN_MS, (GSourceOnceFunc) rps_tip_hide, self);
  rps_label_announce (self->label, text);
}

void
rps_tip_hide (RpsTip *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  rps_label_set_text (self->label, NULL);
}
