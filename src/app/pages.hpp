#pragma once

#include <filesystem>

#include "net/http.hpp"

namespace qi::app {

// One of the three pages, or a file that they load. None of them holds any data.
net::Response page(const std::filesystem::path& folder, const net::Request& request);

}  // namespace qi::app
