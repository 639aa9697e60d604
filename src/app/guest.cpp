#include "app/guest.hpp"

#include <format>
#include <tuple>
#include <utility>

#include "app/backgrounds.hpp"
#include "app/practice.hpp"
#include "app/roster.hpp"
#include "app/secrets.hpp"
#include "core/match.hpp"

namespace qi::app {
namespace {

using formats::Refused;

constexpr std::string_view socket_root = "/ws/";
constexpr std::size_t shortest_token = 16;
constexpr std::size_t longest_token = 64;

class Guest : public net::Listener {
 public:
  Guest(Site& site, const net::Request& request, std::shared_ptr<net::Socket> socket)
      : site_(site),
        socket_(std::move(socket)),
        code_(request.path.starts_with(socket_root) ? request.path.substr(socket_root.size()) : ""),
        address_(request.address) {
    if (const auto account = site.access.teacher_of(request)) teacher_ = account->id;
  }

  void on_message(std::string_view text) override {
    const auto message = formats::read_message(text);
    if (!message) return send(message.error());
    match(
        *message, [this](const formats::Hello& hello) { on_hello(hello); },
        [this](const formats::Attempt& attempt) { on_attempt(attempt); },
        [this](formats::Ping) { send(formats::Pong{}); });
    if (room_ && !key_.empty()) attend_practice(site_, *room_);
  }

  void on_oversized_message() override {
    send(Refused{{},
                 Cause::too_large,
                 std::format("A message can be {} bytes at most.", net::largest_message)});
  }

  void on_close() override {
    if (room_) room_->leave(socket_);
  }

 private:
  void send(const formats::ServerMessage& message) {
    socket_->send(formats::write_message(message));
  }

  void turn_away(const Refusal& why) {
    send(Refused{{}, why.cause, why.message});
    socket_->close();
  }

  void on_hello(const formats::Hello& hello) {
    if (std::exchange(greeted_, true))
      return send(Refused{{}, Cause::malformed, "Say hello once."});
    const auto live = room_for(hello);
    if (!live) return turn_away(live.error());
    const store::StoredRoom& stored = (*live)->stored();
    const room::Setup& setup = stored.room.setup;
    formats::Welcome welcome{stored.code, setup.title, setup.settings, setup.class_id.has_value(),
                             site_.content.tuning.shop};
    if (site_.is_trusted()) welcome.trusted_url = site_.secure_url("");
    if (setup.solo) welcome.practice = std::string(practice_page) + setup.solo->key;

    if (hello.role == formats::Role::stage) {
      const bool is_teacher = teacher_ == stored.teacher;
      if (!is_teacher && !matches(hello.token, stored.stage_key)) {
        return turn_away({Cause::not_allowed, "Open the stage from the teacher's dashboard."});
      }
      welcome.stage = {setup.board, site_.addresses().front(),
                       site_.public_url("/join/" + stored.code), is_teacher,
                       backgrounds_of(site_, stored)};
    } else if (hello.token.size() < shortest_token || hello.token.size() > longest_token) {
      return turn_away({Cause::not_allowed, "A seat's token must be 16 to 64 characters."});
    } else {
      key_ = hash_of(hello.token);
    }
    room_ = *live;
    room_->enter(socket_, key_, welcome);
  }

  void on_attempt(const formats::Attempt& attempt) {
    if (key_.empty()) {
      return send(Refused{attempt.id, Cause::no_seat, "Only a pupil who has said hello can move."});
    }
    const auto* claim = std::get_if<room::Claim>(&attempt.move);
    if (claim == nullptr) {
      std::ignore =
          room_->attempt(socket_, attempt.id, room::PupilMove{key_, attempt.id, attempt.move});
      return;
    }
    if (const Result<> allowed = site_.code_guesses.allow(address_); !allowed) {
      return send(Refused{attempt.id, allowed.error().cause, allowed.error().message});
    }
    const store::StoredRoom& stored = room_->stored();
    const Result<> claimed = room_->attempt(
        socket_, attempt.id,
        claim_command(site_.teacher(stored.teacher), stored, key_, attempt.id, claim->code));
    if (!claimed && claimed.error().cause == Cause::bad_code)
      site_.code_guesses.count_wrong(address_);
  }

  // A seat's token or a teacher's cookie gets in, whatever others at that address have guessed.
  Result<std::shared_ptr<LiveRoom>> room_for(const formats::Hello& hello) {
    auto guessed = site_.guess_room(address_, code_);
    if (guessed || guessed.error().cause != Cause::too_many) return guessed;
    auto live = site_.rooms.find(code_);
    if (!live) return guessed;
    const store::StoredRoom& stored = (*live)->stored();
    const bool known = stored.teacher == teacher_ || matches(hello.token, stored.stage_key) ||
                       stored.room.seat_held_by(hash_of(hello.token));
    return known ? live : guessed;
  }

  Site& site_;
  std::shared_ptr<net::Socket> socket_;
  std::string code_;
  std::string address_;
  std::optional<formats::TeacherId> teacher_;
  bool greeted_ = false;
  std::shared_ptr<LiveRoom> room_;
  std::string key_;
};

}  // namespace

std::unique_ptr<net::Listener> greet(Site& site, const net::Request& request,
                                     std::shared_ptr<net::Socket> socket) {
  if (request.from_another_machine) site.last_socket = Site::Clock::now();
  return std::make_unique<Guest>(site, request, std::move(socket));
}

}  // namespace qi::app
