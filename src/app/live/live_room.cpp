#include "app/live/live_room.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "room/rules/together/sprinting.hpp"
#include "room/views/audience.hpp"

namespace qi::app {
namespace {

// A playing room wakes at least this often, so that a longer gap shows that the computer slept.
constexpr Millis heartbeat{1000};

// What can wait reaches each viewer in batches of this long.
constexpr Millis batch{200};

constexpr Millis late_ping{1500};
constexpr Millis between_probes{2000};

std::unexpected<Refusal> reloading() {
  return refuse(Cause::cannot_save, "The room is being loaded again.");
}

// A pupil can make these moves over and over, and must not flood the others' Wi-Fi with views.
bool is_repeatable(const room::Command& command) {
  const auto* pupil = std::get_if<room::PupilMove>(&command);
  return pupil != nullptr && (std::holds_alternative<room::Join>(pupil->move) ||
                              std::holds_alternative<room::Leave>(pupil->move) ||
                              std::holds_alternative<room::Dress>(pupil->move));
}

bool opens_sprint(const room::Entry& entry) {
  return std::ranges::any_of(entry.events, [](const room::Event& event) {
    return std::holds_alternative<room::SprintOpened>(event);
  });
}

}  // namespace

LiveRoom::LiveRoom(store::StoredRoom stored, Surroundings surroundings)
    : stored_(std::move(stored)),
      around_(surroundings),
      alarm_(around_.time),
      batch_alarm_(around_.time),
      awake_at_(around_.time.now()),
      awake_at_by_wall_(around_.time.wall()),
      clock_zero_(awake_at_ - stored_.room.now),
      entries_stored_(stored_.room.entries) {
  // The clock stood still while it was out of memory, but the time for late answers has gone.
  if (stored_.room.ended) clock_zero_ -= around_.tuning.waits.queue_ms;
}

bool LiveRoom::is_idle() const {
  const room::Room& room = stored_.room;
  return clients_.empty() && entries_stored_ == room.entries && !room::due(room, around_.tuning) &&
         !(room.ended && room::takes_cards(room, now(), around_.tuning));
}

Millis LiveRoom::now() const {
  return stored_.room.paused ? stored_.room.now : around_.time.now() - clock_zero_;
}

void LiveRoom::command(const room::Command& command, store::Done done) {
  // Whatever was due comes first, so that a late timer never lets a late answer in.
  catch_up();
  Result<> result = perform(command);
  if (done) {
    when_stored([done = std::move(done), result = std::move(result)](const Result<>& stored) {
      done(stored ? result : stored);
    });
  }
  catch_up();
}

Result<> LiveRoom::attempt(const SocketPtr& socket, room::AttemptId id,
                           const room::Command& command) {
  if (state_ != State::open) return reloading();
  if (const auto client = std::ranges::find(clients_, socket, &Client::socket);
      client != clients_.end()) {
    hear_from(*client);
  }
  catch_up();
  Mover mover{socket.get(), id};
  const Result<> result = perform(command, &mover);
  if (!result) {
    tell(socket, formats::Refused{id, result.error().cause, result.error().message});
  } else if (mover.unacknowledged) {
    tell(socket, formats::Ack{id});
  }
  catch_up();
  return result;
}

Result<> LiveRoom::perform(const room::Command& command, Mover* mover) {
  if (state_ == State::stalled)
    return std::unexpected(store::not_saved(say("the game is waiting for the disk")));
  if (state_ != State::open) return reloading();
  room::Room& room = stored_.room;
  if (room.paused) clock_zero_ = around_.time.now() - room.now;
  const Result<room::Entry> entry = room::perform(room, around_.tuning, now(), command);
  if (!entry) return pass_on(entry);
  if (entry->events.empty()) return {};
  around_.journal.append(stored_, *entry, [watched = weak_from_this()](const Result<>& result) {
    if (const auto self = watched.lock()) self->on_stored(result);
  });
  announce(*entry, is_repeatable(command), mover);
  if (watcher_) watcher_();
  if (opens_sprint(*entry)) notice_shared_devices();
  return {};
}

void LiveRoom::catch_up() {
  if (state_ != State::open) return;
  notice_sleep();
  while (const std::optional<Millis> due = room::due(stored_.room, around_.tuning)) {
    const Millis left = *due - now();
    if (left > Millis{0})
      return alarm_.set_within(std::min(left, heartbeat), [this] { catch_up(); });
    if (!notice_silence() && !perform(room::Tick{})) break;
  }
  alarm_.cancel();
}

// On some systems the steady clock stops during sleep, so the wall clock is watched as well.
void LiveRoom::notice_sleep() {
  const Millis wall = around_.time.wall();
  const Millis steady = around_.time.now();
  const Millis wall_gap = wall - std::exchange(awake_at_by_wall_, wall);
  const Millis gap = steady - std::exchange(awake_at_, steady);
  const Millis longest = around_.tuning.waits.asleep_ms;
  if ((gap < longest && wall_gap < longest) || !room::due(stored_.room, around_.tuning)) return;
  clock_zero_ += gap;
  std::ignore = perform(room::Wake{});
}

// A stalled socket takes many seconds to time out. Before a question closes, a pupil whose pings
// have stopped counts as away, so that an answer stuck on their device is waited for.
bool LiveRoom::notice_silence() {
  const auto* quiz = std::get_if<room::Quiz>(&stored_.room.activity);
  if (quiz == nullptr || quiz->reveal) return false;
  const auto is_overdue = [&](const Client& client) {
    return client.pinged_at && client.ping_gap > Millis{0} &&
           around_.time.now() - *client.pinged_at > client.ping_gap + late_ping;
  };
  for (Client& client : clients_) {
    const auto* seat = std::get_if<room::SeatId>(&client.viewer);
    if (seat == nullptr || client.silent || !is_overdue(client)) continue;
    client.silent = true;
    const auto is_heard = [&](const Client& other) {
      return other.key == client.key && !other.silent;
    };
    if (std::ranges::none_of(clients_, is_heard))
      return perform(room::Presence{*seat, false}).has_value();
  }
  return false;
}

void LiveRoom::hear_from(Client& client) {
  const auto* seat = std::get_if<room::SeatId>(&client.viewer);
  if (!std::exchange(client.silent, false) || seat == nullptr) return;
  client.pinged_at.reset();
  command(room::Presence{*seat, true});
}

void LiveRoom::pinged(const SocketPtr& socket) {
  const auto client = std::ranges::find(clients_, socket, &Client::socket);
  if (client == clients_.end()) return;
  const Millis now = around_.time.now();
  if (client->pinged_at && !client->silent) client->ping_gap = now - *client->pinged_at;
  client->pinged_at = now;
  hear_from(*client);
}

void LiveRoom::notice_shared_devices() {
  for (const Client& client : clients_) {
    if (const auto* seat = std::get_if<room::SeatId>(&client.viewer))
      devices_[*seat] = client.device;
  }
  std::erase_if(devices_, [this](const auto& each) {
    return stored_.room.seat(each.first).standing != room::Standing::seated;
  });
  std::ignore = perform(room::ShareDevices{sharing_devices(devices_)});
}

room::Viewer LiveRoom::viewer_for(const std::string& key) const {
  if (key.empty()) return room::Stage{};
  if (const auto seat = stored_.room.seat_held_by(key)) return *seat;
  return room::Visitor{};
}

void LiveRoom::announce(const room::Entry& entry, bool can_wait, Mover* mover) {
  const board::Events events = room::public_events(entry);
  const bool for_all = room::concerns_everyone(entry);
  for (Client& client : clients_) {
    // An entry can give a seat to a visitor. One that takes a seat away concerns everyone.
    if (for_all || std::holds_alternative<room::Visitor>(client.viewer)) {
      client.viewer = viewer_for(client.key);
    }
    const auto* seat = std::get_if<room::SeatId>(&client.viewer);
    const bool concerned =
        for_all || (seat != nullptr && room::concerns(stored_.room, entry, *seat));
    if (concerned && mover != nullptr && mover->socket == client.socket.get()) {
      send_view(client, events, std::exchange(mover->unacknowledged, std::nullopt));
    } else if (concerned && !can_wait) {
      send_view(client, events);
    } else if (concerned || client.key.empty()) {
      client.behind = true;
      batch_alarm_.set_within(batch, [this] { send_batch(); });
    }
  }
}

// The projector and the teacher's console share one view.
void LiveRoom::send_batch() {
  std::optional<room::View> stage;
  for (Client& client : clients_) {
    if (!client.behind) continue;
    if (!std::holds_alternative<room::Stage>(client.viewer)) {
      send_view(client, {});
      continue;
    }
    if (!stage) stage = room::view(stored_.room, around_.tuning, now(), client.viewer);
    client.behind = false;
    send_in_turn(client.socket, client.updates.write(stored_.room.entries, *stage));
  }
}

void LiveRoom::send_view(Client& client, const board::Events& events,
                         std::optional<room::AttemptId> ack) {
  const room::Room& room = stored_.room;
  client.behind = false;
  send_in_turn(
      client.socket,
      client.updates.write(room.entries, room::view(room, around_.tuning, now(), client.viewer),
                           events, ack));
}

void LiveRoom::tell(const SocketPtr& socket, const formats::ServerMessage& message) {
  send_in_turn(socket, formats::write_message(message));
}

void LiveRoom::send_in_turn(const SocketPtr& socket, std::string text) {
  when_stored([socket, text = std::move(text)](const Result<>& stored) mutable {
    if (stored) socket->send(std::move(text));
  });
}

void LiveRoom::when_stored(store::Done then) {
  if (state_ != State::open && state_ != State::stalled) return then(reloading());
  if (entries_stored_ == stored_.room.entries && waiting_.empty()) return then({});
  waiting_.push_back({stored_.room.entries, std::move(then)});
}

void LiveRoom::on_stored(const Result<>& result) {
  if (state_ != State::open) return;
  if (!result) return close(result.error(), State::failed);
  ++entries_stored_;
  while (!waiting_.empty() && waiting_.front().entries <= entries_stored_) {
    const store::Done then = std::move(waiting_.front().then);
    waiting_.pop_front();
    then({});
  }
}

// The oldest goes, so that nobody can keep a pupil out by holding sockets open.
void LiveRoom::make_way_for(const Client& newcomer) {
  const bool seated = std::holds_alternative<room::SeatId>(newcomer.viewer);
  const auto is_alike = [&](const Client& client) {
    return seated ? client.key == newcomer.key : client.viewer.index() == newcomer.viewer.index();
  };
  const int most = seated ? around_.limits.sockets_per_seat : around_.limits.sockets_without_seat;
  if (std::ranges::count_if(clients_, is_alike) < most) return;
  const auto oldest = std::ranges::find_if(clients_, is_alike);
  oldest->socket->close();
  clients_.erase(oldest);
}

void LiveRoom::enter(const SocketPtr& socket, std::string key, const formats::Welcome& welcome,
                     Device device) {
  if (const auto seat = stored_.room.seat_held_by(key)) command(room::Presence{*seat, true});
  const room::Viewer viewer = viewer_for(key);
  Client client{socket, std::move(key), viewer, std::move(device)};
  make_way_for(client);
  tell(socket, welcome);
  send_view(client, {});
  clients_.push_back(std::move(client));
}

void LiveRoom::leave(const SocketPtr& socket) {
  const auto found = std::ranges::find(clients_, socket, &Client::socket);
  if (found == clients_.end()) return;
  const std::string key = std::move(found->key);
  const std::optional<room::SeatId> seat = stored_.room.seat_held_by(key);
  if (seat) devices_[*seat] = std::move(found->device);
  clients_.erase(found);
  if (seat && !std::ranges::contains(clients_, key, &Client::key)) {
    command(room::Presence{*seat, false});
  }
}

void LiveRoom::send_stages_to(const std::string& code) {
  for (const Client& client : clients_) {
    if (std::holds_alternative<room::Stage>(client.viewer))
      tell(client.socket, formats::NextRoom{code});
  }
}

void LiveRoom::stall() {
  state_ = State::stalled;
  // This copy of the room is only ever looked at, so it can be changed without an event.
  stored_.room.introduction.reset();
  if (!stored_.room.game.ending) stored_.room.paused = room::PauseCause::disk_full;
  around_.journal.probe([watched = weak_from_this()](const Result<>& has_room) {
    const auto self = watched.lock();
    if (!self || self->state_ != State::stalled) return;
    if (has_room) return self->close(reloading().error(), State::recovered);
    self->alarm_.set(between_probes, [room = self.get()] { room->stall(); });
  });
}

void LiveRoom::close(const Refusal& why, State state) {
  state_ = state;
  alarm_.cancel();
  for (const Client& client : std::exchange(clients_, {})) {
    client.socket->send(formats::write_message(formats::Refused{{}, why.cause, why.message}));
    client.socket->close();
  }
  for (const Waiting& waiting : std::exchange(waiting_, {})) waiting.then(std::unexpected(why));
}

}  // namespace qi::app
