### Bots and claims in a room

bot-seat-names = 土豆, 番茄, 萝卜, 南瓜, 茄子, 玉米, 花生, 核桃, 板栗, 芝麻, 香菜, 洋葱, 生姜, 花椒, 八角, 山楂, 荔枝, 柚子, 菠萝, 芒果, 西瓜, 石榴, 枇杷, 椰子, 甘蔗, 莲藕, 竹笋, 香菇, 木耳, 海带, 芋头, 红薯, 豌豆, 菠菜, 韭菜, 秋葵, 豆腐, 馒头, 饺子, 汤圆, 粽子, 年糕, 麻花, 油条, 烧卖, 馄饨, 锅巴, 米粉, 月饼, 凉皮

no-seat-for-bot = 这局的座位已经坐满了。
not-a-bot = { $name }是真人，不是机器人。
unknown-level = 没有“{ $level }”这个机器人水平。可选的有：{ $known }。
bots-need-phones = 语言模型没法参加一部手机轮流传的玩法：它思考的时间会暴露它的牌。请更改它的等级，或换一种玩法。
claims-by-day = 白天才能报身份。
no-claim = 你还没报过身份，没有可撤回的声明。
bad-claim = 声明里只能用游戏中有的牌，每类细节最多{ $most }条。

review-claim = { $name }：“{ $words }”
review-after-start = 还没人发言时。
review-after-dawn = 第{ $round }天天亮时。
review-after-vote = 第{ $round }天投票后。
review-no-lie = { $count ->
        [0] 没人报身份，也就没有谎言可抓。
       *[other] 所有声明都是真话。
    }
review-no-catch = 有人说了假话，但从旁观视角都无法证明是假的。
review-catch = { $claim }{ $count ->
        [0] 不管别人怎么说，这话都不可能是真的。
       *[other] 这话和{ $names }的说法不可能同时成立。
    }
review-suspect = { $percent ->
        [0] 直到最后，你都没有理由怀疑别人是狼。
       *[other] 到最后，在你的视角里{ $name }最像狼，概率{ $percent }%，{ $right ->
            [yes] 而且确实是狼。
           *[no] 可惜并不是狼。
        }
    }
review-your-catch = { $count ->
        [0] 凭你掌握的信息，就足以识破{ $name }。
       *[other] 结合你掌握的信息，{ $name }的话和{ $names }的说法对不上。
    }
review-own-wolf = 你自己就是狼。到最后，在旁观者看来，你是狼的概率为{ $percent }%。

not-away = { $name }还在线，所以照常发牌。
one-phone-seals = 只用一部手机时，作答即结束本轮，所以必须是确认过的答案。
some-have-no-phone = 系统没法接手：{ $names }没有手机，无法作答。
no-vote-open = 只有白天讨论时才能数票。
nothing-to-take-back = 没有可以撤销的操作。
