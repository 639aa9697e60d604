#include "ai/language/chat.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <mutex>
#include <thread>

#include "ai/language/dialect.hpp"
#include "ai/models/web.hpp"

namespace qi::ai {
namespace {

// Long enough to outlast a limit on requests a minute.
constexpr int longest_wait_seconds = 130;

bool is_busy(const WebReply& reply) {
  return std::ranges::contains(std::array{429, 502, 503, 504, 529}, reply.status) &&
         !reply.body.contains("insufficient_quota");
}

// One server, which several threads may ask at once.
class Service {
 public:
  explicit Service(Endpoint endpoint) : endpoint_(std::move(endpoint)) {}

  // A dialect only ever gains, so the tries come to an end.
  Result<ChatReply> ask(const ChatRequest& request) {
    while (true) {
      const Dialect used = share({});
      const Result<WebReply> reply = post(used.body_of(request, endpoint_.model));
      if (!reply) return pass_on(reply);
      Dialect learnt = used;
      std::optional<ChatReply> said;
      if (reply->status == 200) said = learnt.read_reply(reply->body);
      if (std::ranges::contains(std::array{400, 403, 422}, reply->status))
        learnt.learn_from_refusal(reply->body);
      if (said && request.with_odds && said->first_token.empty()) learnt.refused.insert("logprobs");
      if (learnt != used) {
        share(learnt);
        continue;
      }
      if (said && said->text.find_first_of(request.stops) != std::string::npos) {
        said->text.erase(said->text.find_first_of(request.stops));
        said->is_cut_short = false;
      }
      if (said) return *said;
      if (const auto error = error_in(reply->body))
        return refuse(Cause::model_failed, verbatim(*error));
      return refuse(Cause::model_failed, reply->status == 200
                                             ? say("the reply was not a chat completion")
                                             : say("HTTP status {}", reply->status));
    }
  }

 private:
  // Adds to what all threads have learnt, and returns that.
  Dialect share(const Dialect& learnt) {
    const std::scoped_lock lock(mutex_);
    dialect_.refused.insert(learnt.refused.begin(), learnt.refused.end());
    dialect_.thinks = dialect_.thinks || learnt.thinks;
    return dialect_;
  }

  // Waits for a busy server: as long as it asks, and twice as long each time.
  [[nodiscard]] Result<WebReply> post(const std::string& body) const {
    for (int waited = 0;;) {
      Result<WebReply> reply = fetch({.url = endpoint_.url + "/chat/completions",
                                      .json = body,
                                      .bearer = endpoint_.key.value_or(""),
                                      .patience_seconds = 600});
      if (!reply || !is_busy(*reply)) return reply;
      const int wait = std::max(reply->retry_after_seconds, waited + 1);
      if (wait > longest_wait_seconds - waited) return reply;
      std::this_thread::sleep_for(std::chrono::seconds{wait});
      waited += wait;
    }
  }

  Endpoint endpoint_;
  std::mutex mutex_;
  Dialect dialect_;
};

}  // namespace

Chat chat_with(Endpoint endpoint, std::function<Phrase(const Phrase&)> explain) {
  return [service = std::make_shared<Service>(std::move(endpoint)),
          explain = std::move(explain)](const ChatRequest& request) {
    return service->ask(request).transform_error(
        [&](const Refusal& fault) { return Refusal{fault.cause, explain(fault.message)}; });
  };
}

}  // namespace qi::ai
