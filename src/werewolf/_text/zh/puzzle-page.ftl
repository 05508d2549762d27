### The puzzle's page. Messages here may use variables and selectors only.

way-puzzle = 每日谜题
    .about = 一个人也能玩：根据大家的发言找出狼人。

puzzle-numbered = 第 { $number } 号谜题
puzzle-level = 难度
    .easy = 简单
    .medium = 中等
    .hard = 困难
    .solved = 已解开
puzzle-streak = 已连续 { $count } 天
puzzle-dealing = 正在发牌……
puzzle-retry = 重试
puzzle-the-rule = 规则和牌组
puzzle-cards = 每张牌的作用
    .about = 其中三张是底牌。每个人都按初始牌行动，即使这张牌已被换走。
puzzle-claims = 大家的发言
    .about = 点铅笔，记下谁说真话、谁在说谎。
puzzle-note =
    .none = 你对{ $name }的标记：无
    .truthful = 你对{ $name }的标记：说真话
    .lying = 你对{ $name }的标记：在说谎
puzzle-really = 谎话。初始牌：{ $role }
puzzle-pick = { $count ->
        [1] 选一个人
       *[other] 选两个人
    }
    .more = 再选一个人
puzzle-accuse = 指认{ $names }
puzzle-wrong = 不可能是{ $name }。
    .proof = 这是怎么推出来的
puzzle-hint = 提示
    .title = 从这里入手
puzzle-give-up = 看答案
puzzle-outcome = 天亮时，狼人牌在{ $names }手里。
    .alone = 一次就解开了！
    .helped = 解开了！
    .shown = 答案
puzzle-reasoning = 推理过程
puzzle-night = 真实的夜晚
    .dawn = 天亮时各张牌的位置。
puzzle-others = 其他人呢？
puzzle-why-not = 为什么不是{ $name }？
puzzle-another = 再来一道
puzzle-harder = 来道更难的
puzzle-today = 今天的谜题
puzzle-link = 把这道谜题发给朋友
    .copy = 复制
    .copied = 链接已复制。
    .selected = 链接已选中，请用浏览器的菜单复制。
