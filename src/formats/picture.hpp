#pragma once

#include <boost/describe/enum.hpp>
#include <map>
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

// A question's picture may also be a GIF.
std::optional<std::string> media_type_of(std::string_view bytes);

// The bytes of questions' pictures, by their ids.
using Pictures = std::map<std::string, std::string>;

// Adds a question's picture and returns its id, or says why it will not do.
Result<std::string> keep_picture(std::string bytes, Pictures& pictures);

std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

std::string data_url(std::string_view picture);
Result<std::string> read_data_url(std::string_view url);

}  // namespace qi::formats
