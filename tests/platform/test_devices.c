// Gamepads, fingers and speakers, through SDL's own stand-ins for them.
#include "app/rig.h"

#include <pogo/synth.h>

#include <stdlib.h>

#include "app/app.h"
#include "platform/window_private.h"
#include "support/display.h"
#include "support/test.h"

static void prepare_window(int32_t players, const char *audio_driver) {
    rig_reset();
    setenv("SDL_VIDEODRIVER", "dummy", true);
    if (IS_WINDOWS) { // where SDL would start Direct3D even with no real window
        setenv("SDL_RENDER_DRIVER", "software", true);
    }
    setenv("SDL_AUDIODRIVER", audio_driver, true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    // Leaves out any real gamepad that is plugged into the machine.
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", true);
    rig.has_window = true;
    rig.game.players = players;
}

static void open_window(int32_t players, const char *audio_driver) {
    prepare_window(players, audio_driver);
    OPEN("--scale=1");
}

TEST(a_software_renderer_gives_way_to_pogos_own) {
    open_window(1, "dummy");
    run_frames(1);
    assert_false(pogo__window_uses_gpu(rig.app->display.window));
    const SDL_Surface *surface = SDL_GetWindowSurface(rig.app->display.window->handle);
    const uint32_t *pixels = surface->pixels;
    assert_int_equal(compat_surface_format(surface), SDL_PIXELFORMAT_XRGB8888);
    assert_int_equal(pixels[110 * surface->w + 55], 0xff0000);
    assert_int_equal(pixels[180 * surface->w - 1], 0x38b764);
}

TEST(f11_and_alt_enter_toggle_fullscreen) {
    NEEDS_POSIX("under Wine SDL's dummy window does not grow; the cause is not known");
    open_window(1, "dummy");
    tap(POGO_KEY_F11);
    assert_true(pogo_app_is_fullscreen(rig.app));
    assert_true(rig.app->display.viewport.scale > 1);
    push_down(POGO_KEY_LEFT_ALT);
    tap(POGO_KEY_ENTER);
    assert_false(pogo_app_is_fullscreen(rig.app));
}

static Uint16 motor; // of whichever gamepad last rumbled

static SDL_Joystick *plug_in(void) {
    SDL_Joystick *pad = compat_attach_virtual_gamepad(&motor);
    assert_non_null(pad);
    run_frames(2);
    return pad;
}

static void press_south(SDL_Joystick *pad, bool is_down) {
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_SOUTH, is_down);
    run_frames(2);
}

static bool is_jumping(int32_t player) {
    return pogo_input_held(&world()->inputs.players[player], POGO_ACTION_JUMP);
}

TEST(a_gamepad_plugged_in_during_play_steers_and_jumps) {
    open_window(1, "dummy");
    run_frames(2);
    SDL_Joystick *pad = plug_in();
    SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    press_south(pad, true);
    assert_int_equal(world()->jumps, 1);
    assert_int_equal(world()->inputs.players[0].axes[POGO_AXIS_X], -POGO_AXIS_FULL);
    compat_detach_virtual_gamepad(pad);
    run_frames(2);
    assert_false(pogo_scene_top(rig.app)->steps_run);
    tap(POGO_KEY_ESCAPE);
    assert_false(is_jumping(0));
    assert_int_equal(world()->inputs.players[0].axes[POGO_AXIS_X], 0);
}

TEST(a_gamepad_that_comes_back_takes_the_empty_seat) {
    open_window(2, "dummy");
    SDL_Joystick *first = plug_in();
    SDL_Joystick *second = plug_in();
    compat_detach_virtual_gamepad(first);
    run_frames(2);
    tap(POGO_KEY_ESCAPE);
    press_south(second, true);
    assert_true(!is_jumping(0) && is_jumping(1));
    first = plug_in();
    press_south(second, false);
    press_south(first, true);
    assert_true(is_jumping(0) && !is_jumping(1));
    compat_detach_virtual_gamepad(first);
    compat_detach_virtual_gamepad(second);
}

static SDL_Joystick *pick_up_gamepad(void) {
    if (!SDL_VERSION_ATLEAST(2, 24, 0)) {
        SKIP_BECAUSE("a virtual gamepad has a motor from SDL 2.24 on");
    }
    SDL_Joystick *pad = plug_in();
    press_south(pad, true);
    press_south(pad, false);
    motor = 0;
    return pad;
}

static bool has_motor_stopped(void *user) {
    (void)user;
    run_frames(1);
    return motor == 0;
}

TEST(a_gamepad_rumbles_for_a_while_and_the_stronger_rumble_wins) {
    open_window(1, "dummy");
    SDL_Joystick *pad = pick_up_gamepad();
    pogo_app_rumble(rig.app, 0, 0.5f, 0.05f);
    assert_int_equal(motor, UINT16_MAX / 2);
    pogo_app_rumble(rig.app, 0, 0.25f, 0.05f);
    assert_int_equal(motor, UINT16_MAX / 2);
    pogo_app_rumble(rig.app, 0, 7, 0.05f);
    assert_int_equal(motor, UINT16_MAX);
    await_condition(has_motor_stopped, NULL);
    compat_detach_virtual_gamepad(pad);
}

static bool rumbles(int32_t player) {
    pogo_app_rumble(rig.app, player, 1, 1);
    return motor != 0;
}

TEST(a_gamepad_does_not_rumble_unasked_for_on_the_desk_or_in_a_replay) {
    open_window(1, "dummy");
    SDL_Joystick *pad = pick_up_gamepad();
    assert_false(rumbles(-1) || rumbles(1));
    pogo_app_rumble(rig.app, 0, NAN, NAN);
    pogo_app_settings(rig.app)->rumbles = false;
    assert_false(rumbles(0));
    pogo_app_settings(rig.app)->rumbles = true;
    tap(POGO_KEY_Z);
    assert_false(rumbles(0));
    press_south(pad, true);
    assert_true(
        pogo_app_start(rig.app, &(pogo_start_options){.replay = rig.frame->run.replay}, NULL));
    assert_false(rumbles(0));
    assert_true(pogo_app_start(rig.app, NULL, NULL));
    assert_true(rumbles(0));
    compat_detach_virtual_gamepad(pad);
}

TEST(only_the_players_own_gamepad_rumbles) {
    open_window(2, "dummy");
    SDL_Joystick *pad = pick_up_gamepad();
    assert_false(rumbles(1));
    assert_true(rumbles(0));
    compat_detach_virtual_gamepad(pad);
}

static void touch(Uint32 type, float x) {
    SDL_Event event = {.tfinger = {.type = type, .x = x, .y = 0.5f}};
    SDL_PushEvent(&event);
    run_frames(1);
}

TEST(a_finger_is_followed_across_the_screen) {
    open_window(1, "dummy");
    touch(SDL_EVENT_FINGER_DOWN, 0.75f);
    assert_true(is_jumping(0));
    assert_int_equal(rig.frame->menu.pointer_x, 240);
    touch(SDL_EVENT_FINGER_MOTION, 0.1f);
    assert_int_equal(world()->inputs.players[0].held, POGO_ACTION_BIT(POGO_ACTION_LEFT));
    touch(SDL_EVENT_FINGER_UP, 0.1f);
    assert_int_equal(world()->inputs.players[0].held, 0);
}

static bool has_voice_ended(void *user) {
    run_frames(rig.app->speakers ? 0 : 1);
    return !pogo_voice_is_playing(pogo_app_mixer(rig.app), *(const pogo_voice *)user);
}

static void play_a_sound_to_its_end(void) {
    static const float TENTH_OF_A_SECOND[4800];
    pogo_sound *sound = pogo_sound_create(
        &(pogo_samples){TENTH_OF_A_SECOND, .frames = COUNT_OF(TENTH_OF_A_SECOND)}, NULL);
    pogo_mixer *mixer = pogo_app_mixer(rig.app);
    pogo_mixer_pause(mixer, POGO_BUS_MASTER);
    pogo_voice voice = pogo_mixer_play(mixer, sound, NULL);
    assert_false(has_voice_ended(&voice));
    pogo_mixer_resume(mixer, POGO_BUS_MASTER);
    await_condition(has_voice_ended, &voice);
    pogo_sound_free(sound);
}

TEST(the_speakers_play_on_while_no_frame_is_run) {
    open_window(1, "dummy");
    play_a_sound_to_its_end();
    assert_non_null(rig.app->speakers);
}

TEST(with_no_audio_device_the_game_plays_on) {
    open_window(1, "no-such-driver");
    play_a_sound_to_its_end();
    assert_null(rig.app->speakers);
}

// SDL's disk driver plays into a file. It cannot open one in a missing folder, and takes a failed
// write for a device that was unplugged.
static void choose_audio_file(const char *path) {
    setenv("SDL_DISKAUDIOFILE", path, true);
    SDL_SetHintWithPriority("SDL_AUDIO_DISK_OUTPUT_FILE", path, SDL_HINT_OVERRIDE);
}

static bool has_sound_in(void *path) {
    run_frames(1);
    pogo_bytes played = pogo_bytes_load(NULL, path, NULL);
    bool has_sound = false;
    for (size_t i = 0; i < played.size; i++) {
        has_sound |= played.data[i] != 0;
    }
    pogo_bytes_free(&played);
    return has_sound;
}

static void start_music_on(const char *path) {
    open_window(1, "disk");
    choose_audio_file(path);
    pogo_sound *tone = pogo_sound_create_tone(NULL, NULL);
    pogo_mixer_play(pogo_app_mixer(rig.app), tone, &(pogo_play_options){.loop = true});
    pogo_sound_free(tone);
}

TEST(music_moves_on_from_an_audio_device_that_is_removed) {
    if (POGO_SDL_MAJOR != 2 || pogo_disk_inspect("/dev/full").kind != POGO_DISK_OTHER) {
        SKIP_BECAUSE("it needs SDL2's disk audio driver and /dev/full");
    }
    start_music_on("/dev/full");
    test_path next = scratch_path("next.raw");
    choose_audio_file(next.text);
    await_condition(has_sound_in, next.text);
}

TEST(an_audio_device_that_is_plugged_in_later_is_used) {
    NEEDS_POSIX("the SDL that is built for Windows has no disk audio driver");
    start_music_on(scratch_path("missing/first.raw").text);
    run_frames(3 * POGO_TICK_RATE);
    test_path later = scratch_path("later.raw");
    choose_audio_file(later.text);
    SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_AUDIO_DEVICE_ADDED});
    await_condition(has_sound_in, later.text);
}

// On SDL2 it has a mapping like those of Nintendo's pads, which swaps A and B unless told not to.
static SDL_Joystick *plug_in_brand(Uint16 vendor, Uint16 product) {
    SDL_VirtualJoystickDesc description = {.vendor_id = vendor,
                                           .product_id = product,
                                           .naxes = SDL_GAMEPAD_AXIS_COUNT,
                                           .nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1};
#if POGO_SDL_MAJOR == 3
    description.version = sizeof description;
    description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    SDL_Joystick *pad = SDL_OpenJoystick(SDL_AttachVirtualJoystick(&description));
#else
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    char guid[33];
    char mapping[256];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad), guid, sizeof guid);
    snprintf(mapping, sizeof mapping,
             "%s,Pad,a:b1,b:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,", guid);
    assert_true(SDL_GameControllerAddMapping(mapping) >= 0);
#endif
    assert_non_null(pad);
    run_frames(2);
    return pad;
}

static void assert_label(pogo_button button, const char *label) {
    assert_string_equal(pogo_app_button_label(rig.app, button).text, label);
}

TEST(gamepad_buttons_go_by_place_and_prompts_by_what_is_printed) {
    open_window(1, "dummy");
    SDL_Joystick *nintendo = plug_in_brand(0x057e, 0x2009);
    SDL_Joystick *playstation = plug_in_brand(0x054c, 0x09cc);
    SDL_Joystick *other = plug_in();
    assert_label(POGO_PAD_SOUTH, "Pad A");
    press_south(nintendo, true);
    assert_true(is_jumping(0));
    assert_label(POGO_PAD_SOUTH, "Pad B");
    assert_label(POGO_PAD_NORTH, "Pad X");
    assert_label(POGO_PAD_START, "Pad Start");
    press_south(playstation, true);
    assert_label(POGO_PAD_SOUTH, "Pad Cross");
    compat_detach_virtual_gamepad(other);
    compat_detach_virtual_gamepad(playstation);
    compat_detach_virtual_gamepad(nintendo);
}

TEST(a_long_text_arrives_whole) {
#if POGO_SDL_MAJOR == 3
    static const char SENTENCE[] = "a我们沿着森林里的小路一直往前走，经过一座很旧的木桥，"
                                   "终于在天黑之前找到了那座城堡。😀 fin";
    char text[2 * sizeof SENTENCE] = "";
    open_window(1, "dummy");
    pogo_app_set_typing(rig.app, true);
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_EVENT_TEXT_INPUT, .text = SENTENCE}});
    for (int32_t i = 0; i < 5; i++) {
        run_frames(1);
        pogo_frame_edit_text(rig.frame, text, sizeof text, NULL);
    }
    assert_string_equal(text, SENTENCE);
#else
    SKIP_BECAUSE("SDL2's own events hold 31 bytes");
#endif
}

static void assert_typing_area(SDL_Rect wanted) {
    SDL_Rect found = rig.app->display.window->typing_area; // SDL2 cannot be asked
#if POGO_SDL_MAJOR == 3
    assert_true(SDL_GetTextInputArea(rig.app->display.window->handle, &found, NULL));
#endif
    assert_memory_equal(&found, &wanted, sizeof found);
}

TEST(an_input_method_is_told_where_the_text_is) {
    open_window(1, "dummy");
    pogo_app_set_typing(rig.app, true);
    assert_typing_area((SDL_Rect){160, 90, 1, 1});
    pogo_app_set_typing_area(rig.app, (pogo_rect){20, 30, 100, 12});
    run_frames(1);
    assert_typing_area((SDL_Rect){20, 30, 100, 12});
    SDL_SetWindowSize(rig.app->display.window->handle, 800, 360);
    run_frames(1);
    assert_typing_area((SDL_Rect){120, 60, 200, 24});
}

static bool ask_before_the_window(pogo_launch *launch, pogo_error *error) {
    pogo_image *icon = pogo_image_create(2, 2, error);
    pogo_image_fill(icon, pogo_color_rgb(0x123456));
    pogo_app_set_icon(launch->app, icon);
    pogo_image_free(icon);
    pogo_app_set_typing(launch->app, true);
    return walker_game(&rig.program).configure(launch, error);
}

TEST(typing_and_an_icon_wait_for_the_window) {
    prepare_window(1, "dummy");
    rig.game.configure = ask_before_the_window;
    OPEN("--scale=1");
    assert_true(is_color(rig.app->display.icon, 1, 1, 0x123456));
#if POGO_SDL_MAJOR == 3
    assert_true(SDL_TextInputActive(rig.app->display.window->handle));
#else
    assert_true(SDL_IsTextInputActive());
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_software_renderer_gives_way_to_pogos_own),
        cmocka_unit_test(f11_and_alt_enter_toggle_fullscreen),
        cmocka_unit_test(a_gamepad_plugged_in_during_play_steers_and_jumps),
        cmocka_unit_test(a_gamepad_that_comes_back_takes_the_empty_seat),
        cmocka_unit_test(a_gamepad_rumbles_for_a_while_and_the_stronger_rumble_wins),
        cmocka_unit_test(a_gamepad_does_not_rumble_unasked_for_on_the_desk_or_in_a_replay),
        cmocka_unit_test(only_the_players_own_gamepad_rumbles),
        cmocka_unit_test(a_finger_is_followed_across_the_screen),
        cmocka_unit_test(the_speakers_play_on_while_no_frame_is_run),
        cmocka_unit_test(with_no_audio_device_the_game_plays_on),
        cmocka_unit_test(music_moves_on_from_an_audio_device_that_is_removed),
        cmocka_unit_test(an_audio_device_that_is_plugged_in_later_is_used),
        cmocka_unit_test(gamepad_buttons_go_by_place_and_prompts_by_what_is_printed),
        cmocka_unit_test(a_long_text_arrives_whole),
        cmocka_unit_test(an_input_method_is_told_where_the_text_is),
        cmocka_unit_test(typing_and_an_icon_wait_for_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
