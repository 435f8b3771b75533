#include "editor/filing_desk.hpp"

namespace keel::test {
namespace {

using testing::HasSubstr;

class Filing : public FilingDesk {};

struct Moored {};

TEST_F(Filing, SavesAndClosesWithoutAsking) {
    EXPECT_EQ(names(), "pier");
    rename_to("quay");
    save();
    EXPECT_EQ(files->take_message(), "Saved harbour.json");
    EXPECT_EQ(files->take_message(), "");
    EXPECT_EQ(names_in(level), "quay");
    files->ask_close();
    EXPECT_TRUE(files->may_close());
}

TEST_F(Filing, AMissingFileIsANewLevelThatClosesUntouchedAndSavesToItsName) {
    const std::filesystem::path path = folder / "levels" / "reef.json";
    files->open_at_start(path);
    EXPECT_FALSE(document().is_modified());
    save();
    EXPECT_EQ(names_in(path), "sun");
}

TEST_F(Filing, ABadFileThrowsAtTheStartAndLaterKeepsTheDocument) {
    write_file(folder / "bad.json", "{");
    EXPECT_ERROR(files->open_at_start(folder / "bad.json"), "bad.json");
    leave_unsaved_work("quay");
    files->ask_open();
    answer("Discard");
    enter("bad");
    EXPECT_THAT(asked(), HasSubstr("could not be opened"));
    EXPECT_EQ(names(), "quay");
    EXPECT_TRUE(document().is_modified());
    EXPECT_TRUE(has_recovery_file());
}

TEST_F(Filing, ClosingWithUnsavedWorkAsks) {
    rename_to("quay");
    files->ask_close();
    answer("Cancel");
    EXPECT_FALSE(files->may_close());
    files->ask_close();
    files->answer("Save");
    EXPECT_FALSE(files->may_close());
    jobs.wait();
    EXPECT_TRUE(files->may_close());
    EXPECT_EQ(names_in(level), "quay");
}

TEST_F(Filing, ClosingWaitsForAJob) {
    rename_to("quay");
    files->save();
    files->ask_close();
    EXPECT_FALSE(files->may_close());
    jobs.wait();
    files->update(0);
    EXPECT_TRUE(files->may_close());
}

TEST_F(Filing, OpeningReplacesTheDocumentAfterAWarning) {
    write_level(folder / "reef.json", "rock");
    const uint64_t opened = files->documents_opened();
    std::string last_seen;
    files->before_replacing = [&] { last_seen = names(); };
    leave_unsaved_work("quay");
    files->ask_open();
    answer("Discard");
    enter("lagoon");
    EXPECT_TRUE(files->has_dialog());
    enter("reef.json");
    EXPECT_EQ(last_seen, "quay");
    EXPECT_EQ(names(), "rock");
    EXPECT_NE(files->documents_opened(), opened);
    EXPECT_EQ(names_in(level), "pier");
    EXPECT_FALSE(has_recovery_file());
}

TEST_F(Filing, AFailedSaveKeepsTheWorkAndTheWindow) {
    rename_to("quay");
    document().scene.top_nodes().front().attach(Moored());
    files->ask_close();
    answer("Save");
    ASSERT_THAT(asked(), HasSubstr("could not be saved"));
    EXPECT_THAT(files->question()->error, HasSubstr("Moored"));
    EXPECT_FALSE(files->may_close());
    EXPECT_EQ(names_in(level), "pier");

    declare_unsaved<Moored>(document().scene);
    answer("Save As...");
    enter("copy");
    EXPECT_EQ(names_in(folder / "copy.json"), "quay");
    EXPECT_TRUE(files->may_close());
}

TEST_F(Filing, DocumentsHaveTheGamesDeclarations) {
    declare_unsaved<Moored>(declarations);
    restart();
    document().scene.top_nodes().front().attach(Moored());
    save();
    EXPECT_EQ(asked(), "(nothing)");
}

TEST_F(Filing, AFileThatChangedOnDiskIsOverwrittenOnlyOnRequest) {
    write_level(level, "pier");
    save();
    EXPECT_EQ(asked(), "(nothing)");
    write_level(level, "reef");
    save();
    EXPECT_THAT(asked(), HasSubstr("changed on disk"));
    EXPECT_EQ(names_in(level), "reef");
    answer("Overwrite");
    EXPECT_EQ(names_in(level), "pier");
    save();
    EXPECT_EQ(asked(), "(nothing)");
}

TEST_F(Filing, ALevelWithNoPathAsksForOneAndBeforeOverwriting) {
    files->ask_new();
    save();
    enter("harbour");
    EXPECT_THAT(asked(), HasSubstr("already exists"));
    answer("Save As...");
    enter("항구 %s");
    EXPECT_EQ(document().path, folder / path_from_utf8("항구 %s.json"));
    EXPECT_EQ(names_in(document().path), "sun");
    EXPECT_EQ(names_in(level), "pier");
}

TEST_F(Filing, AutosaveWaitsForItsTimeAndForTheStepToEnd) {
    files->update(an_hour);
    rename_to("quay");
    files->update(29);
    files->finish_autosave();
    EXPECT_FALSE(has_recovery_file());
    document().history.begin("Drag");
    files->update(2);
    files->finish_autosave();
    EXPECT_FALSE(has_recovery_file());
    document().history.end();
    files->update(0);
    rename_to("dock");
    files->finish_autosave();
    EXPECT_EQ(names_in(recovery), "quay");
    EXPECT_EQ(names_in(level), "pier");
    files->autosave_now();
    EXPECT_EQ(names_in(recovery), "dock");
}

TEST_F(Filing, AnAutosaveThatIsUnderWayLeavesNoFileAfterASaveOrADiscard) {
    rename_to("quay");
    files->update(an_hour);
    save();
    files->finish_autosave();
    EXPECT_FALSE(has_recovery_file());
    rename_to("dock");
    files->update(an_hour);
    files->ask_close();
    answer("Discard");
    files->finish_autosave();
    EXPECT_FALSE(has_recovery_file());
    EXPECT_EQ(names_in(level), "quay");
}

TEST_F(Filing, TheRecoveryFileGoesOnUndoSaveAndDiscard) {
    leave_unsaved_work("quay");
    document().history.undo();
    files->update(0);
    EXPECT_FALSE(has_recovery_file());
    leave_unsaved_work("quay");
    save();
    EXPECT_FALSE(has_recovery_file());
    leave_unsaved_work("dock");
    EXPECT_TRUE(has_recovery_file());
    files->ask_close();
    answer("Discard");
    files->update(an_hour);
    EXPECT_FALSE(has_recovery_file());
}

TEST_F(Filing, AFailedAutosaveSaysSo) {
    document().scene.top_nodes().front().attach(Moored());
    leave_unsaved_work("quay");
    EXPECT_THAT(files->take_message(), HasSubstr("Autosave failed"));
}

TEST_F(Filing, RecoveryIsOfferedAndKeptUntilItIsAnswered) {
    rename_to("quay");
    files->save_recovery_now();
    std::filesystem::last_write_time(recovery, std::filesystem::last_write_time(level) - std::chrono::hours(3));
    std::filesystem::last_write_time(level, std::filesystem::last_write_time(recovery) - std::chrono::hours(1));
    restart();
    ASSERT_THAT(asked(), HasSubstr("Recover"));
    EXPECT_THAT(files->question()->text, HasSubstr("3 hours ago"));
    files->update(an_hour);
    save();
    files->save_recovery_now();
    files->ask_close();
    EXPECT_TRUE(files->may_close());

    restart();
    answer("Recover");
    files->update(an_hour);
    EXPECT_EQ(names(), "quay");
    EXPECT_TRUE(document().is_modified());
    EXPECT_TRUE(has_recovery_file());
    save();
    EXPECT_EQ(names_in(level), "quay");
    EXPECT_FALSE(has_recovery_file());
}

TEST_F(Filing, DiscardingRecoveryLeavesTheSavedLevel) {
    leave_unsaved_work("quay");
    restart();
    answer("Discard");
    EXPECT_EQ(names(), "pier");
    EXPECT_FALSE(has_recovery_file());
}

TEST_F(Filing, WorkIsRecoveredWhenTheLevelIsUnreadableOrMissing) {
    leave_unsaved_work("quay");
    write_file(level, "<<<<<<< HEAD");
    restart();
    EXPECT_THAT(files->question()->error, HasSubstr("harbour.json"));
    answer("Recover");
    save();
    EXPECT_THAT(asked(), HasSubstr("changed on disk"));

    std::filesystem::remove(level);
    restart();
    answer("Recover");
    save();
    EXPECT_EQ(names_in(level), "quay");
}

TEST_F(Filing, ADamagedRecoveryFileIsReportedAndKept) {
    write_file(recovery, "{");
    restart();
    answer("Recover");
    EXPECT_THAT(files->question()->error, HasSubstr("harbour.json.recovery"));
    EXPECT_EQ(names(), "pier");
    EXPECT_TRUE(has_recovery_file());
}

TEST_F(Filing, WorkOnALevelWithNoNameIsOfferedToTheNextNewOne) {
    files->ask_new();
    leave_unsaved_work("moon");
    restart();
    files->ask_new();
    answer("Recover");
    EXPECT_EQ(names(), "moon");
    EXPECT_TRUE(document().path.empty());
}

} // namespace
} // namespace keel::test
