/* What role.c shares with the files for single games. */
#pragma once

#include "text/guests/role.h"

/* Each adds its game's part to a role that has been made from the scene and the seat. */
void rps_role_follow_tournament (RpsRole *self, const RpsScene *scene, RpsGuest *guest);
void rps_role_follow_rumble (RpsRole *self, const RpsScene *scene, RpsGuest *guest);

/* Returns @text, which the role takes. */
const char *rps_role_keep (RpsRole *self, char *text);

/* "Your place: #2". It frees @place. */
const char *rps_role_word_place (RpsRole *self, char *place);

/* Puts before the note how @guest's backing of @contest went, if it is decided. */
void rps_role_judge_backing (RpsRole *self,
                             const RpsScene *scene,
                             RpsGuest *guest,
                             const RpsContest *contest);
