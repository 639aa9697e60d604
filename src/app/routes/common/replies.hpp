#pragma once

#include <concepts>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>

#include "app/common/responses.hpp"
#include "app/routes/common/call.hpp"

// What a route's function can give. A type that is not here is sent as JSON.
namespace qi::app {

template <const std::string_view& declared>
struct File {
  std::string bytes;
  std::string media_type{declared};  // Given only where the declared one has a star.
  std::filesystem::path path;        // Sent in place of the bytes, a piece at a time.
};

// A file that never changes, of which a request may ask for a part. `range` is its header.
template <const std::string_view& declared>
struct Seekable {
  std::string bytes;
  std::string range;
};

// A reply that takes minutes. It ends with an `Out`, unless it is asked for as events.
template <class Out>
struct Streamed {
  std::shared_ptr<net::Feed> feed;
  bool as_events = false;
};

// An `Out` that is too large for memory, and so is sent a piece at a time.
template <class Out>
struct InPieces {
  std::shared_ptr<net::Feed> feed;
};

// How each is described, and how it is sent.
template <class Out>
struct Sending {
  static constexpr Body body{Body::Kind::json, &formats::shape<Out>};
  static net::Response response(const Out& out) {
    return {200, "application/json", formats::to_text(out)};
  }
};

template <const std::string_view& declared>
struct Sending<File<declared>> {
  static constexpr Body body{Body::Kind::bytes, nullptr, declared};
  static net::Response response(const File<declared>& file) {
    return {.content_type = file.media_type, .body = file.bytes, .file = file.path};
  }
};

template <const std::string_view& declared>
struct Sending<Seekable<declared>> {
  static constexpr Body body = Sending<File<declared>>::body;
  static net::Response response(const Seekable<declared>& file) {
    return part_of({.content_type = std::string(declared), .body = file.bytes}, file.range);
  }
};

template <class Out>
struct Sending<Streamed<Out>> {
  static constexpr Body last = Sending<Out>::body;
  static constexpr Body body{last.kind, last.shape, last.media_type, true};
  static net::Response response(const Streamed<Out>& out) {
    return {.content_type = out.as_events ? "text/event-stream" : "", .feed = out.feed};
  }
};

template <class Out>
struct Sending<InPieces<Out>> {
  static constexpr Body body = Sending<Out>::body;
  static net::Response response(const InPieces<Out>& out) {
    return {.content_type = std::string(body.media_type), .feed = out.feed};
  }
};

template <class Out>
struct Sending<WithHeader<Out>> {
  static constexpr Body body = Sending<Out>::body;
  static net::Response response(const WithHeader<Out>& out) {
    net::Response sent = Sending<Out>::response(out.value);
    if (out.header) sent.headers.push_back(*out.header);
    return sent;
  }
};

template <class Out>
struct Sending<Result<Out>> {
  static constexpr Body body = Sending<Out>::body;
  static net::Response response(const Result<Out>& out) {
    return out ? Sending<Out>::response(*out) : refused(out.error());
  }
};

// A route that answers after a write or after slow work takes one of these, and returns nothing.
// It can be kept, and must be called once.
template <class Out = Nothing>
class Reply {
 public:
  static constexpr Body gives = Sending<Out>::body;

  explicit Reply(net::Reply send) : send_(std::move(send)) {}

  void operator()(const Result<Out>& out) const { send_(Sending<Result<Out>>::response(out)); }

  // For the failures that no `Cause` stands for, which are those of who is asking.
  void turn_away(net::Response failure) const { send_(std::move(failure)); }

  // To be used in its place, for work that may take longer than a client is usually kept waiting.
  [[nodiscard]] Reply at_leisure() const {
    const auto feed = std::make_shared<net::Feed>();
    send_({.feed = feed});
    return Reply([feed](net::Response response) {
      feed->last = std::move(response);
      feed->wake();
    });
  }

  // To be given to a write. Once that is on disk, the reply is `out` or, if that is a function,
  // what it then returns.
  template <class Given = Nothing>
  [[nodiscard]] store::Done when_stored(Given out = {}) const {
    return [reply = *this, out = std::move(out)](const Result<>& stored) {
      if (!stored) return reply(pass_on(stored));
      if constexpr (std::invocable<Given>) {
        reply(out());
      } else {
        reply(out);
      }
    };
  }

  // The code waits its turn among guesses. `answer` replies through what it is given, and returns
  // whether the code was right.
  template <class Answer>
  void in_turn(Turnstile& turnstile, const net::Request& request, std::string code,
               const Answer& answer) const {
    turnstile.offer(request, std::move(code), send_,
                    [answer](const net::Reply& send) { return answer(Reply(send)); });
  }

 private:
  net::Reply send_;
};

// The name is never a user's text.
template <class Out>
WithHeader<Out> as_download(Out out, const std::string& name) {
  return {std::move(out), Header{"Content-Disposition", "attachment; filename=" + name}};
}

}  // namespace qi::app
