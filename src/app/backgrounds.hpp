#pragma once

#include "app/site.hpp"
#include "net/http.hpp"

namespace qi::app {

constexpr std::string_view backgrounds_root = "/backgrounds/";

// Where a room's stage gets its pictures.
formats::Backgrounds backgrounds_of(Site& site, const store::StoredRoom& stored);

// Answers one of those addresses. A picture may show the class, so it needs the stage's key.
net::Response stage_background(Site& site, const net::Request& request);

}  // namespace qi::app
