#include "ai/language/languages.hpp"

#include <unicode/uloc.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace qi::ai {

std::string language_name(const std::string& tag, const std::string& in) {
  std::array<UChar, ULOC_FULLNAME_CAPACITY> name{};
  UErrorCode status = U_ZERO_ERROR;
  uloc_getDisplayLanguage(tag.c_str(), in.c_str(), name.data(), name.size() - 1, &status);
  return unicode::encode(name.data());
}

std::optional<std::string> language_tag(const std::string& given, const Content& content) {
  const auto plain = [](const std::string& name) { return without_accents(folded(name)); };
  const std::string wanted = plain(given.substr(0, given.find_first_of("-_(")));
  for (const std::string& tag : content.tuning.writing.languages) {
    const auto is_called = [&](const std::string& in) {
      return plain(language_name(tag, in)) == wanted;
    };
    if (tag == wanted || is_called(tag) ||
        std::ranges::any_of(content.phrasebooks, is_called, &Phrasebook::tag)) {
      return tag;
    }
  }
  return std::nullopt;
}

const Phrasebook* phrasebook_of(const WriteQuestions& task, const Content& content) {
  const std::string given = one_line(task.language.value_or(""));
  if (given.empty()) return &content.phrasebook_for(task.subject);
  const auto found = std::ranges::find(content.phrasebooks,
                                       language_tag(given, content).value_or(""), &Phrasebook::tag);
  return found == content.phrasebooks.end() ? nullptr : &*found;
}

std::string language_asked(const WriteQuestions& task, const Content& content) {
  const std::string given = one_line(task.language.value_or(""));
  const std::optional<std::string> tag = language_tag(given, content);
  return tag && !given.contains('(') ? language_name(*tag, "en") : given;
}

}  // namespace qi::ai
