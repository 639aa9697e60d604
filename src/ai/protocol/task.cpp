#include "ai/protocol/task.hpp"

#include "ai/protocol/limits.hpp"
#include "core/match.hpp"
#include "core/text.hpp"

namespace qi::ai {
namespace {

Result<> check_name(Saying what, const std::string& name) {
  if (length(name) <= longest_name) return {};
  return refuse(Cause::too_large, "The {} can be {} characters at most.", what, longest_name);
}

Result<> check_audience(const std::string& subject, int age) {
  if (one_line(subject).empty()) return refuse(Cause::malformed, "Give a subject.");
  if (age < youngest || age > oldest) {
    return refuse(Cause::malformed, "The age must be from {} to {}.", youngest, oldest);
  }
  return check_name(say("subject"), subject);
}

Result<> check_material(const std::string& material) {
  if (length(material) > longest_material) {
    return refuse(Cause::too_large,
                  "The material can be 500,000 characters at most. Use a chapter at a time.");
  }
  // A page or two shows that there is enough, and counting a whole book would hold up live games.
  if (words(std::string_view(material).substr(0, 10'000)).size() < fewest_material_words) {
    return refuse(Cause::malformed, "The material needs {} words or more.", fewest_material_words);
  }
  return {};
}

Result<> check_questions(const std::vector<quiz::Question>& questions) {
  if (questions.size() > most_checked) {
    return refuse(Cause::too_large, "The AI takes {} questions at most at a time.", most_checked);
  }
  for (std::size_t at = 0; at < questions.size(); ++at) {
    if (const auto checked = quiz::check(questions[at]); !checked) {
      return refuse(Cause::malformed, "Question {} cannot be played: {}.", at + 1,
                    checked.error().message);
    }
  }
  return {};
}

Result<> check_writing(const WriteQuestions& write) {
  if (write.count < 1 || write.count > most_written) {
    return refuse(Cause::malformed, "Ask for 1 to {} questions.", most_written);
  }
  return check_audience(write.subject, write.age)
      .and_then([&] { return check_name(say("object"), write.item.value_or("")); })
      .and_then([&] { return check_name(say("language"), write.language.value_or("")); })
      .and_then([&] { return write.material ? check_material(*write.material) : Result<>{}; })
      .and_then([&] { return write.like ? check_questions({*write.like}) : Result<>{}; })
      .and_then([&] { return write.avoid ? check_questions(*write.avoid) : Result<>{}; });
}

}  // namespace

bool has_only_subject(const WriteQuestions& task) {
  return !task.material && one_line(task.item.value_or("")).empty();
}

Result<> check(const Task& task) {
  return match(
      task, [](const WriteQuestions& write) { return check_writing(write); },
      [](const CheckQuestions& set) { return check_questions(set.questions); },
      [](const PaintBackground& paint) { return check_audience(paint.subject, paint.age); },
      [](const ReadyWriter& ready) {
        return check_name(say("language"), ready.language.value_or(""));
      },
      [](const auto&) { return Result<>{}; });
}

}  // namespace qi::ai
