// Opens and closes the window, and changes its settings.
#include "platform/window_private.h"

#include "core/memory.h"
#include "os/page.h"

#include <math.h>
#include <string.h>

static const float DESKTOP_SHARE = 0.85f;
static const float LEAST_DESKTOP_SHARE = 0.6f;
static const float TITLE_BAR_HEIGHT = 40;
static const float USUAL_REFRESH_RATE = 60;
// With a GPU the display sets the pace. This only reins in a driver that ignores it.
static const double SYNCED_INTERVAL_SHARE = 0.75;

// With no display SDL falls back on a driver that shows nothing, which only suits one who chose it.
static bool start_video(const char *advice, pogo_error *error) {
    const char *chosen = SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
    const bool is_chosen = chosen && *chosen;
    if (SDL_InitSubSystem(SDL_INIT_VIDEO)) {
        if (is_chosen || !(pogo__video_driver_is("offscreen") || pogo__video_driver_is("dummy") ||
                           pogo__video_driver_is("evdev"))) {
            return true;
        }
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    return pogo_error_set(error, POGO_ERROR_DEVICE, "there is no display to open a window on%s%s%s",
                          is_chosen ? ": " : "", is_chosen ? SDL_GetError() : "",
                          advice ? advice : "");
}

static float largest_scale(pogo_vec2 view_size, float width, float height) {
    return fminf(width / view_size.x, height / view_size.y);
}

float pogo__window_scale_for(const pogo__window_options *options, pogo_vec2 desktop) {
    const float fits = largest_scale(options->view_size, desktop.x, desktop.y);
    const float roomy = DESKTOP_SHARE * fits;
    const float whole = floorf(roomy);
    if (whole < 1) {
        return roomy;
    }
    if (whole >= LEAST_DESKTOP_SHARE * fits) {
        return whole;
    }
    // That is too small. Even pixels are worth a tight fit, but not a tiny window.
    if (whole + 1 <= largest_scale(options->view_size, desktop.x, desktop.y - TITLE_BAR_HEIGHT)) {
        return whole + 1;
    }
    return options->needs_whole_scale ? whole : roomy;
}

static float choose_scale(const pogo__window_options *options) {
    SDL_Rect desktop;
    if (options->scale > 0 || !compat_usable_bounds(&desktop)) {
        return fmaxf((float)options->scale, 1);
    }
    return pogo__window_scale_for(options, pogo_vec2_make((float)desktop.w, (float)desktop.h));
}

static SDL_Point choose_size(const pogo__window_options *options) {
    const pogo_vec2 size = pogo_vec2_scale(options->view_size, choose_scale(options));
    return (SDL_Point){(int)ceilf(size.x), (int)ceilf(size.y)};
}

pogo__window *pogo__window_create(const pogo__window_options *options, pogo_error *error) {
    compat_set_input_hints();
    pogo__window *window = pogo__allocate(1, sizeof *window, error);
    if (!window || !start_video(options->no_display_advice, error)) {
        free(window);
        return NULL;
    }
    if (!pogo__window_open(window, options, choose_size(options), error)) {
        pogo__window_free(window);
        return NULL;
    }
    window->has_gamepads = SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    window->is_stale = true;
    pogo__window_set_typing(window, false);
    if (options->is_fullscreen) {
        pogo__window_set_fullscreen(window, true);
    }
    SDL_ShowWindow(window->handle);
    return window;
}

void pogo__window_free(pogo__window *window) {
    if (!window) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(window->pads); i++) {
        if (window->pads[i]) {
            SDL_CloseGamepad(window->pads[i]);
        }
    }
    pogo__window_close(window);
    // One at a time, as they were started, or SDL keeps its queue and the events still in it.
    if (window->has_gamepads) {
        SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    // The program may be using other parts of SDL itself.
    if (!SDL_WasInit(0)) {
        SDL_Quit();
    }
    free(window->untaken_text);
    free(window);
}

bool pogo__window_is_stale(const pogo__window *window) {
    return window->is_stale;
}

bool pogo__window_is_hidden(const pogo__window *window) {
    return (SDL_GetWindowFlags(window->handle) &
            (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED | SDL_WINDOW_OCCLUDED)) != 0;
}

double pogo__window_frame_interval(const pogo__window *window) {
    const float rate = compat_refresh_rate(window->handle);
    return (pogo__window_uses_gpu(window) ? SYNCED_INTERVAL_SHARE : 1) /
           (rate > 1 ? rate : USUAL_REFRESH_RATE);
}

bool pogo__window_is_fullscreen(const pogo__window *window) {
    return pogo__page_is_fullscreen() ||
           (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
}

void pogo__window_set_fullscreen(pogo__window *window, bool is_fullscreen) {
    if (is_fullscreen == pogo__window_is_fullscreen(window)) {
        return;
    }
    if (pogo__has_page()) {
        pogo__page_set_fullscreen(is_fullscreen);
    } else if (is_fullscreen) {
        SDL_GetWindowSize(window->handle, &window->windowed_size.x, &window->windowed_size.y);
        SDL_SetWindowFullscreen(window->handle, true);
    } else {
        compat_leave_fullscreen(window->handle, window->windowed_size);
    }
}

void pogo__window_set_typing(pogo__window *window, bool is_typing) {
    if (pogo__has_page()) {
        pogo__page_set_typing(is_typing);
    } else if (is_typing) {
        SDL_StartTextInput(window->handle);
    } else {
        SDL_StopTextInput(window->handle);
    }
}

static int part_of(int length, float fraction) {
    return (int)pogo_round((float)length * pogo_clamp(fraction, 0, 1));
}

void pogo__window_set_typing_area(pogo__window *window, pogo_rect area) {
    SDL_Point size = {0};
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    const SDL_Rect wanted = {part_of(size.x, area.x), part_of(size.y, area.y),
                             part_of(size.x, area.width), part_of(size.y, area.height)};
    if (memcmp(&wanted, &window->typing_area, sizeof wanted) != 0) {
        window->typing_area = wanted;
        SDL_SetTextInputArea(window->handle, &wanted, 0);
        pogo__page_place_typing(area.x, area.y);
    }
}

void pogo__window_set_icon(pogo__window *window, const pogo_image *icon) {
    const pogo_irect all = {0, 0, pogo_image_width(icon), pogo_image_height(icon)};
    pogo_color *pixels =
        pogo__allocate((size_t)all.width * (size_t)all.height, sizeof *pixels, NULL);
    if (!pixels) {
        return;
    }
    pogo_image_read(icon, all, pixels);
    SDL_Surface *surface = SDL_CreateSurfaceFrom(all.width, all.height, SDL_PIXELFORMAT_RGBA32,
                                                 pixels, all.width * (int)sizeof *pixels);
    if (surface) {
        SDL_SetWindowIcon(window->handle, surface);
        SDL_DestroySurface(surface);
    }
    free(pixels);
}
