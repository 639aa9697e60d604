#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace qi::sets {

struct Image {
  std::string source;
  std::string alt;
};

// Plain text, and what its markup held that plain text cannot.
struct Rich {
  std::string text;
  std::vector<Image> images;
  bool underlined = false;
  bool has_media = false;
};

// Raised or lowered text, in plain text.
std::string shifted(std::string_view text, bool up);

// Paragraphs become lines, and raised or lowered text stays so: x², H₂O.
Rich read_html(std::string_view html);

// Text in one of Moodle's formats, by its name in GIFT or XML. With none named it is HTML only if
// it has a sign of that, so that "x<y" stays as it is.
Rich read_marked_up(std::string_view text, std::string_view format);

// Safe in HTML and XML, between tags or in an attribute.
std::string escaped(std::string_view text);

std::string as_html(std::string_view text);

}  // namespace qi::sets
