#pragma once

#include "app/school/school.hpp"
#include "formats/pictures/picture.hpp"

namespace qi::app {

constexpr std::string_view backgrounds_root = "/backgrounds/";

// Where a room's stage gets its pictures.
formats::Backgrounds backgrounds_of(School& school, const store::StoredRoom& stored);

}  // namespace qi::app
