#include "core/unicode.hpp"

#include <unicode/ucnv.h>
#include <unicode/ustring.h>
#include <unicode/utf16.h>

#include <stdexcept>
#include <tuple>

namespace qi::unicode {
namespace {

constexpr UChar32 not_valid = 0xFFFD;

int size_of(const auto& text) {
  return static_cast<int>(text.size());
}

// ICU takes a null pointer for a mistake, even where the text is empty.
template <class Letter>
const Letter* start_of(std::basic_string_view<Letter> text) {
  static constexpr Letter nothing = 0;
  return text.empty() ? &nothing : text.data();
}

// ICU fills a buffer and says how large it needed to be, so a guess that is too small is made
// again.
template <class String>
String filled(std::size_t guess, auto fill) {
  String text(guess + 1, 0);
  UErrorCode status = U_ZERO_ERROR;
  text.resize(fill(text.data(), size_of(text), &status));
  if (status == U_BUFFER_OVERFLOW_ERROR) {
    status = U_ZERO_ERROR;
    fill(text.data(), size_of(text), &status);
  }
  return text;
}

}  // namespace

Text decode(std::string_view utf8) {
  return filled<Text>(utf8.size(), [&](char16_t* out, int room, UErrorCode* status) {
    int size = 0;
    u_strFromUTF8WithSub(out, room, &size, start_of(utf8), size_of(utf8), not_valid, nullptr,
                         status);
    return size;
  });
}

std::string encode(View text) {
  return filled<std::string>(text.size(), [&](char* out, int room, UErrorCode* status) {
    int size = 0;
    u_strToUTF8WithSub(out, room, &size, start_of(text), size_of(text), not_valid, nullptr, status);
    return size;
  });
}

std::string to_utf8(std::string_view bytes, const char* encoding) {
  return filled<std::string>(bytes.size(), [&](char* out, int room, UErrorCode* status) {
    return ucnv_convert("UTF-8", encoding, out, room, start_of(bytes), size_of(bytes), status);
  });
}

std::u32string points_of(View text) {
  std::u32string points;
  points.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    char32_t point = 0;
    U16_NEXT(text, at, text.size(), point);
    points += point;
  }
  return points;
}

void append(Text& text, UChar32 point) {
  if (U_IS_BMP(point)) {
    text += static_cast<char16_t>(point);
  } else {
    text += {U16_LEAD(point), U16_TRAIL(point)};
  }
}

Text normalized(View text, const UNormalizer2* (*form)(UErrorCode*)) {
  return filled<Text>(text.size(), [&](char16_t* out, int room, UErrorCode* status) {
    return unorm2_normalize(form(status), start_of(text), size_of(text), out, room, status);
  });
}

Text lowered(View text) {
  return filled<Text>(text.size(), [&](char16_t* out, int room, UErrorCode* status) {
    return u_strToLower(out, room, start_of(text), size_of(text), "", status);
  });
}

Cutter::Cutter(UBreakIteratorType unit, const char* locale) : breaks_(nullptr, ubrk_close) {
  UErrorCode status = U_ZERO_ERROR;
  breaks_.reset(ubrk_open(unit, locale, nullptr, 0, &status));
  if (!breaks_) throw std::runtime_error(u_errorName(status));
}

std::vector<Cutter::Piece> Cutter::cut(std::string_view text) const {
  UErrorCode status = U_ZERO_ERROR;
  const decltype(breaks_) own(ubrk_clone(breaks_.get(), &status), ubrk_close);
  const Text whole = decode(text);
  ubrk_setText(own.get(), whole.data(), size_of(whole), &status);
  std::vector<Piece> pieces;
  int start = ubrk_first(own.get());
  for (int end = ubrk_next(own.get()); end != UBRK_DONE; end = ubrk_next(own.get())) {
    pieces.push_back(
        {encode(View(whole).substr(start, end - start)), ubrk_getRuleStatus(own.get())});
    start = end;
  }
  return pieces;
}

Pattern::Pattern(View pattern) : pattern_(nullptr, uregex_close) {
  UErrorCode status = U_ZERO_ERROR;
  pattern_.reset(uregex_open(start_of(pattern), size_of(pattern), 0, nullptr, &status));
  if (!pattern_) throw std::logic_error("A pattern is faulty: " + encode(pattern));
}

Pattern::Matcher Pattern::matcher_for(View text) const {
  UErrorCode status = U_ZERO_ERROR;
  Matcher matcher(uregex_clone(pattern_.get(), &status), uregex_close);
  uregex_setText(matcher.get(), start_of(text), size_of(text), &status);
  return matcher;
}

std::vector<Text> Pattern::matches_in(View text) const {
  std::vector<Text> found;
  std::ignore = replace(text, [&](View match) { return found.emplace_back(match); });
  return found;
}

Text Pattern::replace(View text, View replacement) const {
  const Matcher matcher = matcher_for(text);
  return filled<Text>(text.size(), [&](char16_t* out, int room, UErrorCode* status) {
    return uregex_replaceAll(matcher.get(), start_of(replacement), size_of(replacement), out, room,
                             status);
  });
}

Text Pattern::replace(View text, const std::function<Text(View)>& replacement_for) const {
  const Matcher matcher = matcher_for(text);
  UErrorCode status = U_ZERO_ERROR;
  Text result;
  int done = 0;
  while (uregex_findNext(matcher.get(), &status) != 0) {
    const int start = uregex_start(matcher.get(), 0, &status);
    result += text.substr(done, start - done);
    done = uregex_end(matcher.get(), 0, &status);
    result += replacement_for(text.substr(start, done - start));
  }
  return result += text.substr(done);
}

}  // namespace qi::unicode
