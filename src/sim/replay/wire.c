// Little-endian and variable-length numbers, counted text and checksums.
#include "sim/replay/wire.h"

#include <pogo/hash.h>

#include <limits.h>
#include <string.h>

enum {
    GROUP_BITS = 7,
    MORE = 1 << GROUP_BITS,
};

uint8_t *pogo__wire_put_fixed(uint8_t *out, uint64_t value, size_t size) {
    for (size_t i = 0; i < size; i++) {
        *out++ = (uint8_t)(value >> i * CHAR_BIT);
    }
    return out;
}

uint8_t *pogo__wire_put_number(uint8_t *out, uint32_t value) {
    for (; value >= MORE; value >>= GROUP_BITS) {
        *out++ = (uint8_t)(value | MORE);
    }
    *out++ = (uint8_t)value;
    return out;
}

uint8_t *pogo__wire_put_text(uint8_t *out, const char *text) {
    out = pogo__wire_put_number(out, (uint32_t)strlen(text));
    while (*text) {
        *out++ = (uint8_t)*text++;
    }
    return out;
}

static uint32_t checksum(const uint8_t *start, const uint8_t *end, uint32_t tick) {
    return (uint32_t)pogo_hash_bytes(tick, start, (size_t)(end - start));
}

uint8_t *pogo__wire_put_check(uint8_t *out, const uint8_t *start, uint32_t tick) {
    return pogo__wire_put_fixed(out, checksum(start, out, tick), WIRE_CHECK_SIZE);
}

const uint8_t *pogo__wire_take(pogo__wire *wire, size_t size) {
    if ((size_t)(wire->end - wire->at) < size) {
        wire->at = wire->end;
        wire->is_short = true;
        return NULL;
    }
    wire->at += size;
    return wire->at - size;
}

uint64_t pogo__wire_fixed(pogo__wire *wire, size_t size) {
    const uint8_t *bytes = pogo__wire_take(wire, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < size; i++) {
        value |= (uint64_t)bytes[i] << i * CHAR_BIT;
    }
    return value;
}

uint32_t pogo__wire_number(pogo__wire *wire) {
    uint64_t value = 0;
    uint64_t byte = MORE;
    for (int32_t i = 0; i < WIRE_NUMBER_SIZE && byte >= MORE; i++) {
        byte = pogo__wire_fixed(wire, 1);
        value |= (byte % MORE) << i * GROUP_BITS;
    }
    wire->is_damaged |= byte >= MORE || value > UINT32_MAX;
    return (uint32_t)value;
}

void pogo__wire_text(pogo__wire *wire, char *text, size_t size) {
    const uint32_t length = pogo__wire_number(wire);
    wire->is_damaged |= length >= size;
    const uint8_t *bytes = length < size ? pogo__wire_take(wire, length) : NULL;
    memset(text, 0, size);
    if (bytes) {
        memcpy(text, bytes, length);
    }
}

bool pogo__wire_check(pogo__wire *wire, const uint8_t *start, uint32_t tick) {
    const uint32_t wanted = checksum(start, wire->at, tick);
    const uint64_t found = pogo__wire_fixed(wire, WIRE_CHECK_SIZE);
    wire->is_damaged |= !wire->is_short && found != wanted;
    return !wire->is_short && !wire->is_damaged;
}
