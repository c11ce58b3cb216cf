pogo_add_tests(NEEDS_POSIX sdl "it takes over a minute on Wine's OpenGL")
