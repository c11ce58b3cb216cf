#include "formats/inflate.h"

#include <limits.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "core/memory.h"

enum {
    // The most that each method can make of one byte.
    DEFLATE_MAX_RATIO = 1032,
    ZSTD_MAX_RATIO = 32768,
    // Added to the window size, this has zlib accept its own header or gzip's.
    DETECT_HEADER = 32,
};

typedef enum outcome {
    OUTCOME_EXACT,
    OUTCOME_SHORT,
    OUTCOME_LONG,
    OUTCOME_DAMAGED,
    OUTCOME_NO_MEMORY,
} outcome;

static outcome unpack_deflate(const void *packed, size_t packed_size, void *out, size_t size) {
    z_stream stream = {
        .next_in = packed,
        .avail_in = (uInt)packed_size,
        .next_out = out,
        .avail_out = (uInt)size,
    };
    if (inflateInit2(&stream, MAX_WBITS + DETECT_HEADER) != Z_OK) {
        return OUTCOME_NO_MEMORY;
    }
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    switch (status) {
    case Z_STREAM_END:
        return stream.avail_out == 0 ? OUTCOME_EXACT : OUTCOME_SHORT;
    case Z_BUF_ERROR:
        return stream.avail_in > 0 ? OUTCOME_LONG : OUTCOME_DAMAGED;
    case Z_MEM_ERROR:
        return OUTCOME_NO_MEMORY;
    default:
        return OUTCOME_DAMAGED;
    }
}

static outcome unpack_zstd(const void *packed, size_t packed_size, void *out, size_t size) {
    const size_t result = ZSTD_decompress(out, size, packed, packed_size);
    switch (ZSTD_getErrorCode(result)) {
    case ZSTD_error_no_error:
        return result == size ? OUTCOME_EXACT : OUTCOME_SHORT;
    case ZSTD_error_dstSize_tooSmall:
        return OUTCOME_LONG;
    case ZSTD_error_memory_allocation:
        return OUTCOME_NO_MEMORY;
    default:
        return OUTCOME_DAMAGED;
    }
}

static void report(outcome result, pogo__compression compression, size_t size, pogo_error *error) {
    static const char *const names[] = {"zlib", "gzip", "zstd"};
    if (result == OUTCOME_NO_MEMORY) {
        pogo__out_of_memory(error);
    } else if (result == OUTCOME_DAMAGED) {
        pogo_error_set(error, POGO_ERROR_FORMAT, "the %s data is damaged or cut short",
                       names[compression]);
    } else {
        pogo_error_set(error, POGO_ERROR_FORMAT, "the %s data holds %s than the %zu bytes expected",
                       names[compression], result == OUTCOME_LONG ? "more" : "fewer", size);
    }
}

void *pogo__inflate(pogo__compression compression, const void *packed, size_t packed_size,
                    size_t size, pogo_error *error) {
    const bool is_zstd = compression == COMPRESSION_ZSTD;
    if (size > INT_MAX || packed_size > INT_MAX) {
        pogo_error_set(error, POGO_ERROR_LIMIT, "compressed data is past the limit of 2 GiB");
        return NULL;
    }
    if (size / (is_zstd ? ZSTD_MAX_RATIO : DEFLATE_MAX_RATIO) > packed_size) {
        report(OUTCOME_SHORT, compression, size, error);
        return NULL;
    }
    void *out = pogo__allocate(size, 1, error);
    if (!out) {
        return NULL;
    }
    const outcome result = is_zstd ? unpack_zstd(packed, packed_size, out, size)
                                   : unpack_deflate(packed, packed_size, out, size);
    if (result != OUTCOME_EXACT) {
        report(result, compression, size, error);
        free(out);
        return NULL;
    }
    return out;
}
