#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

// School algebra, as pupils type it and as teachers write it in TeX. This folder reads it, draws it
// and compares it. It uses no library, because the pages run its reader for their preview.
namespace qi::algebra {

// What kept a text from being read.
enum class Snag {
  too_long,
  unknown_sign,
  unclear_comma,
  unclosed,
  unopened,
  missing_part,
  lone_number,
  equation
};

template <class Value>
using Read = std::expected<Value, Snag>;

struct Token {
  enum class Is { number, letter, function, sign, end };

  Is is = Is::end;
  // A number has only digits and a point. A sign is one of + - * / ^ ( ) | =, or "f" for \frac.
  std::string text;
};

// The last one is always the end.
Read<std::vector<Token>> tokens_of(std::string_view text);

}  // namespace qi::algebra
