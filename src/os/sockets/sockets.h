// TCP on this computer alone, for `pogo serve`. The library does not contain it, so a game never
// links a network library.
#ifndef POGO_OS_SOCKETS_H
#define POGO_OS_SOCKETS_H

#include <pogo/base.h>

typedef struct pogo__socket {
    intptr_t handle;
    bool is_open;
    bool is_ready; // pogo__sockets_wait found a connection to accept or bytes to receive
} pogo__socket;

enum {
    MOST_SOCKETS = 64, // in one wait, as Windows has it
};

// Listens on 127.0.0.1. A `port` of 0 takes any free one, and is set to it. Fails with
// POGO_ERROR_LIMIT if the port is taken.
pogo__socket pogo__socket_listen(uint16_t *port, pogo_error *error);

// It is not open if the other side has given up already.
pogo__socket pogo__socket_accept(pogo__socket listener);

// Waits until one of those that are open is ready, and marks each that is.
bool pogo__sockets_wait(pogo__socket *sockets, size_t count, pogo_error *error);

// How many bytes came; 0 if the other side has gone.
size_t pogo__socket_receive(pogo__socket from, char *bytes, size_t size);

// Fails if the other side has gone, or takes nothing for a few seconds.
bool pogo__socket_send(pogo__socket to, const void *bytes, size_t size);

void pogo__socket_close(pogo__socket *socket);

#endif
