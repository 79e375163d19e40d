#include "widgets/drawing/throng.h"

#include <math.h>

#define STEP 4 /* pixels */

static guint
count_rows (guint count, guint n_columns)
{
  return (count + n_columns - 1) / n_columns;
}

RpsThrong
rps_throng_make (guint count, graphene_rect_t room, float shape, float tallest)
{
  RpsThrong self = { count, 1 };
  float height = 0;

  /* Of those that are as large, the one with the fewest rows, and those as even as they can be. */
  for (guint n_rows = 1; n_rows <= count; n_rows++)
    {
      guint n_columns = count_rows (count, n_rows);
      float fitting = fminf (room.size.width / n_columns / shape, room.size.height / n_rows);

      fitting = STEP * floorf (fminf (fitting, tallest) / STEP);
      self.n_columns = fitting > height ? n_columns : self.n_columns;
      height = fmaxf (height, fitting);
    }

  self.size = GRAPHENE_SIZE_INIT (floorf (height * shape), height);
  graphene_rect_get_center (&room, &self.top);
  self.top.y -= height * count_rows (count, self.n_columns) / 2;

  return self;
}

graphene_rect_t
rps_throng_get_place (const RpsThrong *self, guint index)
{
  guint row = index / self->n_columns;
  guint n_beside = MIN (self->n_columns, self->count - row * self->n_columns);

  return GRAPHENE_RECT_INIT (
      roundf (self->top.x + (index % self->n_columns - n_beside / 2.0f) * self->size.width),
      roundf (self->top.y + row * self->size.height), self->size.width, self->size.height);
}
