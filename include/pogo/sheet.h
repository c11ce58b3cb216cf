// A sheet is a sprite file as its author made it: an Aseprite sprite, a packed sprite sheet or a
// plain image. To just draw one, see pogo_atlas_load; load it as a sheet to learn what else it
// says, such as where its slices are.
#ifndef POGO_SHEET_H
#define POGO_SHEET_H

#include <pogo/atlas.h>
#include <pogo/format.h>

POGO_BEGIN_C

typedef struct pogo_sheet pogo_sheet;

// Loads an Aseprite file or its JSON export, a TexturePacker, libGDX or Starling sheet, or an
// image.
POGO_API pogo_sheet *pogo_sheet_load(const pogo_files *files, const char *path, pogo_error *error);
POGO_API void pogo_sheet_free(pogo_sheet *sheet);

// What kind of file it came from.
POGO_API pogo_format pogo_sheet_format(const pogo_sheet *sheet);

typedef struct pogo_sheet_frame {
    const char *name;   // "" if the file gives none
    pogo_sprite sprite; // upright and ready to draw; `size` is the frame's untrimmed size
    float duration;     // seconds; 0 if the format has no times
    pogo_irect center;  // the part of a nine-patch that stretches; all zero for other frames
} pogo_sheet_frame;

// The frames, in the file's order. There is at least one. NULL for an index out of range.
POGO_API int32_t pogo_sheet_frame_count(const pogo_sheet *sheet);
POGO_API const pogo_sheet_frame *pogo_sheet_frame_at(const pogo_sheet *sheet, int32_t index);

// An Aseprite tag, libGDX regions that share a name, or a TexturePacker animation.
typedef struct pogo_sheet_tag {
    const char *name;
    pogo_clip clip; // its frames are this sheet's frame numbers
} pogo_sheet_tag;

// The tags, in the file's order. NULL for an index out of range.
POGO_API int32_t pogo_sheet_tag_count(const pogo_sheet *sheet);
POGO_API const pogo_sheet_tag *pogo_sheet_tag_at(const pogo_sheet *sheet, int32_t index);

// An Aseprite layer. The frames show the visible ones flattened.
typedef struct pogo_sheet_layer {
    const char *name;
    const char *blend_mode; // as Aseprite exports it: "normal", "color_dodge", "hsl_hue" and so on
    float opacity;          // 0 to 1
    int32_t parent;         // the index of its group, or -1
    bool is_group;
    bool visible; // false too if its group is hidden
} pogo_sheet_layer;

// The layers from the back, each group before its members. NULL for an index out of range.
POGO_API int32_t pogo_sheet_layer_count(const pogo_sheet *sheet);
POGO_API const pogo_sheet_layer *pogo_sheet_layer_at(const pogo_sheet *sheet, int32_t index);

// An Aseprite slice: a named area such as a hit box. One that moves has an entry for each change.
typedef struct pogo_sheet_slice {
    const char *name;
    const char *data;  // its user data text, or ""
    int32_t frame;     // it holds from this frame until the next entry of this name
    pogo_irect bounds; // in pixels from the top left of the untrimmed frame
    pogo_irect center; // the part of a nine-patch that stretches, from the top left of `bounds`
    pogo_vec2 pivot;   // in pixels from the top left of `bounds`
    bool has_pivot;
} pogo_sheet_slice;

// The entries of all the slices, in the file's order. NULL for an index out of range.
POGO_API int32_t pogo_sheet_slice_count(const pogo_sheet *sheet);
POGO_API const pogo_sheet_slice *pogo_sheet_slice_at(const pogo_sheet *sheet, int32_t index);

// The slice of that name as it is in a frame; NULL if there is none, or it is hidden then.
POGO_API const pogo_sheet_slice *pogo_sheet_find_slice(const pogo_sheet *sheet, const char *name,
                                                       int32_t frame);

// As pogo_atlas_load, for a sheet that is loaded already. The atlas keeps nothing of the sheet.
POGO_API bool pogo_atlas_add_sheet(pogo_atlas *atlas, const pogo_sheet *sheet, const char *prefix,
                                   pogo_error *error);

POGO_END_C

#endif
