#include "formats/api/messages.hpp"

#include <utility>

#include "formats/json/changes.hpp"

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
  return to_text(message, std::holds_alternative<Update>(message) ? 1000 : 0);
}

std::string UpdateWriter::write(int number, const room::View& view, board::Events events,
                                std::optional<room::AttemptId> ack) {
  ServerMessage message(std::in_place_type<Update>);
  auto& update = std::get<Update>(message);
  update.number = number;
  update.events = std::move(events);
  update.ack = ack;
  Outline now = outline_of(view, last_.size());
  if (last_.empty()) {
    update.view = view;
  } else {
    update.changes = changes_in(view, last_, now);
  }
  last_ = std::move(now);
  last_.shrink_to_fit();
  return write_message(message);
}

}  // namespace qi::formats
