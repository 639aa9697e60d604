#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "core/refusal.hpp"

namespace qi::formats {

// Where a background goes: behind the board, or behind the questions.
BOOST_DEFINE_ENUM_CLASS(Place, board, quiz)

struct Picture {
  std::string media_type;
  std::string bytes;
};

// The addresses of the pictures that a lesson or a room has.
struct Backgrounds {
  std::optional<std::string> board;
  std::optional<std::string> quiz;
};

// Tells PNG, JPEG and WebP from their first bytes, and refuses anything else.
Result<Picture> read_picture(std::string_view bytes);

}  // namespace qi::formats
