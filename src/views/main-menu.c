#include "views/main-menu.h"

#include "widgets/widgets.h"

struct _RpsMainMenu
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE (RpsMainMenu, rps_main_menu, ADW_TYPE_BIN)

static void
rps_main_menu_class_init (RpsMainMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/roshambo/views/main-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, RpsMainMenu, button);
  gtk_widget_class_bind_template_child (widget_class, RpsMainMenu, menu);
}

static void
rps_main_menu_init (RpsMainMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rps_menu_button_set_lazily (self->button, self->menu);
}
