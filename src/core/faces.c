#include "core/faces.h"

#define BLUE 0
#define ORANGE 5
#define GREY 0xb8b7bd

/* The last two could pass for the colour of someone's skin, so they are only ever chosen. */
#define N_DEALT_COLORS 10
#define N_DEALT (RPS_N_LOOKS * N_DEALT_COLORS)

/* What the sheet is drawn in. */
#define SHEET_SKIN "#4f9df7"
#define SHEET_RIM "#23466f"

static const guint colors[RPS_N_FACE_COLORS] = {
  0x4f9df7, 0x2fc4d6, 0x3ccb8b, 0x9bd63f, 0xffd03b, 0xff9233,
  0xf76a62, 0xff94c2, 0xd777e8, 0x9d8cff, 0xc4915e, 0xf0dcb8,
};

static const char *const moods[] = { "waiting", "winning", "losing", NULL };

guint
rps_faces_make (guint look, guint color)
{
  return 1 + look * RPS_N_FACE_COLORS + color;
}

guint
rps_faces_get_look (guint face)
{
  return (face - 1) / RPS_N_FACE_COLORS;
}

guint
rps_faces_get_color (guint face)
{
  return (face - 1) % RPS_N_FACE_COLORS;
}

guint
rps_faces_get_rgb (guint face)
{
  return face != 0 ? colors[rps_faces_get_color (face)] : GREY;
}

/* A change to this would change the face of everyone who has not chosen one. */
guint
rps_faces_get_usual (const RpsPlayer *person)
{
  g_autofree char *key = rps_name_fold (person->name);
  guint32 hash = 2166136261u; /* FNV-1a */

  if (person->face != 0 || *key == '\0')
    return person->face;
  if (g_str_equal (key, "player 1"))
    return rps_faces_make (0, BLUE);
  if (g_str_equal (key, "player 2"))
    return rps_faces_make (1, ORANGE);

  for (const char *each = key; *each != '\0'; each++)
    hash = (hash ^ (guchar) *each) * 16777619u;

  return rps_faces_deal (hash >> 2);
}

guint
rps_faces_deal (guint count)
{
  count %= N_DEALT;

  return rps_faces_make (7 * count % RPS_N_LOOKS,
                         (3 * count + 2 * count / N_DEALT) % N_DEALT_COLORS);
}

const char *const *
rps_faces_get_moods (void)
{
  return moods;
}

static void
recolor (GString *svg, const char *old, guint rgb, guint percent)
{
  g_autofree char *color =
      g_strdup_printf ("#%02x%02x%02x", (rgb >> 16) * percent / 100,
                       (rgb >> 8 & 0xff) * percent / 100, (rgb & 0xff) * percent / 100);

  g_string_replace (svg, old, color, 0);
}

GString *
rps_faces_draw (const char *sheet, guint face, const char *mood)
{
  g_autofree char *tag =
      g_strdup_printf ("id=\"look-%u\">", face != 0 ? rps_faces_get_look (face) + 1 : 0);
  const char *look = strstr (sheet, tag) + strlen (tag);
  GString *svg = g_string_new_len (sheet, strstr (sheet, "<!--") - sheet);

  g_string_replace (svg, "0 0 640 640", "0 0 128 128", 1);
  g_string_append_len (svg, look, strstr (look, "</svg>") - look);
  g_string_append (svg, "</svg>");
  recolor (svg, SHEET_SKIN, rps_faces_get_rgb (face), 100);
  recolor (svg, SHEET_RIM, rps_faces_get_rgb (face), 45);

  for (const char *const *each = moods; *each != NULL; each++)
    {
      g_autofree char *class = g_strdup_printf ("class=\"%s\"", *each);

      g_string_replace (svg, class, g_str_equal (*each, mood) ? "" : "display=\"none\"", 0);
    }

  return svg;
}
