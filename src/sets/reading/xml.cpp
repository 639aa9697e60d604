#include "sets/reading/xml.hpp"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include <algorithm>
#include <exception>
#include <memory>

#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

const Element nothing;

const char* chars(const xmlChar* text) {
  return reinterpret_cast<const char*>(text);
}

void collect(const Element& parent, std::string_view name, std::vector<const Element*>& found) {
  for (const Element& child : parent.children) {
    child.name == name ? found.push_back(&child) : collect(child, name, found);
  }
}

struct Walker {
  Phrase source;
  std::initializer_list<std::string_view> names;
  const std::function<void(const Element&)>& take;
  const std::function<void(const Element&)>& enter;
  xmlParserCtxt* parser = nullptr;
  std::string root;
  std::vector<Element> open;
  std::vector<const char*> path;  // The parser keeps these names until it ends.
  std::size_t parts = 0;
  std::exception_ptr thrown;

  void start(const char* name, int count, const xmlChar** attributes) {
    path.push_back(name);
    keep_within(path.size(), deepest_xml, say("levels of XML"));
    if (root.empty()) root = name;
    const bool is_outside = open.empty() && !std::ranges::contains(names, name);
    if (is_outside && !enter) return;
    parts = open.empty() ? 0 : parts + 1 + count;
    keep_within(parts, most_parts, say("parts in one question"));
    const std::size_t offset = open.empty() ? 0 : open.back().text.size();
    Element& element = open.emplace_back(name);
    element.offset = offset;
    if (open.size() == 1 && path.size() > 1) element.parent = path[path.size() - 2];
    element.line = xmlSAX2GetLineNumber(parser);
    // Each is five pointers: its name, prefix and namespace, and the two ends of its value.
    for (const xmlChar* const* at = attributes; count-- > 0; at += 5) {
      element.attributes.emplace_back(chars(at[0]), std::string(chars(at[3]), chars(at[4])));
    }
    if (!is_outside) return;
    enter(element);
    open.pop_back();
  }

  void end() {
    path.pop_back();
    if (open.empty()) return;
    Element done = std::move(open.back());
    open.pop_back();
    if (open.empty()) return take(done);
    // Some writers put HTML straight into a text, where it should have been escaped.
    const auto is_text = [](const Element& each) {
      return each.name == "text" || each.name == "mattext";
    };
    if (std::ranges::any_of(open, is_text)) open.back().text += done.text;
    open.back().children.push_back(std::move(done));
  }

  // An exception cannot pass through the parser, so it waits until that has stopped.
  template <class Step>
  static void guarded(void* self, Step step) {
    Walker& walker = *static_cast<Walker*>(self);
    try {
      if (!walker.thrown) step(walker);
    } catch (...) {
      walker.thrown = std::current_exception();
      xmlStopParser(walker.parser);
    }
  }
};

}  // namespace

std::string Element::attribute(std::string_view wanted) const {
  for (const auto& [key, value] : attributes) {
    if (key == wanted) return value;
  }
  return "";
}

const Element& Element::child(std::string_view wanted) const {
  const auto found = std::ranges::find(children, wanted, &Element::name);
  return found == children.end() ? nothing : *found;
}

std::vector<const Element*> Element::all(std::string_view wanted) const {
  std::vector<const Element*> found;
  collect(*this, wanted, found);
  return found;
}

const Element& Element::first(std::string_view wanted) const {
  const std::vector<const Element*> found = all(wanted);
  return found.empty() ? nothing : *found.front();
}

void Element::in_order(const std::function<void(std::string_view)>& take_text,
                       const std::function<void(const Element&)>& take_child) const {
  std::size_t done = 0;
  for (const Element& each : children) {
    take_text(std::string_view(text).substr(done, each.offset - done));
    done = each.offset;
    take_child(each);
  }
  take_text(std::string_view(text).substr(done));
}

std::string each_element(std::string_view xml, const Phrase& source,
                         std::initializer_list<std::string_view> names,
                         const std::function<void(const Element&)>& take,
                         const std::function<void(const Element&)>& enter) {
  xmlSAXHandler handler{};
  handler.initialized = XML_SAX2_MAGIC;
  handler.startElementNs = [](void* self, const xmlChar* name, const xmlChar*, const xmlChar*, int,
                              const xmlChar**, int count, int, const xmlChar** attributes) {
    Walker::guarded(self, [&](Walker& walker) { walker.start(chars(name), count, attributes); });
  };
  handler.endElementNs = [](void* self, const xmlChar*, const xmlChar*, const xmlChar*) {
    Walker::guarded(self, [](Walker& walker) { walker.end(); });
  };
  handler.characters = [](void* self, const xmlChar* text, int size) {
    Walker::guarded(self, [&](Walker& walker) {
      if (!walker.open.empty()) walker.open.back().text.append(chars(text), size);
    });
  };
  handler.cdataBlock = handler.characters;
  handler.ignorableWhitespace = handler.characters;

  Walker walker{source, names, take, enter};
  const std::unique_ptr<xmlParserCtxt, void (*)(xmlParserCtxt*)> parser(
      xmlNewSAXParserCtxt(&handler, &walker), xmlFreeParserCtxt);
  walker.parser = parser.get();
  const auto give_up = [](void* self, const xmlError* error) {
    if (error->level != XML_ERR_FATAL) return;
    Walker::guarded(self, [&](const Walker& failed) {
      std::string_view cause = error->message;
      throw Unreadable(say("{} is not valid XML, at line {}: {}.", failed.source, error->line,
                           take_line(cause)));
    });
  };
  xmlCtxtSetErrorHandler(parser.get(), give_up, &walker);
  xmlCtxtReadMemory(parser.get(), std::to_address(xml.begin()), static_cast<int>(xml.size()),
                    nullptr, nullptr, XML_PARSE_NOENT | XML_PARSE_NO_XXE | XML_PARSE_NONET);
  if (walker.thrown) std::rethrow_exception(walker.thrown);
  return walker.root;
}

}  // namespace qi::sets
