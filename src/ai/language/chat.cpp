#include "ai/language/chat.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <nlohmann/json.hpp>

#include "ai/models/web.hpp"
#include "core/text.hpp"

namespace qi::ai {
namespace {

// A model writes a schema's fields in the order given, so that order must be kept.
using Json = nlohmann::ordered_json;

// A server would take "<|end_of_text|>" in a teacher's material for the end of the turn.
Json message(const char* role, const std::string& text) {
  return {{"role", role}, {"content", boost::replace_all_copy(text, "<|", "< |")}};
}

std::string body_of(const ChatRequest& request, const std::string& model) {
  Json body{{"model", model},
            {"messages", Json::array({message("system", request.system)})},
            {"temperature", request.temperature},
            {"max_tokens", request.most_tokens},
            {"seed", request.seed}};
  for (std::size_t turn = 0; turn < request.turns.size(); ++turn) {
    body["messages"].push_back(message(turn % 2 == 0 ? "user" : "assistant", request.turns[turn]));
  }
  if (!request.schema.empty()) {
    body["response_format"] = {
        {"type", "json_schema"},
        {"json_schema", {{"name", "reply"}, {"schema", Json::parse(request.schema)}}}};
  }
  if (request.with_odds) {
    body["logprobs"] = true;
    body["top_logprobs"] = 10;
  }
  return body.dump(-1, ' ', false, Json::error_handler_t::replace);
}

ChatReply read_reply(const Json& json) {
  const Json& choice = json.at("choices").at(0);
  const Json& text = choice.at("message").at("content");
  ChatReply reply{.text = text.is_null() ? "" : text.get<std::string>()};
  const Json::json_pointer odds("/logprobs/content/0/top_logprobs");
  if (!choice.contains(odds)) return reply;
  for (const Json& each : choice.at(odds)) {
    reply.first_token.push_back({each.at("token"), std::exp(each.at("logprob").get<double>())});
  }
  return reply;
}

Result<ChatReply> ask(const Endpoint& endpoint, const ChatRequest& request) {
  const Result<WebReply> reply = fetch({.url = endpoint.url + "/chat/completions",
                                        .json = body_of(request, endpoint.model),
                                        .bearer = endpoint.key.value_or(""),
                                        .patience_seconds = 600});
  if (!reply) return pass_on(reply);
  try {
    const Json json = Json::parse(reply->body);
    if (reply->status == 200) return read_reply(json);
    const std::string said = json.at("error").at("message");
    return refuse(Cause::model_failed, verbatim(one_line(said.substr(0, 300))));
  } catch (const Json::exception&) {
    return refuse(Cause::model_failed, reply->status == 200
                                           ? say("the reply was not a chat completion")
                                           : say("HTTP status {}", reply->status));
  }
}

}  // namespace

Chat chat_with(Endpoint endpoint, std::function<Phrase(const Phrase&)> explain) {
  return
      [endpoint = std::move(endpoint), explain = std::move(explain)](const ChatRequest& request) {
        return ask(endpoint, request).transform_error([&](const Refusal& fault) {
          return Refusal{fault.cause, explain(fault.message)};
        });
      };
}

}  // namespace qi::ai
