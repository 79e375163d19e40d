/* Answers the guests' queries from the model, and makes their moves. It needs no socket. */
#pragma once

#include "model/guests/lobby.h"
#include "net/query.h"

typedef struct _RpsReception RpsReception;

/* All of them must outlive it. */
RpsReception *rps_reception_new (RpsParty *party,
                                 RpsLobby *lobby,
                                 RpsSession *session,
                                 RpsHistory *history);
void rps_reception_free (RpsReception *self);

RpsAnswer rps_reception_answer (RpsReception *self, const RpsGuestQuery *query);

/* It words a scene once for all at a table who speak a language. Call this whenever the model has
 * changed. */
void rps_reception_forget_scenes (RpsReception *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RpsReception, rps_reception_free)
