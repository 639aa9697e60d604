#pragma once

#include <string>
#include <vector>

#include "quiz/question.hpp"

// One question of each kind that is not simply picked from words or typed as words.
namespace qi::test {

inline quiz::Question to_order() {
  const std::vector<std::string> stages{"egg", "larva", "pupa", "moth"};
  return {.kind = quiz::QuestionKind::order,
          .text = "From first to last",
          .choices = stages,
          .correct = stages};
}

inline quiz::Question to_match() {
  return {.kind = quiz::QuestionKind::match,
          .text = "What is each?",
          .choices = {"bird", "fish", "reptile", "insect"},
          .correct = {"bird", "fish", "bird"},
          .prompts = {{"owl", "cod", "emu"}}};
}

inline quiz::Question to_label() {
  return {.kind = quiz::QuestionKind::label,
          .text = "Name the parts",
          .choices = {"root", "leaf", "stem"},
          .correct = {"root", "leaf"},
          .picture = {{std::string(32, 'a'), "A plant"}},
          .places = {{{500, 1000}, {250, 0}}}};
}

inline quiz::Question to_hear() {
  return {.kind = quiz::QuestionKind::listen,
          .text = "Type what you hear",
          .correct = {"rhythm"},
          .sound = std::string(32, 'b')};
}

inline quiz::Question to_expand() {
  return {.kind = quiz::QuestionKind::expression,
          .text = "Expand 3(x+1)",
          .correct = {"3x+3"},
          .form = quiz::AlgebraForm::expanded};
}

inline quiz::Question to_measure() {
  return {.kind = quiz::QuestionKind::number, .text = "How fast?", .correct = {"5"}, .unit = "m/s"};
}

inline quiz::Question to_point_at() {
  return {.text = "Which one barks?",
          .choices = {"cat", "dog", "neither one"},
          .correct = {"dog"},
          .choice_pictures = {{std::string(32, 'c'), std::string(32, 'd'), ""}}};
}

inline std::vector<quiz::Question> one_of_each() {
  return {to_order(), to_match(), to_label(), to_hear(), to_expand(), to_measure(), to_point_at()};
}

}  // namespace qi::test
