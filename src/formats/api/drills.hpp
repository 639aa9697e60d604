#pragma once

#include <optional>
#include <string>
#include <vector>

#include "drills/drill.hpp"

// The JSON bodies of the routes for drills.
namespace qi::formats {

struct DrillValue {
  std::string name;
  std::string title;
};
struct DrillOption {
  std::string name;
  std::string title;
  std::vector<DrillValue> values;
};
struct DrillSummary {
  std::string name;
  std::string description;
  drills::Topic topic = drills::Topic::number;
  std::string title;
  std::vector<int> ages;  // The age at which each level begins.
  int oldest = 0;
  int usual_level = 1;
  std::vector<DrillOption> options;
};
struct DrillList {
  std::vector<DrillSummary> drills;
};

struct DrillChoice {
  std::string name;
  std::vector<std::string> values;
};
struct WantedDrill {
  std::optional<int> level;
  std::optional<std::string> language;
  std::optional<drills::Answers> answers;
  std::optional<std::vector<DrillChoice>> options;
  std::optional<int> seed;
};

}  // namespace qi::formats
