#include "cases.hpp"
#include "chart.hpp"

#include <fmt/core.h>
#include <CLI/CLI.hpp>

namespace {

void print_table(const std::vector<bench::Result>& results) {
    fmt::print("{:<28} {:>10} {:>8} {:>10} {:>7}\n", "row", "keel ms", "peer", "peer ms", "ratio");
    for (const auto& [row, keel_ms, peer, peer_ms, notes] : results) {
        fmt::print("{:<28} {:>10.4f} {:>8} {:>10.4f} {:>6.2f}x", row, keel_ms, peer, peer_ms, peer_ms / keel_ms);
        for (const auto& [name, value] : notes) fmt::print("  {} {:.4g}", name, value);
        fmt::print("\n");
    }
}

void print_json(const std::vector<bench::Result>& results) {
    const char* separator = "[";
    for (const auto& [row, keel_ms, peer, peer_ms, notes] : results) {
        fmt::print(R"({}{{"row": "{}", "keel_ms": {:.6g}, "peer": "{}", "peer_ms": {:.6g}, "ratio": {:.6g})",
                   std::exchange(separator, ",\n "), row, keel_ms, peer, peer_ms, peer_ms / keel_ms);
        for (const auto& [name, value] : notes) fmt::print(R"(, "{}": {:.6g})", name, value);
        fmt::print("}}");
    }
    fmt::print("]\n");
}

int run(int argc, char** argv) {
    CLI::App command("Times Keel beside its peers, on the same generated input.", "keel-bench");
    std::string filter;
    unsigned seed = 1;
    bool json = false;
    std::string chart_file;
    command.add_option("case", filter, "A case such as fleet, or some of its rows such as fleet/all; all by default");
    command.add_option("--seed", seed, "Seeds the input");
    command.add_flag("--json", json, "Print JSON");
    command.add_option("--chart", chart_file, "Also draw the ratios and their targets, as a PNG file");
    try {
        command.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return command.exit(error) == 0 ? 0 : 2;
    }

    bench::Session session(seed, filter);
    for (const bench::Case& each : bench::cases) {
        if (session.wants(each.name)) each.run(session);
    }
    if (session.results().empty()) {
        std::string names;
        for (const bench::Case& each : bench::cases) names += fmt::format(" {}", each.name);
        fmt::print(stderr, "keel-bench: no row is called {}; the cases are{}\n", filter, names);
        return 2;
    }
    json ? print_json(session.results()) : print_table(session.results());
    if (!chart_file.empty()) keel::save_png(bench::draw_chart(session.results()), chart_file);
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "keel-bench: %s\n", error.what());
        return 1;
    }
}
