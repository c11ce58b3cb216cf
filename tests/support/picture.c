// Compares pictures with each other, and with golden PNGs.
#include "support/picture.h"

#include "gfx/image.h"
#include "support/process.h"
#include "support/test.h"

#include <pogo/load.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

int32_t pixels_differing(const pogo_image *a, const pogo_image *b, int tolerance) {
    const int32_t count = a->width * a->height;
    if (a->width != b->width || a->height != b->height) {
        return count;
    }
    int32_t differing = 0;
    for (int32_t i = 0; i < count; i++) {
        const pogo_color p = a->pixels[i];
        const pogo_color q = b->pixels[i];
        differing += abs(p.r - q.r) > tolerance || abs(p.g - q.g) > tolerance ||
                     abs(p.b - q.b) > tolerance || abs(p.a - q.a) > tolerance;
    }
    return differing;
}

static void save(const pogo_image *image, const char *path) {
    pogo_error error;
    if (!pogo_image_save(image, path, &error)) {
        fail_msg("%s", error.message);
    }
}

void keep_failed_picture(const pogo_image *image, const char *name) {
    test_path path;
    snprintf(path.text, sizeof path.text, "%s/failed-%s", TEST_SCRATCH_DIR, name);
    mkdir(TEST_SCRATCH_DIR, S_IRWXU);
    save(image, path.text);
    print_error("The picture is kept in %s\n", path.text);
}

void assert_golden(const pogo_image *image, const char *path) {
    test_path file;
    snprintf(file.text, sizeof file.text, "%s/%s", TEST_SOURCE_DIR, path);
    const char *update = getenv("POGO_UPDATE_GOLDEN");
    if (update && strcmp(update, "1") == 0) {
        save(image, file.text);
    }
    pogo_error error;
    pogo_image *golden = pogo_image_load(NULL, file.text, &error);
    if (!golden) {
        fail_msg("%s; POGO_UPDATE_GOLDEN=1 writes it", error.message);
        return;
    }
    const int32_t differing = pixels_differing(image, golden, 0);
    pogo_image_free(golden);
    if (differing > 0) {
        keep_failed_picture(image, strrchr(file.text, '/') + 1);
        fail_msg("%d pixels differ from %s", differing, path);
    }
}
