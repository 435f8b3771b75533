#include "level/level_store.hpp"

#include "level/store/content_hash.hpp"
#include "stored_resources.hpp"

namespace keel::test::stored {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;
using ::testing::StartsWith;

class LevelStore : public LevelFolder {
protected:
    /// Saves a level whose one bulk file holds `content`, and returns the reference to that.
    static std::string save_holding(const std::filesystem::path& level, std::string_view content) {
        LevelWriter writer(level);
        const std::string reference = writer.add_bulk("test", std::vector<uint8_t>(content.begin(), content.end()));
        writer.commit(R"({"file": ")" + reference + "\"}");
        return reference;
    }

    static std::string content_of(const std::filesystem::path& level, const std::string& reference) {
        return std::string(as_text(LevelReader(level).read_bulk(reference, 1000)));
    }

    bool has(const std::string& name) const { return std::filesystem::exists(folder / path_from_utf8(name)); }
};

TEST_F(LevelStore, NamesAFileByThePublishedHashOfItsContent) {
    EXPECT_EQ(save_holding(path, ""), "harbour.data/test-99aa06d3014798d86001c324468d497f.zst");
}

TEST_F(LevelStore, LeavesASoundFileAloneAndMendsADamagedOne) {
    const std::string reference = save_holding(path, "ground");
    const auto long_ago = std::filesystem::last_write_time(folder / reference) - std::chrono::hours(1);
    std::filesystem::last_write_time(folder / reference, long_ago);
    save_holding(path, "ground");
    EXPECT_TRUE(std::filesystem::last_write_time(folder / reference) == long_ago);

    std::string bytes = text_in(folder / reference);
    bytes[bytes.size() / 2] ^= 1;
    write_file(folder / reference, bytes);
    save_holding(path, "ground");
    EXPECT_EQ(content_of(path, reference), "ground");
}

TEST_F(LevelStore, RefusesEveryCutAndNeverReadsAChangedBitAsOtherContent) {
    const std::string content = "hills and hills and hills and hills and hills and a valley";
    const std::string reference = save_holding(path, content);
    const std::string whole = text_in(folder / reference);
    for (size_t at = 0; at < whole.size(); ++at) {
        write_file(folder / reference, whole.substr(0, at));
        EXPECT_ERROR(content_of(path, reference), reference + ": is cut short") << at;
        std::string changed = whole;
        changed[at] ^= 0x40;
        write_file(folder / reference, changed);
        EXPECT_ERROR(content_of(path, reference), reference) << at;
    }
}

TEST_F(LevelStore, RefusesASwappedMissingOrOversizedFile) {
    const std::string reference = save_holding(path, "ground");
    EXPECT_ERROR(LevelReader(path).read_bulk(reference, 5), "unpacks to 6 bytes");
    std::filesystem::rename(folder / save_holding(folder / "other.json", "rubble"), folder / reference);
    EXPECT_ERROR(content_of(path, reference), "is not the file that was saved");
    EXPECT_ERROR(content_of(path, "harbour.data/none.zst"), "none.zst: no such file");
}

TEST_F(LevelStore, RemovesOnlyItsOwnUnneededFilesAndThenTheFolder) {
    save_holding(path, "old");
    write_file(folder / "harbour.data/notes-1.zst", "mine");
    write_file(folder / ".keel-12345678.partial", "another program is writing this");
    const std::string now = save_holding(path, "new");
    EXPECT_THAT(names_in(files_under(folder.path())),
                ElementsAre(".keel-12345678.partial", "harbour.data/notes-1.zst", now, "harbour.json"));

    std::filesystem::remove(folder / "harbour.data/notes-1.zst");
    LevelWriter(path).commit("{}");
    EXPECT_FALSE(has("harbour.data"));
}

TEST_F(LevelStore, KeepsWhatACopyOfAnyNameStillNames) {
    for (const char* copy : {"backup.json", "harbour.json~", "old harbour"}) {
        const std::string old = save_holding(path, copy);
        // The name lies across two of the pieces that a file is searched in.
        write_file(folder / copy, "\xEF\xBB\xBF// kept\n" + std::string(65490, ' ') + text_in(path));
        save_holding(path, "new");
        EXPECT_EQ(content_of(folder / copy, old), copy);
        std::filesystem::remove(folder / copy);
        save_holding(path, "new");
        EXPECT_FALSE(has(old));
    }
}

TEST_F(LevelStore, DoesNotKeepAFileForALevelThatHasItsOwn) {
    const std::string old = save_holding(path, "old");
    const std::string others = save_holding(folder / "other.json", "old");
    save_holding(path, "new");
    EXPECT_FALSE(has(old));
    EXPECT_TRUE(has(others));
}

TEST_F(LevelStore, ARecoveryFileSharesTheFolderAndNeitherHarmsTheOther) {
    const std::filesystem::path recovery = folder / "harbour.json.recovery";
    const std::string saved = save_holding(path, "saved");
    const std::string unsaved = save_holding(recovery, "unsaved");
    EXPECT_THAT(unsaved, StartsWith("harbour.data/"));
    EXPECT_TRUE(has(saved));
    const std::string later = save_holding(path, "later");
    EXPECT_TRUE(has(unsaved));

    std::filesystem::remove(recovery);
    remove_unused_bulk(recovery);
    EXPECT_THAT(names_in(files_under(folder.path())), ElementsAre(later, "harbour.json"));
}

TEST_F(LevelStore, WithoutACommitTheFolderIsAsItWas) {
    LevelWriter(path).add_bulk("test", std::vector<uint8_t>{1});
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));

    save_holding(path, "a");
    const Files before = files_under(folder.path());
    {
        LevelWriter writer(path);
        writer.add_bulk("test", std::vector<uint8_t>{'a'});
        writer.add_bulk("test", std::vector<uint8_t>{'b'});
        EXPECT_THAT(files_under(folder.path()), SizeIs(3));
    }
    EXPECT_EQ(files_under(folder.path()), before);
}

TEST_F(LevelStore, DoesNotCommitALevelWhoseFileAnotherSaveHasRemoved) {
    LevelWriter slow(path);
    slow.add_bulk("test", std::vector<uint8_t>{1});
    const std::string quick = save_holding(path, "quick");
    EXPECT_ERROR(slow.commit("{}"), "was removed while the level was being saved");
    EXPECT_EQ(content_of(path, quick), "quick");
}

TEST_F(LevelStore, TakesAnyFileName) {
    for (const std::string& name : std::vector<std::string>{"항구 1.json", "plain", ".json", "a.b.JSON", "x.data",
                                                            "{} %s", "a\\b.json", std::string(255, 'n')}) {
        const std::filesystem::path level = folder / path_from_utf8(name);
        const std::string old = save_holding(level, "old");
        EXPECT_EQ(content_of(level, save_holding(level, name)), name);
        EXPECT_FALSE(has(old)) << name;
    }
}

TEST_F(LevelStore, SaysWhatIsWrongWithAPath) {
    EXPECT_ERROR(LevelWriter(folder / "nowhere/a.json"), "there is no folder");
    EXPECT_ERROR(LevelWriter(folder.path()), "is a folder");
    EXPECT_ERROR(LevelWriter(""), "is empty");
    write_file(folder / "harbour.data", "in the way");
    EXPECT_ERROR(save_holding(path, "a"), "harbour.data: this folder cannot be made");
    EXPECT_THAT(names_in(files_under(folder.path())), ElementsAre("harbour.data"));
}

TEST_F(LevelStore, SavesThroughALinkAndKeepsPermissions) {
    std::filesystem::create_directory(folder / "real");
    std::filesystem::create_symlink("real/bay.json", path);
    const std::string reference = save_holding(path, "first");
    EXPECT_TRUE(has("real/" + reference));
    EXPECT_EQ(content_of(path, reference), "first");

    const auto owner_only = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
    std::filesystem::permissions(path, owner_only);
    save_holding(path, "second");
    EXPECT_TRUE(std::filesystem::is_symlink(path));
    EXPECT_EQ(std::filesystem::status(path).permissions(), owner_only);
}

TEST_F(LevelStore, RefersToFilesSoThatTheFolderCanMove) {
    std::filesystem::create_directories(folder / "levels");
    std::filesystem::create_directories(folder / "far/art");
    std::filesystem::create_directory_symlink("../far/art", folder / "levels/art");
    std::filesystem::create_directory_symlink("levels", folder / "shortcut");
    const LevelWriter writer(folder / "shortcut/a.json");
    EXPECT_EQ(writer.reference_to(folder / "shortcut/./sea.png"), "sea.png");
    EXPECT_EQ(writer.reference_to(folder / "shortcut/art/sea.png"), "art/sea.png");
    EXPECT_EQ(writer.reference_to(folder / "levels/art/../sea.png"), "../far/sea.png");
    EXPECT_EQ(writer.reference_to(folder / "missing/sea.png"), "../missing/sea.png");
    EXPECT_EQ(LevelReader(folder / "shortcut/a.json").resolve("..\\far\\sea.png"),
              std::filesystem::canonical(folder.path()) / "far/sea.png");
}

TEST_F(LevelStore, ARelativePathOutlastsAChangeOfWorkingFolder) {
    const std::filesystem::path before = std::filesystem::current_path();
    save_png(Image(1, 1), folder / "sea.png");
    std::filesystem::current_path(folder.path());
    LevelWriter writer("harbour.json");
    const LevelReader reader("harbour.json");
    scene.add(scattered_mesh(random, 1), {.texture = load_texture("sea.png")});
    std::filesystem::current_path(before);

    const std::string reference = writer.add_bulk("test", {});
    writer.commit("{}");
    EXPECT_THAT(reader.read_bulk(reference, 0), IsEmpty());
    EXPECT_EQ(text_in(path), "{}");
    save_level(scene, path);
    EXPECT_THAT(text_in(path), ::testing::HasSubstr(R"("file": "sea.png")"));
}

} // namespace
} // namespace keel::test::stored
