// Reads a request, and answers it with a file of the site.
#include "http.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "../commands.h"
#include "site.h"

enum {
    REPLY_HEAD_SIZE = 256,
    HEXADECIMAL = 16,
};

#define PLAIN_TEXT "text/plain; charset=utf-8"

typedef struct exchange {
    pogo__socket browser;
    bool wants_body;
} exchange;

static void reply(exchange with, const char *status, const char *type, const void *body,
                  size_t size) {
    char head[REPLY_HEAD_SIZE];
    snprintf(head, sizeof head,
             "HTTP/1.1 %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\n"
             "Cache-Control: no-store\r\nConnection: close" HTTP_HEAD_END,
             status, type, size);
    if (pogo__socket_send(with.browser, head, strlen(head)) && with.wants_body) {
        pogo__socket_send(with.browser, body, size);
    }
}

static void refuse(exchange with, const char *status) {
    reply(with, status, PLAIN_TEXT, status, strlen(status));
}

static const char *media_type(const char *name) {
    static const struct {
        const char *ending;
        const char *type;
    } TYPES[] = {
        {".html", "text/html"}, {".js", "text/javascript"}, {".wasm", "application/wasm"},
        {".css", "text/css"},   {".png", "image/png"},      {".svg", "image/svg+xml"},
        {".txt", PLAIN_TEXT},
    };
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < COUNT_OF(TYPES); i++) {
        if (strcmp(ending, TYPES[i].ending) == 0) {
            return TYPES[i].type;
        }
    }
    return "application/octet-stream";
}

// Another site can point a name of its own at 127.0.0.1, and so read what is served here.
static bool is_for_this_computer(char *headers) {
    static const char HOST[] = "\r\nhost:";
    for (char *letter = headers; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    char *host = strstr(headers, HOST);
    if (!host) {
        return false;
    }
    host += strlen(HOST);
    host += strspn(host, " \t");
    host[strcspn(host, ": \t\r")] = '\0';
    return strcmp(host, "127.0.0.1") == 0 || strcmp(host, "localhost") == 0;
}

// Undoes each %XX in place. Fails on one that is broken, and on any control character.
static bool decode(char *path) {
    char *to = path;
    for (const char *from = path; *from; from++, to++) {
        if (*from != '%') {
            *to = *from;
        } else if (isxdigit((unsigned char)from[1]) && isxdigit((unsigned char)from[2])) {
            *to = (char)strtol((const char[]){from[1], from[2], '\0'}, NULL, HEXADECIMAL);
            from += 2;
        } else {
            return false;
        }
        if (iscntrl((unsigned char)*to)) {
            return false;
        }
    }
    *to = '\0';
    return true;
}

static void send_file(exchange with, const char *path, const char *site) {
    pogo_disk_path name;
    snprintf(name.text, sizeof name.text, "%s%s", path + 1,
             path[strlen(path) - 1] == '/' ? "index.html" : "");
    pogo_error error;
    pogo_bytes file = site_read(site, name.text, &error);
    if (file.data) {
        reply(with, "200 OK", media_type(name.text), file.data, file.size);
    } else {
        report_error(&error);
        refuse(with,
               error.code == POGO_ERROR_NOT_FOUND ? "404 Not Found" : "500 Internal Server Error");
    }
    pogo_bytes_free(&file);
}

void http_answer(pogo__socket browser, char *head, const char *site) {
    const bool is_get = strncmp(head, "GET ", strlen("GET ")) == 0;
    const bool is_head = strncmp(head, "HEAD ", strlen("HEAD ")) == 0;
    const exchange with = {browser, .wants_body = !is_head};
    if (!is_get && !is_head) {
        refuse(with, "501 Not Implemented");
        return;
    }
    if (!is_for_this_computer(head + strcspn(head, "\r"))) {
        refuse(with, "403 Forbidden");
        return;
    }
    char *path = strchr(head, ' ') + 1;
    path[strcspn(path, " ?\r")] = '\0';
    if (path[0] == '/' && decode(path)) {
        send_file(with, path, site);
    } else {
        refuse(with, "400 Bad Request");
    }
}
