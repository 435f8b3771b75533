#include "app/command_line.hpp"

#include <keel/app/parse_size.hpp>
#include <keel/assets/image.hpp>

#include "core/fail.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace keel {
namespace {

constexpr int bad_usage_status = 2;

// CLI11 would read "010" as eight.
template <class Integer>
std::optional<Integer> parse_integer(std::string_view text) {
    Integer value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || stop != end) return std::nullopt;
    return value;
}

/// Adds an option with one value. `take` returns false to refuse it; `wanted` then says what would do.
CLI::Option* add_value(CLI::App& parser, const std::string& name, const std::string& help, const std::string& wanted,
                       const std::function<bool(const std::string&)>& take) {
    const auto take_or_refuse = [=](const CLI::results_t& values) {
        if (take(values.back())) return true;
        throw CLI::ValidationError(name, fmt::format("needs {}, not \"{}\"", wanted, values.back()));
    };
    return parser.add_option(name, take_or_refuse, help)->take_last();
}

void declare(CLI::App& parser, const Option& option, bool* value) {
    parser.add_flag(option.name, *value, option.help);
}

void declare(CLI::App& parser, const Option& option, int* value) {
    const auto take = [value](const std::string& text) {
        const std::optional<int> number = parse_integer<int>(text);
        if (number) *value = *number;
        return number.has_value();
    };
    add_value(parser, option.name, option.help, "a whole number", take)->type_name("N");
}

void declare(CLI::App& parser, const Option& option, float* value) {
    const auto take = [value](const std::string& text) {
        return CLI::detail::lexical_cast(text, *value) && std::isfinite(*value);
    };
    add_value(parser, option.name, option.help, "a number", take)->type_name("NUMBER");
}

void declare(CLI::App& parser, const Option& option, std::string* value) {
    parser.add_option(option.name, *value, option.help)->take_last();
}

void declare(CLI::App& parser, const Option& option, std::filesystem::path* value) {
    const auto take = [value](const std::string& text) {
        *value = text;
        return !text.empty();
    };
    add_value(parser, option.name, option.help, "a file name", take)->type_name("FILE");
}

void declare_option(CLI::App& parser, const Option& option) {
    const auto declare_typed = [&](auto* value) {
        if (value == nullptr) fail("App: the option \"{}\" has nowhere to put its value", option.name);
        declare(parser, option, value);
    };
    try {
        std::visit(declare_typed, option.value);
    } catch (const CLI::ConstructionError& error) {
        fail("App: cannot declare the option \"{}\": {}", option.name, error.what());
    }
}

void declare_standard(CLI::App& parser, StandardOptions& standard) {
    declare_option(parser,
                   {"--headless", &standard.headless, "Open no window, and run one tick a frame at full speed"});

    const auto take_frames = [&standard](const std::string& text) {
        standard.frames = parse_integer<int64_t>(text);
        return standard.frames > 0;
    };
    add_value(parser, "--frames", "Stop after this many frames", "a whole number above 0", take_frames)->type_name("N");

    const auto take_size = [&standard](const std::string& text) {
        const std::optional<ivec2> size = parse_size(text, max_image_side);
        if (size) standard.size = *size;
        return size.has_value();
    };
    add_value(parser, "--size", fmt::format("The size of the picture ({}x{})", standard.size.x, standard.size.y),
              fmt::format("WIDTHxHEIGHT, each within 1..{}", max_image_side), take_size)
        ->type_name("WxH");

    declare_option(parser, {"--screenshot", &standard.screenshot, "Save the last frame as a PNG"});
    declare_option(parser, {"--record", &standard.record, "Save the run's input, to be replayed"});
    declare_option(parser, {"--replay", &standard.replay, "Repeat a recorded run, and end with it"});
}

} // namespace

std::optional<ivec2> parse_size(std::string_view text, int longest_side) {
    const size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) return std::nullopt;
    const ivec2 size(parse_integer<int>(text.substr(0, cross)).value_or(0),
                     parse_integer<int>(text.substr(cross + 1)).value_or(0));
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > longest_side) return std::nullopt;
    return size;
}

bool is_picture_size(ivec2 size) {
    return size.x >= 1 && size.y >= 1 && size.x <= max_image_side && size.y <= max_image_side;
}

StandardOptions parse_command_line(int argc, const char* const* argv, const AppOptions& options) {
    StandardOptions standard{.size = options.size};
    if (argc < 1) return standard;

    CLI::App parser(options.description.empty() ? options.title : options.description,
                    std::filesystem::path(argv[0]).filename().string());
    declare_standard(parser, standard);
    for (const Option& option : options.options) declare_option(parser, option);
    try {
        parser.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        fmt::print("{}", parser.help());
        std::exit(0);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "error: {} (see --help)\n", error.what());
        std::exit(bad_usage_status);
    }
    return standard;
}

} // namespace keel
