#pragma once

#include <unicode/ubrk.h>
#include <unicode/unorm2.h>
#include <unicode/uregex.h>

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// What the project asks of ICU, which works in UTF-16. It calls only ICU's C interface, since on
// Windows the two are built by compilers whose C++ does not link.
namespace qi::unicode {

using Text = std::u16string;
using View = std::u16string_view;

// What is not valid becomes U+FFFD.
Text decode(std::string_view utf8);
std::string encode(View text);
std::string to_utf8(std::string_view bytes, const char* encoding);

std::u32string points_of(View text);
void append(Text& text, UChar32 point);

// `form` is one of ICU's functions, such as unorm2_getNFCInstance.
Text normalized(View text, const UNormalizer2* (*form)(UErrorCode*));
Text lowered(View text);

// Cuts a text into words, lines or sentences. Making one takes far longer than using it, and any
// thread may use it.
class Cutter {
 public:
  struct Piece {
    std::string text;
    int rule = 0;  // ICU's status of the break after it.
  };

  Cutter(UBreakIteratorType unit, const char* locale);

  // The pieces keep their spaces, so together they are the text.
  [[nodiscard]] std::vector<Piece> cut(std::string_view text) const;

 private:
  std::unique_ptr<UBreakIterator, void (*)(UBreakIterator*)> breaks_;
};

// A regular expression, which any thread may use.
class Pattern {
 public:
  explicit Pattern(View pattern);

  [[nodiscard]] std::vector<Text> matches_in(View text) const;
  // `replacement` may name groups, as $1.
  [[nodiscard]] Text replace(View text, View replacement) const;
  [[nodiscard]] Text replace(View text, const std::function<Text(View)>& replacement_for) const;

 private:
  using Matcher = std::unique_ptr<URegularExpression, void (*)(URegularExpression*)>;

  [[nodiscard]] Matcher matcher_for(View text) const;

  Matcher pattern_;
};

}  // namespace qi::unicode
