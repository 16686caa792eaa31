"""Which screen each route leads to. Each is imported when wanted, so the title opens at once."""

from game.ui import routes
from game.ui.app import App


def navigate(app: App, route: routes.Route) -> None:
    match route:
        case routes.Title():
            from game.ui.screens.title import TitleScene

            app.thinker.cancel()
            app.go(TitleScene(app))
        case routes.Notice(message):
            from game.ui.screens.dialog import notice

            app.push(notice(app, message))
        case routes.BadFiles():
            from game.ui.screens.bad_files import BadFilesScene

            if BadFilesScene not in map(type, app.scenes):
                app.push(BadFilesScene(app))
        case routes.Keys():
            from game.ui.screens.keys import toggle_keys

            toggle_keys(app)
        case routes.Settings():
            from game.ui.screens.settings import SettingsScene

            app.push(SettingsScene(app))
        case routes.Rules(game):
            from game.ui.screens.rules.rules_screen import RulesScene

            app.push(RulesScene(app, game))
        case routes.Setup(game, group, keeps_seats):
            from game.ui.screens.setup.setup_screen import SetupScene

            app.push(SetupScene(app, game, group, keeps_seats))
        case routes.Lessons(game):
            from game.ui.screens.lessons.lesson_menu import open_lessons

            open_lessons(app, game)
        case routes.Lesson(game, lesson):
            from game.ui.screens.lessons.lesson_screen import start_lesson

            start_lesson(app, game, lesson)
        case routes.NewGame(lineup, seed, seating, series):
            from game.ui.screens.game_screen import start_game

            start_game(app, lineup, seed, seating, series)
        case routes.NewGameOnPhones(new_game, announce):
            from game.ui.phones.hooks import deal_once_joined

            deal_once_joined(app, new_game, announce)
        case routes.Game(session, deal):
            from game.ui.screens.game_screen import GameScene

            app.go(GameScene(app, session, deal))
        case routes.ContinueGame(saves, path):
            from game.ui.screens.loading import continue_game

            continue_game(app, saves, path)
        case routes.Saves(saves):
            from game.ui.screens.records.saves_screen import SavesScene

            app.push(SavesScene(app, saves))
        case routes.Road(left):
            from game.ui.screens.road.road_screen import RoadScene

            app.thinker.cancel()
            app.go(RoadScene(app, left))
        case routes.RoadEnding():
            from game.ui.screens.road.ending_screen import EndingScene

            app.go(EndingScene(app))
        case routes.Puzzles(chosen):
            from game.ui.screens.puzzles.puzzle_list import PuzzleListScene

            app.go(PuzzleListScene(app, chosen))
        case routes.Puzzle(name, guided):
            from game.ui.screens.puzzles.puzzle_screen import start_puzzle

            start_puzzle(app, name, guided)
        case routes.Daily(day):
            from game.ui.screens.daily.daily_screen import DailyScene

            app.thinker.cancel()
            app.go(DailyScene(app, day))
        case routes.Trophies():
            from game.ui.screens.trophies.trophy_screen import TrophyScene

            app.go(TrophyScene(app))
        case routes.ScenarioFile(path):
            from game.ui.screens.road.briefing import offer_file

            offer_file(app, path)
        case routes.Scoreboard(session):
            from game.ui.screens.evening.scoreboard_screen import ScoreboardScene

            app.push(ScoreboardScene(app, session))
        case routes.Statistics():
            from game.ui.screens.records.statistics_screen import StatisticsScene

            app.push(StatisticsScene(app))
        case routes.Debrief():
            from game.ui.screens.debrief.debrief_screen import open_debrief

            open_debrief(app, route)
        case routes.Replays():
            from game.ui.screens.replays.replay_list import ReplayListScene

            app.push(ReplayListScene(app))
        case routes.Replay(path):
            from game.ui.screens.replays.replay_screen import watch

            watch(app, path)
        case _:
            raise TypeError(f"{route} leads to no screen")
