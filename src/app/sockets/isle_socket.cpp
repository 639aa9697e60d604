#include "app/sockets/isle_socket.hpp"

#include <utility>

#include "app/common/secrets.hpp"
#include "app/school/roster.hpp"
#include "app/sockets/patient_listener.hpp"
#include "core/match.hpp"
#include "room/rules/common/wardrobe.hpp"
#include "store/store.hpp"

namespace qi::app {
namespace {

using VenuePtr = std::shared_ptr<Venue>;

class IsleSocket : public PatientListener {
 public:
  IsleSocket(School& school, Entrance& entrance, Venues& venues, const net::Request& request,
             std::shared_ptr<net::Socket> socket)
      : school_(school),
        entrance_(entrance),
        venues_(venues),
        address_(request.address),
        self_(std::make_shared<Islander>(std::move(socket))) {
    if (const auto account = entrance.access.teacher_of(request)) teacher_ = account->id;
  }

  void on_oversized_message() override { self_->shut(Cause::too_large); }

  void on_close() override {
    guess_.reset();
    if (venue_) venue_->leave(self_);
  }

 private:
  void hear(std::string_view text) override {
    if (self_->gone || Turnstile::is_waiting(guess_)) return;
    const Result<formats::IsleRequest> request = formats::read_request(text);
    if (!request) return turn_away(request.error());
    if (!venue_) return arrive(*request);
    match(
        *request, [this](formats::Knock) { on_knock(); },
        [this](const formats::Seek& seek) { venue_->seek(self_, seek); },
        [this](formats::Withdraw) { venue_->withdraw(self_); },
        [this](formats::Hold hold) { venue_->hold(self_, hold.held); },
        [this](formats::AllIn) { venue_->all_in(*self_); },
        [this](formats::Throw thrown) { venue_->duels().order(*self_, thrown.cast); },
        [this](const formats::ErrandPart& part) { on_part(part); },
        [this](const auto&) { self_->shut(Cause::malformed); });
  }

  // A room that is being loaded again only drops the socket, so that the page comes back.
  void turn_away(const Refusal& why) {
    why.cause == Cause::cannot_save ? self_->socket->close() : self_->shut(why.cause);
  }

  void arrive(const formats::IsleRequest& hello) {
    match(
        hello,
        [this](const formats::ToBreak& to) {
          school_.rooms.find(to.place, after_wait([this, to](const FoundRoom& live) {
                               enter(break_in(live, to));
                             }));
        },
        [this](const formats::ToHarbour& to) { guess_link(to); },
        [this](const auto&) { self_->shut(Cause::malformed); });
  }

  void enter(const Result<VenuePtr>& venue) {
    const Result<> allowed = venue.and_then([&](const VenuePtr& it) { return it->check(*self_); });
    if (!allowed) return turn_away(allowed.error());
    venue_ = *venue;
    venue_->enter(self_);
  }

  // Only those who are in the room get in, so the code is no use to a guesser.
  Result<VenuePtr> break_in(const FoundRoom& live, const formats::ToBreak& to) {
    const auto stranger = refuse(Cause::not_found, "There is no room with that code.");
    if (!live) return live.error().cause == Cause::cannot_save ? pass_on(live) : stranger;
    const store::StoredRoom& stored = (*live)->stored();
    if (to.stage) {
      if (teacher_ != stored.teacher && !matches(to.token, stored.stage_key)) return stranger;
    } else {
      self_->key = hash_of(to.token);
      const std::optional<room::SeatId> seat = stored.room.seat_held_by(self_->key);
      if (!seat) return stranger;
      self_->name = stored.room.seat(*seat).name;
      self_->look = stored.room.seat(*seat).look;
    }
    return venues_.of(*live);
  }

  // The answer to a link may go on to guess a card, whose ticket is then the one to keep.
  void guess(Turnstile& turnstile, const std::string& line, std::string_view code,
             std::function<bool()> answer) {
    Turnstile::Ticket ticket = turnstile.offer(
        line, {tidy_code(code), std::move(answer), [this] { self_->tell(formats::Echo{}); }});
    if (Turnstile::is_waiting(ticket)) guess_ = std::move(ticket);
  }

  void guess_link(const formats::ToHarbour& to) {
    guess(entrance_.link_codes, address_, to.place, [this, to] {
      const std::optional<store::Harbour> harbour =
          school_.store.harbours().with_key(tidy_code(to.place));
      if (!harbour) {
        self_->shut(Cause::not_found);
      } else if (harbour->class_id && to.card) {
        guess(entrance_.card_codes, line_for(address_, *harbour->class_id), *to.card,
              [this, to, found = *harbour] { return land(found, to); });
      } else {
        land(*harbour, to);
      }
      return harbour.has_value();
    });
  }

  // Returns whether the harbour knows them.
  bool land(const store::Harbour& harbour, const formats::ToHarbour& to) {
    if (harbour.class_id) return land_pupil(harbour, to);
    const Result<> known = know_guest(to);
    enter(known.transform([&]() -> VenuePtr { return venues_.of(harbour); }));
    return known.has_value();
  }

  Result<> know_guest(const formats::ToHarbour& to) {
    if (to.token.size() < shortest_token)
      return refuse(Cause::not_allowed, "The token is too short.");
    self_->key = hash_of(to.token);
    self_->look = to.look;
    return room::check(to.look, {});
  }

  bool land_pupil(const store::Harbour& harbour, const formats::ToHarbour& to) {
    Teacher& teacher = school_.teacher(harbour.teacher);
    const auto pupil = card_holder(teacher, harbour.class_id.value(), to.card.value_or(""));
    if (!pupil) {
      enter(refuse(Cause::bad_code, "There is no such pupil."));
      return false;
    }
    self_->key = std::to_string(index(pupil->id));
    self_->pupil = pupil->id;
    self_->name = pupil->name;
    pupil_history(teacher, *pupil, "",
                  after_wait([this, harbour](const Result<room::History>& history) {
                    if (history) self_->look = history->look;
                    enter(history.transform(
                        [&](const room::History&) -> VenuePtr { return venues_.of(harbour); }));
                  }));
    return true;
  }

  void on_knock() {
    const Result<> allowed = venue_->check(*self_);
    allowed ? self_->tell(formats::Echo{}) : turn_away(allowed.error());
  }

  // One errand at a time bounds the work that a client can ask of the other threads.
  void on_part(const formats::ErrandPart& part) {
    if (errand_.size() <= formats::largest_errand) errand_ += part.text;
    if (!part.last) return;
    const std::string text = std::exchange(errand_, {});
    const auto answer = [self = self_, id = part.id](Result<formats::ErrandDone> done) {
      if (!done) done = formats::ErrandDone{.refusal = done.error().cause};
      done->id = id;
      self->tell(*done);
    };
    if (text.size() > formats::largest_errand) return answer(refuse(Cause::too_large, {}));
    if (*busy_) return answer(refuse(Cause::too_many, {}));
    Result<formats::Errand> errand =
        venue_->check(*self_).and_then([&] { return formats::read_errand(text); });
    if (!errand) return answer(pass_on(errand));
    *busy_ = true;
    venue_->run(self_, std::move(*errand),
                [busy = busy_, answer](Result<formats::ErrandDone> done) {
                  *busy = false;
                  answer(std::move(done));
                });
  }

  School& school_;
  Entrance& entrance_;
  Venues& venues_;
  std::string address_;
  std::optional<formats::TeacherId> teacher_;
  IslanderPtr self_;
  VenuePtr venue_;
  Turnstile::Ticket guess_;
  std::string errand_;
  std::shared_ptr<bool> busy_ = std::make_shared<bool>();
};

}  // namespace

std::unique_ptr<net::Listener> listen_on_isles(School& school, Entrance& entrance, Venues& venues,
                                               const net::Request& request,
                                               std::shared_ptr<net::Socket> socket) {
  return std::make_unique<IsleSocket>(school, entrance, venues, request, std::move(socket));
}

}  // namespace qi::app
