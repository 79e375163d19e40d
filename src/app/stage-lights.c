#include "app/stage-lights.h"

#include "views/stage/stage-bar.h"
#include "widgets/widgets.h"

#define RPS_TYPE_STAGE_LIGHTS (rps_stage_lights_get_type ())
G_DECLARE_FINAL_TYPE (RpsStageLights, rps_stage_lights, RPS, STAGE_LIGHTS, GObject)

struct _RpsStageLights
{
  GObject parent_instance;

  RpsNavigator *navigator;
  RpsModel *model;
  AdwBin *foot;
  gboolean are_on;
  AdwColorScheme usual_scheme;
  GtkCssProvider *backdrop; /* NULL unless it is up */
};

G_DEFINE_FINAL_TYPE (RpsStageLights, rps_stage_lights, G_TYPE_OBJECT)

static void
set_backdrop (RpsStageLights *self, gboolean is_up)
{
  GdkDisplay *display = gdk_display_get_default ();

  if (is_up && self->backdrop == NULL)
    {
      self->backdrop = gtk_css_provider_new ();
      gtk_css_provider_load_from_resource (self->backdrop, "/roshambo/backdrop.css");
      gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (self->backdrop),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
    }
  else if (!is_up && self->backdrop != NULL)
    {
      gtk_style_context_remove_provider_for_display (display, GTK_STYLE_PROVIDER (self->backdrop));
      g_clear_object (&self->backdrop);
    }
}

/* High contrast keeps its own colours. */
static void
set_on (RpsStageLights *self, gboolean are_on)
{
  AdwStyleManager *styles = adw_style_manager_get_default ();

  if (are_on && !self->are_on)
    self->usual_scheme = adw_style_manager_get_color_scheme (styles);
  if (are_on != self->are_on)
    adw_style_manager_set_color_scheme (styles,
                                        are_on ? ADW_COLOR_SCHEME_FORCE_DARK : self->usual_scheme);
  self->are_on = are_on;
  set_backdrop (self, are_on && !adw_style_manager_get_high_contrast (styles));
}

static gboolean
shows_guests_game (RpsStageLights *self)
{
  RpsTable *table = rps_session_get_table (self->model->session, 0);

  return (table == NULL || !rps_table_is_private (table)) &&
         (rps_navigator_shows (self->navigator, RPS_PAGE_STAGE) ||
          rps_navigator_shows (self->navigator, RPS_PAGE_MATCH) ||
          rps_navigator_shows (self->navigator, RPS_PAGE_DECISION) ||
          rps_navigator_shows (self->navigator, RPS_PAGE_STANDINGS));
}

static void
update (RpsStageLights *self)
{
  RpsModel *model = self->model;
  gboolean is_invited = rps_party_get_address (model->party) != NULL;
  gboolean has_bar = is_invited && shows_guests_game (self);
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self->foot));

  set_on (self, is_invited);
  if (has_bar && adw_bin_get_child (self->foot) == NULL)
    adw_bin_set_child (self->foot,
                       rps_stage_bar_new (model->settings, model->session, model->party));
  gtk_widget_set_visible (GTK_WIDGET (self->foot), has_bar);
  rps_widget_set_class (self->foot, "standings",
                        rps_navigator_shows (self->navigator, RPS_PAGE_STANDINGS));
  rps_widget_set_class (window, "invited", is_invited);
  rps_widget_set_class (window, "on-stage", has_bar);
}

static void
rps_stage_lights_finalize (GObject *object)
{
  set_on (RPS_STAGE_LIGHTS (object), FALSE);

  G_OBJECT_CLASS (rps_stage_lights_parent_class)->finalize (object);
}

static void
rps_stage_lights_class_init (RpsStageLightsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rps_stage_lights_finalize;
}

static void
rps_stage_lights_init (RpsStageLights *self)
{
}

static void
watch (RpsStageLights *self, gpointer object, const char *signal)
{
  g_signal_connect_object (object, signal, G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

void
rps_stage_lights_attach (RpsNavigator *navigator, AdwBin *foot)
{
  RpsStageLights *self = g_object_new (RPS_TYPE_STAGE_LIGHTS, NULL);

  self->navigator = navigator;
  self->model = rps_navigator_get_model (navigator);
  self->foot = foot;
  watch (self, navigator, "moved");
  watch (self, self->model->party, "notify::address");
  watch (self, adw_style_manager_get_default (), "notify::high-contrast");
  g_signal_connect_swapped (navigator, "destroy", G_CALLBACK (g_object_unref), self);
}
