/* The style sheets that hold only in some styles. libadwaita 1.2 has no media queries, and later
 * versions warn of the files that it would load by their names. */
#include "app/bw-styles.h"

#include "app/views/bw-widgets.h"

static void
load_if(GtkCssProvider *provider, gboolean holds, const char *resource)
{
  if (holds)
    gtk_css_provider_load_from_resource(provider, resource);
  else
    gtk_css_provider_load_from_data(provider, "", 0);
}

static void
follow_lightness(GtkCssProvider *provider)
{
  load_if(provider, !adw_style_manager_get_dark(adw_style_manager_get_default()),
          BW_RESOURCE("light.css"));
}

static void
follow_contrast(GtkCssProvider *provider)
{
  load_if(provider, adw_style_manager_get_high_contrast(adw_style_manager_get_default()),
          BW_RESOURCE("high-contrast.css"));
}

static void
add_sheet(const char *signal, void (*follow)(GtkCssProvider *provider))
{
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();

  bw_connect(adw_style_manager_get_default(), signal, G_CALLBACK(follow), provider);
  follow(provider);
  gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                             GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

void
bw_follow_styles(void)
{
  add_sheet("notify::dark", follow_lightness);
  add_sheet("notify::high-contrast", follow_contrast);
}
