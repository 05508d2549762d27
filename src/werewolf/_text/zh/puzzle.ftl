### Puzzles and their reasoning. A step is put together from whole sentences.

puzzle-no-level = 没有“{ $level }”这个难度。请选{ $known }。
puzzle-no-such = 没有“{ $name }”这道谜题。谜题用日期（如 2026-03-14）或 1 到 { $most } 的编号表示。
puzzle-not-found = 这道谜题没能生成，请换一道。

puzzle-name =
    .ann = 小安
    .bo = 小波
    .cy = 小慈
    .dee = 小迪
    .eli = 小易
    .fay = 小菲
    .gus = 小顾
    .hal = 小海
    .ivy = 小薇
    .jo = 小娟
    .kit = 小凯
    .lou = 小路

puzzle-rule = 其他人都如实说出自己的初始牌和夜里的行动。说谎的人没有换过牌。
    .easy = 有一人的初始牌是狼人，这个人在说谎。
    .medium = 有两人的初始牌是狼人，这两人在说谎。
    .hard = 有三人在说谎：两人的初始牌是狼人，一人是爪牙。
puzzle-question = { $count ->
        [1] 天亮时，狼人牌在谁手里？
       *[other] 天亮时，两张狼人牌在谁手里？
    }

puzzle-step =
    .claims = { $count ->
        [1] { $names }自称{ $card }。
       *[other] { $names }都自称{ $card }。
    }
    .saw = 按{ $name }的说法，{ $other }的初始牌是{ $card }。
    .saw-center = 按{ $name }的说法，{ $place }是{ $card }。
    .woke = { $name }说自己醒来时是{ $card }。
    .faked = { $names }在说谎，所说的换牌并没有发生。
    .moved = { $names }确实换了牌，所以{ $name }最后拿的是{ $other }的初始牌。
    .unmoved = 没有人动过{ $name }的牌。
    .too-many = 但牌组里只有{ $count }张{ $role }。
    .denied = 但{ $name }说自己的初始牌是{ $card }。
    .unsaid = 拿到这张牌的人会照实说，{ $name }却自称{ $card }。
    .unmet = 两人本该一起睁眼，{ $name }却说没看到{ $other }。
    .differ = 同一张牌不可能两者都是。
    .not-dealt = 但{ $name }在说谎，所以初始牌不是这张。
    .as-seen = 前面说过，{ $names }不可能都说真话。
    .among = 所以{ $names }之中至少有{ $count }人说谎。
    .truthful = { $names }说的是真话。
    .lying = { $names }在说谎。
    .also-lying = 另外，{ $names }在说谎。
    .so-truthful = 所以{ $names }说的是真话。
    .so-lying = 所以{ $names }在说谎。
    .all-found = { $count ->
        [1] 说谎的只有一人。
       *[other] 说谎的人数已经够了。
    }
    .too-many-liars = 这样说谎的人就太多了。
    .just-enough = 剩下的人刚好凑够说谎的人数。
    .too-few = 剩下的人凑不够说谎的人数。
    .impossible = 这不可能。
    .suppose-truthful = 假设{ $names }说的是真话。
    .suppose-lying = 假设{ $names }在说谎。
    .dealt-wolves = 因此，开局拿到狼人牌的是{ $names }。
    .no-swaps = 没有人换过牌。
    .idle-swap = { $name }的换牌不影响谁持有狼人牌。
    .wolf-swap = { $name }的换牌把一张狼人牌从{ $start }换给了{ $end }。
    .dawn = 天亮时，狼人牌在{ $names }手里。
    .not-wolf = 所以天亮时{ $name }是{ $card }，不是狼人。
