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
    OUTCOME_GOING,
    OUTCOME_ENDED,
    OUTCOME_SHORT,
    OUTCOME_LONG,
    OUTCOME_DAMAGED,
    OUTCOME_NO_MEMORY,
} outcome;

// Fills `out` as far as it can, and leaves in `size` how far that was.
typedef outcome filler(void *stream, void *out, size_t *size);

static outcome fill_deflate(void *user, void *out, size_t *size) {
    z_stream *stream = user;
    stream->next_out = out;
    stream->avail_out = (uInt)*size;
    const int status = inflate(stream, Z_NO_FLUSH);
    *size -= stream->avail_out;
    if (status == Z_STREAM_END) {
        return OUTCOME_ENDED;
    }
    if (status == Z_OK && stream->avail_out == 0) {
        return OUTCOME_GOING;
    }
    return status == Z_MEM_ERROR ? OUTCOME_NO_MEMORY : OUTCOME_DAMAGED;
}

typedef struct zstd_stream {
    ZSTD_DCtx *context;
    ZSTD_inBuffer input;
} zstd_stream;

static outcome fill_zstd(void *user, void *out, size_t *size) {
    zstd_stream *stream = user;
    ZSTD_outBuffer output = {out, *size, 0};
    const size_t result = ZSTD_decompressStream(stream->context, &output, &stream->input);
    *size = output.pos;
    if (result == 0) {
        return OUTCOME_ENDED;
    }
    if (!ZSTD_isError(result) && output.pos == output.size) {
        return OUTCOME_GOING;
    }
    return ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation ? OUTCOME_NO_MEMORY
                                                                     : OUTCOME_DAMAGED;
}

static outcome drain(const pogo__unpacking *job, filler *fill, void *stream) {
    outcome result = OUTCOME_GOING;
    size_t left = job->size;
    while (result == OUTCOME_GOING && left > 0) {
        size_t size = left < job->piece_size ? left : job->piece_size;
        result = fill(stream, job->piece, &size);
        left -= size;
        if (job->take && (result == OUTCOME_GOING || result == OUTCOME_ENDED)) {
            job->take(job->piece, size, job->user);
        }
    }
    if (result != OUTCOME_GOING) {
        return result == OUTCOME_ENDED && left > 0 ? OUTCOME_SHORT : result;
    }
    uint8_t spare = 0;
    size_t surplus = sizeof spare;
    result = fill(stream, &spare, &surplus);
    return surplus > 0 ? OUTCOME_LONG : result;
}

static outcome unpack_deflate(const pogo__unpacking *job) {
    z_stream stream = {.next_in = job->packed, .avail_in = (uInt)job->packed_size};
    if (inflateInit2(&stream, MAX_WBITS + DETECT_HEADER) != Z_OK) {
        return OUTCOME_NO_MEMORY;
    }
    const outcome result = drain(job, fill_deflate, &stream);
    inflateEnd(&stream);
    return result;
}

static outcome unpack_zstd(const pogo__unpacking *job) {
    zstd_stream stream = {ZSTD_createDCtx(), {job->packed, job->packed_size, 0}};
    const outcome result = stream.context ? drain(job, fill_zstd, &stream) : OUTCOME_NO_MEMORY;
    ZSTD_freeDCtx(stream.context);
    return result;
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

static bool check_sizes(const pogo__unpacking *job, pogo_error *error) {
    const size_t ratio = job->compression == COMPRESSION_ZSTD ? ZSTD_MAX_RATIO : DEFLATE_MAX_RATIO;
    if (job->size > INT_MAX || job->packed_size > INT_MAX) {
        return pogo_error_set(error, POGO_ERROR_LIMIT,
                              "compressed data is past the limit of 2 GiB");
    }
    if (job->size / ratio > job->packed_size) {
        report(OUTCOME_SHORT, job->compression, job->size, error);
        return false;
    }
    return true;
}

bool pogo__inflate_pieces(const pogo__unpacking *job, pogo_error *error) {
    if (!check_sizes(job, error)) {
        return false;
    }
    const outcome result =
        job->compression == COMPRESSION_ZSTD ? unpack_zstd(job) : unpack_deflate(job);
    if (result != OUTCOME_ENDED) {
        report(result, job->compression, job->size, error);
    }
    return result == OUTCOME_ENDED;
}

void *pogo__inflate(pogo__compression compression, const void *packed, size_t packed_size,
                    size_t size, pogo_error *error) {
    pogo__unpacking job = {.compression = compression,
                           .packed = packed,
                           .packed_size = packed_size,
                           .size = size,
                           .piece_size = size};
    job.piece = check_sizes(&job, error) ? pogo__allocate(size, 1, error) : NULL;
    if (job.piece && !pogo__inflate_pieces(&job, error)) {
        free(job.piece);
        return NULL;
    }
    return job.piece;
}
