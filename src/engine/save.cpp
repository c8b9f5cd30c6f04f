#include "engine/save.hpp"

#include <algorithm>
#include <array>

#include "core/files.hpp"
#include "document/fields.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "engine/journal.hpp"
#include "engine/ledger.hpp"

namespace starlane {
namespace {

constexpr std::string_view save_family = "starlane-save";
constexpr std::size_t most_parts = 100;
constexpr std::string_view last_document = "---\nchecksum: ";

/// A document that is one list, and how to check an item of it.
struct ListPart {
  std::string_view key;
  LineList Save::* list;
  void (*check)(const Node&);
};

template <class T>
void check_item(const Node& item) {
  from_node<T>(item);
}

constexpr std::array<ListPart, 6> list_parts{{
    {"tables", &Save::tables, check_item<SavedTable>},
    {"ledger", &Save::ledger, check_item<LedgerLine>},
    {"journal", &Save::journal, check_item<JournalEntry>},
    {"undo", &Save::undo, check_item<Snapshot>},
    {"redo", &Save::redo, check_item<Snapshot>},
    {"answers", &Save::answers, check_item<Snapshot>},
}};

/// FNV-1a over eight bytes at a time. It only has to notice that someone else wrote to the file.
class Checksum {
 public:
  Checksum& add(std::string_view bytes) {
    for (; length_ % 8 != 0 && !bytes.empty(); bytes.remove_prefix(1)) add_byte(bytes.front());
    for (; bytes.size() >= 8; bytes.remove_prefix(8), length_ += 8) {
      const auto byte = [&](unsigned at) { return std::uint64_t{static_cast<unsigned char>(bytes[at])} << (8 * at); };
      sum_ = stirred(byte(0) | byte(1) | byte(2) | byte(3) | byte(4) | byte(5) | byte(6) | byte(7));
    }
    for (const char letter : bytes) add_byte(letter);
    return *this;
  }

  std::string line() const { return formatted("x{:016x}\n", stirred(partial_) ^ length_); }

 private:
  void add_byte(char letter) {
    partial_ |= std::uint64_t{static_cast<unsigned char>(letter)} << (8 * (length_ % 8));
    if (++length_ % 8 == 0) sum_ = stirred(std::exchange(partial_, 0));
  }

  std::uint64_t stirred(std::uint64_t word) const {
    const std::uint64_t sum = (sum_ ^ word) * 0x100000001B3U;
    return sum ^ (sum >> 29U);
  }

  std::uint64_t sum_ = 0xCBF29CE484222325U;
  std::uint64_t partial_ = 0;
  std::uint64_t length_ = 0;
};

bool is_as_written(std::string_view text) {
  const std::size_t end = text.rfind(last_document);
  return end != std::string_view::npos &&
         text.substr(end + last_document.size()) == Checksum().add(text.substr(0, end)).line();
}

/// One YAML document of the file.
struct Part {
  std::string_view text;
  SourceLocation location;
};

std::vector<Part> parts_of(const TextFile& file) {
  const std::string_view text = file.text;
  SourceLocation location = file.at_line(1);
  std::vector<Part> parts{{{}, location}};
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t next = std::min(text.find('\n', at), text.size() - 1) + 1;
    ++location.line;
    if (text.substr(at).starts_with("---")) {
      if (parts.size() > most_parts) throw BadInput(location, "this has more YAML documents than any save");
      parts.back().text = text.substr(start, at - start);
      parts.push_back({{}, location});
      start = next;
    }
    at = next;
  }
  parts.back().text = text.substr(start);
  return parts;
}

void read_head(const Node& head, Save& save) {
  if (head.find("format") == nullptr) head.fail("this is not a save: it has no 'format: starlane-save/1'");
  save.version = format_version(head["format"], save_family, story_save_version);
  save.location = head["game"].location();
  save.game = head["game"].as_text();
  save.seed = head["seed"].as_text();
  save.session = head["session"].as_int(1);
  Node rest = head;
  for (const char* key : {"format", "game", "seed", "session"}) rest.erase(key);
  save.now = from_node<Snapshot>(rest);
}

/// Reads a save whose checksum matches. Its lists are kept as bytes, without parsing.
void read_as_written(TextFile file, Save& save) {
  const std::vector<Part> parts = parts_of(file);
  read_head(read_yaml(parts.front().text, parts.front().location), save);
  std::string_view journal;
  for (std::size_t index = 1; index + 1 < parts.size(); ++index) {
    const std::string_view text = parts[index].text;
    const std::size_t colon = text.find(':');
    const auto* list =
        std::ranges::find_if(list_parts, [&](const ListPart& part) { return part.key == text.substr(0, colon); });
    const std::string_view lines = text.substr(text.find('\n') + 1);
    if (list == list_parts.end()) {
      save.sector = text;
      save.sector_location = parts[index].location;
    } else if (list->list == &Save::journal) {
      journal = lines;
    } else {
      save.*list->list = LineList(std::string(lines));
    }
  }
  // The journal is most of a long campaign, and reusing the file's memory for it is much quicker than a copy.
  file.text.assign(journal);
  save.journal = LineList(std::move(file.text));
}

/// Reads and checks one of the documents after the first, and returns its name.
std::string_view read_checked_part(const Node& document, const Part& part, Save& save) {
  if (document.find("systems") != nullptr) {
    save.sector = part.text;
    save.sector_location = part.location;
    return "sector";
  }
  if (document.find("checksum") != nullptr) return "checksum";
  for (const ListPart& list : list_parts) {
    const Node* items = document.find(list.key);
    if (items == nullptr) continue;
    document.refuse_keys_but({list.key});
    for (const Node& item : items->items()) {
      list.check(item);
      (save.*list.list).push(item);
    }
    return list.key;
  }
  document.fail("expected the save's sector, tables, ledger, journal, undo, redo or answers here");
}

/// Parses and checks everything, and puts the lists back in the form that `read_as_written` relies on.
void read_edited(const TextFile& file, Save& save) {
  save.was_edited = true;
  std::set<std::string_view> seen;
  for (const Part& part : parts_of(file)) {
    const Node document = read_yaml(part.text, part.location);
    if (document.is_null()) continue;
    if (seen.insert("head").second) {
      read_head(document, save);
    } else if (const std::string_view name = read_checked_part(document, part, save); !seen.insert(name).second) {
      document.fail(formatted("the save has a second {}", name));
    }
  }
  if (seen.empty()) throw BadInput(file.at_line(1), "the save is empty");
  for (const std::string_view name : {"ledger", "journal", "checksum"}) {
    if (seen.contains(name)) continue;
    throw BadInput(file.at_line(line_at(file.text, file.text.size() - 1)),
                   formatted("the save is cut short: it has no {}", name));
  }
  save.now.ledger_lines = std::min(save.now.ledger_lines, save.ledger.size());
}

}  // namespace

bool is_save(const TextFile& file) {
  const std::string_view first_document = std::string_view(file.text).substr(0, 4096);
  return std::ranges::any_of(lines_of(first_document), [](std::string_view line) {
    return line.starts_with("format:") && line.find(save_family) != std::string_view::npos;
  });
}

Save read_save(TextFile file) {
  Save save;
  if (is_as_written(file.text)) {
    read_as_written(std::move(file), save);
  } else {
    read_edited({file.name, replaced(replaced(file.text, "\r\n", "\n"), "\r", "\n")}, save);
  }
  return save;
}

void write_save(const Save& save, const std::function<void(std::string_view)>& write) {
  Node head = Node::map({{"format", formatted("{}/{}", save_family, save.version)},
                         {"game", save.game},
                         {"seed", save.seed},
                         {"session", save.session}});
  Node now = to_node(save.now);
  for (Node& entry : now.children()) head.children().push_back(std::move(entry));

  const std::string first_document = to_yaml_directly(head);
  std::vector<std::string_view> pieces{first_document};
  if (!save.sector.empty()) pieces.insert(pieces.end(), {"---\n", save.sector});
  for (const ListPart& part : list_parts) {
    const LineList& list = save.*part.list;
    pieces.insert(pieces.end(), {"---\n", part.key, list.empty() ? ": []\n" : ":\n", list.bytes()});
  }
  Checksum checksum;
  for (const std::string_view piece : pieces) checksum.add(piece);
  const std::string last_line = checksum.line();
  pieces.insert(pieces.end(), {last_document, last_line});

  std::size_t size = 0;
  for (const std::string_view piece : pieces) size += piece.size();
  if (size > max_file_bytes) throw Refused("the save would pass the limit of 64 MB, so nothing was changed");
  for (const std::string_view piece : pieces) write(piece);
}

std::string save_bytes(const Save& save) {
  std::string bytes;
  write_save(save, [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

Node SavedTable::to_node() const {
  return std::move(Node::map({{"name", table.name}}).add("table", table_to_node(table)));
}

SavedTable SavedTable::from_node(const Node& node) { return {table_from_node(node["table"], node["name"].as_text())}; }

}  // namespace starlane
