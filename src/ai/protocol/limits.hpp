#pragma once

#include <cstddef>

// What a task may ask for.
namespace qi::ai {

constexpr int youngest = 4;
constexpr int oldest = 99;
constexpr int most_written = 60;
constexpr std::size_t most_checked = 1000;
constexpr std::size_t longest_name = 200;
constexpr std::size_t longest_material = 500'000;
constexpr std::size_t fewest_material_words = 20;

}  // namespace qi::ai
