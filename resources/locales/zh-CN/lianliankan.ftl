# This Simplified Chinese translation is model-written.

## The language itself

language-name = 简体中文
language-in-english = Simplified Chinese
# The game stays in English unless the installed fonts can draw all of this.
language-sample = 连连看简体设置

## Home

title = 连连看
tagline = 两两相连，一扫而空
play = 开始游戏
continue = 继续游戏
continue-game = 继续 · { $game }
mode-journey = 闯关模式
mode-free = 自由模式
mode-arcade = 街机模式
mode-daily = 每日挑战
home-journey = { $stars } / { $most } 星
home-free = 棋盘随心选
home-arcade = 与时间赛跑
home-daily = 每天一局
home-daily-done = 今日已完成
best-times = 排行榜
statistics = 统计
settings = 设置
about = 关于
home = 主页
ok = 确定
cancel = 取消
next = 下一步
on = 开
off = 关

## Boards

level = 第 { $level } 关
level-of = 第 { $level } / { $last } 关
own-board = 自定义棋盘
tiles = { $count } 张牌
kinds = { $count } 种图案
pairs-to-go = 还剩 { $count } 对
difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
clock-up = 正计时
clock-down = 倒计时
best-is = 最佳 { $time }
limit-is = 限时 { $time }

shift-none = 不移动
shift-down = 向下
shift-up = 向上
shift-left = 向左
shift-right = 向右
shift-split-vertical = 上下分离
shift-split-horizontal = 左右分离
shift-join-vertical = 上下集中
shift-join-horizontal = 左右集中
shift-shear-rows = 上左下右
shift-shear-columns = 左下右上
shift-outward = 向外扩散
shift-inward = 向内集中
shift-none-explained = 所有的牌都留在原位。
shift-down-explained = 每消除一对，牌会下落补位。
shift-up-explained = 每消除一对，牌会上升补位。
shift-left-explained = 每消除一对，牌会向左靠拢。
shift-right-explained = 每消除一对，牌会向右靠拢。
shift-split-vertical-explained = 上半边的牌上升，下半边的牌下落。
shift-split-horizontal-explained = 左半边的牌左移，右半边的牌右移。
shift-join-vertical-explained = 上下两边的牌向中间靠拢。
shift-join-horizontal-explained = 左右两边的牌向中间靠拢。
shift-shear-rows-explained = 上半边的牌左移，下半边的牌右移。
shift-shear-columns-explained = 左半边的牌下落，右半边的牌上升。
shift-outward-explained = 牌会向四角散开。
shift-inward-explained = 牌会向中心聚拢。

shape-none = 矩形
shape-bridge = 小桥
shape-butterfly = 蝴蝶
shape-cat = 小猫
shape-circle = 圆形
shape-cross = 十字
shape-crown = 皇冠
shape-diamond = 菱形
shape-fish = 小鱼
shape-garden = 花园
shape-gate = 城门
shape-heart = 爱心
shape-house = 小屋
shape-lantern = 灯笼
shape-moon = 月亮
shape-pagoda = 宝塔
shape-pyramid = 金字塔
shape-ring = 圆环
shape-star = 星星
shape-teapot = 茶壶
shape-tree = 大树

## In play

hud-time = 用时
hud-time-left = 剩余时间
hud-pairs-left = 剩余对数
hud-pairs-open = 可消对数
hud-score = 得分
hud-score-is = 得分 { $score }
hint = 提示
shuffle = 洗牌
hint-priced = 提示（{ $price }）
shuffle-priced = 洗牌（{ $price }）
undo = 撤销
restart = 重新开始
retry = 重试本局
rewind = 回退至有解处
rewind-short = 回退
price-seconds = +{ $seconds } 秒
price-seconds-lost = −{ $seconds } 秒
price-hints = 剩 { $count } 次
price-life = 生命 -1
price-help = 至有解处
points-gained = +{ $points }
combo = 连击 ×{ $combo }
chain = 连击
chain-5 = 漂亮！
chain-10 = 精彩！
chain-20 = 出神入化！
refusal-different = 图案不同
refusal-blocked = 连不上：最多只能拐两个弯
refusal-not-tiles = 不是两张牌
refusal-over = 本局已经结束。
refusal-out-of-order = 这一步的时间早于上一步。
refusal-cannot-pay = 剩余时间不够支付。
refusal-not-allowed = 此时不能这样做。
status-rule = 连接相同的牌，连线最多拐两个弯。按 F1 查看按键。
status-retry = 这一局你已经见过，用时不计入排行榜。
status-overtime = 已不限时，本局不再计入成绩。
advice-safe = 消除这一对，棋盘仍然有解。
advice-unproven = 这一对可以消除，但不确定之后是否有解。
advice-lost = 当前局面已经无解。
advice-lost-from-start = 当前局面无解，可以试试洗牌。
advice-winnable = 当前局面仍然有解。
advice-rewound = 从这里继续，可以全部消除。
advice-no-way-back = 之前的局面都无法确认有解，洗牌可得到有解的局面。
advice-no-shuffle = 有石块阻挡，这些牌怎么洗都无解。
paused = 已暂停
paused-summary = { $game } · { $time } · { pairs-to-go }
time-played = 用时 { $time }
time-left = 剩余 { $time }
resume = 继续游戏
new-board = 新的一局
new-run = 新的一轮
how-to-play = 玩法说明
stuck = 没有可消除的牌了
stuck-note = 撤销没有惩罚；回退或复盘算作使用辅助。

## The end of a board

end-cleared = 全部消除！
end-level = 第 { $level } 关完成！
end-journey = 恭喜通关！
end-thanks = 你已闯过所有关卡，感谢游玩！
end-run = 十一关全部通过！
end-lesson-step = 做得好
end-lesson = 规则就这么简单
end-time-up = 时间到
end-out-of-lives = 生命耗尽
end-board = 棋盘
end-best = 最佳
end-pairs = 对数
end-first-clear = 首次完成
end-new-best = 刷新最快纪录
end-high-score = 刷新最高分
end-place = 排行榜第 { $place } 名
end-bonus = 奖励分：时间 +{ $time }，生命 +{ $lives }，提示 +{ $hints }
end-two-stars = 在 { $time } 内完成可获两星。
end-three-stars = 新开一局，不用辅助，在 { $time } 内完成可获三星。
end-daily = { $date } · { daily-streak }
end-unranked = 本局不计入排行榜。
end-no-help = 全程未用辅助。
next-level = 下一关
overtime = 不限时继续

## Review

review = 复盘
review-solution = 查看解法
review-solution-title = 参考解法
review-my-game = 返回我的复盘
review-thinking = 正在寻找转折点……
review-flawless = 零失误：每一步之后棋盘都有解。
review-undecided = 无法确定是哪一步导致了无解。
review-blunder = 第 { $step } 步导致了无解。
review-blunder-here = 第 { $step } 步（红线）导致了无解。改消绿线这一对，本可获胜。
review-pause = 本局最长的停顿之一：第 { $step } 步之前想了 { $time }。
review-shuffle = 这里洗了一次牌。
review-solution-from = 从第 { $step } 步起的一种解法。

## The lesson and the Journey

lesson = 教程
lesson-step = 教程 { $step } / { $last }
lesson-skip = 跳过教程
lesson-done = 开始闯关
lesson-1-title = 直线相连
lesson-2-title = 拐一个弯
lesson-3-title = 拐两个弯
lesson-4-title = 三个弯不行
lesson-1 = 两张相同的牌能用线连上，就可以消除。先点一张绿色的牌，再点另一张。
lesson-2 = 连线可以拐弯，但不能穿过其他牌或石块。
lesson-3 = 连线可以拐两个弯，也可以从棋盘外面绕过去。
lesson-4 = 这条线要拐三个弯，多了一个。先消除别的牌，让出一条近路。
lesson-opened = 现在拐两个弯就能连上了。
lesson-finish = 把剩下的牌全部消除吧。
journey-chapter = 第 { $chapter } / { $last } 章 · { $stars } / { $most } 星
journey-map = 地图
chapter-1 = 茶园
chapter-2 = 竹林
chapter-3 = 水乡
chapter-4 = 石林
chapter-5 = 灯会
chapter-6 = 云峰
news-first = 在限定时间内消除所有的牌。首次点击后开始计时。
news-hint = 找不到了？试试提示，照着消就不会走进死局。
news-twins = 右键点击一张牌或按 T 键，可查看相同的牌。
news-tight = 棋盘虽小，时间却很紧。
news-undo = 撤销没有惩罚，但计时不会停。
news-shuffle = 每种图案有四张，选哪两张相连很关键。
news-shapes = 棋盘有各种形状，连线可以穿过任何空格。
news-stones = 石块不会移动，连线也无法穿过。
news-hard = 从这里起会出现困难牌局：同时可消的牌更少。

## Free play and Settings

free-size = 棋盘
free-columns = 列数
free-rows = 行数
free-shapes = 选择形状…
free-shapes-title = 形状
free-copies = 每种张数
free-shift = 移动方式
free-difficulty = 难度
free-clock = 计时
settings-skin = 皮肤
settings-look = 外观
settings-game = 游戏
settings-theme = 主题
settings-language = 语言
settings-volume = 音效
settings-music = 音乐
settings-mute = 静音
settings-reduced-motion = 减少动画
settings-scenery = 风景背景
settings-open-pairs = 显示“可消对数”
settings-coach = 教练
settings-coach-note = 某一步导致无解时，教练会提醒你。算作使用辅助。
settings-add-folder = 添加文件夹…
settings-add-file = 添加文件…
settings-remove-skin = 删除
settings-skin-note = 图片文件夹、拼图或 zip 都可以做成皮肤，也可以直接拖到窗口里。
settings-skin-note-plain = 图片文件夹、拼图或 zip 都可以做成皮肤。
as-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
skin-animals = 动物
skin-food = 美食
skin-mahjong = 麻将
skin-contrast = 高对比度
skin-garden = 园林
add-skin = 添加皮肤
add-skin-progress = 正在查看图片：{ $done } / { $all }
add-skin-note = “{ $skin }”：点一下图片即可选中或取消。
add-skin-add = 添加 { $count } 张图片
label-broken = 无法读取
label-blank = 空白
label-repeat = 重复
label-variant = 变体
label-background = 背景
label-button = 按钮
label-mask = 蒙版
label-too-large = 太大
label-too-many = 已满
label-unticked = 未选

## Arcade and Daily

arcade-levels = 连闯十一关，每关牌的移动方式各不相同。不能撤销。
arcade-time = 时间条不断缩短，每消除一对可恢复少许。时间耗尽，本轮结束。
arcade-lives = 无牌可消时，扣一条生命并自动洗牌。每过一关，生命和提示各加一。
arcade-combo = 快速消除可累积连击，让得分成倍增加。
arcade-scores = { $size } 高分榜
arcade-no-scores = 这个棋盘还没有成绩。
arcade-all-levels = 全部通关
daily-streak = { $days ->
    [0] 暂无连续记录
   *[other] 已连续 { $days } 天
}
today = 今天
daily-today = 今天所有玩家挑战的都是这一局。
daily-late = 往日的挑战可以补玩，但不计入连续天数。
daily-won = 已完成，用时 { $time }，未用辅助。
daily-won-helped = 已完成，用时 { $time }。
daily-again = 再玩一次
daily-calendar = 日历
daily-copy = 复制成绩
daily-share = 连连看 { $date }：用时 { $time } 完成{ $helped ->
    [no] ，未用辅助
   *[yes] {""}
}{ $streak ->
    [0] {""}
   *[other] ，已连续 { $streak } 天
}
date = { $year }年{ $month }{ $day }日
month-of-year = { $year }年{ $month }
month-1 = 1月
month-2 = 2月
month-3 = 3月
month-4 = 4月
month-5 = 5月
month-6 = 6月
month-7 = 7月
month-8 = 8月
month-9 = 9月
month-10 = 10月
month-11 = 11月
month-12 = 12月
weekday-1 = 一
weekday-2 = 二
weekday-3 = 三
weekday-4 = 四
weekday-5 = 五
weekday-6 = 六
weekday-7 = 日

## Best times, Statistics and About

best-none = 在闯关模式或自由模式中完成一局，用时就会记在这里。
best-no-help = 未用辅助
stats-games = 局数
stats-wins = 获胜
stats-streak = 当前连胜
stats-best-streak = 最高连胜
stats-pace = 平均每对用时（秒），仅列出有胜局的日期
stats-no-pace = 赢下一局即可看到图表。
about-version = 版本 { $version }
about-game = 又名四川省（Shisen-Sho）、Onet。发出的每一局都事先验证过，保证有解。
about-credits = 致谢
about-twemoji = 动物与美食图案：Twemoji，由 Twitter, Inc. 及其他贡献者创作，采用 CC BY 4.0 许可。
about-font = 字体：Fira Sans，由 Mozilla 基金会与 Telefónica 出品，采用 SIL Open Font License 1.1 许可。
about-own = 其余图片、音效和音乐均为本游戏专门制作。游戏基于 iced 和 rodio 开发。
about-licence = 本游戏是自由软件，可任选 MIT 或 Apache 2.0 许可证。
about-files = 你的文件
about-folder = 成绩和存档保存在 { $folder }。自定义棋盘请放入其中的“shapes”文件夹，自定义皮肤请放入“skins”文件夹。

## How to play

help-rule = 连接相同的牌，将它们全部消除。连线最多拐两个弯，只能经过空格或从棋盘外面绕行。右键点击一张牌，可查看相同的牌。
key-arrows = 方向键、WASD
key-pick = 空格、回车
help-move = 移动光标
help-pick = 选牌，或按提示消除
help-tab = 跳到下一张相同的牌
help-zoom = 放大、缩小、还原
help-twins = 显示相同的牌
help-rewind = { rewind }
help-restart = 重新开始
help-undo = 撤销
help-redo = 重做
help-copy = 将棋盘复制为文本
help-paste = 粘贴棋盘并开局
help-pause = 暂停／继续
help-back = 返回
help-mute = 静音
help-full-screen = 全屏

## Questions and notices

ask-keep = 保留进度
ask-replace = 放弃未完成的游戏？
ask-replace-note = “{ $game }”{ pairs-to-go }。开始新游戏会覆盖它的进度。
ask-replace-yes = 开始新游戏
ask-restart = 重新开始？
ask-restart-note = 同一棋盘将从头开始。
ask-restart-run = 本轮就此结束，新的一轮将从第一关开始。
ask-restart-yes = 重新开始
ask-counts-as-lost = 本局将记为一次失败。
ask-second-try = 再次挑战同一棋盘，用时不计入排行榜，也拿不到首次通关才有的那颗星。
ask-rehearse = 练习进行中的棋局？
ask-rehearse-note = 这是未完成的“{ $game }”中的一个局面。在这里玩它，那一局将记为使用过帮助。
ask-rehearse-yes = 开始练习
ask-remove-skin = 删除这个皮肤？
ask-remove-skin-note = 游戏保存的“{ $skin }”及其文件夹中的所有内容都将被删除。
ask-keep-skin = 保留
no-picker = 没有文件选择对话框
no-picker-note = 这个系统既没有桌面门户，也没有 zenity。把图片文件夹放进 { $folder }，它就是一个皮肤。
no-picker-drop = 也可以直接拖到窗口里。
no-picker-open = 打开该文件夹
notice-cannot-deal = 无法为该棋盘发牌
notice-not-a-board = 这不是有效的棋盘
notice-shapes-skipped = 已跳过部分形状
notice-pictures-skipped = 皮肤“{ $skin }”中已跳过的文件
notice-no-skin = 未能添加皮肤
notice-saved-data = 存档提醒
notice-more = ……另有 { $count } 项。
toast-copied = 已复制
toast-clipboard-empty = 剪贴板中没有文本。
toast-muted = 声音已关闭
toast-unmuted = 声音已开启
toast-life-lost = 无牌可消：扣一条生命，自动洗牌。
toast-no-solution = 从当前或之前的局面都没有找到解法。
toast-no-replay = 无法读取该局的步骤记录。
toast-no-font = 未安装 { $language } 所需的字体，游戏仍以英文显示。
toast-skin-missing = 你的皮肤已不存在或没有可用的图片，已改用默认皮肤。
toast-skin-added = 皮肤已添加，共 { $count } 张图片。
store-restored = { $file } 已损坏，已改用最近的完好备份。损坏的文件保留为 { $kept }。
store-missing = { $file } 已丢失，已改用最近的完好备份。
store-lost = { $file } 已损坏，且没有完好的备份。损坏的文件保留为 { $kept }。
store-newer = { $file } 来自更新版本的游戏。该文件将保持原样，不会写入任何内容。
store-settings = 以下设置无法读取，已恢复默认：{ $keys }。原文件保留为 { $kept }。
store-cannot-read = 无法读取 { $file }：{ $reason }。文件保持原样，其中的内容不会丢失。
store-kept-unread = 先前无法读取的未完成游戏已另存为 { $kept }。
store-cannot-save = 保存失败：{ $reason }。你可以接着玩，游戏会继续尝试保存。
store-cannot-lock = 无法锁定存档文件：{ $reason }。请不要同时运行多个游戏窗口。
skip-broken = 无法读取
skip-blank = 它是空白的
skip-repeated = 它和 { $name } 看起来一样
skip-variant = 它像是 { $name } 的高亮版本
skip-background = 它像是背景图
skip-button = 它像是按钮或横幅
skip-mask = 它是蒙版，用来标出透明的部分
skip-costly = 绘制它需要的时间或内存太多
skip-unticked = 你取消了它
skip-bytes = 大小超过 { $limit } MiB 的上限
skip-pixels = 超过 { $limit }00 万像素的上限
skip-count = 一套皮肤最多包含 { $limit } 张图片
skip-newer = 需要更新版本的游戏

## Errors

error-in-file = { $file }：{ $problem }
error-at-line = 第 { $line } 行：{ $problem }
error-cannot-read = 无法读取：{ $reason }
error-too-many-shapes = 另有 { $count } 个文件超出了 { $limit } 个形状的上限。
error-too-large = 输入内容超过 { $limit } MiB 的上限。
error-not-text = 这不是文本。电子表格请先另存为 CSV。
error-too-wide = 超过 { $limit } 列的上限。
error-too-tall = 超过 { $limit } 行的上限。
error-kinds-limit = 超过 { $limit } 种图案的上限。
error-ragged = 这一行有 { $found } 格，其他行却有 { $expected } 格。{ $found ->
    [1] 如果它是注释，请以“//”开头。
   *[other] {""}
}
error-odd-kind = 图案“{ $kind }”的张数是奇数（{ $count } 张），无法全部配对。
error-odd-empty = “{ $word }”被当作一种牌，但数量是奇数。如果它表示空格，请加一行“empty: { $word }”。
error-title = 这不是棋盘的一行。如果它是标题，请在前面加上“name:”。
error-brackets = 这些括号里不是一行行的列表。
error-too-many-boards = 一个数组里的棋盘超过了 { $limit } 个的上限。
error-newer-format = 格式 { $format } 需要更新版本的游戏。
error-rule = 未知的移动规则“{ $rule }”。可用的规则有：{ $rules }。
error-no-tiles = 棋盘上没有牌。
error-unfilled = 棋盘上还有未填入牌的位置（?）。请先用此命令发牌：deal --shape FILE
warning-unknown-key = 已忽略未知的字段“{ $key }”。
warning-taken-as-empty = “{ $word }”被当作空格。要确认请加一行“empty: { $word }”；如果它是一种牌，请加“empty: none”。
warning-may-be-empty = “{ $word }”被当作一种牌。如果它表示空格，请加一行“empty: { $word }”。
warning-odd-word = “{ $word }”和其他词一样，被当作一种牌。
warning-labels = 棋盘旁的数字或字母被当作标号，而不是牌。
warning-may-be-labels = 表头被当作一行牌。如果它只是列标号，请删掉它。
warning-rest-ignored = 棋盘已达到首行给出的大小，从这一行起的内容被忽略。
warning-one-row = 这个列表被当作一行。如果它有多行，请每行各占一行。
warning-divider = “---”被当作另一个棋盘的开始。三个空格请写成“...”。
error-size = 尺寸请写成“列数x行数”，两者都至少为 1，例如 18x8。
error-difficulty = 可选的难度有 easy、normal 和 hard。
error-shape = “{ $shape }”既不是文件，也不是形状名称。可用的形状有：{ $shapes }。
error-odd-cells = 格数 { $cells } 是奇数，无法成对填满。
error-odd-copies = 每种张数必须是不小于 2 的偶数，不能是 { $copies }。
error-no-kinds = 棋盘至少需要 1 种图案。
error-too-many-kinds = { $kinds } 种图案太多了：{ $tiles } 张牌的上限是 { $most } 种。请减少图案种数，或增加每种张数。
error-no-win = 未能发出有解的牌局：有石块或预设的牌挡路。
error-no-pictures = 没有找到可用的 PNG、JPEG、WebP、GIF、BMP 或 SVG 图片。
error-cannot-read-skin = 无法读取：{ $reason }
error-too-many-pictures = 图片数量超过了 { $limit } 张的上限。
error-zip = 这个 zip 超过了 { $files } 个文件或 { $size } MiB 的上限。
error-not-a-tile-set = 这不是本游戏能识别的 KDE 牌面。
error-no-decoder = 无法启动用来绘制图片的程序：{ $reason }
error-cannot-remove = 无法删除皮肤：{ $reason }
error-cannot-copy = 无法复制图片：{ $reason }
error-output = 无法写入输出：{ $reason }
error-job = 出了点问题，这项操作未能完成。你的游戏不受影响。
error-window = 无法打开窗口：{ $reason }
error-no-display = 没有图形显示环境，无法打开窗口。请在桌面环境中启动游戏；deal、moves 和 solve 命令不受此限。

## Rewards

album = 收藏册
album-postcards = 明信片
album-styles = 装扮
album-achievements = 成就
album-postcard-locked = 通过第 { $level } 关
album-earned = 已获得 { $count } / { $all }
reward-style = 已解锁：{ $name }
reward-achievement = 成就：{ $name }
reward-next = 再得 { $stars } 颗星解锁{ $name }
reward-all = 所有装扮都已解锁。
postcard-open = 收下明信片
postcard-from = 来自{ $place }的问候
postcard-next = 前往{ $place }
postcard-chapter-done = 第 { $chapter } 章完成
postcard-1 = 新茶已采，壶水正沸。
postcard-2 = 风过竹叶，熊猫正在用餐。
postcard-3 = 轻舟缓缓，桥圆如月。
postcard-4 = 无路之处，青松独立。
postcard-5 = 千盏花灯，水中成双。
postcard-6 = 终至云上，与鹤为伴。
end-levels = 关数
end-figure = { $label } { $value }
medal-gold = 金牌
medal-silver = 银牌
medal-bronze = 铜牌
daily-par = 标准用时 { $time }
daily-par-explained = 标准时间 { $time }。首次尝试且不用帮助达标，可得金牌。
daily-share-lines = { $line }{"\u000A"}{ $medal } 标准用时 { $par }{ $strip }
style-mat-paper = 宣纸桌垫
style-mat-bamboo = 竹席桌垫
style-mat-silk = 丝绸桌垫
style-mat-lacquer = 朱漆托盘
style-body-ivory = 象牙白牌
style-body-jade = 翡翠牌
style-body-porcelain = 青花瓷牌
style-body-rosewood = 红木牌
style-line-flame = 火焰连线
style-line-blossom = 桃花连线
style-line-river = 流水连线
style-line-ink = 水墨连线
achievement-setting-out = 启程
achievement-setting-out-task = 通过闯关模式的 3 关。
achievement-wayfarer = 行者
achievement-wayfarer-task = 通过闯关模式的 30 关。
achievement-summit = 登顶
achievement-summit-task = 通过全部 60 关。
achievement-bright-stars = 星光
achievement-bright-stars-task = 在 5 关中获得三星。
achievement-flawless = 完美一章
achievement-flawless-task = 集齐一章的所有星星。
achievement-constellation = 繁星满天
achievement-constellation-task = 获得 150 颗星。
achievement-sculptor = 巧匠
achievement-sculptor-task = 在自由模式完成 5 种形状。
achievement-gallery = 百态
achievement-gallery-task = 在自由模式完成 20 种形状。
achievement-landslide = 移山
achievement-landslide-task = 在自由模式以 5 种移动规则获胜。
achievement-hard-way = 知难而进
achievement-hard-way-task = 在自由模式赢下 3 局困难棋盘。
achievement-classic = 经典
achievement-classic-task = 在自由模式完成 18 × 8。
achievement-giant = 庞然大物
achievement-giant-task = 完成不小于 24 × 12 的棋盘。
achievement-hourglass = 沙漏
achievement-hourglass-task = 在自由模式赢下 3 局倒计时。
achievement-quick-hands = 眼疾手快
achievement-quick-hands-task = 在自由模式 10 × 6 以上的矩形棋盘，平均每对不超过 2 秒。
achievement-unaided = 自力更生
achievement-unaided-task = 不用辅助赢下 10 种关卡或棋盘。
achievement-warmed-up = 热身
achievement-warmed-up-task = 在一轮街机模式中通过 3 关。
achievement-full-run = 一气呵成
achievement-full-run-task = 通过街机模式的全部 11 关。
achievement-high-score = 高分
achievement-high-score-task = 在一轮街机模式中得到 20000 分。
achievement-good-morning = 早安
achievement-good-morning-task = 完成一局每日挑战。
achievement-whole-week = 七日不辍
achievement-whole-week-task = 连续 7 天完成每日挑战。
achievement-golden-days = 金色时光
achievement-golden-days-task = 在每日挑战中获得 5 枚金牌。
achievement-full-moon = 满月
achievement-full-moon-task = 完成一个月的全部每日挑战。
achievement-on-a-roll = 连战连捷
achievement-on-a-roll-task = 在同一模式中连胜 10 局。
achievement-matchmaker = 月老
achievement-matchmaker-task = 在获胜的对局中累计消除 5000 对。
