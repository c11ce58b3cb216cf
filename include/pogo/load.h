// Loading from files, on disk or embedded (see pogo/files.h). A format is told by a file's content,
// never by its name.
#ifndef POGO_LOAD_H
#define POGO_LOAD_H

#include <pogo/atlas.h>
#include <pogo/audio.h>
#include <pogo/files.h>
#include <pogo/font.h>
#include <pogo/level_art.h>
#include <pogo/material.h>
#include <pogo/project.h>

POGO_BEGIN_C

// Loads a PNG, a JPEG or the first frame of an Aseprite file, of up to 2^26 pixels (8192 by 8192).
// Colours are used as stored, with no gamma or profile applied.
POGO_API pogo_image *pogo_image_load(const pogo_files *files, const char *path, pogo_error *error);

// Writes a PNG to the disk, replacing any file at `path`.
POGO_API bool pogo_image_save(const pogo_image *image, const char *path, pogo_error *error);

// Adds an Aseprite file or its JSON export, a TexturePacker, libGDX or Starling sheet, or an image.
// Frames become sprites, and tags and indexed regions become clips. Their names start with
// `prefix`, which may be NULL; frames with no name are numbered from "0". An image, and the clip of
// an Aseprite file with no tags, take the prefix alone or else the file's name, less folder and
// extension. A failure adds nothing. For slices and layers, see pogo/sheet.h.
POGO_API bool pogo_atlas_load(pogo_atlas *atlas, const pogo_files *files, const char *path,
                              const char *prefix, pogo_error *error);

// Adds the cells of an image file to an atlas, as pogo_atlas_add_cells does.
POGO_API bool pogo_atlas_load_cells(pogo_atlas *atlas, const pogo_files *files, const char *path,
                                    const pogo_cells_options *cells, pogo_error *error);

// A run of numbered image files.
typedef struct pogo_frames_options {
    const char *name; // if set, the frames also become a looping clip of this name
    int32_t count;    // 0 means until a number is missing
    float interval;   // the clip's seconds a frame; 0 means 0.1
} pogo_frames_options;

// Adds numbered images to an atlas. `pattern` is a path with one `%d` or `%03d`, such as
// "run_%d.png"; `%%` is a per cent sign. The numbers start at 0, or at 1 if there is no such file.
// Each sprite is named after its file, less folder and extension. A failure adds nothing.
POGO_API bool pogo_atlas_load_frames(pogo_atlas *atlas, const pogo_files *files,
                                     const char *pattern, const pogo_frames_options *options,
                                     pogo_error *error);

typedef struct pogo_level_options {
    const char *name; // which level, as for pogo_level_find_sibling; NULL means the first
} pogo_level_options;

// Loads a Tiled map or world, an LDtk project or a text level, with the files that it names and the
// nearest ".tiled-project". The other levels of a world or project are the result's siblings. No
// image is opened, unless a tileset fails to give its size or lacks a tile that is used. A Tiled
// tileset loads as a level with no layers, and a template as one with one object.
POGO_API pogo_level *pogo_level_load(const pogo_files *files, const char *path,
                                     const pogo_level_options *options, pogo_error *error);

// Loads the pictures of a level and of the others in its file. The level must outlive its art.
// An image that cannot be loaded is only a warning if no layer shows it.
POGO_API pogo_level_art *pogo_level_art_load(const pogo_files *files, const pogo_level *level,
                                             pogo_error *error);

// Loads a project file.
POGO_API pogo_project *pogo_project_load(const pogo_files *files, const char *path,
                                         pogo_error *error);

// Loads the pogo.ini in the folder of `level_path`, or else the nearest above it. With NULL it
// starts from where relative paths do. Fails with POGO_ERROR_NOT_FOUND only if there is none.
POGO_API pogo_project *pogo_project_find(const pogo_files *files, const char *level_path,
                                         pogo_error *error);

// Loads a TrueType or OpenType font, any other that FreeType reads, or a BMFont with its pages.
POGO_API pogo_font *pogo_font_load(const pogo_files *files, const char *path,
                                   const pogo_font_options *options, pogo_error *error);

// Loads a fragment shader; see docs/effects.md. It is compiled when it is first drawn with, and a
// mistake then goes to the `on_warning` of `files`, whose `user` must outlive the shader.
POGO_API pogo_shader *pogo_shader_load(const pogo_files *files, const char *path,
                                       pogo_error *error);

// Reads a shader's file again. It goes on drawing as it did if this fails, or if the text does not
// compile.
POGO_API bool pogo_shader_reload(pogo_shader *shader, const pogo_files *files, pogo_error *error);

// Loads a WAV, Ogg Vorbis or synthesiser text file (see docs/audio.md), told apart by content.
POGO_API pogo_sound *pogo_sound_load(const pogo_files *files, const char *path, pogo_error *error);

POGO_END_C

#endif
