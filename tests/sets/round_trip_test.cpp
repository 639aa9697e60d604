#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <format>

#include "core/random.hpp"
#include "core/text.hpp"
#include "formats/content/question_file.hpp"
#include "formats/pictures/image_file.hpp"
#include "formats/sounds/sound.hpp"
#include "sets/export/export.hpp"
#include "sets/export/fitting.hpp"
#include "sets/import/import.hpp"
#include "support/kinds.hpp"
#include "support/shipped.hpp"
#include "support/wav.hpp"

namespace qi::test {
namespace {

using quiz::Question;
using quiz::QuestionKind;
using sets::ExportFormat;

// Whatever means something to one of the formats, between two words.
std::string awkward_text(Random& random, int number) {
  static constexpr std::array starts{"word",   "=1+1", "'=x", "-5",  "@at", "\"quoted\"",
                                     "[html]", "%50%", "//",  "::",  "A. ", "李",
                                     "محمد",   "#",    "~",   "007", "<b>"};
  static constexpr std::array middles{
      " ",         "\n",   "\n\n", ", ",    ";",
      "\t",        "{",    "}",    " = ",   "~",
      "#",         "####", ":",    "\\",    "\\n",
      "\"",        "'",    "<i>",  "&amp;", "x]]>",
      "*",         "|",    "é",    "  ",    "\\(\\frac{1}{2} \\neq x\\)",
      "$$y^{2}$$", "->"};
  std::string text = random.pick(starts);
  for (int count = random.between(0, 3); count > 0; --count) text += random.pick(middles);
  return text + std::format("end{}", number);
}

Question any_question(Random& random, formats::Pictures& pictures) {
  Question question{.kind = static_cast<QuestionKind>(random.below(5)),
                    .text = awkward_text(random, 0)};
  if (random.chance(0.5)) question.explanation = awkward_text(random, 0);
  if (random.chance(0.3)) {
    question.picture = {
        formats::keep_picture(formats::write_png({2, 2, static_cast<std::uint8_t>(random.next())}),
                              pictures)
            .value(),
        random.chance(0.5) ? "A \"red\" <kite>" : ""};
  }
  if (question.kind == QuestionKind::true_false) {
    question.choices = {"True", "False"};
    question.correct = {random.pick(question.choices)};
    return question;
  }
  for (int number = random.between(2, 8); number > 0; --number) {
    const std::string answer = question.kind == QuestionKind::number
                                   ? std::format("{}.25", number * 100 - 350)
                                   : awkward_text(random, number);
    if (question.kind < QuestionKind::text) question.choices.push_back(answer);
    if (random.chance(0.3) || (number == 1 && question.correct.empty()))
      question.correct.push_back(answer);
  }
  if (question.kind == QuestionKind::number && random.chance(0.5)) question.tolerance = "0.05";
  if (question.kind == QuestionKind::text && random.chance(0.5)) question.ignore_accents = true;
  if (question.kind == QuestionKind::text && random.chance(0.5)) question.match_case = true;
  if (question.kind < QuestionKind::text && random.chance(0.5)) question.keep_order = true;
  return question;
}

void expect_round_trip(std::vector<Question> questions, const formats::Pictures& pictures,
                       ExportFormat format, bool semicolons) {
  const sets::Export set{"A title", {"a tag"}, questions, pictures};
  const std::array files{write_json(set), write_csv(set, semicolons), write_gift(set),
                         write_moodle_xml(set)};
  const std::string& file = files.at(static_cast<std::size_t>(format));
  const Result<sets::Harvest> read = sets::import_questions(file);
  ASSERT_TRUE(read) << read.error().message.english() << "\n" << file;
  for (Question& question : questions) {
    if (format != ExportFormat::json) question.ignore_accents.reset();
    if (format == ExportFormat::csv) question.picture.reset();
    if (format == ExportFormat::gift) question.match_case = question.keep_order = std::nullopt;
  }
  ASSERT_TRUE(read->skipped.empty())
      << read->skipped.front().where.english() << read->skipped.front().why.english() << "\n"
      << file;
  const auto [wanted, got] = std::ranges::mismatch(questions, read->questions);
  ASSERT_TRUE(wanted == questions.end() && got == read->questions.end())
      << "Question " << wanted - questions.begin() + 1 << " of\n"
      << file;
  EXPECT_TRUE(read->changed.empty());
  EXPECT_EQ(read->pictures, format == ExportFormat::csv ? formats::Pictures{} : pictures);
}

class RoundTrip : public testing::TestWithParam<ExportFormat> {};

TEST_P(RoundTrip, ExportThenImportGivesAnySetBack) {
  for (std::uint64_t seed = 1; seed <= 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(std::format("seed {}", seed));
    Random random(seed);
    formats::Pictures pictures;
    std::vector<Question> questions(random.between(1, 8));
    std::ranges::generate(questions, [&] { return any_question(random, pictures); });
    expect_round_trip(questions, pictures, GetParam(), seed % 2 == 0);
  }
}

TEST_P(RoundTrip, ExportThenImportGivesEachBuiltInSetBack) {
  for (const formats::QuestionSet& set : std::views::values(shipped().sets)) {
    expect_round_trip(set.questions, {}, GetParam(), false);
  }
}

// One of the kinds that has slots, a sound, a unit or pictures as choices.
Question any_richer_question(Random& random, formats::Pictures& pictures, ExportFormat format) {
  const auto picture = [&](int width, int height) {
    const auto grey = static_cast<std::uint8_t>(random.next());
    return formats::keep_picture(formats::write_png({width, height, grey}), pictures).value();
  };
  const std::vector fitting{to_match(), to_point_at(), to_order(), to_label(),
                            to_hear(),  to_measure(),  to_expand()};
  Question question = fitting[random.below(format == ExportFormat::gift  ? 2
                                           : format == ExportFormat::xml ? 6
                                                                         : 7)];
  question.text = awkward_text(random, 0);
  int number = 0;
  for (std::string& choice : question.choices) {
    // A name beside a picture, or in one of Moodle's lists, has one line.
    const std::string awkward = one_line(awkward_text(random, ++number));
    std::ranges::replace(question.correct, choice, awkward);
    choice = awkward;
  }
  if (question.prompts)
    std::ranges::generate(*question.prompts, [&] { return awkward_text(random, ++number); });
  if (question.choice_pictures) question.choice_pictures = {picture(2, 2), picture(3, 2), ""};
  if (question.picture) question.picture = {picture(8, 4), ""};
  if (question.sound) question.sound = formats::keep_sound(Wav{}.file(), pictures).value();
  return question;
}

TEST_P(RoundTrip, ExportThenImportGivesBackEachRicherKindThatTheFormatHas) {
  for (std::uint64_t seed = 1; seed <= 100 && !HasFailure() && GetParam() != ExportFormat::csv;
       ++seed) {
    SCOPED_TRACE(std::format("seed {}", seed));
    Random random(seed);
    formats::Pictures pictures;
    std::vector<Question> questions(3);
    std::ranges::generate(questions,
                          [&] { return any_richer_question(random, pictures, GetParam()); });
    EXPECT_TRUE(fitted(questions, GetParam()).losses.changed.empty());
    expect_round_trip(questions, pictures, GetParam(), false);
  }
}

TEST_P(RoundTrip, WhatAFormatCannotHoldIsListedAndTheRestIsWritten) {
  const std::vector<Question> questions = one_of_each();
  const formats::Pictures none;
  const sets::Export set{"A title", {}, questions, none};
  const std::array files{write_json(set), write_csv(set, false), write_gift(set),
                         write_moodle_xml(set)};
  const std::size_t format = static_cast<std::size_t>(GetParam());
  const sets::ExportLosses losses = fitted(questions, GetParam()).losses;
  EXPECT_EQ(losses.skipped.size(), (std::array<std::size_t, 4>{0, 4, 2, 0}.at(format)));
  EXPECT_EQ(losses.changed.size(), (std::array<std::size_t, 4>{0, 3, 3, 1}.at(format)));
  const sets::Harvest read = sets::import_questions(files.at(format)).value();
  EXPECT_EQ(read.questions.size() + read.skipped.size(), questions.size() - losses.skipped.size());
}

INSTANTIATE_TEST_SUITE_P(Formats, RoundTrip,
                         testing::Values(ExportFormat::json, ExportFormat::csv, ExportFormat::gift,
                                         ExportFormat::xml));

}  // namespace
}  // namespace qi::test
