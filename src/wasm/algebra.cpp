#include <optional>

#include "algebra/syntax.hpp"
#include "wasm/bridge.hpp"

// The preview of what a pupil is typing, read as the server will read it.
namespace {

std::optional<std::string> algebra_tex(const std::string& typed) {
  const auto read = qi::algebra::parse(typed);
  return read ? std::optional{qi::algebra::tex_of(*read)} : std::nullopt;
}

}  // namespace

QI_EXPORT(algebra_tex)
