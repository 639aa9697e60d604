# Copies the programs in BUILD, and all that they load from the conda environment TOOLS, into STAGE.
# It writes to MANIFEST which of the environment's files it took, for their licences to be found.
# Run it with cmake -P, and on Linux set CMAKE_OBJDUMP and CMAKE_STRIP too.
cmake_minimum_required(VERSION 4.3)

function(ship source target)
  cmake_path(GET target PARENT_PATH folder)
  file(MAKE_DIRECTORY "${STAGE}/${folder}")
  if(CMAKE_HOST_APPLE)
    file(COPY_FILE "${source}" "${STAGE}/${target}")
  else()
    execute_process(COMMAND "${CMAKE_STRIP}" --strip-unneeded -o "${STAGE}/${target}" "${source}"
                    COMMAND_ERROR_IS_FATAL ANY)
  endif()
endfunction()

set(programs bin/quizisles libexec/quizisles-ai)
foreach(program IN LISTS programs)
  ship("${BUILD}/${program}" "${program}")
  if(CMAKE_HOST_APPLE)
    execute_process(COMMAND install_name_tool -rpath "${TOOLS}/lib" @loader_path/../lib
                            "${STAGE}/${program}" COMMAND_ERROR_IS_FATAL ANY)
  else()
    file(RPATH_SET FILE "${STAGE}/${program}" NEW_RPATH "$ORIGIN/../lib")
  endif()
endforeach()
list(TRANSFORM programs PREPEND "${BUILD}/")

# Ollama looks in ../lib/ollama for the back end that suits the processor, so no header names them.
set(ollama "${TOOLS}/bin/ollama")
ship("${ollama}" libexec/ollama)
file(GLOB back_ends "${TOOLS}/lib/ollama/libggml-cpu-*.so")
file(GLOB back_end_base "${TOOLS}/lib/ollama/libggml-base.so.?")

file(GET_RUNTIME_DEPENDENCIES
     EXECUTABLES ${programs} "${ollama}"
     MODULES ${back_ends} ${back_end_base}
     RESOLVED_DEPENDENCIES_VAR libraries
     # These are glibc, which must be the computer's own, and the base that was just found.
     PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|m|mvec|pthread|resolv|rt|util)\\.so" "^libggml-base"
                         # And these are macOS itself.
                         "^/usr/lib/" "^/System/")
list(APPEND libraries ${back_ends} ${back_end_base})

# Conda's libraries find each other by relative run paths, which hold if each keeps its place.
foreach(library IN LISTS libraries)
  cmake_path(IS_PREFIX TOOLS "${library}" NORMALIZE is_ours)
  if(NOT is_ours)
    message(FATAL_ERROR "${library} is needed, but is not from environment.yml.")
  endif()
  file(RELATIVE_PATH place "${TOOLS}" "${library}")
  ship("${library}" "${place}")
endforeach()

list(JOIN libraries "\n" lines)
file(WRITE "${MANIFEST}" "${ollama}\n${lines}")
