// The platform code is written for SDL 3.2. This file makes SDL2 look like it, and is the only one
// that knows the difference, but for where gl/api.h finds its headers.
//
// What SDL3 merely renamed keeps its SDL3 name. What changed shape is a `compat_` function.
#ifndef POGO_PLATFORM_SDL_COMPAT_H
#define POGO_PLATFORM_SDL_COMPAT_H

#include <stdbool.h>
#include <stdint.h>

#include <pogo/audio.h>

#include "os/page.h"

enum {
    COMPAT_AUDIO_FRAMES = 512, // mixed at a time
    // A page mixes on the thread that draws, so a buffer must outlast a frame.
    COMPAT_PAGE_AUDIO_FRAMES = 1024,
    COMPAT_AUDIO_FRAME_SIZE = 2 * sizeof(float),
};

// What is printed on a gamepad's four face buttons.
typedef enum compat_pad_style {
    COMPAT_PAD_XBOX,
    COMPAT_PAD_NINTENDO,
    COMPAT_PAD_PLAYSTATION,
} compat_pad_style;

#if POGO_SDL_MAJOR == 3

#include <SDL3/SDL.h>

// Windows and events

typedef SDL_FunctionPointer compat_gl_function;

static inline SDL_Window *compat_create_window(const char *title, int width, int height,
                                               SDL_WindowFlags flags) {
    return SDL_CreateWindow(title, width, height, flags);
}

static inline SDL_PixelFormat compat_surface_format(const SDL_Surface *surface) {
    return surface->format;
}

// Call it before SDL starts. SDL3 needs no telling.
static inline void compat_set_input_hints(void) {
}

static inline bool compat_poll_event(SDL_Event *event) {
    return SDL_PollEvent(event);
}

static inline SDL_Scancode compat_event_scancode(const SDL_Event *event) {
    return event->key.scancode;
}

static inline int64_t compat_event_finger(const SDL_Event *event) {
    return (int64_t)event->tfinger.fingerID;
}

static inline SDL_Keycode compat_key_of(SDL_Scancode scancode) {
    return SDL_GetKeyFromScancode(scancode, SDL_KMOD_NONE, false);
}

typedef SDL_Locale **compat_locales;

static inline compat_locales compat_preferred_locales(void) {
    return SDL_GetPreferredLocales(NULL);
}

// NULL after the last.
static inline const SDL_Locale *compat_locale_at(compat_locales locales, size_t index) {
    return locales[index];
}

static inline bool compat_usable_bounds(SDL_Rect *bounds) {
    return SDL_GetDisplayUsableBounds(SDL_GetPrimaryDisplay(), bounds);
}

// `size` is the one to go back to, or zero if that is not known.
static inline void compat_leave_fullscreen(SDL_Window *window, SDL_Point size) {
    (void)size;
    SDL_SetWindowFullscreen(window, false);
}

// In hertz; 0 if unknown.
static inline float compat_refresh_rate(SDL_Window *window) {
    const SDL_DisplayMode *mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window));
    return mode ? mode->refresh_rate : 0;
}

// The size of an OpenGL window, in real pixels.
static inline void compat_gl_size(SDL_Window *window, int *width, int *height) {
    SDL_GetWindowSizeInPixels(window, width, height);
}

// A renderer that waits for the display.
static inline SDL_Renderer *compat_create_renderer(SDL_Window *window) {
    SDL_Renderer *renderer = SDL_CreateRenderer(window, NULL);
    if (renderer) {
        SDL_SetRenderVSync(renderer, 1);
    }
    return renderer;
}

// Gamepads

// Opens the gamepad that an SDL_EVENT_GAMEPAD_ADDED announces.
static inline SDL_Gamepad *compat_open_gamepad(const SDL_Event *event) {
    return SDL_OpenGamepad(event->gdevice.which);
}

static inline compat_pad_style compat_style_of(SDL_Gamepad *pad) {
    switch (SDL_GetGamepadButtonLabel(pad, SDL_GAMEPAD_BUTTON_SOUTH)) {
    case SDL_GAMEPAD_BUTTON_LABEL_B:
        return COMPAT_PAD_NINTENDO;
    case SDL_GAMEPAD_BUTTON_LABEL_CROSS:
        return COMPAT_PAD_PLAYSTATION;
    default:
        return COMPAT_PAD_XBOX;
    }
}

static inline bool SDLCALL compat_note_rumble(void *motor, Uint16 low, Uint16 high) {
    *(Uint16 *)motor = SDL_max(low, high);
    return true;
}

// Plugs in a gamepad made of software, with every button and axis in SDL's own order. If
// there is a `motor`, a Uint16, it is kept set to the speed of the rumble.
static inline SDL_Joystick *compat_attach_virtual_gamepad(void *motor) {
    SDL_VirtualJoystickDesc description;
    SDL_INIT_INTERFACE(&description);
    description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    description.naxes = SDL_GAMEPAD_AXIS_COUNT;
    description.nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1;
    description.userdata = motor;
    description.Rumble = motor ? compat_note_rumble : NULL;
    return SDL_OpenJoystick(SDL_AttachVirtualJoystick(&description));
}

static inline void compat_detach_virtual_gamepad(SDL_Joystick *joystick) {
    SDL_DetachVirtualJoystick(SDL_GetJoystickID(joystick));
    SDL_CloseJoystick(joystick);
}

// Audio

typedef SDL_AudioStream *compat_audio;

static inline void SDLCALL compat_feed_audio(void *mixer, SDL_AudioStream *stream, int wanted,
                                             int total) {
    (void)total;
    for (; wanted > 0; wanted -= COMPAT_AUDIO_FRAMES * COMPAT_AUDIO_FRAME_SIZE) {
        float samples[2 * COMPAT_AUDIO_FRAMES];
        pogo_mixer_render(mixer, samples, COMPAT_AUDIO_FRAMES);
        SDL_PutAudioStreamData(stream, samples, sizeof samples);
    }
}

// Opens the default output, whose own thread then draws on `mixer`. Zero on failure.
static inline compat_audio compat_open_audio(int rate, pogo_mixer *mixer) {
    const SDL_AudioSpec spec = {SDL_AUDIO_F32, 2, rate};
    SDL_AudioStream *stream = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &spec,
                                                        compat_feed_audio, mixer);
    if (stream) {
        SDL_ResumeAudioStreamDevice(stream);
    }
    return stream;
}

// SDL3 moves the default output to another device by itself.
static inline bool compat_audio_is_lost(compat_audio device) {
    (void)device;
    return false;
}

// Drawing

typedef SDL_FColor compat_vertex_color;
typedef bool compat_watch_result;

static inline compat_vertex_color compat_vertex_color_of(Uint8 r, Uint8 g, Uint8 b, Uint8 a) {
    const float unit = 1.0f / UINT8_MAX;
    return (compat_vertex_color){r * unit, g * unit, b * unit, a * unit};
}

// 0 if there is no limit.
static inline int32_t compat_max_texture_side(SDL_Renderer *renderer) {
    return (int32_t)SDL_GetNumberProperty(SDL_GetRendererProperties(renderer),
                                          SDL_PROP_RENDERER_MAX_TEXTURE_SIZE_NUMBER, 0);
}

// What has been drawn in `area`, as SDL_PIXELFORMAT_RGBA32. NULL on failure.
static inline SDL_Surface *compat_read_pixels(SDL_Renderer *renderer, const SDL_Rect *area) {
    SDL_Surface *read = SDL_RenderReadPixels(renderer, area);
    SDL_Surface *converted = read ? SDL_ConvertSurface(read, SDL_PIXELFORMAT_RGBA32) : NULL;
    SDL_DestroySurface(read);
    return converted;
}

#else

#define SDL_MAIN_HANDLED
#include <SDL.h>

// SDL2 returns 0 for success where SDL3 returns true. A macro is not expanded within itself.
#define SDL_InitSubSystem(flags) (SDL_InitSubSystem(flags) == 0)

// Windows and events

typedef void *compat_gl_function;

#define SDL_WindowFlags Uint32
#define SDL_WINDOW_HIGH_PIXEL_DENSITY SDL_WINDOW_ALLOW_HIGHDPI
#define SDL_HINT_VIDEO_DRIVER "SDL_VIDEODRIVER"

#define SDL_SetWindowFullscreen(window, on)                                                        \
    SDL_SetWindowFullscreen(window, (on) ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0)
#define SDL_StartTextInput(window) ((void)(window), SDL_StartTextInput())
#define SDL_StopTextInput(window) ((void)(window), SDL_StopTextInput())
#define SDL_SetTextInputArea(window, area, cursor) ((void)(window), SDL_SetTextInputRect(area))
#define SDL_GetRenderOutputSize SDL_GetRendererOutputSize
#define SDL_DestroySurface SDL_FreeSurface
#define SDL_GL_DestroyContext SDL_GL_DeleteContext
#define SDL_CreateSurfaceFrom(width, height, format, pixels, pitch)                                \
    SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, SDL_BITSPERPIXEL(format), pitch,     \
                                       format)

#define SDL_EVENT_QUIT SDL_QUIT
#define SDL_EVENT_KEY_DOWN SDL_KEYDOWN
#define SDL_EVENT_KEY_UP SDL_KEYUP
#define SDL_EVENT_TEXT_INPUT SDL_TEXTINPUT
#define SDL_EVENT_MOUSE_MOTION SDL_MOUSEMOTION
#define SDL_EVENT_MOUSE_BUTTON_DOWN SDL_MOUSEBUTTONDOWN
#define SDL_EVENT_MOUSE_BUTTON_UP SDL_MOUSEBUTTONUP
#define SDL_EVENT_FINGER_DOWN SDL_FINGERDOWN
#define SDL_EVENT_FINGER_UP SDL_FINGERUP
#define SDL_EVENT_FINGER_MOTION SDL_FINGERMOTION

// SDL2 has one window event with kinds inside it, which compat_poll_event spreads out. It never
// cancels a finger.
enum {
    SDL_EVENT_FINGER_CANCELED = SDL_FINGERMOTION + 1,
    COMPAT_WINDOW_EVENTS = SDL_SYSWMEVENT,
    SDL_EVENT_WINDOW_EXPOSED = COMPAT_WINDOW_EVENTS + SDL_WINDOWEVENT_EXPOSED,
    SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED = COMPAT_WINDOW_EVENTS + SDL_WINDOWEVENT_SIZE_CHANGED,
    SDL_EVENT_WINDOW_FOCUS_LOST = COMPAT_WINDOW_EVENTS + SDL_WINDOWEVENT_FOCUS_LOST,
    SDL_WINDOW_OCCLUDED = 0,
};

static inline SDL_Window *compat_create_window(const char *title, int width, int height,
                                               SDL_WindowFlags flags) {
    const int centered = (int)SDL_WINDOWPOS_CENTERED;
    return SDL_CreateWindow(title, centered, centered, width, height, flags);
}

static inline Uint32 compat_surface_format(const SDL_Surface *surface) {
    return surface->format->format;
}

static inline void compat_set_input_hints(void) {
    // Buttons go by their place, not by the letters that Nintendo prints on them.
    SDL_SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
    // Pogo draws neither a word that is being composed nor its candidates, so the system must.
    SDL_SetHint("SDL_IME_INTERNAL_EDITING", "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
}

static inline bool compat_poll_event(SDL_Event *event) {
    if (!SDL_PollEvent(event)) {
        return false;
    }
    if (event->type == SDL_WINDOWEVENT) {
        event->type = (Uint32)COMPAT_WINDOW_EVENTS + event->window.event;
    }
    return true;
}

static inline SDL_Scancode compat_event_scancode(const SDL_Event *event) {
    return event->key.keysym.scancode;
}

static inline int64_t compat_event_finger(const SDL_Event *event) {
    return event->tfinger.fingerId;
}

static inline SDL_Keycode compat_key_of(SDL_Scancode scancode) {
    return SDL_GetKeyFromScancode(scancode);
}

typedef SDL_Locale *compat_locales;

static inline compat_locales compat_preferred_locales(void) {
    return SDL_GetPreferredLocales();
}

static inline const SDL_Locale *compat_locale_at(compat_locales locales, size_t index) {
    return locales[index].language ? &locales[index] : NULL;
}

static inline bool compat_usable_bounds(SDL_Rect *bounds) {
    return SDL_GetDisplayUsableBounds(0, bounds) == 0;
}

// SDL2 takes a fullscreen window to have the display's size until it hears of another. With no
// window manager it never does, and the real window would go on showing a corner of the picture.
static inline void compat_leave_fullscreen(SDL_Window *window, SDL_Point size) {
    SDL_Point full;
    SDL_Point now;
    SDL_GetWindowSize(window, &full.x, &full.y);
    SDL_SetWindowFullscreen(window, false);
    SDL_GetWindowSize(window, &now.x, &now.y);
    const bool is_maximized = SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED;
    if (size.x > 0 && now.x == full.x && now.y == full.y && !is_maximized) {
        SDL_SetWindowSize(window, size.x, size.y);
    }
}

static inline float compat_refresh_rate(SDL_Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    return (float)mode.refresh_rate;
}

static inline void compat_gl_size(SDL_Window *window, int *width, int *height) {
    SDL_GL_GetDrawableSize(window, width, height);
}

static inline SDL_Renderer *compat_create_renderer(SDL_Window *window) {
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
}

static inline const char *SDL_GetRendererName(SDL_Renderer *renderer) {
    SDL_RendererInfo info = {.name = ""};
    SDL_GetRendererInfo(renderer, &info);
    return info.name;
}

// Gamepads

#define SDL_INIT_GAMEPAD SDL_INIT_GAMECONTROLLER
#define SDL_Gamepad SDL_GameController
#define SDL_CloseGamepad SDL_GameControllerClose
#define SDL_RumbleGamepad SDL_GameControllerRumble
#define SDL_GetGamepadFromID SDL_GameControllerFromInstanceID
#define SDL_SetJoystickVirtualAxis SDL_JoystickSetVirtualAxis
#define SDL_SetJoystickVirtualButton SDL_JoystickSetVirtualButton
#define SDL_EVENT_GAMEPAD_ADDED SDL_CONTROLLERDEVICEADDED
#define SDL_EVENT_GAMEPAD_REMOVED SDL_CONTROLLERDEVICEREMOVED
#define SDL_EVENT_GAMEPAD_BUTTON_DOWN SDL_CONTROLLERBUTTONDOWN
#define SDL_EVENT_GAMEPAD_BUTTON_UP SDL_CONTROLLERBUTTONUP
#define SDL_EVENT_GAMEPAD_AXIS_MOTION SDL_CONTROLLERAXISMOTION
#define SDL_GAMEPAD_BUTTON_SOUTH SDL_CONTROLLER_BUTTON_A
#define SDL_GAMEPAD_BUTTON_DPAD_RIGHT SDL_CONTROLLER_BUTTON_DPAD_RIGHT
#define SDL_GAMEPAD_AXIS_LEFTX SDL_CONTROLLER_AXIS_LEFTX
#define SDL_GAMEPAD_AXIS_COUNT SDL_CONTROLLER_AXIS_MAX
#define gdevice cdevice
#define gbutton cbutton
#define gaxis caxis

static inline SDL_Gamepad *compat_open_gamepad(const SDL_Event *event) {
    return SDL_GameControllerOpen(event->cdevice.which);
}

static inline compat_pad_style compat_style_of(SDL_Gamepad *pad) {
    switch (SDL_GameControllerGetType(pad)) {
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return COMPAT_PAD_NINTENDO;
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return COMPAT_PAD_PLAYSTATION;
    default:
        return COMPAT_PAD_XBOX;
    }
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static inline int SDLCALL compat_note_rumble(void *motor, Uint16 low, Uint16 high) {
    *(Uint16 *)motor = SDL_max(low, high);
    return 0;
}

static inline SDL_Joystick *compat_attach_virtual_gamepad(void *motor) {
    const SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_GAMEPAD_AXIS_COUNT,
        .nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1,
        .userdata = motor,
        .Rumble = motor ? compat_note_rumble : NULL,
    };
    return SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
}
#else
// It can have no motor.
static inline SDL_Joystick *compat_attach_virtual_gamepad(void *motor) {
    (void)motor;
    return SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                      SDL_GAMEPAD_AXIS_COUNT,
                                                      SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1, 0));
}
#endif

static inline void compat_detach_virtual_gamepad(SDL_Joystick *joystick) {
    const SDL_JoystickID id = SDL_JoystickInstanceID(joystick);
    SDL_JoystickClose(joystick);
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) {
            SDL_JoystickDetachVirtual(index);
        }
    }
}

// Audio

typedef SDL_AudioDeviceID compat_audio;

#define SDL_EVENT_AUDIO_DEVICE_ADDED SDL_AUDIODEVICEADDED
#define SDL_DestroyAudioStream SDL_CloseAudioDevice

static inline void SDLCALL compat_feed_audio(void *mixer, Uint8 *samples, int size) {
    pogo_mixer_render(mixer, (void *)samples, (size_t)size / COMPAT_AUDIO_FRAME_SIZE);
}

static inline compat_audio compat_open_audio(int rate, pogo_mixer *mixer) {
    const SDL_AudioSpec spec = {.freq = rate,
                                .format = AUDIO_F32SYS,
                                .channels = 2,
                                .samples = pogo__has_page() ? COMPAT_PAGE_AUDIO_FRAMES
                                                            : COMPAT_AUDIO_FRAMES,
                                .callback = compat_feed_audio,
                                .userdata = mixer};
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
    if (device) {
        SDL_PauseAudioDevice(device, 0);
    }
    return device;
}

static inline bool compat_audio_is_lost(compat_audio device) {
    return SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_STOPPED;
}

// Drawing

typedef SDL_Color compat_vertex_color;
typedef int compat_watch_result;

static inline compat_vertex_color compat_vertex_color_of(Uint8 r, Uint8 g, Uint8 b, Uint8 a) {
    return (compat_vertex_color){r, g, b, a};
}

static inline int32_t compat_max_texture_side(SDL_Renderer *renderer) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    return SDL_min(info.max_texture_width, info.max_texture_height);
}

// SDL2 never gives a device up.
#define SDL_EVENT_RENDER_DEVICE_LOST (SDL_RENDER_DEVICE_RESET + 1)
#define SDL_EVENT_RENDER_DEVICE_RESET SDL_RENDER_DEVICE_RESET
#define SDL_SCALEMODE_NEAREST SDL_ScaleModeNearest
#define SDL_AddEventWatch(watch, user) (SDL_AddEventWatch(watch, user), true)
#define SDL_RemoveEventWatch SDL_DelEventWatch
#define SDL_RenderClipEnabled SDL_RenderIsClipEnabled
#define SDL_GetRenderClipRect SDL_RenderGetClipRect
#define SDL_SetRenderClipRect SDL_RenderSetClipRect
#define SDL_FlushRenderer SDL_RenderFlush
#define SDL_SetTextureBlendMode(texture, mode) (SDL_SetTextureBlendMode(texture, mode) == 0)
#define SDL_UpdateTexture(...) (SDL_UpdateTexture(__VA_ARGS__) == 0)
#define SDL_RenderGeometryRaw(...) (SDL_RenderGeometryRaw(__VA_ARGS__) == 0)

static inline bool SDL_GetTextureSize(SDL_Texture *texture, float *width, float *height) {
    int whole_width = 0;
    int whole_height = 0;
    const int status = SDL_QueryTexture(texture, NULL, NULL, &whole_width, &whole_height);
    *width = (float)whole_width;
    *height = (float)whole_height;
    return status == 0;
}

static inline bool SDL_RenderTextureRotated(SDL_Renderer *renderer, SDL_Texture *texture,
                                            const SDL_FRect *from, const SDL_FRect *to,
                                            double degrees, const SDL_FPoint *center,
                                            SDL_RendererFlip flip) {
    const SDL_Rect source = {(int)from->x, (int)from->y, (int)from->w, (int)from->h};
    return SDL_RenderCopyExF(renderer, texture, &source, to, degrees, center, flip) == 0;
}

static inline SDL_Surface *compat_read_pixels(SDL_Renderer *renderer, const SDL_Rect *area) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, area->w, area->h, 32, SDL_PIXELFORMAT_RGBA32);
    if (surface && SDL_RenderReadPixels(renderer, area, SDL_PIXELFORMAT_RGBA32, surface->pixels,
                                        surface->pitch) != 0) {
        SDL_FreeSurface(surface);
        return NULL;
    }
    return surface;
}

#endif

#endif
