// Writing a replay's file, all at once or second by second.
#include "os/disk.h"
#include "sim/replay/replay.h"

#include <string.h>

enum {
    HEADER_MAX_SIZE = 128 + POGO_REPLAY_NAME_SIZE + POGO_REPLAY_NOTE_SIZE,
    TAIL_MAX_SIZE = BLOCK_MAX_SIZE + REPLAY_ENDING_SIZE,
};

static uint8_t *put_header(uint8_t *start, const pogo_replay *replay) {
    const pogo_replay_info *info = &replay->info;
    memcpy(start, REPLAY_MAGIC, REPLAY_MAGIC_SIZE);
    const uint32_t format = info->progress ? REPLAY_FORMAT_VERSION : REPLAY_PLAIN_FORMAT;
    uint8_t *out = pogo__wire_put_number(start + REPLAY_MAGIC_SIZE, format);
    out = pogo__wire_put_text(out, info->name);
    out = pogo__wire_put_number(out, info->rules_version);
    out = pogo__wire_put_fixed(out, info->context_hash, sizeof(uint64_t));
    out = pogo__wire_put_text(out, info->note);
    out = pogo__wire_put_fixed(out, info->setup.seed, sizeof(uint64_t));
    for (int32_t i = 0; i < POGO_SETUP_OPTIONS; i++) {
        out = pogo__wire_put_number(out, (uint32_t)info->setup.options[i]);
    }
    out = pogo__wire_put_number(out, info->flags);
    out = pogo__wire_put_fixed(out, replay->start_hash, sizeof(uint64_t));
    if (info->progress) {
        out = pogo__wire_put_text(out, info->progress);
    }
    return pogo__wire_put_check(out, start, 0);
}

// The open block and the ending. A cut replay has neither, and stays cut.
static uint8_t *put_tail(uint8_t *out, const pogo_replay *replay) {
    const pogo_replay_info *info = &replay->info;
    if (info->is_cut) {
        return out;
    }
    uint8_t *start = replay->open.count > 0 ? pogo__block_write(out, &replay->open) : out;
    out = pogo__wire_put_number(start, 0);
    out = pogo__wire_put_fixed(out, info->ticks, sizeof(uint32_t));
    out = pogo__wire_put_fixed(out, info->outcome, 1);
    out = pogo__wire_put_fixed(out, (uint64_t)info->score, sizeof(uint64_t));
    out = pogo__wire_put_fixed(out, info->hash, sizeof(uint64_t));
    return pogo__wire_put_check(out, start, 0);
}

static bool replace_file(const pogo_replay *replay, const char *path, bool has_tail,
                         pogo_error *error) {
    const size_t header_size = HEADER_MAX_SIZE + (replay->progress ? strlen(replay->progress) : 0);
    uint8_t *file = pogo__allocate(header_size + replay->bytes.count + TAIL_MAX_SIZE, 1, error);
    if (!file) {
        return false;
    }
    uint8_t *out = put_header(file, replay);
    memcpy(out, replay->bytes.items, replay->bytes.count);
    out += replay->bytes.count;
    if (has_tail) {
        out = put_tail(out, replay);
    }
    const bool is_replaced = pogo_disk_write(path, file, (size_t)(out - file), error);
    free(file);
    return is_replaced;
}

bool pogo_replay_save(const pogo_replay *replay, const char *path, pogo_error *error) {
    return replace_file(replay, path, true, error);
}

static void close_stream(pogo_replay *replay) {
    if (replay->stream) {
        fclose(replay->stream);
        replay->stream = NULL;
    }
}

static void drop_stream(pogo_replay *replay) {
    close_stream(replay);
    free(replay->stream_path);
    replay->stream_path = NULL;
}

// Writes the file afresh, since C cannot shorten one.
static bool restart_stream(pogo_replay *replay, pogo_error *error) {
    close_stream(replay);
    if (!replace_file(replay, replay->stream_path, false, error)) {
        return false;
    }
    replay->is_stream_stale = false;
    // Each block goes straight to the system, and the C library allocates no buffer in play.
    replay->stream = pogo__disk_append(replay->stream_path, error);
    return replay->stream != NULL;
}

static bool append(pogo_replay *replay, const uint8_t *bytes, size_t size, pogo_error *error) {
    return fwrite(bytes, 1, size, replay->stream) == size ||
           pogo__disk_fail(replay->stream_path, "write", error);
}

bool pogo__replay_flush(pogo_replay *replay, size_t offset, pogo_error *error) {
    if (!replay->stream_path) {
        return true;
    }
    const uint8_t *bytes = replay->bytes.items;
    const bool is_written = replay->is_stream_stale ? restart_stream(replay, error)
                                                    : append(replay, bytes + offset,
                                                             replay->bytes.count - offset, error);
    if (!is_written) {
        drop_stream(replay);
    }
    return is_written;
}

bool pogo_replay_stream(pogo_replay *replay, const char *path, pogo_error *error) {
    if (!pogo_replay_finish(replay, error)) {
        return false;
    }
    replay->stream_path = pogo__copy_text(path, error);
    replay->is_stream_stale = true;
    return replay->stream_path && pogo__replay_flush(replay, 0, error);
}

bool pogo_replay_finish(pogo_replay *replay, pogo_error *error) {
    if (!replay->stream_path) {
        return true;
    }
    uint8_t tail[TAIL_MAX_SIZE];
    const bool is_finished = pogo__replay_flush(replay, replay->bytes.count, error) &&
                             append(replay, tail, (size_t)(put_tail(tail, replay) - tail), error);
    drop_stream(replay);
    return is_finished;
}
