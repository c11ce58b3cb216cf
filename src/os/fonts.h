// Where the system keeps its fonts. Each back end supplies this. Windows has them in
// %WINDIR%\Fonts and %LOCALAPPDATA%\Microsoft\Windows\Fonts.
#ifndef POGO_OS_FONTS_H
#define POGO_OS_FONTS_H

#include <pogo/base.h>

// If this environment variable is set, it names the only folder of fonts.
#define FONT_FOLDER_VARIABLE "POGO_FONT_DIR"

// Passes each folder to `on_folder`. Any may be missing, and fonts may lie in folders within them.
void pogo__font_folders(void (*on_folder)(const char *path, void *user), void *user);

#endif
