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
  std::string stops;  // Any of these characters ends it. A small model would go on to add notes.
};

struct Candidate {
  std::string token;
  double probability = 0;
};

struct ChatReply {
  std::string text;
  std::vector<Candidate> first_token;  // If it was asked for, and the server can say.
  bool is_cut_short = false;

  // Where the server gave no odds, it is taken to be sure of what it said.
  [[nodiscard]] std::vector<Candidate> candidates() const {
    std::vector<Candidate> all = first_token;
    if (all.empty()) all.emplace_back(text, 1);
    return all;
  }
};

// Asks a language model. It may be called from two threads at once.
using Chat = std::function<Result<ChatReply>(const ChatRequest&)>;

// Speaks the OpenAI-style chat API. A failure is explained, given its cause, by `explain`.
Chat chat_with(Endpoint endpoint, std::function<Phrase(const Phrase&)> explain);

}  // namespace qi::ai
