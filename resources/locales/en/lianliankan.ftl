# Every text of the game. Another language is a copy of this folder, named by its tag, such as de.

## The language itself

language-name = English
language-in-english = English
# The game stays in English unless the installed fonts can draw all of this.
language-sample = Lianliankan
# 1 for Monday, or 7 for Sunday.
first-weekday = 1
decimal-mark = { "." }
# The form of the characters on the logo: simplified or traditional.
language-logo = simplified
# The first of these that is installed is used, so that shared characters take their local forms.
language-fonts = Fira Sans

## Home

title = Lianliankan
tagline = Lianliankan · join the twins, clear the board
play = Play
continue = Continue
continue-game = Continue · { $game }
mode-journey = Journey
mode-free = Free play
mode-arcade = Arcade
mode-daily = Daily
home-journey = { $stars } of { $most } stars
home-free = Any board
home-arcade = Race the clock
home-daily = Today’s board
home-daily-done = Done for today
best-times = Best times
statistics = Statistics
settings = Settings
about = About
home = Home
ok = OK
cancel = Cancel
next = Next
on = On
off = Off

## Boards

level = Level { $level }
level-of = Level { $level } of { $last }
level-side = { $path } { $step }
level-puzzle = Puzzle
own-board = Your own board
tiles = { $count } tiles
kinds = { $count ->
    [one] 1 kind
   *[other] { $count } kinds
}
pairs-to-go = { $count ->
    [one] 1 pair left
   *[other] { $count } pairs left
}
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
clock-up = Counts up
clock-down = Countdown
mechanic-none = None
extra-heavy = { $mechanic }, heavy
mechanic-ice = Ice
mechanic-ice-explained = Ice cannot be picked. It thaws when you take a tile beside it.
mechanic-crate = Crates
mechanic-crate-explained = A crate blocks lines until you take a tile beside it. It need not be cleared.
mechanic-lock = Locks
mechanic-lock-explained = Locked tiles cannot be picked until every tile with a key is gone.
mechanic-veil = Veils
mechanic-veil-explained = A veiled tile shows its face only while it is picked. Remember what you saw.
mechanic-clock = Clocks
mechanic-clock-explained = Each tile with a clock that you take is worth 10 seconds.
mechanic-fuse = Fuses
mechanic-fuse-explained = A fuse counts down with each pair. Take its tile before it reaches 0.
mechanic-goal = Goals
mechanic-goal-explained = Take every tile with a flag to win. The rest may stay.
mechanic-push = Pushing
mechanic-push-explained = Lines turn only once, but the tile you pick first can push its row or column to meet its twin.
best-is = best { $time }
limit-is = { $time } allowed

shift-none = No shift
shift-down = Down
shift-up = Up
shift-left = Left
shift-right = Right
shift-split-vertical = Split up and down
shift-split-horizontal = Split sideways
shift-join-vertical = Join up and down
shift-join-horizontal = Join sideways
shift-shear-rows = Shear rows
shift-shear-columns = Shear columns
shift-outward = Outward
shift-inward = Inward
shift-none-explained = Tiles stay where they are.
shift-down-explained = After each pair, tiles fall down into the gaps.
shift-up-explained = After each pair, tiles rise up into the gaps.
shift-left-explained = After each pair, tiles slide to the left.
shift-right-explained = After each pair, tiles slide to the right.
shift-split-vertical-explained = The top half rises and the bottom half falls.
shift-split-horizontal-explained = The left half slides left and the right half slides right.
shift-join-vertical-explained = The top and bottom halves close in on the middle.
shift-join-horizontal-explained = The left and right halves close in on the middle.
shift-shear-rows-explained = The top rows slide left and the bottom rows slide right.
shift-shear-columns-explained = The left columns fall and the right columns rise.
shift-outward-explained = Tiles move out towards the four corners.
shift-inward-explained = Tiles draw in towards the centre.

shape-none = Rectangle
shape-bridge = Bridge
shape-butterfly = Butterfly
shape-cat = Cat
shape-circle = Circle
shape-cross = Cross
shape-crown = Crown
shape-diamond = Diamond
shape-fish = Fish
shape-garden = Garden
shape-gate = Gate
shape-heart = Heart
shape-house = House
shape-lantern = Lantern
shape-moon = Moon
shape-pagoda = Pagoda
shape-pyramid = Pyramid
shape-ring = Ring
shape-star = Star
shape-teapot = Teapot
shape-tree = Tree

## In play

hud-time = Time
hud-time-left = Time left
hud-pairs-left = Pairs left
hud-goals-left = Flags left
hud-pairs-open = Open now
hud-score = Score
hud-score-is = Score { $score }
hint = Hint
shuffle = Shuffle
hint-priced = Hint ({ $price })
shuffle-priced = Shuffle ({ $price })
undo = Undo
restart = Restart
retry = Retry
rewind = Back to the last winnable move
rewind-short = Go back
price-seconds = +{ $seconds } s
price-seconds-lost = −{ $seconds } s
price-hints = { $count } left
price-life = costs a life
price-help = to last winnable
points-gained = +{ $points }
clock-gained = { $seconds } s saved
combo = Combo ×{ $combo }
chain = Chain
chain-5 = Nice!
chain-10 = Splendid!
chain-20 = Masterly!
refusal-different = Different pictures
refusal-blocked = Blocked: no line with two turns
refusal-no-push = Blocked: no line with one turn, and no push
refusal-other-pushes = Pick the tile that pushes first
refusal-frozen = Frozen: take a tile beside it first
refusal-locked = Locked: take every key first
refusal-crate = A crate: take a tile beside it to break it
refusal-not-tiles = Not two tiles
refusal-over = The game is over.
refusal-out-of-order = That came before the last move.
refusal-cannot-pay = There is not enough time left to pay for that.
refusal-not-allowed = That is not possible here.
status-rule = Join equal tiles in at most two turns. F1 for help.
status-two-ways = There are two ways. Press the corner of the one you want.
status-retry = You have seen this board before, so its time enters no table.
status-overtime = Off the clock. This game no longer counts.
advice-safe = This pair keeps the board winnable.
advice-unproven = This pair is open. Whether it leads to a win is not known.
advice-lost = This board can no longer be won as it stands.
advice-lost-from-start = This board cannot be won as it stands. Try a shuffle.
advice-winnable = This board can still be won from here.
advice-rewound = From here the board can be won.
advice-no-way-back = No earlier position could be proved winnable. A shuffle gives one that is.
advice-no-shuffle = The stones or the marks leave no way to make these tiles winnable.
paused = Paused
paused-summary = { $game } · { $time } · { pairs-to-go }
time-played = { $time } played
time-left = { $time } left
resume = Resume
new-board = New board
new-run = New run
how-to-play = How to play
stuck = No pairs are open
burnt = A fuse has burnt down
stuck-note = Undo is free. Going back or reviewing counts as help.

## The end of a board

end-cleared = Board cleared!
end-level = Level { $level } cleared!
end-named = { $name } cleared!
end-journey = Journey complete!
end-thanks = You have cleared every level. Thank you for playing.
end-run = All eleven levels cleared!
end-lesson-step = Well done
end-lesson = That is the whole rule
end-time-up = Time is up
end-out-of-lives = Out of lives
end-board = Board
end-best = Best
end-pairs = Pairs
end-first-clear = First clear
end-new-best = New best time
end-high-score = New high score
end-place = Number { $place } in the table
end-bonus = Bonus: { $time } for time, { $lives } for lives, { $hints } for hints
end-two-stars = Two stars need { $time } or better.
end-three-stars = Three stars need { $time } or better, on a new board, without help.
end-daily = { $date } · { daily-streak }
end-unranked = This game does not enter the best times.
end-no-help = Cleared without help.
next-level = Next level
overtime = Play on, untimed

## Review

review = Review
review-solution = Show a solution
review-solution-title = A solution
review-my-game = Back to my game
review-play-from-here = Play from here
review-thinking = Looking for the turning point…
review-flawless = No mistakes: the board stayed winnable after every move.
review-undecided = No single move could be proved to have lost this board.
review-blunder = Move { $step } lost the board.
review-blunder-here = Move { $step }, on the red line, lost the board. The pair on the green line would have won.
review-pause = One of your longest pauses: { $time } before move { $step }.
review-shuffle = Here the board was shuffled.
review-solution-from = One way to win, from move { $step } on.

## The lesson and the Journey

lesson = Lesson
lesson-step = Lesson { $step } of { $last }
lesson-skip = Skip the lesson
lesson-done = Start the Journey
lesson-1-title = A straight line
lesson-2-title = One turn
lesson-3-title = Two turns
lesson-4-title = Never three
lesson-1 = Two equal tiles are a pair when a line can join them. Press one green tile, then the other.
lesson-2 = The line may turn a corner, but it cannot cross a tile or a stone.
lesson-3 = It may turn twice, and it may run round the outside of the board.
lesson-4 = This line needs three turns: one too many. Take another pair first, to open a shorter way.
lesson-opened = Now two turns are enough.
lesson-finish = Clear the rest of the board.
journey-chapter = Chapter { $chapter } of { $last } · { $stars } of { $most } stars
journey-map = Map
journey-main-road = Main road
journey-side = { $path } · { $stars } / { $most }
journey-side-locked = { $path } · after level { $level }
path-ice = Frost Path
path-crate = Porters’ Path
path-lock = Locksmith’s Lane
path-veil = Misty Path
path-fuse = Firework Alley
path-goal = Banner Path
chapter-1 = Tea Garden
chapter-2 = Bamboo Grove
chapter-3 = River Town
chapter-4 = Stone Forest
chapter-5 = Lantern Festival
chapter-6 = Cloud Peaks
chapter-7 = Snow Pass
chapter-8 = Silk Road
news-first = Clear the board in time. The clock starts at your first press.
news-hint = Cannot see a pair? A hint always keeps the board winnable. It costs the third star.
news-twins = Right-click a tile, or press T, to see its twins.
news-tight = A small board, but a tight clock.
news-undo = Undo is free, but the clock keeps running.
news-shuffle = With four of each kind, it matters which two you join.
news-shapes = Boards come in shapes. Lines may cross any empty cell.
news-stones = Stones never move, and no line passes through them.
news-hard = From here some deals are hard: fewer pairs are open at a time.
news-puzzle = A puzzle: this board is always the same, and few orders win it.

## Free play and Settings

free-size = Board size
free-columns = Columns
free-rows = Rows
free-shapes = Choose a shape…
free-shapes-title = Shapes
free-copies = Copies of a kind
free-shift = Shift
free-special = Special
free-difficulty = Difficulty
free-clock = Clock
settings-skin = Tile skin
settings-look = Look
settings-game = Game
settings-theme = Theme
settings-language = Language
settings-volume = Sounds
settings-music = Music
settings-mute = Mute
settings-reduced-motion = Reduced motion
settings-scenery = Scenery
settings-flowers = Flowers and seasons match
settings-open-pairs = Show “Open now”
settings-coach = Coach
settings-coach-note = The coach warns when a move loses the board. It counts as help.
settings-no-time-limits = No time limits
settings-no-time-limits-note = Journey levels have no countdown, and their times enter no table.
settings-large-text = Larger text
settings-access = Ease of use
settings-reader-note = A screen reader can read and press everything. In play, F2 reads the row, F3 the column, F4 a tile’s twins and open sides, and F5 the state of the game.
status-untimed = No time limit. This time enters no table.
settings-add-folder = Add a folder…
settings-add-file = Add a file…
settings-remove-skin = Remove it
settings-skin-note = A folder of pictures, a sprite sheet or a zip makes a skin. You can also drop one on this window.
settings-skin-note-plain = A folder of pictures, a sprite sheet or a zip makes a skin.
as-system = As the system
theme-light = Light
theme-dark = Dark
skin-animals = Animals
skin-food = Food
skin-mahjong = Mahjong
skin-contrast = High contrast
skin-garden = Garden
add-skin = Add a skin
add-skin-progress = Looking at the pictures: { $done } of { $all }
add-skin-note = “{ $skin }”: press a picture to tick it in or out.
add-skin-add = { $count ->
    [one] Add 1 picture
   *[other] Add { $count } pictures
}
label-broken = Unreadable
label-blank = Blank
label-repeat = Repeat
label-variant = Variant
label-background = Background
label-button = Button
label-mask = Mask
label-too-large = Too large
label-too-many = No room
label-unticked = Left out

## Arcade and Daily

arcade-levels = Eleven boards in a row, each with its own way for tiles to shift. There is no undo.
arcade-time = The time bar drains, and each pair refills it a little. When it is empty the run is over.
arcade-lives = Being stuck costs a life and shuffles. Each level brings one more life and one more hint.
arcade-combo = Quick pairs build a combo that multiplies your points.
arcade-scores = High scores on { $size }
arcade-no-scores = No runs on this board yet.
arcade-all-levels = All levels
daily-streak = { $days ->
    [0] No streak yet
    [one] 1 day in a row
   *[other] { $days } days in a row
}
today = Today
daily-today = Everyone gets this same board today.
daily-late = A past day can be played, but adds to no streak.
daily-won = Cleared in { $time }, without help.
daily-won-helped = Cleared in { $time }.
daily-again = Play again
daily-calendar = Calendar
daily-copy = Copy the result
daily-share = Lianliankan { $date }: cleared in { $time }{ $helped ->
    [no] , without help
   *[yes] {""}
}{ $streak ->
    [0] {""}
   *[other] , streak { $streak }
}
date = { $day } { $month } { $year }
month-of-year = { $month } { $year }
month-1 = January
month-2 = February
month-3 = March
month-4 = April
month-5 = May
month-6 = June
month-7 = July
month-8 = August
month-9 = September
month-10 = October
month-11 = November
month-12 = December
weekday-1 = Mon
weekday-2 = Tue
weekday-3 = Wed
weekday-4 = Thu
weekday-5 = Fri
weekday-6 = Sat
weekday-7 = Sun

## Best times, Statistics and About

best-none = Clear a board in the Journey or in Free play, and its time will stand here.
best-no-help = without help
stats-games = Games
stats-wins = Wins
stats-streak = Streak
stats-best-streak = Best streak
stats-pace = Seconds a pair, on each day with a win
stats-no-pace = Win a game to start the chart.
about-version = Version { $version }
about-game = Also known as Shisen-Sho and Onet. Every board that it deals has been played to a win before you see it.
about-credits = Credits
about-twemoji = Animals and Food: Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0.
about-font = Typeface: Fira Sans, by the Mozilla Foundation and Telefónica, under the SIL Open Font License 1.1.
about-own = All other pictures, the sounds and the music were made for this game. It is built on iced and rodio.
about-translations = The translations were written by a language model. Corrections are welcome.
about-licence = The game is free software, under the MIT or the Apache 2.0 licence, as you prefer.
about-files = Your files
about-folder = Records and games are kept in { $folder }. Your own boards go into “shapes” there, and your own skins into “skins”.

## How to play

help-rule = Clear the board by joining equal tiles. The line between them may turn at most twice, over empty cells or round the outside. Right-click a tile to see its twins.
key-arrows = Arrows, WASD
key-pick = Space, Enter
help-move = Move the cursor
help-pick = Pick a tile, or take the hint
help-tab = Go to the next twin
help-zoom = Zoom in, out, reset
help-twins = Show a tile’s twins
help-rewind = { rewind }
help-restart = Restart
help-undo = Undo
help-redo = Redo
help-copy = Copy the board as text
help-paste = Play a pasted board
help-pause = Pause and resume
help-back = Back
help-mute = Mute
help-full-screen = Full screen

## Questions and notices

ask-keep = Keep it
ask-replace = Give up your unfinished game?
ask-replace-note = “{ $game }” has { pairs-to-go }. A new game takes its place.
ask-replace-yes = Start the new one
ask-restart = Start again?
ask-restart-note = The same board starts over.
ask-restart-run = This run ends here, and a new one starts at the first level.
ask-restart-yes = Start again
ask-counts-as-lost = This game will count as lost.
ask-second-try = A second try at a board enters no best times, and cannot earn the star for a first try.
ask-rehearse = Practise a game in progress?
ask-rehearse-note = This is a position of your unfinished “{ $game }”. Playing it here will count as help for that game.
ask-rehearse-yes = Practise it
ask-remove-skin = Remove this skin?
ask-remove-skin-note = The game’s copy of “{ $skin }” will be deleted, with everything in its folder.
ask-keep-skin = Keep it
no-picker = No dialog for choosing files
no-picker-note = This system has neither a desktop portal nor zenity. Any folder of pictures that you put into { $folder } is a skin.
no-picker-drop = You can also drop one on this window.
no-picker-open = Open that folder
notice-cannot-deal = That board cannot be dealt
notice-not-a-board = That is not a board
notice-shapes-skipped = Some shapes were left out
notice-pictures-skipped = Left out of “{ $skin }”
notice-no-skin = No skin was added
notice-saved-data = About your saved data
notice-more = …and { $count } more.
toast-copied = Copied
toast-clipboard-empty = The clipboard holds no text.
toast-muted = Sound off
toast-unmuted = Sound on
toast-life-lost = No pairs were open: one life for a shuffle.
toast-no-solution = No way to win was found from here or before.
toast-no-replay = The moves of that game could not be read.
toast-no-font = No font for { $language } is installed, so the game stays in English.
toast-skin-missing = Your skin is gone or has no usable picture, so the default is shown.
toast-skin-added = { $count ->
    [one] Skin added, with 1 picture.
   *[other] Skin added, with { $count } pictures.
}
store-restored = { $file } was damaged, so its last good copy is used. The damaged file is kept as { $kept }.
store-missing = { $file } was missing, so its last good copy is used.
store-lost = { $file } was damaged and has no good copy. The damaged file is kept as { $kept }.
store-newer = { $file } comes from a newer version of the game. It is left as it is, and nothing will be saved to it.
store-settings = These settings could not be read, and are back at their defaults: { $keys }. The old file is kept as { $kept }.
store-cannot-read = { $file } could not be read: { $reason }. It is left as it is, and nothing in it will be lost.
store-kept-unread = What could not be read earlier is kept as { $kept }.
store-cannot-save = Saving failed: { $reason }. You can play on, and the game keeps trying.
store-cannot-lock = The saved files cannot be locked: { $reason }. Run only one copy of the game at a time.
skip-broken = it could not be read
skip-blank = it is blank
skip-repeated = it looks like { $name }
skip-variant = it seems to be a highlighted form of { $name }
skip-background = it seems to be a background
skip-button = it seems to be a button or a banner
skip-mask = it is a mask, and says what is transparent
skip-costly = it takes too long or too much memory to draw
skip-unticked = you ticked it out
skip-bytes = it is larger than the limit of { $limit } MiB
skip-pixels = it has more than the limit of { $limit } million pixels
skip-count = a skin holds at most { $limit } pictures
skip-newer = it is for a newer version of the game

## Errors

error-in-file = { $file }: { $problem }
error-at-line = Line { $line }: { $problem }
error-at-cell = cell { $cell }: { $problem }
error-mark-unknown = unknown mark "{ $mark }". The marks are: ice, lock, key, fuse0 to fuse99, goal, veil and clock.
error-two-marks = a tile can have only one mark.
error-fuse = a fuse can be at most { $limit } moves long.
error-mark-no-tile = a mark needs a tile or a slot, as in 3+ice or ?+ice.
error-crate = a crate is no tile. Write +crate alone.
error-no-key = this lock can never open, since the board has no key.
error-marks-with-pushing = a board with pushing can have no marks or crates.
error-push-value = "push" is either yes or no.
error-burnt-fuse = this fuse has burnt down already, so no deal can win.
error-lone-ice = this ice has no tile beside it, so it can never thaw.
error-cannot-read = cannot be read: { $reason }
error-cannot-write = cannot be written: { $reason }
error-too-many-shapes = { $count ->
    [one] 1 more file is
   *[other] { $count } more files are
} past the limit of { $limit } shapes.
error-too-large = The input is larger than the limit of { $limit } MiB.
error-not-text = This is not text. Save a spreadsheet as CSV first.
error-too-wide = more than the limit of { $limit } columns.
error-too-tall = more than the limit of { $limit } rows.
error-kinds-limit = more than the limit of { $limit } kinds.
error-ragged = this row has { $found ->
    [one] 1 cell, but the others have { $expected }. If it is a comment, start it with "//".
   *[other] { $found } cells, but the others have { $expected }.
}
error-odd-kind = the kind "{ $kind }" has an odd count of tiles ({ $count }), so it cannot be paired off.
error-odd-empty = "{ $word }" is read as a tile, and has an odd count. If it is an empty cell, add "empty: { $word }".
error-title = this is not a row of the board. If it is a title, put "name:" before it.
error-brackets = these brackets do not hold a list of rows.
error-too-many-boards = more than the limit of { $limit } boards in one array.
error-newer-format = format { $format } is for a newer version of the game.
error-rule = unknown shift rule "{ $rule }". The rules are: { $rules }.
error-no-tiles = the board has no tiles.
error-unfilled = the board has slots (?) that are not filled. Deal it first, with: deal --shape FILE
warning-unknown-key = the unknown key "{ $key }" is ignored.
warning-needs-format = "{ $word }" has no special meaning here. To give it one, add "format: 2".
warning-taken-as-empty = "{ $word }" is read as an empty cell. To settle it, add "empty: { $word }", or "empty: none" if it is a tile.
warning-may-be-empty = "{ $word }" is read as a tile. If it is an empty cell, add "empty: { $word }".
warning-odd-word = "{ $word }" is read as one kind of tile, like any other word.
warning-labels = the numbers or letters beside the grid are read as labels, not as tiles.
warning-may-be-labels = the table’s header is read as a row of tiles. If it only labels the columns, remove it.
warning-rest-ignored = the board has the size that its first line gives, so this line and the rest are ignored.
warning-one-row = this list is read as a single row. If it is several, put each on a line of its own.
warning-divider = "---" is read as the start of another board. Write three empty cells as "...".
error-size = write a size as columns x rows, each at least 1, such as 18x8.
error-difficulty = the difficulties are easy, normal and hard.
error-shape = "{ $shape }" is neither a file nor a shape. The shapes are: { $shapes }.
error-odd-cells = { $cells } is an odd number of cells, which cannot be filled with pairs.
error-odd-copies = Copies of a kind must be an even number from 2 up, not { $copies }.
error-no-kinds = A board needs at least 1 kind.
error-too-many-kinds = { $kinds } kinds are too many: the limit for { $tiles } tiles is { $most } kinds. Ask for fewer kinds or more copies.
error-no-win = No winnable deal was found: stones, marks or given tiles are in the way.
error-no-pictures = No usable PNG, JPEG, WebP, GIF, BMP or SVG picture was found.
error-cannot-read-skin = It cannot be read: { $reason }
error-too-many-pictures = It has more than the limit of { $limit } pictures.
error-zip = The zip is past the limit of { $files } files or { $size } MiB.
error-not-a-tile-set = This is not a KDE tile set of a version that the game knows.
error-no-decoder = The part of the game that draws pictures could not be started: { $reason }
error-cannot-remove = The skin could not be removed: { $reason }
error-cannot-copy = The pictures could not be copied: { $reason }
error-output = Could not write the output: { $reason }
solve-progress = Searching: { $percent } % of the effort spent
error-job = Something went wrong, and that could not be finished. Your game is as it was.
error-window = Could not open a window: { $reason }
error-no-display = There is no display to open a window on. Start the game from a desktop; deal, moves and solve need none.

## Rewards

album = Album
album-postcards = Postcards
album-styles = Styles
album-achievements = Achievements
album-postcard-locked = Clear level { $level }
album-earned = { $count } of { $all } earned
reward-style = New: { $name }
reward-achievement = Achievement: { $name }
reward-next = { $name } in { $stars ->
    [one] 1 more star
   *[other] { $stars } more stars
}
reward-all = Every style is yours.
postcard-open = Your postcard
postcard-from = Greetings from the { $place }
postcard-next = On to the { $place }
postcard-chapter-done = Chapter { $chapter } complete
postcard-1 = The first leaves are picked, and the kettle is on.
postcard-2 = Only the wind in the leaves, and a panda at lunch.
postcard-3 = One slow boat, and a bridge as round as the moon.
postcard-4 = The pines hold on where no path goes.
postcard-5 = A thousand lanterns, and each one twice in the water.
postcard-6 = Above the clouds at last, with the cranes for company.
postcard-7 = Snow on the wall, and the plum in flower all the same.
postcard-8 = Camel bells, and a spring that the sand has always spared.
end-levels = Levels
end-figure = { $label } { $value }
medal-gold = Gold medal
medal-silver = Silver medal
medal-bronze = Bronze medal
daily-par = Par { $time }
daily-par-explained = Par is { $time }. Meet it at the first try, without help, for gold.
daily-share-lines = { $line }{"\u000A"}{ $medal } Par { $par }{ $strip }
style-mat-paper = Paper mat
style-mat-bamboo = Bamboo mat
style-mat-silk = Silk mat
style-mat-lacquer = Lacquer tray
style-body-ivory = Ivory tiles
style-body-jade = Jade tiles
style-body-porcelain = Porcelain tiles
style-body-rosewood = Rosewood tiles
style-line-flame = Flame line
style-line-blossom = Blossom line
style-line-river = River line
style-line-ink = Ink line
achievement-setting-out = Setting out
achievement-setting-out-task = Clear three levels of the Journey.
achievement-wayfarer = Wayfarer
achievement-wayfarer-task = Clear thirty levels of the Journey.
achievement-summit = The summit
achievement-summit-task = Clear sixty levels of the Journey.
achievement-bright-stars = Bright stars
achievement-bright-stars-task = Earn three stars on five levels.
achievement-flawless = Flawless
achievement-flawless-task = Earn every star of a chapter.
achievement-constellation = Constellation
achievement-constellation-task = Earn 150 stars.
achievement-sculptor = Sculptor
achievement-sculptor-task = Clear five shapes in Free play.
achievement-gallery = Gallery
achievement-gallery-task = Clear twenty shapes in Free play.
achievement-landslide = Landslide
achievement-landslide-task = Win under five shift rules in Free play.
achievement-hard-way = The hard way
achievement-hard-way-task = Win three Hard boards in Free play.
achievement-classic = The classic
achievement-classic-task = Clear 18 × 8 in Free play.
achievement-giant = Giant
achievement-giant-task = Clear a board as large as 24 × 12.
achievement-hourglass = Hourglass
achievement-hourglass-task = Beat three countdowns in Free play.
achievement-quick-hands = Quick hands
achievement-quick-hands-task = Two seconds a pair, on a rectangle from 10 × 6 up in Free play.
achievement-unaided = Unaided
achievement-unaided-task = Win ten different levels or setups without help.
achievement-warmed-up = Warmed up
achievement-warmed-up-task = Clear three levels in one Arcade run.
achievement-full-run = All the way
achievement-full-run-task = Clear all eleven levels of Arcade.
achievement-high-score = Big numbers
achievement-high-score-task = Score 20,000 in one Arcade run.
achievement-good-morning = Good morning
achievement-good-morning-task = Clear a daily board.
achievement-whole-week = A whole week
achievement-whole-week-task = Clear the daily board seven days in a row.
achievement-golden-days = Golden days
achievement-golden-days-task = Win five gold medals in the Daily.
achievement-full-moon = Full moon
achievement-full-moon-task = Clear every daily board of a month.
achievement-on-a-roll = On a roll
achievement-on-a-roll-task = Win ten games of one mode in a row.
achievement-matchmaker = Matchmaker
achievement-matchmaker-task = Take 5,000 pairs in games that you win.

## The editor

editor = Editor
editor-untitled = My board
editor-name = Name
editor-rename = Rename
editor-new = New
editor-save = Save
editor-try = Try it
editor-trial = Trying your board
editor-open = Open in the editor
editor-keys = On the board: arrows move, Enter paints, Delete erases. 1 to 4 choose a tool, 5 and 6 a brush, 7 and 8 a kind. Tab leaves it.
tool-pencil = Pencil
tool-line = Line
tool-rectangle = Rectangle
tool-fill = Fill
tool-mirror-across = Mirror left to right
tool-mirror-down = Mirror top to bottom
brush-slot = Slot for any tile
brush-tile = Tile
brush-stone = Stone
brush-eraser = Eraser
brush-key = Keys
brush-kind = Kind of tile
brush-fuse-length = Length of the fuse
editor-empty = Drag to paint slots, which are dealt afresh each game, or tiles, which stay.
editor-odd-kind = The marked tiles do not pair off: each kind needs an even count.
editor-thinking = Thinking…
editor-grade = { $difficulty }: careless play wins { $percent } % of games.
editor-winnable = Proved winnable. { $grade }
editor-dealable = Deals can be won. { $grade }
editor-unwinnable = This board cannot be won.
editor-stranded = This board cannot be won: the marked tiles can never go.
editor-undecided = Neither a win nor a proof of loss was found.
editor-watch = Watch a solution
editor-mend = Make it winnable
editor-mended = { $count ->
    [one] 1 cell was changed.
   *[other] { $count } cells were changed.
}
editor-cannot-mend = No way was found to make this board winnable.
editor-counts-as-help = This is a position of a game in progress, so its verdict counts as help there.
editor-start-from = Start from
editor-from-blank = A blank board
editor-from-shape = A shape
editor-from-file = A file
editor-from-clipboard = The clipboard
editor-from-game = The position in play
editor-from-picture = A picture’s outline
editor-from-word = A word or a character
editor-word = Type it here
editor-start-note = Undo brings back the board that you have now.
editor-no-outline = Nothing stands out from the background of this picture.
editor-no-letters = No installed font can draw that.
editor-save-shape = Save as a shape
editor-save-puzzle = Save as a puzzle
editor-save-note = A shape is dealt afresh for each game. A puzzle is always the same.
editor-save-unproved = Only a board that is proved winnable can be saved. Your draft is kept all the same.
editor-fill-in = Fill the slots with tiles
toast-board-saved = Saved in My boards
notice-board-not-saved = That board was not changed
notice-draft-unchanged = Your draft is as it was
no-picker-editor = Drop the file on this window, or paste its text.
my-boards = My boards
my-boards-none = What you save in the editor will stand here.
my-boards-shape = Shape
my-boards-edit = Edit
my-boards-duplicate = Duplicate
my-boards-delete = Delete
my-boards-copy = { $name }, copy
ask-delete-board = Delete this board?
ask-delete-board-note = The file of “{ $name }” will be deleted. Its best times stay.

## Versus, races and challenges

mode-versus = Versus
home-versus = Beat a rival
you = You
prop-compass = Compass
prop-compass-explained = shows a safe pair.
prop-shuffle = Shuffle
prop-shuffle-explained = deals your tiles again.
prop-bomb = Bomb
prop-bomb-explained = takes a pair for you.
prop-shield = Shield
prop-shield-explained = stops the next attack.
prop-mirror = Mirror
prop-mirror-explained = flips the leading rival’s board.
prop-obstacle = Obstacle
prop-obstacle-explained = adds two pairs to their board.
prop-rope = Tied hands
prop-rope-explained = stops them for 3 seconds.
prop-blindfold = Blindfold
prop-blindfold-explained = hides their tiles for 5 seconds.
rival-tortoise = Tortoise
rival-tortoise-note = Slow, steady and in no hurry at all.
rival-panda = Panda
rival-panda-note = Easy-going, and stops for a bite now and then.
rival-duck = Duck
rival-duck-note = Flustered, and often tries the wrong pair.
rival-rabbit = Rabbit
rival-rabbit-note = Dashes through five pairs, and then naps.
rival-monkey = Monkey
rival-monkey-note = Uses every prop that comes to hand.
rival-crane = Crane
rival-crane-note = Calm and exact, and almost never slips.
rival-tiger = Tiger
rival-tiger-note = Pounces in bursts, and likes to attack.
rival-dragon = Dragon
rival-dragon-note = The master. Sees a pair as soon as it opens.
versus-rules = Everyone gets the same deal, and the first to clear it wins. Beat a rival to open the next.
versus-rivals = Rivals
versus-props = Props
versus-pace = { $name } · about { $seconds } s a pair
versus-of = of { $count }
versus-status = Clear your board first. 30 s without a pair puts you out.
versus-status-props = Badged pairs and long chains bring props. Keys 1 to 8 use them.
versus-legend = { $key } · { $prop }: { $effect }
versus-earned = { $prop }, on key { $key }: { $effect }
versus-warned = { $name } sends: { $prop }!
versus-sent = On its way to { $name }: { $prop }
versus-held = { $prop }: { $seconds } s
versus-shielded = Your shield has stopped the attack.
versus-shuffled = No pairs were open, so the shuffle is free.
versus-hurry = Take a pair within { $seconds } s, or you are out!
versus-tied = Your hands are tied.
versus-no-target = Nobody can be attacked again so soon.
versus-rival-out = { $name } is out.
versus-won = You win!
versus-lost = { $name } wins
versus-out = You are out
versus-timed-out = Out of time
versus-next = Next rival
versus-ladder = Ladder
achievement-challenger = Challenger
achievement-challenger-task = Beat three rivals in Versus.
achievement-dragon-slayer = Top of the ladder
achievement-dragon-slayer-task = Beat all eight rivals.
achievement-veteran = Veteran
achievement-veteran-task = Win 25 matches.
race = Race
race-start = The ghost starts at your first press.
race-ahead = { $seconds } s ahead
race-behind = { $seconds } s behind
race-won = You won the race!
race-lost = The ghost was first
race-again = Race again
race-chart = Pairs over time
ghost-own = Your ghost
ghost-friend = Your friend
challenge = Challenge a friend
settings-name = Your name in challenges (optional)
challenge-message = I cleared this Lianliankan board in { $time }. Paste this message into the game to race me:
challenge-reply = My answer in Lianliankan: { $time } against your { $theirs }. Paste this message into the game to race me:
challenge-lines = { $words }{"\u000A"}{ $code }
notice-bad-code = That challenge cannot be opened
code-missing = There is no challenge code in this text. One begins with LLK.
code-cut = The code is cut short. Copy all of it.
code-altered = The code has been altered on its way.
code-illegal = The code does not hold a legal game that was won.
code-newer = The code is from a newer version of the game.
code-too-large = The code is too large: the limit is { $limit } characters.

## What only a screen reader says: buttons with no label, cells, news, and the faces of tiles

back = Back
pause = Pause
previous-page = Previous page
next-page = Next page
previous-chapter = Previous chapter
next-chapter = Next chapter
previous-month = Previous month
next-month = Next month
review-first = To the start
review-back = One step back
review-play = Play or pause
review-next = One step on
review-last = To the end
timeline = Timeline
tool-undo = Undo
tool-redo = Redo
tool-restart = Restart
editor-rules = Size and rules
editor-board = Your board
say-cell = { $what }, row { $row }, column { $column }
say-marked = { $face }, { $mark }
say-picture = picture { $number }
say-empty = empty
say-stone = stone
say-crate = crate
say-slot = slot
say-ice = frozen
say-lock = locked
say-key = with a key
say-fuse = fuse at { $count }
say-goal = with a flag
say-veil = veiled tile
say-clock = with a clock
say-picked = Picked: { $tile }.
say-let-go = Nothing is picked.
say-taken = Taken. { pairs-to-go }.
say-shifted = { $count ->
    [one] 1 tile has moved.
   *[other] { $count } tiles have moved.
}
say-freed = { $count ->
    [one] 1 obstacle has gone.
   *[other] { $count } obstacles have gone.
}
say-shuffled = Shuffled.
say-stepped = The board has changed. { pairs-to-go }.
say-hint = Hint: { $first }, and { $second }.
say-row = Row { $number }: { $cells }.
say-column = Column { $number }: { $cells }.
say-twins = Twins: { $cells }.
say-open-sides = Open sides: { $sides }.
say-none = none
say-up = top
say-down = bottom
say-left = left
say-right = right
face-dots = { $number } of dots
face-bamboos = { $number } of bamboo
face-characters = { $number } of characters
face-lantern = lantern
face-bamboo = bamboo
face-koi = koi
face-teapot = teapot
face-plum-blossom = plum blossom
face-panda = panda
face-coin = coin
face-fan = fan
face-cloud = cloud
face-mountain = mountain
face-boat = boat
face-lotus = lotus
face-butterfly = butterfly
face-moon = moon
face-jade-ring = jade ring
face-gourd = gourd
face-pagoda = pagoda
face-pipa = pipa
face-umbrella = umbrella
face-peach = peach
face-crane = crane
face-knot = knot
face-wave = wave
face-persimmon = persimmon
face-turtle = turtle
face-maple-leaf = maple leaf
face-kite = kite
face-ingot = ingot
face-wisteria = wisteria
face-zongzi = zongzi
face-dragonfly = dragonfly
face-mooncake = mooncake
face-teacup = teacup
face-drum = drum
face-pine = pine
face-mandarin-duck = mandarin duck
face-vase = vase
face-firecrackers = firecrackers
face-iris = iris
face-cat = cat
face-swallow = swallow
face-steamer = steamer
face-bridge = bridge
face-ginkgo = ginkgo
face-red-envelope = red envelope
face-brush = brush
face-scroll = scroll
face-frog = frog
face-chrysanthemum = chrysanthemum
face-crab = crab
face-gate = gate
face-snail = snail
face-lychees = lychees
face-tanghulu = tanghulu
face-bell = bell
face-rabbit = rabbit
face-yin-yang = yin and yang
face-mushroom = mushroom
face-lotus-pod = lotus pod
face-tiger = tiger
face-go-stones = go stones
face-sword = sword
face-peacock-feather = peacock feather
face-sun = sun
face-red-dragon = red dragon
face-green-dragon = green dragon
face-white-dragon = white dragon
face-east-wind = east wind
face-south-wind = south wind
face-west-wind = west wind
face-north-wind = north wind
face-plum = plum
face-orchid = orchid
face-spring = spring
face-summer = summer
face-autumn = autumn
face-winter = winter
