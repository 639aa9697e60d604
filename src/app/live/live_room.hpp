#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "app/live/devices.hpp"
#include "formats/api/messages.hpp"
#include "net/server.hpp"
#include "room/rules/perform.hpp"
#include "room/views/projection.hpp"
#include "store/journal.hpp"

namespace qi::app {

// What every live room works with.
struct Surroundings {
  const room::Tuning& tuning;
  const net::Limits& limits;
  store::Journal& journal;
  net::Timekeeper& time;
};

// A room with a real clock, storage and sockets. Its one rule is store, then tell: whatever is to
// be said waits until the entries before it are on disk.
//
// If an entry cannot be stored, the room in memory is ahead of the truth. It closes, and its
// clients reconnect to one that is loaded afresh and stalled: that shows the game as paused, takes
// no command, and closes in its turn once the disk has room again.
class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
 public:
  using SocketPtr = std::shared_ptr<net::Socket>;

  enum class State { open, failed, stalled, recovered, closed };

  LiveRoom(store::StoredRoom stored, Surroundings surroundings);

  [[nodiscard]] const store::StoredRoom& stored() const { return stored_; }
  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool was_stored() const { return entries_stored_ > 0; }
  [[nodiscard]] std::size_t sockets() const { return clients_.size(); }
  // On the room's clock, which stands still while it is paused.
  [[nodiscard]] Millis now() const;
  // Whether it could be dropped from memory, and loaded again later, without anyone noticing.
  [[nodiscard]] bool is_idle() const;

  // Calls `done` with the refusal, or once the command's entry is stored.
  void command(const room::Command& command, store::Done done = {});

  // A pupil's move, which is answered on their socket unless it cannot be stored. Then their
  // controller sends it again. The result is for the caller alone, since it is not yet on disk.
  Result<> attempt(const SocketPtr& socket, room::AttemptId id, const room::Command& command);

  // `watcher` is called after each entry, and must not command the room from there.
  void on_change(std::function<void()> watcher) { watcher_ = std::move(watcher); }

  // Calls `then` once everything so far is stored, or is known to have failed.
  void when_stored(store::Done then);

  // `key` holds a pupil's seat, or will once they join. A stage has none.
  void enter(const SocketPtr& socket, std::string key, const formats::Welcome& welcome,
             Device device = {});
  void pinged(const SocketPtr& socket);
  void leave(const SocketPtr& socket);

  // Sends a message in its turn.
  void tell(const SocketPtr& socket, const formats::ServerMessage& message);

  void send_stages_to(const std::string& code);

  void stall();
  void close(const Refusal& why, State state = State::closed);

 private:
  struct Client {
    SocketPtr socket;
    std::string key;
    room::Viewer viewer;
    Device device;
    formats::UpdateWriter updates;
    bool behind = false;
    std::optional<Millis> pinged_at;
    Millis ping_gap{};
    bool silent = false;  // It was counted as away, with its socket still open.
  };
  struct Waiting {
    int entries = 0;
    store::Done then;
  };
  // The move being made. Its acknowledgement rides on the view that shows it, if there is one.
  struct Mover {
    const net::Socket* socket = nullptr;
    std::optional<room::AttemptId> unacknowledged;
  };

  Result<> perform(const room::Command& command, Mover* mover = nullptr);
  void catch_up();
  void notice_sleep();
  bool notice_silence();
  void notice_shared_devices();
  void hear_from(Client& client);
  [[nodiscard]] room::Viewer viewer_for(const std::string& key) const;
  void announce(const room::Entry& entry, bool can_wait, Mover* mover);
  void send_batch();
  void send_view(Client& client, const board::Events& events,
                 std::optional<room::AttemptId> ack = {});
  void send_in_turn(const SocketPtr& socket, std::string text);
  void make_way_for(const Client& newcomer);
  void on_stored(const Result<>& result);

  store::StoredRoom stored_;
  Surroundings around_;
  net::Alarm alarm_;
  net::Alarm batch_alarm_;
  Millis awake_at_;
  Millis awake_at_by_wall_;
  Millis clock_zero_;  // When the room's clock would have read 0, had it never paused.
  std::vector<Client> clients_;
  std::map<room::SeatId, Device> devices_;
  int entries_stored_ = 0;
  std::deque<Waiting> waiting_;
  std::function<void()> watcher_;
  State state_ = State::open;
};

}  // namespace qi::app
