# add_layer(NAME LIBRARIES...) makes a library of src/NAME. It may include only its own headers and
# those of the layers added before it, and a target that lists ${include_checks} fails if it does not.
function(add_layer name)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "src/${name}/*.cpp" "src/${name}/*.hpp")
  set(stamp "${PROJECT_BINARY_DIR}/${name}.includes-checked")
  list(JOIN layers "|" allowed)
  add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/src/${name}"
            "-DALLOWED=${name}|${allowed}" "-DSTAMP=${stamp}"
            -P "${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake"
    DEPENDS ${files}
    COMMENT "Checking what ${name} includes"
    VERBATIM)
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PUBLIC src)
  target_link_libraries(${name} PUBLIC ${layers} ${ARGN})
  set(include_checks "${stamp}" ${include_checks} PARENT_SCOPE)
  set(layers ${name} ${layers} PARENT_SCOPE)
endfunction()
