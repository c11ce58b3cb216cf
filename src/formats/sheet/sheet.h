// How a reader makes a sheet.
//
// A call that fails sets the reader's error to the cause alone. The reader knows where in its file
// it is, and adds that.
#ifndef POGO_FORMATS_SHEET_SHEET_H
#define POGO_FORMATS_SHEET_SHEET_H

#include <pogo/sheet.h>

#include "core/memory.h"
#include "core/text.h"

// Each is for one sheet, with all its pages.
enum {
    SHEET_MAX_PIXELS = 1 << 28, // of the images, and again of the frames cut from them
    SHEET_MAX_PAGES = 1 << 10,
    SHEET_MAX_ITEMS = 1 << 20, // frames, tags, layers and slice entries, each
    SHEET_MAX_TAG_FRAMES = 1 << 22,
    SHEET_MAX_COORDINATE = 1 << 20,
};

#define SECONDS_OF(milliseconds) ((float)(milliseconds) / 1000)

struct pogo_sheet {
    pogo_format format;
    const char *name; // the file's, without folder and extension
    pogo__arena arena;
    pogo__array images; // pogo_image *
    pogo__array frames; // pogo_sheet_frame
    pogo__array tags;   // pogo_sheet_tag
    pogo__array layers; // pogo_sheet_layer
    pogo__array slices; // pogo_sheet_slice
};

typedef struct pogo__sheet_reader {
    pogo_sheet *sheet;
    const pogo_files *files;
    const char *path;
    pogo_error *error; // never NULL
    pogo_image *page;  // the image that regions are cut from
    pogo_image *blank; // one clear pixel, for frames that show nothing
    int32_t page_count;
    int64_t page_pixels;
    int64_t frame_pixels;
    int64_t tag_frames;
} pogo__sheet_reader;

// Where a packer put a frame.
typedef struct pogo__packed_frame {
    pogo__span name;
    pogo_irect area; // in the page, as it lies there
    int32_t turns;   // how many quarter turns clockwise the packer gave it, from 0 to 3
    // Where the upright pixels sit in the untrimmed frame, and that frame's size; a zero size means
    // that nothing was trimmed.
    pogo_irect untrimmed;
} pogo__packed_frame;

// The sides of a nine-patch that do not stretch, in pixels.
typedef struct pogo__sheet_borders {
    int32_t left;
    int32_t right;
    int32_t top;
    int32_t bottom;
} pogo__sheet_borders;

// What those borders leave of a frame.
pogo_irect pogo__sheet_center(pogo_vec2 size, pogo__sheet_borders borders);

// A frame's name, split at its last run of digits, as in "run 12.png". With no digits, all of it is
// `before`.
typedef struct pogo__numbered_name {
    pogo__span before;
    pogo__span digits;
    const char *after;
} pogo__numbered_name;

pogo__numbered_name pogo__split_frame_name(const char *name);

// For sorting frames, to gather them into clips.
typedef struct pogo__frame_key {
    pogo__span name;
    int32_t index; // its place among frames of that name
    int32_t frame;
} pogo__frame_key;

// For qsort and bsearch: by each field in turn, or by name alone.
int pogo__frame_key_compare(const void *a, const void *b);
int pogo__frame_key_compare_names(const void *a, const void *b);

// A copy of some text that lasts as long as the sheet.
const char *pogo__sheet_text(pogo__sheet_reader *reader, pogo__span text);

// Gives the sheet an image to own, and makes it the page. Frees it on failure. Accepts NULL, and
// then fails with the error as it is.
bool pogo__sheet_keep_page(pogo__sheet_reader *reader, pogo_image *image);

// Loads the page that the file `holder` names. If that is missing and `may_fall_back` is set, the
// PNG with the holder's own base name serves instead.
bool pogo__sheet_load_page(pogo__sheet_reader *reader, const char *holder, const char *name,
                           bool may_fall_back);

// Each adds one item and returns it, valid until the next is added.
pogo_sheet_frame *pogo__sheet_add_frame(pogo__sheet_reader *reader,
                                        const pogo__packed_frame *packed);
pogo_sheet_layer *pogo__sheet_add_layer(pogo__sheet_reader *reader, pogo__span name);
pogo_sheet_slice *pogo__sheet_add_slice(pogo__sheet_reader *reader, const char *kept_name);

// Adds a tag. A run of frames is cut to those that the sheet has, when it is finished.
bool pogo__sheet_add_tag(pogo__sheet_reader *reader, pogo__span name, const pogo_clip *clip);

// Gives tags their frames' times, and frames the pivot of the first slice that has one.
bool pogo__sheet_finish(pogo__sheet_reader *reader);

// Puts "file:line: " before the reader's error. Returns false.
bool pogo__sheet_blame(pogo__sheet_reader *reader, size_t line);

// The readers. Their errors are complete.
bool pogo__sheet_read_aseprite(pogo__sheet_reader *reader, pogo_bytes bytes);
bool pogo__sheet_read_json(pogo__sheet_reader *reader, pogo_bytes bytes);
bool pogo__sheet_read_libgdx(pogo__sheet_reader *reader, pogo_bytes bytes);
bool pogo__sheet_read_starling(pogo__sheet_reader *reader, pogo_bytes bytes);

#endif
