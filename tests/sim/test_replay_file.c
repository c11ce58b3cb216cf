// Replay files: whole, streamed, cut, damaged and foreign.
#include "core/memory.h"
#include "os/disk.h"
#include "recording.h"
#include "sim/replay/replay.h"
#include "support/allocations.h"
#include "support/process.h"
#include "support/test.h"

#include <pogo/hash.h>

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static const pogo_replay_options cut_allowed = {.allow_cut = true};

static pogo__array contents(const char *path) {
    const pogo_bytes bytes = pogo__disk_read(path, NULL);
    assert_non_null(bytes.data);
    return (pogo__array){bytes.data, bytes.size, bytes.size};
}

static pogo__array file_of(uint32_t ticks) {
    const test_path path = scratch_path("sample.replay");
    recording run = start_recording(9);
    record_typing(&run, ticks);
    assert_true(pogo_replay_save(run.replay, path.text, NULL));
    pogo_replay_free(run.replay);
    return contents(path.text);
}

// Loads and plays a file, and returns what it says of itself.
static pogo_replay_info played(const char *path) {
    pogo_replay *replay = pogo_replay_load(path, &cut_allowed, NULL);
    assert_non_null(replay);
    assert_int_equal(play_through(replay, &digest_sim).status, POGO_PLAYBACK_ENDED);
    const pogo_replay_info info = *pogo_replay_describe(replay);
    pogo_replay_free(replay);
    return info;
}

TEST(a_saved_replay_says_the_same_of_itself) {
    static const uint32_t lengths[] = {0, 1, 60, 200};
    const test_path path = scratch_path("saved.replay");
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        recording run = start_recording(UINT64_MAX);
        pogo_replay_set_note(run.replay, "洞窟.tmx");
        pogo_replay_set_flags(run.replay, POGO_REPLAY_ASSISTED | POGO_REPLAY_CUSTOM);
        record_typing(&run, lengths[i]);
        assert_true(pogo_replay_save(run.replay, path.text, NULL));
        const pogo_replay_info info = played(path.text);
        assert_string_equal(info.note, "洞窟.tmx");
        assert_int_equal(info.flags, POGO_REPLAY_ASSISTED | POGO_REPLAY_CUSTOM);
        assert_int_equal(info.ticks, lengths[i]);
        assert_int_equal(info.score, pogo_sim_score(&digest_sim, &run.state));
        assert_false(info.is_cut);
        pogo_replay_free(run.replay);
    }
}

// If this fails, old files no longer load: raise the format's version.
TEST(the_format_is_pinned) {
    pogo__array file = file_of(200);
    assert_int_equal(pogo_hash_bytes(0, file.items, file.count), UINT64_C(0x80655ea049fd67a9));
    pogo__array_free(&file);
}

TEST(ten_streamed_minutes_take_under_20_kb) {
    const test_path path = scratch_path("long.replay");
    recording run = start_recording(2);
    assert_true(pogo_replay_stream(run.replay, path.text, NULL));
    const size_t before = allocations_made();
    record_typing(&run, 10 * 60 * POGO_TICK_RATE);
    assert_int_equal(allocations_made(), before);
    assert_true(pogo_replay_finish(run.replay, NULL));
    pogo__array file = contents(path.text);
    assert_in_range(file.count, 1, 20000);
    assert_int_equal(played(path.text).ticks, 36000);
    pogo__array_free(&file);
    pogo_replay_free(run.replay);
}

TEST(a_stream_is_never_a_second_behind_even_across_a_rewind) {
    const test_path path = scratch_path("live.replay");
    recording run = start_recording(3);
    assert_true(pogo_replay_stream(run.replay, path.text, NULL));
    record_typing(&run, 100);
    const uint64_t earlier = run.state;
    record_typing(&run, 199);
    assert_int_equal(played(path.text).ticks, 240);
    assert_true(played(path.text).is_cut);

    run.state = earlier;
    pogo_replay_truncate(run.replay, &digest_sim, 100, &earlier);
    pogo_replay_set_flags(run.replay, POGO_REPLAY_ASSISTED);
    record_typing(&run, 90);
    assert_int_equal(played(path.text).ticks, 180);
    assert_int_equal(played(path.text).flags, POGO_REPLAY_ASSISTED);

    pogo_replay_free(run.replay);
    assert_int_equal(played(path.text).ticks, 190);
    assert_false(played(path.text).is_cut);
}

TEST(a_cut_anywhere_is_called_a_cut_and_plays_on_request) {
    pogo__array file = file_of(200);
    uint32_t longest = 0;
    for (size_t size = 1; size < file.count; size++) {
        pogo_error error;
        assert_null(pogo_replay_load_memory(file.items, size, NULL, &error));
        assert_int_equal(error.code, POGO_ERROR_FORMAT);
        assert_contains(error.message, "cut short");
        pogo_replay *replay = pogo_replay_load_memory(file.items, size, &cut_allowed, NULL);
        if (replay) {
            const pogo_playback_position end = play_through(replay, &digest_sim);
            assert_int_equal(end.status, POGO_PLAYBACK_ENDED);
            assert_in_range(end.tick, longest, longest + 60);
            longest = end.tick;
        }
        pogo_replay_free(replay);
    }
    assert_int_equal(longest, 180);
    pogo__array_free(&file);
}

TEST(any_flipped_bit_is_called_damage) {
    pogo__array file = file_of(130);
    uint8_t *bytes = file.items;
    for (size_t bit = (REPLAY_MAGIC_SIZE + 1) * 8; bit < file.count * 8; bit++) {
        pogo_error error;
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_null(pogo_replay_load_memory(bytes, file.count, &cut_allowed, &error));
        assert_contains(error.message, "damaged");
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    pogo__array_free(&file);
}

// A sound checksum over nonsense, as a faulty writer might leave.
TEST(random_codes_never_overrun_a_block) {
    pogo_random random = {0};
    int32_t accepted = 0;
    for (int32_t i = 0; i < 5000; i++) {
        uint8_t bytes[32];
        const uint32_t size = (uint32_t)pogo_random_int(&random, 1, 12);
        uint8_t *out = pogo__wire_put_number(bytes, size);
        for (uint32_t k = 0; k < size + sizeof(uint32_t); k++) {
            *out++ = (uint8_t)pogo_random_bits(&random);
        }
        pogo__wire wire = {.at = bytes, .end = pogo__wire_put_check(out, bytes, 0)};
        pogo__block block = {0};
        const bool is_read = pogo__block_read(&wire, &block);
        assert_in_range(block.count, is_read, is_read ? BLOCK_TICKS : 0);
        accepted += is_read;
    }
    assert_in_range(accepted, 100, 4000);
}

static void assert_load_fails(test_path path, pogo_error_code code, const char *cause) {
    pogo_error error;
    assert_null(pogo_replay_load(path.text, NULL, &error));
    assert_int_equal(error.code, code);
    assert_contains(error.message, path.text);
    assert_contains(error.message, cause);
}

TEST(other_files_are_named_for_what_they_are) {
    assert_load_fails(scratch_path("absent"), POGO_ERROR_NOT_FOUND, "cannot read");
    assert_load_fails(scratch_path(""), POGO_ERROR_IO, "cannot read");
    assert_load_fails(scratch_text("empty", ""), POGO_ERROR_FORMAT, "is empty");
    assert_load_fails(scratch_text("text", "hello"), POGO_ERROR_FORMAT, "not a Pogo replay");
    assert_load_fails(scratch_text("new", "POGOREPL\x03"), POGO_ERROR_UNSUPPORTED, "newer Pogo");
    pogo__array file = file_of(10);
    assert_non_null(pogo__array_add(&file, 1, 1, NULL));
    assert_load_fails(scratch_file("long", file.items, file.count), POGO_ERROR_FORMAT, "damaged");
    pogo__array_free(&file);
}

// Makes any file that grows past `size` behave as on a full disk. Returns the earlier limit.
static rlim_t limit_files(rlim_t size) {
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, limit.rlim_max}), 0);
    return limit.rlim_cur;
}

TEST(a_full_disk_loses_neither_the_old_file_nor_the_recording) {
    NEEDS_POSIX("it limits the size of files");
    const test_path saved = scratch_path("old.replay");
    const test_path streamed = scratch_path("full.replay");
    recording run = start_recording(4);
    record_typing(&run, 60);
    assert_true(pogo_replay_save(run.replay, saved.text, NULL));
    assert_true(pogo_replay_stream(run.replay, streamed.text, NULL));

    const rlim_t usual = limit_files(200);
    int32_t failures = 0;
    for (int32_t tick = 0; tick < 1200; tick++) {
        pogo_sim_step(&digest_sim, &run.state, NULL, NULL);
        failures += !pogo_replay_record(run.replay, &digest_sim, NULL, &run.state, NULL);
    }
    pogo_error error;
    const bool is_saved = pogo_replay_save(run.replay, saved.text, &error);
    limit_files(usual);

    assert_false(is_saved);
    assert_contains(error.message, "old.replay: cannot write");
    assert_int_equal(failures, 1);
    assert_int_equal(played(saved.text).ticks, 60);
    assert_true(played(streamed.text).is_cut);
    assert_int_equal(play_through(run.replay, &digest_sim).tick, 1260);
    pogo_replay_free(run.replay);
}

TEST(saving_through_a_link_keeps_the_link) {
    NEEDS_POSIX("Wine makes no symbolic links");
    const test_path target = scratch_text("target.replay", "old");
    const test_path link = scratch_path("link.replay");
    assert_int_equal(symlink(target.text, link.text), 0);
    recording run = start_recording(4);
    record_typing(&run, 5);
    assert_true(pogo_replay_save(run.replay, link.text, NULL));
    assert_int_equal(played(target.text).ticks, 5);
    assert_false(pogo_replay_stream(run.replay, scratch_path("no/folder").text, NULL));
    pogo_replay_free(run.replay);
}

static bool stream_load_and_play(void *user, pogo_error *error) {
    const char *path = user;
    pogo_replay *made = pogo_replay_create(&digest_sim, NULL, error);
    const bool is_written =
        made && pogo_replay_stream(made, path, error) && pogo_replay_finish(made, error);
    pogo_replay *loaded = is_written ? pogo_replay_load(path, NULL, error) : NULL;
    pogo_playback *playback = loaded ? pogo_playback_create(loaded, &digest_sim, error) : NULL;
    const bool is_done = playback != NULL;
    pogo_playback_free(playback);
    pogo_replay_free(loaded);
    pogo_replay_free(made);
    return is_done;
}

TEST(every_allocation_may_fail) {
    test_path path = scratch_path("memory.replay");
    fail_each_allocation(stream_load_and_play, path.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_replay_says_the_same_of_itself),
        cmocka_unit_test(the_format_is_pinned),
        cmocka_unit_test(ten_streamed_minutes_take_under_20_kb),
        cmocka_unit_test(a_stream_is_never_a_second_behind_even_across_a_rewind),
        cmocka_unit_test(a_cut_anywhere_is_called_a_cut_and_plays_on_request),
        cmocka_unit_test(any_flipped_bit_is_called_damage),
        cmocka_unit_test(random_codes_never_overrun_a_block),
        cmocka_unit_test(other_files_are_named_for_what_they_are),
        cmocka_unit_test(a_full_disk_loses_neither_the_old_file_nor_the_recording),
        cmocka_unit_test(saving_through_a_link_keeps_the_link),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
