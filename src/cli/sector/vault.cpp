#include "cli/sector/vault.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "cli/terminal.hpp"
#include "document/markdown.hpp"
#include "document/write.hpp"

namespace starlane::cli {
namespace {

namespace fs = std::filesystem;

std::string compared_name(const std::string& path) { return folded(fs::path(path).filename().string()); }

std::string path_in(const std::string& folder, const std::string& name) {
  return folder.empty() ? name : folder + "/" + name;
}

/// Attempt 0 is the title, attempt 1 adds the suffix, and later attempts add a number too.
std::string candidate_name(const PlannedNote& note, int attempt) {
  Words parts{vault_file_name(note.title)};
  if (attempt > 0 || parts.front().empty()) parts.push_back(vault_file_name(note.suffix));
  if (attempt > 1) parts.push_back(std::to_string(attempt));
  return std::string(trimmed(joined(parts))) + note.extension;
}

/// A file keeps a name that the GM gave it, and one that still fits its title.
bool keeps_its_name(const FoundNote& old, const PlannedNote& note) {
  const fs::path path = old.path;
  const std::string name = path.filename().string();
  if (vault_checksum(path_in(note.subfolder, name)) != old.path_sum) return true;
  const std::string stem = path.stem().string();
  const auto number = parse_integer(stem.substr(stem.rfind(' ') + 1)).value_or(0);
  return std::ranges::any_of(std::array{0, 1, static_cast<int>(number)},
                             [&](int attempt) { return name == candidate_name(note, attempt); });
}

void fail_in_vault(const std::error_code& error, const std::string& path, std::string_view verb) {
  if (error) throw SystemFailure(formatted("{}: cannot {}: {}", path, verb, error.message()));
}

void move_note(const std::string& from, const std::string& to) {
  std::error_code error;
  if (fs::exists(to, error)) error = std::make_error_code(std::errc::file_exists);
  if (!error) fs::rename(from, to, error);
  fail_in_vault(error, from, "rename it to " + to);
}

/// Adds the notes and pictures under a folder, but not those in hidden folders such as Obsidian's trash.
void list_vault_files(const fs::path& vault, const fs::path& folder, Words& paths) {
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
  for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    const fs::path& path = entry->path();
    std::error_code ignored;
    if (path.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (path.extension() == ".md" || path.extension() == ".svg") {
      paths.push_back(path.lexically_relative(vault).generic_string());
    } else if (folder == vault && entry.depth() == 0 && entry->is_symlink(ignored) && entry->is_directory(ignored)) {
      list_vault_files(vault, path, paths);
    }
  }
  fail_in_vault(error, folder.string(), "read");
}

std::string first_few(Words items) {
  constexpr std::size_t most_shown = 5;
  const std::size_t count = items.size();
  items.resize(std::min(count, most_shown));
  if (count > most_shown) items.push_back(formatted("{} more", count - most_shown));
  return listed(items);
}

}  // namespace

Vault::Vault(std::string folder, std::string_view region_code, const std::vector<PlannedNote>& planned)
    : folder_(std::move(folder)) {
  std::error_code error;
  if (file_exists(folder_) && !fs::is_directory(folder_, error))
    throw BadInput({folder_, 0}, "this is a file, and a folder is needed");
  fs::create_directories(folder_, error);
  fail_in_vault(error, folder_, "make this folder");
  lock_.emplace(full_path("."), warn);
  scan();

  SubjectsByKey wanted;
  for (const PlannedNote& note : planned) wanted[note.key] = note.subject;
  const Ownership ownership = find_own_notes(found_, wanted, region_code, folder_);
  owner_ = ownership.owner;
  has_other_sector_with_code_ = ownership.current.empty() && std::ranges::any_of(found_, [&](const FoundNote& note) {
                                  return note.key.starts_with("sector/") && wanted.contains(note.key);
                                });
  // The key of a person, a thread or a feature changes with its name.
  for (const auto& [key, note] : ownership.current) found_[static_cast<std::size_t>(note - found_.data())].key = key;
  remove_obsolete(ownership.obsolete);
  choose_paths(planned, ownership);
  rename_notes(ownership);
}

void Vault::scan() {
  Words paths;
  list_vault_files(folder_, folder_, paths);
  std::ranges::sort(paths);
  for (const std::string& path : paths) {
    names_.insert(compared_name(path));
    const auto file = read_marked_file(full_path(path));
    if (!file) continue;
    FoundNote& note = found_.emplace_back(FoundNote{path, file->owner, file->key, file->path_sum, file->subject});
    note.is_untouched = note.is_in_place() && file->is_as_written();
  }
}

void Vault::remove_obsolete(const FoundNotes& obsolete) {
  for (const FoundNote* note : obsolete) {
    (note->is_untouched ? removed_ : kept_obsolete_).push_back(note->path);
    if (!note->is_untouched) continue;
    std::error_code error;
    fs::remove(full_path(note->path), error);
    fail_in_vault(error, full_path(note->path), "remove");
    names_.erase(names_.find(compared_name(note->path)));
  }
}

void Vault::choose_paths(const std::vector<PlannedNote>& planned, const Ownership& ownership) {
  // Every name that is given up is freed before any is taken, so that two systems can exchange theirs.
  std::vector<std::pair<const PlannedNote*, std::string>> unnamed;
  for (const PlannedNote& note : planned) {
    // A note shows its map, whose key is the note's with one more part.
    const bool is_shown_by_a_note = has(note.key.substr(0, note.key.rfind('/')));
    if (note.is_optional && !ownership.current.contains(note.key) && !is_shown_by_a_note) {
      left_out_[note.key] = note.title.empty() ? note.suffix : note.title;
      continue;
    }
    Target& target = targets_[note.key] = {.subject = note.subject, .exists = ownership.current.contains(note.key)};
    if (!target.exists) {
      unnamed.emplace_back(&note, note.subfolder);
      continue;
    }
    const FoundNote& old = *ownership.current.at(note.key);
    if (keeps_its_name(old, note)) {
      target.path = old.path;
      target.path_sum = old.path_sum;
    } else {
      names_.erase(names_.find(compared_name(old.path)));
      unnamed.emplace_back(&note, fs::path(old.path).parent_path().generic_string());
    }
  }
  for (const auto& [note, folder] : unnamed) {
    const std::string name = take_free_name(*note);
    targets_.at(note->key).path = path_in(folder, name);
    targets_.at(note->key).path_sum = vault_checksum(path_in(note->subfolder, name));
  }
}

std::string Vault::take_free_name(const PlannedNote& note) {
  for (int attempt = 0;; ++attempt) {
    std::string name = candidate_name(note, attempt);
    if (name == note.extension || names_.contains(folded(name))) continue;
    names_.insert(folded(name));
    return name;
  }
}

void Vault::rename_notes(const Ownership& ownership) {
  // If a note's new name is still taken, it gets a temporary one that an export after a crash would still find.
  std::vector<std::pair<std::string, std::string>> waiting;
  for (const auto& [key, old] : ownership.current) {
    const std::string& path = targets_.at(key).path;
    if (path == old->path) continue;
    renamed_.push_back(formatted("{} to {}", old->path, fs::path(path).filename().string()));
    std::string next = path;
    if (file_exists(full_path(path))) {
      next = fs::path(path).replace_extension(".renaming" + fs::path(path).extension().string()).string();
      waiting.emplace_back(next, path);
    }
    move_note(full_path(old->path), full_path(next));
  }
  for (const auto& [from, to] : waiting) move_note(full_path(from), full_path(to));
}

std::string Vault::link(const std::string& key) const {
  if (!has(key)) return markdown_text(left_out_.at(key));
  const fs::path path = targets_.at(key).path;
  return formatted("[[{}]]", (path.extension() == ".md" ? path.stem() : path.filename()).string());
}

void Vault::update(MarkedFile fresh, bool is_picture) {
  const std::string key = fresh.key;
  if (!has(key)) return;
  const Target& target = targets_.at(key);
  const std::string path = full_path(target.path);
  const auto old = target.exists ? read_marked_file(path) : std::nullopt;
  if (!old && file_exists(path)) {
    skipped_.push_back(target.path);
    return;
  }
  if (old && (!old->is_body_unedited() || (is_picture && vault_checksum(old->head) != old->head_sum))) {
    skipped_.push_back(target.path);
    fresh = *old;
  } else if (old) {
    fresh.tail = old->tail;
    if (!is_picture && vault_checksum(old->properties()) == old->head_sum) {
      fresh.head += old->head.substr(old->properties().size());
    } else if (!is_picture) {
      if (old->head_sum != fresh.head_sum) skipped_.push_back("the properties of " + target.path);
      fresh.head = old->head;
      fresh.head_sum = old->head_sum;
    }
  }
  fresh.owner = owner_;
  fresh.key = key;
  fresh.path_sum = target.path_sum;
  fresh.subject = target.subject;
  const std::string text = fresh.text();
  if (old && old->text() == text) return;
  std::error_code error;
  fs::create_directories(fs::path(path).parent_path(), error);
  write_file(path, text, old && !old->is_as_written() ? FileWriter::Safety::durable : FileWriter::Safety::atomic);
}

void Vault::write_note(const std::string& key, const Node& properties, const std::string& body) {
  const std::string front_matter = formatted("---\n{}---\n", to_yaml(properties));
  update({.key = key,
          .head_sum = vault_checksum(front_matter),
          .body_sum = vault_checksum(body),
          .head = front_matter,
          .body = body,
          .tail = std::string(gm_notes_heading)},
         false);
}

void Vault::write_picture(const std::string& key, const std::string& svg) {
  update({.key = key, .head_sum = vault_checksum(svg), .body_sum = vault_checksum(""), .head = svg}, true);
}

void Vault::report(bool for_players) const {
  if (has_other_sector_with_code_)
    say("The vault holds another sector with the same code. Its notes are unchanged, and this sector has its own.");
  if (!removed_.empty()) {
    say(formatted("Removed {} that this export no longer has{}", counted(std::ssize(removed_), "file"),
                  for_players ? "." : ": " + first_few(removed_)));
  }
  if (!renamed_.empty()) {
    say(formatted("Renamed {}{}", counted(std::ssize(renamed_), "file"), for_players ? "." : ": " + listed(renamed_)));
  }
  Words written_in;
  for (const FoundNote& note : found_) {
    if (!for_players || note.is_untouched) continue;
    const bool was_renamed = targets_.contains(note.key) && !file_exists(full_path(note.path));
    written_in.push_back(was_renamed ? targets_.at(note.key).path : note.path);
  }
  const auto warn_of = [](const Words& paths, std::string_view why) {
    if (!paths.empty()) warn(formatted("{}: {}", why, listed(paths)));
  };
  warn_of(skipped_, "not updated, because of your edits");
  warn_of(kept_obsolete_, "no longer part of this export, but kept because of your edits");
  warn_of(written_in, "--player does not remove your own text, so check for secrets in");
  const std::string marker = full_path(".starlane-for-players");
  if (for_players) {
    write_file(marker, "");
  } else if (std::error_code ignored; fs::remove(marker, ignored)) {
    warn("this was the players' vault, and it now holds the GM's secrets; to remove them, export again with --player");
  }
}

}  // namespace starlane::cli
