#include "formats/api/messages.hpp"

#include "formats/json/json.hpp"

namespace qi::formats {

std::expected<ClientMessage, Refused> read_message(std::string_view text) {
  const Result<Json> json = parse_json(text);
  const Result<ClientMessage> message = json.and_then(decode<ClientMessage>);
  if (message) return *message;
  Refused refused{.cause = message.error().cause, .message = message.error().message};
  // The sender of a malformed attempt must hear which one, or it would send it for ever.
  if (json && json->contains("id")) {
    if (const auto id = decode<room::AttemptId>(json->at("id"))) refused.id = *id;
  }
  return std::unexpected(std::move(refused));
}

std::string write_message(const ServerMessage& message) {
  return to_text(message, std::holds_alternative<Update>(message) ? 4096 : 64);
}

}  // namespace qi::formats
