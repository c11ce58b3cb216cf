// People and signs, in an app that is worked as a player would.
#include <stdio.h>

#include "kit/talk.h"
#include "showing.h"
#include "support/allocations.h"
#include "support/fonts.h"
#include "support/picture.h"
#include "support/player.h"
#include "ui/dialogue.h"

#define PROPERTY(name, value) "<property name='" name "'>" value "</property>"
#define OBJECT(attributes, properties)                                                             \
    "<object " attributes " y='144' width='16' height='16'><properties>" properties                \
    "</properties></object>"
#define PERSON(properties) OBJECT("class='npc' x='176'", properties)
#define OWL PERSON(PROPERTY("speaker", "owl.name") PROPERTY("text", "owl.hello"))

enum {
    READING_FRAMES = 240,
    MARK = 0xff00ff,
};

static const char ENGLISH[] =
    "{\"owl.name\": \"Old Owl\", \"owl.hello\": \"Press [button=jump] to reach the "
    "[color=gold]coins[/color] [icon=coin] up there. Shall I say it again?\\n> Yes\\nHoo.\\n> "
    "No\"}";
static const char CHINESE_TABLE[] =
    "{\"owl.name\": \"老猫头鹰\", \"owl.hello\": \"按 [button=jump] 就能拿到上面的[color=gold]金币"
    "[/color][icon=coin]。山的那边还有一片森林，要我再说一遍吗？\\n> 要\\n咕。\\n> 不用了\"}";

// What `step` has heard.
typedef struct answers {
    int32_t count;
    int32_t person;
    int32_t choice;
} answers;

static pogo_app *app;
static pogo_kit *kit;
static pogo_atlas *atlas;
static test_path folder;
static char warnings[2048];

static void hear(pogo_platformer_state *state, pogo_hero_report report, const pogo_tick *tick) {
    (void)report;
    const pogo_answer answer = pogo_platformer_answer(tick);
    answers *heard = pogo_platformer_data(tick->context, state);
    if (answer.person) {
        *heard = (answers){heard->count + 1, answer.person->index, answer.choice};
        if (answer.person->kind == 0) {
            pogo_thing_set_value(answer.person, state, 1);
        }
    }
}

static const pogo_thing_kind trader = {.name = "trader", .keeps_value = true};

static const pogo_platformer_options rules = {
    .kinds = &trader,
    .kind_count = 1,
    .conventions = POGO_CONVENTIONS_2,
    .hooks = {.data_size = sizeof(answers), .after_hero = hear}};

static void keep_warning(const char *message, void *user) {
    (void)user;
    const size_t length = strlen(warnings);
    snprintf(warnings + length, sizeof warnings - length, "%s\n", message);
}

static bool before_tick(const pogo_frame *frame, pogo_inputs *inputs) {
    return pogo_kit_before_tick(kit, frame, inputs);
}

static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    pogo_kit_on_tick(kit, frame, events);
}

static void update(const pogo_frame *frame) {
    pogo_kit_update(kit, frame);
}

static void draw(const pogo_frame *frame) {
    pogo_kit_draw(kit, frame);
    pogo_kit_draw_hud(kit, frame);
}

static pogo_files assets(pogo_app *of) {
    pogo_files files = *pogo_app_files(of);
    files.folder = folder.text;
    return files;
}

// The hero starts just left of x = 176, on a floor.
static test_path write_map(const char *objects) {
    char text[4096];
    snprintf(text, sizeof text,
             "<map width='24' height='14' tilewidth='16' tileheight='16'><objectgroup>%s"
             "<object name='ground' y='160' width='384' height='64'/>"
             "<object name='start' x='164' y='160'/></objectgroup></map>",
             objects);
    return scratch_text("map.tmx", text);
}

static int close_level(void **fixture) {
    (void)fixture;
    pogo_app_free(app);
    pogo_kit_free(kit);
    app = NULL;
    kit = NULL;
    return 0;
}

static void open_level(const char *objects) {
    close_level(NULL);
    warnings[0] = '\0';
    scratch_text("assets/lang/en.json", ENGLISH);
    scratch_text("assets/lang/zh-CN.json", CHINESE_TABLE);
    folder = scratch_path("assets");
    pogo_error error;
    kit = pogo_kit_load(write_map(objects).text, &rules,
                        &(pogo_kit_options){.atlas = atlas, .on_warning = keep_warning}, &error);
    if (!kit) {
        fail_msg("%s", error.message);
        return;
    }
    const pogo_game game = {.title = "Talk",
                            .sim = pogo_platformer_sim(kit->platformer),
                            .view_size = pogo_kit_view_size(kit->platformer),
                            .assets = assets,
                            .before_tick = before_tick,
                            .on_tick = on_tick,
                            .update = update,
                            .draw = draw};
    app = pogo_app_create(&game, &(pogo_app_options){.is_offscreen = true}, NULL);
    player_wait(app, 5);
}

static const pogo_frame *frame(void) {
    return pogo_app_current_frame(app);
}

static const pogo_platformer_state *state(void) {
    return frame()->current;
}

static answers heard(void) {
    return *(const answers *)pogo_platformer_data(kit->platformer, state());
}

static void assert_heard_once(int32_t choice) {
    assert_int_equal(heard().count, 1);
    assert_int_equal(heard().person, 0);
    assert_int_equal(heard().choice, choice);
}

static pogo_image *take_picture(void) {
    const test_path path = scratch_path("picture.png");
    assert_true(pogo_app_screenshot(app, path.text, NULL));
    return pogo_image_load(NULL, path.text, NULL);
}

static void assert_screen(const char *path) {
    pogo_image *picture = take_picture();
    assert_golden(picture, path);
    pogo_image_free(picture);
}

static void ask_owl(void) {
    player_press(app, POGO_KEY_UP);
    assert_non_null(kit->talk.box);
    player_wait(app, READING_FRAMES);
}

TEST(play_waits_and_the_answer_reaches_step_and_the_replay) {
    open_level(OWL);
    assert_screen("tests/kit/golden/prompt.png");
    const uint32_t clock = state()->clock;
    ask_owl();
    assert_screen("tests/kit/golden/talk.png");
    const size_t allocations = allocations_made();
    player_press(app, POGO_KEY_DOWN);
    assert_int_equal(allocations_made(), allocations);
    assert_int_equal(state()->clock, clock);

    player_hold(app, POGO_KEY_SPACE, 10);
    assert_null(kit->talk.box);
    assert_true(state()->clock > clock && state()->hero.body.contacts & POGO_CONTACT_GROUND);
    assert_heard_once(1);
    assert_string_equal(warnings, "");

    const test_path path = scratch_path("talk.replay");
    const uint32_t ticks = frame()->run.tick;
    assert_true(pogo_replay_save(frame()->run.replay, path.text, NULL));
    pogo_replay *replay = pogo_replay_load(path.text, NULL, NULL);
    assert_true(pogo_app_start(app, &(pogo_start_options){.replay = replay}, NULL));
    player_wait(app, (int32_t)ticks + 1);
    assert_heard_once(1);
    close_level(NULL);
    pogo_replay_free(replay);
}

static uint64_t hash_after_talk(const char *language, int32_t dawdling) {
    open_level(OWL);
    pogo_app_set_language(app, language);
    ask_owl();
    player_wait(app, dawdling);
    player_press(app, POGO_KEY_ENTER);
    player_wait(app, READING_FRAMES + dawdling);
    player_press(app, POGO_KEY_ENTER);
    player_hold(app, POGO_KEY_RIGHT, 20);
    assert_int_equal(heard().count, 1);
    return pogo_sim_hash(pogo_platformer_sim(kit->platformer), state());
}

TEST(neither_language_nor_reading_speed_nor_rewording_changes_the_run) {
    use_system_font(CHINESE);
    assert_int_equal(hash_after_talk("en", 0), hash_after_talk("zh-CN", 50));
    const uint64_t level = kit->platformer->info.level_hash;
    open_level(PERSON(PROPERTY("text", "Other words") PROPERTY("text if dash", "More")));
    assert_int_equal(kit->platformer->info.level_hash, level);
}

TEST(chinese_looks_as_it_should) {
    NEEDS_POSIX("the picture is of this system's FreeType");
    use_system_font(CHINESE);
    open_level(OWL);
    pogo_app_set_language(app, "zh-CN");
    ask_owl();
    assert_screen("tests/kit/golden/talk_chinese.png");
}

TEST(a_pause_holds_the_box_and_a_rewind_or_restart_ends_it) {
    open_level(OWL);
    ask_owl();
    player_press(app, POGO_KEY_ESCAPE);
    player_press(app, POGO_KEY_ENTER);
    assert_int_equal(pogo_dialogue_choice(kit->talk.box), -1);
    player_press(app, POGO_KEY_BACKSPACE);
    player_wait(app, 5);
    assert_null(kit->talk.box);
    ask_owl();
    assert_true(pogo_app_start(app, NULL, NULL));
    player_wait(app, 5);
    assert_null(kit->talk.box);
    assert_int_equal(heard().count, 0);
}

static void tap(pogo_vec2 place) {
    player_send(app, (pogo_device_event){.button = POGO_TOUCH, .position = place}, 1);
}

TEST(a_finger_or_a_gamepad_can_talk) {
    open_level(OWL);
    tap(pogo_camera_to_screen(pogo_kit_camera(kit), (pogo_vec2){184, 130}));
    assert_non_null(kit->talk.box);
    player_wait(app, READING_FRAMES);
    tap(pogo_rect_center(pogo_menu_row(&kit->talk.box->menu, 1)));
    player_wait(app, 2);
    assert_int_equal(heard().choice, 1);

    open_level(PERSON(PROPERTY("text", "Hi")));
    player_press(app, POGO_PAD_UP);
    player_wait(app, READING_FRAMES);
    player_press(app, POGO_PAD_SOUTH);
    assert_heard_once(-1);
}

static const char *label_of(const char *action) {
    static char label[POGO_BUTTON_NAME_SIZE];
    assert_true(frame()->markup.name_button(action, label, sizeof label, frame()->markup.user));
    return label;
}

TEST(a_button_follows_the_device_and_rebinding) {
    open_level("");
    assert_string_equal(label_of("jump"), "Space");
    assert_string_equal(label_of("confirm"), "Enter");
    pogo_bindings_rebind(pogo_app_bindings(app),
                         (pogo_binding){POGO_ACTION_JUMP, .button = POGO_KEY_K});
    assert_string_equal(label_of("Jump"), "K");
    player_press(app, POGO_PAD_NORTH);
    assert_string_equal(label_of("jump"), "Pad A");
    tap((pogo_vec2){100, 100});
    assert_string_equal(label_of("jump"), "Jump");
    assert_false(pogo_markup_check("[button=grapple]", &frame()->markup, NULL));
    pogo_app_bindings(app)->names[POGO_ACTION_CUSTOM] = "grapple";
    assert_true(pogo_markup_check("[button=grapple]", &frame()->markup, NULL));
}

static const char *saying_after(int32_t frames) {
    player_hold(app, POGO_KEY_RIGHT, frames);
    return pogo__saying_of(kit, &kit->platformer->info.things[0], state());
}

TEST(what_is_said_depends_on_what_he_holds) {
    open_level(PERSON(PROPERTY("Text", "nothing") PROPERTY("text 1 if 2 coins", "coins") PROPERTY(
        "text 2 if red key", "key") PROPERTY("text_3_if_air_jumps", "wings")
                          PROPERTY("text 4 if Old Lever", "lever") PROPERTY("text if sword", "no"))
                   OBJECT("class='coin' x='176'", "") OBJECT("class='coin' x='208'", "")
                       OBJECT("class='key' name='Red key' x='240'", "")
                           OBJECT("x='272'", PROPERTY("hero_air_jumps", "1"))
                               OBJECT("class='switch' name='old lever' x='304'", "")
                                   OBJECT("class='door' name='Red door' x='0'", ""));
    assert_string_equal(warnings, "");
    static const char *const sayings[] = {"nothing", "coins", "key", "wings", "lever"};
    for (size_t i = 0; i < COUNT_OF(sayings); i++) {
        assert_string_equal(saying_after(i == 0 ? 10 : 14), sayings[i]);
    }
}

TEST(a_kind_of_the_game_talks_and_remembers_by_its_value) {
    open_level(OBJECT("class='trader' x='176'", PROPERTY("speaker", "Mole") PROPERTY("text", "Buy!")
                                                    PROPERTY("text if trader", "Sold out.")));
    ask_owl();
    assert_string_equal(kit->talk.box->text, "Buy!");
    player_press(app, POGO_KEY_ENTER);
    player_wait(app, 2);
    assert_heard_once(-1);
    ask_owl();
    assert_string_equal(kit->talk.box->text, "Sold out.");
    assert_string_equal(warnings, "");
}

TEST(faults_are_told_once_with_their_place) {
    open_level(PERSON(PROPERTY("text", "a [jump]") PROPERTY("text if unicorn", "b"))
                   OBJECT("class='sign' x='16'", PROPERTY("text", "[icon=moon]")));
    assert_contains(warnings, "map.tmx: the object at tile 11,9: property text: [jump]: a tag is");
    assert_contains(warnings, "property text if unicorn: after \"if\" comes");
    assert_contains(warnings, "tile 1,9: property text: [icon=moon]");
    warnings[0] = '\0';
    player_press(app, POGO_KEY_UP);
    assert_string_equal(warnings, "");
    assert_string_equal(kit->talk.box->text, "a [jump]");
}

#define AMBIENT(value)                                                                             \
    "</objectgroup><properties>" PROPERTY("ambient", value) "</properties><objectgroup>"

TEST(an_ambient_that_is_no_colour_or_share_is_told) {
    static const char *const wrong[] = {AMBIENT("dark"), AMBIENT("30"), AMBIENT("#223")};
    static const char *const right[] = {AMBIENT("0.3"), AMBIENT("#202030"), AMBIENT("")};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        open_level(wrong[i]);
        assert_contains(warnings, "map.tmx: property ambient: it must be a colour");
        open_level(right[i]);
        assert_string_equal(warnings, "");
    }
}

TEST(a_sign_has_markup_and_opens_no_box) {
    open_level(
        OBJECT("class='sign' x='160'",
               PROPERTY("text", "Press [button=jump] twice to get "
                                "the [color=red]red key[/color] [icon=key] and the [icon=heart]")));
    player_press(app, POGO_KEY_UP);
    assert_null(kit->talk.box);
    assert_screen("tests/kit/golden/sign.png");
}

static int32_t marked_pixels(const char *objects) {
    showing show =
        showing_open(write_map(objects).text, &rules, &(pogo_kit_options){.atlas = atlas});
    showing_play(&show, 1, 0);
    showing_draw(&show);
    assert_true(pogo__is_person(show.kit, &show.kit->platformer->info.things[0]));
    const int32_t count = showing_count(&show, MARK);
    showing_close(&show);
    return count;
}

TEST(a_doorway_names_the_players_own_button) {
    open_level(OBJECT("class='doorway' id='7' x='160'", PROPERTY("target", "8"))
                   OBJECT("class='doorway' id='8' x='16'", PROPERTY("target", "7")));
    pogo_bindings *bindings = pogo_app_bindings(app);
    *bindings = (pogo_bindings){0};
    pogo_bindings_add(bindings, (pogo_binding){.action = POGO_ACTION_UP, .button = POGO_KEY_E});
    player_wait(app, 1);
    assert_screen("tests/kit/golden/doorway.png");
}

TEST(a_person_is_drawn_from_the_atlas_by_name) {
    atlas = pogo_atlas_create(NULL);
    pogo_image *image = plain_image(4, 10, MARK);
    assert_true(
        pogo_atlas_add(atlas, &(pogo_region){"smith_idle", pogo_image_sprite(image)}, NULL));
    assert_int_equal(marked_pixels(PERSON(PROPERTY("sprite", "smith"))), 40);
    assert_true(pogo_atlas_add(atlas, &(pogo_region){"trader", pogo_image_sprite(image)}, NULL));
    assert_int_equal(marked_pixels(OBJECT("class='trader' x='176'", PROPERTY("speaker", "A"))), 40);
    assert_int_equal(marked_pixels(OBJECT("class='Villager' name='smith' x='200'", "")), 40);
    assert_int_equal(marked_pixels(OBJECT("class='sign' x='200'", PROPERTY("speaker", "Spike"))),
                     0);
    assert_int_equal(marked_pixels(OBJECT("class='NPC' name='Key keeper' x='200'", "")), 0);
    assert_int_equal(marked_pixels(OBJECT("name='smith' x='200'", PROPERTY("speaker", "Tom"))), 40);
    open_level(PERSON(PROPERTY("sprite", "smyth")));
    assert_contains(warnings, "no sprite or clip called smyth");
    close_level(NULL);
    pogo_image_free(image);
    pogo_atlas_free(atlas);
    atlas = NULL;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_waits_and_the_answer_reaches_step_and_the_replay),
        cmocka_unit_test(neither_language_nor_reading_speed_nor_rewording_changes_the_run),
        cmocka_unit_test(chinese_looks_as_it_should),
        cmocka_unit_test(a_pause_holds_the_box_and_a_rewind_or_restart_ends_it),
        cmocka_unit_test(a_finger_or_a_gamepad_can_talk),
        cmocka_unit_test(a_button_follows_the_device_and_rebinding),
        cmocka_unit_test(what_is_said_depends_on_what_he_holds),
        cmocka_unit_test(a_kind_of_the_game_talks_and_remembers_by_its_value),
        cmocka_unit_test(faults_are_told_once_with_their_place),
        cmocka_unit_test(an_ambient_that_is_no_colour_or_share_is_told),
        cmocka_unit_test(a_sign_has_markup_and_opens_no_box),
        cmocka_unit_test(a_doorway_names_the_players_own_button),
        cmocka_unit_test(a_person_is_drawn_from_the_atlas_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, close_level);
}
