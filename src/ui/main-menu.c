#include "ui/main-menu.h"

struct _RpsMainMenu
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (RpsMainMenu, rps_main_menu, ADW_TYPE_BIN)

static void
rps_main_menu_class_init (RpsMainMenuClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/roshambo/ui/main-menu.ui");
}

static void
rps_main_menu_init (RpsMainMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
