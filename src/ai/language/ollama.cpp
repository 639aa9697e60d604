#include "ai/language/ollama.hpp"

#include <algorithm>
#include <format>
#include <fstream>
#include <thread>

#include "ai/models/checksum.hpp"
#include "ai/models/web.hpp"
#include "ai/protocol/runtimes.hpp"
#include "formats/json/json.hpp"
#include "os/os.hpp"

namespace qi::ai {
namespace {

namespace fs = std::filesystem;

// A GGUF file begins with its vocabulary and its chat template.
std::string head_of(const fs::path& gguf) {
  std::string head(std::size_t{16} * 1024 * 1024, '\0');
  std::ifstream(gguf, std::ios::binary).read(head.data(), std::ssize(head));
  return head;
}

Result<> post(const std::string& url, const formats::Json& body, const fs::path& gguf) {
  const auto reply =
      fetch({.url = url, .json = formats::print_json(body), .patience_seconds = 600});
  if (reply && reply->status == 200) return {};
  if (reply && (reply->body.contains("system memory") || reply->body.contains("killed"))) {
    return refuse(Cause::model_failed,
                  "There is too little free memory for this model. Close other programs, or choose "
                  "a smaller model.");
  }
  return damaged(gguf);
}

}  // namespace

Ollama::Ollama(std::unique_ptr<os::Child> child, std::string origin, fs::path gguf)
    : child_(std::move(child)), origin_(std::move(origin)), gguf_(std::move(gguf)) {}

Result<Ollama> Ollama::start(const fs::path& home, const fs::path& gguf, const Content& content) {
  Result<Ollama> started = refuse(Cause::no_model,
                                  "Writing questions needs Ollama, a free program. Install it from "
                                  "https://ollama.com/download and try again.");
  for (const fs::path& program : ollama_programs()) {
    if (!started) started = start_one(program, home, gguf, content);
  }
  return started;
}

Result<Ollama> Ollama::start_one(const fs::path& program, const fs::path& home,
                                 const fs::path& gguf, const Content& content) {
  fs::create_directories(blobs_in(home));
  const std::string address = std::format("127.0.0.1:{}", os::free_port());
  Ollama ollama(os::start_leashed(program, "serve",
                                  {{"HOME", home.string()},
                                   {"OLLAMA_MODELS", (home / "models").string()},
                                   {"OLLAMA_HOST", address},
                                   {"OLLAMA_NO_CLOUD", "1"},
                                   {"OLLAMA_NOPRUNE", "1"},
                                   {"OLLAMA_KEEP_ALIVE", "-1"},
                                   {"OLLAMA_CONTEXT_LENGTH", "4096"},
                                   // One memory for the writer's prompt and one for the checker's.
                                   {"OLLAMA_NUM_PARALLEL", "2"}},
                                  home / "log.txt"),
                "http://" + address, gguf);
  if (!ollama.wait_until_ready()) {
    return refuse(Cause::model_failed,
                  "The program that runs language models did not start. Try again. If "
                  "it keeps failing, the cause is in {}.",
                  (home / "log.txt").string());
  }
  return ollama.load(home, content).transform([&] { return std::move(ollama); });
}

bool Ollama::wait_until_ready() const {
  for (int tries = 0; tries < 2400 && child_->is_running(); ++tries) {
    if (fetch({.url = origin_ + "/api/version"})) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds{50});
  }
  return false;
}

Result<> Ollama::load(const fs::path& home, const Content& content) {
  // Ollama would copy the file into its own folder. A link there, under any digest, saves that.
  const std::string digest = sha256_of_text(std::format("{} {}", gguf_.string(), bytes_));
  const fs::path blob = blobs_in(home) / ("sha256-" + digest);
  // But it sets the file's time, which fails if that is read-only or another user's.
  std::error_code untouchable;
  last_write_time(gguf_, fs::file_time_type::clock::now(), untouchable);
  const bool is_linked = !untouchable && os::link_file(gguf_, blob);
  if (!is_linked && (is_symlink(blob) || !exists(blob))) {
    copy_file(gguf_, home / "copy.part", fs::copy_options::overwrite_existing);
    fs::rename(home / "copy.part", blob);
  }
  name_ = "m" + digest.substr(0, 12);

  formats::Json model{
      {"model", name_}, {"files", {{"model.gguf", "sha256:" + digest}}}, {"stream", false}};
  // A penalty for repeating would spoil quotes and JSON.
  model["parameters"] = {{"repeat_penalty", 1}, {"min_p", content.tuning.writing.least_odds}};
  const std::string head = head_of(gguf_);
  const auto& known = content.tuning.chat_formats;
  const auto format = std::ranges::find_if(
      known, [&](const ChatFormat& each) { return head.contains(each.marker); });
  if (format != known.end()) model["template"] = format->layout;
  return post(origin_ + "/api/create", model, gguf_).and_then([&] {
    return post(origin_ + "/api/generate", {{"model", name_}, {"stream", false}}, gguf_);
  });
}

bool Ollama::is_serving(const fs::path& gguf) const {
  return gguf == gguf_ && child_->is_running();
}

Chat Ollama::chat() const {
  return chat_with({origin_ + "/v1", name_, {}}, [](const Phrase& cause) {
    return say(
        "The language model stopped ({}). It may have run out of memory. Close other programs and "
        "try again, or choose a smaller model.",
        cause);
  });
}

}  // namespace qi::ai
