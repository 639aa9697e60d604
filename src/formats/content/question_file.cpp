#include "formats/content/question_file.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "core/text.hpp"
#include "formats/json/loose.hpp"
#include "formats/sounds/sound.hpp"
#include "quiz/kind.hpp"

namespace qi::formats {
namespace {

using quiz::most_questions;
using quiz::Question;
using quiz::QuestionKind;

std::unexpected<Refusal> fault(Phrase message) {
  return refuse(Cause::malformed, std::move(message));
}

// Respells each right answer as the one choice that it differs from only in case or spacing.
void match_answers_to_choices(Question& question) {
  for (std::string& answer : question.correct) {
    if (std::ranges::contains(question.choices, answer)) continue;
    const std::string wanted = folded(answer);
    if (std::ranges::count(question.choices, wanted, folded) == 1) {
      answer = *std::ranges::find(question.choices, wanted, folded);
    }
  }
}

quiz::Texts without_repeats(const quiz::Texts& texts) {
  quiz::Texts kept;
  for (const std::string& text : texts | std::views::take(quiz::most_answers)) {
    if (!std::ranges::contains(kept, text)) kept.push_back(text);
  }
  return kept;
}

// {"question", "choiceA" ... "choiceD", "answer": "A"}. An empty choice is one that is not used.
Result<> read_lettered(const Json& item, Question& question) {
  const std::string answer = loose_text(loose_field(item, "answer")).value_or("");
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    const auto choice = loose_text(loose_field(item, std::string("choice") + letter));
    if (!choice) return fault(say("each of its choices must be text"));
    if (choice->empty()) continue;
    question.choices.push_back(*choice);
    if (bare(answer) == std::string(1, letter)) question.correct.push_back(*choice);
  }
  if (question.correct.empty()) {
    return fault(say(R"(its "answer" must be the letter of one of its choices, such as "A")"));
  }
  return {};
}

// {"kind", "text", "choices", "correct"}.
Result<> read_listed(const Json& item, Question& question) {
  auto choices = loose_texts(loose_field(item, "choices"));
  auto correct = loose_texts(loose_field(item, "correct"));
  if (!choices || !correct) return fault(say(R"("choices" and "correct" must be lists of text)"));
  if (correct->empty()) return fault(say(R"(it has no right answer: give its text in "correct")"));
  question.choices = std::move(*choices);
  question.correct = std::move(*correct);

  const Json& kind = loose_field(item, "kind");
  if (const auto named = loose_enum<QuestionKind>(kind)) {
    question.kind = *named;
  } else if (!kind.is_null() || question.choices.empty() || question.correct.size() > 1) {
    return fault(say("its \"kind\" must be one of {}",
                     std::format("{:n:}", enumerator_names<QuestionKind>())));
  }
  match(
      kind_of(question), [&](const quiz::TrueFalse&) { question.choices = {"True", "False"}; },
      [](const quiz::Picked&) {},
      [&](const quiz::Slotted&) {
        // Its choices need be listed only if some are wrong.
        if (question.choices.empty()) question.choices = without_repeats(question.correct);
      },
      [&](const quiz::Typed&) { question.choices.clear(); });
  match_answers_to_choices(question);
  return {};
}

// {"data", "alt"}, or {"id", "alt"} for one that is already stored.
Result<> read_illustration(const Json& json, Question& question, Pictures& pictures) {
  if (json.is_null()) return {};
  const auto field = [&](std::string_view name) {
    return loose_text(loose_field(json, name)).value_or("");
  };
  question.picture = {field("id"), field("alt")};
  const std::string data = field("data");
  if (data.empty()) {
    if (is_id(question.picture->id)) return {};
    return fault(say(R"(its "picture" must be an object with "data" and "alt")"));
  }
  const auto id = read_data_url(data).and_then(
      [&](const std::string& bytes) { return keep_picture(bytes, pictures); });
  if (!id) return fault(say("its picture will not do: {}", id.error().message));
  question.picture->id = *id;
  return {};
}

// Each is the id of one that is already stored, or a data URL.
Result<> read_media(Question& question, Pictures& pictures) {
  const auto read = [&](std::string& given, auto keep) -> Result<> {
    if (given.empty() || is_id(given)) return {};
    return read_data_url(given)
        .and_then([&](const std::string& bytes) { return keep(bytes, pictures); })
        .transform([&](const std::string& id) { given = id; });
  };
  if (const auto kept = question.sound ? read(*question.sound, keep_sound) : Result<>{}; !kept) {
    return fault(say("its sound will not do: {}", kept.error().message));
  }
  if (!question.choice_pictures) return {};
  for (std::string& picture : *question.choice_pictures) {
    if (const auto kept = read(picture, keep_picture); !kept) {
      return fault(say("its picture will not do: {}", kept.error().message));
    }
  }
  return {};
}

// The fields that only some kinds have. One that its kind does not use is left out.
Result<> read_particulars(const Json& item, Question& question) {
  Question given = question;
  given.prompts = loose_texts(loose_field(item, "prompts"));
  given.choice_pictures = loose_texts(loose_field(item, "choicepictures"));
  given.sound = loose_text(loose_field(item, "sound"));
  given.unit = loose_text(loose_field(item, "unit"));
  const Json& form = loose_field(item, "form");
  given.form = loose_enum<quiz::AlgebraForm>(form);
  if (question.kind == QuestionKind::expression && !given.form && loose_text(form) != "") {
    return fault(say(R"(its "form" must be "expanded" or "factored")"));
  }
  if (question.kind == QuestionKind::label) {
    auto places = decode<std::vector<quiz::PicturePoint>>(loose_field(item, "places"));
    if (!places)
      return fault(say(R"(its "places" must each have an "x" and a "y" from 0 to 1000)"));
    given.places = std::move(*places);
  }
  Question own = pared(given);
  question.prompts = std::move(own.prompts);
  question.places = std::move(own.places);
  question.choice_pictures = std::move(own.choice_pictures);
  question.sound = std::move(own.sound);
  question.form = own.form;
  question.unit = std::move(own.unit);
  return {};
}

Question with_media(Question question, const Pictures& pictures) {
  const auto embed = [&](std::string& id) {
    if (const auto found = pictures.find(id); found != pictures.end()) id = data_url(found->second);
  };
  if (question.sound) embed(*question.sound);
  if (question.choice_pictures) std::ranges::for_each(*question.choice_pictures, embed);
  return question;
}

}  // namespace

Result<Question> read_question(const Json& item, Pictures& pictures) {
  if (!item.is_object())
    return fault(say(R"(it must be an object with "text", "choices" and "correct")"));
  const Json& stem = loose_field(item, "text");
  const auto text = loose_text(stem.is_null() ? loose_field(item, "question") : stem);
  const auto explanation = loose_text(loose_field(item, "explanation"));
  if (!text || !explanation) return fault(say("its text and its explanation must be text"));
  if (text->empty()) return fault(say(R"(it has no "text")"));
  Question question{.text = *text, .explanation = *explanation};
  for (const auto& [name, flag] : {std::pair{"ignoreAccents", &question.ignore_accents},
                                   std::pair{"matchCase", &question.match_case},
                                   std::pair{"keepOrder", &question.keep_order}}) {
    const std::string given = bare(loose_text(loose_field(item, bare(name))).value_or("unclear"));
    if (given == "true") *flag = true;
    if (given != "true" && given != "false" && !given.empty()) {
      return fault(say(R"(its "{}" must be true or false)", name));
    }
  }
  const std::string tolerance = loose_text(loose_field(item, "tolerance")).value_or("?");
  if (!tolerance.empty()) question.tolerance = tolerance;
  const bool lettered = !loose_field(item, "choicea").is_null();
  return (lettered ? read_lettered(item, question) : read_listed(item, question))
      .and_then([&] { return read_illustration(loose_field(item, "picture"), question, pictures); })
      .and_then([&] { return read_particulars(item, question); })
      .and_then([&] { return quiz::check(question); })
      .and_then([&] { return read_media(question, pictures); })
      .transform([&] { return std::move(question); });
}

Json write_questions(std::span<const Question> questions, const Pictures& pictures) {
  Json list = Json::array();
  for (const Question& question : questions) {
    list.push_back(encode(with_media(question, pictures)));
    if (!question.picture || !pictures.contains(question.picture->id)) continue;
    list.back()["picture"] = {{"alt", question.picture->alt},
                              {"data", data_url(pictures.at(question.picture->id))}};
  }
  return list;
}

Result<QuestionSet> read_question_file(std::string_view bytes) {
  const Result<Json> file = parse_json_file(bytes);
  if (!file) return pass_on(file);
  const Json& list = file->is_array() ? *file : loose_field(*file, "questions");
  if (!list.is_array()) return fault(say(R"(The file must hold a list called "questions".)"));
  if (list.empty()) return fault(say("The file has no questions."));
  if (list.size() > most_questions) {
    return refuse(Cause::too_large, "A lesson can have {} questions at most.", most_questions);
  }
  const auto line = [&](std::string_view name) {
    return one_line(loose_text(loose_field(*file, name)).value_or(""));
  };
  QuestionSet set{line("title"), line("ages"), line("description"), {}};
  for (const Json& item : list) {
    Result<Question> question = read_question(item, set.pictures);
    if (!question) {
      return fault(say("Question {} cannot be played: {}.", set.questions.size() + 1,
                       question.error().message));
    }
    set.questions.push_back(std::move(*question));
  }
  return set;
}

}  // namespace qi::formats
