#include "quiz/typed.hpp"

#include <unicode/normalizer2.h>
#include <unicode/regex.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <stdexcept>

#include "quiz/number.hpp"

namespace qi::quiz {
namespace {

using Text = icu::UnicodeString;

std::string encode(const Text& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

// A regular expression, and what takes the place of each match.
class Rewrite {
 public:
  Rewrite(const char16_t* pattern, const char16_t* replacement) : replacement_(replacement) {
    UErrorCode status = U_ZERO_ERROR;
    pattern_.reset(icu::RegexPattern::compile(pattern, 0, status));
    if (!pattern_) throw std::logic_error("A pattern is faulty: " + encode(pattern));
  }

  [[nodiscard]] std::unique_ptr<icu::RegexMatcher> in(const Text& text) const {
    UErrorCode status = U_ZERO_ERROR;
    return std::unique_ptr<icu::RegexMatcher>(pattern_->matcher(text, status));
  }

  [[nodiscard]] Text of(const Text& text) const {
    UErrorCode status = U_ZERO_ERROR;
    return in(text)->replaceAll(replacement_, status);
  }

 private:
  std::unique_ptr<icu::RegexPattern> pattern_;
  Text replacement_;
};

Text rewritten(Text text, std::span<const Rewrite> rewrites) {
  for (const Rewrite& rewrite : rewrites) text = rewrite.of(text);
  return text;
}

// A key may be written in TeX, which nobody types on a phone.
Text without_tex(const Text& text) {
  static const std::array rewrites{Rewrite(uR"(^\s*(?:\$\$?|\\\()(.+?)(?:\$\$?|\\\))\s*$)", u"$1"),
                                   Rewrite(uR"(\\[dt]?frac\{(-?\w+)\}\{(\w+)\})", u" $1/$2"),
                                   Rewrite(uR"(\\(?:times|cdot)(?![a-z]))", u"*"),
                                   Rewrite(uR"(\\div(?![a-z]))", u"/"),
                                   Rewrite(uR"(\\pi(?![a-z]))", u"π"),
                                   Rewrite(uR"(_\{(\w+)\}|_(\d))", u"$1$2")};
  return text.indexOf(u'$') < 0 && text.indexOf(u'\\') < 0 ? text : rewritten(text, rewrites);
}

Text plain(const Text& typed) {
  // Unicode's own normal form would turn 2³ into 23, 1½ into 11/2 and don´t into two words.
  static const std::array before{Rewrite(u"[´`ʼ‘’′٬]", u"'"), Rewrite(u"[º˚]", u"°"),
                                 Rewrite(u"[⁺⁻⁽]*[⁰¹²³⁴-⁹ⁿ][⁰¹²³⁴-⁹ⁿ⁺⁻⁽⁾]*", u"^$0"),
                                 Rewrite(u"[¼-¾⅐-⅞]", u" $0")};
  static const std::array after{Rewrite(uR"([\p{Default_Ignorable_Code_Point}ـ])", u""),
                                Rewrite(u"[“”„«»]", u"\""),
                                Rewrite(u"[‐-―−]", u"-"),
                                Rewrite(u"[⁄∕÷]", u"/"),
                                Rewrite(uR"(\*\*)", u"^"),
                                Rewrite(uR"([×·⋅]|(?<=\d ?)[xX](?= ?\d))", u"*"),
                                Rewrite(u"[،、]", u","),
                                Rewrite(u"٫", u"."),
                                Rewrite(u"≤", u"<="),
                                Rewrite(u"≥", u">="),
                                Rewrite(uR"(\^ ?[({]([-+]?\w+)[)}])", u"^$1"),
                                Rewrite(uR"(\s+)", u" ")};
  UErrorCode status = U_ZERO_ERROR;
  const Text normal = icu::Normalizer2::getNFKCInstance(status)->normalize(
      rewritten(without_tex(typed), before), status);
  Text text;
  for (int at = 0; at < normal.length(); at = normal.moveIndex32(at, 1)) {
    const UChar32 point = normal.char32At(at);
    text.append(u_isdigit(point) ? '0' + u_charDigitValue(point) : point);
  }
  return rewritten(text, after).trim();
}

// The marks that open and close a sentence go, but not a factorial's. A space counts only between
// two words or two numbers. An ion's charge and a unit's power mean the same raised or not.
Text bare(const Text& text) {
  static const std::array rewrites{
      Rewrite(uR"(^[¿¡" ]+(?=.*[\p{L}\p{N}]))", u""),
      Rewrite(uR"((?<=[\p{L}\p{M}\p{N}\p{S})\]%'])(?:[.?。؟।" ]|(?<![\d)]|\b\p{Latin})!)+$)", u""),
      Rewrite(uR"((?<=\b\p{L})\.(?=\p{L}\b)|(?<=\p{L})\.(?= \p{L}))", u""),
      Rewrite(uR"((?<![\p{L}\p{M}\d]) | (?![\p{L}\d])|(?<=\d) (?!\d)|(?<!\d) (?=\d))", u""),
      Rewrite(uR"((?<=[\p{Han}\p{Hira}\p{Kana}\p{Thai}]) )", u""),
      Rewrite(uR"(\^(\d?[-+])$)", u"$1"),
      Rewrite(uR"((?<=(?<!\p{L})(?:[mcdk]?m|ft|in)|/s)\^([23]))", u"$1"),
      Rewrite(uR"(sqrt\((\w+)\)|sqrt|√\((\w+)\))", u"√$1$2"),
      Rewrite(uR"((?<!\p{Greek})π(?!\p{Greek}))", u"pi"),
      Rewrite(uR"((?<=\d)\*(?=[\p{L}(√]))", u""),
      Rewrite(uR"((?<![\w.])\.(?=\d))", u"0."),
      Rewrite(u"ё", u"е"),
      Rewrite(u"Ё", u"Е"),
      Rewrite(u"œ", u"oe"),
      Rewrite(u"Œ", u"Oe")};
  return rewritten(text, rewrites);
}

// Each number as the device's language reads it, and each time of day with a point.
Text with_plain_numbers(const Text& text, Thousands thousands) {
  static const Rewrite number(uR"(\d+(?:[.,']\d+| \d{3}(?!\d))+)", u"");
  static const Rewrite time(uR"((?<![\d:.])([01]?\d|2[0-4]) ?[h:] ?([0-5]\d)(?![\d:]))", u"$1.$2");
  UErrorCode status = U_ZERO_ERROR;
  Text result;
  const auto found = number.in(text);
  while (found->find(status) != 0) {
    const std::string written = encode(found->group(status));
    found->appendReplacement(
        result, Text::fromUTF8(plain_digits(written, thousands).value_or(written)), status);
  }
  return time.of(found->appendTail(result));
}

// Accents go, and the vowel points of Arabic and Hebrew. The marks of kana, Thai or Devanagari make
// other letters, so they stay.
Text unaccented(const Text& text) {
  static const std::array rewrites{
      Rewrite(uR"((?<=[\p{L}\p{M}])[\u0300-\u036F[\p{Mn}&&[\u0590-\u06FF]]]+)", u""),
      Rewrite(u"ł", u"l"),
      Rewrite(u"Ł", u"L"),
      Rewrite(u"ø", u"o"),
      Rewrite(u"Ø", u"O"),
      Rewrite(u"đ", u"d"),
      Rewrite(u"Đ", u"D"),
      Rewrite(u"ı", u"i")};
  UErrorCode status = U_ZERO_ERROR;
  return rewritten(icu::Normalizer2::getNFDInstance(status)->normalize(text, status), rewrites);
}

// Arabic and Hebrew are usually written without their vowel points, so those count only if both
// texts have them.
void drop_lone_vowels(Text& one, Text& other) {
  static const Rewrite vowels(uR"([\u05B0-\u05BD\u05C1\u05C2\u064B-\u0652\u0670])", u"");
  const Text first = vowels.of(one);
  const Text second = vowels.of(other);
  if (first != one && second != other) return;
  one = first;
  other = second;
}

// Turkish pairs I with ı and İ with i. A class may learn it on devices of any language.
bool same_letters(Text one, Text other) {
  if (one.caseCompare(other, U_FOLD_CASE_EXCLUDE_SPECIAL_I) == 0) return true;
  return one.findAndReplace(u"İ", u"I").caseCompare(other.findAndReplace(u"İ", u"I"), 0) == 0;
}

}  // namespace

std::string plain_signs(std::string_view text) {
  return encode(plain(Text::fromUTF8(text)));
}

bool says_the_same(const std::string& key, const Response& response, const Words& question) {
  const auto prepared = [&](const std::string& text) {
    const Text signs = plain(Text::fromUTF8(text));
    return question.ignore_accents ? unaccented(signs) : signs;
  };
  const auto same = [&](const Text& one, const Text& other) {
    return question.match_case ? bare(one) == bare(other) : same_letters(bare(one), bare(other));
  };
  if (key == response.typed) return true;
  Text wanted = prepared(key);
  Text given = prepared(response.typed);
  drop_lone_vowels(wanted, given);
  return same(wanted, given) || same(with_plain_numbers(wanted, response.thousands),
                                     with_plain_numbers(given, response.thousands));
}

}  // namespace qi::quiz
