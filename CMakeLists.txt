cmake_minimum_required(VERSION 3.28)
project(quizisles VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(WIN32)
  include(cmake/windows/libraries.cmake)
else()
  include(cmake/libraries.cmake)
endif()

# Structs are often built with only their leading fields named, which -Wextra would forbid, and
# GCC takes a file that is compiled with others for a header, where no type may be private.
# The code is held to GCC's warnings. Clang has others, and lacks one of these.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow=local -Wmissing-declarations -Werror
                      -Wno-missing-field-initializers -Wno-subobject-linkage)
endif()
# An index out of range stops the program, where it might otherwise give a wrong result.
add_compile_definitions(_GLIBCXX_ASSERTIONS)
if(APPLE)
  # The archive has conda-forge's libc++, so what the system's own lacks does not matter.
  add_compile_definitions(_LIBCPP_DISABLE_AVAILABILITY _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST)
endif()

# A folder's files are compiled several at a time, since most of a compiler's work is on the headers
# that they share. So no two files in one folder may have a private name in common.
set(CMAKE_UNITY_BUILD ON)

include(cmake/layer.cmake)
include(cmake/layers.cmake)

add_executable(quizisles src/app/cli/main.cpp ${include_checks})
target_link_libraries(quizisles PRIVATE app_cli CLI11::CLI11)
set_property(SOURCE src/app/cli/main.cpp src/app/routes/admin/program_routes.cpp
             PROPERTY COMPILE_DEFINITIONS QUIZISLES_VERSION="${PROJECT_VERSION}")

add_executable(quizisles-ai src/ai/studio/main.cpp)
target_link_libraries(quizisles-ai PRIVATE ai_studio)
add_dependencies(quizisles quizisles-ai)
if(NOT WIN32)
  set_property(TARGET quizisles-ai PROPERTY RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
  file(CREATE_LINK "${OLLAMA}" "${PROJECT_BINARY_DIR}/libexec/ollama" SYMBOLIC)
endif()

add_executable(generate src/generator/main.cpp)
target_link_libraries(generate PRIVATE generator)
# It runs for a moment, so optimising it would only slow the build.
target_compile_options(generator PRIVATE -O0)
target_compile_definitions(generator PRIVATE QUIZISLES_VERSION="${PROJECT_VERSION}")

# The program finds its content and pages in ../share/quizisles, from wherever it is run.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/quizisles")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/content" "${PROJECT_BINARY_DIR}/share/quizisles/content"
     SYMBOLIC)

file(GLOB_RECURSE test_files CONFIGURE_DEPENDS tests/*.cpp)
list(FILTER test_files EXCLUDE REGEX "/tests/(fuzz|windows)/")
if(WIN32)
  # It fills the disk by standing in for a call that only Unix has.
  list(FILTER test_files EXCLUDE REGEX /tests/store/full_disk_test.cpp)
endif()
set_property(SOURCE tests/support/shipped.cpp
             PROPERTY COMPILE_DEFINITIONS PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
add_executable(unit_tests ${test_files})
# Tests are compiled a folder at a time, or an isle at a time.
foreach(file IN LISTS test_files)
  if(file MATCHES "/tests/(isles/)?([a-z]+)[a-z_/]*_test\\.cpp$")
    set_property(SOURCE "${file}" PROPERTY UNITY_GROUP ${CMAKE_MATCH_2})
  endif()
endforeach()
set_property(TARGET unit_tests PROPERTY UNITY_BUILD_MODE GROUP)
target_include_directories(unit_tests PRIVATE tests)
target_link_libraries(unit_tests PRIVATE app_cli ai_studio generator GTest::gtest_main)
# Tests spend their time in the layers, so optimising their own code would only slow the build.
target_compile_options(unit_tests PRIVATE -O0)

if(WIN32)
  include(cmake/windows/programs.cmake)
  return()
endif()

add_executable(rules_bench bench/rules_bench.cpp)
target_link_libraries(rules_bench PRIVATE app_cli benchmark::benchmark)

# Every build can compile the fuzzer's target, and only Clang can link it.
add_library(fuzzer OBJECT tests/fuzz/fuzzer.cpp)
target_link_libraries(fuzzer PUBLIC sets_import sets_export ${zlib_library})
target_compile_options(fuzzer PRIVATE -Wno-missing-declarations) # No header declares its entries.
add_executable(import_fuzz EXCLUDE_FROM_ALL)
target_link_libraries(import_fuzz PRIVATE fuzzer)
target_link_options(import_fuzz PRIVATE -fsanitize=fuzzer)
