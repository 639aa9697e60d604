#pragma once

#include <optional>
#include <string>

#include "ai/models/content.hpp"
#include "ai/protocol/task.hpp"

namespace qi::ai {

// Such as "anglais", for the tags "en" and "fr".
std::string language_name(const std::string& tag, const std::string& in);

// The tag of a language that was given by its tag, or by its name in itself or in a phrasebook's.
std::optional<std::string> language_tag(const std::string& given, const Content& content);

// The phrasebook of the language that the teacher asked for, if there is one. If they asked for
// none, it is the one that the subject seems to be in.
const Phrasebook* phrasebook_of(const WriteQuestions& task, const Content& content);

// The language that the teacher asked for, as it is put to a model, or "".
std::string language_asked(const WriteQuestions& task, const Content& content);

}  // namespace qi::ai
