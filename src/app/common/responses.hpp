#pragma once

#include "formats/json/json.hpp"
#include "net/http.hpp"

namespace qi::app {

net::Response refused(const Refusal& refusal);

template <class Value>
net::Response json_response(const Value& value) {
  return {200, "application/json", formats::to_text(value)};
}

template <class Value>
net::Response response_of(const Result<Value>& result) {
  return result ? json_response(*result) : refused(result.error());
}

struct Nothing {};

}  // namespace qi::app
