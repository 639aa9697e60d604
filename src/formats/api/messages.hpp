#pragma once

#include <boost/describe/enum.hpp>
#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "board/event.hpp"
#include "core/refusal.hpp"
#include "formats/json/outline.hpp"
#include "formats/json/shapes.hpp"
#include "formats/pictures/picture.hpp"
#include "room/state/move.hpp"
#include "room/state/settings.hpp"
#include "room/views/view.hpp"

// The messages of a room's WebSocket. web/src/api/protocol.ts is generated from these types.
namespace qi::formats {

BOOST_DEFINE_ENUM_CLASS(Role, pupil, stage)

struct Hello {
  Role role = Role::pupil;
  std::string token;
  std::optional<std::string> device;  // The same from every tab of one browser, for one room.
};
struct Attempt {
  room::AttemptId id{};
  room::Move move;
};
struct Ping {};

using ClientMessage = std::variant<Hello, Attempt, Ping>;

// What a stage needs and a controller does not.
struct StageInfo {
  board::Board board;
  std::string address;
  std::string join_url;
  bool can_control = false;
  Backgrounds backgrounds;
};

struct Welcome {
  std::string code;
  std::string title;
  room::Settings settings;
  bool has_class = false;
  std::vector<room::Price> shop;
  std::optional<std::string> trusted_url;  // Where HTTPS is, if it brings no warning.
  std::optional<StageInfo> stage;
  std::optional<std::string> practice;  // The address of the link, in a practice game.
};
// The first has the viewer's whole `view`, and each later one has its `changes`.
struct Update {
  int number = 0;
  std::optional<room::View> view;
  board::Events events;
  std::optional<room::AttemptId> ack;  // The viewer's own move, which it shows and which is stored.
  std::optional<AnyJson> changes;
};
struct Ack {
  room::AttemptId id{};
};
struct Refused {
  std::optional<room::AttemptId> id;
  Cause cause = Cause::malformed;
  Phrase message;
};
struct Pong {};
// The teacher has opened this lesson again, for the next class.
struct NextRoom {
  std::string code;
};

using ServerMessage = std::variant<Welcome, Update, Ack, Refused, Pong, NextRoom>;

std::expected<ClientMessage, Refused> read_message(std::string_view text);
std::string write_message(const ServerMessage& message);

// Writes one socket's updates, which must all be sent, and in order.
class UpdateWriter {
 public:
  std::string write(int number, const room::View& view, board::Events events = {},
                    std::optional<room::AttemptId> ack = {});

 private:
  Outline last_;
};

}  // namespace qi::formats
