// The kit lights a level that asks for it, and the rules never know.
#include "showing.h"
#include "support/picture.h"
#include "support/process.h"
#include "support/test.h"

static const pogo_platformer_options latest = {.conventions = POGO_CONVENTIONS_2};

TEST(a_dark_cave_needs_no_code) {
    showing show = showing_open(KIT_LEVELS "cave.tmx", &latest, NULL);
    showing_play(&show, 20, 0);
    showing_draw(&show);
    assert_golden(show.picture, "tests/kit/golden/cave.png");
    showing_close(&show);
}

#define MAP(properties, objects)                                                                   \
    "<map width='24' height='12' tilewidth='16' tileheight='16'>" properties "<objectgroup>"       \
    "<object name='ground' y='160' width='384' height='32'/><object name='start' x='40' y='160'/>" \
    "<object name='exit' x='300' y='144' width='16' height='16'/>" objects "</objectgroup></map>"

TEST(lights_are_neither_hashed_nor_unread) {
    const char *maps[] = {
        MAP("", ""), MAP("<properties><property name='ambient' value='0.2'/></properties>",
                         "<object name='Torch' x='90' y='90'/><object type='SpotLight' x='9'/>")};
    uint64_t hashes[COUNT_OF(maps)];
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        showing show = showing_open(scratch_text("map.tmx", maps[i]).text, &latest, NULL);
        hashes[i] = show.sim->context_hash;
        assert_int_equal(pogo_platformer_describe(pogo_kit_platformer(show.kit))->unread_count, 0);
        showing_close(&show);
    }
    assert_true(hashes[0] == hashes[1]);
}

static pogo_color middle_of_light(const char *map) {
    showing show = showing_open(scratch_text("map.tmx", map).text, &latest, NULL);
    pogo_batch *batch = show.frame.batch;
    const int32_t width = pogo_image_width(show.picture);
    const int32_t height = pogo_image_height(show.picture);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = width, .height = height});
    pogo_kit_draw_level(show.kit, batch);
    assert_true(pogo_batch_render(batch, show.picture, NULL));
    const pogo_color color = pogo_image_pixel(show.picture, 90, 90);
    showing_close(&show);
    return color;
}

TEST(a_light_can_do_without_its_bulb) {
    const pogo_color sky = middle_of_light(MAP("", ""));
    const pogo_color bulb = middle_of_light(MAP("", "<object name='light' x='90' y='90'/>"));
    const pogo_color glow = middle_of_light(
        MAP("", "<object name='light' x='90' y='90'><properties>"
                "<property name='bulb' type='bool' value='false'/></properties></object>"));
    assert_memory_not_equal(&bulb, &sky, sizeof sky);
    assert_memory_equal(&glow, &sky, sizeof sky);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dark_cave_needs_no_code),
        cmocka_unit_test(lights_are_neither_hashed_nor_unread),
        cmocka_unit_test(a_light_can_do_without_its_bulb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
