#pragma once

#include <span>
#include <vector>

#include "sets/export/export.hpp"
#include "sets/reading/harvest.hpp"

namespace qi::sets {

// The questions that a format cannot hold, and those that it holds only in part.
struct ExportLosses {
  std::vector<Finding> skipped;
  std::vector<Finding> changed;
};

struct Fitted {
  std::vector<quiz::Question> questions;
  ExportLosses losses;
};

// Each question as the nearest thing that the format has.
Fitted fitted(std::span<const quiz::Question> questions, ExportFormat format);

}  // namespace qi::sets
