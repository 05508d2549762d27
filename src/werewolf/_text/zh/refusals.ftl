### Why something was not allowed. The keys reach programs as `why`, so they never change.

name-empty = 昵称不能为空。
name-has-controls = 昵称“{ $name }”里有看不见的控制字符。
name-reserved = “{ $name }”是底牌的名字，换一个吧。
name-repeated = 有两名玩家都叫“{ $name }”。
name-too-long = 昵称最多{ $most }个字符。
name-taken = 这里已经有人叫“{ $name }”了。
unknown-player = 没有叫“{ $name }”的玩家。{ $hint }玩家有：{ $known }。

player-count = 这个游戏需要{ $least }到{ $most }名玩家，{ $count }名不行。
did-you-mean = 你是想说 { $nearest } 吗？
in-other-game = 它属于另一个游戏：{ $game }。
unknown-card = 没有叫“{ $card }”的牌。{ $hint }可用的牌有：{ $known }。
repeated-card = 牌组里最多只能有一张“{ $card }”，现在有{ $count }张。
deck-size = { $players }名玩家需要{ $needed }张牌，牌组里却有{ $count }张。
deck-all-wolves = 所有牌都是狼人阵营的，这就没法玩了。
unknown-deck = 没有叫“{ $name }”的牌组。{ $hint }
two-decks = 请给出牌组的牌或它的名字，不要同时给。
deck-not-for-table = 这个牌组适合{ $least }到{ $most }人，现在有{ $count }人。请换一个，或调整其中的牌。
center-size = 底牌必须是{ $needed }张，不能是{ $count }张。
unknown-game = 没有叫“{ $game }”的游戏。{ $hint }可选的游戏有：{ $known }。
unknown-option = 没有叫“{ $option }”的选项。{ $hint }可用的选项有：{ $known }。
bad-option-value = 选项 { $option } 可以是 { $known }，不能是 { $value }。

game-over = 游戏已经结束了。
nothing-to-do = { $player }现在没有要选的。
must-act = { $player }必须执行 { $verbs }，但还没有执行。
wrong-verb = { $player }现在不能执行“{ $does }”，只能执行 { $verbs }。{ $hint }
repeated-target = { $player }执行“{ $does }”时，把同一个目标选了两次。
wrong-targets = { $player }执行“{ $does }”时，{ $count ->
        [0] 不能没有目标
       *[other] 不能以{ $given }为目标
    }。应当{ $allowed }。
allowed-targets = { $count ->
        [0] 不选目标
       *[other] 从{ $among }中选{ $count }个
    }

wolf-count = { $players }名玩家需要1到{ $most }只狼，牌组里却有{ $count }只。
side-count = 狼人阵营必须少于{ $players }名玩家的一半：最多{ $most }人，牌组里却有{ $count }人。
card-needed = 有{ $card }的牌组也必须有{ $needed }。
cannot-proclaim = { $player }不能亮牌：只有村长可以。
not-holding = 只有正拿着手机的玩家才能这样做。
has-proclaimed = { $player }已经亮过这张牌了。
is-dead = { $player }已经死亡或被罚下。
no-vow = { $player }既不是酒鬼也不是狼人首领，不能记为违约。
not-aloud = 只有口头发言的白天，才能手动把玩家记为违约。
other-game = 这个游戏里没有这一项。
dead-are-silent = 只要还可能有人复活，死者就不能发言。
no-gesture = 没有叫“{ $gesture }”的动作。可用的动作有：{ $known }。
night-only = 这只能在夜里做。
gestures-by-day = 白天才能比划。
remarks-by-day = 白天才能提问、指控或担保。
name-another = 请选另一位玩家。
no-accusation = 你今天还没有指控任何人。
no-reading = 这句话已经无法更正，请直接说出你的意思。
moderator-only = 只有法官才能这样做。
moderator-stays = 法官看过所有人的牌，得一直当到本局结束。
moderator-between-games = 要换法官，得等新的一局。现在可以先让系统接手。
seen-the-notebook = 同一局里，不能既拿牌又看法官笔记。
needs-moderator = { $names }没有手机，所以只能用一部手机轮流传，或者玩有真人法官的经典狼人杀。
one-phone-talk = 这局大家共用一部手机，有话直接说出来吧。
speaks-for-another = 你不能替这名玩家发言。
no-device = 那台设备已经不在房间里了。
nobody-has-a-phone = 玩家都没有手机，系统没法向任何人提问。
no-phone = { $name }没有连接手机。
cards-for-everyone = 请给每名玩家各指定一张牌，不要包括其他人。
nothing-to-undo = 前面没有可以退回的步骤了。
not-introductions = 自我介绍已经结束了。

no-table-yet = 还没有人创建房间。
no-game = 这个房间没有已结束的第{ $number }局。
room-locked = 房间已上锁，请找房主解锁。
room-full = 房间满了，最多容纳{ $most }人。
no-such-seat = 房间里没有人叫“{ $name }”。
no-takeover = 这个申请已经失效了。
too-many-takeovers = 房主还有好几个申请没处理，请稍后再试。
bad-handoff = 这个码已经用过或过期了，请重新获取。
not-seated = 入座之后才能这样做。
not-playing = 你正在观战，这局没有你的牌。
host-only = 只有房主才能这样做。
lobby-only = 这一项只能在两局之间，回到大厅修改。
game-running = 游戏正在进行，请先打完或放弃本局。
no-game-running = 现在没有进行中的游戏。
still-playing = { $name }还在本局中，请先打完或放弃本局。
last-one-here = 房间里只剩你了，没有人可以接手。
remove-host = 房主不能被移出，请先把别人设为房主。
not-at-night = 这得等到天亮。
day-only = 白天才能移动标记。
no-token = 没有{ $token }号标记。
no-place = 桌面上没有叫“{ $place }”的位置。
bad-order = 座位顺序必须包含房间里的每个人，且每人只出现一次。
prompt-closed = 晚了一步，这次选择已经截止。
step-passed = 游戏已经进入下一步了。
no-timer = 现在没有可调整的计时。
chat-empty = 不能发送空消息。
chat-too-long = 一条消息最多{ $most }个字符。
bad-settings = 设置无效：{ $cause }。
unknown-language = 没有“{ $language }”这种语言。可选的语言有：{ $known }。
night-times = 夜晚的最短时间（{ $least }秒）不能超过最长时间（{ $most }秒）。

malformed = 消息无效：{ $cause }。
too-large = 请求太大，上限是{ $most }字节。
hello-first = 第一条消息必须是带令牌的 hello。
id-reused = ID“{ $id }”已被另一条命令用过。
not-saved = 服务器没能保存，请重试。（{ $cause }）
room-unreadable = 服务器无法从存储中读取这个房间。（{ $cause }）
server-fault = 服务器出错了，这次操作没有生效。
no-page = 这个地址上什么也没有。
wrong-method = 这个地址不接受这类请求。

too-deep = 嵌套太深，上限是{ $most }层。
too-fast = 消息发得太快了，请稍后再试。
too-many-guesses = 你所在的网络输错房间码的次数太多，请一分钟后再试。
too-many-new-rooms = 你所在的网络创建的房间太多，请一分钟后再试。
too-many-rooms = 这台服务器的房间数已达上限，请联系管理员。
too-many-silent = 你所在的网络有太多连接还没发送 hello。
no-hello = 连接没有及时发送 hello。
too-many-watchers = 正在观看这个房间的屏幕太多了。
server-full = 这台服务器的连接数已达上限，请稍后再试。
room-worn-out = 这个房间的操作次数已达上限，请新建一个。
wrong-origin = 这个请求来自其他网站的页面。
store-unreachable = 服务器暂时连不上数据库，请重试。
name-lookalike = 这个昵称和房间里的“{ $name }”太像了。
shot-first = 要等{ $player }开枪或放弃之后才行。
no-shot = { $player }此时不能开枪。
no-center-wolf = 有{ $card }时，center-4 要再放一张狼牌。它应列在最后，但这里最后一张是{ $last }。
unknown-artifact = 没有名为“{ $artifact }”的神器。{ $hint }神器有{ $known }。
repeated-artifact = { $artifact }只有一件。
