#include "core/text.hpp"

#include <unicode/uchar.h>

#include "core/unicode.hpp"

namespace qi {
namespace {

using unicode::decode;
using unicode::encode;
using unicode::normalized;

// White space, and the letters and symbols that are drawn as nothing: braille's empty cell, the
// fillers of Hangul, and a note with no head.
bool is_blank(UChar32 point) {
  constexpr std::u32string_view empty = U"\u2800\u115F\u1160\u3164\uFFA0\uFFFC\U0001D159";
  return u_isUWhiteSpace(point) || (point > 0x1000 && empty.contains(point));
}

// Maps each code point, where 0 drops it, and leaves one space between words.
template <class Map>
unicode::Text rewrite(unicode::View text, Map map) {
  unicode::Text result;
  bool gap = false;
  for (const char32_t each : unicode::points_of(text)) {
    const auto point = static_cast<UChar32>(each);
    if (is_blank(point)) {
      gap = !result.empty();
    } else if (const UChar32 mapped = map(point); mapped != 0) {
      if (gap) result += u' ';
      unicode::append(result, mapped);
      gap = false;
    }
  }
  return result;
}

UChar32 if_shown(UChar32 point) {
  const bool hidden =
      u_charType(point) == U_CONTROL_CHAR || u_hasBinaryProperty(point, UCHAR_BIDI_CONTROL) != 0;
  return hidden ? 0 : point;
}

// Tablets curl quotation marks as they are typed, and keyboards differ in their digits.
UChar32 plain_form(UChar32 point) {
  if (point == U'‘' || point == U'’') return U'\'';
  if (point == U'“' || point == U'”') return U'"';
  if (point == U'−' || point == U'–') return U'-';
  if (point == U'٫') return U'.';
  if (u_isdigit(point)) return '0' + u_charDigitValue(point);
  return point;
}

}  // namespace

std::string trimmed(std::string_view text) {
  const unicode::Text whole = decode(text);
  unicode::View rest = whole;
  while (!rest.empty() && u_isUWhiteSpace(rest.front())) rest.remove_prefix(1);
  while (!rest.empty() && u_isUWhiteSpace(rest.back())) rest.remove_suffix(1);
  return encode(rest);
}

std::string one_line(std::string_view text) {
  return encode(normalized(rewrite(decode(text), if_shown), unorm2_getNFCInstance));
}

std::string folded(std::string_view text) {
  return encode(rewrite(normalized(decode(text), unorm2_getNFKCCasefoldInstance), plain_form));
}

std::string without_accents(std::string_view text) {
  return encode(rewrite(normalized(decode(text), unorm2_getNFDInstance), [](UChar32 point) {
    const bool is_accent =
        u_charType(point) == U_NON_SPACING_MARK && u_hasBinaryProperty(point, UCHAR_DIACRITIC) != 0;
    return is_accent ? 0 : point;
  }));
}

std::size_t length(std::string_view text) {
  return unicode::points_of(decode(text)).size();
}

std::vector<std::string> words(std::string_view text) {
  static const unicode::Cutter cutter(UBRK_WORD, "");
  std::vector<std::string> found;
  for (unicode::Cutter::Piece& piece : cutter.cut(text)) {
    if (piece.rule >= UBRK_WORD_NONE_LIMIT) found.push_back(std::move(piece.text));
  }
  return found;
}

}  // namespace qi
