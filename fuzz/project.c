// The target for project files.
#include <pogo/load.h>
#include <pogo/platformer.h>

#include "targets.h"

static void read_level_with(pogo_project *project) {
    static const char text[] = "S.o.E\n#####\n";
    pogo_level *level = pogo_level_create_from_text(text, sizeof text - 1, "one.txt", NULL);
    pogo_platformer_options rules = {0};
    if (pogo_platformer_read_project(project, level, &rules, NULL)) {
        pogo_controller *controller = pogo_controller_create(rules.settings, NULL);
        fuzz_require(controller != NULL, "a project's hero is in range");
        pogo_controller_free(controller);
        pogo_platformer_free(pogo_platformer_create(level, &rules, NULL));
    }
    pogo_level_free(level);
}

bool fuzz_project(pogo_embedded_file input, pogo_error *error) {
    fuzz_folder folder;
    pogo_project *project = pogo_project_load(fuzz_mount(&folder, input, NULL), input.path, error);
    const bool is_read = project != NULL;
    if (is_read) {
        read_level_with(project);
    }
    pogo_project_free(project);

    // The same bytes as a hero file.
    pogo_project *blank = pogo_project_create_from_text(NULL, 0, NULL, NULL);
    if (pogo_project_add_hero(blank, input.data, input.size, input.path, NULL)) {
        read_level_with(blank);
    }
    pogo_project_free(blank);
    return is_read;
}
