#include <pogo/hash.h>

#include <limits.h>

// Little-endian on every machine. Compilers turn the whole-word case into one load.
static uint64_t read_word(const uint8_t *bytes) {
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

uint64_t pogo_hash_bytes(uint64_t hash, const void *data, size_t size) {
    const uint8_t *bytes = data;
    size_t at = 0;
    for (; size - at >= sizeof(uint64_t); at += sizeof(uint64_t)) {
        hash = pogo_hash_add(hash, read_word(bytes + at));
    }
    uint64_t tail = 0;
    for (; at < size; at++) {
        tail = tail << CHAR_BIT | bytes[at];
    }
    return pogo_hash_add(pogo_hash_add(hash, tail), size);
}
