#include "cli/sector/foreign_files.hpp"

#include "cli/shell_words.hpp"
#include "core/input_files.hpp"
#include "foreign/traveller/writer.hpp"
#include "sector/sector_file.hpp"

namespace starlane::cli {
namespace {

std::string path_without_extension(const std::string& path) {
  const std::size_t length = extension_of(path).size();
  return length == 0 ? path : path.substr(0, path.size() - length - 1);
}

std::optional<TextFile> metadata_beside(const TextFile& file) {
  const std::string path = metadata_path_of(file.name);
  const bool is_there = is_regular_file(file.name) && is_regular_file(path) && !is_same_file(path, file.name);
  return is_there ? std::optional(read_text_file(path)) : std::nullopt;
}

/// The user did not name this file, so one that is there already is kept as a backup.
void commit_metadata(FileWriter& file, const std::string& path, const std::string& xml) {
  if (!is_regular_file(path) || read_bytes(path) == xml) return file.commit();
  const std::string backup = unused_backup_path(path);
  file.commit(backup);
  warn(formatted("{} was there already, and the old one is now in {}", path, backup));
}

}  // namespace

TextFile read_sector_text(const std::string& path) {
  note_input_file(path);
  return decode_sector_text(path == "-" ? "standard input" : path, read_bytes(path));
}

std::string metadata_path_of(const std::string& path) {
  const std::string stem = path_without_extension(path);
  return !file_exists(stem + ".xml") && file_exists(stem + ".XML") ? stem + ".XML" : stem + ".xml";
}

std::optional<Region> region_in_foreign_file(const TextFile& file, bool for_players) {
  const auto format = foreign_format_of(file);
  if (!format && extension_of(file.name) == "xml" && trimmed(file.text).starts_with('<'))
    throw BadInput(file.at_line(0), "XML holds no worlds; give the .tab, .txt or .sec file that has the same name");
  if (!format) return std::nullopt;
  const std::optional<TextFile> metadata = is_traveller(*format) ? metadata_beside(file) : std::nullopt;
  const auto read = [&](const Warn& tell) { return read_foreign_sector(file, *format, metadata, tell); };
  if (for_players) return read_players_view(file, warn, read);
  Region region = read(warn);
  warn_of_mistyped_keys(region, Audience::gm, warn);
  return region;
}

void refuse_foreign_file(const TextFile& file) {
  if (!foreign_format_of(file)) return;
  const bool is_named = is_regular_file(file.name);
  const std::string stem = is_named ? path_without_extension(file.name) : "sector";
  throw Refused(at_location(file.at_line(0),
                            formatted("starlane reads this format but does not change it; 'starlane convert {} -o {}' "
                                      "makes a copy that can be changed",
                                      is_named ? quoted_for_shell(file.name) : "-",
                                      quoted_for_shell(stem + (file_exists(stem + ".yaml") ? "-new.yaml" : ".yaml")))));
}

void export_to_traveller(Output& output, const std::string& path, const Region& region, const Sector& sector) {
  if (extension_of(path) == "xml")
    throw BadInput({path, 0}, "-o names the file of worlds, such as NAME.tab, and the XML is written beside it");
  const bool has_metadata = path != "-" && (!file_exists(path) || is_regular_file(path));
  const std::string metadata_path = metadata_path_of(path);
  refuse_to_replace_input(path, "-o");
  if (has_metadata) refuse_to_replace_input(metadata_path, "the metadata beside -o");
  const TravellerFiles files = traveller_files(region, sector, warn);
  output.write(files.table);
  if (!has_metadata) {
    warn("the names of the subsectors, the allegiances and the routes need a second file; -o NAME.tab writes both");
    return output.finish();
  }
  FileWriter metadata(metadata_path);
  metadata.write(files.metadata_xml);
  metadata.flush();
  output.finish();
  commit_metadata(metadata, metadata_path, files.metadata_xml);
}

}  // namespace starlane::cli
