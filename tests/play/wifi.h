/* A bad network between the game's computer and a room of phones, each of which is a host. A thread
 * carries every packet across, or does not. The test itself is in the room. */
#pragma once

#include "driver.h"

#define WIFI_N_PHONES 4
#define WIFI_EVERY_PHONE WIFI_N_PHONES

/* All zeros is a good one. */
typedef struct
{
  guint loss;             /* in percent, each way */
  guint delay_ms;         /* at most, each way */
  gboolean loses_replies; /* a phone can connect and send, and is sent nothing */
} Signal;

/* FALSE if the system cannot have one, and then the test is skipped. It lasts for all tests. */
gboolean wifi_start (void);

/* "10.9.0.10". A browser has that of phone 0. */
char *wifi_dup_source (guint phone);

void wifi_set_signal (guint phone, Signal signal);

/* Launches the game on the computer with --invite, and has it print its address. */
Driver *wifi_invite (const char *args);

/* The address that the lobby shows. */
char *wifi_read_address (Driver *game);

/* Gives the computer the address 10.7.N.1, or for 0 none. */
void wifi_move_computer (guint n);
