// As much of HTTP as a browser needs to fetch files: GET and HEAD, one to a connection.
#ifndef POGO_TOOL_SERVE_HTTP_H
#define POGO_TOOL_SERVE_HTTP_H

#include <os/sockets/sockets.h>

#define HTTP_HEAD_END "\r\n\r\n"

// Answers the request whose line and headers are `head`, which it may change.
void http_answer(pogo__socket browser, char *head, const char *site);

#endif
