### What a person says with a tap, and what their typed words were taken for.

remark-to = { $names }: { $question }
remark-was = ماذا كان دورك؟
remark-suspect = فيمن تشك؟
    .about = ما رأيك في { $name }؟
    .me = ما رأيك فيّ؟
remark-why = لماذا تظن ذلك؟
    .about = لماذا { $name }؟
    .me = لماذا أنا؟
remark-vote = ضد من ستصوّت؟
remark-summary = أين وصلنا؟
remark-accuses = أتّهم { $name }.
remark-trusts = أثق في { $name }.
remark-retracts = أسحب اتهامي.
remark-doubts = لا أصدّق { $names }.
remark-denies = لستُ ذئبًا.
remark-circle = ليصوّت كلٌّ منا ضد جاره.
remark-misread = ليس هذا ما قصدته.
