# The isles' simulations as WebAssembly. scripts/build.sh configures this with Emscripten.
cmake_minimum_required(VERSION 3.28)
project(isles LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# What no export reaches, the linker leaves out.
file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp ../isles/*.cpp ../mind/*.cpp)
add_executable(isles ${files} ../core/phrase.cpp ../formats/json/naming.cpp)
set_target_properties(isles PROPERTIES SUFFIX .wasm)
target_include_directories(isles PRIVATE ..)
# Only Boost's headers are wanted from the native tools, so those come after the system's.
target_compile_options(isles PRIVATE -Wall -Wextra -Werror -Wno-missing-field-initializers
                                     -O2 -ffp-contract=off -fno-exceptions "-idirafter${BOOST}")
target_link_options(isles PRIVATE -O2 --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
                                  -sINITIAL_MEMORY=4MB -sSTACK_SIZE=256KB -sERROR_ON_UNDEFINED_SYMBOLS=0
                                  -sWARN_ON_UNDEFINED_SYMBOLS=0)
