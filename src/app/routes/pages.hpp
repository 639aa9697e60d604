#pragma once

#include <filesystem>

#include "net/http.hpp"

namespace qi::app {

// One of the three pages, or a file that they load. None of them holds any data.
net::Response page(const std::filesystem::path& folder, const net::Request& request);

constexpr std::string_view isle_files_root = "/isle-files/";

// A JSON file of an isle's content. The rest of the content has questions' keys, and is not served.
net::Response isle_file(const std::filesystem::path& content, const net::Request& request);

}  // namespace qi::app
