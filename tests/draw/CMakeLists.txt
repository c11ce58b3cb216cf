pogo_add_tests(NEEDS_POSIX
  sdl "it takes over a minute on Wine's OpenGL"
  gl "it needs Mesa's OpenGL and OpenGL ES"
  shader "it needs Mesa's OpenGL and its messages")
