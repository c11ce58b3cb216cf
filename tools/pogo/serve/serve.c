// `pogo serve`: shows a web export to a browser on this computer.
#include <stdlib.h>
#include <string.h>

#include "../commands.h"
#include "http.h"
#include "site.h"

enum {
    // A browser keeps saves by port, so it is worth getting the same one each time.
    USUAL_PORT = 8060,
    PORTS_TRIED = 20,
    LONGEST_HEAD = 32 * 1024, // the cookies of every program on localhost come with a request
    LISTENER = 0,
};

typedef struct request {
    char head[LONGEST_HEAD + 1];
    size_t size;
} request;

// A browser opens connections before it has a use for them, so none may be waited on alone.
typedef struct server {
    const char *site;
    pogo__socket sockets[MOST_SOCKETS];
    request requests[MOST_SOCKETS];
    size_t newest;
} server;

// The slots are used in turn, so the one that may have to be closed is the oldest.
static void accept_browser(server *self) {
    self->newest = self->newest % (MOST_SOCKETS - 1) + 1;
    pogo__socket_close(&self->sockets[self->newest]);
    self->sockets[self->newest] = pogo__socket_accept(self->sockets[LISTENER]);
    self->requests[self->newest].size = 0;
}

static void receive(pogo__socket *browser, request *asked, const char *site) {
    const size_t count =
        pogo__socket_receive(*browser, asked->head + asked->size, LONGEST_HEAD - asked->size);
    asked->size += count;
    asked->head[asked->size] = '\0';
    const bool is_whole = strstr(asked->head, HTTP_HEAD_END) != NULL;
    if (is_whole) {
        http_answer(*browser, asked->head, site);
    }
    if (is_whole || count == 0 || asked->size == LONGEST_HEAD) {
        pogo__socket_close(browser);
    }
}

// It returns only if it fails.
static void answer_browsers(server *self, pogo_error *error) {
    while (pogo__sockets_wait(self->sockets, MOST_SOCKETS, error)) {
        for (size_t i = LISTENER + 1; i < MOST_SOCKETS; i++) {
            if (self->sockets[i].is_ready) {
                receive(&self->sockets[i], &self->requests[i], self->site);
            }
        }
        if (self->sockets[LISTENER].is_ready) {
            accept_browser(self);
        }
    }
}

static pogo__socket listen_from(uint16_t *port, int32_t tries, pogo_error *error) {
    pogo__socket listener = pogo__socket_listen(port, error);
    while (!listener.is_open && error->code == POGO_ERROR_LIMIT && --tries > 0) {
        ++*port;
        listener = pogo__socket_listen(port, error);
    }
    if (!listener.is_open && error->code == POGO_ERROR_LIMIT) {
        pogo_error_set(error, POGO_ERROR_IO, "port %d is taken; choose another with --port", *port);
    }
    return listener;
}

static bool check_site(const char *site, pogo_error *error) {
    pogo_bytes page = site_read(site, "index.html", error);
    const bool has_page = page.data != NULL;
    if (!has_page && error->code == POGO_ERROR_NOT_FOUND) {
        pogo_error_set(error, POGO_ERROR_NOT_FOUND,
                       "%s has no index.html at its root; `pogo export --for web` makes one", site);
    }
    pogo_bytes_free(&page);
    return has_page;
}

static void serve(const char *site, uint16_t port, int32_t tries, pogo_error *error) {
    server *self = calloc(1, sizeof *self);
    if (!self) {
        pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
        return;
    }
    self->site = site;
    self->sockets[LISTENER] = listen_from(&port, tries, error);
    if (self->sockets[LISTENER].is_open) {
        printf("Open http://127.0.0.1:%d/ in a browser. Ctrl-C stops.\n", port);
        fflush(stdout);
        answer_browsers(self, error);
    }
    for (size_t i = 0; i < MOST_SOCKETS; i++) {
        pogo__socket_close(&self->sockets[i]);
    }
    free(self);
}

int run_serve(int argc, char **argv) {
    const char *site = NULL;
    int32_t port = USUAL_PORT;
    bool has_port = false;
    const pogo_flag flags[] = {
        {"EXPORT", .help = "a zip or a folder with index.html at its root", .text = &site,
         .required = true},
        {"--port", .value = "N", .help = "0 for any that is free (default: the first from 8060)",
         .integer = &port, .given = &has_port, .high = UINT16_MAX},
        {0},
    };
    const pogo_command command = {
        .name = "pogo serve",
        .about = "Shows a game that was exported for the web to a browser on this computer. Other\n"
                 "computers cannot reach it. After another export, just reload the page.",
        .flags = flags};
    int status = POGO_EXIT_OK;
    if (!parse_flags(&command, argc, argv, &status)) {
        return status;
    }
    pogo_error error;
    if (check_site(site, &error)) {
        serve(site, (uint16_t)port, has_port ? 1 : PORTS_TRIED, &error);
    }
    return report_error(&error);
}
