#include "cli/sector/vault.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>

#include "cli/terminal.hpp"
#include "core/files.hpp"
#include "core/random.hpp"
#include "document/write.hpp"

namespace starlane::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view vault_opening = "<!-- starlane ";
constexpr std::string_view vault_closing =
    "<!-- starlane: end. Write above or below this part; the next export renews it. -->\n";
constexpr std::string_view vault_invitation = "\n## GM's notes\n\n";

/// Editors and git change line endings without the GM writing anything.
std::string vault_checksum(std::string_view text) {
  return formatted("{:08x}", Seed(replaced(text, "\r\n", "\n")).bits() & 0xFFFFFFFFU);
}

/// A file cut at its marks: `head`, a line "<!-- starlane KEY PATH-SUM HEAD-SUM BODY-SUM -->", `body`, a closing
/// line, `tail`. A picture is all head.
struct MarkedFile {
  std::string key;
  std::string path_sum;
  std::string head_sum;
  std::string body_sum;
  std::string head;
  std::string body;
  std::string tail;
  bool is_closed = false;

  /// The front matter, if the head starts with some.
  std::string properties() const {
    const std::size_t end = head.starts_with("---") ? head.find("\n---", 3) : std::string::npos;
    return end == std::string::npos ? "" : head.substr(0, head.find('\n', end + 1) + 1);
  }
  bool body_is_ours() const { return is_closed && vault_checksum(body) == body_sum; }
  bool is_as_written() const {
    return body_is_ours() && vault_checksum(head) == head_sum &&
           (trimmed(tail).empty() || trimmed(tail) == trimmed(vault_invitation));
  }
  std::string text() const {
    return formatted("{}{}{} {} {} {} -->\n{}{}{}", head, vault_opening, key, path_sum, head_sum, body_sum, body,
                     vault_closing, tail);
  }
};

std::optional<MarkedFile> read_marked_file(const std::string& path) {
  std::error_code error;
  if (!fs::is_regular_file(path, error) || fs::file_size(path, error) > max_file_bytes) return std::nullopt;
  const std::string text = read_bytes(path);
  const std::size_t mark = text.find(vault_opening);
  const std::size_t body = text.find('\n', mark);
  if (body == std::string::npos) return std::nullopt;
  const Words words = words_of(std::string_view(text).substr(mark, body - mark));
  if (words.size() != 7) return std::nullopt;
  const std::size_t closing = std::min(text.find(trimmed(vault_closing), body), text.size());
  std::string_view tail = std::string_view(text).substr(std::min(closing + trimmed(vault_closing).size(), text.size()));
  if (tail.starts_with('\r')) tail.remove_prefix(1);
  if (tail.starts_with('\n')) tail.remove_prefix(1);
  return MarkedFile{words[2],
                    words[3],
                    words[4],
                    words[5],
                    text.substr(0, mark),
                    text.substr(body + 1, closing - body - 1),
                    std::string(tail),
                    closing < text.size()};
}

/// A name that every file system takes, that a link can hold, and that cannot lead out of its folder.
std::string vault_file_name(std::string_view title) {
  constexpr std::size_t most_characters = 48;
  std::u32string points = code_points(printable(title) == title ? std::string(title) : slug(title));
  points.resize(std::min(points.size(), most_characters));
  const auto is_unsafe = [](char32_t point) {
    return point < U' ' || std::u32string_view(U"/\\:*?\"<>|#^[]`%$=~.").find(point) != std::u32string_view::npos;
  };
  std::ranges::replace_if(points, is_unsafe, U' ');
  const std::string name = joined(words_of(utf8(points)));
  const std::string device =
      lower_case(name.size() == 4 && name[3] >= '0' && name[3] <= '9' ? name.substr(0, 3) : name);
  return std::ranges::count(ids("con", "prn", "aux", "nul", "com", "lpt"), device) > 0 ? "" : name;
}

}  // namespace

Vault::Vault(std::string folder, std::string region_code)
    : folder_(std::move(folder)), region_code_(std::move(region_code)) {
  std::error_code error;
  if (fs::exists(folder_, error) && !fs::is_directory(folder_, error))
    throw BadInput({folder_, 0}, "this is a file, and a folder is needed");
  Words paths;
  fs::recursive_directory_iterator entry(folder_, fs::directory_options::skip_permission_denied, error);
  for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    const fs::path& path = entry->path();
    if (path.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (path.extension() == ".md" || path.extension() == ".svg") {
      paths.push_back(path.lexically_relative(folder_).generic_string());
    }
  }
  std::ranges::sort(paths);
  // Of a note and the GM's copy of it, the one that is still where it was written is the original.
  std::deque<std::pair<std::string, Earlier>> found;
  for (const std::string& path : paths) {
    const auto file = read_marked_file(folder_ + "/" + path);
    if (!file) continue;
    const bool is_in_place = vault_checksum(path) == file->path_sum;
    found.emplace(is_in_place ? found.begin() : found.end(), file->key,
                  Earlier{path, is_in_place && file->is_as_written()});
  }
  for (const auto& [key, earlier] : found) {
    const bool is_ours = key.starts_with(owned("")) && earlier_.emplace(key, earlier).second;
    if (!is_ours || !earlier.is_untouched) names_.insert(folded(fs::path(earlier.path).filename().string()));
  }
}

std::string Vault::owned(const std::string& key) const { return slug(region_code_) + "/" + key; }

std::string Vault::claim(const std::string& key, std::string_view subfolder, std::string_view title,
                         std::string_view distinction, std::string_view extension) {
  std::string& path = paths_[owned(key)];
  const auto earlier = earlier_.find(owned(key));
  if (earlier != earlier_.end() && !earlier->second.is_untouched) {
    path = earlier->second.path;
  } else {
    std::string name = vault_file_name(title);
    for (int number = 1; name.empty() || !names_.insert(folded(name).append(extension)).second; ++number) {
      name = trimmed(formatted("{} {} {}", vault_file_name(title), vault_file_name(distinction),
                               number > 1 ? std::to_string(number) : ""));
    }
    path = formatted("{}{}{}{}", subfolder, subfolder.empty() ? "" : "/", name, extension);
  }
  return (extension == ".md" ? fs::path(path).stem() : fs::path(path).filename()).string();
}

void Vault::put(const std::string& path, const std::string& text) {
  const std::string whole = folder_ + "/" + path;
  std::error_code error;
  if (fs::exists(whole, error) && read_bytes(whole) == text) return;
  fs::create_directories(fs::path(whole).parent_path(), error);
  write_file(whole, text);
}

void Vault::write_note(const std::string& key, const Node& properties, const std::string& body) {
  const std::string& path = paths_.at(owned(key));
  const std::string front_matter = formatted("---\n{}---\n", to_yaml(properties));
  MarkedFile file{
      owned(key), vault_checksum(path),         vault_checksum(front_matter), vault_checksum(body), front_matter,
      body,       std::string(vault_invitation)};
  const auto old = read_marked_file(folder_ + "/" + path);
  std::error_code error;
  if (old ? !old->body_is_ours() : fs::exists(folder_ + "/" + path, error)) {
    left_alone_.push_back(path);
    return;
  }
  if (old && old->key == file.key) {
    const bool properties_are_ours = vault_checksum(old->properties()) == old->head_sum;
    if (!properties_are_ours && old->head_sum != file.head_sum) left_alone_.push_back("the properties of " + path);
    file.head = properties_are_ours ? front_matter + old->head.substr(old->properties().size()) : old->head;
    if (!properties_are_ours) file.head_sum = old->head_sum;
    file.path_sum = old->path_sum;
    file.tail = old->tail;
  }
  put(path, file.text());
}

void Vault::write_picture(const std::string& key, const std::string& svg) {
  const std::string& path = paths_.at(owned(key));
  const auto old = read_marked_file(folder_ + "/" + path);
  std::error_code error;
  if (old ? vault_checksum(old->head) != old->head_sum : fs::exists(folder_ + "/" + path, error)) {
    left_alone_.push_back(path);
    return;
  }
  put(path,
      MarkedFile{owned(key), old ? old->path_sum : vault_checksum(path), vault_checksum(svg), vault_checksum(""), svg}
          .text());
}

void Vault::finish(bool for_players) {
  std::set<std::string> in_use;
  for (const auto& [key, path] : paths_) in_use.insert(path);
  Words outlived;
  Words written_in;
  for (const auto& [key, earlier] : earlier_) {
    if (for_players && !earlier.is_untouched) written_in.push_back(earlier.path);
    if (in_use.contains(earlier.path)) continue;
    std::error_code error;
    const std::string whole = folder_ + "/" + earlier.path;
    // Where case does not count, a renamed note may be the very file that was just written.
    const bool was_rewritten = paths_.contains(key) && fs::equivalent(whole, folder_ + "/" + paths_.at(key), error);
    if (earlier.is_untouched && !was_rewritten) fs::remove(whole, error);
    if (!earlier.is_untouched) outlived.push_back(earlier.path);
  }
  const auto report = [](Words paths, std::string_view why) {
    constexpr std::size_t most_shown = 5;
    const std::size_t count = paths.size();
    paths.resize(std::min(count, most_shown));
    if (count > most_shown) paths.push_back(formatted("{} more", count - most_shown));
    if (count > 0) warn(formatted("{}: {}", why, listed(paths)));
  };
  report(left_alone_, "not renewed, since you wrote there");
  report(outlived, "no longer part of this export, but kept since you wrote there");
  report(written_in, "--player leaves what you wrote, so look for secrets in");
}

}  // namespace starlane::cli
