/* Where many things of one shape stand in a room, in rows, as large as they can be. */
#pragma once

#include <glib.h>
#include <graphene.h>

typedef struct
{
  guint count;
  guint n_columns;
  graphene_size_t size; /* of each, in whole pixels */
  graphene_point_t top; /* the middle of the first row's upper edge */
} RpsThrong;

/* @shape is the width of each over its height. The rows are in the middle of @room. Few sizes are
 * used, since a face is drawn anew for each. */
RpsThrong rps_throng_make (guint count, graphene_rect_t room, float shape, float tallest);
graphene_rect_t rps_throng_get_place (const RpsThrong *self, guint index);
