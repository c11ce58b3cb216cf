// Numbers kept as bytes, the lowest first, on a machine of either order.
#ifndef POGO_CORE_BYTES_H
#define POGO_CORE_BYTES_H

#include <limits.h>
#include <stdint.h>

// Compilers make this one load, however `bytes` is aligned.
static inline uint32_t pogo__uint32_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << CHAR_BIT | (uint32_t)bytes[2] << 2 * CHAR_BIT |
           (uint32_t)bytes[3] << 3 * CHAR_BIT;
}

#endif
