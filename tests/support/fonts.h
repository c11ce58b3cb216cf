// The font files that the tests' packages install.
#ifndef TESTS_SUPPORT_FONTS_H
#define TESTS_SUPPORT_FONTS_H

#include "support/process.h"

#define DEJAVU "*/DejaVuSans.ttf"
#define CHINESE "wqy*/wqy-microhei.ttc"

// The first file that matches in /usr/share/fonts or a folder of it, which there must be.
test_path find_installed(const char *pattern);

// Copies that file to `name` in the scratch folder.
void copy_installed(const char *pattern, const char *name);

// Makes one font, or none for NULL, all that the system has, here and in programs that are run.
void use_system_font(const char *pattern);

#endif
