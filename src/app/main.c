#include "app/bw-application.h"
#include "formats/bw-locale.h"

int
main(int argc, char **argv)
{
  bw_set_up_locale();

  g_autoptr(BwApplication) application = bw_application_new();

  return g_application_run(G_APPLICATION(application), argc, argv);
}
