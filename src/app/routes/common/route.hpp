#pragma once

#include <charconv>
#include <string>
#include <string_view>
#include <vector>

#include "app/access/entrance.hpp"
#include "app/common/responses.hpp"
#include "app/live/jobs.hpp"
#include "app/school/school.hpp"
#include "app/venues/venues.hpp"
#include "formats/answers/answer_sheet.hpp"
#include "net/gate.hpp"
#include "net/http.hpp"

namespace qi::app {

// What routes work with, beside the school.
struct Services {
  Entrance& entrance;
  Venues& venues;
  Jobs& jobs;
  const net::Gate& gate;
  std::filesystem::path pages;
};

// The part of a call that can be kept, to be answered after slow work.
struct Later {
  School& school;
  const Services& services;
  Teacher& teacher;
  net::Reply reply;
};

// One request to one of the teacher's routes. `parts` holds what the pattern's stars matched.
struct Call : Later {
  const net::Request& request;
  std::vector<std::string> parts;
};

struct Route {
  std::string_view method;
  std::string_view pattern;  // Below /api/v1. A star matches one segment.
  void (*handle)(const Call&);
  std::size_t largest_body = std::size_t{10} * 1024 * 1024;
  bool first_teacher_only = false;
};

inline Route for_first_teacher(Route route) {
  route.first_teacher_only = true;
  return route;
}

// The id in the address, or one that nothing has.
template <class Id>
Id id_in(const Call& call) {
  const std::string& text = call.parts.front();
  const char* end = std::to_address(text.end());
  int number = 0;
  return static_cast<Id>(std::from_chars(text.data(), end, number).ptr == end ? number : 0);
}

// The multipart field "file".
Result<formats::Picture> uploaded_picture(const net::Request& request);

// A stored background, or 404.
net::Response picture_response(const std::optional<std::string>& bytes);

// Replaces the lesson's questions, and replies with them.
void set_questions(const Later& call, formats::LessonQuestions questions);

// The name is never a user's text.
net::Response as_download(net::Response response, std::string_view name);
net::Response csv_response(const net::Request& request, std::span<const formats::AnswerRow> rows);
net::Response not_first_teacher();
// Replies, once a write is on disk, with what `make` then returns.
template <class Make>
store::Done reply_when_done(const Later& call, Make make) {
  return [reply = call.reply, make = std::move(make)](const Result<>& done) {
    reply(done ? json_response(make()) : refused(done.error()));
  };
}

inline store::Done reply_when_done(const Later& call) {
  return reply_when_done(call, [] { return Nothing{}; });
}

}  // namespace qi::app
