/* Both kinds of line in the line protocol. */

#include "arena/protocol.h"
#include "fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *line = g_strndup ((const char *) data, size);
  g_autoptr (GError) prompt_error = NULL;
  g_autoptr (GError) answer_error = NULL;
  RpsPrompt prompt = { 0 };
  RpsThrow answer = 0;

  if (!rps_protocol_read_prompt (line, &prompt, &prompt_error))
    g_assert_true (g_utf8_validate (prompt_error->message, -1, NULL));
  if (!rps_protocol_read_answer (line, &answer, &answer_error))
    g_assert_true (g_utf8_validate (answer_error->message, -1, NULL));

  g_assert_true (prompt.own < RPS_N_THROWS && prompt.other < RPS_N_THROWS && answer < RPS_N_THROWS);

  return 0;
}
