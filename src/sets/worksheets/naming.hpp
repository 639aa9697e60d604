#pragma once

#include <string>
#include <vector>

#include "sets/reading/scan.hpp"

namespace qi::sets {

struct Named {
  std::vector<std::size_t> positions;  // None, if the key names no choice or could name either.
  std::string remark;                  // What followed the key, which may explain it.
};

// The choices that a typed key names: "B", "(b)", "B) Paris", "Paris", "A and C", "B - because…".
// `names` are the choices' own labels. Where there are none, letters count from A.
Named choices_named(const std::string& key, const Texts& choices, Texts names = {});

}  // namespace qi::sets
