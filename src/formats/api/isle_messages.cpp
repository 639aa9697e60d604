#include "formats/api/isle_messages.hpp"

#include "formats/json/json.hpp"

namespace qi::formats {

Result<IsleRequest> read_request(std::string_view text) {
  return from_text<IsleRequest>(text);
}

Result<Errand> read_errand(std::string_view text) {
  return from_text<Errand>(text);
}

std::string write_news(const IsleNews& news) {
  return to_text(news, 2048);
}

}  // namespace qi::formats
