// No command writes over a file that it reads, or puts two outputs in one file.
#define _POSIX_C_SOURCE 200809L

#include <unistd.h>

#include "support/process.h"
#include "support/test.h"

static const char program[] = TEST_PROGRAM_DIR "/pogo";
#define POGO(...) RUN(program, __VA_ARGS__)
#define PLAY(...) POGO("play", "--headless", "--ticks=2", __VA_ARGS__)

static void draw_image(const char *name) {
    assert_int_equal(POGO("render", "text.txt", "-o", name).status, 0);
}

// Makes a map with every kind of file that one can name, and works in its folder.
static int make_files(void **fixture) {
    (void)fixture;
    scratch_text("text.txt", "S.E\n###\n");
    scratch_text("hero.txt", "run_speed = 7\n");
    scratch_text("exit.tx", "<template><object type='exit' width='16' height='16'/></template>");
    scratch_text("tiles.tsx", "<tileset tilewidth='16' tileheight='16' tilecount='6' columns='3'>"
                              "<image source='TILES.png' width='48' height='32'/></tileset>");
    scratch_text("map.tmx",
                 "<map tilewidth='16' tileheight='16' width='3' height='2'>"
                 "<tileset firstgid='1' source='tiles.tsx'/>"
                 "<imagelayer><image source='frame-000002.png'/></imagelayer>"
                 "<imagelayer><image source='out-text.png'/></imagelayer>"
                 "<layer name='Ground' width='3' height='2'><data encoding='csv'>0,0,0,1,1,1</data>"
                 "</layer><objectgroup><object type='start' x='8' y='16'/>"
                 "<object template='exit.tx' x='32' y='0'/></objectgroup></map>");
    scratch_text("sheet.xml", "<TextureAtlas imagePath='tiles.png'>"
                              "<SubTexture name='a' x='0' y='0' width='4' height='4'/>"
                              "</TextureAtlas>");
    assert_int_equal(chdir(scratch_path("").text), 0);
    draw_image("tiles.png");
    draw_image("frame-000002.png");
    draw_image("out-text.png");
    if (IS_WINDOWS) {
        return link("tiles.png", "hard");
    }
    return symlink("tiles.png", "soft") | link("tiles.png", "hard") | symlink(".", "here") |
           symlink("new", "dangling");
}

#define assert_spared(path, command)                                                               \
    do {                                                                                           \
        copy_tree(path, "before");                                                                 \
        assert_refused(command, "name another file");                                              \
        assert_true(have_same_content(path, "before"));                                            \
    } while (0)

static void assert_refused(const run_result result, const char *cause) {
    assert_contains(result.err, cause);
    assert_int_equal(result.status, 2);
}

TEST(no_file_of_a_level_is_written_over_by_any_path) {
    static const char *const inputs[] = {"map.tmx",
                                         "./tiles.tsx",
                                         "exit.tx",
                                         "tiles.png",
                                         "hard",
                                         IS_WINDOWS ? "TILES.PNG." : "soft",
                                         IS_WINDOWS ? ".\\tiles.png" : "here/tiles.png"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        const char *input = inputs[i];
        assert_spared(input, POGO("render", "map.tmx", "-o", input));
        assert_spared(input, POGO("check", "map.tmx", "--picture", input));
        assert_spared(input, POGO("check", "map.tmx", "--record", input));
        assert_spared(input, PLAY("map.tmx", "--screenshot", input));
        assert_spared(input, PLAY("map.tmx", "--record", input));
        assert_spared(input, PLAY("map.tmx", "--solve", "--record", input));
    }
}

TEST(nor_is_a_hero_file_or_a_sheet) {
    assert_spared("hero.txt", POGO("check", "text.txt", "--hero=hero.txt", "--record=hero.txt"));
    assert_spared("hero.txt", PLAY("text.txt", "--hero=hero.txt", "--record=hero.txt"));
    assert_spared("hero.txt", POGO("generate", "--seed=1", "--hero=hero.txt", "-o", "hero.txt"));
    assert_spared("sheet.xml", POGO("render", "sheet.xml", "-o", "sheet.xml"));
    assert_spared("tiles.png", POGO("render", "sheet.xml", "-o", "tiles.png"));
}

TEST(names_that_a_command_makes_up_spare_its_inputs_too) {
    assert_spared("frame-000002.png", PLAY("map.tmx", "--frames", "."));
    assert_spared("out-text.png", POGO("check", "text.txt", "map.tmx", "--picture", "out.png"));
}

TEST(two_outputs_need_a_file_each) {
    static const char *const spellings[] = {"new", "./new", IS_WINDOWS ? ".\\new" : "here/new",
                                            IS_WINDOWS ? "NEW." : "dangling"};
    static const char cause[] = "need a file each";
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_refused(PLAY("text.txt", "--record=new", "--screenshot", spellings[i]), cause);
        assert_int_not_equal(access("new", F_OK), 0);
        assert_refused(POGO("check", "text.txt", "--record=new", "--picture", spellings[i]), cause);
        unlink("new");
    }
    assert_refused(PLAY("text.txt", "--frames=film", "--record=film/frame-000001.png"), cause);
}

TEST(an_earlier_output_is_replaced) {
    for (int32_t i = 0; i < 2; i++) {
        assert_int_equal(POGO("render", "map.tmx", "-o", "a.png").status, 0);
        assert_int_equal(POGO("check", "map.tmx", "--picture=a.png", "--record=a.rep").status, 0);
        assert_int_equal(PLAY("map.tmx", "--screenshot=a.png", "--record=a.rep").status, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_file_of_a_level_is_written_over_by_any_path),
        cmocka_unit_test(nor_is_a_hero_file_or_a_sheet),
        cmocka_unit_test(names_that_a_command_makes_up_spare_its_inputs_too),
        cmocka_unit_test(two_outputs_need_a_file_each),
        cmocka_unit_test(an_earlier_output_is_replaced),
    };
    return cmocka_run_group_tests(tests, make_files, NULL);
}
