# Writes each block of PAGE whose fence names a file, as "```c ball.c" does, into FOLDER. Blocks that
# name the same file are joined.
file(READ "${PAGE}" rest)
set(names "")
while(rest MATCHES "\n```[a-z]+ ([A-Za-z./]+)\n([^`]*)(.*)")
  list(APPEND names "${CMAKE_MATCH_1}")
  string(APPEND "text_of_${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}")
  set(rest "${CMAKE_MATCH_3}")
endwhile()
foreach(name IN LISTS names)
  # Unlike WRITE, this leaves an unchanged file alone.
  file(CONFIGURE OUTPUT "${FOLDER}/${name}" CONTENT "${text_of_${name}}" @ONLY)
endforeach()
