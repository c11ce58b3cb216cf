// A program that is not in a web page.
#include "os/page.h"

bool pogo__has_page(void) {
    return false;
}

double pogo__page_wait_for_frame(void) {
    return 0;
}

pogo__page_event pogo__page_poll(uint32_t *value, char *text, size_t size) {
    *value = 0;
    if (size > 0) {
        text[0] = '\0';
    }
    return PAGE_NOTHING;
}

bool pogo__page_lacks_gpu(void) {
    return false;
}

void pogo__page_measure(int *width, int *height) {
    *width = 0;
    *height = 0;
}

void pogo__page_show(void *pixels, int32_t width, int32_t height) {
    (void)pixels, (void)width, (void)height;
}

void pogo__page_set_fullscreen(bool is_fullscreen) {
    (void)is_fullscreen;
}

bool pogo__page_is_fullscreen(void) {
    return false;
}

void pogo__page_set_typing(bool is_typing) {
    (void)is_typing;
}

void pogo__page_place_typing(float x, float y) {
    (void)x, (void)y;
}

void pogo__page_offer_buttons(uint32_t actions, const char *const *names, bool is_playing) {
    (void)actions, (void)names, (void)is_playing;
}
