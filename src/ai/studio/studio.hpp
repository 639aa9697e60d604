#pragma once

#include <future>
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
  [[nodiscard]] bool is_warming() const;
  // Returns about how many bytes of memory that frees.
  double unload();

  std::optional<Ollama> ollama_;
  // The model reads its prompts beside the jobs, so that those which need no model do not wait.
  std::future<Result<>> warming_;
};

}  // namespace qi::ai
