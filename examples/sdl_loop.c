// Pogo's camera and batch inside a plain SDL loop, with no pogo_run. It builds on SDL3 and SDL2.
#include <pogo/pogo.h>
#include <pogo/sdl.h>

#include <stdio.h>

// Link the SDL that Pogo was built with. CMakeLists.txt says which that is.
#if POGO_SDL_MAJOR == 3
#include <SDL3/SDL.h>
#define OPEN_WINDOW(...) SDL_CreateWindowAndRenderer("SDL loop", __VA_ARGS__)
#define SET_VSYNC SDL_SetRenderVSync
#else
#define SDL_MAIN_HANDLED // or on Windows it takes over main
#include <SDL.h>
#define OPEN_WINDOW(...) (SDL_CreateWindowAndRenderer(__VA_ARGS__) == 0)
#define SET_VSYNC SDL_RenderSetVSync
#define SDL_GetRenderOutputSize SDL_GetRendererOutputSize
#define SDL_EVENT_QUIT SDL_QUIT
#endif

extern const pogo_files assets;
static const pogo_vec2 VIEW = {320, 180};

static void draw(pogo_batch *batch, const pogo_atlas *atlas, float seconds) {
    pogo_draw_sprite(batch, pogo_atlas_find_sprite(atlas, "night"), NULL);
    pogo_camera camera = pogo_camera_centered(VIEW);
    camera.zoom = 1 + 0.2f * pogo_sin(seconds);
    camera.rotation = seconds / 2;
    pogo_batch_set_camera(batch, &camera);
    const pogo_clip *spin = pogo_atlas_find_clip(atlas, "coin");
    for (int i = 0; i < 60; i++) {
        const float n = (float)i;
        const pogo_draw_options options = {
            .position = pogo_vec2_rotate(pogo_vec2_make(16 + n, 0), n * 2.4f),
            .origin = {0.5f, 0.5f}};
        pogo_draw_sprite(
            batch, pogo_atlas_sprite(atlas, pogo_clip_frame_at(spin, seconds + n / 50)), &options);
    }
}

static bool loop(SDL_Renderer *renderer, const pogo_atlas *atlas, pogo_error *error) {
    pogo_batch *batch = pogo_batch_create(error);
    pogo_sdl_backend *backend = batch ? pogo_sdl_backend_create(renderer, error) : NULL;
    bool is_well = backend != NULL;
    for (bool is_open = true; is_open && is_well;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            is_open = is_open && event.type != SDL_EVENT_QUIT;
        }
        pogo_batch_options target = {0};
        SDL_GetRenderOutputSize(renderer, &target.width, &target.height);
        const pogo_vec2 size = {(float)target.width, (float)target.height};
        target.viewport = pogo_viewport_make(VIEW, size, POGO_SCALING_FIT);
        pogo_batch_begin(batch, &target);
        draw(batch, atlas, (float)SDL_GetTicks() / 1000);
        SDL_RenderClear(renderer);
        is_well = pogo_sdl_backend_submit(backend, batch, error);
        SDL_RenderPresent(renderer);
    }
    pogo_sdl_backend_free(backend);
    pogo_batch_free(batch);
    return is_well;
}

int main(void) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (!OPEN_WINDOW(960, 540, SDL_WINDOW_RESIZABLE, &window, &renderer)) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return POGO_EXIT_BAD_INPUT;
    }
    SET_VSYNC(renderer, 1);
    pogo_error error;
    pogo_atlas *atlas = pogo_atlas_create(&error);
    const bool is_well = atlas && pogo_atlas_load(atlas, &assets, "props.atlas", NULL, &error) &&
                         loop(renderer, atlas, &error);
    if (!is_well) {
        fprintf(stderr, "%s\n", error.message);
    }
    pogo_atlas_free(atlas);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return is_well ? POGO_EXIT_OK : POGO_EXIT_BAD_INPUT;
}
