# add_layer(FOLDER USES OTHER... [LINKS LIBRARY...] [WITHOUT HEADER]) makes a library of the files
# that lie directly in src/FOLDER. They may include their own headers, those of the folders that it
# uses and those that these may include, less any that is named. A folder can use only one that was
# added before it, so there are no circles. With SOURCES, only those files are compiled.
# A target that lists ${include_checks} checks them all.
function(add_layer folder)
  cmake_parse_arguments(layer "" "WITHOUT" "USES;LINKS;SOURCES" ${ARGN})
  string(REPLACE / _ name ${folder})
  file(GLOB files CONFIGURE_DEPENDS "src/${folder}/*.cpp" "src/${folder}/*.hpp")
  set(allowed ${folder})
  foreach(used IN LISTS layer_USES)
    string(REPLACE / _ target ${used})
    get_target_property(reached ${target} MAY_INCLUDE)
    list(APPEND allowed ${reached})
    list(APPEND layer_LINKS ${target})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  list(JOIN allowed "|" pattern)
  set(stamp "${PROJECT_BINARY_DIR}/${name}.includes-checked")
  add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/src/${folder}" "-DALLOWED=${pattern}"
            "-DWITHOUT=${layer_WITHOUT}" "-DSTAMP=${stamp}"
            -P "${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake"
    DEPENDS ${files}
    COMMENT "Checking what ${folder} includes"
    VERBATIM)
  if(layer_SOURCES)
    list(TRANSFORM layer_SOURCES PREPEND "src/${folder}/" OUTPUT_VARIABLE files)
  endif()
  # A program's main.cpp is built as its own target.
  list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${files})
  set_target_properties(${name} PROPERTIES MAY_INCLUDE "${allowed}" LINKER_LANGUAGE CXX)
  target_include_directories(${name} PUBLIC src)
  target_link_libraries(${name} PUBLIC ${layer_LINKS})
  set(include_checks "${stamp}" ${include_checks} PARENT_SCOPE)
endfunction()
