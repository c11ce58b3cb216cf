// Calls pogo.dll as a Visual Studio program does, passing and returning structs of each size that
// the calling convention treats differently. It uses no C library, since Microsoft's is not to be
// had here. scripts/windows.sh builds it as C and as C++; its exit status is 0 if all went well.
#include <pogo/pogo.h>

POGO_BEGIN_C
int start(void);
int _fltused; // NOLINT(bugprone-reserved-identifier): any use of a float asks the C library for it
POGO_END_C

static void count_name(const char *name, void *count) {
    *(int *)count += name[0] != '\0';
}

static pogo_error error;

int start(void) {
    const pogo_vec2 unit = pogo_vec2_normalize(pogo_vec2_make(0, 4));
    const pogo_rect box = {1, 2, 3, 4};
    const pogo_rect moved = pogo_rect_move(box, unit);
    const pogo_color mixed = pogo_color_lerp(POGO_WHITE, POGO_BLACK, 1);
    int names = 0;
    const bool is_right = unit.y == 1 && moved.y == 3 && moved.height == 4 && mixed.r == 0 &&
                          mixed.a == UINT8_MAX && pogo_disk_list(".", count_name, &names, &error) &&
                          names > 0 && pogo_disk_inspect(".").kind == POGO_DISK_FOLDER &&
                          !pogo_disk_remove("没有", &error) && error.code == POGO_ERROR_NOT_FOUND;
    return is_right ? 0 : 1;
}
