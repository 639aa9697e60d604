# The libraries of the Windows build, under the names that they have on Linux.
enable_language(C RC)
set(CMAKE_C_COMPILER_LAUNCHER "${CMAKE_CXX_COMPILER_LAUNCHER}")
set(CMAKE_C_FLAGS_RELEASE -O2)
add_compile_options(-Wa,-mbig-obj)
add_compile_definitions(_WIN32_WINNT=0x0A00)
# A thread has as much stack as on Linux.
add_link_options(-static LINKER:--stack,8388608)

block()
  set(BUILD_SHARED_LIBS OFF)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  foreach(option BUILD_DOC BUILD_EXAMPLES BUILD_GMOCK BUILD_OSSFUZZ BUILD_REGRESS BUILD_TOOLS
          ENABLE_BZIP2 ENABLE_GNUTLS ENABLE_LZMA ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_ZSTD
          INSTALL_GTEST LIBZIP_DO_INSTALL)
    set(${option} OFF)
  endforeach()
  set(ZLIB_LIBRARY "${WINDOWS_LIBRARIES}/lib/zlib.lib")
  add_subdirectory("${WINDOWS_SOURCE}/libzip" libzip EXCLUDE_FROM_ALL SYSTEM)
  add_subdirectory("${WINDOWS_SOURCE}/googletest" googletest EXCLUDE_FROM_ALL SYSTEM)
endblock()
set(ZIP zip)

set(gif_files dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM gif_files PREPEND "${WINDOWS_SOURCE}/giflib/")
add_library(gif STATIC ${gif_files})
target_include_directories(gif SYSTEM PUBLIC "${WINDOWS_SOURCE}/giflib")

# Headers that are the same on every system come last, from the libraries for Linux.
add_library(headers INTERFACE)
target_include_directories(headers SYSTEM INTERFACE "${WINDOWS_LIBRARIES}/include")
target_compile_options(headers INTERFACE "SHELL:-idirafter '${CMAKE_PREFIX_PATH}/include'"
                                         "SHELL:-idirafter '${CMAKE_PREFIX_PATH}/include/libxml2'")
target_compile_definitions(headers INTERFACE
  FMT_HEADER_ONLY SPDLOG_FMT_EXTERNAL U_SHOW_CPLUSPLUS_API=0 WIN32_LEAN_AND_MEAN NOGDI NOMINMAX)
target_link_libraries(headers INTERFACE stdc++exp ws2_32 mswsock bcrypt)
foreach(name Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json spdlog::spdlog)
  add_library(${name} ALIAS headers)
endforeach()
find_package(Threads REQUIRED)

file(GLOB_RECURSE url_files "${WINDOWS_SOURCE}/boost/libs/url/src/*.cpp")
add_library(boost_url STATIC ${url_files})
target_include_directories(boost_url SYSTEM PUBLIC "${WINDOWS_SOURCE}/boost/libs/url/include")
target_compile_definitions(boost_url PUBLIC BOOST_URL_STATIC_LINK PRIVATE BOOST_URL_SOURCE)
target_link_libraries(boost_url PUBLIC headers)
set_target_properties(boost_url PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 20)
add_library(Boost::url ALIAS boost_url)

# GCC links straight to a DLL.
function(add_dlls name)
  list(TRANSFORM ARGN REPLACE ".+" "${WINDOWS_LIBRARIES}/bin/\\0.dll")
  add_library(${name} INTERFACE IMPORTED)
  target_link_libraries(${name} INTERFACE headers ${ARGN})
endfunction()
add_dlls(ICU::i18n icuin78)
add_dlls(ICU::uc icuuc78)
add_dlls(LibXml2::LibXml2 libxml2)
add_dlls(OpenSSL::SSL libssl-3-x64 libcrypto-3-x64)
add_dlls(SQLite3::SQLite3 sqlite3)
add_dlls(zlib zlib)
add_dlls(sodium libsodium)
add_dlls(pictures libpng16 turbojpeg libwebp)
add_dlls(curl libcurl)
set(SODIUM sodium)
set(zlib_library zlib)
set(picture_libraries pictures gif)
set(crypto_library OpenSSL::SSL)
set(curl_library curl)
# ONNX Runtime is loaded when it is first wanted, since it alone needs the Visual C++ runtime.
set(onnxruntime_library headers)
