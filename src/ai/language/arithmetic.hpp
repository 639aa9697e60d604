#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Sums as people write them. A small model gets many wrong, so they are worked out here.
namespace qi::ai {

// The value of text that is wholly a number or a sum: "1 1/2", "3 × (4 − 1)", "15% of 80", "√49".
// A sum with a number that could be read in two ways has no value.
std::optional<double> compute(std::string_view text);

// The value of a question that asks for nothing but a sum, such as "What is 7 times 8?".
std::optional<double> sum_asked(std::string_view question, std::span<const std::string> sum_words);

// The value of a number or a sum that may have a unit or a currency: "12 cm", "$3.50".
std::optional<double> amount_in(std::string_view choice);

// Whether a choice gives this value, exactly or rounded to the decimals that it shows.
bool gives(std::string_view choice, double value);

// Whether a text holds an equation between numbers that is false, such as "since 7 × 8 = 54".
bool has_false_equation(std::string_view text);

}  // namespace qi::ai
