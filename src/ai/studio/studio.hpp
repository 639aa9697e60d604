#pragma once

#include <optional>

#include "ai/language/ollama.hpp"
#include "ai/protocol/frames.hpp"

namespace qi::ai {

// Carries out assignments, inside the AI's process.
class Studio {
 public:
  // Every way of failing comes back as a message that says what to do.
  Result<> run(const Assignment& assignment, const Tell& tell);

 private:
  struct Desk;

  Result<> work(const Desk& desk);
  Result<Chat> language_model(const Desk& desk);
  // Returns about how many bytes of memory that frees.
  double unload();

  std::optional<Ollama> ollama_;
};

}  // namespace qi::ai
