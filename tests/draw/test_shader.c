// A game's own shader: what it can use, its mistakes, and its file as people save it.
#include "gl_window.h"
#include "scenes.h"

#include "gfx/image.h"
#include "gfx/shader.h"
#include "platform/gl/log.h"
#include "support/allocations.h"
#include "support/display.h"
#include "support/test.h"

#include <pogo/load.h>

enum {
    SKIPPED = 77,
};

#define SHADE "vec4 shade(vec4 color, vec2 uv) "
#define RED SHADE "{ return vec4(1, 0, 0, 1); }"
#define GREEN SHADE "{ return vec4(0, 1, 0, 1); }"

static pogo_batch *batch;
static char warning[POGO_ERROR_MESSAGE_SIZE];
static int32_t warning_count;
static pogo_embedded_file file = {.path = "fx.glsl"};

static void note_warning(const char *message, void *user) {
    (void)user;
    snprintf(warning, sizeof warning, "%s", message);
    warning_count++;
}

static const pogo_files FILES = {&file, 1, .on_warning = note_warning};

static const pogo_files *files_with(const char *text) {
    file.data = text;
    file.size = strlen(text);
    warning_count = 0;
    return &FILES;
}

static pogo_shader *load(const char *text) {
    pogo_error error;
    pogo_shader *shader = pogo_shader_load(files_with(text), file.path, &error);
    if (!shader) {
        fail_msg("%s", error.message);
    }
    return shader;
}

static void begin(const pogo_material *material) {
    pogo_batch_begin(batch, &(pogo_batch_options){.width = SCENE_WIDTH, .height = SCENE_HEIGHT});
    pogo_batch_set_material(batch, material);
}

static void assert_corner(const char *rows) {
    pogo_image *shown = gl_window_draw(batch);
    pogo_image *corner = image_of(rows);
    for (int32_t y = 0; y < corner->height; y++) {
        memcpy(&corner->pixels[y * corner->width], &shown->pixels[y * shown->width],
               (size_t)corner->width * sizeof(pogo_color));
    }
    assert_picture(corner, rows);
    pogo_image_free(corner);
    pogo_image_free(shown);
}

// Draws the picture "rg/bw/" with a material.
static void assert_drawn(pogo_material material, const char *rows) {
    pogo_image *image = image_of("rg/bw/");
    const pogo_sprite sprite = pogo_image_sprite(image);
    begin(&material);
    pogo_draw_sprite(batch, &sprite, NULL);
    assert_corner(rows);
    pogo_image_free(image);
}

static void assert_shades(const char *text, const char *rows) {
    pogo_shader *shader = load(text);
    assert_drawn((pogo_material){.shader = shader}, rows);
    assert_int_equal(warning_count, 0);
    pogo_shader_free(shader);
}

TEST(a_shader_gets_the_colour_the_place_and_the_sprite) {
    assert_shades(SHADE "{ return color.gbra; }", "br/gw/");
    assert_shades(SHADE "{ return vec4(step(0.5, uv.yyy), 1); }", "kk/ww/");
    assert_shades(SHADE "{ return pogo_sample(uv + vec2(1, 0) / pogo_size()); }", "gg/ww/");
    assert_shades(SHADE "{ return pogo_position() == vec2(0.5, 1.5) ? color : vec4(0); }",
                  "kk/bk/");
    assert_shades(SHADE "{ if (uv.x > 0.5) discard; return color * 9.0; }", "rk/bk/");
}

TEST(a_shader_serves_all_shapes_and_comes_between_palette_and_tint) {
    pogo_shader *shader = load(SHADE "{ return vec4(color.r, pogo_position().y < 1.0, 1, 1); }");
    pogo_image *palette = image_of("r/b/");
    pogo_image *red = image_of("r/");
    const pogo_sprite sprite = pogo_image_sprite(red);
    const pogo_material material = {.shader = shader, .palette = palette, .palette_row = 1};
    begin(NULL);
    pogo_batch_begin_canvas(batch, 1, 2);
    pogo_batch_set_material(batch, &material);
    pogo_draw_fill(batch, pogo_color_rgb(0x00ff00));
    const pogo_sprite canvas = pogo_batch_end_canvas(batch);
    pogo_draw_sprite(batch, &canvas, NULL);
    pogo_batch_set_material(batch, &material);
    pogo_draw_sprite(batch, &sprite, &(pogo_draw_options){.position = {1, 1}});
    const pogo_vertex corners[] = {
        {.position = {2, 0}}, {.position = {9, 0}}, {.position = {2, 1}}};
    pogo_draw_mesh(batch, NULL, &(pogo_mesh){.vertices = corners, .vertex_count = 3});
    assert_corner("gkw/kbk/");
    pogo_image_free(palette);
    pogo_image_free(red);
    pogo_shader_free(shader);
}

TEST(uniforms_of_each_type_are_set_and_are_zero_unless_given) {
    pogo_shader *shader =
        load("uniform float f; uniform vec3 v; uniform int i; uniform bool b;\n"
             "uniform vec2 list[3]; uniform sampler2D map; uniform float idle;\n" SHADE "{\n"
             "  if (uv.y < 0.5) return vec4(uv.x < 0.5 ? v : vec3(f, i, b), 1);\n"
             "  return uv.x < 0.5 ? vec4(list[2], 0, 1) : texture(map, uv);\n}");
    pogo_image *map = image_of("kk/kb/");
    const pogo_uniform uniforms[] = {
        {"f", {1}, NULL},          {"v", {1, 0, 0}, NULL}, {"i", {1}, NULL},    {"b", {1}, NULL},
        {"list[2]", {0, 1}, NULL}, {"map", {0}, map},      {"idle", {1}, NULL}, {"tme", {1}, NULL}};
    pogo_material material = {.shader = shader, .uniforms = uniforms, .uniform_count = 7};
    assert_drawn(material, "rw/gb/");
    assert_drawn((pogo_material){.shader = shader}, "kk/kk/");
    assert_int_equal(warning_count, 0);
    material.uniform_count++;
    assert_drawn(material, "rw/gb/");
    assert_drawn(material, "rw/gb/");
    assert_int_equal(warning_count, 1);
    assert_string_equal(warning, "fx.glsl: has no uniform named tme");
    pogo_image_free(map);
    pogo_shader_free(shader);
}

TEST(a_canvas_can_be_a_uniform_in_its_own_frame) {
    pogo_shader *shader =
        load("uniform sampler2D map;" SHADE "{ return texelFetch(map, ivec2(0, 1), 0); }");
    begin(NULL);
    pogo_batch_begin_canvas(batch, 1, 2);
    pogo_draw_rect(batch, (pogo_rect){0, 1, 1, 1}, pogo_color_rgb(0x00ff00));
    const pogo_uniform map = {.name = "map", .image = pogo_batch_end_canvas(batch).image};
    const pogo_material material = {.shader = shader, .uniforms = &map, .uniform_count = 1};
    pogo_batch_set_material(batch, &material);
    pogo_draw_fill(batch, POGO_WHITE);
    assert_corner("g/");

    pogo_error error;
    begin(&material);
    assert_false(pogo__gl_backend.present(gl_window, batch, &error));
    assert_contains(error.message, "only in the batch and the frame that made it");
    pogo_shader_free(shader);
}

static void assert_mistake(const char *text, const char *start) {
    pogo_shader *shader = load(text);
    assert_drawn((pogo_material){.shader = shader}, "rg/bw/");
    assert_drawn((pogo_material){.shader = shader}, "rg/bw/");
    assert_int_equal(warning_count, 1);
    assert_contains(warning, start);
    assert_string_equal(pogo__batch_shader_mistake(batch), warning);
    pogo_shader_free(shader);
}

// Every later release must draw it alike. Never edit it.
TEST(a_kept_shader_of_version_1_draws_the_same) {
    pogo_shader *shader =
        pogo_shader_load(NULL, TEST_SOURCE_DIR "/tests/compatibility/data/shader-1.glsl", NULL);
    assert_non_null(shader);
    const pogo_uniform uniforms[] = {{"shift", {1, 0}, NULL}, {"marks[1]", {0, 1}, NULL}};
    assert_drawn((pogo_material){.shader = shader, .uniforms = uniforms, .uniform_count = 2},
                 "gr/kw/");
    pogo_shader_free(shader);
}

TEST(a_mistake_is_told_once_with_its_own_line) {
    assert_mistake("float a = b;\n" RED, "fx.glsl:1: `b' undeclared");
    assert_mistake("#version 330\r\n/* 一\r\n二 */\r\n" SHADE "{\r\n  return colour;\r\n}",
                   "fx.glsl:5: `colour' undeclared");
    assert_mistake(SHADE "{\n  return color;\n", "fx.glsl:2: syntax error");
    assert_mistake("\nvec4 shade(vec2 uv) { return uv.xyxy; }", "fx.glsl:2: no matching");
    assert_mistake("uniform mat4 m;\n" SHADE "{ return m * color; }",
                   "fx.glsl: the uniform m must be");
}

TEST(what_a_browser_would_refuse_is_refused_on_a_desktop) {
    assert_mistake(SHADE "{\n  return color * 2;\n}", "fx.glsl:2: ");
}

TEST(a_reloaded_shader_takes_over_unless_it_has_a_mistake) {
    pogo_shader *shader = load(RED);
    pogo_image *palette = image_of("r/");
    const pogo_material material = {.shader = shader};
    assert_drawn(material, "rr/rr/");
    assert_true(pogo_shader_reload(shader, files_with(GREEN), NULL));
    assert_drawn(material, "gg/gg/");
    assert_true(pogo_shader_reload(shader, files_with(SHADE "{ oops }"), NULL));
    assert_drawn(material, "gg/gg/");
    assert_non_null(pogo__batch_shader_mistake(batch));
    assert_false(pogo_shader_reload(shader, files_with(""), NULL));
    // The old text serves a variant that it was never compiled for, and a new context.
    assert_drawn((pogo_material){.shader = shader, .palette = palette}, "gg/gg/");
    const bool is_es = gl_window->painter.gl.is_es;
    gl_window_close();
    gl_window_open(is_es ? &pogo__gles_backend : &pogo__gl_backend);
    assert_drawn(material, "gg/gg/");
    assert_true(pogo_shader_reload(shader, files_with(RED), NULL));
    assert_drawn((pogo_material){.shader = shader, .palette = palette}, "rr/rr/");
    assert_drawn(material, "rr/rr/");
    assert_null(pogo__batch_shader_mistake(batch));
    pogo_image_free(palette);
    pogo_shader_free(shader);
}

TEST(marks_comments_and_blanks_are_harmless) {
    static const char *const TEXTS[] = {
        "\xef\xbb\xbf" RED,
        "// 变红 \"$@'`\\\n" RED "// 完",
        "// GBK, whose last byte is a backslash: \xd5\x5c\r\n" RED,
        "/* 多\r行 // */ " RED "\r",
        "  #  version 300 es\nprecision mediump float;\n" RED,
        "\xc2\xa0\xe3\x80\x80\t" RED,
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_shades(TEXTS[i], "rr/rr/");
    }
}

static bool load_and_draw(void *user, pogo_error *error) {
    (void)user;
    const pogo_files *files = files_with("uniform vec4 u;" SHADE "{ return u; }");
    pogo_shader *shader = pogo_shader_load(files, file.path, error);
    begin(&(pogo_material){.shader = shader});
    pogo_draw_fill(batch, POGO_WHITE);
    bool is_drawn = shader && pogo__gl_backend.present(gl_window, batch, error);
    if (is_drawn) {
        const size_t before = allocations_made();
        is_drawn = pogo__gl_backend.present(gl_window, batch, error);
        assert_int_equal(allocations_made(), before);
    }
    pogo_shader_free(shader);
    return is_drawn;
}

TEST(only_a_shaders_first_frame_allocates_and_may_fail_to) {
    fail_each_allocation(load_and_draw, NULL);
    begin(NULL);
    assert_corner("k/");
    assert_int_equal(gl_window->painter.programs.shaders.count, 0);
}

static void assert_refused(const char *text, const char *message) {
    pogo_error error;
    assert_null(pogo_shader_load(files_with(text), file.path, &error));
    assert_contains(error.message, message);
}

TEST(a_text_that_no_driver_would_take_is_refused_at_once) {
    assert_refused(SHADE "{\n  return color；\n}", "fx.glsl:2: only ASCII");
    assert_refused(RED "\n/* open\n\n", "fx.glsl:2: this comment has no */");
    assert_refused("void main() {} // shade", "needs the function vec4 shade");
    assert_refused("#pragma pogo 2\n" RED, "fx.glsl:1: is for a newer Pogo");
    assert_refused("\n # pragma pogo one\n" RED, "fx.glsl:2: expected a version");
    assert_refused("", "needs the function vec4 shade");
    pogo_error error;
    file = (pogo_embedded_file){file.path, "\xff\xfev\0e\0c\0", 8};
    assert_null(pogo_shader_load(&FILES, file.path, &error));
    assert_contains(error.message, "UTF-16");
}

TEST(each_makers_log_gives_the_games_own_line) {
    static const char *const LOGS[][2] = {
        {"0:101(3): warning: unused\n0:103(10): error: `x' undeclared\n", "3: `x' undeclared"},
        {"0:103(1): preprocessor error: Illegal directive\n", "3: Illegal directive"},
        {"0(101) : warning C7011: cast\n0(103) : error C1008: undefined variable \"x\"\n",
         "3: error C1008: undefined variable \"x\""},
        {"Fragment shader failed to compile with the following errors:\r\n"
         "ERROR: 0:103: error(#143) Undeclared identifier: x\r\nERROR: error(#273) 1 errors.\r\n",
         "3: error(#143) Undeclared identifier: x"},
        {"WARNING: 0:101: 'y' : unused\nERROR: 0:103: 'x' : undeclared identifier\n",
         "3: 'x' : undeclared identifier"},
        {"0:103: L0002: Undeclared variable 'x'\n", "3: L0002: Undeclared variable 'x'"},
        {"ERROR: 0:200: '' : syntax error", "9: '' : syntax error"},
        {"Out of registers\n", " Out of registers"},
    };
    for (size_t i = 0; i < COUNT_OF(LOGS); i++) {
        pogo_error error;
        assert_false(pogo__gl_explain_log(LOGS[i][0], &(pogo__gl_origin){"a", 100, 9}, &error));
        assert_memory_equal(error.message, "a:", 2);
        assert_string_equal(error.message + 2, LOGS[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest texts[] = {
        cmocka_unit_test(a_text_that_no_driver_would_take_is_refused_at_once),
        cmocka_unit_test(each_makers_log_gives_the_games_own_line),
    };
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shader_gets_the_colour_the_place_and_the_sprite),
        cmocka_unit_test(a_shader_serves_all_shapes_and_comes_between_palette_and_tint),
        cmocka_unit_test(uniforms_of_each_type_are_set_and_are_zero_unless_given),
        cmocka_unit_test(a_canvas_can_be_a_uniform_in_its_own_frame),
        cmocka_unit_test(a_kept_shader_of_version_1_draws_the_same),
        cmocka_unit_test(a_mistake_is_told_once_with_its_own_line),
        cmocka_unit_test(what_a_browser_would_refuse_is_refused_on_a_desktop),
        cmocka_unit_test(a_reloaded_shader_takes_over_unless_it_has_a_mistake),
        cmocka_unit_test(marks_comments_and_blanks_are_harmless),
        cmocka_unit_test(only_a_shaders_first_frame_allocates_and_may_fail_to),
    };
    if (!display_start()) {
        return SKIPPED;
    }
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", true); // the messages above are Mesa's
    batch = pogo_batch_create(NULL);
    const int failed = cmocka_run_group_tests(texts, NULL, NULL) +
                       cmocka_run_group_tests_name("OpenGL", tests, open_gl, close_gl) +
                       cmocka_run_group_tests_name("OpenGL ES", tests, open_gles, close_gl);
    pogo_batch_free(batch);
    return failed;
}
