#pragma once

#include <cstdint>
#include <string>

#include "ai/protocol/models.hpp"
#include "core/refusal.hpp"

namespace qi::ai {

struct Machine {
  std::int64_t memory = 0;
  std::int64_t free_memory = 0;
  int cores = 0;
  std::int64_t graphics_memory = 0;
};

// Where the AI finds itself.
struct Setting {
  std::string share;  // The folders of what ships, of the teacher's data and of the models.
  std::string data;
  std::string models;
  Machine machine;
};

Result<Preferences> load_preferences(const Setting& setting);
Result<> save_preferences(const Setting& setting, const Preferences& preferences);

// Tidies an endpoint as it was typed, or refuses it.
Result<Endpoint> tidy(Endpoint endpoint);

}  // namespace qi::ai
