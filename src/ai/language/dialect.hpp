#pragma once

#include <optional>
#include <set>
#include <string>

#include "ai/language/chat.hpp"

namespace qi::ai {

// How one server speaks the OpenAI-style chat API. They differ, even from model to model, and none
// says how beforehand, so it is learnt from what the server refuses and replies.
struct Dialect {
  std::set<std::string> refused;  // Fields of a request.
  bool thinks = false;            // Its thoughts come before its reply, and count as tokens.

  bool operator==(const Dialect&) const = default;

  [[nodiscard]] std::string body_of(const ChatRequest& request, const std::string& model) const;

  // These change the dialect if the request is worth making again in another way.
  void learn_from_refusal(const std::string& body);
  std::optional<ChatReply> read_reply(const std::string& body);
};

// The server's own words for a failure, if it gave any.
std::optional<std::string> error_in(const std::string& body);

}  // namespace qi::ai
