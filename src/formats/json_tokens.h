// Walks JSON text without parsing or checking it: enough to tell a format or find a line.
#ifndef POGO_FORMATS_JSON_TOKENS_H
#define POGO_FORMATS_JSON_TOKENS_H

#include "core/text.h"

// Start with `rest` as the whole text and the other fields zero.
typedef struct pogo__json_tokens {
    pogo__span rest;
    int64_t open; // brackets not yet closed
    // The token last taken: a key, a string without its quotes, a literal or an opening bracket.
    pogo__span text;
    int64_t depth; // how many brackets enclose it
    bool is_key;
} pogo__json_tokens;

// Takes the next token. False at the end.
bool pogo__json_next_token(pogo__json_tokens *tokens);

#endif
