#pragma once

#include <filesystem>
#include <memory>

#include "ai/language/chat.hpp"
#include "ai/models/content.hpp"
#include "os/os.hpp"

namespace qi::ai {

// A private Ollama with one model loaded: on loopback, in a folder of its own, with its cloud
// features off and none of this program's environment.
class Ollama {
 public:
  // Uses the first Ollama on this computer that can load the model.
  static Result<Ollama> start(const std::filesystem::path& home, const std::filesystem::path& gguf,
                              const Content& content);

  [[nodiscard]] bool is_serving(const std::filesystem::path& gguf) const;
  [[nodiscard]] Chat chat() const;
  [[nodiscard]] std::uintmax_t bytes() const { return bytes_; }

 private:
  Ollama(std::unique_ptr<os::Child> child, std::string origin, std::filesystem::path gguf);

  static Result<Ollama> start_one(const std::filesystem::path& program,
                                  const std::filesystem::path& home,
                                  const std::filesystem::path& gguf, const Content& content);
  [[nodiscard]] bool wait_until_ready() const;
  [[nodiscard]] Result<> load(const std::filesystem::path& home, const Content& content);

  std::unique_ptr<os::Child> child_;
  std::string origin_;
  std::filesystem::path gguf_;
  std::uintmax_t bytes_ = file_size(gguf_);
  std::string name_;
};

}  // namespace qi::ai
