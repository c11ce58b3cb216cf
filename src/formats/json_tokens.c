#include "formats/json_tokens.h"

static bool is_space(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
}

static bool is_closer(char letter) {
    return letter == '}' || letter == ']';
}

static bool is_between_tokens(char letter) {
    return is_space(letter) || is_closer(letter) || letter == ',' || letter == ':';
}

static pogo__span take(pogo__span *rest, size_t length) {
    const pogo__span taken = {rest->start, length < rest->length ? length : rest->length};
    rest->start += taken.length;
    rest->length -= taken.length;
    return taken;
}

static void take_string(pogo__json_tokens *tokens) {
    pogo__span *rest = &tokens->rest;
    take(rest, 1);
    size_t length = 0;
    while (length < rest->length && rest->start[length] != '"') {
        length += rest->start[length] == '\\' ? 2 : 1;
    }
    tokens->text = take(rest, length);
    do {
        take(rest, 1);
    } while (rest->length > 0 && is_space(*rest->start));
    tokens->is_key = rest->length > 0 && *rest->start == ':';
}

bool pogo__json_next_token(pogo__json_tokens *tokens) {
    pogo__span *rest = &tokens->rest;
    while (rest->length > 0 && is_between_tokens(*rest->start)) {
        tokens->open -= is_closer(*rest->start);
        take(rest, 1);
    }
    if (rest->length == 0) {
        return false;
    }
    tokens->depth = tokens->open;
    tokens->is_key = false;
    if (*rest->start == '"') {
        take_string(tokens);
        return true;
    }
    size_t length = 1;
    if (*rest->start == '{' || *rest->start == '[') {
        tokens->open++;
    } else {
        while (length < rest->length && !is_between_tokens(rest->start[length])) {
            length++;
        }
    }
    tokens->text = take(rest, length);
    return true;
}
