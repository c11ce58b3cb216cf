# The parts of Pogo's source that an export needs, and that are therefore installed.
set(pogo_source_folders cmake include ports src)
set(pogo_source_files CMakeLists.txt LICENSE games/jumper/icon.png)
