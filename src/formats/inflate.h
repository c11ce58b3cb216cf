// Decompression into a size that is known beforehand, so that a bomb stops as soon as it overflows.
#ifndef POGO_FORMATS_INFLATE_H
#define POGO_FORMATS_INFLATE_H

#include <pogo/base.h>

typedef enum pogo__compression {
    COMPRESSION_ZLIB,
    COMPRESSION_GZIP,
    COMPRESSION_ZSTD,
} pogo__compression;

// Unpacks to exactly `size` bytes in a new block; release it with free(). NULL if the data is
// damaged or unpacks to another size. A size that so little data could never give is refused before
// allocating. The error is the cause alone: the caller adds the file and place.
void *pogo__inflate(pogo__compression compression, const void *packed, size_t packed_size,
                    size_t size, pogo_error *error);

typedef struct pogo__unpacking {
    pogo__compression compression;
    const void *packed;
    size_t packed_size;
    size_t size; // that it must unpack to
    // Each piece is put here and handed to `take`, if that is set. Only the last may be shorter.
    uint8_t *piece;
    size_t piece_size;
    void (*take)(const uint8_t *piece, size_t size, void *user);
    void *user;
} pogo__unpacking;

// As pogo__inflate, but with no need to hold it all. Pieces may be taken before a fault is found.
bool pogo__inflate_pieces(const pogo__unpacking *job, pogo_error *error);

#endif
