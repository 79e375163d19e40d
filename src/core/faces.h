/* The faces that a person can have: each of the looks in data/art/people.svg, in each of the
 * colours. A face is a number, which the history keeps, so looks may be added only at the end. */
#pragma once

#include "core/player.h"

#define RPS_N_LOOKS 24
#define RPS_N_FACE_COLORS 12

/* Faces go from 1 to this. 0 is the grey one of someone who is forgotten. */
#define RPS_N_FACES (RPS_N_LOOKS * RPS_N_FACE_COLORS)

/* Looks and colours count from 0. */
guint rps_faces_make (guint look, guint color);
guint rps_faces_get_look (guint face);
guint rps_faces_get_color (guint face);

/* As 0xRRGGBB. Dark text can be read on every one. */
guint rps_faces_get_rgb (guint face);

/* The face of a @person of whom the history has none: the one that they came with, or else one that
 * follows from their name, on every machine. */
guint rps_faces_get_usual (const RpsPlayer *person);

/* Counting up gives 240 different faces in turn, with neighbours far apart in look and colour. */
guint rps_faces_deal (guint count);

/* "waiting", "winning", "losing" and NULL. */
const char *const *rps_faces_get_moods (void);

/* One face as SVG, from the text of people.svg. */
GString *rps_faces_draw (const char *sheet, guint face, const char *mood);
