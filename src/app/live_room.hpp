#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "formats/messages.hpp"
#include "net/server.hpp"
#include "room/command.hpp"
#include "room/projection.hpp"
#include "store/store.hpp"

namespace qi::app {

// A room with a real clock, storage and sockets. Its one rule is store, then tell: whatever is to
// be said waits until the entries before it are on disk.
//
// If an entry cannot be stored, the room in memory is ahead of the truth. It closes, and its
// clients reconnect to one that is loaded afresh.
class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
 public:
  using SocketPtr = std::shared_ptr<net::Socket>;

  LiveRoom(store::StoredRoom stored, const room::Tuning& tuning, store::Store& store,
           net::Loop& loop);

  [[nodiscard]] const store::StoredRoom& stored() const { return stored_; }
  [[nodiscard]] bool is_closed() const { return closed_; }
  [[nodiscard]] bool was_stored() const { return entries_stored_ > 0; }
  // Whether it could be dropped from memory, and loaded again later, without anyone noticing.
  [[nodiscard]] bool is_idle() const;

  // Calls `done` with the refusal, or once the command's entry is stored.
  void command(const room::Command& command, store::Done done = {});

  // Calls `then` once everything so far is stored, or is known to have failed.
  void when_stored(store::Done then);

  // `key` holds a pupil's seat, or will once they join. A stage has none.
  void enter(const SocketPtr& socket, std::string key, const formats::Welcome& welcome);
  void leave(const SocketPtr& socket);

  // Sends a message in its turn.
  void tell(const SocketPtr& socket, const formats::ServerMessage& message);

  void close(const Refusal& why);

 private:
  using Clock = std::chrono::steady_clock;

  struct Client {
    SocketPtr socket;
    std::string key;
    room::Viewer viewer;
  };
  struct Waiting {
    int entries = 0;
    store::Done then;
  };

  [[nodiscard]] Millis now() const;
  Result<> perform(const room::Command& command);
  void catch_up();
  void notice_sleep();
  void update_stages(const board::Events& events);
  [[nodiscard]] room::Viewer viewer_for(const std::string& key) const;
  void announce(const room::Entry& entry);
  void send_view(const Client& client, const board::Events& events);
  void on_stored(const Result<>& result);

  store::StoredRoom stored_;
  const room::Tuning& tuning_;
  store::Store& store_;
  net::Alarm alarm_;
  net::Alarm stage_alarm_;
  bool stages_behind_ = false;
  Clock::time_point awake_at_ = Clock::now();
  std::chrono::system_clock::time_point awake_at_by_wall_ = std::chrono::system_clock::now();
  Clock::time_point clock_zero_;  // When the room's clock would have read 0, had it never paused.
  std::vector<Client> clients_;
  int entries_stored_ = 0;
  std::deque<Waiting> waiting_;
  bool closed_ = false;
};

}  // namespace qi::app
