// The formulas are those of the W3C's "Compositing and Blending", with three more that Aseprite
// adds. Where Aseprite departs from them, so does this, since a sprite should look as it was drawn.
#include "formats/aseprite/blend.h"

#include <math.h>

#include "gfx/image.h"

typedef struct rgb {
    float r;
    float g;
    float b;
} rgb;

const char *pogo__ase_blend_name(pogo__ase_blend mode) {
    static const char *const names[ASE_BLEND_COUNT] = {
        "normal",         "multiply",    "screen",     "overlay",        "darken",
        "lighten",        "color_dodge", "color_burn", "hard_light",     "soft_light",
        "difference",     "exclusion",   "hsl_hue",    "hsl_saturation", "hsl_color",
        "hsl_luminosity", "addition",    "subtract",   "divide",
    };
    return names[mode];
}

bool pogo__ase_blend_is_hsl(pogo__ase_blend mode) {
    return mode >= ASE_BLEND_HUE && mode <= ASE_BLEND_LUMINOSITY;
}

static float screen(float back, float top) {
    return back + top - back * top;
}

static float hard_light(float back, float top) {
    return top <= 0.5f ? back * 2 * top : screen(back, 2 * top - 1);
}

static float soft_light(float back, float top) {
    if (top <= 0.5f) {
        return back - (1 - 2 * top) * back * (1 - back);
    }
    const float lifted = back <= 0.25f ? ((16 * back - 12) * back + 4) * back : sqrtf(back);
    return back + (2 * top - 1) * (lifted - back);
}

// At most 1, and 0 for nothing over nothing.
static float ratio(float part, float whole) {
    if (part <= 0) {
        return 0;
    }
    return part >= whole ? 1 : part / whole;
}

static float blend_channel(pogo__ase_blend mode, float back, float top) {
    switch (mode) {
    case ASE_BLEND_MULTIPLY:
        return back * top;
    case ASE_BLEND_SCREEN:
        return screen(back, top);
    case ASE_BLEND_OVERLAY:
        return hard_light(top, back);
    case ASE_BLEND_DARKEN:
        return fminf(back, top);
    case ASE_BLEND_LIGHTEN:
        return fmaxf(back, top);
    case ASE_BLEND_COLOR_DODGE:
        return ratio(back, 1 - top);
    case ASE_BLEND_COLOR_BURN:
        return 1 - ratio(1 - back, top);
    case ASE_BLEND_HARD_LIGHT:
        return hard_light(back, top);
    case ASE_BLEND_SOFT_LIGHT:
        return soft_light(back, top);
    case ASE_BLEND_DIFFERENCE:
        return fabsf(back - top);
    case ASE_BLEND_EXCLUSION:
        return back + top - 2 * back * top;
    case ASE_BLEND_ADDITION:
        return fminf(back + top, 1);
    case ASE_BLEND_SUBTRACT:
        return fmaxf(back - top, 0);
    case ASE_BLEND_DIVIDE:
        return ratio(back, top);
    default:
        return top;
    }
}

static float lowest(rgb color) {
    return fminf(color.r, fminf(color.g, color.b));
}

static float highest(rgb color) {
    return fmaxf(color.r, fmaxf(color.g, color.b));
}

static float luminosity(rgb color) {
    return 0.3f * color.r + 0.59f * color.g + 0.11f * color.b;
}

static float saturation(rgb color) {
    return highest(color) - lowest(color);
}

// Takes `from` to `to` in each channel, and scales the distances from it.
static rgb remap(rgb color, float from, float to, float scale) {
    return (rgb){to + (color.r - from) * scale, to + (color.g - from) * scale,
                 to + (color.b - from) * scale};
}

static rgb with_luminosity(rgb color, float wanted) {
    const float own = luminosity(color);
    // The colour is drawn towards grey as far as it must be to stay within range.
    const float below = own - lowest(color);
    const float above = highest(color) - own;
    const float scale = fminf(below > wanted ? ratio(wanted, below) : 1,
                              above > 1 - wanted ? ratio(1 - wanted, above) : 1);
    return remap(color, own, wanted, scale);
}

static rgb with_saturation(rgb color, float wanted) {
    const float own = saturation(color);
    rgb result = remap(color, lowest(color), 0, own > 0 ? wanted / own : 0);
    // When green ties for the lowest channel, Aseprite leaves the first of the two as it was.
    if (color.r == color.g && color.g <= color.b) {
        result.r = color.r;
    } else if (color.g == color.b && color.g < color.r) {
        result.g = color.g;
    }
    return result;
}

static rgb blend_color(pogo__ase_blend mode, rgb back, rgb top) {
    switch (mode) {
    case ASE_BLEND_HUE:
        return with_luminosity(with_saturation(top, saturation(back)), luminosity(back));
    case ASE_BLEND_SATURATION:
        return with_luminosity(with_saturation(back, saturation(top)), luminosity(back));
    case ASE_BLEND_COLOR:
        return with_luminosity(top, luminosity(back));
    case ASE_BLEND_LUMINOSITY:
        return with_luminosity(back, luminosity(top));
    default:
        return (rgb){blend_channel(mode, back.r, top.r), blend_channel(mode, back.g, top.g),
                     blend_channel(mode, back.b, top.b)};
    }
}

static float fraction(uint8_t channel) {
    return (float)channel / UINT8_MAX;
}

static rgb rgb_of(pogo_color color) {
    return (rgb){fraction(color.r), fraction(color.g), fraction(color.b)};
}

static uint8_t channel_between(float from, float to, float amount) {
    return (uint8_t)lroundf((from + (to - from) * amount) * UINT8_MAX);
}

// The colour that the source takes on, before it is laid over the backdrop.
static pogo_color mix(pogo__ase_blend mode, pogo_color backdrop, pogo_color source) {
    const rgb top = rgb_of(source);
    const rgb blended = blend_color(mode, rgb_of(backdrop), top);
    // The W3C weighs the blend by the backdrop's alpha alone. Aseprite adds the second term.
    const float cover = fraction(backdrop.a);
    const float weight = cover + (1 - cover) * cover * fraction(source.a);
    return (pogo_color){channel_between(top.r, blended.r, weight),
                        channel_between(top.g, blended.g, weight),
                        channel_between(top.b, blended.b, weight), source.a};
}

// Rounds towards the backdrop, as Aseprite does.
static uint8_t channel_over(uint8_t back, uint8_t top, int32_t top_alpha, int32_t alpha) {
    return (uint8_t)(back + (top - back) * top_alpha / alpha);
}

pogo_color pogo__ase_blend_pixel(pogo__ase_blend mode, pogo_color backdrop, pogo_color source) {
    if (backdrop.a == 0) {
        return source;
    }
    const pogo_color top = mode == ASE_BLEND_NORMAL ? source : mix(mode, backdrop, source);
    if (top.a == UINT8_MAX) {
        return top;
    }
    const int32_t alpha = top.a + backdrop.a - pogo__channel_multiply(top.a, backdrop.a);
    return (pogo_color){channel_over(backdrop.r, top.r, top.a, alpha),
                        channel_over(backdrop.g, top.g, top.a, alpha),
                        channel_over(backdrop.b, top.b, top.a, alpha), (uint8_t)alpha};
}
