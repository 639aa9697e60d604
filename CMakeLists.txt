cmake_minimum_required(VERSION 3.28)
project(quizisles VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Structs are often built with only their leading fields named, which -Wextra would forbid.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow=local -Werror -Wno-missing-field-initializers)
# An index out of range stops the program, where it might otherwise give a wrong result.
add_compile_definitions(_GLIBCXX_ASSERTIONS)

find_package(benchmark REQUIRED)
find_package(Boost CONFIG REQUIRED COMPONENTS process url)
find_package(CLI11 REQUIRED)
find_package(GTest REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_library(SODIUM sodium REQUIRED)
foreach(name crypto curl onnxruntime png turbojpeg webp)
  find_library(${name}_library ${name} REQUIRED)
  list(APPEND ai_libraries "${${name}_library}")
endforeach()
find_program(OLLAMA ollama REQUIRED)
# Only the AI's own program uses those, so the server never loads them.
add_link_options($<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)

include(cmake/layer.cmake)
add_layer(core Boost::headers ICU::uc)
add_layer(quiz)
add_layer(board)
add_layer(room)
add_layer(formats nlohmann_json::nlohmann_json ICU::i18n)
add_layer(ai Boost::process Boost::url ${ai_libraries})
add_layer(store SQLite3::SQLite3 spdlog::spdlog Threads::Threads)
add_layer(net Boost::url)
add_layer(app ${SODIUM})

add_executable(quizisles src/main.cpp ${include_checks})
target_link_libraries(quizisles PRIVATE app CLI11::CLI11)
target_compile_definitions(quizisles PRIVATE QUIZISLES_VERSION="${PROJECT_VERSION}")

add_executable(quizisles-ai src/ai_main.cpp)
target_link_libraries(quizisles-ai PRIVATE ai)
set_target_properties(quizisles-ai PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
add_dependencies(quizisles quizisles-ai)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
file(CREATE_LINK "${OLLAMA}" "${PROJECT_BINARY_DIR}/libexec/ollama" SYMBOLIC)

# The program finds its content and pages in ../share/quizisles, from wherever it is run.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/quizisles")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/content" "${PROJECT_BINARY_DIR}/share/quizisles/content"
     SYMBOLIC)

file(GLOB_RECURSE test_files CONFIGURE_DEPENDS tests/*.cpp)
add_executable(unit_tests ${test_files})
target_include_directories(unit_tests PRIVATE tests)
target_link_libraries(unit_tests PRIVATE app GTest::gtest_main)
# Tests spend their time in the layers, so optimising their own code would only slow the build.
target_compile_options(unit_tests PRIVATE -O0)

add_executable(rules_bench bench/rules_bench.cpp)
target_link_libraries(rules_bench PRIVATE app benchmark::benchmark)
