### What a person says with a tap, and what their typed words were taken for.

remark-to = { $names }：{ $question }
remark-was = 你是什么身份？
    .to = { $names }，你是什么身份？
remark-suspect = 你怀疑谁？
    .about = 你怎么看{ $name }？
    .me = 你怎么看我？
    .to = { $names }，你怀疑谁？
remark-why = 你为什么这么想？
    .about = 为什么是{ $name }？
    .me = 为什么是我？
    .to = { $names }，你为什么这么想？
remark-vote = 你打算投谁？
    .to = { $names }，你打算投谁？
remark-summary = 现在是什么情况？
    .to = { $names }，现在是什么情况？
remark-accuses = 我怀疑{ $name }。
remark-trusts = 我相信{ $name }。
remark-retracts = 我收回我的指控。
remark-doubts = 我不太信{ $names }。
remark-denies = 我不是狼。
remark-circle = 大家都投下家吧。
remark-misread = 我不是那个意思。
