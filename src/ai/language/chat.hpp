#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "ai/protocol/models.hpp"
#include "core/refusal.hpp"

namespace qi::ai {

struct ChatRequest {
  std::string system;
  std::vector<std::string> turns;  // The user's and the model's by turns, ending with the user's.
  std::string schema;              // If there is one, the reply is JSON that fits it.
  double temperature = 0;
  int most_tokens = 0;
  bool with_odds = false;
  int seed = 0;
};

struct Candidate {
  std::string token;
  double probability = 0;
};

struct ChatReply {
  std::string text;
  std::vector<Candidate> first_token;  // If it was asked for, and the server can say.
};

// Asks a language model. It may be called from two threads at once.
using Chat = std::function<Result<ChatReply>(const ChatRequest&)>;

// Speaks the OpenAI-style chat API. A failure is explained, given its cause, by `explain`.
Chat chat_with(Endpoint endpoint, std::function<Phrase(const Phrase&)> explain);

}  // namespace qi::ai
