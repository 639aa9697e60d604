#pragma once

#include <list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "net/server.hpp"

namespace qi::app {

// A listener that can wait for the store. What it is sent meanwhile is heard afterwards, in order.
class PatientListener : public net::Listener {
 public:
  void on_message(std::string_view text) final {
    waits_ > 0 ? void(held_.emplace_back(text)) : hear(text);
  }

 protected:
  virtual void hear(std::string_view text) = 0;

  // Holds messages back until what it returns has been called. That does nothing once the socket
  // has gone.
  template <class Then>
  auto after_wait(Then then) {
    ++waits_;
    return [this, watched = std::weak_ptr(presence_), then = std::move(then)](auto&& outcome) {
      if (watched.expired()) return;
      --waits_;
      then(std::forward<decltype(outcome)>(outcome));
      while (waits_ == 0 && !held_.empty()) {
        const std::string text = std::move(held_.front());
        held_.pop_front();
        hear(text);
      }
    };
  }

 private:
  int waits_ = 0;
  std::list<std::string> held_;  // The socket's own pace bounds it.
  std::shared_ptr<void> presence_ = std::make_shared<bool>();
};

}  // namespace qi::app
