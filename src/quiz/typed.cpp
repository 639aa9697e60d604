#include "quiz/typed.hpp"

#include <unicode/uchar.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <span>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "quiz/number.hpp"

namespace qi::quiz {
namespace {

using unicode::decode;
using unicode::encode;
using unicode::Text;

// A regular expression, and what takes the place of each match.
class Rewrite {
 public:
  Rewrite(unicode::View pattern, unicode::View replacement)
      : pattern_(pattern), replacement_(replacement) {}

  [[nodiscard]] Text of(const Text& text) const { return pattern_.replace(text, replacement_); }

 private:
  unicode::Pattern pattern_;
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
  return text.contains(u'$') || text.contains(u'\\') ? rewritten(text, rewrites) : text;
}

// Most answers are only Latin words with one space between, which no rewrite of signs would change.
bool is_only_words(const Text& text) {
  const auto fits = [](char16_t each) {
    return each == u' ' || (each >= u'a' && each <= u'z') || (each >= u'A' && each <= u'Z') ||
           (each >= u'À' && each <= u'ÿ' && each != u'×' && each != u'÷');
  };
  return std::ranges::all_of(text, fits) && !text.starts_with(u' ') && !text.ends_with(u' ') &&
         !text.contains(u"  ") && !text.contains(u"sqrt");
}

Text plain(const Text& typed) {
  if (is_only_words(typed)) return typed;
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
  const Text normal =
      unicode::normalized(rewritten(without_tex(typed), before), unorm2_getNFKCInstance);
  Text text;
  for (const char32_t each : unicode::points_of(normal)) {
    const auto point = static_cast<UChar32>(each);
    unicode::append(text, u_isdigit(point) ? '0' + u_charDigitValue(point) : point);
  }
  return decode(trimmed(encode(rewritten(text, after))));
}

// The marks that open and close a sentence go, but not a factorial's. A space counts only between
// two words or two numbers. An ion's charge and a unit's power mean the same raised or not.
Text bare(const Text& text) {
  if (is_only_words(text)) return text;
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
  if (is_only_words(text)) return text;
  static const unicode::Pattern number(uR"(\d+(?:[.,']\d+| \d{3}(?!\d))+)");
  static const Rewrite time(uR"((?<![\d:.])([01]?\d|2[0-4]) ?[h:] ?([0-5]\d)(?![\d:]))", u"$1.$2");
  return time.of(number.replace(text, [&](unicode::View found) {
    const std::string written = encode(found);
    return decode(plain_digits(written, thousands).value_or(written));
  }));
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
  return rewritten(unicode::normalized(text, unorm2_getNFDInstance), rewrites);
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
  const auto are_alike = [&](std::uint32_t folding) {
    UErrorCode status = U_ZERO_ERROR;
    return u_strCaseCompare(one.data(), static_cast<int>(one.size()), other.data(),
                            static_cast<int>(other.size()), folding, &status) == 0;
  };
  if (are_alike(U_FOLD_CASE_EXCLUDE_SPECIAL_I)) return true;
  std::ranges::replace(one, u'İ', u'I');
  std::ranges::replace(other, u'İ', u'I');
  return are_alike(U_FOLD_CASE_DEFAULT);
}

}  // namespace

std::string plain_signs(std::string_view text) {
  return encode(plain(decode(text)));
}

bool says_the_same(const std::string& key, const Response& response, const Words& question) {
  const auto prepared = [&](const std::string& text) {
    const Text signs = plain(decode(text));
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
