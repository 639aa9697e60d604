#include "ai/language/dialect.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/text.hpp"

namespace qi::ai {
namespace {

// A model writes a schema's fields in the order given, so that order must be kept.
using Json = nlohmann::ordered_json;

constexpr int thinking_tokens = 8000;
// Without odds the letter is read from the reply, which may begin "**" or "The answer is".
constexpr int fewest_tokens_without_odds = 16;
constexpr std::array spare_fields{"logprobs", "seed", "temperature", "stop", "response_format"};

// A server would take "<|end_of_text|>" in a teacher's material for the end of the turn.
Json message(const char* role, const std::string& text) {
  return {{"role", role}, {"content", boost::replace_all_copy(text, "<|", "< |")}};
}

const Json& at(const Json& json, const char* path) {
  static const Json nothing;
  const Json::json_pointer pointer(path);
  return json.contains(pointer) ? json.at(pointer) : nothing;
}

// Some servers give a list of parts, of which thoughts are one.
std::string text_of(const Json& content) {
  if (content.is_string()) return content;
  std::string text;
  for (const Json& part : content) {
    if (at(part, "/type") == "text") text += text_of(at(part, "/text"));
  }
  return text;
}

}  // namespace

std::string Dialect::body_of(const ChatRequest& request, const std::string& model) const {
  Json body{{"model", model},
            {"messages", Json::array({message("system", request.system)})},
            {"temperature", request.temperature},
            {"seed", request.seed}};
  for (std::size_t turn = 0; turn < request.turns.size(); ++turn) {
    body["messages"].push_back(message(turn % 2 == 0 ? "user" : "assistant", request.turns[turn]));
  }
  if (!request.schema.empty()) {
    body["response_format"] = {
        {"type", "json_schema"},
        {"json_schema", {{"name", "reply"}, {"schema", Json::parse(request.schema)}}}};
  }
  // Thoughts have lines too.
  if (!thinks) {
    for (const char stop : request.stops) body["stop"].push_back(std::string{stop});
  }
  int tokens = request.most_tokens + (thinks ? thinking_tokens : 0);
  if (request.with_odds && !thinks && !refused.contains("logprobs")) {
    body["logprobs"] = true;
    body["top_logprobs"] = 5;
  } else {
    tokens = std::max(tokens, fewest_tokens_without_odds);
  }
  body[refused.contains("max_tokens") ? "max_completion_tokens" : "max_tokens"] = tokens;
  for (const std::string& field : refused) body.erase(field);
  return body.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void Dialect::learn_from_refusal(const std::string& body) {
  const Dialect before = *this;
  const std::string said = folded(body);
  for (const char* field : spare_fields) {
    if (said.contains(field)) refused.insert(field);
  }
  if (said.contains("max_completion_tokens")) refused.insert("max_tokens");
  // Only thinking models want the newer name, or find that a limit leaves no room for a reply.
  if (said.contains("max_tokens")) thinks = true;
  if (*this == before) refused.insert(spare_fields.begin(), spare_fields.end());
}

std::optional<ChatReply> Dialect::read_reply(const std::string& body) {
  const Json json = Json::parse(body, nullptr, false);
  const Json& said = at(json, "/choices/0/message");
  if (!said.is_object()) return std::nullopt;
  ChatReply reply{.text = text_of(at(said, "/content")),
                  .is_cut_short = at(json, "/choices/0/finish_reason") == "length"};
  // Hidden thoughts can use up the limit, or meet the stop, and leave nothing.
  const bool has_thought = reply.text.contains("think>") || reply.text.empty();
  constexpr std::string_view thoughts_end = "</think>";
  const std::size_t end = reply.text.rfind(thoughts_end);
  if (end != std::string::npos) {
    reply.text.erase(0, end + thoughts_end.size());
  } else if (reply.text.contains("<think>")) {
    reply.text.clear();
  }
  reply.text = trimmed(reply.text);
  thinks = thinks || has_thought || !text_of(at(said, "/reasoning")).empty() ||
           !text_of(at(said, "/reasoning_content")).empty() ||
           at(json, "/usage/completion_tokens_details/reasoning_tokens") > 0;
  for (const Json& each : at(json, "/choices/0/logprobs/content/0/top_logprobs")) {
    const Json& odds = at(each, "/logprob");
    if (odds.is_number())
      reply.first_token.push_back({text_of(at(each, "/token")), std::exp(odds.get<double>())});
  }
  return reply;
}

std::optional<std::string> error_in(const std::string& body) {
  const Json json = Json::parse(body, nullptr, false);
  for (const char* path : {"/error/message", "/0/error/message", "/error", "/message"}) {
    if (at(json, path).is_string()) return one_line(text_of(at(json, path)).substr(0, 300));
  }
  return std::nullopt;
}

}  // namespace qi::ai
