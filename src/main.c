#include "ui/application.h"
#include "ui/paths.h"

int
main (int argc, char *argv[])
{
  g_autoptr (RpsApplication) application = NULL;

  rps_paths_set_up_translations ();
  application = rps_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
