#pragma once

#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>

#include "app/routes/common/arguments.hpp"
#include "app/routes/common/call.hpp"
#include "app/routes/common/replies.hpp"

namespace qi::app {

constexpr std::string_view api_root = "/api/v1";

// One row of the table from which requests are answered, and the pages' client and the OpenAPI file
// are generated.
struct Route {
  enum class Audience { anyone, anyone_in_private, teachers, first_teacher };

  [[nodiscard]] std::string_view method() const { return name.substr(0, name.find(' ')); }
  [[nodiscard]] std::string_view pattern() const { return name.substr(name.find(' ') + 1); }
  [[nodiscard]] bool is_for_teachers() const { return audience >= Audience::teachers; }

  Route& for_first_teacher() {
    audience = Audience::first_teacher;
    return *this;
  }
  // Anyone may ask, but only in a way that a password may travel.
  Route& in_private() {
    audience = Audience::anyone_in_private;
    return *this;
  }
  Route& up_to(std::size_t bytes) {
    largest_body = bytes;
    return *this;
  }

  std::string_view name;  // As "GET /rooms/{code}". Each {name} stands for one segment.
  Audience audience = Audience::teachers;
  void (*handle)(const Visit&, Teacher*, const net::Reply&) = nullptr;
  const formats::Shape* query = nullptr;
  bool needs_room = false;  // The one that its address names is loaded first.
  Body body;
  Body reply;
  std::size_t largest_body = std::size_t{10} * 1024 * 1024;
};

namespace detail {

template <class In>
concept IsReply = requires { In::gives; };

template <class In>
concept ReadsItself = requires { &In::read; };

template <class In>
void describe(Route& route) {
  if constexpr (IsReply<In>) {
    route.reply = In::gives;
  } else if constexpr (ReadsItself<In>) {
    if constexpr (requires { In::query; }) route.query = In::query;
    if constexpr (requires { In::needs_room; }) route.needs_room = true;
    if constexpr (requires { In::body; }) route.body = In::body;
  } else if constexpr (!std::same_as<In, std::string>) {
    route.body = {Body::Kind::json, &formats::shape<In>};
  }
}

template <class In>
Result<In> read(const auto& visit, const net::Reply& send) {
  if constexpr (IsReply<In>) {
    return In(send);
  } else if constexpr (ReadsItself<In>) {
    return In::read(visit);
  } else if constexpr (std::same_as<In, std::string>) {
    return visit.parts.front();
  } else {
    return formats::from_text<In>(visit.request.body);
  }
}

// Reads the arguments in order, and calls `then` with them unless one is refused.
template <class... In>
void with_arguments(const auto& visit, const net::Reply& send, auto then) {
  const auto take = [&]<class Next>(std::optional<Next>& held) {
    Result<Next> next = read<Next>(visit, send);
    if (!next) {
      send(refused(next.error()));
      return false;
    }
    held.emplace(std::move(*next));
    return true;
  };
  std::apply(
      [&](auto&&... held) {
        if ((take(held) && ...)) then(std::move(held).value()...);
      },
      std::tuple<std::optional<In>...>{});
}

template <auto function, class Out, class Asker, class... In>
void handle(const Visit& visit, Teacher* teacher, const net::Reply& send) {
  const auto answer = [&](const auto& request, Asker& asker) {
    with_arguments<In...>(request, send, [&](In&&... arguments) {
      if constexpr (std::is_void_v<Out>) {
        function(asker, std::move(arguments)...);
      } else {
        send(Sending<Out>::response(function(asker, std::move(arguments)...)));
      }
    });
  };
  if constexpr (std::same_as<Asker, const Visit>) {
    answer(visit, visit);
  } else if constexpr (std::same_as<Asker, Teacher>) {
    answer(Call{visit, *teacher}, *teacher);
  } else {
    const Call call{visit, *teacher};
    answer(call, call);
  }
}

template <auto function, class Out, class Asker, class... In>
Route route_of(std::string_view name, Out (*)(Asker&, In...)) {
  static_assert((!std::is_void_v<Out> + ... + IsReply<std::decay_t<In>>) == 1,
                "A route either returns its reply or takes a Reply.");
  Route route{
      name, std::same_as<Asker, const Visit> ? Route::Audience::anyone : Route::Audience::teachers,
      &handle<function, Out, Asker, std::decay_t<In>...>};
  if constexpr (!std::is_void_v<Out>) route.reply = Sending<Out>::body;
  (describe<std::decay_t<In>>(route), ...);
  return route;
}

}  // namespace detail

// A route is a function such as `Result<Out>(Teacher&, In)`, and all that the table knows of it
// comes from that signature. It first takes a `Teacher&`, a `const Call&` or, if anyone may ask, a
// `const Visit&`. arguments.hpp has what else it can take, and replies.hpp what it can give.
template <auto function>
Route route(std::string_view name) {
  return detail::route_of<function>(name, function);
}

}  // namespace qi::app
