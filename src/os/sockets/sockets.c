// Berkeley sockets, which POSIX and Windows spell almost alike.
#ifndef _WIN32
#define _DEFAULT_SOURCE
#endif

#include "os/sockets/sockets.h"

#include <string.h>

enum {
    SEND_SECONDS = 5,
    LARGEST_SEND = 1 << 16,
};

#ifdef _WIN32

#include <winsock2.h>

typedef SOCKET native_socket;
typedef int address_size;
typedef int transfer_size;

static const DWORD SEND_TIMEOUT = SEND_SECONDS * 1000;
// Otherwise another program may listen on the same port.
static const int ADDRESS_OPTION = (int)SO_EXCLUSIVEADDRUSE;

// Each start would need a cleanup, which the end of the program does as well.
static bool start_network(void) {
    WSADATA facts;
    return WSAStartup(MAKEWORD(2, 2), &facts) == 0;
}

// Windows reserves ranges of ports, and refuses them as if for lack of rights.
static bool fail(const char *what, pogo_error *error) {
    const int cause = WSAGetLastError();
    const bool is_taken = cause == WSAEADDRINUSE || cause == WSAEACCES;
    return pogo_error_set(error, is_taken ? POGO_ERROR_LIMIT : POGO_ERROR_IO,
                          "cannot %s: Winsock error %d", what, cause);
}

#else

#include <errno.h>
#include <netinet/in.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#define INVALID_SOCKET (-1)
#define closesocket close

typedef int native_socket;
typedef socklen_t address_size;
typedef size_t transfer_size;

static const struct timeval SEND_TIMEOUT = {.tv_sec = SEND_SECONDS};
// Otherwise the port stays taken for a minute after the program ends.
static const int ADDRESS_OPTION = SO_REUSEADDR;

// A browser that hangs up must not end the program.
static bool start_network(void) {
    return signal(SIGPIPE, SIG_IGN) != SIG_ERR;
}

static bool fail(const char *what, pogo_error *error) {
    return pogo_error_set(error, errno == EADDRINUSE ? POGO_ERROR_LIMIT : POGO_ERROR_IO,
                          "cannot %s: %s", what, strerror(errno));
}

#endif

static pogo__socket wrap(native_socket handle) {
    return (pogo__socket){.handle = (intptr_t)handle, .is_open = handle != INVALID_SOCKET};
}

static native_socket unwrap(pogo__socket wrapped) {
    return (native_socket)wrapped.handle;
}

static bool listen_on(native_socket handle, uint16_t *port) {
    const int yes = 1;
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(*port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address_size size = sizeof address;
    const bool is_listening =
        setsockopt(handle, SOL_SOCKET, ADDRESS_OPTION, (const char *)&yes, sizeof yes) == 0 &&
        bind(handle, (struct sockaddr *)&address, size) == 0 && listen(handle, SOMAXCONN) == 0 &&
        getsockname(handle, (struct sockaddr *)&address, &size) == 0;
    *port = ntohs(address.sin_port);
    return is_listening;
}

pogo__socket pogo__socket_listen(uint16_t *port, pogo_error *error) {
    pogo__socket listener =
        wrap(start_network() ? socket(AF_INET, SOCK_STREAM, 0) : INVALID_SOCKET);
    if (!listener.is_open || !listen_on(unwrap(listener), port)) {
        fail("listen for a browser", error);
        pogo__socket_close(&listener);
    }
    return listener;
}

pogo__socket pogo__socket_accept(pogo__socket listener) {
    const pogo__socket accepted = wrap(accept(unwrap(listener), NULL, NULL));
    if (accepted.is_open) {
        setsockopt(unwrap(accepted), SOL_SOCKET, SO_SNDTIMEO, (const char *)&SEND_TIMEOUT,
                   sizeof SEND_TIMEOUT);
    }
    return accepted;
}

bool pogo__sockets_wait(pogo__socket *sockets, size_t count, pogo_error *error) {
    fd_set set;
    FD_ZERO(&set);
    for (size_t i = 0; i < count; i++) {
        if (sockets[i].is_open) {
            FD_SET(unwrap(sockets[i]), &set);
        }
    }
    if (select(FD_SETSIZE, &set, NULL, NULL, NULL) < 0) {
        return fail("wait for a browser", error);
    }
    for (size_t i = 0; i < count; i++) {
        sockets[i].is_ready = sockets[i].is_open && FD_ISSET(unwrap(sockets[i]), &set);
    }
    return true;
}

size_t pogo__socket_receive(pogo__socket from, char *bytes, size_t size) {
    const ptrdiff_t count = recv(unwrap(from), bytes, (transfer_size)size, 0);
    return count > 0 ? (size_t)count : 0;
}

bool pogo__socket_send(pogo__socket to, const void *bytes, size_t size) {
    for (size_t sent = 0; sent < size;) {
        const size_t part = size - sent < LARGEST_SEND ? size - sent : LARGEST_SEND;
        const ptrdiff_t count =
            send(unwrap(to), (const char *)bytes + sent, (transfer_size)part, 0);
        if (count <= 0) {
            return false;
        }
        sent += (size_t)count;
    }
    return true;
}

void pogo__socket_close(pogo__socket *socket) {
    if (socket->is_open) {
        closesocket(unwrap(*socket));
    }
    *socket = (pogo__socket){0};
}
