// A dialogue box, with no app.
#include <stdio.h>

#include "support/allocations.h"
#include "support/picture.h"
#include "support/test.h"
#include "ui/dialogue.h"

static const pogo_vec2 VIEW = {320, 180};
static const char QUESTION[] = "Hello.\n\nWill you help?\n> Yes\nThank you!\n\nFarewell.\n> No\n";

static pogo_font *font;
static pogo_dialogue *box;
static pogo_error warning;

static void keep_warning(const char *message, void *user) {
    pogo_error_set(user, POGO_ERROR_FORMAT, "%s", message);
}

static pogo_dialogue_options options_for(const char *text) {
    return (pogo_dialogue_options){.speaker = "Owl",
                                   .text = text,
                                   .style = pogo_menu_style_defaults(font),
                                   .view_size = VIEW,
                                   .on_warning = keep_warning,
                                   .user = &warning};
}

static void open_with(pogo_dialogue_options options) {
    pogo_dialogue_free(box);
    warning = (pogo_error){0};
    box = pogo_dialogue_create(&options, NULL);
    assert_non_null(box);
}

static pogo_dialogue_event pass(float seconds) {
    return pogo_dialogue_update(box, &(pogo_input){0}, seconds);
}

static pogo_dialogue_event press(pogo_action action) {
    return pogo_dialogue_update(box, &(pogo_input){.pressed = POGO_ACTION_BIT(action)}, 0);
}

static void read_page(void) {
    pass(60);
    pass(1);
}

// Goes through to the end, taking a choice if asked. What the box held has a bar after each page.
static const char *read_through(int32_t choice) {
    static char pages[1024];
    pages[0] = '\0';
    while (pass(0) != POGO_DIALOGUE_ENDED) {
        read_page();
        const size_t length = strlen(pages);
        snprintf(pages + length, sizeof pages - length, "%.*s|",
                 (int)(box->shown.end - box->shown.at), box->shown.at);
        for (int32_t i = 0; box->is_asking && i < choice; i++) {
            assert_int_equal(press(POGO_ACTION_DOWN), POGO_DIALOGUE_MOVED);
        }
        press(POGO_ACTION_CONFIRM);
    }
    return pages;
}

TEST(pages_lead_to_a_choice_and_its_reply) {
    open_with(options_for(QUESTION));
    assert_int_equal(pogo_dialogue_choice(box), -1);
    assert_string_equal(read_through(0), "Hello.|Will you help?|Thank you!|Farewell.|");
    assert_int_equal(pogo_dialogue_choice(box), 0);
    open_with(options_for(QUESTION));
    assert_string_equal(read_through(1), "Hello.|Will you help?|");
    assert_int_equal(pogo_dialogue_choice(box), 1);
    assert_int_equal(warning.code, POGO_ERROR_NONE);
}

TEST(a_text_reads_the_same_however_it_was_typed) {
    static const char *const texts[] = {
        "A\r\n\r\nB\r\n>x\r\n>y\r\nC\r\n",
        "A\r\rB\r> x\r> y\rC",
        "\n \nA\n \t\n\n\nB\n\n  > x\n\n\t> y\n\nC\n\n",
        "A\n\u3000\nB\n》x\n\u3000＞\u3000y\nC",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        open_with(options_for(texts[i]));
        assert_true(pogo__span_equals(box->labels[1], "y"));
        assert_string_equal(read_through(1), "A|B|C|");
    }
    open_with(options_for(NULL));
    assert_string_equal(read_through(0), "");
    open_with(options_for("> only\n> choices"));
    assert_string_equal(read_through(1), "|");
    assert_int_equal(pogo_dialogue_choice(box), 1);
}

TEST(a_players_name_makes_no_choice_or_page) {
    const pogo_placeholder values[] = {{"name", .text = " > x\n\n》y"}, {0}};
    pogo_dialogue_options options = options_for(NULL);
    const pogo_phrase phrase = pogo_translate_with(NULL, "{name}, hello", values);
    options.text = phrase.text;
    open_with(options);
    assert_int_equal(box->menu.count, 0);
    assert_int_equal(strlen(read_through(0)), strlen(phrase.text) + 1);
}

TEST(a_long_page_is_split_and_keeps_its_colour) {
    pogo_dialogue_options options = options_for("aaaa [color=red]bbbb cccc[/color] dddd eeee");
    options.view_size.x = 70;
    options.lines = 2;
    open_with(options);
    assert_string_equal(read_through(0), "aaaa [color=red]bbbb|cccc[/color] dddd|eeee|");
    open_with(options);
    read_page();
    assert_int_equal(press(POGO_ACTION_CONFIRM), POGO_DIALOGUE_TURNED);
    assert_int_equal(box->shown.color_count, 1);
}

TEST(letters_come_in_time_and_a_press_completes_the_page) {
    pogo_dialogue_options options = options_for("abcdefghijklmnopqrstuvwxyz\n\nNext");
    options.speed = 8;
    open_with(options);
    int32_t blips = 0;
    for (int32_t i = 0; i < 63; i++) {
        blips += pass(1.0f / 64) == POGO_DIALOGUE_BLIP;
    }
    assert_int_equal(box->revealed, 8);
    assert_int_equal(blips, 8);
    press(POGO_ACTION_POINTER);
    assert_int_equal(box->revealed, 26);
    assert_int_equal(press(POGO_ACTION_BACK), POGO_DIALOGUE_NONE);
    assert_int_equal(press(POGO_ACTION_POINTER), POGO_DIALOGUE_TURNED);

    options.speed = INFINITY;
    open_with(options);
    pass(0);
    assert_int_equal(box->revealed, 26);
}

TEST(hurrying_makes_no_choice_but_a_click_does) {
    open_with(options_for("Well?\n> Yes\n> No"));
    for (int32_t i = 0; i < 5; i++) {
        press(POGO_ACTION_CONFIRM);
    }
    read_page();
    assert_int_equal(press(POGO_ACTION_POINTER), POGO_DIALOGUE_NONE);
    assert_int_equal(pogo_dialogue_choice(box), -1);
    const pogo_vec2 at = pogo_rect_center(pogo_menu_row(&box->menu, 1));
    const uint32_t bit = POGO_ACTION_BIT(POGO_ACTION_POINTER);
    const pogo_input tap = {bit, bit, bit, .pointer_x = (int16_t)at.x, .pointer_y = (int16_t)at.y};
    assert_int_equal(pogo_dialogue_update(box, &tap, 0), POGO_DIALOGUE_CHOSEN);
    assert_int_equal(pogo_dialogue_choice(box), 1);
    assert_int_equal(pass(0), POGO_DIALOGUE_ENDED);
}

TEST(many_choices_scroll_in_view_and_too_many_are_refused) {
    char text[4 * POGO_DIALOGUE_MAX_CHOICES + 8] = "";
    for (size_t i = 0; i < POGO_DIALOGUE_MAX_CHOICES; i++) {
        memcpy(text + 4 * i, "> a\n", sizeof "> a\n");
    }
    for (int32_t is_at_top = 0; is_at_top < 2; is_at_top++) {
        pogo_dialogue_options options = options_for(text);
        options.is_at_top = is_at_top;
        open_with(options);
        read_page();
        for (int32_t i = 0; i < POGO_DIALOGUE_MAX_CHOICES; i++) {
            const pogo_rect row = pogo_menu_row(&box->menu, i);
            assert_true(row.height > 0 && row.y >= 0 && row.y + row.height <= VIEW.y);
            assert_false(pogo_rect_overlaps(row, box->box));
            press(POGO_ACTION_DOWN);
        }
    }
    memcpy(text + strlen(text), "> a", sizeof "> a");
    const pogo_dialogue_options options = options_for(text);
    pogo_error error;
    assert_null(pogo_dialogue_create(&options, &error));
    assert_int_equal(error.code, POGO_ERROR_LIMIT);
    assert_null(pogo_dialogue_create(&(pogo_dialogue_options){.text = "a"}, &error));
    assert_contains(error.message, "font");
}

TEST(faults_are_told_and_the_text_is_kept) {
    open_with(options_for("Fine.\n> a\nPress [jump]"));
    assert_contains(warning.message, "[jump]");
    assert_string_equal(read_through(0), "Fine.|Press [jump]|");
    open_with(options_for("[color=red]a\n\nb[/color]"));
    assert_contains(warning.message, "not ended");
    open_with(options_for("a\n>\n"));
    assert_contains(warning.message, "no words");
}

static void draw_frame(pogo_batch *batch) {
    pass(0.5f);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = 320, .height = 180});
    pogo_draw_fill(batch, pogo_color_rgb(0x6ab0e0));
    pogo_draw_dialogue(batch, box);
}

TEST(the_box_looks_as_it_should_and_allocates_nothing) {
    pogo_dialogue_options options =
        options_for("Somebody has taken the [color=gold]golden acorn[/color] from the top of the "
                    "old oak, and winter is coming. Will you look for it?\n"
                    "> [color=green]Gladly[/color]\n> What is in it for [color=red]me[/color]?");
    open_with(options);
    pogo_batch *batch = pogo_batch_create(NULL);
    pogo_image *picture = pogo_image_create(320, 180, NULL);
    read_page();
    draw_frame(batch);
    assert_true(pogo_batch_render(batch, picture, NULL));
    assert_golden(picture, "tests/ui/golden/dialogue.png");
    open_with(options);
    const size_t allocations = allocations_made();
    for (int32_t i = 0; i < 10; i++) {
        draw_frame(batch);
    }
    assert_true(box->is_asking);
    assert_int_equal(allocations_made(), allocations);
    pogo_image_free(picture);
    pogo_batch_free(batch);
}

static bool create_one(void *user, pogo_error *error) {
    pogo_dialogue *made = pogo_dialogue_create(user, error);
    pogo_dialogue_free(made);
    return made != NULL;
}

TEST(each_allocation_may_fail) {
    pogo_dialogue_options options = options_for(QUESTION);
    fail_each_allocation(create_one, &options);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pages_lead_to_a_choice_and_its_reply),
        cmocka_unit_test(a_text_reads_the_same_however_it_was_typed),
        cmocka_unit_test(a_players_name_makes_no_choice_or_page),
        cmocka_unit_test(a_long_page_is_split_and_keeps_its_colour),
        cmocka_unit_test(letters_come_in_time_and_a_press_completes_the_page),
        cmocka_unit_test(hurrying_makes_no_choice_but_a_click_does),
        cmocka_unit_test(many_choices_scroll_in_view_and_too_many_are_refused),
        cmocka_unit_test(faults_are_told_and_the_text_is_kept),
        cmocka_unit_test(the_box_looks_as_it_should_and_allocates_nothing),
        cmocka_unit_test(each_allocation_may_fail),
    };
    font = pogo_font_create(NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    pogo_dialogue_free(box);
    pogo_font_free(font);
    return failures;
}
