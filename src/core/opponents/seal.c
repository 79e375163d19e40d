#include "core/opponents/seal.h"

char *
rps_seal_dup_text (const RpsSeal *self)
{
  GString *text = g_string_new (rps_throw_get_id (self->throw));

  g_string_append_c (text, ':');
  for (guint i = 0; i < RPS_SEAL_SECRET_BYTES; i++)
    g_string_append_printf (text, "%02x", self->secret[i]);

  return g_string_free (text, FALSE);
}

char *
rps_seal_dup_digest (const RpsSeal *self)
{
  g_autofree char *text = rps_seal_dup_text (self);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}
