#include "core/text.hpp"

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <memory>

namespace qi {
namespace {

icu::UnicodeString decode(std::string_view text) {
  return icu::UnicodeString::fromUTF8(text);
}

std::string encode(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

// White space, and the letters and symbols that are drawn as nothing: braille's empty cell, the
// fillers of Hangul, and a note with no head.
bool is_blank(UChar32 point) {
  constexpr std::u32string_view empty = U"\u2800\u115F\u1160\u3164\uFFA0\uFFFC\U0001D159";
  return u_isUWhiteSpace(point) || (point > 0x1000 && empty.contains(point));
}

// Maps each code point, where 0 drops it, and leaves one space between words.
template <class Map>
icu::UnicodeString rewrite(const icu::UnicodeString& text, Map map) {
  icu::UnicodeString result;
  bool gap = false;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 point = text.char32At(at);
    if (is_blank(point)) {
      gap = !result.isEmpty();
    } else if (const UChar32 mapped = map(point); mapped != 0) {
      if (gap) result.append(u' ');
      result.append(mapped);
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
  const icu::UnicodeString whole = decode(text);
  int start = 0;
  int end = whole.length();
  while (start < end && u_isUWhiteSpace(whole[start])) ++start;
  while (start < end && u_isUWhiteSpace(whole[end - 1])) --end;
  return encode(whole.tempSubStringBetween(start, end));
}

std::string one_line(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const auto* normalizer = icu::Normalizer2::getNFCInstance(status);
  return encode(normalizer->normalize(rewrite(decode(text), if_shown), status));
}

std::string folded(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const auto* normalizer = icu::Normalizer2::getNFKCCasefoldInstance(status);
  return encode(rewrite(normalizer->normalize(decode(text), status), plain_form));
}

std::string without_accents(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const auto* normalizer = icu::Normalizer2::getNFDInstance(status);
  return encode(rewrite(normalizer->normalize(decode(text), status), [](UChar32 point) {
    const bool is_accent =
        u_charType(point) == U_NON_SPACING_MARK && u_hasBinaryProperty(point, UCHAR_DIACRITIC) != 0;
    return is_accent ? 0 : point;
  }));
}

std::size_t length(std::string_view text) {
  return static_cast<std::size_t>(decode(text).countChar32());
}

std::vector<std::string> words(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  // Making one takes far longer than using it.
  thread_local const std::unique_ptr<icu::BreakIterator> breaks(
      icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
  const icu::UnicodeString whole = decode(text);
  breaks->setText(whole);
  std::vector<std::string> found;
  int start = breaks->first();
  for (int end = breaks->next(); end != icu::BreakIterator::DONE; end = breaks->next()) {
    if (breaks->getRuleStatus() >= UBRK_WORD_NONE_LIMIT) {
      found.push_back(encode(whole.tempSubStringBetween(start, end)));
    }
    start = end;
  }
  return found;
}

}  // namespace qi
