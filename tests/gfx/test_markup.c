// Colours, icons and buttons in text, and revealing it.
#include <pogo/font.h>
#include <pogo/translation.h>

#include <stdio.h>

#include "support/allocations.h"
#include "support/fonts.h"
#include "support/picture.h"
#include "support/test.h"

enum {
    WIDTH = 200,
    HEIGHT = 84,
};

static pogo_font *font;
static pogo_batch *batch;
static pogo_atlas *icons;
static pogo_markup markup;

static bool name_button(const char *action, char *label, size_t size, void *user) {
    (void)user;
    snprintf(label, size, "Space");
    return strcmp(action, "jump") == 0;
}

static void add_icon(const char *name, int32_t side, pogo_vec2 pivot) {
    pogo_image *image = pogo_image_create(side, side, NULL);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = side, .height = side});
    const float radius = (float)side / 2;
    pogo_draw_circle(batch, (pogo_vec2){radius, radius}, radius, pogo_color_rgb(0xffc030));
    assert_true(pogo_batch_render(batch, image, NULL));
    pogo_region region = {name, pogo_image_sprite(image)};
    region.sprite.pivot = pivot;
    assert_true(pogo_atlas_add(icons, &region, NULL));
    pogo_image_free(image);
}

static int set_up(void **fixture) {
    (void)fixture;
    font = pogo_font_create(NULL);
    batch = pogo_batch_create(NULL);
    icons = pogo_atlas_create(NULL);
    add_icon("coin", 8, (pogo_vec2){0.5f, 1});
    add_icon("sun", 48, (pogo_vec2){0, 0});
    markup = (pogo_markup){.icons = icons, .name_button = name_button};
    return 0;
}

static int tear_down(void **fixture) {
    (void)fixture;
    pogo_atlas_free(icons);
    pogo_batch_free(batch);
    pogo_font_free(font);
    return 0;
}

static void begin(void) {
    pogo_batch_begin(batch, &(pogo_batch_options){.width = WIDTH, .height = HEIGHT});
}

static pogo_image *render(void) {
    pogo_image *picture = pogo_image_create(WIDTH, HEIGHT, NULL);
    assert_true(pogo_batch_render(batch, picture, NULL));
    return picture;
}

static pogo_image *picture_of(const char *text, pogo_text_options options) {
    begin();
    pogo_draw_text(batch, font, text, &options);
    return render();
}

static void assert_looks_like(const char *marked, const char *plain, float wrap_width) {
    pogo_image *found =
        picture_of(marked, (pogo_text_options){.wrap_width = wrap_width, .markup = &markup});
    pogo_image *wanted = picture_of(plain, (pogo_text_options){.wrap_width = wrap_width});
    if (pixels_differing(found, wanted, 0) > 0) {
        fail_msg("%s is not drawn as %s", marked, plain);
    }
    pogo_image_free(found);
    pogo_image_free(wanted);
}

static void draw_sampler(void) {
    begin();
    pogo_draw_fill(batch, pogo_color_rgb(0x2b3050));
    pogo_text_options options = {
        .position = {4, 2}, .wrap_width = WIDTH - 8, .line_spacing = 1.25f, .markup = &markup};
    pogo_draw_text(batch, font,
                   "Press [button=jump] for 5[icon=coin]. [color=red]Red, [color=#00ffff]cyan"
                   "[/color] and red over the line[/color]; [[a] [icon=sun] [odd]",
                   &options);
    options.position.y = 46;
    options.outline = POGO_BLACK;
    pogo_draw_text(batch, font, "[color=gold]Outlined [button=jump][/color] [icon=coin]", &options);
    pogo_draw_rect(batch, (pogo_rect){0, 66, WIDTH, HEIGHT}, POGO_WHITE);
    options = (pogo_text_options){.position = {4, 68}, .color = POGO_BLACK, .markup = &markup};
    pogo_draw_text(batch, font, "Dark [color=gold]gold[/color] [button=jump]", &options);
}

TEST(markup_draws_as_it_should_and_allocates_nothing) {
    draw_sampler();
    pogo_image *picture = render();
    assert_golden(picture, "tests/gfx/golden/markup.png");
    pogo_image_free(picture);
    const size_t allocations = allocations_made();
    draw_sampler();
    assert_int_equal(allocations_made(), allocations);
}

TEST(text_is_plain_unless_markup_is_asked_for) {
    assert_int_equal(pogo_text_count_characters("[color=red]a [[[/color]", NULL), 22);
    assert_int_equal(pogo_text_count_characters("[color=red]a [[[/color]", &markup), 2);
    assert_int_equal(pogo_text_count_characters("你 [icon=coin]\n[button=jump]", &markup), 3);
}

TEST(tags_change_no_line_break) {
    for (int32_t width = 10; width < 120; width += 7) {
        assert_looks_like("one [color=white]two th[/color]ree, [ Colour = WHITE ]four [/color] five"
                          "[color=white]\n[/color]six [[7]",
                          "one two three, four  five\nsix [7]", (float)width);
    }
}

TEST(a_bad_tag_is_named_and_shown_as_written) {
    static const char *const cases[][2] = {
        {"a [jump] b", "[jump]: a tag is"},
        {"[color=mauve]a", "[color=mauve]: a colour is"},
        {"[color=#12345]", "a colour is"},
        {"[color=]", "a tag is"},
        {"a[/color]", "no colour has begun"},
        {"[icon=moon]", "[icon=moon]: there is no sprite"},
        {"[button=fly]", "no action"},
        {"[icon=coin\n]", "[icon=coin: it has no ]"},
        {"end [", "it has no ]"},
        {"[]", "a tag is"},
        {"[icon＝coin]", "full-width"},
        {"【button=jump】", "full-width bracket"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pogo_error error;
        assert_false(pogo_markup_check(cases[i][0], &markup, &error));
        assert_contains(error.message, cases[i][1]);
        assert_looks_like(cases[i][0], cases[i][0], 0);
    }
    pogo_error error;
    assert_false(pogo_markup_check("[color=red]a", NULL, &error));
    assert_contains(error.message, "not ended");
    assert_false(
        pogo_markup_check("[color=red][color=red][color=red][color=red][color=red]", NULL, &error));
    assert_contains(error.message, "four deep");
    assert_true(pogo_markup_check("【注意】[[x] [icon=coin][button=jump]", &markup, NULL));
}

TEST(what_a_player_types_is_never_markup) {
    static const char *const names[] = {"[icon=coin]", "[color=red]x", "[[",
                                        "a[",          "[/color]",     "> b"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const pogo_placeholder values[] = {{"name", .text = names[i]}, {0}};
        const pogo_phrase phrase =
            pogo_translate_with(NULL, "[color=white]{name}[/color]icon=coin]", values);
        char plain[64];
        snprintf(plain, sizeof plain, "%sicon=coin]", names[i]);
        assert_true(pogo_markup_check(phrase.text, &markup, NULL));
        assert_looks_like(phrase.text, plain, 0);

        const pogo_phrase alone = pogo_translate_with(NULL, "{name}", values);
        assert_near(pogo_font_measure(font, alone.text, NULL).width,
                    pogo_font_measure(font, names[i], NULL).width, 0);
    }
    char small[4];
    assert_int_equal(pogo_markup_quote(small, sizeof small, "a[b"), 6);
    assert_string_equal(small, "a");
    assert_int_equal(pogo_markup_quote(NULL, 0, "你好"), 6);
}

// Each character adds pixels, and moves none that were there.
static void assert_reveals_in_place(const char *text) {
    int32_t count = 0;
    const pogo_text_options options = {.position = {100, 40},
                                       .align = POGO_ALIGN_CENTER,
                                       .vertical_align = POGO_ALIGN_CENTER,
                                       .wrap_width = 70,
                                       .markup = &markup,
                                       .reveal = &count};
    pogo_text_options all = options;
    all.reveal = NULL;
    pogo_image *whole = picture_of(text, all);
    pogo_image *blank = picture_of("", all);
    const int32_t ink = pixels_differing(whole, blank, 0);
    int32_t before = -1;
    for (; count <= pogo_text_count_characters(text, &markup); count++) {
        pogo_image *part = picture_of(text, options);
        const int32_t drawn = pixels_differing(part, blank, 0);
        assert_true(count == 0 ? drawn == 0 : drawn > before);
        assert_int_equal(pixels_differing(part, whole, 0), ink - drawn);
        before = drawn;
        pogo_image_free(part);
    }
    assert_int_equal(before, ink);
    pogo_image_free(blank);
    pogo_image_free(whole);
}

TEST(revealing_moves_nothing) {
    assert_reveals_in_place(
        "Take [color=gold]these wonderful[/color] [icon=coin] and [button=jump]!");
    use_system_font(CHINESE);
    assert_true(pogo_font_use_system(font, NULL, NULL));
    assert_reveals_in_place("山的那边有[color=green]一片森林[/color]，藏着[icon=coin]。");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markup_draws_as_it_should_and_allocates_nothing),
        cmocka_unit_test(text_is_plain_unless_markup_is_asked_for),
        cmocka_unit_test(tags_change_no_line_break),
        cmocka_unit_test(a_bad_tag_is_named_and_shown_as_written),
        cmocka_unit_test(what_a_player_types_is_never_markup),
        cmocka_unit_test(revealing_moves_nothing),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
