/* Makes each kind of view, and gives it the parts of the model that it shows. */

#pragma once

#include <gtk/gtk.h>

#include "model/model.h"
#include "net/invitation.h"

GtkWidget *rps_views_make (GType type, RpsModel *model, RpsInvitation *invitation);
