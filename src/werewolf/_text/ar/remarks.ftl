### What a person says with a tap, and what their typed words were taken for.

remark-to = { $names }: { $question }
remark-was = ماذا كان دورك؟
    .to = يا { $names }، ماذا كان دورك؟
remark-suspect = فيمن تشك؟
    .about = ما رأيك في { $name }؟
    .me = ما رأيك فيّ؟
    .to = يا { $names }، فيمن تشك؟
remark-why = لماذا تظن ذلك؟
    .about = لماذا { $name }؟
    .me = لماذا أنا؟
    .to = يا { $names }، لماذا تظن ذلك؟
remark-vote = ضد من ستصوّت؟
    .to = يا { $names }، ضد من ستصوّت؟
remark-summary = أين وصلنا؟
    .to = يا { $names }، أين وصلنا؟
remark-accuses = أتّهم { $name }.
remark-trusts = أثق في { $name }.
remark-retracts = أسحب اتهامي.
remark-doubts = لا أصدّق { $names }.
remark-denies = لستُ ذئبًا.
remark-circle = ليصوّت كلٌّ منا ضد جاره.
remark-misread = ليس هذا ما قصدته.
