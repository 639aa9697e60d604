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

// Tells PNG, JPEG, WebP and GIF from their first bytes.
std::optional<std::string> media_type_of(std::string_view bytes);
std::unexpected<Refusal> not_a_picture();

// Refuses what does not begin as a picture does.
Result<Picture> read_picture(std::string_view bytes);

// An upload, decoded and written again at a size for a projector. Only its pixels are left: no
// place or date, and nothing that a pupil's browser could take for something else. It is slow.
Result<std::string> rewritten(std::string_view bytes);

// The bytes of questions' pictures and sounds, by their ids.
using Pictures = std::map<std::string, std::string>;

// A hash, as 32 hexadecimal digits.
std::string id_for(std::string_view bytes);
bool is_id(std::string_view text);

// Adds a question's picture, rewritten, and returns its id, or says why it will not do.
Result<std::string> keep_picture(std::string_view bytes, Pictures& pictures);

std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

// Of a picture or a sound that has been kept.
std::string data_url(std::string_view kept);
Result<std::string> read_data_url(std::string_view url);

}  // namespace qi::formats
