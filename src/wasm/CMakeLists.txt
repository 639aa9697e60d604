# The isles' simulations and the reader of algebra as WebAssembly.
# scripts/build.sh configures this with Emscripten.
cmake_minimum_required(VERSION 3.28)
project(isles LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# What no export reaches, the linker leaves out.
file(GLOB_RECURSE files CONFIGURE_DEPENDS ../isles/*.cpp ../mind/*.cpp)
add_executable(isles duel.cpp flood.cpp trials.cpp ${files} ../core/phrase.cpp ../formats/json/naming.cpp)
add_executable(algebra algebra.cpp ../algebra/syntax.cpp ../algebra/tex.cpp ../algebra/tokens.cpp)
target_compile_options(isles PRIVATE -O2)
target_link_options(isles PRIVATE -O2 -sINITIAL_MEMORY=4MB)
target_compile_options(algebra PRIVATE -Oz)
target_link_options(algebra PRIVATE -Oz -sINITIAL_MEMORY=1MB -sMALLOC=emmalloc)

foreach(module isles algebra)
  set_target_properties(${module} PROPERTIES SUFFIX .wasm)
  target_include_directories(${module} PRIVATE ..)
  # Only Boost's headers are wanted from the native tools, so those come after the system's.
  target_compile_options(${module} PRIVATE -Wall -Wextra -Werror -Wno-missing-field-initializers
                                           -ffp-contract=off -fno-exceptions "-idirafter${BOOST}")
  target_link_options(${module} PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB
                                        -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)
endforeach()
