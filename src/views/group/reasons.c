#include "views/group/reasons.h"

#include "text/group/decision-words.h"
#include "text/words.h"
#include "widgets/drawing/hand-icon.h"
#include "widgets/speech.h"
#include "widgets/widgets.h"

static GtkWidget *
new_reason (const RpsHand *hand)
{
  g_autofree char *score = rps_words_lead (rps_hand_get_score (hand));
  g_autofree char *tally = rps_decision_words_tally (hand);
  g_autofree char *name = rps_words_value (rps_words_throw (hand->throw), score);
  GtkWidget *number = rps_wrapping_label_new (score, "headline", TRUE);
  GtkWidget *head = rps_box_new (GTK_ORIENTATION_HORIZONTAL, 0,
                                 rps_hand_icon_new (hand->throw, RPS_SIDE_FIRST), number, NULL);

  rps_speech_set_name (number, name);
  gtk_widget_set_halign (head, GTK_ALIGN_CENTER);

  return rps_box_new (GTK_ORIENTATION_VERTICAL, 0, head,
                      rps_wrapping_label_new (tally, "small quiet", TRUE), NULL);
}

void
rps_reasons_fill (GtkWidget *box, const RpsDecision *decision, gboolean shows_hands)
{
  const char *sentence =
      shows_hands ? rps_decision_words_reason (decision) : rps_decision_words_rule (decision->goal);
  const RpsHand *hands[RPS_MAX_THROWS] = { NULL };

  rps_box_clear (box);
  if (sentence != NULL)
    {
      gtk_box_append (GTK_BOX (box), rps_wrapping_label_new (sentence, "quiet", TRUE));
      return;
    }

  /* All threw against each other, so equal throws fared alike. */
  for (guint person = 0; person < decision->roster.len; person++)
    if (rps_decision_threw_last (decision, person))
      hands[decision->hands[person].throw] = &decision->hands[person];

  for (guint place = 0; place < decision->n_throws; place++)
    if (hands[rps_throw_at_place (place)] != NULL)
      gtk_box_append (GTK_BOX (box), new_reason (hands[rps_throw_at_place (place)]));
}
