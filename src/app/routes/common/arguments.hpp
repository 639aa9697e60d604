#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "app/routes/common/call.hpp"
#include "formats/json/json.hpp"

// What a route's function can take. A std::string is the first {name} of its address, and a type
// that is not here is its body, as JSON.
namespace qi::app {

// The query. A field of `Fields` is a std::string, or an optional one if it may be left out.
template <class Fields>
struct Query : Fields {
  static constexpr const formats::Shape* query = &formats::shape<Fields>;

  static Result<Query> read(const Visit& visit) {
    Fields fields;
    boost::pfr::for_each_field(fields, [&](auto& field, std::size_t position) {
      const auto given = visit.request.query.find(formats::field_names<Fields>()[position]);
      if (given != visit.request.query.end()) field = given->second;
    });
    return Query{std::move(fields)};
  }
};

// What `find` makes of the address, such as one of the teacher's rooms. Its refusal is the reply.
template <auto find, class Value = std::invoke_result_t<decltype(find), const Call&>::value_type>
struct Found : Value {
  static Result<Found> read(const Call& call) {
    return find(call).transform([](Value value) { return Found{std::move(value)}; });
  }
};

template <Body::Kind kind, const std::string_view& media_type, const formats::Shape* shape>
struct Unread {
  static constexpr Body body{kind, shape, media_type};
  static Result<Unread> read(const Visit& visit) { return Unread{visit.request.body}; }

  std::string_view bytes;
};

// A body that is a file.
template <const std::string_view& media_type>
using Bytes = Unread<Body::Kind::bytes, media_type, nullptr>;

// A body that may be too large for memory. The file is removed after the reply, if not before.
template <const std::string_view& media_type>
struct Spooled {
  static constexpr Body body{Body::Kind::bytes, nullptr, media_type};
  static Result<Spooled> read(const Visit& visit) { return Spooled{visit.request.file}; }

  std::filesystem::path path;
};

// JSON that the route reads as it would a file that a person wrote. `Value` is its tidy form.
template <class Value>
using Lenient = Unread<Body::Kind::lenient_json, media::json, &formats::shape<Value>>;

// JSON with any of the fields of `Value`.
template <class Value>
using Changes = Unread<Body::Kind::changes, media::json, &formats::shape<Value>>;

// JSON that may be left out, and is then {}.
template <class Value>
struct OrEmpty : Value {
  static constexpr Body body{Body::Kind::optional_json, &formats::shape<Value>};

  static Result<OrEmpty> read(const Visit& visit) {
    const std::string& text = visit.request.body;
    return formats::from_text<Value>(text.empty() ? "{}" : text).transform([](Value value) {
      return OrEmpty{std::move(value)};
    });
  }
};

// The multipart field "file".
struct UploadedPicture : formats::Picture {
  static constexpr Body body{Body::Kind::form, nullptr, "multipart/form-data"};
  static Result<UploadedPicture> read(const Visit& visit);
};

// The whole number in an address, or 0, which is no id and is out of every range.
template <class Number = int>
Number number_in(const std::string& text) {
  const char* end = std::to_address(text.end());
  int number = 0;
  return static_cast<Number>(std::from_chars(text.data(), end, number).ptr == end ? number : 0);
}

}  // namespace qi::app
