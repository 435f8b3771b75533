#pragma once

#include <keel/core/files.hpp>

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace keel::test {

inline std::filesystem::path reference_folder() {
    const char* chosen = std::getenv("KEEL_TEST_DATA");
    return chosen ? std::filesystem::path(chosen) : std::filesystem::path(KEEL_SOURCE_DIR) / "../shared/data";
}

/// One line of a .tsv table, by column name.
struct Row {
    std::map<std::string, std::string> cells;

    const std::string& text(const std::string& column) const { return cells.at(column); }
    double number(const std::string& column) const { return std::stod(text(column)); }
    float real(const std::string& column) const { return static_cast<float>(number(column)); }
};

/// The rows of a table in the reference folder.
inline std::vector<Row> read_table(const std::filesystem::path& relative) {
    std::ifstream file(reference_folder() / relative);
    std::vector<std::string> columns;
    std::string line;
    std::getline(file, line);
    std::istringstream header(line);
    for (std::string name; std::getline(header, name, '\t');) columns.push_back(name);

    std::vector<Row> rows;
    while (std::getline(file, line)) {
        std::istringstream cells(line);
        Row& row = rows.emplace_back();
        for (const std::string& column : columns) std::getline(cells, row.cells[column], '\t');
    }
    EXPECT_FALSE(rows.empty()) << to_utf8(relative) << " is missing or empty";
    return rows;
}

/// The fixture of suites named Reference*: it skips them where there is no reference folder.
class ReferenceTest : public ::testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::is_directory(reference_folder())) GTEST_SKIP() << "set KEEL_TEST_DATA to run this test";
    }
};

} // namespace keel::test
