#include "cli/output.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <span>

#include "cli/sector/foreign_files.hpp"
#include "core/input_files.hpp"
#include "document/delimited.hpp"
#include "document/markdown.hpp"
#include "engine/save.hpp"
#include "sector/editing/history.hpp"
#include "sector/sector_file.hpp"

namespace starlane::cli {
namespace {

bool offers(const Formats& formats, Format format) { return std::ranges::count(formats.offered, format) > 0; }

/// A format by its name, or by an extension that its files have.
std::optional<Format> format_called(const std::string& word) {
  if (word == "yml") return Format::yaml;
  if (word == "md") return Format::markdown;
  if (word == "htm") return Format::html;
  if (word == "txt") return Format::text;
  if (word == "tab") return Format::traveller;
  if (word == "bare") return std::nullopt;
  return find_enum<Format>(word);
}

/// Whether an extension names a well-known format. Others, such as .out and .new, may hold anything.
bool names_a_format(const std::string& extension) {
  static const Words foreign = words_of(
      "xlsx xlsm xlsb xls ods numbers parquet sqlite db docx doc odt rtf pages pptx ppt odp epub tex xhtml "
      "xml toml ini sec jpg jpeg gif webp bmp tif tiff avif heic svgz eps ps psd zip gz bz2 xz zst tar tgz 7z");
  return format_called(extension) || has_word(foreign, extension);
}

Format chosen_format(const OutputRequest& request, const Formats& formats, bool is_terminal) {
  if (request.is_quiet) {
    if (request.format) throw BadInput("-q prints the bare answer, so it cannot go with --format");
    if (!offers(formats, Format::bare)) throw BadInput("there is no bare answer here for -q to print");
    return Format::bare;
  }
  if (const auto& named = request.format) {
    const auto format = format_called(lower_case(*named));
    if (format && offers(formats, *format)) return *format;
    if (format)
      throw BadInput(formatted("this cannot be written as {}; choose {}", *named, listed(format_names(formats), "or")));
    throw BadInput(unknown_word("format", *named, format_names(formats)));
  }
  const std::string path = request.path.value_or("-");
  if (path == "-" && Capture::current() != nullptr && offers(formats, Format::json)) return Format::json;
  const std::string extension = extension_of(path);
  if (extension.empty()) return is_terminal ? formats.on_terminal : formats.elsewhere;
  const auto format = format_called(extension);
  if (format && offers(formats, *format)) return *format;
  // Pictures and spreadsheets under the wrong name would only fail later, in another program.
  if (names_a_format(extension) || offers(formats, Format::png)) {
    throw BadInput({path, 0}, formatted("this cannot be written as .{}; choose {}", extension,
                                        listed(format_names(formats), "or")));
  }
  return formats.elsewhere;
}

}  // namespace

Formats report_formats() { return {{Format::text, Format::yaml, Format::json, Format::markdown, Format::bare}}; }

Formats sheet_formats() {
  return {{Format::text, Format::yaml, Format::json, Format::markdown, Format::csv, Format::tsv, Format::bare}};
}

Words format_names(const Formats& formats) {
  Words names;
  for (const Format format : formats.offered) {
    if (format != Format::bare) names.emplace_back(id_of(format));
  }
  return names;
}

bool is_regular_file(const std::string& path) {
  std::error_code ignored;
  return path != "-" && std::filesystem::is_regular_file(path, ignored);
}

void refuse_to_replace_input(const std::string& path, std::string_view flag) {
  if (path == "-" || !is_input_file(path)) return;
  throw BadInput({path, 0}, formatted("{} would replace a file that this command reads; name another file", flag));
}

std::string unused_backup_path(const std::string& path) {
  std::string backup = link_target(path) + ".bak";
  for (int number = 2; file_exists(backup); ++number) backup = formatted("{}.bak{}", link_target(path), number);
  return backup;
}

void commit_keeping_work(FileWriter& file, const std::string& path) {
  if (!is_regular_file(path)) return file.commit();
  std::string start(4096, '\0');
  std::ifstream(path).read(start.data(), std::ssize(start));
  if (!is_save({path, start}) && !file_exists(history_path_of(path))) return file.commit();
  const std::string backup = unused_backup_path(path);
  file.commit(backup);
  if (!is_input_file(path)) {
    // The history belongs to the old contents. There is none if they were a campaign that was never edited.
    std::error_code ignored;
    std::filesystem::rename(history_path_of(path), history_path_of(backup), ignored);
  }
  warn(formatted("{} held a campaign or an edited sector, which is now in {}", path, backup));
}

Format format_of_data(const TextFile& file) {
  if (is_sector_table(file)) return guess_delimiter(file) == '\t' ? Format::tsv : Format::csv;
  return trimmed(file.text).starts_with('{') ? Format::json : Format::yaml;
}

void refuse_other_format(const std::string& path, Format written, std::string_view advice) {
  const std::string extension = extension_of(path);
  // Any of our text formats is also plain text.
  if (!names_a_format(extension) || extension == "txt" || format_called(extension) == written) return;
  throw BadInput({path, 0}, formatted("this is written as {}, and cannot be written as .{}{}",
                                      upper_case(id_of(written)), extension, advice));
}

Output::Output(const OutputRequest& request, const Formats& formats)
    : path_(request.path.value_or("-")),
      is_terminal_(path_ == "-" && cli::is_terminal(Stream::output)),
      format_(chosen_format(request, formats, is_terminal_)),
      file_(path_),
      capture_(path_ == "-" ? Capture::current() : nullptr) {
  if (capture_ != nullptr) capture_->is_json = format_ == Format::json;
  if ((is_terminal_ || capture_ != nullptr) && (format_ == Format::pdf || format_ == Format::png)) {
    throw BadInput(formatted("{0} is not text, so it can only be written to a file, with -o FILE.{0}", id_of(format_)));
  }
}

void Output::allow_updating(const std::string& input) {
  if (path_ == "-" || !is_same_input(input, path_)) return;
  const bool is_data =
      format_ == Format::yaml || format_ == Format::json || format_ == Format::csv || format_ == Format::tsv;
  const TextFile file = read_sector_text(path_);
  updates_input_ = !is_save(file) && !foreign_format_of(file) && is_data &&
                   (format_called(extension_of(path_)) == format_ || format_of_data(file) == format_);
}

void Output::check_target() const {
  if (!updates_input_) refuse_to_replace_input(path_, "-o");
}

void Output::write(std::string_view bytes) {
  if (capture_ != nullptr) return capture_->write(bytes);
  file_.write(bytes);
}

void Output::flush() {
  check_target();
  file_.flush();
}

void Output::finish() {
  check_target();
  if (std::exchange(is_finished_, true) || updates_input_) return file_.commit();
  commit_keeping_work(file_, path_);
}

void Output::finish_with(const Report& last) {
  emit(last);
  finish();
}

Screen Output::screen() const { return is_terminal_ ? screen_of(Stream::output) : Screen{}; }

void Output::emit(const Report& report) {
  if (format_ == Format::text && capture_ != nullptr && capture_->pages) {
    capture_->pages->append(report.page);
    return;
  }
  const bool follows_another = std::exchange(has_emitted_, true);
  switch (format_) {
    case Format::bare:
      if (!report.bare.empty()) write(printable(report.bare) + '\n');
      break;
    case Format::json: write(to_json(report.data) + '\n'); break;
    case Format::yaml: write(follows_another ? "---\n" + to_yaml_directly(report.data) : to_yaml(report.data)); break;
    // The blank line keeps this piece apart from the next one that is appended to the same file.
    case Format::markdown: write(to_markdown(report.page, 2) + '\n'); break;
    case Format::csv: write_rows(report.as_sheet(), ','); break;
    case Format::tsv: write_rows(report.as_sheet(), '\t'); break;
    default:
      write((follows_another && report.page.blocks().size() > 1 ? "\n" : "") + to_text(report.page, screen()));
      break;
  }
}

void Output::write_rows(const Sheet& sheet, char delimiter) {
  if (sheet.empty()) return;
  const bool repeats_header = std::exchange(header_, sheet.front()) == sheet.front();
  for (const Words& row : std::span(sheet).subspan(repeats_header ? 1 : 0)) write(delimited_row(row, delimiter));
}

DocumentStream Output::stream() {
  return {format_ == Format::json ? DocumentStream::Syntax::json : DocumentStream::Syntax::yaml,
          [this](std::string_view bytes) { write(bytes); }};
}

void print(const OutputRequest& request, const Report& report, const Formats& formats) {
  Output(request, formats).finish_with(report);
}

}  // namespace starlane::cli
