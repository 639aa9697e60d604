#include "app/live_room.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "room/audience.hpp"

namespace qi::app {
namespace {

// A playing room wakes at least this often, so that a longer gap shows that the computer slept.
constexpr Millis heartbeat{1000};

// A class's answers reach the stage in batches of this long.
constexpr Millis stage_delay{200};

}  // namespace

LiveRoom::LiveRoom(store::StoredRoom stored, const room::Tuning& tuning, store::Store& store,
                   net::Loop& loop)
    : stored_(std::move(stored)),
      tuning_(tuning),
      store_(store),
      alarm_(loop),
      stage_alarm_(loop),
      clock_zero_(Clock::now() - stored_.room.now),
      entries_stored_(stored_.room.entries) {}

bool LiveRoom::is_idle() const {
  return clients_.empty() && entries_stored_ == stored_.room.entries &&
         !room::due(stored_.room, tuning_);
}

Millis LiveRoom::now() const {
  if (stored_.room.paused) return stored_.room.now;
  return std::chrono::floor<Millis>(Clock::now() - clock_zero_);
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

Result<> LiveRoom::perform(const room::Command& command) {
  if (closed_) return refuse(Cause::cannot_save, "The room is being loaded again.");
  room::Room& room = stored_.room;
  if (room.paused) clock_zero_ = Clock::now() - room.now;
  const Result<room::Entry> entry = room::perform(room, tuning_, now(), command);
  if (!entry) return pass_on(entry);
  if (entry->events.empty()) return {};
  store_.append(stored_, *entry, [watched = weak_from_this()](const Result<>& result) {
    if (const auto self = watched.lock()) self->on_stored(result);
  });
  announce(*entry);
  return {};
}

void LiveRoom::catch_up() {
  notice_sleep();
  while (const std::optional<Millis> due = room::due(stored_.room, tuning_)) {
    if (*due > now()) return alarm_.set(std::min(*due - now(), heartbeat), [this] { catch_up(); });
    if (!perform(room::Tick{})) break;
  }
  alarm_.cancel();
}

// On some systems the steady clock stops during sleep, so the wall clock is watched as well.
void LiveRoom::notice_sleep() {
  const auto wall = std::chrono::system_clock::now();
  const auto steady = Clock::now();
  const auto wall_gap = wall - std::exchange(awake_at_by_wall_, wall);
  const auto gap = steady - std::exchange(awake_at_, steady);
  const Millis longest = tuning_.waits.asleep_ms;
  if ((gap < longest && wall_gap < longest) || !room::due(stored_.room, tuning_)) return;
  clock_zero_ += gap;
  std::ignore = perform(room::Wake{});
}

room::Viewer LiveRoom::viewer_for(const std::string& key) const {
  if (key.empty()) return room::Stage{};
  if (const auto seat = stored_.room.seat_held_by(key)) return *seat;
  return room::Visitor{};
}

void LiveRoom::announce(const room::Entry& entry) {
  const board::Events events = room::public_events(entry);
  const bool for_all = room::concerns_everyone(entry);
  for (Client& client : clients_) {
    if (client.key.empty()) continue;
    // An entry can give a seat to a visitor. One that takes a seat away concerns everyone.
    if (for_all || std::holds_alternative<room::Visitor>(client.viewer)) {
      client.viewer = viewer_for(client.key);
    }
    const auto* seat = std::get_if<room::SeatId>(&client.viewer);
    if (for_all || (seat != nullptr && room::concerns(stored_.room, entry, *seat))) {
      send_view(client, events);
    }
  }
  if (for_all) return update_stages(events);
  if (!std::exchange(stages_behind_, true)) {
    stage_alarm_.set(stage_delay, [this] { update_stages({}); });
  }
}

void LiveRoom::update_stages(const board::Events& events) {
  stages_behind_ = false;
  stage_alarm_.cancel();
  for (const Client& client : clients_) {
    if (client.key.empty()) send_view(client, events);
  }
}

void LiveRoom::send_view(const Client& client, const board::Events& events) {
  const room::Room& room = stored_.room;
  tell(client.socket,
       formats::Update{room.entries, room::view(room, tuning_, now(), client.viewer), events});
}

void LiveRoom::tell(const SocketPtr& socket, const formats::ServerMessage& message) {
  when_stored([socket, text = formats::write_message(message)](const Result<>& stored) mutable {
    if (stored) socket->send(std::move(text));
  });
}

void LiveRoom::when_stored(store::Done then) {
  if (closed_) return then(refuse(Cause::cannot_save, "The room is being loaded again."));
  if (entries_stored_ == stored_.room.entries && waiting_.empty()) return then({});
  waiting_.push_back({stored_.room.entries, std::move(then)});
}

void LiveRoom::on_stored(const Result<>& result) {
  if (!result) return close(result.error());
  ++entries_stored_;
  while (!waiting_.empty() && waiting_.front().entries <= entries_stored_) {
    const store::Done then = std::move(waiting_.front().then);
    waiting_.pop_front();
    then({});
  }
}

void LiveRoom::enter(const SocketPtr& socket, std::string key, const formats::Welcome& welcome) {
  if (const auto seat = stored_.room.seat_held_by(key)) command(room::Presence{*seat, true});
  const room::Viewer viewer = viewer_for(key);
  Client client{socket, std::move(key), viewer};
  tell(socket, welcome);
  send_view(client, {});
  clients_.push_back(std::move(client));
}

void LiveRoom::leave(const SocketPtr& socket) {
  const auto found = std::ranges::find(clients_, socket, &Client::socket);
  if (found == clients_.end()) return;
  const std::string key = std::move(found->key);
  clients_.erase(found);
  const std::optional<room::SeatId> seat = stored_.room.seat_held_by(key);
  if (seat && !std::ranges::contains(clients_, key, &Client::key)) {
    command(room::Presence{*seat, false});
  }
}

void LiveRoom::close(const Refusal& why) {
  closed_ = true;
  alarm_.cancel();
  for (const Client& client : std::exchange(clients_, {})) {
    client.socket->send(formats::write_message(formats::Refused{{}, why.cause, why.message}));
    client.socket->close();
  }
  for (const Waiting& waiting : std::exchange(waiting_, {})) waiting.then(std::unexpected(why));
}

}  // namespace qi::app
