#include "sets/reading/harvest.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

#include "core/hash.hpp"
#include "core/text.hpp"
#include "formats/sounds/sound.hpp"
#include "quiz/number.hpp"
#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"
#include "sets/reading/tex.hpp"

namespace qi::sets {
namespace {

using quiz::QuestionKind;

constexpr Saying part_marks = say("answers that earned part marks count as wrong");

// Line ends are LF, no-break spaces are spaces, and other control characters are gone.
std::string tidy(std::string_view raw) {
  std::string text = replaced(replaced(raw, "\r\n", "\n"), "\u00a0", " ");
  std::ranges::replace(text, '\r', '\n');
  std::erase_if(text,
                [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
  return trimmed(text);
}

// Editors fill in a picture's file name, which tells a pupil nothing, or else the answer.
bool is_file_name(const std::string& alt) {
  const std::string name = lower(alt);
  return std::ranges::any_of(std::array{".png", ".jpg", ".jpeg", ".gif", ".webp"},
                             [&](const char* ending) { return name.ends_with(ending); });
}

Result<std::string> bytes_of(const std::string& source, const FindPicture& find) {
  if (source.starts_with("data:")) return formats::read_data_url(source);
  if (auto bytes = find ? find(source) : std::nullopt) return std::move(*bytes);
  return refuse(Cause::not_found, source.contains("://")
                                      ? say("it is on the web, and not in the file")
                                      : say("it is not in the file"));
}

}  // namespace

Phrase with_opening(const Phrase& place, const std::string& text) {
  if (text.empty()) return place;
  constexpr std::size_t longest = 60;
  std::size_t end = std::min(text.size(), longest);
  while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xc0U) == 0x80) ++end;
  return say("{} (\"{}\")", place, one_line(text.substr(0, end)) + (end < text.size() ? "…" : ""));
}

void Harvest::skip(Phrase where, Phrase why) {
  skipped.push_back({std::move(where), std::move(why)});
  keep_within(questions.size() + skipped.size(), most_items, say("questions"));
}

void Candidate::set_text(const Rich& text, const FindPicture& find) {
  find_ = find;
  question.text = tidy(text.text);
  if (text.underlined) note(say("its underlining is not shown"));
  if (text.has_media) note(say("its sound or video was left out"));
  if (text.images.empty()) return;
  if (text.images.size() > 1) note(say("only its first picture was kept"));
  const Image& image = text.images.front();
  const Result<std::string> id =
      bytes_of(image.source, find).and_then([&](const std::string& bytes) {
        return formats::keep_picture(bytes, pictures_);
      });
  if (!id) return note(say("its picture was left out: {}", id.error().message));
  question.picture = {*id, is_file_name(image.alt) ? "" : one_line(image.alt)};
  if (length(question.picture->alt) > quiz::longest_choice) question.picture->alt.clear();
  if (!question.text.empty()) return;
  question.text = "?";
  note(say("it is only a picture, so its text is a question mark"));
}

void Candidate::set_explanation(const Rich& text) {
  question.explanation = tidy(text.text);
  if (!text.images.empty()) note(say("the picture in its explanation was left out"));
  if (length(question.explanation) <= quiz::longest_text) return;
  question.explanation.clear();
  note(say("its explanation was left out: it is over {} characters", quiz::longest_text));
}

// A slot holds no picture.
std::string Candidate::words_of(const Rich& part) {
  std::string words = tidy(part.text);
  if (part.images.empty()) return words;
  words.empty() ? reject(say("what it orders or matches is pictures"))
                : note(say("a picture in its choices was left out"));
  return words;
}

// Its id, or nothing.
std::string Candidate::picture_for(const Rich& choice) {
  if (choice.images.empty()) return "";
  const Result<std::string> id =
      bytes_of(choice.images.front().source, find_).and_then([&](const std::string& bytes) {
        return formats::keep_picture(bytes, pictures_);
      });
  if (tidy(choice.text).empty()) {
    if (!id) reject(say("one of its choices is a picture, but {}", id.error().message));
  } else {
    note(id ? say("the words beside its choices' pictures are now their names")
            : say("a picture in its choices was left out"));
  }
  return id.value_or("");
}

void Candidate::add_choice(const Rich& text, bool right) {
  if (question.choices.size() > quiz::most_answers)
    return reject(say("it has far too many choices"));
  std::string choice = tidy(text.text);
  const std::string picture = picture_for(text);
  if (choice.empty() && !picture.empty()) {
    choice = one_line(text.images.front().alt);
    if (choice.empty() || is_file_name(choice) || std::ranges::contains(question.choices, choice))
      choice = std::format("#{}", question.choices.size() + 1);
  }
  if (choice.empty()) return right ? reject(say("its right choice is empty")) : void();
  if (right && !std::ranges::contains(question.correct, choice)) question.correct.push_back(choice);
  if (std::ranges::contains(question.choices, choice))
    return note(say("a repeated choice is shown once"));
  question.choices.push_back(std::move(choice));
  if (picture.empty() && !question.choice_pictures) return;
  if (!question.choice_pictures) question.choice_pictures.emplace(question.choices.size() - 1);
  question.choice_pictures->push_back(picture);
}

bool Candidate::set_sound(std::string_view bytes) {
  const Result<std::string> id = formats::keep_sound(bytes, pictures_);
  if (!id) return false;
  question.kind = QuestionKind::listen;
  question.sound = *id;
  return true;
}

void Candidate::add_scored_choice(const Rich& text, double credit, double best) {
  const bool right = credit > 0 && (credit == best || question.kind == QuestionKind::multi);
  if (credit > 0 && !right) note(part_marks);
  add_choice(text, right);
}

void Candidate::mix_in_key(const std::string& text) {
  add_choice({text}, true);
  std::vector<std::string>& choices = question.choices;
  if (choices.empty()) return;
  Hash hash;
  hash.add(question.text);
  std::rotate(choices.begin() + static_cast<int>((hash.value() >> 16U) % choices.size()),
              choices.end() - 1, choices.end());
  std::ranges::stable_partition(
      choices, [](const std::string& choice) { return !lower(choice).contains("of the above"); });
}

void Candidate::add_typed(std::string_view text, double credit) {
  if (accepted_.size() > quiz::most_answers) return reject(say("it has far too many answers"));
  if (credit > 0) accepted_.push_back({tidy(text), 0, credit});
}

void Candidate::add_pattern(std::string_view text, double credit) {
  // An export to GIFT has to hide each arrow so.
  const std::string kept = replaced(replaced(text, "-*>", "->"), "\\*", "\1");
  const Texts parts = pieces_of(kept, "*");
  if (kept.contains('*') && credit > 0)
    note(say("a * in its answer no longer stands for anything else"));
  add_typed(replaced(joined(parts, "*"), "\1", "*"), credit);
}

void Candidate::add_range(double low, double high, double credit) {
  // The difference of two decimals is noisier than either.
  const auto half = number_in(std::format("{:.10g}", (high - low) / 2));
  add_number(plain_number(low / 2 + high / 2), half.value_or(0), credit);
}

void Candidate::add_number(std::string_view text, double tolerance, double credit) {
  const std::optional<double> value = number_in(text);
  add_typed(value && quiz::readings(text).empty() ? plain_number(*value) : text, credit);
  if (credit > 0) accepted_.back().tolerance = std::abs(tolerance);
}

void Candidate::set_tolerance(std::string_view text, std::string_view key) {
  for (const std::string_view sign : {"±", "+/-", "+-"}) {
    if (text.starts_with(sign)) text = stripped(text.substr(sign.size()));
  }
  if (text.empty()) return;
  question.tolerance = text;
  const std::vector<double> share = quiz::readings(text.substr(0, text.size() - 1));
  const std::optional<double> value = quiz::key_value(key);
  if (text.ends_with('%') && share.size() == 1 && value)
    question.tolerance = plain_number(std::abs(*value) * share.front() / 100);
}

void Candidate::reject(Phrase why) {
  if (!fault_) fault_ = std::move(why);
}

void Candidate::reject_kind(std::string_view kind) {
  is_other_kind_ = true;
  reject(say("its kind, \"{}\", cannot be played", one_line(kind.substr(0, 60))));
}

void Candidate::note(Phrase why) {
  if (!std::ranges::contains(notes_, why)) notes_.push_back(std::move(why));
}

// A game has no part marks, and a question has one tolerance.
void Candidate::settle_typed() {
  if (accepted_.empty()) return;
  const Accepted best = std::ranges::max(accepted_, {}, &Accepted::credit);
  if (best.tolerance > 0) question.tolerance = plain_number(best.tolerance);
  for (const Accepted& each : accepted_) {
    if (each.credit < best.credit) {
      note(part_marks);
    } else if (each.tolerance != best.tolerance) {
      note(say("answers with another tolerance than the first were left out"));
    } else if (!std::ranges::contains(question.correct, each.text)) {
      question.correct.push_back(each.text);
    }
  }
}

void Candidate::settle_choices() {
  if (question.kind != QuestionKind::choice || question.choice_pictures ||
      question.choices.size() != 2)
    return;
  const auto [first, second] =
      std::minmax({lower(question.choices[0]), lower(question.choices[1])});
  if (first != "false" || second != "true" || question.correct.size() != 1) return;
  question.kind = QuestionKind::true_false;
  question.keep_order.reset();
  question.choices = {"True", "False"};
  question.correct = {lower(question.correct.front()) == "true" ? "True" : "False"};
}

// Whatever was read of its key may be wrong, so none is kept.
void Candidate::leave_unfinished(Harvest& harvest) {
  if (question.text.empty() || question.text.size() > 10 * quiz::longest_text) return;
  if (is_other_kind_) question.choices.clear();
  if (question.choices.empty() && !question.tolerance) question.kind = QuestionKind::text;
  question.correct = {question.choices.empty() ? "1" : question.choices.front()};
  settle_choices();
  const bool is_whole = !(question.text + joined(question.choices, "")).contains("\ufffd");
  const bool lacks_only_key =
      is_whole && !is_other_kind_ && quiz::check(question) && check_tex(question);
  question.correct.clear();
  harvest.pictures.merge(pictures_);
  harvest.unfinished.push_back({std::move(question), static_cast<int>(harvest.skipped.size()),
                                static_cast<int>(harvest.questions.size()), lacks_only_key});
}

void Candidate::add_to(Harvest& harvest) && {
  settle_typed();
  settle_choices();
  const std::vector<quiz::Question> more = settle_slots();
  if (const Result<> checked = quiz::check(question); !checked) reject(checked.error().message);
  for (const quiz::Question& each : more) {
    if (const Result<> checked = quiz::check(each); !checked) reject(checked.error().message);
  }
  if (const Result<> drawn = check_tex(question); !drawn)
    note(say("it is unfinished until this is mended: {}", drawn.error().message));
  if (fault_ || !notes_.empty()) where_ = with_opening(where_, question.text);
  if (fault_) {
    leave_unfinished(harvest);
    return harvest.skip(std::move(where_), std::move(*fault_));
  }
  if (!notes_.empty()) {
    const auto and_also = [](const Phrase& one, const Phrase& other) {
      return say("{}; {}", one, other);
    };
    harvest.changed.push_back(
        {std::move(where_),
         std::ranges::fold_left(notes_ | std::views::drop(1), notes_.front(), and_also)});
  }
  harvest.pictures.merge(pictures_);
  harvest.questions.push_back(std::move(question));
  harvest.questions.append_range(more);
  keep_within(harvest.questions.size() + harvest.skipped.size(), most_items, say("questions"));
}

}  // namespace qi::sets
