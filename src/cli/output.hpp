#pragma once

#include <string_view>
#include <vector>

#include "cli/collect_words.hpp"
#include "cli/terminal.hpp"
#include "core/files.hpp"
#include "document/report.hpp"
#include "document/text_file.hpp"
#include "document/write.hpp"

namespace starlane::cli {

/// `bare` is what `-q` prints.
enum class Format { text, yaml, json, markdown, csv, tsv, svg, pdf, png, html, obsidian, traveller, lonelog, bare };
constexpr auto enum_ids(Format /*tag*/) {
  return ids("text", "yaml", "json", "markdown", "csv", "tsv", "svg", "pdf", "png", "html", "obsidian", "traveller",
             "lonelog", "bare");
}

/// What a command can write, and which it picks when nobody says.
struct Formats {
  std::vector<Format> offered = {Format::text, Format::yaml, Format::json, Format::bare};
  Format on_terminal = Format::text;
  Format elsewhere = Format::yaml;
};

/// Text, YAML, JSON, Markdown and the bare answer.
Formats report_formats();
/// The same, with CSV and TSV.
Formats sheet_formats();
Words format_names(const Formats& formats);

struct OutputRequest {
  std::optional<std::string> path;
  /// As it was typed, since each command offers different ones.
  std::optional<std::string> format;
  bool is_quiet = false;

  bool is_given() const { return path || format || is_quiet; }
};

/// Whether the path is a file on disk, and not a folder, a pipe or "-".
bool is_regular_file(const std::string& path);
/// Refuses to write to a file that the command has read. `flag` is the one that named it.
void refuse_to_replace_input(const std::string& path, std::string_view flag);
/// The first name such as PATH.bak or PATH.bak2 that is free, since an older backup may be the only copy of other work.
std::string unused_backup_path(const std::string& path);
/// Commits the file. If that replaces a save or an edited sector, the old one is kept as a backup, with a warning.
void commit_keeping_work(FileWriter& file, const std::string& path);
/// Refuses a path whose extension promises another format than the one that will be written.
void refuse_other_format(const std::string& path, Format written, std::string_view advice = {});
/// The format of a sector or a study, by its content.
Format format_of_data(const TextFile& file);

/// Where a command's data goes, and in which format. A file is replaced only by `finish`, and never if
/// the command has read it.
class Output {
 public:
  explicit Output(const OutputRequest& request, const Formats& formats = {});

  Format format() const { return format_; }
  bool is_terminal() const { return is_terminal_; }
  Screen screen() const;

  /// Lets the output replace this input, so long as the file keeps its format.
  void allow_updating(const std::string& input);

  void write(std::string_view bytes);
  /// Writes the report in the chosen format. Several make a stream: YAML documents, JSON lines, bare lines.
  void emit(const Report& report);
  /// For YAML or JSON that is too long for a report.
  DocumentStream stream();
  /// Hands over what is buffered. It fails if the output has nowhere to go, so call it before changing anything else.
  void flush();
  void finish();
  void finish_with(const Report& last);

 private:
  void check_target() const;
  void write_rows(const Sheet& sheet, char delimiter);

  std::string path_;
  bool is_terminal_;
  Format format_;
  FileWriter file_;
  Capture* capture_;
  Words header_;
  bool has_emitted_ = false;
  bool is_finished_ = false;
  bool updates_input_ = false;
};

void print(const OutputRequest& request, const Report& report, const Formats& formats = {});

}  // namespace starlane::cli
