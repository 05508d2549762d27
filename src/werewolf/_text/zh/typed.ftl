### What people type that bots understand, beside the wordings of claims.ftl and remarks.ftl. The English file explains the forms.

typed-statements =
    .dealt =
        我(本来|原来|原本|最初|起初|开始|昨晚)(就)?是(个|一个)? { $card }
        我(的牌|的底牌|抽到的|摸到的)是 { $card }
        我(拿|抽|摸)(到了?|了) { $card }
    .am =
        我(就|才|只|也|真的|真)?是(个|一个|真的?|普通)? { $card } (牌)?
        我跳? { $card }
        { $card } (就)?是我
        { $card } 在此
        我就一?个 { $card }
    .now = (我现在|现在我?)是 { $card }
    .still = 我?(醒来|现在)?还是 { $card }
    .not = 我(真的|真|可)?不是 { $card }
    .robbed = 我?(昨晚|晚上)?(抢|偷)(了|的是) { $name } (的牌)?
    .traded = 我(和|跟) { $name } 换了牌?
    .swapped =
        我?(昨晚|晚上)?(换|交换|调换|对调)了 { $one } (和|跟|与) { $other } (的牌)?
        我把 { $one } (和|跟|与) { $other } (的牌)?(换|交换|调换|对调)了
    .drank = 我?(换|拿)(了|的是) { $place }
    .looked = 我?(昨晚|晚上)?(看|验|查|查验)(了|的是?|过) { $name } (的牌|的身份)?
    .peeked = 我?(昨晚|晚上)?看(了|的是?) { $name }
    .center = 我?(昨晚|晚上)?看(了|的是?)(两张)?(底牌|中间的?牌?)
    .center-pair = 我?(看到|看了)?(底牌|中间)里?(是|有) { $first } (和|跟|,) { $second }
    .protected = 我?(昨晚|晚上)?(守|守护|保护)了 { $name }
    .healed = 我?(昨晚|晚上)?救了 { $name }
    .fellows =
        我(和|跟) { $name } 都?是 { $role }
        { $name } (和|跟)我都?是 { $role }
    .is = { $name } 就?是(个|只)? { $card }
    .thinks =
        我(觉得|认为|看) { $name } (就|肯定|一定|应该)?是(个|只)? { $card }
        { $name } (肯定|一定|应该)是(个|只)? { $card }
        { $name }, 你就?是 { $card }
    .was =
        { $name } (本来|原来|昨晚)是 { $card }
        我看到 { $name } 是 { $card }
    .is-not = { $name } 不是 { $card }
    .lay = { $place } 是 { $card }
    .accuses =
        { $name } 在?(说谎|撒谎|骗人)
        { $name } (很|有点)?(可疑|有问题)
        我(指控|不信|不相信) { $name }
        怀疑 { $name }
    .votes =
        (我|我要|我们|大家|都)?投给? { $name }
        出 { $name }
    .trusts =
        我(信|信任|保) { $name }
        { $name } 说的是(真的|真话|实话)
    .innocent = { $name } 是?(好人|金水)
    .joke = 我?(开玩笑|逗你们|骗你们)的?

typed-sequels =
    .it-was = (他|她|那张牌?|结果|发现)?是(个|只|张)? { $card }
    .it-was-not = (他|她)?不是 { $card }
    .saw = 我?(看到|拿到|抢到|换到)(了|的是)? { $card }
    .pair = 是? { $first } (和|跟) { $second }

typed-openings =
    .was = (本来|开局)是 { $card }

typed-questions =
    .was =
        你?(是|的身份是)(什么|啥)(身份|牌|角色)?
        你(什么|啥)身份
        你是谁
        你(看到|看|做|干)了(什么|啥)
        你(抢|换|验|查)了谁
    .was-named = { $name } 的身份是(什么|啥)
    .suspect =
        (你|你们|大家)?怀疑谁
        (你|你们)?(觉得)?谁(是狼|在说谎|可疑)
        你们?怎么看
    .suspect-named =
        你们?觉得 { $name } 怎么样
        你(相信|信) { $name } 吗
    .why =
        你?(为什么|为啥|凭什么)(这么(说|想|认为))?
        你怎么知道
        理由
    .why-named = 你?(为什么|为啥|凭什么)(是|怀疑|投) { $name }
    .why-me =
        你?(为什么|为啥|凭什么)(是|怀疑|投)我
        你?(为什么|为啥|凭什么)说我是狼
    .vote = (你|你们|我们|大家)?(要|会|打算|准备)?投给?谁
    .summary =
        (谁|谁来|你)?总结一?下?
        现在(什么|啥)情况

typed-bare = { $role }.

typed-words =
    .articles = 那个, 这个
    .endings = 们
    .belongings = 牌
    .ands = 和, 跟, 与
    .joins = 但是, 不过, 所以, 然后, 因为, 而且
    .fillers = 我说了, 我都说了, 说真的, 好, 好吧, 好的, 嗯, 那, 其实, 真的, 大家好, 各位, 请问, 哈哈, 哈哈哈, 啊, 呀, 哦, 啦, 吧, 呢, 昨晚, 昨天晚上
    .hedges = 不觉得, 不认为, 说, 如果, 假如, 要是, 假设, 以为, 可能, 也许, 才怪, 难道, 上一局, 上局, 上把
    .asking = 吗, 谁, 什么, 怎么
