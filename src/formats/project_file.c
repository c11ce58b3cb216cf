// Finds and loads a project file.
#include <pogo/load.h>

#include <string.h>

#include "formats/folder.h"
#include "meaning/project.h"

static const char file_name[] = "pogo.ini";
static const char name_above[] = "../pogo.ini";

// Where paths start on disk, or NULL if the files are embedded.
static const char *folder_of(const pogo_files *files) {
    if (files && files->embedded) {
        return NULL;
    }
    return files && files->folder ? files->folder : "";
}

// Where pogo_bytes_load would look.
static bool locate(const pogo_project *project, const char *path, pogo__path *place) {
    const pogo_files disk = {.folder = project->folder};
    pogo__path tidy;
    if (!project->folder) {
        return pogo__path_join(NULL, path, place, NULL);
    }
    return pogo__path_resolve(&disk, NULL, path, &tidy, NULL) &&
           pogo__disk_place(&disk, tidy.text, place, NULL);
}

static bool is_alike(const char *first, const char *second) {
    return pogo__span_matches(pogo__span_of(first), second);
}

// The names are compared first, to spare the disk a question for each level of a large project.
static bool is_same_file(const pogo_project *project, const char *first, const char *second) {
    pogo__path a;
    pogo__path b;
    return is_alike(pogo__path_file_name(first), pogo__path_file_name(second)) &&
           locate(project, first, &a) && locate(project, second, &b) &&
           (project->folder ? pogo_disk_is_same_file(a.text, b.text) : is_alike(a.text, b.text));
}

pogo_project *pogo_project_load(const pogo_files *files, const char *path, pogo_error *error) {
    pogo_bytes bytes = pogo_bytes_load(files, path, error);
    pogo_project *project = bytes.data ? pogo_project_create_from_text((const char *)bytes.data,
                                                                       bytes.size, path, error)
                                       : NULL;
    pogo_bytes_free(&bytes);
    if (!project) {
        return NULL;
    }
    const char *folder = folder_of(files);
    project->is_same_file = is_same_file;
    project->folder =
        folder ? pogo__arena_copy(&project->texts, folder, strlen(folder), error) : NULL;
    if (folder && !project->folder) {
        pogo_project_free(project);
        return NULL;
    }
    return project;
}

// Moves `sought` to the folder above, which for a linked folder is the one that holds the link.
// False at the top of the disk or of the embedded files.
static bool go_up(const pogo_files *files, pogo__path *sought) {
    pogo__path folder;
    return pogo__path_join(sought->text, ".", &folder, NULL) &&
           !pogo__is_top_folder(files, folder.text) &&
           pogo__path_join(sought->text, name_above, sought, NULL);
}

pogo_project *pogo_project_find(const pogo_files *files, const char *level_path,
                                pogo_error *error) {
    pogo__path sought;
    if (!pogo__path_resolve(files, level_path, file_name, &sought, error)) {
        return NULL;
    }
    for (int32_t up = 0; up <= MOST_FOLDERS_UP; up++) {
        if (pogo__file_exists(files, sought.text)) {
            return pogo_project_load(files, sought.text, error);
        }
        if (!go_up(files, &sought)) {
            break;
        }
    }
    pogo_error_set(error, POGO_ERROR_NOT_FOUND, "%s%sthere is no %s in this folder or above it",
                   level_path ? level_path : "", level_path ? ": " : "", file_name);
    return NULL;
}
