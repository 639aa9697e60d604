#pragma once

#include <ranges>
#include <string>
#include <string_view>

#include "quiz/kind.hpp"
#include "sets/export/export.hpp"
#include "sets/reading/scan.hpp"

// What GIFT and Moodle XML share, since Moodle reads both.
namespace qi::sets {

// Moodle wants a decimal point.
std::string moodle_number(std::string_view number);

// Moodle takes a bare * for a wildcard.
std::string moodle_words(const std::string& answer);

// A choice's percentage of the marks. Where several are picked, one wrong pick loses them all.
std::string weight_of(const quiz::Picked& kind, const std::string& choice);
std::string weight_of(const quiz::Multi& kind, const std::string& choice);

template <class Write>
std::string each_of(const Texts& answers, Write write) {
  return answers | std::views::transform(write) | std::views::join | std::ranges::to<std::string>();
}

// Each prompt with its answer, and then each other choice with an empty prompt.
std::vector<std::pair<std::string, std::string>> pairs_of(const quiz::Matching& kind);

// The bytes of a question's picture, or of one choice's. Each is null if there is none.
const std::string* picture_of(const quiz::Question& question, const Export& set);
const std::string* picture_of(const quiz::Picked& kind, const std::string& choice,
                              const Export& set);

std::string image_tag(const std::string& source, const std::string& alt);

}  // namespace qi::sets
