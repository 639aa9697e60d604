#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "mind/emotions.hpp"

// The arithmetic of the emotional selector. The lower a weight, the better the child looks.
namespace qi::mind {

double risk_weight(const Traits& child, const Temper& temper, Sway sway);
double time_weight(const Traits& child, const Temper& temper, Sway sway);
double plan_weight(const Traits& child, const Temper& temper, Sway sway);
double weight(const Traits& child, const Temper& temper, Sway sway);

// The order in which to try the children: by weight, with the first winning a tie. A personality
// that is not wholly decisive may bring a later one to the front.
std::vector<std::size_t> ranking(std::span<const Traits> children, const Personality& personality,
                                 Sway sway, Random& random);

// The traits of doing all of the children in turn, and of doing any one of them.
Traits all_of(std::span<const Traits> children);
Traits one_of(std::span<const Traits> children);

}  // namespace qi::mind
