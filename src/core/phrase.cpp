#include "core/phrase.hpp"

namespace qi {

Phrase verbatim(std::string_view text) {
  Phrase phrase;
  phrase.text_ = text;
  return phrase;
}

std::string Phrase::english() const {
  std::string said;
  std::string_view rest = text_;
  for (const Phrase& part : parts_) {
    const std::size_t hole = rest.find("{}");
    if (hole == std::string_view::npos) break;
    said.append(rest.substr(0, hole)).append(part.english());
    rest.remove_prefix(hole + 2);
  }
  return said.append(rest);
}

}  // namespace qi
