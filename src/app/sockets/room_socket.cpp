#include "app/sockets/room_socket.hpp"

#include <format>
#include <tuple>
#include <utility>

#include "app/common/secrets.hpp"
#include "app/school/backgrounds.hpp"
#include "app/school/practice_links.hpp"
#include "app/school/roster.hpp"
#include "app/sockets/patient_listener.hpp"
#include "core/match.hpp"

namespace qi::app {
namespace {

using formats::Refused;

constexpr std::string_view socket_root = "/ws/";

class RoomSocket : public PatientListener {
 public:
  RoomSocket(School& school, Entrance& entrance, const net::Request& request,
             std::shared_ptr<net::Socket> socket)
      : school_(school),
        entrance_(entrance),
        socket_(std::move(socket)),
        code_(request.path.starts_with(socket_root) ? request.path.substr(socket_root.size()) : ""),
        address_(request.address) {
    if (const auto account = entrance.access.teacher_of(request)) teacher_ = account->id;
  }

  void on_oversized_message() override {
    send(Refused{
        {}, Cause::too_large, say("A message can be {} bytes at most.", net::largest_message)});
  }

  void on_close() override {
    guess_.reset();
    if (room_) room_->leave(socket_);
  }

 private:
  void hear(std::string_view text) override {
    const auto message = formats::read_message(text);
    if (!message) return send(message.error());
    match(
        *message, [this](const formats::Hello& hello) { on_hello(hello); },
        [this](const formats::Attempt& attempt) { on_attempt(attempt); },
        [this](formats::Ping) { on_ping(); });
    attend();
  }

  void send(const formats::ServerMessage& message) {
    socket_->send(formats::write_message(message));
  }

  void attend() {
    if (room_ && !key_.empty()) attend_practice(school_, *room_);
  }

  void guess(Turnstile& turnstile, const std::string& line, std::string_view code,
             std::function<bool()> answer) {
    Turnstile::Ticket ticket = turnstile.offer(
        line, {tidy_code(code), std::move(answer), [this] { send(formats::Pong{}); }});
    // The answer may have gone on to guess a card, whose ticket is then the one to keep.
    if (Turnstile::is_waiting(ticket)) guess_ = std::move(ticket);
  }

  void turn_away(const Refusal& why) {
    send(Refused{{}, why.cause, why.message});
    socket_->close();
  }

  void on_ping() {
    send(formats::Pong{});
    if (room_) room_->pinged(socket_);
  }

  void on_hello(const formats::Hello& hello) {
    if (std::exchange(greeted_, true))
      return send(Refused{{}, Cause::malformed, say("Say hello once.")});
    school_.rooms.find(code_, after_wait([this, hello](const FoundRoom& live) {
                         if (live && is_known(hello, (*live)->stored())) return enter(hello, live);
                         guess(entrance_.room_codes, address_, code_, [this, hello, live] {
                           // It may have left memory while the guess waited.
                           const auto then = after_wait(
                               [this, hello](const FoundRoom& found) { enter(hello, found); });
                           live ? school_.rooms.find(code_, then) : then(live);
                           return live.has_value();
                         });
                       }));
  }

  void enter(const formats::Hello& hello, const FoundRoom& live) {
    if (!live) return turn_away(live.error());
    const store::StoredRoom& stored = (*live)->stored();
    const room::Setup& setup = stored.room.setup;
    formats::Welcome welcome{stored.code, setup.title, setup.settings, setup.class_id.has_value(),
                             school_.content.tuning.shop};
    if (school_.address.is_trusted()) welcome.trusted_url = school_.address.secure_url("");
    if (setup.solo) welcome.practice = std::string(practice_page) + setup.solo->key;

    if (hello.role == formats::Role::stage) {
      const bool is_teacher = teacher_ == stored.teacher;
      if (!is_teacher && !matches(hello.token, stored.stage_key)) {
        return turn_away({Cause::not_allowed, say("Open the stage from the teacher's dashboard.")});
      }
      welcome.stage = {setup.board, school_.address.all().front(),
                       school_.address.public_url("/join/" + stored.code), is_teacher,
                       backgrounds_of(school_, stored)};
    } else if (hello.token.size() < shortest_token || hello.token.size() > longest_token) {
      return turn_away({Cause::not_allowed, say("A seat's token must be 16 to 64 characters.")});
    } else {
      key_ = hash_of(hello.token);
    }
    room_ = *live;
    room_->enter(socket_, key_, welcome,
                 {hello.device.value_or("").substr(0, longest_token), address_});
    attend();
  }

  void on_attempt(const formats::Attempt& attempt) {
    if (key_.empty()) {
      return send(
          Refused{attempt.id, Cause::no_seat, say("Only a pupil who has said hello can move.")});
    }
    const auto* claim = std::get_if<room::Claim>(&attempt.move);
    if (claim == nullptr) {
      std::ignore =
          room_->attempt(socket_, attempt.id, room::PupilMove{key_, attempt.id, attempt.move});
      return;
    }
    if (Turnstile::is_waiting(guess_)) {
      return send(
          Refused{attempt.id, Cause::too_many, say("Your last code is still being checked.")});
    }
    const auto& class_id = room_->stored().room.setup.class_id;
    const std::string line = class_id ? line_for(address_, *class_id)
                                      : std::format("{} {}", address_, room_->stored().code);
    guess(entrance_.card_codes, line, claim->code,
          [this, id = attempt.id, code = claim->code] { return take_code(id, code); });
  }

  // It is a class card's, or else a handover's. Returns whether it was either.
  bool take_code(room::AttemptId id, const std::string& typed) {
    const store::StoredRoom& stored = room_->stored();
    Teacher& teacher = school_.teacher(stored.teacher);
    const std::optional<store::Pupil> pupil = stored.room.setup.class_id.and_then(
        [&](room::ClassId listed) { return card_holder(teacher, listed, typed); });
    if (!pupil) {
      const Result<> claimed = room_->attempt(
          socket_, id, room::PupilMove{key_, id, room::Claim{hash_of(tidy_code(typed))}});
      return claimed || claimed.error().cause != Cause::bad_code;
    }
    pupil_history(
        teacher, *pupil, stored.code, after_wait([this, id, pupil](Result<room::History> history) {
          if (!history) return send(Refused{id, history.error().cause, history.error().message});
          std::ignore = room_->attempt(
              socket_, id,
              room::Enrol{key_, id, pupil->id, pupil->name, pupil->support, std::move(*history)});
        }));
    return true;
  }

  // A seat's token, the stage's key or a teacher's cookie is no guess, and waits for nobody.
  [[nodiscard]] bool is_known(const formats::Hello& hello, const store::StoredRoom& stored) const {
    return stored.teacher == teacher_ || matches(hello.token, stored.stage_key) ||
           stored.room.seat_held_by(hash_of(hello.token));
  }

  School& school_;
  Entrance& entrance_;
  std::shared_ptr<net::Socket> socket_;
  std::string code_;
  std::string address_;
  std::optional<formats::TeacherId> teacher_;
  bool greeted_ = false;
  std::shared_ptr<LiveRoom> room_;
  std::string key_;
  Turnstile::Ticket guess_;
};

}  // namespace

std::unique_ptr<net::Listener> listen_in_room(School& school, Entrance& entrance,
                                              const net::Request& request,
                                              std::shared_ptr<net::Socket> socket) {
  if (request.from_another_machine) school.address.note_socket();
  return std::make_unique<RoomSocket>(school, entrance, request, std::move(socket));
}

}  // namespace qi::app
